import { type Area, asAreas, type Cell, cellsIn, inArea, mapArea, type Point, sameCell } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import { LAYERS, type Layer } from "../../grid/map-data.ts";
import { lengthOf, pointAlong, type Segment, segmentsOf } from "../../grid/segment.ts";
import type { Editable } from "../../scenario/editable.ts";
import { Findings } from "../../scenario/problems.ts";
import { readRows } from "../../scenario/rows.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type MapEntry, mapSchema } from "../../scenario/schema/scenario.ts";
import { clamp } from "../../view/layout.ts";
import { forget } from "./pieces.ts";

// Changes to the map, as small as they can be in the file, so that the rest of it stays as it was written.

type LineKind = "walls" | "windows" | "lowWalls";
const LINE_KINDS: readonly LineKind[] = ["walls", "windows", "lowWalls"];
/** The eraser takes what is this close to the pointer, in cells. */
const ERASER = 0.3;

const entryOf = (file: Editable): MapEntry => mapSchema.parse(file.get(["map"]));
const written = ({ x, y }: Point): number[] => [x, y].map((value) => Number(value.toFixed(4)));

/** An area of one cell is written as that cell. */
function areasOf(cells: readonly Cell[]): unknown[] {
  return asAreas(cells).map((area) => (sameCell(area.from, area.to) ? area.from : area));
}

export function paint(
  file: Editable,
  { map, creatures }: Scenario,
  layer: Layer,
  cells: readonly Cell[],
  taken: ReadonlySet<string> = new Set(),
): void {
  const had = new Set([...map[layer], ...(layer === "solid" ? creatures.map(({ at }) => at) : [])].map(String));
  const fresh = cells.filter(
    (cell) => inArea(cell, mapArea(map)) && !had.has(String(cell)) && !taken.has(String(cell)),
  );
  file.splice(["map", layer], undefined, 0, ...areasOf(fresh));
}

/** Changes the marks of a map that is drawn in characters. */
function redraw(file: Editable, markAt: (cell: Cell, mark: string) => string): void {
  const { rows } = entryOf(file);
  const old = typeof rows === "string" ? rows.split("\n") : (rows ?? []);
  let y = -1;
  const drawn = old.map((row) => {
    let x = 0;
    if (row.trim()) y++;
    return row.replace(/\S/gu, (mark) => markAt([x++, y], mark));
  });
  if (String(drawn) !== String(old)) file.set(["map", "rows"], `${drawn.join("\n").trimEnd()}\n`);
}

function clearCells(file: Editable, layers: readonly Layer[], goes: (cell: Cell) => boolean): void {
  const entry = entryOf(file);
  for (const layer of layers) {
    for (const [i, area] of [...entry[layer].entries()].reverse()) {
      const cells = cellsIn(area);
      const left = cells.filter((cell) => !goes(cell));
      if (left.length < cells.length) file.splice(["map", layer], i, 1, ...areasOf(left));
    }
  }
  redraw(file, (cell, mark) => (goes(cell) && (mark !== "_" || layers.includes("roofs")) ? "." : mark));
}

export function flipDoor(file: Editable, { map }: Scenario, door: number): void {
  const { id, open } = map.doors[door];
  if (door < entryOf(file).doors.length) file.set(["map", "doors", door, "open"], !open || undefined);
  else redraw(file, ([x, y], mark) => (id !== `door-${x}-${y}` ? mark : open ? "+" : "/"));
}

/** Puts a door or a window in place of a solid cell, in line with the wall that the cell is part of. */
export function pierce(file: Editable, scenario: Scenario, kind: "doors" | "windows", cell: Cell): void {
  const { width, height, layout, solid } = scenario.map;
  const marks = Array.from({ length: height }, () => Array<string>(width).fill("."));
  for (const [x, y] of solid) marks[y][x] = "#";
  marks[cell[1]][cell[0]] = "=";
  const { windows } = readRows(
    marks.map((row) => row.join("")),
    new Grid(layout),
    new Findings(undefined),
  );
  clearCells(file, ["solid"], (other) => sameCell(other, cell));
  drawLine(file, scenario, kind, windows[0]);
}

/** Takes out listed doors, and returns their ids. */
function removeDoors(file: Editable, { map }: Scenario, goes: (line: Segment) => boolean): string[] {
  const { doors } = entryOf(file);
  const ids = doors.map(({ id }, i) => id ?? map.doors[i].id);
  const going = doors.flatMap((line, i) => (goes(line) ? [i] : []));
  // Those that are named by their place would otherwise take each other's names.
  if (going.length > 0) for (const [i, id] of ids.entries()) file.set(["map", "doors", i, "id"], id);
  for (const i of going.toReversed()) file.splice(["map", "doors"], i, 1);
  return going.map((i) => ids[i]);
}

/** Takes out of each segment the stretches, from 0 to 1 along it, that `gaps` names. Returns whether there were any. */
function cutLines(file: Editable, gaps: (segment: Segment) => [number, number][]): boolean {
  const entry = entryOf(file);
  let cut = false;
  for (const kind of LINE_KINDS) {
    for (const [i, { line, hp }] of [...entry[kind].entries()].reverse()) {
      const parts: Point[][] = [[line[0]]];
      for (const segment of segmentsOf(line)) {
        for (const [from, to] of gaps(segment)) {
          parts[parts.length - 1].push(pointAlong(segment, from));
          parts.push([pointAlong(segment, to)]);
        }
        parts[parts.length - 1].push(segment.to);
      }
      if (parts.length === 1) continue;
      const lines = parts
        .map((part) => part.map(written).filter((point, j, all) => String(point) !== String(all[j - 1])))
        .filter((part) => part.length > 1);
      file.splice(["map", kind], i, 1, ...lines.map((points) => (hp ? { line: points, hp } : points)));
      cut = true;
    }
  }
  return cut;
}

/** How far along a segment's line a point lies, from 0 to 1, and how far from that line. */
function project({ from, to }: Segment, { x, y }: Point): { share: number; away: number } {
  const [dx, dy, length] = [to.x - from.x, to.y - from.y, lengthOf({ from, to }) || 1];
  return {
    share: ((x - from.x) * dx + (y - from.y) * dy) / length / length,
    away: Math.abs((x - from.x) * dy - (y - from.y) * dx) / length,
  };
}

/** Whatever lay along the new line makes way for it, so that a door drawn on a wall is a door. */
export function drawLine(file: Editable, scenario: Scenario, kind: LineKind | "doors", line: Segment): void {
  const overlap = (segment: Segment): [number, number][] => {
    const ends = [line.from, line.to].map((point) => project(segment, point));
    const [from, to] = ends.map(({ share }) => clamp(share)).sort((a, b) => a - b);
    return ends.every(({ away }) => away < ERASER) && to - from > 1e-3 ? [[from, to]] : [];
  };
  cutLines(file, overlap);
  forget(
    file,
    scenario,
    removeDoors(file, scenario, (door) => overlap(door).length > 0),
  );
  const [from, to] = [line.from, line.to].map(written);
  const ids = entryOf(file).doors.map(({ id }, i) => id ?? `door-${i + 1}`);
  let n = ids.length + 1;
  while (ids.includes(`door-${n}`)) n++;
  file.push(["map", kind], kind === "doors" ? { id: `door-${n}`, from, to } : [from, to]);
}

export function drawRoom(file: Editable, scenario: Scenario, outline: readonly Point[], area: Area): void {
  const turns = (point: Point, i: number): boolean =>
    project({ from: outline.at(i - 1) ?? point, to: outline[(i + 1) % outline.length] }, point).away > 1e-6;
  const corners = outline.filter(turns);
  file.push(["map", "walls"], [...corners, corners[0]].map(written));
  paint(file, scenario, "roofs", cellsIn(area));
}

/** Takes the lines along a stroke, a cell's length at a time; or if it touches none, what is painted under it. */
export function erase(file: Editable, scenario: Scenario, stroke: readonly Point[]): void {
  const { map } = scenario;
  const touched = (segment: Segment): number[] =>
    stroke
      .map((point) => project(segment, point))
      .filter(({ share, away }) => away < ERASER && share > 0 && share < 1)
      .map(({ share }) => share);
  const doors = removeDoors(file, scenario, (door) => touched(door).length > 0);
  forget(file, scenario, doors);
  const cut = cutLines(file, (segment) => {
    const pieces = Math.max(1, Math.round(lengthOf(segment)));
    const hit = [...new Set(touched(segment).map((share) => Math.floor(share * pieces)))].sort((a, b) => a - b);
    return hit.map((piece) => [piece / pieces, (piece + 1) / pieces]);
  });
  if (cut || doors.length > 0) return;
  const grid = new Grid(map.layout);
  const cells = new Set(stroke.map((point) => String(grid.cellAt(point))));
  const goes = (cell: Cell): boolean => cells.has(String(cell));
  // A roof goes only once there is nothing under it to take.
  const below = LAYERS.filter((layer) => layer !== "roofs" && map[layer].some(goes));
  clearCells(file, below.length > 0 ? below : ["roofs"], goes);
}
