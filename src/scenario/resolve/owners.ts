import type { Cell } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import { pointsBeside, type Segment } from "../../grid/segment.ts";
import type { ScenarioBuilding } from "../scenario.ts";

/** Just over half a cell, so that a wall through the centres of the cells around an area is one of its walls. */
const AROUND = 0.55;

/** Tells which building a piece of the map belongs to. Of two that share it, the first that is listed has it. */
export class Owners {
  private readonly grid: Grid;
  /** Fences apart from the rest, since a yard can have a house in it. */
  private readonly byCell = [new Map<string, number>(), new Map<string, number>()];

  constructor(grid: Grid, buildings: readonly ScenarioBuilding[]) {
    this.grid = grid;
    for (const [index, { cells, rules }] of [...buildings.entries()].reverse())
      for (const cell of cells) this.byCell[Number(rules.fence ?? false)].set(String(cell), index);
  }

  get isEmpty(): boolean {
    return this.byCell.every(({ size }) => size === 0);
  }

  ofCell(cell: Cell, isFence = false): number | undefined {
    return this.byCell[Number(isFence)].get(String(cell));
  }

  ofPiece(piece: Segment, isFence = false): number | undefined {
    if (this.isEmpty) return undefined;
    // An area of hexes has a ragged edge, so a straight wall around it can be a whole cell off.
    const points = [0.01, AROUND, ...(this.grid.hex ? [1] : [])].flatMap((away) => pointsBeside(piece, away));
    return first(points.map((point) => this.ofCell(this.grid.cellAt(point), isFence)));
  }

  /** A solid cell is a wall if it is in the area, or beside a roofed cell of it, as on a map that is drawn in rows. */
  ofSolid(cell: Cell, isRoofed: (cell: Cell) => boolean): number | undefined {
    if (this.isEmpty) return undefined;
    return (
      this.ofCell(cell) ??
      first(this.grid.neighbours(cell).map((one) => (isRoofed(one) ? this.ofCell(one) : undefined)))
    );
  }
}

function first(indexes: readonly (number | undefined)[]): number | undefined {
  const known = indexes.filter((index) => index !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}
