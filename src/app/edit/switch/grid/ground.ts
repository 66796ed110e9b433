import { type Cell, cellsIn, inArea, mapArea, sameCell } from "../../../../grid/cell.ts";
import type { Grid } from "../../../../grid/grid.ts";
import { nearerTo, nearest } from "../../../../grid/nearest.ts";
import { LAYERS } from "../../../../grid/terrain/map-data.ts";
import { writtenAreas } from "../../../../importers/maps/rooms.ts";
import { keyOf } from "../../../../scenario/keys.ts";
import type { Scenario } from "../../../../scenario/scenario.ts";
import type { Editable } from "../../../../scenario/text/editable.ts";
import { areasIn, LINE_KINDS, linesOf, listInMap, rowsOf, writtenPoint } from "../../changes/written.ts";
import { type Overlay, UNMOVED } from "./overlay.ts";
import type { RoomOf } from "./rooms.ts";

// Writes a map's lines, painted cells and rows of characters again for another grid.

const [SOLID, FENCE] = ["#", "-"];
const DOORS = ["+", "/"];
/** The marks that nobody passes. Where two come to share a cell, the later one wins. */
const BARRIERS = [SOLID, "=", ...DOORS];

/** Marks by cell, with each cell as text for a key. */
type Marks = Map<string, string>;
const cellOf = (key: string): Cell => key.split(",").map(Number) as unknown as Cell;

export function moveLines(file: Editable, scenario: Scenario, overlay: Overlay): void {
  if (overlay.transform === UNMOVED) return;
  for (const kind of LINE_KINDS) {
    for (const [i, { points, record }] of linesOf(scenario, kind).entries()) {
      const line = points.map((point) => writtenPoint(overlay.point(point)));
      file.set(["map", kind, i, ...(record ? [keyOf(record, "line")] : [])], line);
    }
  }
  const { doors, labels } = scenario.map;
  for (const i of listInMap(scenario, "doors").keys())
    for (const end of ["from", "to"] as const)
      file.set(["map", "doors", i, end], writtenPoint(overlay.point(doors[i].line[end])));
  for (const [i, { at }] of labels.entries()) file.set(["map", "labels", i, "at"], writtenPoint(overlay.point(at)));
}

/** The cells after `from` on a way to `to`, side by side or corner to corner. */
function between(grid: Grid, from: Cell, to: Cell, straight = false): Cell[] {
  const directions = straight ? grid.straightFirst[0] : grid.directions;
  const cells: Cell[] = [];
  for (let at = from; !sameCell(at, to); cells.push(at)) {
    const last = at;
    [at] = directions.map((direction) => grid.step(last, direction)).sort((a, b) => nearerTo(grid, to, a, b));
  }
  return cells;
}

/** For each old cell, the new ones that stand for it. None is lost, and those that touched still do. */
export function cellsKeptJoined(overlay: Overlay, cells: readonly Cell[]): Map<string, Cell[]> {
  const { grid, oldGrid } = overlay;
  const made = new Map(cells.map((cell) => [String(cell), [...overlay.cellsWithin(cell)]]));
  const areLinked = (a: readonly Cell[], b: readonly Cell[]): boolean =>
    a.some((one) => b.some((other) => grid.steps(one, other) <= 1));
  for (const cell of cells) {
    const { length } = made.get(String(cell)) ?? [];
    // A tree stays one tree, though two centres may fall in its cell.
    const isTree = length === 2 && !oldGrid.neighbours(cell).some((next) => made.has(String(next)));
    if (length === 0 || isTree) made.set(String(cell), [overlay.cell(cell)]);
  }
  for (const cell of cells) {
    const own = made.get(String(cell)) ?? [];
    for (const next of oldGrid.neighbours(cell)) {
      const other = made.get(String(next));
      if (!other || areLinked(own, other)) continue;
      // Cells that meet at a corner may be joined through a third already.
      const thirds = oldGrid.neighbours(cell).filter((third) => oldGrid.steps(third, next) === 1);
      const joins = (third: readonly Cell[] = []): boolean => areLinked(own, third) && areLinked(third, other);
      if (thirds.some((third) => joins(made.get(String(third))))) continue;
      own.push(...between(grid, own[0], other[0]).slice(0, -1));
    }
  }
  return made;
}

function marksOf(scenario: Scenario): Marks {
  const rows = rowsOf(scenario).map((row) => [...row.toLowerCase().replace(/\s/g, "").replaceAll("|", FENCE)]);
  return new Map(
    rows.filter(({ length }) => length > 0).flatMap((row, y) => row.map((mark, x) => [`${x},${y}`, mark])),
  );
}

/** Where a wall has become thicker, its door goes all the way through. */
function openUp(overlay: Overlay, marks: Marks, door: Cell, at: Cell, roomOf: RoomOf): void {
  const { grid, oldGrid } = overlay;
  const mark = marks.get(String(at)) ?? DOORS[0];
  for (const side of oldGrid.straightFirst[0]) {
    const room = roomOf(oldGrid.step(door, side));
    const isInRoom = (cell: Cell): boolean =>
      inArea(cell, mapArea(overlay.now)) &&
      roomOf(overlay.source(cell)) === room &&
      !BARRIERS.includes(marks.get(String(cell)) ?? "");
    const target = room > 0 && nearest(grid, at, 4, isInRoom);
    for (const cell of target ? between(grid, at, target, true) : [])
      if (marks.get(String(cell)) === SOLID) marks.set(String(cell), mark);
  }
}

/** Returns the new id of each door that is drawn in the rows, since those are named by their place. */
export function moveCells(file: Editable, scenario: Scenario, overlay: Overlay, roomOf: RoomOf): Map<string, string> {
  const old = marksOf(scenario);
  const marked = (...wanted: string[]): Cell[] =>
    [...old].flatMap(([key, mark]) => (wanted.includes(mark) ? [cellOf(key)] : []));
  const listed = areasIn(scenario, "solid").flatMap(cellsIn);
  const barriers = cellsKeptJoined(overlay, [...marked(...BARRIERS), ...listed]);
  const isOnMap = (cell: Cell): boolean => inArea(cell, mapArea(overlay.now));
  for (const layer of [...LAYERS, "hidden"] as const) {
    const newCells = (cell: Cell): Cell[] => {
      if (layer === "solid") return barriers.get(String(cell)) ?? [];
      // A secret must not fall between the new centres.
      return layer === "hidden" ? [overlay.cell(cell), ...overlay.cellsWithin(cell)] : overlay.cellsWithin(cell);
    };
    const seen = new Set<string>();
    const isFirst = (cell: Cell): boolean => isOnMap(cell) && seen.size < seen.add(String(cell)).size;
    for (const [i, area] of [...areasIn(scenario, layer).entries()].reverse())
      file.splice(["map", layer], i, 1, ...writtenAreas(cellsIn(area).flatMap(newCells).filter(isFirst)));
  }
  const renamed = new Map<string, string>();
  if (old.size === 0) return renamed;

  const marks: Marks = new Map();
  const mark = (cells: readonly Cell[] | undefined, as: string): void => {
    for (const cell of cells ?? []) marks.set(String(cell), as);
  };
  for (const [key, as] of old) mark(overlay.cellsWithin(cellOf(key)), as);
  for (const cells of cellsKeptJoined(overlay, marked(FENCE)).values()) mark(cells, FENCE);
  for (const cell of marked(...BARRIERS)) mark(barriers.get(String(cell)), SOLID);
  for (const as of BARRIERS.slice(1)) {
    for (const cell of marked(as)) {
      // Those that were only added to close a gap stay solid.
      const own = Math.max(1, overlay.cellsWithin(cell).length);
      mark(barriers.get(String(cell))?.slice(0, own), as);
    }
  }
  for (const door of marked(...DOORS)) {
    const [at] = barriers.get(String(door)) ?? [];
    openUp(overlay, marks, door, at, roomOf);
    renamed.set(`door-${door.join("-")}`, `door-${at.join("-")}`);
  }
  const { layout, width, height } = overlay.now;
  const rows = Array.from({ length: height }, (_, y) => {
    const row = Array.from({ length: width }, (_, x) => marks.get(`${x},${y}`) ?? ".");
    // Spaces stagger the rows of hexes, unless the first would start with one.
    return layout === "odd-r" ? `${y % 2 ? " " : ""}${row.join(" ")}` : row.join("");
  });
  file.set(["map", "rows"], `${rows.join("\n")}\n`);
  return renamed;
}
