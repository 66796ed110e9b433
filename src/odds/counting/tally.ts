import type { Scenario } from "../../scenario/scenario.ts";
import { sidesOf } from "../sides.ts";
import { abilitiesOf } from "../unplayed.ts";
import { causesOf } from "./causes.ts";
import { DangerCounter, type DangerCounts } from "./danger-map.ts";
import { CauseTracker, MANNERS } from "./deaths.ts";
import {
  addOccurrences,
  countGround,
  countOccurrence,
  GROUND_FATES,
  type GroundCounts,
  newGroundCounts,
  type Occurrences,
} from "./ground.ts";
import { addAmount, addHistogram, type Histogram, newHistogram } from "./histogram.ts";
import { BIT, FATES, seedOf, Trial } from "./trial.ts";

/** A side's bits go on from a creature's: first what befell anyone on it, then these. */
export const SIDE_BITS = { allDown: FATES.length, allDead: FATES.length + 1, wins: FATES.length + 2 } as const;
export const NEUTRAL_BITS = { allAlive: 0, allSaved: 1 } as const;
const BITS = FATES.length + 3;

/** The counts for one creature or side. Its outcomes are bits. */
export interface SubjectCounts extends Occurrences {
  readonly damage: Histogram;
}

export interface Counts {
  trials: number;
  /** The creatures, and then the sides. */
  readonly subjects: SubjectCounts[];
  readonly ground: GroundCounts;
}

interface Extreme {
  trial: number;
  /** Deaths count for more than any number down, and those for more than any damage. */
  severity: number;
}

/** What a stretch of trials came to. It is whole numbers only, so stretches add up the same however they are cut. */
export interface Tally {
  readonly all: Counts;
  /** The fights in which a hazard caught someone. */
  readonly caught: Counts;
  /** By creature, and then by cause, by manner, by round or by ability. */
  readonly byCause: Float64Array;
  readonly deathsByCause: Float64Array;
  readonly felledBy: Float64Array;
  readonly deathsByManner: Float64Array;
  readonly uses: Float64Array;
  readonly downIn: Float64Array;
  readonly deadIn: Float64Array;
  /** How many neutrals lived, and were saved. */
  readonly neutralsAlive: Histogram;
  readonly neutralsSaved: Histogram;
  /** The fights in which all of them did. Its bits are `NEUTRAL_BITS`. */
  readonly allNeutrals: SubjectCounts;
  best: Extreme;
  worst: Extreme;
  readonly danger: DangerCounts | undefined;
}

export function newTally(scenario: Scenario, danger: DangerCounts | undefined): Tally {
  const creatureCount = scenario.creatures.length;
  const subject = (): SubjectCounts => ({
    counts: Array(BITS).fill(0),
    firsts: Array(BITS).fill(0),
    damage: newHistogram(),
  });
  const counts = (): Counts => ({
    trials: 0,
    subjects: Array.from({ length: creatureCount + sidesOf(scenario).length }, subject),
    ground: newGroundCounts(scenario),
  });
  return {
    all: counts(),
    caught: counts(),
    byCause: new Float64Array(creatureCount * causesOf(scenario).length),
    deathsByCause: new Float64Array(creatureCount * causesOf(scenario).length),
    felledBy: new Float64Array(creatureCount * causesOf(scenario).length),
    deathsByManner: new Float64Array(creatureCount * MANNERS.length),
    uses: new Float64Array(scenario.creatures.flatMap(abilitiesOf).length),
    downIn: new Float64Array(creatureCount * (scenario.rounds + 1)),
    deadIn: new Float64Array(creatureCount * (scenario.rounds + 1)),
    neutralsAlive: newHistogram(),
    neutralsSaved: newHistogram(),
    allNeutrals: subject(),
    best: { trial: 0, severity: Infinity },
    worst: { trial: 0, severity: -1 },
    danger,
  };
}

export function tallyTrials(scenario: Scenario, seed: string, from: number, to: number, withDanger: boolean): Tally {
  const trial = new Trial(scenario);
  trial.danger = withDanger ? new DangerCounter(scenario) : undefined;
  const tally = newTally(scenario, trial.danger?.counts);
  const causes = new CauseTracker(scenario, tally.byCause);
  trial.causes = causes;
  trial.uses = tally.uses;
  for (let k = from; k < to; k++) {
    trial.play(seedOf(seed, k));
    record(tally, trial, causes, k, scenario.rounds + 1);
  }
  // Each fight was counted once, and `all` has only the others so far.
  addCounts(tally.all, tally.caught);
  return tally;
}

function record(tally: Tally, trial: Trial, causes: CauseTracker, k: number, rounds: number): void {
  const { fates, damage } = trial;
  let anyone = 0;
  for (let i = 0; i < fates.length; i++) {
    anyone |= fates[i];
    if (fates[i] & BIT.down) tally.downIn[i * rounds + trial.downIn[i]]++;
    if (fates[i] & BIT.dead) tally.deadIn[i * rounds + trial.deadIn[i]]++;
    if (fates[i] & ~trial.already[i] & BIT.dead) recordDeath(tally, causes, i);
  }
  count(anyone & BIT.caught ? tally.caught : tally.all, trial, k);
  if (trial.neutrals.length > 0) recordNeutrals(tally, trial, k);
  let severity = 0;
  const party = trial.sides[0].members;
  for (let member = 0; member < party.length; member++) {
    const i = party[member];
    severity += damage[i] + (fates[i] & BIT.down ? 1e9 : 0) + (fates[i] & BIT.dead ? 1e12 : 0);
  }
  if (severity < tally.best.severity) tally.best = { trial: k, severity };
  if (severity > tally.worst.severity) tally.worst = { trial: k, severity };
}

function recordDeath(tally: Tally, { wounds }: CauseTracker, index: number): void {
  const { killedBy, felledBy, manner } = wounds[index];
  const row = (index * tally.byCause.length) / wounds.length;
  tally.deathsByCause[row + killedBy]++;
  tally.felledBy[row + felledBy]++;
  tally.deathsByManner[index * MANNERS.length + MANNERS.indexOf(manner)]++;
}

function recordNeutrals(tally: Tally, trial: Trial, k: number): void {
  const { neutrals, fates } = trial;
  const alive = neutrals.filter((i) => !(fates[i] & BIT.dead)).length;
  const saved = neutrals.filter((i) => trial.isSaved(i)).length;
  addAmount(tally.neutralsAlive, alive, k);
  addAmount(tally.neutralsSaved, saved, k);
  const bits =
    (alive === neutrals.length ? 1 << NEUTRAL_BITS.allAlive : 0) |
    (saved === neutrals.length ? 1 << NEUTRAL_BITS.allSaved : 0);
  note(tally.allNeutrals, bits, 0, k);
}

function count(counts: Counts, { fates, already, damage, sides, winner, world }: Trial, k: number): void {
  counts.trials++;
  countGround(counts.ground, world, k);
  for (let i = 0; i < fates.length; i++) note(counts.subjects[i], fates[i], damage[i], k);
  for (let side = 0; side < sides.length; side++) {
    const { members } = sides[side];
    let any = 0;
    let all = members.length > 0 ? BIT.down | BIT.dead : 0;
    let total = 0;
    for (let member = 0; member < members.length; member++) {
      const i = members[member];
      any |= fates[i] & ~already[i];
      all &= fates[i];
      total += damage[i];
    }
    const more =
      (all & BIT.down ? 1 << SIDE_BITS.allDown : 0) |
      (all & BIT.dead ? 1 << SIDE_BITS.allDead : 0) |
      (winner === side ? 1 << SIDE_BITS.wins : 0);
    note(counts.subjects[fates.length + side], any | more, total, k);
  }
}

function note(subject: SubjectCounts, bits: number, damage: number, k: number): void {
  addAmount(subject.damage, damage, k);
  for (let left = bits; left !== 0; left &= left - 1) countOccurrence(subject, 31 - Math.clz32(left & -left), k);
}

/** `later` holds the trials that come next. */
export function addTally(tally: Tally, later: Tally): void {
  addCounts(tally.all, later.all);
  addCounts(tally.caught, later.caught);
  addSubject(tally.allNeutrals, later.allNeutrals);
  for (const part of ["byCause", "deathsByCause", "felledBy", "deathsByManner", "uses", "downIn", "deadIn"] as const)
    addAll(tally[part], later[part]);
  for (const part of ["neutralsAlive", "neutralsSaved"] as const) addHistogram(tally[part], later[part]);
  if (tally.danger && later.danger)
    for (const part of ["covered", "landed"] as const) addAll(tally.danger[part], later.danger[part]);
  if (later.best.severity < tally.best.severity) tally.best = later.best;
  if (later.worst.severity > tally.worst.severity) tally.worst = later.worst;
}

function addCounts(counts: Counts, more: Counts): void {
  counts.trials += more.trials;
  for (const [i, subject] of more.subjects.entries()) addSubject(counts.subjects[i], subject);
  for (const fate of GROUND_FATES) addOccurrences(counts.ground[fate], more.ground[fate]);
}

function addSubject(subject: SubjectCounts, more: SubjectCounts): void {
  addHistogram(subject.damage, more.damage);
  addOccurrences(subject, more);
}

function addAll(sums: Float64Array | Uint32Array, more: Float64Array | Uint32Array): void {
  for (let i = 0; i < sums.length; i++) sums[i] += more[i];
}
