import { placeOf } from "../scenario/game/game.ts";
import type { Placed, Scenario } from "../scenario/scenario.ts";
import type { Assumptions } from "./assumptions.ts";
import { type DangerMap, strideOf } from "./danger.ts";
import { MANNERS, type Manner } from "./deaths.ts";
import type { Occurrences } from "./ground.ts";
import { type Chance, meanOf, wilson } from "./intervals.ts";
import { type Cause, causesOf, neutralsOf, sidesOf } from "./sides.ts";
import { type Histogram, quantile, sumOfSquares } from "./spread.ts";
import { type Counts, NEUTRAL_BITS, SIDE_BITS, type SubjectCounts, type Tally } from "./tally.ts";
import { FATES, type Fate, seedOf } from "./trial.ts";
import { type Unplayed, unplayedOf } from "./unplayed.ts";

/** `example` is the seed of a fight in which it happens. */
export interface Likelihood extends Chance {
  readonly example?: string;
}

/** Hit points lost, overkill included. `lo` and `hi` are the mean's 95% interval. */
export interface Damage {
  readonly mean: number;
  readonly lo: number;
  readonly hi: number;
  readonly sd: number;
  readonly p5: number;
  readonly p25: number;
  readonly median: number;
  readonly p75: number;
  readonly p95: number;
  readonly max: number;
  /** The seeds of fights with the median damage, and with the most. */
  readonly example: string;
  readonly maxExample: string;
}

export interface CreatureChances extends Record<Fate, Likelihood> {
  readonly id: string;
  readonly damage: Damage;
}

export interface TeamChances extends Record<`any${Capitalize<Fate>}` | keyof typeof SIDE_BITS, Likelihood> {
  readonly id: string;
  readonly damage: Damage;
}

export interface Chances {
  readonly trials: number;
  readonly creatures: readonly CreatureChances[];
  readonly teams: readonly TeamChances[];
  readonly party: TeamChances;
  /** The chance that any of its roof, and any of its walls, is gone at the end. At the table that takes in the past. */
  readonly buildings: readonly { readonly id: string; readonly roofLost: Likelihood; readonly wallsDown: Likelihood }[];
  readonly objects: readonly { readonly id: string; readonly toppled: Likelihood }[];
}

/** A mean for each fight, and its share of the whole. */
interface Share {
  readonly mean: number;
  readonly share: number;
}

export interface History {
  /** The mean damage from each cause that dealt any, largest first. What falls on the dead is left out. */
  readonly byCause: readonly (Cause & Share)[];
  /** The mean number of deaths from each cause of any, largest first. One who bleeds out dies of what dealt the last blow. */
  readonly deathsByCause: History["byCause"];
  /** The same deaths by what brought the creature down. A fall or a collision counts for whatever threw it. */
  readonly felledBy: History["byCause"];
  readonly deathsByManner: readonly ({ readonly manner: Manner } & Share)[];
  /** By round from 0: the chance of not yet having gone down, and of being alive. For a team, the share of its members. */
  readonly survival: { readonly up: readonly number[]; readonly alive: readonly number[] };
}

/** A mean over the fights, and its 95% interval. */
export interface MeanCount {
  readonly mean: number;
  readonly lo: number;
  readonly hi: number;
}

export interface Neutrals {
  readonly count: number;
  /** At the end. The saved are those who are alive and in shelter, and `sheltered` is another name for them. */
  readonly alive: MeanCount;
  readonly saved: MeanCount;
  readonly sheltered: MeanCount;
  readonly allAlive: Likelihood;
  readonly allSaved: Likelihood;
}

export interface Odds extends Chances {
  readonly seed: string;
  /** Why it stopped: it ran all its trials, was precise enough, spent its budget first, or was cancelled. */
  readonly ended: "trials" | "precision" | "budget" | "cancelled" | "running";
  /** The widest half of any chance's interval. */
  readonly precision: number;
  readonly creatures: readonly (CreatureChances & History)[];
  readonly teams: readonly (TeamChances & History)[];
  readonly party: TeamChances & History;
  /** Absent if there are none. */
  readonly neutrals?: Neutrals;
  /** What the party does, and the chance of a death if it did otherwise. */
  readonly assumptions?: Assumptions;
  readonly unplayed: readonly Unplayed[];
  /** For a game at the table: where it stands. Every fight has the same past, and plays on from here with tactics. */
  readonly table?: Scenario["table"];
  /** The chance that a hazard catches anyone at all, and the odds in those fights alone. */
  readonly anyoneCaught: Chance;
  readonly whenCaught: Chances;
  /** For the party: its median damage, and its least and most harm. */
  readonly seeds: { readonly typical: string; readonly best: string; readonly worst: string };
  /** These decide part of every fight. */
  readonly fixed: { readonly pins: number; readonly interventions: number };
  readonly danger?: DangerMap;
}

export function precisionOf({ subjects, ground, trials }: Counts): number {
  const closestToEven = [...subjects, ...Object.values(ground)]
    .flatMap(({ counts }) => counts)
    .reduce((best, n) => Math.max(best, Math.min(n, trials - n)), 0);
  const { lo, hi } = wilson(closestToEven, trials);
  return (hi - lo) / 2;
}

export function oddsOf(scenario: Scenario, seed: string, tally: Tally, ended: Odds["ended"]): Odds {
  const { trials, creatures, teams, buildings, objects } = chancesOf(scenario, seed, tally.all);
  const sides = sidesOf(scenario);
  const withHistory = teams.map((team, i) => ({ ...team, ...historyOf(scenario, tally, sides[i].members) }));
  const { width, height } = scenario.map;
  // A table's own pins and interventions are the game so far, which `table` accounts for.
  const notPlayed = (all: readonly Placed[]): number => all.filter(({ path }) => path[0] !== "table").length;
  return {
    seed,
    trials,
    ended,
    precision: precisionOf(tally.all),
    creatures: creatures.map((creature, i) => ({ ...creature, ...historyOf(scenario, tally, [i]) })),
    teams: withHistory,
    party: withHistory[0],
    buildings,
    objects,
    neutrals: neutralOdds(neutralsOf(scenario).length, seed, tally),
    unplayed: trials > 0 ? unplayedOf(scenario, tally.uses) : [],
    table: scenario.game ? placeOf(scenario.game) : scenario.table,
    anyoneCaught: wilson(tally.caught.trials, trials),
    whenCaught: chancesOf(scenario, seed, tally.caught),
    seeds: {
      typical: teams[0].damage.example,
      best: seedOf(seed, tally.best.trial),
      worst: seedOf(seed, tally.worst.trial),
    },
    fixed: { pins: notPlayed(scenario.pins), interventions: notPlayed(scenario.interventions) },
    danger: tally.danger && {
      covered: tally.danger.covered.slice(),
      landed: tally.danger.landed.slice(),
      width,
      height,
      trials,
      stride: strideOf(scenario),
    },
  };
}

function neutralOdds(count: number, seed: string, tally: Tally): Neutrals | undefined {
  const { trials } = tally.all;
  const meanCount = (histogram: Histogram): MeanCount => {
    const {
      value: mean,
      lo,
      hi,
    } = meanOf(histogram.sum, sumOfSquares(histogram, histogram.sum / (trials || 1)), trials);
    return { mean, lo: Math.max(0, lo), hi: Math.min(count, hi) };
  };
  if (count === 0) return undefined;
  const [alive, saved] = [meanCount(tally.neutralsAlive), meanCount(tally.neutralsSaved)];
  const [allAlive, allSaved] = [NEUTRAL_BITS.allAlive, NEUTRAL_BITS.allSaved].map((bit) =>
    likelihoodOf(tally.allNeutrals, bit, trials, seed),
  );
  return { count, alive, saved, sheltered: saved, allAlive, allSaved };
}

function likelihoodOf({ counts, firsts }: Occurrences, bit: number, trials: number, seed: string): Likelihood {
  return { ...wilson(counts[bit], trials), ...(counts[bit] > 0 && { example: seedOf(seed, firsts[bit]) }) };
}

function chancesOf(scenario: Scenario, seed: string, { trials, subjects, ground }: Counts): Chances {
  const likelihoods = (subject: SubjectCounts, names: readonly string[]): object =>
    Object.fromEntries(names.map((name, bit) => [name, likelihoodOf(subject, bit, trials, seed)]));
  const teamNames = [...FATES.map((fate) => `any${fate[0].toUpperCase()}${fate.slice(1)}`), ...Object.keys(SIDE_BITS)];
  const entry = (id: string, subject: SubjectCounts, names: readonly string[]): object => ({
    id,
    ...likelihoods(subject, names),
    damage: damageOf(subject, trials, seed),
  });
  const creatureCount = scenario.creatures.length;
  const teams = sidesOf(scenario).map(({ id }, i) => entry(id, subjects[creatureCount + i], teamNames) as TeamChances);
  return {
    trials,
    creatures: scenario.creatures.map(({ id }, i) => entry(id, subjects[i], FATES) as CreatureChances),
    teams,
    party: teams[0],
    buildings: scenario.map.buildings.map(({ id }, i) => ({
      id,
      roofLost: likelihoodOf(ground.roofLost, i, trials, seed),
      wallsDown: likelihoodOf(ground.wallsDown, i, trials, seed),
    })),
    objects: scenario.map.objects.map(({ id }, i) => ({ id, toppled: likelihoodOf(ground.toppled, i, trials, seed) })),
  };
}

function damageOf({ damage }: SubjectCounts, trials: number, seed: string): Damage {
  const squaredDeviations = sumOfSquares(damage, damage.sum / (trials || 1));
  const { value: mean, lo, hi } = meanOf(damage.sum, squaredDeviations, trials);
  const [p5, p25, median, p75, p95, max] = [0.05, 0.25, 0.5, 0.75, 0.95, 1].map((share) =>
    quantile(damage, trials, share),
  );
  return {
    mean,
    lo: Math.max(0, lo),
    hi,
    sd: Math.sqrt(squaredDeviations / Math.max(1, trials - 1)),
    p5: p5.amount,
    p25: p25.amount,
    median: median.amount,
    p75: p75.amount,
    p95: p95.amount,
    max: max.amount,
    example: seedOf(seed, median.trial),
    maxExample: seedOf(seed, max.trial),
  };
}

function historyOf(scenario: Scenario, tally: Tally, members: readonly number[]): History {
  const trials = tally.all.trials || 1;
  const sumOf = (table: Float64Array, columns: number, column: number): number =>
    members.reduce((sum, i) => sum + table[i * columns + column], 0);
  const causes = causesOf(scenario);
  const manners = MANNERS.map((manner) => ({ manner }));
  const shares = <Column>(table: Float64Array, columns: readonly Column[]): (Column & Share)[] => {
    const sums = columns.map((_, i) => sumOf(table, columns.length, i));
    const total = sums.reduce((a, b) => a + b);
    return columns
      .map((column, i) => ({ ...column, mean: sums[i] / trials, share: sums[i] / total }))
      .filter(({ mean }) => mean > 0)
      .sort((a, b) => b.mean - a.mean);
  };
  const surviving = (table: Float64Array): number[] => {
    let lost = 0;
    return Array.from({ length: scenario.rounds + 1 }, (_, round) => {
      lost += sumOf(table, scenario.rounds + 1, round);
      return 1 - lost / (trials * members.length || 1);
    });
  };
  return {
    byCause: shares(tally.byCause, causes),
    deathsByCause: shares(tally.deathsByCause, causes),
    felledBy: shares(tally.felledBy, causes),
    deathsByManner: shares(tally.deathsByManner, manners),
    survival: { up: surviving(tally.downIn), alive: surviving(tally.deadIn) },
  };
}
