import type { Cell } from "./cell.ts";
import { keyOf } from "./cell-set.ts";
import type { Grid } from "./grid.ts";

/** A cell, and all that are joined to it through neighbours that belong. */
export function patchFrom(grid: Grid, start: Cell, belongs: (cell: Cell) => boolean): Cell[] {
  const [patch, met] = [[start], new Set([keyOf(start)])];
  for (const cell of patch)
    for (const next of grid.neighbours(cell))
      if (met.size < met.add(keyOf(next)).size && belongs(next)) patch.push(next);
  return patch;
}
