import { type Area, type Cell, cellsIn, inArea, mapArea, type Point, sameCell } from "../../../grid/cell.ts";
import { Grid } from "../../../grid/grid.ts";
import { lengthOf, pointAlong, type Segment } from "../../../grid/segment.ts";
import { writtenAreas } from "../../../importers/maps/rooms.ts";
import { valueAt } from "../../../scenario/keys.ts";
import { Findings } from "../../../scenario/problems.ts";
import { readRows } from "../../../scenario/resolve/rows.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { includesOf } from "../../../view/drawing/outline.ts";
import { cutLines, type Gap, overlap, project, withGaps } from "./lines.ts";
import { removeMentions } from "./removing.ts";
import {
  areasIn,
  type LineKind,
  listInMap,
  type Paintable,
  paintedCells,
  rowsOf,
  segmentsIn,
  writtenPoint,
} from "./written.ts";

// Changes to the map, as small as they can be in the file, so that the rest of it stays as it was written.
// Each reads the entries from `scenario`, not from `file`, so one edit must not change the same list twice.

/** The eraser takes what is this close to the pointer, in cells. */
export const ERASER = 0.3;

export function paint(file: Editable, { map, creatures }: Scenario, layer: Paintable, cells: readonly Cell[]): void {
  const standing =
    layer === "solid" ? [...creatures.map(({ at }) => at), ...map.objects.flatMap((one) => one.cells)] : [];
  const had = includesOf([...paintedCells(map, layer), ...standing]);
  const fresh = cells.filter((cell) => inArea(cell, mapArea(map)) && !had(cell));
  file.splice(["map", layer], undefined, 0, ...writtenAreas(fresh));
}

/** Changes the marks of a map that is drawn in characters. */
export function editRows(file: Editable, scenario: Scenario, markAt: (cell: Cell, mark: string) => string): void {
  const old = rowsOf(scenario);
  let y = -1;
  const drawn = old.map((row) => {
    let x = 0;
    if (row.trim()) y++;
    return row.replace(/\S/gu, (mark) => markAt([x++, y], mark));
  });
  if (String(drawn) !== String(old)) file.set(["map", "rows"], `${drawn.join("\n").trimEnd()}\n`);
}

export function clearCells(
  file: Editable,
  scenario: Scenario,
  layers: readonly Paintable[],
  goes: (cell: Cell) => boolean,
  takesMark = (mark: string) => mark !== "_" || layers.includes("roofs"),
): void {
  for (const layer of layers.filter((one) => paintedCells(scenario.map, one).some(goes))) {
    for (const [i, area] of [...areasIn(scenario, layer).entries()].reverse()) {
      const cells = cellsIn(area);
      const left = cells.filter((cell) => !goes(cell));
      if (left.length < cells.length) file.splice(["map", layer], i, 1, ...writtenAreas(left));
    }
  }
  const clears = (cell: Cell, mark: string): boolean => goes(cell) && takesMark(mark);
  editRows(file, scenario, (cell, mark) => (clears(cell, mark) ? "." : mark));
}

export function flipDoor(file: Editable, scenario: Scenario, door: number): void {
  const { id, open } = scenario.map.doors[door];
  if (door < listInMap(scenario, "doors").length) file.set(["map", "doors", door, "open"], !open || undefined);
  else editRows(file, scenario, ([x, y], mark) => (id !== `door-${x}-${y}` ? mark : open ? "+" : "/"));
}

/** Puts a door or a window in place of a solid cell, in line with the wall that the cell is part of. */
export function openSolidCell(file: Editable, scenario: Scenario, kind: "doors" | "windows", cell: Cell): void {
  const { width, height, layout } = scenario.map;
  const marks = Array.from({ length: height }, () => Array<string>(width).fill("."));
  for (const [x, y] of paintedCells(scenario.map, "solid")) marks[y][x] = "#";
  marks[cell[1]][cell[0]] = "=";
  const { windows } = readRows(
    marks.map((row) => row.join("")),
    new Grid(layout),
    new Findings(undefined),
  );
  clearCells(file, scenario, ["solid"], (other) => sameCell(other, cell));
  drawLine(file, scenario, kind, windows[0]);
}

/** Takes out listed doors, with all that names them, and returns how many. */
export function removeDoors(file: Editable, scenario: Scenario, goes: (line: Segment) => boolean): number {
  const { doors } = scenario.map;
  const entries = listInMap(scenario, "doors");
  const going = [...entries.keys()].filter((i) => goes(doors[i].line));
  if (going.length === 0) return 0;
  // Those that are named by their place would otherwise take each other's names.
  for (const [i, entry] of entries.entries())
    if (i > going[0] && !valueAt(entry, "id")) file.set(["map", "doors", i, "id"], doors[i].id);
  for (const i of going.toReversed()) file.splice(["map", "doors"], i, 1);
  removeMentions(
    file,
    scenario,
    going.map((i) => doors[i].id),
  );
  return going.length;
}

/** Takes out the stretches of wall, window and fence that lie right under these lines. */
export function cutAlong(file: Editable, scenario: Scenario, lines: readonly Segment[]): void {
  cutLines(file, scenario, (segment) => lines.flatMap((line) => overlap(segment, line, 0.01)));
}

/** Whatever lay along the new lines makes way for them, so that a door drawn on a wall is a door. */
export function drawLine(file: Editable, scenario: Scenario, kind: LineKind | "doors", ...lines: Segment[]): void {
  const gapsIn = (segment: Segment): Gap[] => lines.flatMap((line) => overlap(segment, line, ERASER));
  cutLines(file, scenario, gapsIn);
  removeDoors(file, scenario, (door) => gapsIn(door).length > 0);
  const ids = new Set(scenario.map.doors.map(({ id }) => id));
  let n = listInMap(scenario, "doors").length;
  for (const line of lines) {
    const [from, to] = [line.from, line.to].map(writtenPoint);
    do n++;
    while (ids.has(`door-${n}`));
    file.push(["map", kind], kind === "doors" ? { id: `door-${n}`, from, to } : [from, to]);
  }
}

/** Where it meets a wall, a door or a window that is there already, that one serves both rooms. */
export function drawRoom(file: Editable, scenario: Scenario, outline: readonly Point[], area: Area): void {
  const { map } = scenario;
  const grid = new Grid(map.layout);
  const turns = (point: Point, i: number): boolean =>
    project({ from: outline.at(i - 1) ?? point, to: outline[(i + 1) % outline.length] }, point).away > 1e-6;
  const corners = outline.filter(turns);
  const openings = [...segmentsIn(map, "windows"), ...map.doors.map(({ line }) => line)];
  const shared = segmentsIn(map, "walls");
  const besideOpening = (side: Segment, opening: Segment): Gap[] => {
    const middle = pointAlong(opening, 0.5);
    // One that fills a cell runs through its centre, half a cell from the room's side.
    const fillsCell = lengthOf({ from: middle, to: grid.center(grid.cellAt(middle)) }) < 0.01;
    if (!fillsCell || !grid.hex) return overlap(side, opening, fillsCell ? 0.51 : ERASER);
    return lengthOf({ from: middle, to: pointAlong(side, 0.5) }) < 0.51 ? [[0, 1]] : [];
  };
  const loop = [...corners, corners[0]];
  const lines = withGaps(loop, (side) => [
    ...openings.flatMap((opening) => besideOpening(side, opening)),
    ...shared.flatMap((wall) => overlap(side, wall, 0.01)),
  ]) ?? [loop.map(writtenPoint)];
  file.splice(["map", "walls"], undefined, 0, ...lines);
  paint(file, scenario, "roofs", cellsIn(area));
}
