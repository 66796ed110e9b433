import { type Area, type Axial, type Cell, cellsIn } from "../cell.ts";
import type { Grid } from "../grid.ts";

/** The numbers of hexes that a footprint can cover. */
export const HEX_SIZES: readonly number[] = [1, 3, 7, 9, 19, 37];

/**
 * The cells that something covers, as offsets from its `at` cell.
 * Every footprint is convex, so its ranges of q, r and s = q + r decide overlaps without a look at the cells.
 */
export class Footprint {
  readonly grid: Grid;
  /** On squares, cells a side; on hexes, cells covered. */
  readonly size: number;
  readonly offsets: readonly Axial[];
  /** None of its cells is more columns or rows before its `at` cell than this, nor more after it than this. */
  readonly before: number;
  readonly after: number;
  readonly minQ: number;
  readonly maxQ: number;
  readonly minR: number;
  readonly maxR: number;
  readonly minS: number;
  readonly maxS: number;
  private readonly west: Axial;
  private readonly east: Axial;
  private readonly north: Axial;
  private readonly south: Axial;

  constructor(grid: Grid, size: number) {
    this.grid = grid;
    this.size = size;
    const offsets = grid.hex ? hexOffsets(grid, size) : block(0, size - 1);
    this.offsets = offsets;
    const least = (measure: (offset: Axial) => number): Axial =>
      offsets.reduce((best, offset) => (measure(offset) < measure(best) ? offset : best));
    const range = (values: number[]): [number, number] => [Math.min(...values), Math.max(...values)];
    [this.minQ, this.maxQ] = range(offsets.map(({ q }) => q));
    [this.minR, this.maxR] = range(offsets.map(({ r }) => r));
    [this.minS, this.maxS] = range(offsets.map(({ q, r }) => q + r));
    this.after = grid.hex ? Math.max(this.maxQ, this.maxR, this.maxS) : size - 1;
    this.before = grid.hex ? this.after : 0;
    this.west = least(({ q, r }) => grid.center(grid.cell(q, r)).x);
    this.east = least(({ q, r }) => -grid.center(grid.cell(q, r)).x);
    this.north = least(({ q, r }) => grid.center(grid.cell(q, r)).y);
    this.south = least(({ q, r }) => -grid.center(grid.cell(q, r)).y);
  }

  cells(at: Cell): Cell[] {
    return this.offsets.map((offset) => this.grid.step(at, offset));
  }

  /** The fewest steps that would make the two overlap: 0 if they do, 1 if they are side by side. */
  gap(at: Cell, other: Footprint, otherAt: Cell): number {
    const { grid } = this;
    const q = grid.q(otherAt) - grid.q(at);
    const r = grid.r(otherAt) - grid.r(at);
    const gapQ = Math.max(q + other.minQ - this.maxQ, this.minQ - q - other.maxQ);
    const gapR = Math.max(r + other.minR - this.maxR, this.minR - r - other.maxR);
    const gapS = grid.hex ? Math.max(q + r + other.minS - this.maxS, this.minS - q - r - other.maxS) : 0;
    return Math.max(0, gapQ, gapR, gapS);
  }

  /** The cell of this footprint that is closest to another cell. */
  closestCell(at: Cell, to: Cell): Cell {
    if (this.size === 1) return at;
    const { grid, offsets } = this;
    const q = grid.q(to) - grid.q(at);
    const r = grid.r(to) - grid.r(at);
    if (!grid.hex) return [at[0] + Math.max(0, Math.min(this.maxQ, q)), at[1] + Math.max(0, Math.min(this.maxR, r))];
    let best = offsets[0];
    let least = Infinity;
    for (const offset of offsets) {
      const away = grid.squareOf(q - offset.q, r - offset.r);
      if (away >= least) continue;
      best = offset;
      least = away;
    }
    return grid.step(at, best);
  }

  overlaps(at: Cell, other: Footprint, otherAt: Cell): boolean {
    return this.gap(at, other, otherAt) === 0;
  }

  whollyIn(at: Cell, area: Area): boolean {
    return this.liesIn(this.grid.q(at), this.grid.r(at), area);
  }

  /** How many of these steps it can make and still end wholly in an area that it starts in. */
  stepsWithin(area: Area, from: Cell, by: Axial, most: number): number {
    const q = this.grid.q(from);
    const r = this.grid.r(from);
    const west = q - area.from[0];
    const east = area.to[0] - this.after - q;
    const north = r - area.from[1];
    const south = area.to[1] - this.after - r;
    if (!this.grid.hex && (west | east | north | south) >= 0)
      return Math.min(most, by.q === 0 ? most : by.q > 0 ? east : west, by.r === 0 ? most : by.r > 0 ? south : north);
    let steps = most;
    while (steps > 0 && !this.liesIn(q + by.q * steps, r + by.r * steps, area)) steps--;
    return steps;
  }

  private liesIn(q: number, r: number, { from, to }: Area): boolean {
    const { grid, west, east, north, south } = this;
    return (
      grid.column(q + west.q, r + west.r) >= from[0] &&
      grid.column(q + east.q, r + east.r) <= to[0] &&
      grid.row(q + north.q, r + north.r) >= from[1] &&
      grid.row(q + south.q, r + south.r) <= to[1]
    );
  }
}

function block(from: number, to: number): Axial[] {
  return cellsIn({ from: [from, from], to: [to, to] }).map(([q, r]) => ({ q, r }));
}

function hexOffsets(grid: Grid, size: number): Axial[] {
  if (size === 3) return [{ q: 0, r: 0 }, ...grid.directions.slice(1, 3).map(({ q, r }) => ({ q, r }))];
  if (size === 9) return block(-1, 1);
  const radius = [1, 7, 19, 37].indexOf(size);
  if (radius < 0) throw new RangeError(`No footprint covers ${size} hexes.`);
  return block(0 - radius, radius).filter(({ q, r }) => Math.abs(q + r) <= radius);
}
