import { meanOfDice } from "../../dice/dice.ts";
import { damageDice } from "../../dice/notation.ts";
import type { Reading } from "../measure.ts";
import { comesClose, TOLERANCE } from "../tuning/tune.ts";
import type { VariantSearch } from "../tuning/variant-search.ts";
import { bonusesBetween, diceBetween } from "./numbers.ts";

export interface FoundDamage {
  readonly amount: string;
  /** On fresh seeds. */
  readonly outcome: Reading;
  /**
   * `coarse`: the target lies between two amounts. `too-harsh`, `too-mild`: it is so even with the least, or the most.
   * `no-effect`: the least and the most come to the same.
   */
  readonly verdict: "reached" | "coarse" | "too-harsh" | "too-mild" | "no-effect";
}

/** `part` is the share of the trials to play. */
export type Searcher = (amounts: readonly string[], part?: number) => VariantSearch;

/** A first search, on this share of the trials, finds where to look. */
const PILOT = 0.1;
/** Less than the tolerance, to leave some for the luck of the fresh seeds. */
const CLOSE_ENOUGH = 0.75 * TOLERANCE;

const MOST_OTHERS = 3;

const meanOf = (amount: string): number => meanOfDice(damageDice(amount));

/** 1 if the outcome clearly rises with the damage, and -1 if it falls, as "nobody dies" does. */
async function slopeOf(search: VariantSearch, last: number): Promise<number> {
  for (const index of [0, last]) await search.valueAt(index);
  const [least, most] = [0, last].map((index) => search.readings.get(index));
  return least && most ? Number(most.lo > least.hi) - Number(most.hi < least.lo) : 0;
}

/** The amount that brings an outcome nearest to a target. `amounts` rise. */
export async function findDamage(
  searchOf: Searcher,
  amounts: readonly string[],
  target: number,
  triesOtherDice: boolean,
): Promise<FoundDamage> {
  const last = amounts.length - 1;
  const [pilot, search] = [searchOf(amounts, PILOT), searchOf(amounts)];
  const at = (index: number, within = search, among = amounts) => ({ within, index, amount: among[index] });
  type Tried = ReturnType<typeof at>;
  const checked = async ({ within, index, amount }: Tried, otherwise: FoundDamage["verdict"]): Promise<FoundDamage> => {
    const outcome = await within.check(index);
    return { amount, outcome, verdict: comesClose(outcome, target) ? "reached" : otherwise };
  };
  const slope = (await slopeOf(pilot, last)) || (await slopeOf(search, last));
  if (slope === 0) return checked(at(0), "no-effect");
  const isShortOf = (aim: number) => (value: number) => (aim - value) * slope > 0;
  const lastShortOf = async (aim: number): Promise<number> =>
    search.lastPassing(await pilot.bisect(-1, last + 1, isShortOf(aim)), isShortOf(aim));

  const low = await lastShortOf(target);
  if (low < 0) return checked(at(0), "too-harsh");
  if (low === last) {
    // Past some amount all who are hit go down, and more adds nothing.
    const most = await search.valueAt(last);
    return checked(at(Math.min(last, 1 + (await lastShortOf(most - (slope * target * TOLERANCE) / 4)))), "too-mild");
  }

  const tried = [at(low), at(low + 1)];
  const miss = ({ within, index }: Tried): number => Math.abs((within.readings.get(index)?.value ?? Infinity) - target);
  const needsMore = (): boolean =>
    triesOtherDice && !search.cancelled && tried.every((one) => miss(one) > target * CLOSE_ENOUGH);
  // Other dice spread differently, so their means give only a guess at the best.
  const [below, above] = [low, low + 1].map((index) => search.readings.get(index)?.value ?? 0);
  const [least, most] = [low, low + 1].map((index) => meanOf(amounts[index]));
  const guess = least + ((most - least) * (target - below)) / (above - below || 1);
  const others = diceBetween(amounts[low], amounts[low + 1])
    .sort((a, b) => Math.abs(meanOf(a) - guess) - Math.abs(meanOf(b) - guess))
    .slice(0, MOST_OTHERS);
  const ofOthers = searchOf(others);
  for (let index = 0; index < others.length && needsMore(); index++) {
    await ofOthers.valueAt(index);
    tried.push(at(index, ofOthers, others));
  }
  if (needsMore()) {
    const bonuses = bonusesBetween(amounts[low], amounts[low + 1]);
    const ofBonuses = searchOf(bonuses);
    await ofBonuses.bisect(-1, bonuses.length, isShortOf(target));
    tried.push(...[...ofBonuses.readings.keys()].map((index) => at(index, ofBonuses, bonuses)));
  }
  return checked(
    tried.reduce((best, one) => (miss(one) < miss(best) ? one : best)),
    "coarse",
  );
}
