import type { LiftEvent } from "../events.ts";
import { runReactions } from "../reactions.ts";
import { roll } from "../roll.ts";
import { ROLLS } from "../rolls.ts";
import type { Hazard } from "../setup.ts";
import { type Simulation, stateOf } from "../simulation.ts";
import { release } from "./capture.ts";

export function touchDown(sim: Simulation, hazard: Hazard): void {
  const state = sim.world.funnels[hazard.index];
  const lasts = hazard.lasts && roll(sim, ROLLS.lasts, hazard.lasts, hazard);
  state.phase = "down";
  if (lasts) state.lastRound = hazard.start + Math.max(1, lasts.total) - 1;
  sim.events?.push({ type: "touch-down", rule: "touch-down", by: hazard.id, at: state.at, lasts });
}

/** The hazard is gone, and lets go of all that it holds. */
export function lift(sim: Simulation, hazard: Hazard, rule: LiftEvent["rule"]): void {
  sim.world.funnels[hazard.index].phase = "gone";
  sim.events?.push({ type: "lift", rule, by: hazard.id });
  for (const creature of sim.setup.creatures) {
    if (stateOf(sim, creature).held?.funnel !== hazard.index) continue;
    release(sim, creature);
    runReactions(sim);
  }
}
