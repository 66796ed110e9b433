import { runReactions } from "../reactions.ts";
import { ROLLS } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import type { Hazard } from "../setup.ts";
import { type Simulation, type Situation, stateOf } from "../simulation.ts";
import type { LiftEvent } from "./events.ts";
import { release } from "./meetings/capture.ts";
import { storeCells } from "./shapes/extent.ts";
import { leaveLastTrail } from "./trail.ts";

/** Whether it is on the map, or has given its warning. */
export function isKnownOf({ world }: Situation, { index, start, rules }: Hazard): boolean {
  const { phase } = world.funnels[index];
  return phase === "down" || (phase === "coming" && rules.warning === true && world.round >= start - 1);
}

/** At the start of the round before it comes. */
export function warnIfDue(sim: Simulation, hazard: Hazard): void {
  const { phase, at } = sim.world.funnels[hazard.index];
  if (phase === "coming" && hazard.rules.warning && sim.world.round === hazard.start - 1)
    sim.events?.push({ type: "warning", rule: "warning", by: hazard.id, at });
}

export function touchDown(sim: Simulation, hazard: Hazard): void {
  const state = sim.world.funnels[hazard.index];
  const lasts = hazard.lasts && roll(sim, ROLLS.lasts, hazard.lasts, hazard);
  state.phase = "down";
  if (hazard.type === "funnel") storeCells(sim, hazard);
  if (lasts) state.lastRound = hazard.start + Math.max(1, lasts.total) - 1;
  sim.events?.push({ type: "touch-down", rule: "touch-down", by: hazard.id, at: state.at, lasts });
}

/** The hazard is gone, and lets go of all that it holds. */
export function lift(sim: Simulation, hazard: Hazard, rule: LiftEvent["rule"]): void {
  sim.world.funnels[hazard.index].phase = "gone";
  sim.events?.push({ type: "lift", rule, by: hazard.id });
  if (hazard.trail) leaveLastTrail(sim, hazard, sim.world.round + (rule === "faded" ? 0 : 1));
  releaseAll(sim, hazard);
}

/** Lets go of each creature that the hazard holds. One has landed before the next is thrown. */
export function releaseAll(sim: Simulation, hazard: Hazard): void {
  for (const creature of sim.setup.creatures) {
    if (stateOf(sim, creature).held?.funnel !== hazard.index) continue;
    release(sim, creature);
    runReactions(sim);
  }
}
