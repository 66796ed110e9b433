import { placeOf } from "../scenario/game/game.ts";
import type { Placed, Scenario } from "../scenario/scenario.ts";
import { causesOf } from "./counting/causes.ts";
import { strideOf } from "./counting/danger-map.ts";
import { MANNERS } from "./counting/deaths.ts";
import type { Occurrences } from "./counting/ground.ts";
import { type Histogram, quantile, sumOfSquares } from "./counting/histogram.ts";
import { type Counts, NEUTRAL_BITS, SIDE_BITS, type SubjectCounts, type Tally } from "./counting/tally.ts";
import { FATES, seedOf } from "./counting/trial.ts";
import { meanOf, wilson } from "./intervals.ts";
import type {
  Chances,
  CreatureChances,
  Damage,
  History,
  Likelihood,
  MeanCount,
  Neutrals,
  Odds,
  Share,
  TeamChances,
} from "./results.ts";
import { neutralsOf, sidesOf } from "./sides.ts";
import { unplayedOf } from "./unplayed.ts";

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
