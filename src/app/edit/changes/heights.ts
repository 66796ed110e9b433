import {
  asAreas,
  type Cell,
  cellNumber,
  cellsIn,
  comesWithin,
  distinctCells,
  inArea,
  mapArea,
  sameCell,
} from "../../../grid/cell.ts";
import { Grid } from "../../../grid/grid.ts";
import { Heights } from "../../../grid/terrain/heights.ts";
import type { MapData } from "../../../grid/terrain/map-data.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";

// Changes to the ground's height. A later area lies over an earlier one, so a hill on a plateau is one more line in the file.

type Level = MapData["elevation"][number];

export function writtenLevels(cells: readonly Cell[], height: number): object[] {
  return asAreas(cells).map(({ from, to }) => ({ from, ...(!sameCell(from, to) && { to }), height }));
}

/** For each area, its cells that no later one lies over. */
export function cellsOnTop({ elevation, width, height }: MapData): Cell[][] {
  const covered = new Uint8Array(width * height);
  const isFirst = ([x, y]: Cell): boolean => covered[y * width + x] === 0 && ++covered[y * width + x] > 0;
  return elevation
    .toReversed()
    .map((area) => cellsIn(area).filter(isFirst))
    .reverse();
}

/** `heightFor` gives a cell's new height from its old one. */
export function setHeights(
  file: Editable,
  { map }: Scenario,
  cells: readonly Cell[],
  heightFor: (old: number, cell: Cell) => number,
): void {
  const old = new Heights(new Grid(map.layout), map);
  const numberOf = (cell: Cell): number => cellNumber(map, cell);
  const changed = new Map<number, { cell: Cell; height: number }>();
  for (const cell of cells.filter((one) => inArea(one, mapArea(map)))) {
    const height = heightFor(old.at(cell), cell);
    if (height !== old.at(cell)) changed.set(numberOf(cell), { cell, height });
  }
  if (changed.size === 0) return;
  const isLevelled = (cell: Cell): boolean => changed.get(numberOf(cell))?.height === 0;
  const now = (cell: Cell): number => changed.get(numberOf(cell))?.height ?? old.at(cell);
  const due = new Map([...changed].filter(([, { height }]) => height !== 0));

  // Level ground is cut out of the areas, and one that changes as a whole stays where it is in the list.
  const entries = cellsOnTop(map).map((top, i) => {
    const left = top.filter((cell) => !isLevelled(cell));
    const isWhole = left.every((cell) => now(cell) === now(left[0]));
    const height = left.length > 0 && isWhole ? now(left[0]) : map.elevation[i].height;
    const shown = left.filter((cell) => now(cell) === height);
    for (const cell of shown) due.delete(numberOf(cell));
    const kept = shown.length > 0 ? cellsIn(map.elevation[i]).filter((cell) => !isLevelled(cell)) : [];
    return { cells: kept, height, isChanged: height !== map.elevation[i].height };
  });

  const added: object[] = [];
  for (const height of new Set([...due.values()].map((one) => one.height))) {
    const own = [...due.values()].filter((one) => one.height === height).map(({ cell }) => cell);
    const areas = asAreas(own);
    const meets = (level: Level, gap: number): boolean => areas.some((area) => comesWithin(area, gap, level));
    // A ditch that is drawn further is still one ditch.
    const last = map.elevation.findLastIndex((level, i) => entries[i].height === height && meets(level, 1));
    const isClear = map.elevation.every((level, i) => i <= last || !meets(level, 0));
    const before = entries[last]?.cells ?? [];
    const both = distinctCells([...before, ...own]);
    if (last >= 0 && isClear && asAreas(both).length < asAreas(before).length + areas.length)
      Object.assign(entries[last], { cells: both, isChanged: true });
    else for (const level of writtenLevels(own, height)) added.push(level);
  }
  file.splice(["map", "elevation"], undefined, 0, ...added);
  for (const [i, { cells: kept, height, isChanged }] of [...entries.entries()].reverse())
    if (isChanged || kept.length < cellsIn(map.elevation[i]).length)
      file.splice(["map", "elevation"], i, 1, ...writtenLevels(kept, height));
}

/** One cell deep, in ground of any height. Where it crosses a ditch, that gets no deeper. */
export function digDitch(file: Editable, scenario: Scenario, cells: readonly Cell[]): void {
  const grid = new Grid(scenario.map.layout);
  const heights = new Heights(grid, scenario.map);
  const isHollow = (cell: Cell, own: number): boolean =>
    own < 0 || grid.directions.some((way) => [1, -1].every((times) => heights.at(grid.step(cell, way, times)) > own));
  setHeights(file, scenario, cells, (own, cell) => (isHollow(cell, own) ? own : own - 1));
}
