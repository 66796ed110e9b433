import type { Cell, Point } from "../cell.ts";
import type { Grid } from "../grid.ts";
import { lengthOf, passesThrough, pointAlong, type Segment, touches } from "../segment.ts";
import type { Footprint } from "../shapes/footprint.ts";
import type { Region } from "./region.ts";

/** A mask has a bit for each direction in which a step is stopped, and this one where nothing can stand. */
export const FILLED = 1 << 8;

/** Adds bits to the mask of the cell with this index. */
type Mark = (index: number, bits: number) => void;

export function markerFor(masks: Uint16Array): Mark {
  return (index, bits) => {
    if (index >= 0 && index < masks.length) masks[index] |= bits;
  };
}

export function markSolid(region: Region, cell: Cell, mark: Mark): void {
  const { grid } = region;
  const index = region.indexOf(cell);
  mark(index, FILLED);
  if (grid.hex) return;
  // No diagonal step may cut this cell's corner.
  for (const side of grid.straightFirst[0]) {
    mark(index + region.stride(side), (1 << grid.turn(side, 3).index) | (1 << grid.turn(side, 5).index));
  }
}

/** Well above any rounding. */
const SLACK = 0.01;

const stepsByGrid = new WeakMap<Grid, Point[]>();

/** How far a step in each direction moves a cell's centre. */
function stepsOf(grid: Grid): Point[] {
  const origin = grid.center([0, 0]);
  const steps =
    stepsByGrid.get(grid) ??
    grid.directions
      .map((to) => grid.center(grid.step([0, 0], to)))
      .map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
  stepsByGrid.set(grid, steps);
  return steps;
}

/** Marks the steps that cross the segment, and returns the cells whose centres it runs through. */
export function markCrossings(region: Region, segment: Segment, mark: Mark): Cell[] {
  const { grid } = region;
  const pierced: Cell[] = [];
  const [left, right] = [
    Math.min(segment.from.x, segment.to.x) - SLACK,
    Math.max(segment.from.x, segment.to.x) + SLACK,
  ];
  const [top, bottom] = [
    Math.min(segment.from.y, segment.to.y) - SLACK,
    Math.max(segment.from.y, segment.to.y) + SLACK,
  ];
  const steps = stepsOf(grid);
  for (const cell of cellsNear(region, segment)) {
    const from = grid.center(cell);
    if (passesThrough(segment, from)) {
      pierced.push(cell);
      continue;
    }
    for (const direction of grid.directions) {
      // Most steps stay on one side of the segment's box, which is far quicker to tell than whether they touch it.
      const x = from.x + steps[direction.index].x;
      const y = from.y + steps[direction.index].y;
      if ((from.x < left && x < left) || (from.x > right && x > right)) continue;
      if ((from.y < top && y < top) || (from.y > bottom && y > bottom)) continue;
      const next = grid.step(cell, direction);
      const to = grid.center(next);
      if (!touches(segment, { from, to }) || passesThrough(segment, to)) continue;
      mark(region.indexOf(cell), 1 << direction.index);
      mark(region.indexOf(next), 1 << grid.turn(direction, grid.directions.length / 2).index);
    }
  }
  return pierced;
}

export function markWall(region: Region, segment: Segment, mark: Mark): void {
  for (const cell of markCrossings(region, segment, mark)) markSolid(region, cell, mark);
}

/** Any step that touches the segment has an end among these cells. */
function cellsNear(region: Region, segment: Segment): Cell[] {
  const strides = [0, ...region.grid.directions.map((direction) => region.stride(direction))];
  const samples = Math.max(1, Math.ceil(lengthOf(segment) * 2));
  const indexes = new Set<number>();
  for (let i = 0; i <= samples; i++) {
    const index = region.indexOf(region.grid.cellAt(pointAlong(segment, i / samples)));
    for (const stride of strides) indexes.add(index + stride);
  }
  return [...indexes].map((index) => region.cellOf(index));
}

/** Turns a mark on one cell into marks on every `at` cell from which the footprint would cover it. */
export function widen(region: Region, footprint: Footprint, mark: Mark): Mark {
  const strides = footprint.offsets.map((offset) => region.stride(offset));
  const { directions } = region.grid;
  // A wall between two of its own cells leaves a creature no room, just as a solid cell does.
  const inner = strides.map((stride) =>
    directions.reduce((bits, to) => (strides.includes(stride + region.stride(to)) ? bits | (1 << to.index) : bits), 0),
  );
  return (index, bits) => {
    for (let i = 0; i < strides.length; i++) mark(index - strides[i], bits & inner[i] ? bits | FILLED : bits);
  };
}
