import type { Cell } from "../grid/cell.ts";
import type { Compass } from "../grid/compass.ts";
import type { Resisted } from "./damage-types.ts";
import type { GroundEvent, ThrowStop } from "./ground/events.ts";
import type { HazardEvent } from "./hazards/events.ts";
import type { Contest } from "./perils/contest.ts";
import type { Roll } from "./rolls.ts";
import type { WeatherEvent } from "./weather/events.ts";
import type { Condition, Status } from "./world.ts";

// In every event `by` is the cause's id, `on` a creature's id, and `rule` the rule that applied.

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

export interface StatusEvent {
  type: "status";
  rule: Status;
  on: string;
  status: Status;
  conditions: Condition[];
}

export interface ConditionEvent {
  type: "condition";
  rule: "condition" | "condition-again" | "eases";
  by?: string;
  on: string;
  condition: Condition;
  rounds?: Roll;
  stages?: Roll[];
}

export interface RecoverEvent {
  type: "recover";
  rule:
    | "wears-off"
    | "stand-up"
    | "put-out"
    | "douse"
    | "off-the-wall"
    | "unbraced"
    | "dug-out"
    | "leave-pit"
    | "intervention";
  roll?: Roll;
  on: string;
  condition: string;
}

export interface WalkEvent {
  type: "walk";
  rule:
    | "walk"
    | "flee"
    | "walk-back"
    | "shelter"
    | "advance"
    | "search"
    | "route"
    | "washed"
    | "pulled"
    | "slide"
    | "aid"
    | "step-aside"
    | "to-rescue"
    | "to-safety"
    | "follow";
  by?: string;
  /** For the direction of a slide on level ground. */
  roll?: Roll;
  on: string;
  path: Cell[];
}

export interface DoorEvent {
  type: "door";
  rule: "open-door" | "shut-door" | "intervention" | "doorway";
  door: string;
  open: boolean;
  /** Who opens or shuts it, or stands in its way. */
  on?: string;
}

export interface PlaceEvent {
  type: "place";
  rule: "intervention" | "get-out" | "leave-pit" | "arrival" | "teleport";
  on: string;
  /** A teleport's name. */
  source?: string;
  to: Cell;
}

export interface SetHpEvent {
  type: "set-hp";
  rule: "intervention" | "relief";
  by?: string;
  on: string;
  hp: number;
}

export interface HealEvent {
  type: "heal";
  rule: "intervention" | "heal";
  on: string;
  /** These three are absent where the GM heals. */
  by?: string;
  source?: string;
  roll?: Roll;
  amount: number;
  /** Less than the amount where the maximum stops it, and 0 for the dead. */
  gained: number;
  hp: number;
}

export interface RecoveryEvent {
  type: "recovery";
  rule: "recovery";
  on: string;
  roll: Roll;
  discarded?: Roll;
  target: number;
  lost: number;
  hp: number;
}

/** Why a creature does not do what it otherwise would. */
export interface BalkEvent {
  type: "balk";
  rule: "morale" | "no-shot" | "turn-lost" | "not-allowed" | "too-risky" | "holds-back";
  on: string;
  by?: string;
  source?: string;
  /** The creature that it would otherwise go to. */
  target?: string;
  /** For an action that a scenario lists and the rules do not allow: which, and why not. */
  action?: string;
  reason?: string;
}

export interface RechargeEvent {
  type: "recharge";
  rule: "recharge";
  by: string;
  /** The attack, where it is a creature's. */
  source?: string;
  roll: Roll;
  target: number;
}

/** An attack with a radius. What it does to each of those whom it `takesIn` follows. */
export interface AreaEvent {
  type: "area";
  rule: "area";
  by: string;
  source: string;
  at: Cell;
  radius: number;
  damageType?: string;
  takesIn: string[];
}

/** One creature, `by`, carries, leads, ropes or catches another, or stops doing so. */
export interface RescueEvent {
  type: "rescue";
  rule:
    | "pick-up"
    | "put-down"
    | "get-down"
    | "dropped"
    | "escort"
    | "escort-ends"
    | "rope"
    | "untie"
    | "rope-lost"
    | "held"
    | "dragged";
  by: string;
  on: string;
  /** Where `on` is afterwards, if that has changed. */
  to?: Cell;
}

/** The conditions that come of it follow. */
export interface BraceEvent {
  type: "brace";
  rule: "holds-on" | "lies-flat";
  on: string;
  object?: string;
}

/** The GM changed the scenario in the middle of a game, in a way that no other event shows. */
export interface EditEvent {
  type: "edit";
  rule: "intervention";
}

export type FightEvent =
  | WeatherEvent
  | GroundEvent
  | HazardEvent
  | BraceEvent
  | AreaEvent
  | RescueEvent
  | CheckEvent
  | RecoveryEvent
  | BalkEvent
  | RechargeEvent
  | AttackEvent
  | ThrowEvent
  | DamageEvent
  | StatusEvent
  | ConditionEvent
  | RecoverEvent
  | WalkEvent
  | DoorEvent
  | PlaceEvent
  | SetHpEvent
  | HealEvent
  | EditEvent;

export type RuleId = FightEvent["rule"];
