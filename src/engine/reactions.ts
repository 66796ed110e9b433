import type { Keyed } from "../dice/luck.ts";
import type { PerilRule } from "./events.ts";
import { meetOnEntering, setDown } from "./hazards/capture.ts";
import { applyResults, verdictEvent } from "./perils/apply.ts";
import { compilePeril, type Peril, type PerilOutcome } from "./perils/peril.ts";
import { resolvePeril } from "./perils/resolve.ts";
import { FightTarget } from "./perils/target.ts";
import type { Creature } from "./setup.ts";
import type { Reaction, Simulation } from "./simulation.ts";

/** Deals with all that has been set off, and all that this sets off in turn. No reaction leads back to its own cause. */
export function runReactions(sim: Simulation): void {
  while (sim.reactions.length > 0) react(sim, sim.reactions.shift() as Reaction);
}

function react(sim: Simulation, reaction: Reaction): void {
  if (reaction.type === "moved-in") meetOnEntering(sim, sim.setup.creatures[reaction.body.index], reaction.from);
  else if (reaction.type === "died-held") setDown(sim, reaction.creature);
  else facePeril(sim, reaction.by, reaction.creature, compilePeril(reaction.peril, sim.setup.rules), "bowled");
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
  const { verdict, results } = resolvePeril(sim.setup.rules, peril, target, { bonus });
  // Weather that only keeps a condition going has nothing to say each turn.
  const isQuiet = rule === "exposure" && !peril.test && results.every(({ type }) => type === "condition");
  if (!isQuiet) sim.events?.push(verdictEvent(target, peril, verdict, rule, step));
  applyResults(target, results, verdict.outcome === "criticalHit");
  runReactions(sim);
  return verdict.outcome;
}
