/** A place on the map as people write it: x grows to the east, y to the south. */
export type Cell = readonly [column: number, row: number];

/** Coordinates in which a step is the same offset everywhere. On squares they equal column and row. */
export interface Axial {
  readonly q: number;
  readonly r: number;
}

/** A position in cell widths from the map's top-left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A block of cells, both corners included. */
export interface Area {
  readonly from: Cell;
  readonly to: Cell;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Breaks ties between cells: lowest row, then lowest column. */
export function readingOrder(a: Cell, b: Cell): number {
  return a[1] - b[1] || a[0] - b[0];
}

/** Without repeats, in the order in which they first come. */
export function distinctCells(cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [String(cell), cell])).values()];
}

export function mapArea(size: { readonly width: number; readonly height: number }): Area {
  return { from: [0, 0], to: [size.width - 1, size.height - 1] };
}

export function inArea(cell: Cell, { from, to }: Area): boolean {
  return cell[0] >= from[0] && cell[0] <= to[0] && cell[1] >= from[1] && cell[1] <= to[1];
}

/** Whether the area has a cell within so many columns and rows of another's. */
export function comesWithin(a: Area, margin: number, b: Area): boolean {
  return (
    a.from[0] - margin <= b.to[0] &&
    a.to[0] + margin >= b.from[0] &&
    a.from[1] - margin <= b.to[1] &&
    a.to[1] + margin >= b.from[1]
  );
}

/** The cell of the area that is closest to `cell`. */
export function clampTo([x, y]: Cell, { from, to }: Area): Cell {
  return [Math.min(Math.max(x, from[0]), to[0]), Math.min(Math.max(y, from[1]), to[1])];
}

/** The smallest area that holds these cells, of which there is at least one. */
export function areaAround(cells: readonly Cell[]): Area {
  let left = cells[0][0];
  let top = cells[0][1];
  let right = left;
  let bottom = top;
  for (let i = 1; i < cells.length; i++) {
    const cell = cells[i];
    left = Math.min(left, cell[0]);
    right = Math.max(right, cell[0]);
    top = Math.min(top, cell[1]);
    bottom = Math.max(bottom, cell[1]);
  }
  return { from: [left, top], to: [right, bottom] };
}

/** The area with so many more cells on each side. */
export function widened({ from, to }: Area, margin: number): Area {
  return { from: [from[0] - margin, from[1] - margin], to: [to[0] + margin, to[1] + margin] };
}

export function cellsIn({ from, to }: Area): Cell[] {
  const cells: Cell[] = [];
  for (let y = from[1]; y <= to[1]; y++) for (let x = from[0]; x <= to[0]; x++) cells.push([x, y]);
  return cells;
}

/** A copy that V8 stores as small integers. One cell of another kind would slow every function that takes cells. */
export function packed([x, y]: Cell): Cell {
  return [x | 0, y | 0];
}

/** The cells as a few blocks: runs along each row, joined to a like run above. */
export function asAreas(cells: readonly Cell[]): Area[] {
  const runs: { from: Cell; to: Cell }[] = [];
  for (const cell of cells.toSorted(readingOrder)) {
    const run = runs.at(-1);
    if (run && run.to[1] === cell[1] && run.to[0] === cell[0] - 1) run.to = cell;
    else runs.push({ from: cell, to: [...cell] });
  }
  const above = new Map<string, { to: Cell }>();
  return runs.filter((run) => {
    const columns = `${run.from[0]} ${run.to[0]}`;
    const block = above.get(columns);
    const joins = block !== undefined && block.to[1] === run.to[1] - 1;
    if (joins) block.to = run.to;
    else above.set(columns, run);
    return !joins;
  });
}

/**
 * Cells count from 1 in reading order. The world's sets of cells use these numbers, and so does the roll for a fire to
 * go out.
 */
export function cellNumber({ width }: { readonly width: number }, cell: Cell): number {
  return cell[1] * width + cell[0] + 1;
}

/** The cell that has this `cellNumber`. */
export function cellNumbered({ width }: { readonly width: number }, number: number): Cell {
  return [(number - 1) % width, Math.floor((number - 1) / width)];
}
