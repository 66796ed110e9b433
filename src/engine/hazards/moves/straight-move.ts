import type { Area, Cell } from "../../../grid/cell.ts";
import type { Direction } from "../../../grid/grid.ts";
import type { Footprint } from "../../../grid/shapes/footprint.ts";
import { type Sweep, TrackSweep } from "../../../grid/shapes/sweep.ts";
import { firstTouchOnLeg, type Leg, type Track } from "../../../grid/shapes/track.ts";
import type { Move } from "./make-move.ts";

/** A plain funnel's move along one leg. It is its own leg and its own sweep, since one is made in every round. */
export class StraightMove implements Move, Leg, Sweep {
  readonly from: Cell;
  readonly direction: Direction;
  readonly steps: number;
  readonly end: Cell;
  readonly seen: Move["seen"];
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  private readonly footprint: Footprint;

  constructor(footprint: Footprint, from: Cell, direction: Direction, steps: number) {
    const { grid, before, after } = footprint;
    const end = grid.step(from, direction, steps);
    this.from = from;
    this.direction = direction;
    this.steps = steps;
    this.end = end;
    this.seen = { from, halfway: grid.step(from, direction, steps >> 1) };
    this.left = Math.min(from[0], end[0]) - before;
    this.right = Math.max(from[0], end[0]) + after;
    this.top = Math.min(from[1], end[1]) - before;
    this.bottom = Math.max(from[1], end[1]) + after;
    this.footprint = footprint;
  }

  get track(): Track {
    return [this];
  }

  get sweep(): Sweep {
    return this;
  }

  get box(): Area {
    return { from: [this.left, this.top], to: [this.right, this.bottom] };
  }

  stepOver(body: Footprint, at: Cell): number {
    return firstTouchOnLeg(this, this.footprint, body, at);
  }

  forEachCell(visit: (column: number, row: number) => void): void {
    new TrackSweep(this.track, this.footprint).forEachCell(visit);
  }

  addTo(key: number[]): number[] {
    return new TrackSweep(this.track, this.footprint).addTo(key);
  }
}
