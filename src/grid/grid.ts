import type { Axial, Cell, Point } from "./cell.ts";
import { COMPASS, type Compass } from "./compass.ts";

export const HEX_LAYOUTS = ["odd-r", "even-r", "odd-q", "even-q"] as const;
export type Layout = "square" | (typeof HEX_LAYOUTS)[number];

export function gridKindOf(layout: Layout): "square" | "hex" {
  return layout === "square" ? "square" : "hex";
}

export interface Direction extends Axial {
  /** Its face on the direction die, less one. */
  readonly index: number;
  readonly name: Compass;
  readonly diagonal: boolean;
}

type Steps = readonly (readonly [name: Compass, q: number, r: number])[];

const SQUARE_STEPS: Steps = [
  ["north", 0, -1],
  ["north-east", 1, -1],
  ["east", 1, 0],
  ["south-east", 1, 1],
  ["south", 0, 1],
  ["south-west", -1, 1],
  ["west", -1, 0],
  ["north-west", -1, -1],
];
const POINTY_STEPS: Steps = [
  ["north-east", 1, -1],
  ["east", 1, 0],
  ["south-east", 0, 1],
  ["south-west", -1, 1],
  ["west", -1, 0],
  ["north-west", 0, -1],
];
const FLAT_STEPS: Steps = [
  ["north", 0, -1],
  ["north-east", 1, -1],
  ["south-east", 1, 0],
  ["south", 0, 1],
  ["south-west", -1, 1],
  ["north-west", -1, 0],
];

/** For hexes whose centres are 1 apart: the gap between two lines of them, and from a centre to a corner. */
export const HEX_LINE = Math.sqrt(3) / 2;
const HEX_RADIUS = 1 / Math.sqrt(3);

/** Squares, or hexes in one of four layouts. One class serves all five, so that calls in the hot loop inline. */
export class Grid {
  readonly layout: Layout;
  readonly hex: boolean;
  /** Clockwise, in the order of the direction die. */
  readonly directions: readonly Direction[];
  /** The directions that are no diagonals, and then any that are. */
  readonly straightFirst: readonly (readonly Direction[])[];
  /** The directions, by their place in a block of 3 by 3 offsets. */
  private readonly byOffset: Direction[] = [];
  /** All bits set where every other row (or column) is shifted by half a cell, else 0. */
  private readonly rowsShift: number;
  private readonly columnsShift: number;
  /** 1 where line 0 is a shifted one. */
  private readonly even: number;

  constructor(layout: Layout) {
    this.layout = layout;
    this.hex = layout !== "square";
    this.rowsShift = layout.endsWith("-r") ? -1 : 0;
    this.columnsShift = layout.endsWith("-q") ? -1 : 0;
    this.even = layout.startsWith("even") ? 1 : 0;
    const steps = this.rowsShift ? POINTY_STEPS : this.columnsShift ? FLAT_STEPS : SQUARE_STEPS;
    this.directions = steps.map(([name, q, r], index) => ({
      index,
      name,
      q,
      r,
      diagonal: !this.hex && index % 2 === 1,
    }));
    for (const direction of this.directions) this.byOffset[(direction.r + 1) * 3 + direction.q + 1] = direction;
    this.straightFirst = [false, true].map((wanted) => this.directions.filter(({ diagonal }) => diagonal === wanted));
  }

  q(cell: Cell): number {
    return cell[0] - (((cell[1] + this.even) >> 1) & this.rowsShift);
  }

  r(cell: Cell): number {
    return cell[1] - (((cell[0] + this.even) >> 1) & this.columnsShift);
  }

  column(q: number, r: number): number {
    return q + (((r + this.even) >> 1) & this.rowsShift);
  }

  row(q: number, r: number): number {
    return r + (((q + this.even) >> 1) & this.columnsShift);
  }

  cell(q: number, r: number): Cell {
    // `| 0` keeps them small integers: see `packed` in cell.ts.
    return [this.column(q, r) | 0, this.row(q, r) | 0];
  }

  step(cell: Cell, by: Axial, times = 1): Cell {
    return this.cell(this.q(cell) + Math.imul(by.q, times), this.r(cell) + Math.imul(by.r, times));
  }

  offset(from: Cell, to: Cell): Axial {
    return { q: this.q(to) - this.q(from), r: this.r(to) - this.r(from) };
  }

  /** The fewest steps from one cell to the other. */
  steps(from: Cell, to: Cell): number {
    return this.stepsOf(this.q(to) - this.q(from), this.r(to) - this.r(from));
  }

  /** The square of the straight line between two centres. It is a whole number, so ties are exact. */
  distanceSquared(from: Cell, to: Cell): number {
    return this.squareOf(this.q(to) - this.q(from), this.r(to) - this.r(from));
  }

  private stepsOf(q: number, r: number): number {
    return Math.max(Math.abs(q), Math.abs(r), this.hex ? Math.abs(q + r) : 0);
  }

  /** `distanceSquared` for an offset. */
  squareOf(q: number, r: number): number {
    return q * q + r * r + (this.hex ? q * r : 0);
  }

  /** The direction that is `turns` faces of the die clockwise from this one. */
  turn(direction: Direction, turns: number): Direction {
    const count = this.directions.length;
    return this.directions[(((direction.index + turns) % count) + count) % count];
  }

  /** A compass point that is no hex step takes the nearest one, clockwise on a tie. */
  towards(compass: Compass): Direction {
    const degrees = COMPASS.indexOf(compass) * 45 - (this.rowsShift ? 30 : 0);
    return this.turn(this.directions[0], Math.floor((degrees * this.directions.length) / 360 + 0.5));
  }

  /** The line from one cell to another as steps in two neighbouring directions. */
  split(from: Cell, to: Cell): { first: Direction; second: Direction; firstSteps: number; secondSteps: number } {
    const { directions } = this;
    const q = this.q(to) - this.q(from);
    const r = this.r(to) - this.r(from);
    for (let i = 0; ; i++) {
      const first = directions[i];
      const secondSteps = Math.imul(first.q, r) - Math.imul(first.r, q);
      if (secondSteps < 0) continue;
      const second = directions[i + 1 < directions.length ? i + 1 : 0];
      const firstSteps = Math.imul(q, second.r) - Math.imul(r, second.q);
      if (firstSteps >= 0) return { first, second, firstSteps, secondSteps };
    }
  }

  /** The direction from a cell to its neighbour. */
  stepBetween(from: Cell, to: Cell): Direction {
    return this.byOffset[(this.r(to) - this.r(from) + 1) * 3 + this.q(to) - this.q(from) + 1];
  }

  /** The allowed step from `at` towards `goal` that keeps closest to the line from `start` to `goal`. */
  along(
    start: Cell,
    goal: Cell,
    at: Cell,
    allows: (next: Cell, direction: Direction) => boolean,
  ): Direction | undefined {
    const line = this.offset(start, goal);
    const left = this.offset(at, goal);
    let best: Direction | undefined;
    let least = Infinity;
    for (const direction of this.directions) {
      const q = left.q - direction.q;
      const r = left.r - direction.r;
      if (this.squareOf(q, r) >= this.squareOf(left.q, left.r)) continue;
      // A step that leaves as many still to go is the last resort.
      const astray = Math.abs(q * line.r - r * line.q) + (this.stepsOf(q, r) < this.stepsOf(left.q, left.r) ? 0 : 1e12);
      if (astray >= least || !allows(this.step(at, direction), direction)) continue;
      best = direction;
      least = astray;
    }
    return best;
  }

  center(cell: Cell): Point {
    const [q, r] = [this.q(cell), this.r(cell)];
    if (this.rowsShift) return { x: q + (r + 1 + this.even) / 2, y: r * HEX_LINE + HEX_RADIUS };
    if (this.columnsShift) return { x: q * HEX_LINE + HEX_RADIUS, y: r + (q + 1 + this.even) / 2 };
    return { x: q + 0.5, y: r + 0.5 };
  }

  cellAt(point: Point): Cell {
    if (!this.hex) return this.cell(Math.floor(point.x), Math.floor(point.y));
    const [along, across] = this.rowsShift ? [point.x, point.y] : [point.y, point.x];
    const line = Math.round((across - HEX_RADIUS) / HEX_LINE);
    const place = Math.round(along - (line + 1 + this.even) / 2);
    const guess = this.rowsShift ? this.cell(place, line) : this.cell(line, place);
    const gap = (cell: Cell): number => {
      const { x, y } = this.center(cell);
      return (x - point.x) * (x - point.x) + (y - point.y) * (y - point.y);
    };
    return this.neighbours(guess).reduce((best, cell) => (gap(cell) < gap(best) ? cell : best), guess);
  }

  neighbours(cell: Cell): Cell[] {
    return this.directions.map((direction) => this.step(cell, direction));
  }

  /** Clockwise. Side `i` runs from corner `i` to the next and faces the `i`th direction that is no diagonal. */
  corners(cell: Cell): Point[] {
    const { x, y } = this.center(cell);
    const [far, near] = [HEX_RADIUS, HEX_RADIUS / 2];
    const [xs, ys] = this.rowsShift
      ? [
          [0, 0.5, 0.5, 0, -0.5, -0.5],
          [-far, -near, near, far, near, -near],
        ]
      : this.columnsShift
        ? [
            [-near, near, far, near, -near, -far],
            [-0.5, -0.5, 0, 0.5, 0.5, 0],
          ]
        : [
            [-0.5, 0.5, 0.5, -0.5],
            [-0.5, -0.5, 0.5, 0.5],
          ];
    return xs.map((dx, i) => ({ x: x + dx, y: y + ys[i] }));
  }

  /** The far corner of the box around a map of this many columns and rows. */
  extent(width: number, height: number): Point {
    const across = (lines: number): number => (lines - 1) * HEX_LINE + 2 * HEX_RADIUS;
    if (this.rowsShift) return { x: width + 0.5, y: across(height) };
    if (this.columnsShift) return { x: across(width), y: height + 0.5 };
    return { x: width, y: height };
  }
}
