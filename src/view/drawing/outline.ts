import { type Cell, cellsIn, inArea, mapArea, type Point } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import type { Segment } from "../../grid/segment.ts";
import { keyOfCell } from "../../grid/shapes/cell-set.ts";
import type { MapData } from "../../grid/terrain/map-data.ts";

type Includes = (cell: Cell) => boolean;

/** A quick test of whether a cell is one of these. */
export function includesOf(cells: readonly Cell[]): Includes {
  const keys = new Set(cells.map(keyOfCell));
  return (cell) => keys.has(keyOfCell(cell));
}

/** The sides of these cells that face a cell outside the shape, each running clockwise. */
export function outerSides(grid: Grid, cells: readonly Cell[], includes: Includes): Segment[] {
  const sides = grid.straightFirst[0];
  return cells.flatMap((cell) => {
    const corners = grid.corners(cell);
    return sides.flatMap((side, i) =>
      includes(grid.step(cell, side)) ? [] : [{ from: corners[i], to: corners[(i + 1) % corners.length] }],
    );
  });
}

/** The closed outlines of a shape. `cells` must hold at least those on its rim. */
export function outlines(grid: Grid, cells: readonly Cell[], includes = includesOf(cells)): Point[][] {
  const keyOf = ({ x, y }: Point): string => `${Math.round(x * 100)},${Math.round(y * 100)}`;
  const leaving = new Map<string, Map<string, Segment>>();
  for (const side of outerSides(grid, cells, includes)) {
    leaving.set(keyOf(side.from), (leaving.get(keyOf(side.from)) ?? new Map()).set(keyOf(side.to), side));
  }
  const loops: Point[][] = [];
  for (const first of leaving.values()) {
    const loop: Point[] = [];
    for (let sides = first; sides.size > 0; ) {
      const [[key, side]] = sides;
      sides.delete(key);
      loop.push(side.from);
      sides = leaving.get(key) ?? new Map();
    }
    if (loop.length > 0) loops.push(loop);
  }
  return loops;
}

/** The same ground as the cells cover, as a shape for each straight run of them. None has a hole. */
export function strips(grid: Grid, cells: readonly Cell[]): Point[][] {
  const [along, across] = grid.layout.endsWith("-q") ? [1, 0] : [0, 1];
  // The corners on the way out, and those on the way back.
  const [out, back] = !grid.hex
    ? [
        [0, 1],
        [3, 2],
      ]
    : along
      ? [
          [1, 2, 3],
          [0, 5, 4],
        ]
      : [
          [5, 0, 1],
          [4, 3, 2],
        ];
  const runs: Cell[][] = [];
  for (const cell of cells.toSorted((a, b) => a[across] - b[across] || a[along] - b[along])) {
    const last = runs.at(-1)?.at(-1);
    if (last?.[across] === cell[across] && cell[along] - last[along] <= 1) runs[runs.length - 1].push(cell);
    else runs.push([cell]);
  }
  return runs.map((run) => {
    const corners = (grid.hex ? run : [run[0], run[run.length - 1]]).map((cell) => grid.corners(cell));
    const side = (indexes: number[]): Point[] => corners.flatMap((all) => indexes.map((i) => all[i]));
    return [...side(out), ...side(back).reverse()];
  });
}

export function mapOutline(grid: Grid, map: MapData): Point[] {
  const area = mapArea(map);
  const [right, bottom] = area.to;
  const rim = [
    ...[0, bottom].flatMap((y) => cellsIn({ from: [0, y], to: [right, y] })),
    ...[0, right].flatMap((x) => cellsIn({ from: [x, 0], to: [x, bottom] })),
  ];
  return outlines(grid, rim, (cell) => inArea(cell, area))[0];
}
