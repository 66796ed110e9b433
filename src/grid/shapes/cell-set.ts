import { Cache } from "../../cache/cache.ts";
import { newId } from "../../cache/ids.ts";
import type { Axial, Cell } from "../cell.ts";
import type { Grid } from "../grid.ts";
import { CellIndex, NOT_IN } from "./cell-index.ts";
import type { Footprint } from "./footprint.ts";

/** Cells as plain data, in reading order. */
export type Runs = readonly (readonly [row: number, firstColumn: number, lastColumn: number])[];

/** The cells that something covers, whatever its shape. */
export interface Extent {
  touches(body: Footprint, at: Cell): boolean;
  /** The fewest steps that would bring the body onto it. */
  gap(body: Footprint, at: Cell): number;
  closestCell(to: Cell): Cell;
  cells(): readonly Cell[];
}

export class PlacedFootprint implements Extent {
  private readonly footprint: Footprint;
  private readonly at: Cell;

  constructor(footprint: Footprint, at: Cell) {
    this.footprint = footprint;
    this.at = at;
  }

  touches(body: Footprint, at: Cell): boolean {
    return this.footprint.overlaps(this.at, body, at);
  }

  gap(body: Footprint, at: Cell): number {
    return this.footprint.gap(this.at, body, at);
  }

  closestCell(to: Cell): Cell {
    return this.footprint.closestCell(this.at, to);
  }

  cells(): Cell[] {
    return this.footprint.cells(this.at);
  }
}

/** Wider than any hazard can travel. */
const ROW = 1 << 22;

/** A number for each cell, on the map or off it. They sort in reading order. */
export function keyOfCell(cell: Cell): number {
  return cell[1] * ROW + cell[0];
}

export function cellOfKey(key: number): Cell {
  const row = Math.floor(key / ROW + 0.5);
  return [(key - row * ROW) | 0, row | 0];
}

const byRuns = new WeakMap<Runs, CellSet>();
const ids = new Cache<number>({ keepsAll: true });

/** Any set of cells. It never changes. */
export class CellSet implements Extent {
  readonly grid: Grid;
  private readonly index: CellIndex;
  private knownEdge: readonly Cell[] | undefined;
  private knownRuns: Runs | undefined;
  private knownId: number | undefined;

  constructor(grid: Grid, cells: readonly Cell[]) {
    this.grid = grid;
    this.index = new CellIndex(cells);
  }

  static fromRuns(grid: Grid, runs: Runs): CellSet {
    const known = byRuns.get(runs);
    if (known?.grid.layout === grid.layout) return known;
    const cells: Cell[] = [];
    for (const [row, first, last] of runs) for (let column = first; column <= last; column++) cells.push([column, row]);
    const set = new CellSet(grid, cells);
    set.knownRuns = runs;
    byRuns.set(runs, set);
    return set;
  }

  get size(): number {
    return this.index.cells.length;
  }

  /** For a cache's key. Two sets that have the same one have the same cells. */
  get id(): number {
    this.knownId ??= ids.recall(this.runs.flat(), newId);
    return this.knownId;
  }

  /** Roughly, in memory. */
  get bytes(): number {
    return this.index.bytes;
  }

  get runs(): Runs {
    if (this.knownRuns) return this.knownRuns;
    const runs: [number, number, number][] = [];
    for (const cell of this.index.inReadingOrder()) {
      const column = cell[0];
      const row = cell[1];
      const last = runs[runs.length - 1];
      if (last?.[0] === row && last[2] === column - 1) last[2] = column;
      else runs.push([row, column, column]);
    }
    this.knownRuns = runs;
    byRuns.set(runs, this);
    return runs;
  }

  /** The cells that have a neighbour outside it. */
  get edge(): readonly Cell[] {
    this.knownEdge ??= this.cells().filter((cell) => this.isOnEdge(cell));
    return this.knownEdge;
  }

  has(cell: Cell): boolean {
    return this.index.indexAt(cell[0], cell[1]) !== NOT_IN;
  }

  /** In no fixed order. */
  cells(): readonly Cell[] {
    return this.index.cells;
  }

  with(added: readonly Cell[]): CellSet {
    const fresh = added.filter((cell) => !this.has(cell));
    if (fresh.length === 0) return this;
    const more = new CellSet(this.grid, this.cells().concat(fresh));
    if (this.knownEdge)
      more.knownEdge = this.knownEdge.concat(more.cells().slice(this.size)).filter((cell) => more.isOnEdge(cell));
    return more;
  }

  touches({ offsets }: Footprint, at: Cell): boolean {
    if (offsets.length === 1) return this.has(at);
    for (let i = 0; i < offsets.length; i++) if (this.hasBeside(at, offsets[i])) return true;
    return false;
  }

  gap(body: Footprint, at: Cell): number {
    if (this.touches(body, at)) return 0;
    let least = Infinity;
    for (const cell of this.edge) least = Math.min(least, this.grid.steps(cell, body.closestCell(at, cell)));
    return least;
  }

  /** Of two that are as close, the first in reading order. An empty set answers with the cell itself. */
  closestCell(to: Cell): Cell {
    if (this.has(to)) return to;
    let best = to;
    let least = Infinity;
    for (const cell of this.edge) {
      const away = this.grid.distanceSquared(cell, to);
      if (away > least || (away === least && keyOfCell(cell) > keyOfCell(best))) continue;
      best = cell;
      least = away;
    }
    return best;
  }

  private isOnEdge(cell: Cell): boolean {
    return this.grid.directions.some((direction) => !this.hasBeside(cell, direction));
  }

  private hasBeside(cell: Cell, offset: Axial): boolean {
    const { grid } = this;
    const q = grid.q(cell) + offset.q;
    const r = grid.r(cell) + offset.r;
    return this.index.indexAt(grid.column(q, r), grid.row(q, r)) !== NOT_IN;
  }
}
