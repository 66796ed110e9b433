import type { Area, Axial, Cell } from "../cell.ts";
import type { Grid } from "../grid.ts";

export const OUTSIDE = -1;

/** Numbers the cells of a box in axial coordinates, so that a step adds the same amount to every index. */
export class Region {
  readonly grid: Grid;
  readonly length: number;
  private readonly minQ: number;
  private readonly minR: number;
  private readonly width: number;
  private readonly height: number;

  /** Holds the area and `margin` cells all round it. */
  constructor(grid: Grid, { from, to }: Area, margin: number) {
    const corners: Cell[] = [from, to, [from[0], to[1]], [to[0], from[1]]];
    const qs = corners.map((cell) => grid.q(cell));
    const rs = corners.map((cell) => grid.r(cell));
    this.grid = grid;
    this.minQ = Math.min(...qs) - margin;
    this.minR = Math.min(...rs) - margin;
    this.width = Math.max(...qs) + margin - this.minQ + 1;
    this.height = Math.max(...rs) + margin - this.minR + 1;
    this.length = this.width * this.height;
  }

  indexOf(cell: Cell): number {
    return this.indexAt(this.grid.q(cell), this.grid.r(cell));
  }

  indexAt(q: number, r: number): number {
    const x = q - this.minQ;
    const y = r - this.minR;
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : OUTSIDE;
  }

  /** How many steps from a cell of the region end in it too. */
  stepsInside(q: number, r: number, by: Axial): number {
    const x = q - this.minQ;
    const y = r - this.minR;
    const across = by.q === 0 ? this.length : by.q > 0 ? this.width - 1 - x : x;
    return Math.min(across, by.r === 0 ? this.length : by.r > 0 ? this.height - 1 - y : y);
  }

  cellOf(index: number): Cell {
    return this.grid.cell((index % this.width) + this.minQ, Math.floor(index / this.width) + this.minR);
  }

  /** Visits runs of indexes that between them hold an area, and every cell within so many steps of it. */
  forEachRun({ from, to }: Area, margin: number, visit: (first: number, end: number) => void): void {
    const { grid, width, height } = this;
    // On hexes, q falls as the row grows, and r as the column does.
    const left = Math.max(0, grid.q([from[0], to[1]]) - margin - this.minQ);
    const right = Math.min(width - 1, grid.q([to[0], from[1]]) + margin - this.minQ);
    const top = Math.max(0, grid.r([to[0], from[1]]) - margin - this.minR);
    const bottom = Math.min(height - 1, grid.r([from[0], to[1]]) + margin - this.minR);
    for (let y = top; y <= bottom && left <= right; y++) visit(y * width + left, y * width + right + 1);
  }

  stride({ q, r }: Axial): number {
    return r * this.width + q;
  }
}
