import type { Scenario } from "../scenario/scenario.ts";
import type { Assumptions } from "./assumptions.ts";
import type { Cause } from "./counting/causes.ts";
import type { DangerMap } from "./counting/danger-map.ts";
import type { Manner } from "./counting/deaths.ts";
import type { SIDE_BITS } from "./counting/tally.ts";
import type { Fate } from "./counting/trial.ts";
import type { Chance } from "./intervals.ts";
import type { Unplayed } from "./unplayed.ts";

// The odds as the library and `--json` give them.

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
export interface Share {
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
