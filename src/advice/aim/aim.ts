import type { Cell } from "../../grid/cell.ts";
import { seedOf } from "../../odds/counting/trial.ts";
import type { Estimate } from "../../odds/intervals.ts";
import type { SamplingOptions } from "../../odds/workers/batches.ts";
import { Findings } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { variationOf } from "../../scenario/variants/arrangement.ts";
import type { Variation } from "../../scenario/variants/vary.ts";
import { checkBudget, LEAST_BUDGET } from "../budget.ts";
import { Candidate, checkingSeed, Sampler } from "../sampler.ts";
import { hazardToAim } from "./aimed.ts";
import { isWithin } from "./bounds.ts";
import { type Passed, passedBy } from "./passing.ts";
import { Paths } from "./paths.ts";
import { Scoring } from "./scoring.ts";
import { PathSearch } from "./search.ts";
import { type WishPart, wishOf } from "./wish.ts";

export interface AimOptions extends SamplingOptions<Aim> {
  /** Such as "everyone is threatened, the barn goes, and a death is under 5%". */
  readonly wish: string;
  /** Its id. By default it is the first that can take a path. */
  readonly hazard?: string;
  /** It starts where it does now, and not at some edge of the map. In a game it always does. */
  readonly keepStart?: boolean;
}

export interface AimReading extends Estimate {
  readonly isMet: boolean;
  /** Its interval lies across the bound, so more fights might say otherwise. */
  readonly isClose: boolean;
}

export interface AimPart extends WishPart {
  readonly before: AimReading;
  /** With the path, if there is one. */
  readonly after?: AimReading;
  /** No path that was tried met this part, even at the cost of the others. */
  readonly isOutOfReach: boolean;
  /** It is about buildings or objects. */
  readonly isAboutThings: boolean;
}

/** The hazard goes `from` a cell `to` each of the others in turn. */
export interface AimedPath {
  readonly from: Cell;
  readonly to: readonly Cell[];
  readonly passes: readonly Passed[];
}

export interface Aim {
  readonly seed: string;
  /** The fights that were played in all, and the paths that were tried. */
  readonly trials: number;
  readonly tried: number;
  readonly wish: string;
  readonly hazard: string;
  /** The cells that it can cover in what is left of the fight. */
  readonly range: number;
  /** `already`: its own way meets the wish, and no path does better. */
  readonly verdict: "met" | "already" | "unmet" | "cancelled" | "running";
  /** The best that was found, unless its own way is as good. */
  readonly path?: AimedPath;
  /** The change, for `vary`. */
  readonly variation?: Variation;
  readonly parts: readonly AimPart[];
  /** The fights behind each figure, and whether their seeds are fresh ones that had no part in the search. */
  readonly fights: number;
  readonly isChecked: boolean;
  /** The seed of a fight with the path that goes as wished, as nearly as any did. */
  readonly example?: string;
}

const BUDGET = { least: LEAST_BUDGET, usual: 20_000, most: 2_000_000 } as const;
/** The share of the budget for each of the two checks, before and after. */
const CHECK = 0.1;

/** Finds a path for a hazard that gives the outcomes which a GM wishes for, or the nearest to them. */
export async function aim(scenario: Scenario, options: AimOptions): Promise<Aim> {
  const index = hazardToAim(scenario, options.hazard);
  const parts = wishOf(options.wish, scenario);
  const { seed, budget } = budgetOf(scenario, options);
  const paths = new Paths(scenario, index, options.keepStart === true);
  const scoring = new Scoring(parts, scenario);
  const subjects = scoring.needs.flatMap((one) => one.subjects);
  const played = (): number => searching.played + checking.played;
  const report = (): void =>
    options.onProgress?.(Math.min(1, played() / budget), () => answer("running", searching, search.own, search.best));
  const searching = new Sampler(scenario, scoring.metrics, seed, options, report);
  const checking = new Sampler(scenario, scoring.metrics, checkingSeed(seed), options, report);
  const search = new PathSearch(searching, scoring, paths);

  function answer(verdict: Aim["verdict"] | undefined, sampler: Sampler, own: Candidate, best: Candidate): Aim {
    const path = [...search.tried].find(([one]) => one.arrangement === best.arrangement)?.[1];
    const measured = [search.own, ...search.tried.keys()].filter((one) => one.isPlayable && one.trials > 0);
    const all = parts.map((part, i): AimPart => {
      const before = readingOf(sampler, own, part, i);
      const after = path && readingOf(sampler, best, part, i);
      const wasMet = (): boolean =>
        before.isMet || after?.isMet || measured.some((one) => isWithin(one.means()[i], part.bound));
      const isAboutThings = scoring.needs[i].subjects.some(({ things }) => things && things !== "labels");
      return { ...part, before, after, isOutOfReach: !verdict && !wasMet(), isAboutThings };
    });
    const isMet = all.every(({ before, after = before }) => after.isMet);
    return {
      seed,
      trials: played(),
      tried: measured.filter((one) => one !== search.own).length,
      wish: options.wish,
      hazard: scenario.hazards[index].id,
      range: paths.range,
      verdict: verdict ?? (!isMet ? "unmet" : path ? "met" : "already"),
      path: path && { from: path[0], to: path.slice(1), passes: passedBy(paths, path, subjects) },
      variation: path && variationOf(scenario, best.arrangement),
      parts: all,
      fights: best.trials,
      isChecked: sampler === checking,
      example: path && seedOf(sampler.seed, mostAsWished(best, parts)),
    };
  }

  const checks = Math.ceil(budget * CHECK);
  await search.run(budget - 2 * checks);
  const own = new Candidate(search.own.arrangement);
  const best = search.best === search.own ? own : new Candidate(search.best.arrangement);
  await checking.play([own, best], checks);
  if (Math.min(own.trials, best.trials) < checks) return answer("cancelled", searching, search.own, search.best);
  const meets = (one: Candidate): boolean => !scoring.missed(one.means()).includes(true);
  const isNearer = scoring.miss(best.means()) < scoring.miss(own.means());
  const isBetter = best.isPlayable && (meets(best) === meets(own) ? isNearer : meets(best));
  return answer(undefined, checking, own, isBetter ? best : own);
}

function budgetOf(scenario: Scenario, options: AimOptions): { seed: string; budget: number } {
  const { least, usual, most } = BUDGET;
  const { seed, budget } = checkBudget(scenario, options, usual);
  if (budget < least || budget > most)
    new Findings(scenario.file).refuse(["trials"], `aiming takes from ${least} to ${most} fights, not ${budget}`);
  return { seed, budget };
}

function readingOf(sampler: Sampler, candidate: Candidate, { bound }: WishPart, metric: number): AimReading {
  const estimate = sampler.reading(candidate, metric);
  const { value, lo, hi } = estimate;
  const isClose = [bound.least, bound.most].some((end) => end !== undefined && lo < end && end < hi);
  return { ...estimate, isMet: candidate.trials > 0 && isWithin(value, bound), isClose };
}

/** The first trial in which the most parts go the way that is wanted more often than not, and amounts are nearest their means. */
function mostAsWished(candidate: Candidate, parts: readonly WishPart[]): number {
  const means = candidate.means();
  const missOf = (k: number): number =>
    parts.reduce((sum, { isChance, bound: { least, most } }, i) => {
      const value = candidate.values[i][k];
      if (!isChance) return sum + Math.abs(value - means[i]) / (value + means[i] + 1) / 2;
      return sum + Math.abs(value - Number(most === undefined || (least ?? 0) + most >= 1));
    }, 0);
  let best = 0;
  for (let k = 1; k < Math.min(candidate.trials, 1000); k++) if (missOf(k) < missOf(best)) best = k;
  return best;
}
