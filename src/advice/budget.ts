import { sidesOf } from "../odds/sides.ts";
import { checkSampling, type SamplingOptions } from "../odds/workers/batches.ts";
import { placeOf } from "../scenario/game/game.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { workOfRound } from "../scenario/work.ts";

/** In the units of `workOfRound`: what one search does by default. That is at most about 15 s on one core. */
const DEFAULT_WORK = 1.5e9;
/**
 * Added for each turn in which a creature chooses what to do. `workOfRound` bounds the worst case, which in most fights is a
 * hazard's shape, but the time of a search goes on the turns: each new arrangement has its ways to find again.
 */
const WORK_OF_TURN = 3500;
/** With fewer fights than this, a search tells nothing. */
export const LEAST_BUDGET = 100;

/** The fights that a search plays unless it is told otherwise: `most`, or fewer if they would take long. */
export function defaultBudget(scenario: Scenario, most: number): number {
  const { creatures, rounds, game } = scenario;
  const party = new Set(sidesOf(scenario)[0].members);
  // Advice may give one of the party another tactic.
  const choosing = creatures.filter(({ tactic }, i) => tactic !== "still" || party.has(i)).length;
  const roundsLeft = Math.max(1, rounds - (game ? placeOf(game).round - 1 : 0));
  const fights = DEFAULT_WORK / (roundsLeft * (workOfRound(scenario) + choosing * WORK_OF_TURN));
  return Math.min(most, Math.max(LEAST_BUDGET, Math.floor(fights / 100) * 100));
}

/** Checks a search's seed, and its budget in fights. `most` is as for `defaultBudget`. */
export function checkBudget(
  scenario: Scenario,
  { seed, trials }: Pick<SamplingOptions<never>, "seed" | "trials">,
  most: number,
): { seed: string; budget: number } {
  const budget = defaultBudget(scenario, most);
  const checked = checkSampling([scenario], { seed, trials: trials ?? budget }, budget);
  return { seed: checked.seed, budget: checked.trials };
}
