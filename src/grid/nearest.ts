import { type Cell, readingOrder } from "./cell.ts";
import type { Grid } from "./grid.ts";

/** Orders cells by the straight line to `origin`; ties go to the lowest row, then the lowest column. */
export function nearerTo(grid: Grid, origin: Cell, a: Cell, b: Cell): number {
  return grid.distanceSquared(origin, a) - grid.distanceSquared(origin, b) || readingOrder(a, b);
}

/** The nearest accepted cell that is at most `reach` columns and rows away. */
export function nearest(grid: Grid, origin: Cell, reach: number, accepts: (cell: Cell) => boolean): Cell | undefined {
  let best: Cell | undefined;
  for (let ring = 0; ring <= reach; ring++) {
    // Lines of hexes are √3/2 apart, so no cell of this ring or a later one can be nearer than this.
    if (best && 3 * ring * ring > 4 * grid.distanceSquared(origin, best)) break;
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        const cell: Cell = [(origin[0] + dx) | 0, (origin[1] + dy) | 0];
        if ((!best || nearerTo(grid, origin, cell, best) < 0) && accepts(cell)) best = cell;
      }
    }
  }
  return best;
}

/** Whether any cell is accepted that is at most `reach` columns and rows away. */
export function isAnyNear(origin: Cell, reach: number, accepts: (cell: Cell) => boolean): boolean {
  for (let y = origin[1] - reach; y <= origin[1] + reach; y++)
    for (let x = origin[0] - reach; x <= origin[0] + reach; x++) if (accepts([x, y])) return true;
  return false;
}
