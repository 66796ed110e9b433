import type { Cell } from "../../grid/cell.ts";
import type { Compass } from "../../grid/compass.ts";
import type { Resisted } from "../creatures/damage-types.ts";
import type { ThrowStop } from "../ground/events.ts";
import type { Roll } from "../rolls/names.ts";
import type { Contest } from "./contest.ts";

/** Why a creature has to face a roll. */
export type PerilRule =
  | "attack"
  | "save"
  | "gust"
  | "headwind"
  | "exposure"
  | "strike"
  | "bowled"
  | "escape"
  | "notice"
  | "spot"
  | "listen"
  | "leave-pit"
  | "hold-on"
  | "get-out"
  | "resist"
  | "first-aid"
  | "catch"
  | "climb"
  | "dig"
  | "fallen-on"
  | "trail"
  | "pull"
  | "wreckage"
  | "debris";

/** `step` is the step of a funnel's move, and `source` the weapon or the part of the weather, such as lightning. */
export interface AttackEvent {
  type: "attack";
  rule: PerilRule | "helpless" | "unavoidable" | "walked-in" | "melee" | "ranged" | "concealed";
  by: string;
  on: string;
  source?: string;
  step?: number;
  hit: boolean;
  contest?: Contest;
  /** The second roll that a threat of a critical hit needs, in a game that confirms them. */
  confirmation?: Contest;
  critical?: boolean;
  /** For a trail or a pull: there was no roll to make. */
  unavoidable?: boolean;
  concealment?: { roll: Roll; chance: number };
}

export interface CheckEvent {
  type: "check";
  rule: PerilRule;
  by: string;
  on: string;
  source?: string;
  step?: number;
  skill: string;
  /** The creature that it is trying to help. */
  target?: string;
  /** Absent for a helpless creature that fails without a roll. */
  contest?: Contest;
}

export interface ThrowEvent {
  type: "throw";
  rule: "throw" | "blown";
  by: string;
  on: string;
  /** Absent where it goes with the wind. */
  direction?: Roll;
  heading: Compass;
  distance: Roll;
  from: Cell;
  /** How far it flew before anything stopped it, and the place that it got to. */
  steps: number;
  reached: Cell;
  /** The walls that it broke on the way. */
  through?: { step: number; gates: number[] }[];
  stoppedBy?: ThrowStop;
  /** Short of `reached` if that place was taken. */
  to: Cell;
}

export interface DamageEvent {
  type: "damage";
  rule: "damage" | "nonlethal" | "stops-at-zero" | "fall" | "drop" | "collision" | "burning" | "intervention";
  by: string;
  on: string;
  roll: Roll;
  damageType?: string;
  /** For a collision: the cells taken off the throw, and how many of them count. */
  blocked?: { cells: number; counted: number };
  /** What the roll was multiplied by, and what that came to. */
  share?: number;
  amount: number;
  resisted?: Resisted;
  /** It includes overkill, even in a game whose hit points stop at 0. */
  lost: number;
  hp: number;
}
