import { type Cell, cellsIn } from "../cell.ts";
import type { Direction, Grid } from "../grid.ts";
import type { Footprint } from "../shapes/footprint.ts";
import type { MapData } from "./map-data.ts";

/** A difference in height of this many cells or more is a cliff: it has to be climbed, and it stops a throw. */
export const CLIFF = 2;

/** The height of the ground, in cells. Past the map's edge it goes on as it is at the edge. */
export class Heights {
  readonly isFlat: boolean;
  private readonly grid: Grid;
  private readonly width: number;
  private readonly rows: number;
  private readonly cells: Int16Array;
  private readonly highest: number;

  constructor(grid: Grid, { width, height: rows, elevation }: Pick<MapData, "width" | "height" | "elevation">) {
    this.grid = grid;
    this.width = width;
    this.rows = rows;
    this.cells = new Int16Array(elevation.length > 0 ? width * rows : 0);
    for (const area of elevation) for (const [x, y] of cellsIn(area)) this.cells[y * width + x] = area.height;
    this.highest = elevation.reduce((most, { height }) => Math.max(most, height), 0);
    this.isFlat = !this.cells.some(Boolean);
  }

  at(cell: Cell): number {
    return this.isFlat ? 0 : this.of(cell[0], cell[1]);
  }

  private of(x: number, y: number): number {
    return this.cells[Math.min(this.rows - 1, Math.max(0, y)) * this.width + Math.min(this.width - 1, Math.max(0, x))];
  }

  /** A body stands on the highest ground that is under it. */
  under({ offsets }: Footprint, at: Cell): number {
    if (this.isFlat || offsets.length === 1) return this.at(at);
    const { grid } = this;
    let most = this.at(at);
    for (let i = 0; i < offsets.length; i++) {
      const q = grid.q(at) + offsets[i].q;
      const r = grid.r(at) + offsets[i].r;
      most = Math.max(most, this.of(grid.column(q, r), grid.row(q, r)));
    }
    return most;
  }

  lowestUnder({ offsets }: Footprint, at: Cell): number {
    return offsets.reduce((least, offset) => Math.min(least, this.at(this.grid.step(at, offset))), Infinity);
  }

  /** How many steps of a straight run are made before the ground is a cliff above a height. */
  run(footprint: Footprint, from: Cell, direction: Direction, distance: number, height: number): number {
    if (this.isFlat || this.highest < height + CLIFF) return distance;
    for (let steps = 0; steps < distance; steps++)
      if (this.under(footprint, this.grid.step(from, direction, steps + 1)) >= height + CLIFF) return steps;
    return distance;
  }

  /** Whether no ground rises above the line between two eyes, each a cell above its own height. */
  isInView(a: Cell, heightA: number, b: Cell, heightB: number): boolean {
    if (this.isFlat || this.highest <= Math.min(heightA, heightB) + 1) return true;
    return this.isClear(a, heightA + 1, b, heightB + 1) || this.isClear(b, heightB + 1, a, heightA + 1);
  }

  private isClear(from: Cell, eye: number, to: Cell, otherEye: number): boolean {
    const { grid } = this;
    const { first, second, firstSteps, secondSteps } = grid.split(from, to);
    const steps = firstSteps + secondSteps;
    let q = grid.q(from);
    let r = grid.r(from);
    for (let step = 1, owed = steps >> 1; step < steps; step++) {
      owed += secondSteps;
      const direction = owed >= steps ? second : first;
      if (owed >= steps) owed -= steps;
      q += direction.q;
      r += direction.r;
      if ((this.of(grid.column(q, r), grid.row(q, r)) - eye) * steps > (otherEye - eye) * step) return false;
    }
    return true;
  }
}
