import { newId } from "../cache/ids.ts";
import type { Area, Cell } from "./cell.ts";
import { cellOfKey, keyOf } from "./cell-set.ts";
import type { Footprint } from "./footprint.ts";
import { endOf, firstTouch, NEVER, type Track } from "./track.ts";

/** Every cell that something covers in one move, its starting cells included. */
export interface Sweep {
  /** None of its cells is outside this. */
  readonly box: Area;
  /** False for a body that is clear of its box, which is quick to tell. */
  isNear(body: Footprint, at: Cell): boolean;
  /** The first step at which it overlaps a body at this place, or `NEVER`. */
  stepOver(body: Footprint, at: Cell): number;
  /** A cell may come more than once. */
  forEachCell(visit: (column: number, row: number) => void): void;
  /** Adds numbers to a cache's key that stand for all of the above, and returns the key. */
  addTo(key: number[]): number[];
}

/** A footprint's sweep needs no list of cells. */
export class TrackSweep implements Sweep {
  private readonly track: Track;
  private readonly footprint: Footprint;
  private readonly left: number;
  private readonly right: number;
  private readonly top: number;
  private readonly bottom: number;

  constructor(track: Track, footprint: Footprint, end = endOf(footprint.grid, track)) {
    this.track = track;
    this.footprint = footprint;
    let left = end[0];
    let right = left;
    let top = end[1];
    let bottom = top;
    for (let i = 0; i < track.length; i++) {
      const { from } = track[i];
      left = Math.min(left, from[0]);
      right = Math.max(right, from[0]);
      top = Math.min(top, from[1]);
      bottom = Math.max(bottom, from[1]);
    }
    this.left = left - footprint.before;
    this.right = right + footprint.after;
    this.top = top - footprint.before;
    this.bottom = bottom + footprint.after;
  }

  get box(): Area {
    return { from: [this.left, this.top], to: [this.right, this.bottom] };
  }

  isNear({ before, after }: Footprint, at: Cell): boolean {
    const x = at[0];
    const y = at[1];
    // One test for all four sides, as a processor cannot foresee which of them it will be.
    return (
      ((x + after - this.left) | (this.right + before - x) | (y + after - this.top) | (this.bottom + before - y)) >= 0
    );
  }

  stepOver(body: Footprint, at: Cell): number {
    return firstTouch(this.track, this.footprint, body, at);
  }

  forEachCell(visit: (column: number, row: number) => void): void {
    const { grid, offsets } = this.footprint;
    for (const { from, direction, steps } of this.track) {
      for (let step = 0; step <= steps; step++) {
        const q = grid.q(from) + direction.q * step;
        const r = grid.r(from) + direction.r * step;
        for (const offset of offsets)
          visit(grid.column(q + offset.q, r + offset.r), grid.row(q + offset.q, r + offset.r));
      }
    }
  }

  addTo(key: number[]): number[] {
    const { track, footprint } = this;
    key.push(footprint.size, track[0].from[0], track[0].from[1]);
    for (let i = 0; i < track.length; i++) key.push(track[i].direction.index, track[i].steps);
    return key;
  }
}

export class CellSweep implements Sweep {
  readonly box = { from: [Infinity, Infinity] as [number, number], to: [-Infinity, -Infinity] as [number, number] };
  private readonly steps = new Map<number, number>();
  private readonly id = newId();

  static of(cells: readonly Cell[]): CellSweep {
    const sweep = new CellSweep();
    sweep.add(cells, 0);
    return sweep;
  }

  get size(): number {
    return this.steps.size;
  }

  /** Steps are added in order. */
  add(cells: readonly Cell[], step: number): void {
    const { from, to } = this.box;
    for (const cell of cells) {
      const key = keyOf(cell);
      if (this.steps.has(key)) continue;
      this.steps.set(key, step);
      for (let axis = 0; axis < 2; axis++) {
        from[axis] = Math.min(from[axis], cell[axis]);
        to[axis] = Math.max(to[axis], cell[axis]);
      }
    }
  }

  isNear({ before, after }: Footprint, at: Cell): boolean {
    const { from, to } = this.box;
    return at[0] >= from[0] - after && at[0] <= to[0] + before && at[1] >= from[1] - after && at[1] <= to[1] + before;
  }

  stepOver({ grid, offsets }: Footprint, at: Cell): number {
    let first = Infinity;
    for (const offset of offsets) first = Math.min(first, this.steps.get(keyOf(grid.step(at, offset))) ?? Infinity);
    return first === Infinity ? NEVER : first;
  }

  forEachCell(visit: (column: number, row: number) => void): void {
    for (const key of this.steps.keys()) visit(...cellOfKey(key));
  }

  /** Nothing may be added to it afterwards. */
  addTo(key: number[]): number[] {
    key.push(this.id);
    return key;
  }
}

export function cellsOfSweep(sweep: Sweep): Cell[] {
  const cells: Cell[] = [];
  sweep.forEachCell((column, row) => cells.push([column, row]));
  return cells;
}
