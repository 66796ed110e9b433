import { type Cell, sameCell } from "../../../grid/cell.ts";
import type { Direction } from "../../../grid/grid.ts";
import { shortestVector } from "../../../grid/shapes/front.ts";
import { boundCrossed, type Mover } from "./mover.ts";
import { steepestWay } from "./slope.ts";

// The ways in which a mover goes on: along a line, down a slope, and off a wall.

/** Goes along the line from `start` to `goal`. Returns whether it got there. */
export function goAlongLine(mover: Mover, start: Cell, goal: Cell): boolean {
  const { funnel } = mover;
  const { grid } = funnel.footprint;
  if (!funnel.isPlain && mover.hasMovementLeft && !sameCell(mover.at, goal) && !sameCell(start, goal))
    mover.face(shortestVector(grid.offset(start, goal)));
  while (mover.hasMovementLeft) {
    const direction = grid.along(start, goal, mover.at, (next) => !boundCrossed(funnel, next));
    if (!direction) break;
    if (!mover.step(direction)) {
      deflect(mover, direction);
      return false;
    }
  }
  return sameCell(mover.at, goal);
}

/** Keeps to the way that it faces, which need not be a direction of the grid. */
export function keepHeading(mover: Mover): void {
  const { grid } = mover.funnel.footprint;
  if (!mover.facing) return;
  const [start, goal] = [mover.at, grid.step(mover.at, mover.facing, mover.funnel.rules.speed + 1)];
  while (mover.hasMovementLeft) {
    const direction = grid.along(start, goal, mover.at, () => true) as Direction;
    if (!mover.step(direction)) {
      deflect(mover, direction);
      return;
    }
  }
}

/** At most so many steps in one direction, whichever way it faces. */
export function goTowards(mover: Mover, direction: Direction, steps = Infinity): void {
  for (let step = 0; step < steps && mover.hasMovementLeft; step++) {
    if (!mover.step(direction)) {
      deflect(mover, direction);
      return;
    }
  }
}

/** Uses the rest of a move that has been blocked, if the hazard does anything but stay. */
function deflect(mover: Mover, blocked: Direction): void {
  const { whenBlocked } = mover.funnel.rules;
  if (!mover.stoppedBy || (whenBlocked !== "bounce" && whenBlocked !== "downhill")) return;
  const away = whenBlocked === "bounce" ? rebound(mover, blocked) : wayDown(mover);
  if (!away) return;
  mover.bounces.push(mover.path.length - 1);
  mover.stoppedBy = undefined;
  mover.face(shortestVector(away));
  if (!mover.step(away)) return;
  if (whenBlocked === "bounce") keepHeading(mover);
  else goDownhill(mover);
}

/** It glances off a wall that it meets at an angle, and comes straight back from any other. */
function rebound(mover: Mover, blocked: Direction): Direction | undefined {
  const { grid } = mover.funnel.footprint;
  const isOpen = (turns: number): boolean => !mover.whatStops(grid.turn(blocked, turns), false);
  const sides = [-1, 1].filter(
    (side) => (grid.hex || blocked.diagonal ? true : isOpen(2 * side)) && isOpen(blocked.diagonal ? 2 * side : side),
  );
  const back = grid.directions.length / 2;
  if (sides.length !== 1) return isOpen(back) ? grid.turn(blocked, back) : undefined;
  const [side] = sides;
  // A hex wall that has open ground on both flanks runs along the nearer turn, so the mirror image is the further one.
  const turns = !grid.hex || (isOpen(-2 * side) && isOpen(2 * side)) ? 2 : 1;
  return grid.turn(blocked, side * turns);
}

/** Takes the steepest way down, and keeps its heading where the ground is level. It never climbs. */
export function goDownhill(mover: Mover): void {
  const { terrain } = mover.situation.setup;
  const { grid, heights } = terrain;
  const { footprint, rules } = mover.funnel;
  if (heights.isFlat) {
    keepHeading(mover);
    return;
  }
  const startedAt = mover.path.length;
  while (mover.hasMovementLeft) {
    const { at, facing } = mover;
    const steepest = wayDown(mover);
    // A front that swung round at every step would leave gaps.
    if (steepest && (!rules.across || mover.path.length === startedAt)) mover.face(shortestVector(steepest));
    const direction = steepest ?? (facing && grid.along(at, grid.step(at, facing), at, () => true));
    if (!direction) return;
    if (heights.under(footprint, grid.step(at, direction)) > heights.under(footprint, at)) {
      mover.stoppedBy = "slope";
      return;
    }
    if (!mover.step(direction)) {
      deflect(mover, direction);
      return;
    }
  }
}

/** One that turns downhill at a wall looks only at the ways that are open. */
function wayDown(mover: Mover): Direction | undefined {
  const { at, facing, funnel, situation } = mover;
  const isOpen = (direction: Direction): boolean =>
    funnel.rules.whenBlocked !== "downhill" || !mover.whatStops(direction, false);
  return steepestWay(situation.setup.terrain.heights, funnel.footprint, at, facing, isOpen);
}
