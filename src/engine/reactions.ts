import type { Keyed } from "../dice/luck.ts";
import { fall, GROUND } from "./ground/falls.ts";
import { setDown } from "./hazards/meetings/capture.ts";
import { meetOnEntering } from "./hazards/meetings/entering.ts";
import { takeTrailsDue } from "./hazards/trail.ts";
import { verdictEvent } from "./perils/apply.ts";
import { applyAfterCatch, difficultyOf, hasThrow, tryToCatch } from "./perils/catching.ts";
import type { PerilRule } from "./perils/events.ts";
import { compilePeril, type Peril, type PerilOutcome } from "./perils/peril.ts";
import { isHit, rollPeril } from "./perils/resolve.ts";
import { FightTarget } from "./perils/target.ts";
import type { Creature } from "./setup.ts";
import { type Reaction, type Simulation, stateOf } from "./simulation.ts";
import { dropLoad } from "./space/carrying.ts";
import { isOnGround, takesRoom } from "./space/room.ts";
import { learnOf } from "./weather/noticed.ts";

/** Deals with all that has been set off, and all that this sets off in turn. No reaction leads back to its own cause. */
export function runReactions(sim: Simulation): void {
  while (sim.reactions.length > 0) react(sim, sim.reactions.shift() as Reaction);
}

function react(sim: Simulation, reaction: Reaction): void {
  if (reaction.type === "moved-in") meetOnEntering(sim, sim.setup.creatures[reaction.body.index], reaction.from);
  else if (reaction.type === "on-trail") faceTrails(sim, sim.setup.creatures[reaction.body.index]);
  else if (reaction.type === "falls")
    fall(sim, reaction.by ?? GROUND, sim.setup.creatures[reaction.body.index], reaction.height);
  else if (reaction.type === "struck") {
    if (isOnGround(stateOf(sim, reaction.creature)))
      facePeril(sim, reaction.by, reaction.creature, reaction.peril, reaction.rule);
  } else if (reaction.type === "drops-load") dropLoad(sim, sim.setup.creatures[reaction.body.index]);
  else if (reaction.type === "died-held") setDown(sim, reaction.creature);
  else facePeril(sim, reaction.by, reaction.creature, compilePeril(reaction.peril, sim.setup.rules), "bowled");
}

export function faceTrails(sim: Simulation, creature: Creature, at = stateOf(sim, creature).at): void {
  const state = stateOf(sim, creature);
  if (!takesRoom(state)) return;
  for (const hazard of takeTrailsDue(sim, creature, at))
    if (takesRoom(state) && isHit(facePeril(sim, hazard, creature, hazard.trail as Peril, "trail")))
      state.caught = true;
}

/** Resolves a peril on a creature, and applies all that comes of it. `step` is the step of a hazard's move. */
export function facePeril(
  sim: Simulation,
  by: Keyed,
  creature: Creature,
  peril: Peril,
  rule: PerilRule,
  { bonus, step }: { bonus?: number; step?: number } = {},
): PerilOutcome {
  const target = new FightTarget(sim, by, creature);
  const { rules } = sim.setup;
  if (sim.setup.optional.spotting && sim.setup.hazards.some((hazard) => hazard.id === by.id))
    learnOf(sim, creature, by);
  const verdict = rollPeril(rules, peril, target, { bonus });
  const { effect, outcome } = verdict;
  // Weather that only keeps a condition going has nothing to say each turn.
  const isQuiet = rule === "exposure" && !peril.test && effect.every(({ type }) => type === "condition");
  if (!isQuiet) sim.events?.push(verdictEvent(target, peril, verdict, rule, step));
  const tried = hasThrow(effect) ? tryToCatch(sim, by, creature, difficultyOf(rules, peril)) : undefined;
  applyAfterCatch(target, effect, outcome === "criticalHit", tried);
  runReactions(sim);
  return outcome;
}
