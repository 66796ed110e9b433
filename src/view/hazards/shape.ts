import type { Axial, Cell, Point } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import { outlines } from "../drawing/outline.ts";
import { unit, vectorOf, ZERO } from "../drawing/vectors.ts";
import { between } from "../layout.ts";

/** One cell of a shape. Its axial place and its point are measured from the shape's anchor. */
export interface Part extends Axial, Point {
  /** Steps to the rim, which is at 0. */
  depth: number;
  /** Towards the nearest outside. */
  out: Point;
}

/** One connected part of a shape. */
interface Polygon {
  readonly outer: Point[];
  readonly holes: Point[][];
}

/** With more cells than this on its rim, a shape is drawn plainly, so that each of its steps is quick to make. */
const MOST_SOFTENED = 700;

/** A number for an axial place. */
export function keyOf(q: number, r: number): number {
  return q * 32_768 + r;
}

/** Any set of cells, with what it takes to draw it. It is measured from an anchor, so that it can slide. */
export class Shape {
  readonly grid: Grid;
  readonly cells: readonly Cell[];
  readonly anchor: Cell;
  /** The anchor's centre. */
  readonly origin: Point;
  /** By `keyOf`. */
  readonly parts = new Map<number, Part>();
  readonly rim: Cell[] = [];
  private traced: Point[][] | undefined;
  private rounded: Polygon[] | undefined;

  constructor(grid: Grid, cells: readonly Cell[], anchor: Cell = [0, 0]) {
    this.grid = grid;
    this.cells = cells;
    this.anchor = anchor;
    this.origin = grid.center(anchor);
    const [q0, r0] = [grid.q(anchor), grid.r(anchor)];
    for (const cell of cells) {
      const [q, r, { x, y }] = [grid.q(cell) - q0, grid.r(cell) - r0, grid.center(cell)];
      this.parts.set(keyOf(q, r), { q, r, x: x - this.origin.x, y: y - this.origin.y, depth: -1, out: ZERO });
    }
    this.measureDepths();
  }

  has(cell: Cell): boolean {
    const { q, r } = this.grid.offset(this.anchor, cell);
    return this.parts.has(keyOf(q, r));
  }

  get isIntricate(): boolean {
    return this.rim.length > MOST_SOFTENED;
  }

  /** The mean of its cells, on the map. */
  get middle(): Point {
    const parts = [...this.parts.values()];
    const mean = (axis: "x" | "y"): number =>
      parts.reduce((sum, part) => sum + part[axis] / parts.length, this.origin[axis]);
    return { x: mean("x"), y: mean("y") };
  }

  /** Its exact outlines, on the map. */
  get loops(): Point[][] {
    this.traced ??= outlines(this.grid, this.rim, (cell) => this.has(cell));
    return this.traced;
  }

  /** Its outlines with the corners taken off and the sides a little ragged, on the map. */
  get polygons(): Polygon[] {
    if (this.rounded) return this.rounded;
    const soften = (loop: Point[]): Point[] =>
      this.isIntricate ? loop : roughen(cutCorners(cutCorners(loop)), this.origin);
    const loops = this.loops.map((loop) => ({ area: areaOf(loop), line: soften(loop) }));
    const outers = loops.filter(({ area }) => area > 0).sort((a, b) => a.area - b.area);
    const polygons = outers.map(({ line }): Polygon => ({ outer: line, holes: [] }));
    for (const { line } of loops.filter(({ area }) => area < 0))
      polygons.find(({ outer }) => encloses(outer, between(line[0], line[1], 0.5)))?.holes.push(line);
    this.rounded = polygons;
    return polygons;
  }

  private measureDepths(): void {
    const { grid, parts } = this;
    const sides = grid.straightFirst[0].map((side) => ({ ...side, ...vectorOf(grid, side) }));
    const queue: Part[] = [];
    for (const part of parts.values()) {
      let [x, y] = [0, 0];
      for (const side of sides) {
        if (parts.has(keyOf(part.q + side.q, part.r + side.r))) continue;
        part.depth = 0;
        x += side.x;
        y += side.y;
      }
      if (part.depth < 0) continue;
      part.out = unit({ x, y });
      queue.push(part);
      this.rim.push(grid.step(this.anchor, part));
    }
    for (const { q, r, depth, out } of queue)
      for (const side of grid.directions) {
        const next = parts.get(keyOf(q + side.q, r + side.r));
        if (!next || next.depth >= 0) continue;
        next.depth = depth + 1;
        next.out = out;
        queue.push(next);
      }
  }
}

/** Below 0 for a hole, which runs the other way round. */
function areaOf(loop: readonly Point[]): number {
  return loop.reduce((sum, { x, y }, i) => {
    const next = loop[(i + 1) % loop.length];
    return sum + (x * next.y - next.x * y) / 2;
  }, 0);
}

export function encloses(loop: readonly Point[], { x, y }: Point): boolean {
  return loop.reduce((isInside, from, i) => {
    const to = loop[(i + 1) % loop.length];
    return isInside !== (from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x));
  }, false);
}

function cutCorners(loop: readonly Point[]): Point[] {
  return loop.flatMap((point, i) => {
    const [before, after] = [loop[(i || loop.length) - 1], loop[(i + 1) % loop.length]];
    const bend = (point.x - before.x) * (after.y - point.y) - (point.y - before.y) * (after.x - point.x);
    if (Math.abs(bend) < 1e-6) return [];
    const towards = (other: Point): Point =>
      between(point, other, Math.min(0.27, 0.4 / Math.hypot(other.x - point.x, other.y - point.y)));
    return [towards(before), towards(after)];
  });
}

/** The ground itself is warped, so two lines that are close never cross. */
function roughen(loop: readonly Point[], origin: Point): Point[] {
  return loop.flatMap((from, i) => {
    const to = loop[(i + 1) % loop.length];
    const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 0.35);
    return Array.from({ length: count }, (_, step) => {
      const point = between(from, to, step / count);
      const [x, y] = [point.x - origin.x, point.y - origin.y];
      const wave = (along: number, across: number): number =>
        0.09 * Math.sin(along * 1.7 + across * 0.6) + 0.06 * Math.sin(along * 4.1 - across * 1.3 + 1);
      return { x: point.x + wave(y, x), y: point.y + wave(x, y) };
    });
  });
}
