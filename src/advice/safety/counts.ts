import { chanceEstimate, type Estimate, meanOf } from "../../odds/intervals.ts";

/** The hit points that a creature loses, and its chances of going down and of dying. */
export const HARM_MEASURES = ["damage", "down", "dead"] as const;
export type HarmMeasure = (typeof HARM_MEASURES)[number];

/** Each with its 95% interval. */
export type Harm = { readonly fights: number } & Readonly<Record<HarmMeasure, Estimate>>;

/** Totals for each of some cells. They are whole numbers, so they add up the same however the fights are shared out. */
export interface SafetyCounts extends Readonly<Record<HarmMeasure, Float64Array>> {
  readonly fights: Uint32Array;
  /** The sum of the square of each fight's damage, for its variance. */
  readonly squares: Float64Array;
}

export function newCounts(cells: number): SafetyCounts {
  const [damage, down, dead, squares] = Array.from({ length: 4 }, () => new Float64Array(cells));
  return { fights: new Uint32Array(cells), damage, down, dead, squares };
}

/** The outcomes to ask of each fight, in the order of `HARM_MEASURES`. */
export function metricsFor(id: string): string[] {
  return [`${id} damage`, `${id} is down`, `${id} dies`];
}

export function addFight(counts: SafetyCounts, cell: number, [damage, down, dead]: Float64Array): void {
  counts.fights[cell]++;
  counts.damage[cell] += damage;
  counts.squares[cell] += damage * damage;
  counts.down[cell] += down;
  counts.dead[cell] += dead;
}

/** The most that a fight is supposed to deal before any has been seen. */
const SUPPOSED_DAMAGE = 100;

/**
 * The damage of a bad fight: the mean over all fights, each weighted by its damage. One that takes all of the
 * creature's hit points is added, since the first cells to be tried may have met only scratches.
 */
export function heavyDamage({ damage, squares }: SafetyCounts, hp: number): number {
  const supposed = Math.min(hp, SUPPOSED_DAMAGE);
  const total = (sums: Float64Array): number => sums.reduce((sum, one) => sum + one, 0);
  return (total(squares) + supposed * supposed) / (total(damage) + supposed);
}

/** One number by which to rank cells. A death, going down, and the damage of a bad fight each count for 1. */
export function scoreOf({ fights, damage, down, dead }: SafetyCounts, cell: number, heavy: number): number {
  return (damage[cell] / heavy + down[cell] + dead[cell]) / fights[cell];
}

/** As in the Agresti–Coull interval, this many harmless fights and this many bad ones are added to the real ones. */
const PSEUDO_COUNT = 2;

export function harmOf(counts: SafetyCounts, cell: number, heavy: number): Harm {
  const fights = counts.fights[cell];
  const chance = (measure: HarmMeasure): Estimate => chanceEstimate(counts[measure][cell], fights);
  // A few fights can all miss, and their own spread would then say "0 to 0". So harmless and bad ones are added.
  const value = counts.damage[cell] / fights;
  const [sum, trials] = [counts.damage[cell] + PSEUDO_COUNT * heavy, fights + 2 * PSEUDO_COUNT];
  const { lo, hi } = meanOf(sum, counts.squares[cell] + PSEUDO_COUNT * heavy * heavy - (sum * sum) / trials, trials);
  const damage = { value, lo: Math.max(0, Math.min(value, lo)), hi: Math.max(value, hi) };
  return { fights, damage, down: chance("down"), dead: chance("dead") };
}
