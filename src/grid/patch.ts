import type { Cell } from "./cell.ts";
import type { Grid } from "./grid.ts";
import { keyOfCell } from "./shapes/cell-set.ts";

/** A cell, and all that are joined to it through neighbours that belong. */
export function patchFrom(grid: Grid, start: Cell, belongs: (cell: Cell) => boolean): Cell[] {
  const [patch, met] = [[start], new Set([keyOfCell(start)])];
  for (const cell of patch)
    for (const next of grid.neighbours(cell))
      if (met.size < met.add(keyOfCell(next)).size && belongs(next)) patch.push(next);
  return patch;
}
