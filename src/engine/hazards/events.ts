import type { Cell } from "../../grid/cell.ts";
import type { Compass } from "../../grid/compass.ts";
import type { Runs } from "../../grid/shapes/cell-set.ts";
import type { Roll } from "../rolls/names.ts";

/** It will come in the next round. */
export interface WarningEvent {
  type: "warning";
  rule: "warning";
  by: string;
  at: Cell;
}

export interface TouchDownEvent {
  type: "touch-down";
  rule: "touch-down";
  by: string;
  at: Cell;
  lasts?: Roll;
}

export interface FunnelMoveEvent {
  type: "funnel-move";
  rule:
    | "random-move"
    | "path-move"
    | "drift-move"
    | "chase-move"
    | "fire-move"
    | "flood-move"
    | "straight-move"
    | "downhill-move"
    | "stays"
    | "placed";
  by: string;
  roll?: Roll;
  /** Absent where it turns on the way, or has no way to go. */
  heading?: Compass;
  /** Its `at` cell at the start and after each step. */
  path: Cell[];
  target?: string;
  stoppedBy?: "edge" | "area" | "fire" | "wall" | "cliff" | "slope";
  /** For a "wall" that is no plain one. */
  against?: "door" | "object";
  /** The steps after which a wall turned it. */
  bounces?: number[];
  /** For one that is not just its footprint: its cells at each place of `path`, and then after each step of `spread`. */
  covers?: Runs[];
  spread?: number;
}

export interface SparedEvent {
  type: "spared";
  rule: "cellar" | "too-large" | "weathered" | "buried" | "above" | "protected";
  by: string;
  on: string;
  step?: number;
}

export interface DodgeEvent {
  type: "dodge";
  rule: "dodge" | "cornered";
  by: string;
  on: string;
  path: Cell[];
}

export interface HoldEvent {
  type: "hold";
  rule: "carry";
  turns?: Roll;
  by: string;
  on: string;
}

/** A funnel lets go of a creature, or has carried it to where it cannot be thrown from. */
export interface DropEvent {
  type: "drop";
  rule: "no-room" | "released";
  by: string;
  on: string;
  to: Cell;
}

export interface LiftEvent {
  type: "lift";
  rule: "life-span" | "faded" | "path-end" | "out-of-sight";
  by: string;
}

export interface FadeEvent {
  type: "fade";
  rule: "fade" | "rekindle";
  by: string;
  roll?: Roll;
}

export interface WreckEvent {
  type: "wreck";
  rule: "wreck";
  by: string;
  roll: Roll;
  broken: { gate: number; step: number }[];
}

export interface InitiativeEvent {
  type: "initiative";
  rule: "flood-initiative";
  by: string;
  roll: Roll;
}

/** The cells that a hazard has just left its trail on, or that are clear of it again. */
export interface TrailEvent {
  type: "trail";
  rule: "left" | "fades";
  by: string;
  cells: Runs;
}

export type HazardEvent =
  | TouchDownEvent
  | FunnelMoveEvent
  | SparedEvent
  | DodgeEvent
  | HoldEvent
  | DropEvent
  | LiftEvent
  | FadeEvent
  | WreckEvent
  | InitiativeEvent
  | WarningEvent
  | TrailEvent;
