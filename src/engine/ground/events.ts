import type { Cell } from "../../grid/cell.ts";
import type { Compass } from "../../grid/compass.ts";
import type { Roll } from "../rolls/names.ts";

// In these, `by` is the hazard or the weather that does it, and `step` the step of a funnel's move.

/** The wind tests a building or an object for the first time. */
export interface QualityEvent {
  type: "quality";
  rule: "quality";
  by: string;
  /** The building's or the object's id. */
  of: string;
  roll: Roll;
  mph: number;
  /** The wind at which each of its parts fails. An object has only `whole`. */
  limits: Partial<Record<"openings" | "roof" | "walls" | "whole", number>>;
}

/** Parts of a building are lost, or a roof that belongs to none. */
export interface RuinEvent {
  type: "ruin";
  /** The wind tears them away; or the walls come down, and the roof with them; or a roof that has lost its walls falls. */
  rule: "torn" | "collapse" | "roof-falls" | "burnt";
  by: string;
  building?: string;
  openings: { gate: number; step: number }[];
  walls: { gate: number; step: number }[];
  roof: { at: Cell; step: number }[];
  rubble: Cell[];
}

/** What can stop a creature or an object that is thrown. */
export type ThrowStop = "wall" | "door" | "edge" | "creature" | "cliff" | "object";

export interface ToppleEvent {
  type: "topple";
  /** A fixed object is felled. A loose one is hurled or, by a wind that throws nothing, overturned. */
  rule: "felled" | "hurled" | "overturned" | "burnt";
  by: string;
  object: string;
  step: number;
  direction?: Roll;
  distance?: Roll;
  heading: Compass;
  from: Cell;
  /** Where a loose one comes to rest, or where the top of a fixed one lies. */
  to: Cell;
  /** A loose one is smashed by whatever stops it. */
  stoppedBy?: ThrowStop;
  /** The creature that stopped it. */
  struck?: string;
  /** If it blocked. */
  gate?: number;
  rubble: Cell[];
}

/** A creature's height above the ground changes, or it falls. `cells` is how far. */
export interface AltitudeEvent {
  type: "altitude";
  rule: "climbs" | "climbs-down" | "swoops" | "rises" | "falls";
  on: string;
  altitude: number;
  cells: number;
}

/** A funnel becomes a devil. */
export interface FormEvent {
  type: "form";
  rule: "form";
  by: string;
  form: Form;
}

export const FORMS = ["fire", "snow", "sand"] as const;
export type Form = (typeof FORMS)[number];

export type GroundEvent = QualityEvent | RuinEvent | ToppleEvent | AltitudeEvent | FormEvent;
