import type { Immutable } from "immer";
import { CLIMBING } from "../../engine/creatures/condition-ids.ts";
import { withCondition } from "../../engine/creatures/conditions.ts";
import type { Condition, CreatureState } from "../../engine/world.ts";
import type { Cell, Point } from "../../grid/cell.ts";
import { between, type Layout, smooth } from "../layout.ts";
import type { Beat, Event } from "./timeline.ts";

// A creature at one instant, and how it is joined to others: carried, roped or escorted.

export interface CreaturePose {
  /** The last cell that it came to. */
  at: Cell;
  point: Point;
  /** How far a hop, a throw or a fall is drawn above where it would be, in cells. */
  height: number;
  /** As in the world, but not whole while it changes. */
  altitude: number;
  /** In turns. */
  spin: number;
  hp: number;
  status: CreatureState["status"];
  conditions: readonly Immutable<Condition>[];
  /** The funnel that has it, and how firmly, from 0 to 1. */
  captor: number;
  grip: number;
  /** By id, as in the world. */
  carriedBy: string | null;
  escort: string | null;
  ropedTo: string | null;
  /** How far it is lifted onto its carrier, from 0 to 1. */
  ride: number;
  /** It shrinks to 0 in the middle of a teleport. */
  scale: number;
}

const MOVES: readonly Beat["act"]["type"][] = ["walk", "dodge", "place", "drop", "throw", "hold"];
const ON_FOOT = { carriedBy: null, ride: 0 };

/** No event tells of this: one who is moved leaves its carrier, and takes its own load along unless it is torn away. */
export function moveLoad(creatures: CreaturePose[], { scenario }: Layout, index: number, { type }: Beat["act"]): void {
  if (!MOVES.includes(type)) return;
  const { at, point, height, scale } = Object.assign(creatures[index], ON_FOOT);
  const load = creatures.find(({ carriedBy }) => carriedBy === scenario.creatures[index].id);
  if (load) Object.assign(load, type === "throw" || type === "hold" ? ON_FOOT : { at, point, height, scale });
}

/** How far above its place a token is drawn for an altitude, in cells. It stays near enough to tell which cell is its own. */
export function liftFor(altitude: number): number {
  return Math.min(0.9, 0.3 * Math.sqrt(altitude));
}

/**
 * Takes a climber off its wall once it moves or is washed away, since no event tells of that. One who is thrown has yet
 * to fall.
 */
export function leaveWall(creature: CreaturePose, isFlyer: boolean, act: Beat["act"], progress: number): void {
  if (
    !MOVES.includes(act.type) ||
    act.type === "throw" ||
    act.type === "hold" ||
    act.type === "travel" ||
    act.type === "collapse" ||
    act.rule === "arrival" ||
    (act.type === "walk" && act.rule === "pulled" && act.path.length === 1) ||
    act.rule === "cornered"
  )
    return;
  const isOff =
    act.rule === "washed" ? !isFlyer : act.rule === "no-room" || creature.conditions.some(({ id }) => id === CLIMBING);
  if (isOff) creature.altitude *= 1 - progress;
}

export function playAltitude(
  creature: CreaturePose,
  act: Extract<Event, { type: "altitude" }>,
  progress: number,
): void {
  const share = act.rule === "falls" ? progress ** 2 : smooth(progress);
  // What is left over is a cliff, which it has been put at the other end of already.
  const cliff = Math.max(0, act.cells - Math.abs(act.altitude - creature.altitude));
  const reach = liftFor(cliff) * (act.rule === "climbs" ? -1 : 1.5);
  creature.height = progress === 1 ? 0 : reach * smooth(progress * 6) * (1 - share);
  creature.altitude = progress === 1 ? act.altitude : creature.altitude + (act.altitude - creature.altitude) * share;
}

export function playHealth(creature: CreaturePose, act: Beat["act"]): void {
  switch (act.type) {
    case "recovery":
    case "damage":
    case "heal":
    case "set-hp":
      creature.hp = act.hp;
      break;
    case "status":
      creature.status = act.status;
      creature.conditions = act.conditions;
      break;
    case "condition":
      creature.conditions = withCondition(creature.conditions as Condition[], act.condition as Condition);
      break;
    case "recover":
      creature.conditions = creature.conditions.filter(({ id }) => id !== act.condition);
      break;
  }
}

export function playRescue(
  creatures: CreaturePose[],
  layout: Layout,
  act: Extract<Event, { type: "rescue" }>,
  progress: number,
): void {
  const [helper, other] = [act.by, act.on].map((id) => creatures[layout.indexOf(id)]);
  const share = smooth(progress);
  const hop = 4 * progress * (1 - progress);
  switch (act.rule) {
    case "pick-up":
      Object.assign(other, { carriedBy: act.by, escort: null, ride: share, altitude: other.altitude * (1 - share) });
      other.point = between(other.point, helper.point, share);
      if (progress === 1) other.at = helper.at;
      break;
    case "put-down":
    case "get-down":
    case "dropped":
      other.point = between(other.point, layout.creatures[layout.indexOf(act.on)].middle(act.to ?? other.at), share);
      other.ride *= 1 - share;
      if (progress === 1) Object.assign(other, ON_FOOT, { at: act.to ?? other.at });
      break;
    case "escort":
    case "escort-ends":
      other.escort = act.rule === "escort" ? act.by : null;
      break;
    case "rope":
      if (helper.ropedTo === null) helper.ropedTo = act.on;
      else other.ropedTo = act.by;
      break;
    case "untie":
    case "rope-lost":
      if (helper.ropedTo === act.on) helper.ropedTo = null;
      if (other.ropedTo === act.by) other.ropedTo = null;
      break;
    case "held":
      // It is lifted, and pulled down again.
      other.height = 0.7 * hop;
      break;
    case "dragged":
      helper.height = 0.4 * hop;
  }
}
