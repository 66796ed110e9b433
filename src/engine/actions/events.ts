import type { Cell } from "../../grid/cell.ts";
import type { Roll } from "../rolls/names.ts";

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
