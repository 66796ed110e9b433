import { type Area, type Cell, cellsIn, inArea, mapArea, type Point, sameCell } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import { LAYERS, type Layer } from "../../grid/map-data.ts";
import { lengthOf, pointAlong, type Segment, segmentsOf } from "../../grid/segment.ts";
import type { Editable } from "../../scenario/editable.ts";
import { valueAt, withKeys } from "../../scenario/keys.ts";
import { Findings } from "../../scenario/problems.ts";
import { readRows } from "../../scenario/rows.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { count } from "../../scenario/words.ts";
import { clamp } from "../../view/layout.ts";
import { includesOf } from "../../view/outline.ts";
import { forget } from "./pieces.ts";
import { areasIn, LINE_KINDS, type LineKind, linesOf, listInMap, rowsOf, written, writtenAreas } from "./written.ts";

// Changes to the map, as small as they can be in the file, so that the rest of it stays as it was written.
// Each takes the file's entries from the scenario, so one edit changes a list through only one of them.

/** The eraser takes what is this close to the pointer, in cells. */
const ERASER = 0.3;

/** A stretch of a segment, from 0 to 1 along it. */
type Gap = [from: number, to: number];

export function paint(
  file: Editable,
  { map, creatures }: Scenario,
  layer: Layer,
  cells: readonly Cell[],
  taken: ReadonlySet<string> = new Set(),
): void {
  const had = includesOf([...map[layer], ...(layer === "solid" ? creatures.map(({ at }) => at) : [])]);
  const fresh = cells.filter((cell) => inArea(cell, mapArea(map)) && !had(cell) && !taken.has(String(cell)));
  file.splice(["map", layer], undefined, 0, ...writtenAreas(fresh));
}

/** Changes the marks of a map that is drawn in characters. */
function redraw(file: Editable, scenario: Scenario, markAt: (cell: Cell, mark: string) => string): void {
  const old = rowsOf(scenario);
  let y = -1;
  const drawn = old.map((row) => {
    let x = 0;
    if (row.trim()) y++;
    return row.replace(/\S/gu, (mark) => markAt([x++, y], mark));
  });
  if (String(drawn) !== String(old)) file.set(["map", "rows"], `${drawn.join("\n").trimEnd()}\n`);
}

function clearCells(file: Editable, scenario: Scenario, layers: readonly Layer[], goes: (cell: Cell) => boolean): void {
  for (const layer of layers.filter((one) => scenario.map[one].some(goes))) {
    for (const [i, area] of [...areasIn(scenario, layer).entries()].reverse()) {
      const cells = cellsIn(area);
      const left = cells.filter((cell) => !goes(cell));
      if (left.length < cells.length) file.splice(["map", layer], i, 1, ...writtenAreas(left));
    }
  }
  const clears = (cell: Cell, mark: string): boolean => goes(cell) && (mark !== "_" || layers.includes("roofs"));
  redraw(file, scenario, (cell, mark) => (clears(cell, mark) ? "." : mark));
}

export function flipDoor(file: Editable, scenario: Scenario, door: number): void {
  const { id, open } = scenario.map.doors[door];
  if (door < listInMap(scenario, "doors").length) file.set(["map", "doors", door, "open"], !open || undefined);
  else redraw(file, scenario, ([x, y], mark) => (id !== `door-${x}-${y}` ? mark : open ? "+" : "/"));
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
  clearCells(file, scenario, ["solid"], (other) => sameCell(other, cell));
  drawLine(file, scenario, kind, windows[0]);
}

/** Takes out listed doors, with all that names them, and returns how many. */
function removeDoors(file: Editable, scenario: Scenario, goes: (line: Segment) => boolean): number {
  const { doors } = scenario.map;
  const entries = listInMap(scenario, "doors");
  const going = [...entries.keys()].filter((i) => goes(doors[i].line));
  if (going.length === 0) return 0;
  // Those that are named by their place would otherwise take each other's names.
  for (const [i, entry] of entries.entries())
    if (i > going[0] && !valueAt(entry, "id")) file.set(["map", "doors", i, "id"], doors[i].id);
  for (const i of going.toReversed()) file.splice(["map", "doors"], i, 1);
  forget(
    file,
    scenario,
    going.map((i) => doors[i].id),
  );
  return going.length;
}

/** What is left of a line, or nothing if it has no gap. Gaps may overlap, and come in any order. */
function withGaps(line: readonly Point[], gapsIn: (segment: Segment) => Gap[]): number[][][] | undefined {
  const parts: Point[][] = [[line[0]]];
  for (const segment of segmentsOf(line)) {
    let reached = 0;
    for (const [from, to] of gapsIn(segment).sort((a, b) => a[0] - b[0])) {
      parts[parts.length - 1].push(pointAlong(segment, Math.max(from, reached)));
      reached = Math.max(to, reached);
      parts.push([pointAlong(segment, reached)]);
    }
    parts[parts.length - 1].push(segment.to);
  }
  if (parts.length === 1) return undefined;
  const isNew = (point: number[], i: number, all: number[][]): boolean =>
    i === 0 || Math.hypot(point[0] - all[i - 1][0], point[1] - all[i - 1][1]) > 1e-3;
  return parts.map((part) => part.map(written).filter(isNew)).filter((part) => part.length > 1);
}

/** Makes gaps in the walls, windows and fences, and returns in how many. */
function cutLines(file: Editable, scenario: Scenario, gapsIn: (segment: Segment) => Gap[]): number {
  let cut = 0;
  for (const kind of LINE_KINDS) {
    for (const [i, { points, record }] of [...linesOf(scenario, kind).entries()].reverse()) {
      const lines = withGaps(points, gapsIn);
      if (!lines) continue;
      file.splice(["map", kind], i, 1, ...lines.map((line) => (record ? withKeys(record, { line }) : line)));
      cut++;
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

/** The stretch of a segment that a line lies along, no further from it than `reach`. */
function overlap(segment: Segment, line: Segment, reach: number): Gap[] {
  const [a, b] = [project(segment, line.from), project(segment, line.to)];
  if (a.away >= reach || b.away >= reach) return [];
  const [from, to] = [clamp(Math.min(a.share, b.share)), clamp(Math.max(a.share, b.share))];
  return to - from > 1e-3 ? [[from, to]] : [];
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
    const [from, to] = [line.from, line.to].map(written);
    do n++;
    while (ids.has(`door-${n}`));
    file.push(["map", kind], kind === "doors" ? { id: `door-${n}`, from, to } : [from, to]);
  }
}

/** Where it meets a wall, a door or a window that is there already, that one serves both rooms. */
export function drawRoom(file: Editable, scenario: Scenario, outline: readonly Point[], area: Area): void {
  const { walls, windows, doors, sections, layout } = scenario.map;
  const grid = new Grid(layout);
  const turns = (point: Point, i: number): boolean =>
    project({ from: outline.at(i - 1) ?? point, to: outline[(i + 1) % outline.length] }, point).away > 1e-6;
  const corners = outline.filter(turns);
  const openings = [...windows, ...[...doors, ...sections.filter(({ window }) => window)].map(({ line }) => line)];
  const shared = [...walls, ...sections.map(({ line }) => line)];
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
  ]) ?? [loop.map(written)];
  file.splice(["map", "walls"], undefined, 0, ...lines);
  paint(file, scenario, "roofs", cellsIn(area));
}

/** Takes the lines along a stroke, a cell's length at a time; or if it touches none, what is painted under it. */
export function erase(file: Editable, scenario: Scenario, stroke: readonly Point[]): void {
  const { map } = scenario;
  const [[left, right], [top, bottom]] = (["x", "y"] as const).map((axis) => [
    stroke.reduce((least, point) => Math.min(least, point[axis]), Infinity) - ERASER,
    stroke.reduce((most, point) => Math.max(most, point[axis]), -Infinity) + ERASER,
  ]);
  const isFar = ({ from, to }: Segment): boolean =>
    Math.max(from.x, to.x) < left ||
    Math.min(from.x, to.x) > right ||
    Math.max(from.y, to.y) < top ||
    Math.min(from.y, to.y) > bottom;
  const touched = (segment: Segment): number[] =>
    (isFar(segment) ? [] : stroke)
      .map((point) => project(segment, point))
      .filter(({ share, away }) => away < ERASER && share > 0 && share < 1)
      .map(({ share }) => share);
  const doors = removeDoors(file, scenario, (door) => touched(door).length > 0);
  const cut = cutLines(file, scenario, (segment) => {
    const pieces = Math.max(1, Math.round(lengthOf(segment)));
    const hit = new Set(touched(segment).map((share) => Math.floor(share * pieces)));
    return [...hit].map((piece) => [piece / pieces, (piece + 1) / pieces]);
  });
  if (cut + doors > 0) return;
  const grid = new Grid(map.layout);
  const goes = includesOf(stroke.map((point) => grid.cellAt(point)));
  // A roof goes only once there is nothing under it to take.
  const below = LAYERS.filter((layer) => layer !== "roofs" && map[layer].some(goes));
  clearCells(file, scenario, below.length > 0 ? below : ["roofs"], goes);
}

/** Lines end at a narrowed map's new edge. Returns what was cut off, in words. Throws if a piece or a cell would be. */
export function resize(file: Editable, scenario: Scenario, side: "width" | "height", typed?: string): string[] {
  const { map, creatures, hazards } = scenario;
  file.set(["map", side], typed);
  const size = { ...map, [side]: Number(typed ?? map[side]) };
  if (!Number.isInteger(size[side]) || size[side] < 1 || size[side] >= map[side]) return [];
  const held = [...[...creatures, ...hazards].map(({ at }) => at), ...LAYERS.flatMap((layer) => map[layer])];
  const lost = held.find((cell) => inArea(cell, mapArea(map)) && !inArea(cell, mapArea(size)));
  if (lost) throw new Error(`That would cut off what is at [${lost.join(", ")}]. Move or erase it first.`);

  const axis = side === "width" ? "x" : "y";
  const edge = new Grid(map.layout).extent(size.width, size.height)[axis];
  const isOutside = (point: Point): boolean => point[axis] > edge + 1e-3;
  const lines = cutLines(file, scenario, ({ from, to }) => {
    const crossing = clamp((edge - from[axis]) / (to[axis] - from[axis]));
    if (!isOutside(from) && !isOutside(to)) return [];
    return [[isOutside(from) ? 0 : crossing, isOutside(to) ? 1 : crossing]];
  });
  const doors = removeDoors(file, scenario, (door) => isOutside(pointAlong(door, 0.5)));
  const labels = [...map.labels.entries()].filter(([, { at }]) => isOutside(at));
  for (const [i] of labels.toReversed()) file.splice(["map", "labels"], i, 1);
  return Object.entries({ wall: lines, door: doors, label: labels.length }).flatMap(([what, n]) =>
    n > 0 ? [count(n, what)] : [],
  );
}
