import { type Cell, cellsIn, inArea, mapArea } from "../../grid/cell.ts";
import { includesOf } from "../drawing/outline.ts";
import type { Layout } from "../layout.ts";

/** In cells. A wide stretch of one height has its figure repeated about this far apart. */
const FIGURE_EVERY = 24;

/** Where to write the height of each stretch of ground that is not at 0. */
export function figureCells({ scenario: { map }, grid, heights }: Layout): Cell[] {
  if (heights.isFlat) return [];
  const area = mapArea(map);
  const isCovered = includesOf([...map.stairs, ...map.solid, ...map.objects.flatMap(({ cells }) => cells)]);
  const seen = new Uint8Array(map.width * map.height);
  const isNew = ([x, y]: Cell): boolean => seen[y * map.width + x]++ === 0;
  return cellsIn(area).flatMap((first) => {
    const height = heights.at(first);
    if (height === 0 || !isNew(first)) return [];
    const stretch = [first];
    const squares = new Map<number, Cell[]>();
    for (const cell of stretch) {
      const key = Math.floor(cell[0] / FIGURE_EVERY) * map.height + Math.floor(cell[1] / FIGURE_EVERY);
      if (!squares.get(key)?.push(cell)) squares.set(key, [cell]);
      for (const near of grid.neighbours(cell))
        if (inArea(near, area) && heights.at(near) === height && isNew(near)) stretch.push(near);
    }
    const parts = [...squares.values()].sort((a, b) => b.length - a.length);
    return parts
      .filter(({ length }, i) => i === 0 || length >= FIGURE_EVERY)
      .map((cells) => middleCell(cells, isCovered));
  });
}

function middleCell(cells: readonly Cell[], isCovered: (cell: Cell) => boolean): Cell {
  const [x, y] = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length);
  const gap = (cell: Cell): number => Math.hypot(cell[0] - x, cell[1] - y) + (isCovered(cell) ? FIGURE_EVERY : 0);
  return cells.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
}
