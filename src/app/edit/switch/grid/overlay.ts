import { type Cell, cellsIn, clampTo, inArea, mapArea, type Point } from "../../../../grid/cell.ts";
import { Grid } from "../../../../grid/grid.ts";
import type { MapData } from "../../../../grid/terrain/map-data.ts";

export type Frame = Pick<MapData, "layout" | "width" | "height">;

/** A point of the old map is at `point * scale + shift` on the new one. */
export interface Transform {
  readonly scale: Point;
  readonly shift: Point;
}

export const UNMOVED: Transform = { scale: { x: 1, y: 1 }, shift: { x: 0, y: 0 } };

/** Many centres of one grid lie on sides of the other. This settles all of those ties the same way. */
const BIAS = { x: 1e-3, y: 3e-4 };

/** One grid laid over another, on the same ground. */
export class Overlay {
  readonly old: Frame;
  readonly now: Frame;
  readonly oldGrid: Grid;
  readonly grid: Grid;
  readonly transform: Transform;
  private covered: Map<string, Cell[]> | undefined;

  constructor(old: Frame, now: Frame, transform = UNMOVED) {
    this.old = old;
    this.now = now;
    this.oldGrid = new Grid(old.layout);
    this.grid = new Grid(now.layout);
    this.transform = transform;
  }

  point({ x, y }: Point): Point {
    const { scale, shift } = this.transform;
    return { x: x * scale.x + shift.x, y: y * scale.y + shift.y };
  }

  oldPoint({ x, y }: Point): Point {
    const { scale, shift } = this.transform;
    return { x: (x - shift.x) / scale.x, y: (y - shift.y) / scale.y };
  }

  /** The new cell under a point that is already on the new map. */
  cellAt({ x, y }: Point): Cell {
    const [column, row] = this.grid.cellAt({ x: x + BIAS.x, y: y + BIAS.y });
    return [column + 0, row + 0];
  }

  /** The new cell under an old one's centre. What was on the map stays on it. */
  cell(old: Cell): Cell {
    const cell = this.cellAt(this.point(this.oldGrid.center(old)));
    return inArea(old, mapArea(this.old)) ? clampTo(cell, mapArea(this.now)) : cell;
  }

  /** The old cell under a new one's centre. Just past the old map's ragged edge, it is the edge's. */
  source(cell: Cell): Cell {
    const { x, y } = this.grid.center(cell);
    const under = this.oldGrid.cellAt(this.oldPoint({ x: x - BIAS.x, y: y - BIAS.y }));
    const edge = clampTo(under, mapArea(this.old));
    return this.oldGrid.steps(under, edge) <= 1 ? edge : under;
  }

  /** The new cells whose centres are in an old one. There may be none. */
  cellsWithin(old: Cell): Cell[] {
    if (!this.covered) {
      this.covered = new Map();
      for (const cell of cellsIn(mapArea(this.now))) {
        const key = String(this.source(cell));
        this.covered.set(key, [...(this.covered.get(key) ?? []), cell]);
      }
    }
    return this.covered.get(String(old)) ?? [];
  }
}
