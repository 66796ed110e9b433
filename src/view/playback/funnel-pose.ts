import type { Form } from "../../engine/ground/events.ts";
import type { Snapshot } from "../../engine/snapshots.ts";
import type { Point } from "../../grid/cell.ts";
import { type Place, placeIn, stepsIn } from "../hazards/places.ts";
import type { TrailPose } from "../hazards/trail-changes.ts";
import { type Body, clamp, type Layout } from "../layout.ts";
import type { Travel } from "./timeline.ts";

/** A hazard at one instant. Its place is the last one that it came to. */
export interface FunnelPose extends Place {
  point: Point;
  /** The place that it is on its way to, and how far it has got, from 0 to 1. */
  next: Place | undefined;
  share: number;
  /** From 0 at rest to 1 in full flight. */
  pace: number;
  /** From 0, when it is not there, to 1. */
  presence: number;
  /** The same, for the warning that it is about to come. */
  warning: number;
  fadesIn: number | null;
  form: Form | null;
  /** How far it has turned into that devil, from 0 to 1. */
  formed: number;
  hasDebris: boolean;
  readonly trail: TrailPose;
}

/** Seconds that a hazard's dust and bouncing take to start and to stop. */
const EASE_SECONDS = 0.1;

/** As a snapshot has it, for a pose in this round. */
export function funnelIn(layout: Layout, world: Snapshot, index: number, round: number): FunnelPose {
  const { at, cells, phase, fadesIn, waypoint, form, debrisUntil, trail } = world.funnels[index];
  const { rules, start } = layout.scenario.hazards[index];
  return {
    at,
    cells,
    front: waypoint,
    point: layout.funnels[index].middle(at),
    next: undefined,
    share: 0,
    pace: 0,
    presence: phase === "down" ? 1 : 0,
    warning: phase === "coming" && rules.warning && world.round >= start - 1 ? 1 : 0,
    fadesIn,
    form,
    formed: form ? 1 : 0,
    hasDebris: debrisUntil > 0 && round <= debrisUntil,
    trail: { patches: trail, changes: [], share: 1 },
  };
}

/** Takes it part of the way through a stretch of its move. Returns whether the whole move is over. */
export function playTravel(
  funnel: FunnelPose,
  body: Body,
  { move, from, to }: Travel,
  { progress, duration, front }: Record<"progress" | "duration" | "front", number>,
): boolean {
  const steps = from + (to - from) * progress;
  const whole = Math.floor(steps);
  const moving = Math.min(to, move.path.length - 1) - steps;
  Object.assign(funnel, placeIn(move, whole, front), {
    point: body.along(move.path, steps),
    next: steps > whole ? placeIn(move, whole + 1, front) : undefined,
    share: steps - whole,
    pace: clamp((Math.min(steps - from, moving) * duration) / (to - from) / EASE_SECONDS),
  });
  return steps === stepsIn(move);
}
