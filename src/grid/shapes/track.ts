import type { Cell } from "../cell.ts";
import type { Direction, Grid } from "../grid.ts";
import type { Footprint } from "./footprint.ts";

/** A straight run of steps. With 0 steps it stands for staying put. */
export interface Leg {
  readonly from: Cell;
  readonly direction: Direction;
  readonly steps: number;
}

/** One or more legs, each starting where the last one ends. */
export type Track = readonly Leg[];

export const NEVER = -1;

/** The first step of the leg (0 is its start) at which `mover` overlaps `other`, or `NEVER`. */
export function firstTouchOnLeg(leg: Leg, mover: Footprint, other: Footprint, at: Cell): number {
  const { grid } = mover;
  const { direction } = leg;
  const q = grid.q(at) - grid.q(leg.from);
  const r = grid.r(at) - grid.r(leg.from);
  // The two overlap when the mover's shift lies in one range on each axis.
  const lowQ = q + other.minQ - mover.maxQ;
  const highQ = q + other.maxQ - mover.minQ;
  const lowR = r + other.minR - mover.maxR;
  const highR = r + other.maxR - mover.minR;
  let first = Math.max(0, firstStepInRange(direction.q, lowQ, highQ), firstStepInRange(direction.r, lowR, highR));
  let last = Math.min(leg.steps, lastStepInRange(direction.q, lowQ, highQ), lastStepInRange(direction.r, lowR, highR));
  if (grid.hex) {
    const lowS = q + r + other.minS - mover.maxS;
    const highS = q + r + other.maxS - mover.minS;
    first = Math.max(first, firstStepInRange(direction.q + direction.r, lowS, highS));
    last = Math.min(last, lastStepInRange(direction.q + direction.r, lowS, highS));
  }
  return first <= last ? first : NEVER;
}

/** How many of these legs, which all start at one cell, make `mover` overlap `other`. */
export function countTouching(legs: readonly Leg[], mover: Footprint, other: Footprint, at: Cell): number {
  const { grid } = mover;
  const q = grid.q(at) - grid.q(legs[0].from);
  const r = grid.r(at) - grid.r(legs[0].from);
  // Most legs lead away from it on some axis, which is quicker to tell than where they touch.
  const isAheadInQ = q + other.minQ > mover.maxQ;
  const isBehindInQ = q + other.maxQ < mover.minQ;
  const isAheadInR = r + other.minR > mover.maxR;
  const isBehindInR = r + other.maxR < mover.minR;
  let count = 0;
  for (let i = 0; i < legs.length; i++) {
    const { direction } = legs[i];
    if ((direction.q <= 0 && isAheadInQ) || (direction.q >= 0 && isBehindInQ)) continue;
    if ((direction.r <= 0 && isAheadInR) || (direction.r >= 0 && isBehindInR)) continue;
    if (firstTouchOnLeg(legs[i], mover, other, at) !== NEVER) count++;
  }
  return count;
}

const FAR = 1 << 29;

function firstStepInRange(rate: number, low: number, high: number): number {
  return rate > 0 ? low : rate < 0 ? 0 - high : 0;
}

function lastStepInRange(rate: number, low: number, high: number): number {
  return rate > 0 ? high : rate < 0 ? 0 - low : low <= 0 && high >= 0 ? FAR : NEVER;
}

export function firstTouch(track: Track, mover: Footprint, other: Footprint, at: Cell): number {
  let before = 0;
  for (let i = 0; i < track.length; i++) {
    const leg = track[i];
    const step = firstTouchOnLeg(leg, mover, other, at);
    if (step !== NEVER) return before + step;
    before += leg.steps;
  }
  return NEVER;
}

export function endOf(grid: Grid, track: Track): Cell {
  const { from, direction, steps } = track[track.length - 1];
  return grid.step(from, direction, steps);
}

/** The start, then the cell after each step. */
export function cellsOf(grid: Grid, track: Track): Cell[] {
  const cells = [track[0].from];
  for (const { from, direction, steps } of track) {
    for (let step = 1; step <= steps; step++) cells.push(grid.step(from, direction, step));
  }
  return cells;
}

/** A track through cells that are each a step from the last. */
export function trackThrough(grid: Grid, cells: readonly Cell[]): Track {
  const legs: { from: Cell; direction: Direction; steps: number }[] = [];
  for (let i = 1; i < cells.length; i++) {
    const direction = grid.stepBetween(cells[i - 1], cells[i]);
    const last = legs.at(-1);
    if (last?.direction === direction) last.steps++;
    else legs.push({ from: cells[i - 1], direction, steps: 1 });
  }
  return legs.length > 0 ? legs : [{ from: cells[0], direction: grid.directions[0], steps: 0 }];
}

/** The start of a track, up to so many steps. */
export function firstSteps(track: Track, count: number): Track {
  const legs: Leg[] = [];
  let left = count;
  for (const leg of track) {
    legs.push(leg.steps <= left ? leg : { from: leg.from, direction: leg.direction, steps: left });
    left -= leg.steps;
    if (left <= 0) break;
  }
  return legs;
}

export function stepsOf(track: Track): number {
  let steps = 0;
  for (let i = 0; i < track.length; i++) steps += track[i].steps;
  return steps;
}

export function placeAt(grid: Grid, track: Track, step: number): Cell {
  let left = step;
  for (let i = 0; i < track.length; i++) {
    const { from, direction, steps } = track[i];
    if (left <= steps) return grid.step(from, direction, left);
    left -= steps;
  }
  return endOf(grid, track);
}
