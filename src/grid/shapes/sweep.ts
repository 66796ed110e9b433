import { newId } from "../../cache/ids.ts";
import type { Area, Cell } from "../cell.ts";
import { cellOfKey, keyOfCell } from "./cell-set.ts";
import type { Footprint } from "./footprint.ts";
import { endOf, firstTouch, NEVER, type Track } from "./track.ts";

/** Every cell that something covers in one move, its starting cells included. */
export interface Sweep {
  /** None of its cells is outside this. */
  readonly box: Area;
  /** The columns and rows of its box. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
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
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;

  constructor(track: Track, footprint: Footprint) {
    this.track = track;
    this.footprint = footprint;
    const end = endOf(footprint.grid, track);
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

const FAR = 1 << 28;

export class CellSweep implements Sweep {
  left = FAR;
  right = -FAR;
  top = FAR;
  bottom = -FAR;
  private readonly steps = new Map<number, number>();
  private readonly id = newId();

  static of(cells: readonly Cell[]): CellSweep {
    const sweep = new CellSweep();
    sweep.add(cells, 0);
    return sweep;
  }

  get box(): Area {
    return { from: [this.left, this.top], to: [this.right, this.bottom] };
  }

  get size(): number {
    return this.steps.size;
  }

  /** Steps are added in order. */
  add(cells: readonly Cell[], step: number): void {
    for (const cell of cells) {
      const key = keyOfCell(cell);
      if (this.steps.has(key)) continue;
      this.steps.set(key, step);
      this.left = Math.min(this.left, cell[0]);
      this.right = Math.max(this.right, cell[0]);
      this.top = Math.min(this.top, cell[1]);
      this.bottom = Math.max(this.bottom, cell[1]);
    }
  }

  stepOver({ grid, offsets }: Footprint, at: Cell): number {
    let first = Infinity;
    for (const offset of offsets) first = Math.min(first, this.steps.get(keyOfCell(grid.step(at, offset))) ?? Infinity);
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
