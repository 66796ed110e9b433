import { type Cell, inArea, mapArea, type Point, sameCell } from "../../../grid/cell.ts";
import { Grid } from "../../../grid/grid.ts";
import { pointAlong, type Segment } from "../../../grid/segment.ts";
import { Footprint } from "../../../grid/shapes/footprint.ts";
import { writtenAreas } from "../../../importers/maps/rooms.ts";
import { withKeys } from "../../../scenario/keys.ts";
import { Findings } from "../../../scenario/problems.ts";
import { Owners } from "../../../scenario/resolve/owners.ts";
import { readRows } from "../../../scenario/resolve/rows.ts";
import type { Scenario, ScenarioBuilding } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { includesOf } from "../../../view/drawing/outline.ts";
import { cutLines, overlap, piecesWhere, withGaps } from "./lines.ts";
import { clearCells, editRows, paint, removeDoors } from "./map.ts";
import type { Play } from "./play.ts";
import { removeMentions } from "./removing.ts";
import { removeThings } from "./things.ts";
import {
  LINE_KINDS,
  type LineKind,
  linesOf,
  listInMap,
  paintedCells,
  rowsOf,
  segmentsIn,
  setPlan,
  withMapNow,
  writtenPoint,
} from "./written.ts";

// Moving or removing a building with its walls, doors and roof. What it shares with a neighbour stays for that one.

/** What is painted in a building and is part of it, beside its solid cells. The rest is the ground's. */
const FITTINGS = { roofs: "_", cellars: "o", warmth: "*" } as const;
const FITTING_LAYERS = Object.keys(FITTINGS) as (keyof typeof FITTINGS)[];

interface Claim {
  line(piece: Segment, kind?: LineKind): boolean;
  solid(cell: Cell): boolean;
  floor(cell: Cell): boolean;
}

/** What these buildings would own if there were no others. */
function claimOf({ map }: Scenario, buildings: readonly ScenarioBuilding[]): Claim {
  const [owners, isRoofed] = [new Owners(new Grid(map.layout), buildings), includesOf(map.roofs)];
  return {
    line: (piece, kind) => owners.ofPiece(piece, kind === "lowWalls") !== undefined,
    solid: (cell) => owners.ofSolid(cell, isRoofed) !== undefined,
    floor: (cell) => owners.ofCell(cell) !== undefined,
  };
}

/** All that a building has, and the part of that which it shares with no other. */
function claimsOf(scenario: Scenario, building: ScenarioBuilding): { has: Claim; alone: Claim } {
  const has = claimOf(scenario, [building]);
  const others = claimOf(
    scenario,
    scenario.map.buildings.filter(({ id }) => id !== building.id),
  );
  return {
    has,
    alone: {
      line: (piece, kind) => has.line(piece, kind) && !others.line(piece, kind),
      solid: (cell) => has.solid(cell) && !others.solid(cell),
      floor: (cell) => has.floor(cell) && !others.floor(cell),
    },
  };
}

/** The doors, windows and fences of a map that is drawn in characters. */
function drawnLines(scenario: Scenario): Record<LineKind, Segment[]> {
  const rows = rowsOf(scenario);
  const { windows = [], lowWalls = [] } =
    rows.length > 0 ? readRows(rows, new Grid(scenario.map.layout), new Findings()) : {};
  return { walls: [], windows, lowWalls };
}

/** Takes away its painted cells, and its marks in the rows. */
function clearGround(file: Editable, scenario: Scenario, { line, solid, floor }: Claim): void {
  const { map } = scenario;
  const grid = new Grid(map.layout);
  const drawn = drawnLines(scenario);
  const isDrawnLine = includesOf(
    [
      ...LINE_KINDS.flatMap((kind) => drawn[kind].filter((one) => line(one, kind))),
      ...map.doors.slice(listInMap(scenario, "doors").length).flatMap((door) => (line(door.line) ? [door.line] : [])),
    ].map((one) => grid.cellAt(pointAlong(one, 0.5))),
  );
  clearCells(file, scenario, ["solid"], solid, () => false);
  clearCells(file, scenario, FITTING_LAYERS, floor, () => false);
  const isFitting = (mark: string): boolean => Object.values<string>(FITTINGS).includes(mark.toLowerCase());
  editRows(file, scenario, (cell, mark) =>
    (mark === "#" ? solid(cell) : isFitting(mark) ? floor(cell) : isDrawnLine(cell)) ? "." : mark,
  );
}

/** Removes a building's walls, doors and roof. The creatures and objects in it stay. */
export function removeBuilding(file: Editable, scenario: Scenario, building: ScenarioBuilding): void {
  const { alone } = claimsOf(scenario, building);
  const drawnDoors = scenario.map.doors.slice(listInMap(scenario, "doors").length);
  cutLines(file, scenario, (segment, kind) => piecesWhere(segment, (piece) => alone.line(piece, kind)));
  removeDoors(file, scenario, (line) => alone.line(line));
  removeMentions(
    file,
    scenario,
    drawnDoors.flatMap(({ id, line }) => (alone.line(line) ? [id] : [])),
  );
  clearGround(file, scenario, alone);
  removeThings(file, scenario, "buildings", [building]);
}

/**
 * Moves a building by the offset between two cells, with its objects and labels. Its creatures go too, unless there is
 * a game.
 */
export function moveBuilding(
  file: Editable,
  scenario: Scenario,
  building: ScenarioBuilding,
  from: Cell,
  to: Cell,
  play: Play = {},
): void {
  if (sameCell(from, to)) return;
  const { map } = scenario;
  const grid = new Grid(map.layout);
  const [start, end] = [from, to].map((cell) => grid.center(cell));
  const movedCell = (cell: Cell): Cell => grid.step(cell, grid.offset(from, to));
  const movedPoint = ({ x, y }: Point): Point => ({ x: x + end.x - start.x, y: y + end.y - start.y });
  const { has, alone } = claimsOf(scenario, building);
  const solids = paintedCells(map, "solid").filter(has.solid);
  const cells = [...building.cells, ...solids].map(movedCell);
  if (!cells.every((cell) => inArea(cell, mapArea(map)))) throw new Error("There it would stick out of the map.");
  const others = claimOf(
    scenario,
    map.buildings.filter(({ id }) => id !== building.id),
  );
  if (!building.rules.fence && building.cells.map(movedCell).some(others.floor))
    throw new Error("There it would overlap another building.");

  const { doors, windows } = moveLines(file, scenario, has, alone, movedPoint);
  clearGround(file, scenario, alone);
  setPlan(
    file,
    map.buildings.findIndex(({ id }) => id === building.id),
    building.cells.map(movedCell),
  );
  const now = withMapNow(file, scenario);
  // A door that comes to lie along a neighbour's wall is still a way through.
  const over = { walls: [...doors, ...windows], windows: doors, lowWalls: [] };
  cutLines(file, now, (segment, kind) => over[kind].flatMap((line) => overlap(segment, line, 0.01)));
  for (const layer of FITTING_LAYERS) paint(file, now, layer, map[layer].filter(has.floor).map(movedCell));
  const isSolid = includesOf(paintedCells(now.map, "solid"));
  file.splice(["map", "solid"], undefined, 0, ...writtenAreas(solids.map(movedCell).filter((cell) => !isSolid(cell))));

  for (const [i, { at, cells: own }] of map.objects.entries())
    if (own.every(has.floor)) file.set(["map", "objects", i, "at"], movedCell(at));
  for (const [i, { at }] of map.labels.entries())
    if (has.floor(grid.cellAt(at))) file.set(["map", "labels", i, "at"], writtenPoint(movedPoint(at)));
  for (const [i, { at, footprint }] of (play.game ? [] : scenario.creatures).entries())
    if (new Footprint(grid, footprint).cells(at).every(has.floor)) file.set(["creatures", i, "at"], movedCell(at));
}

/** Where two of these come to lie along each other, the later sort serves both buildings. */
const OVER = ["walls", "windows", "doors"] as const;

/** Returns its doors and windows in their new places. */
function moveLines(
  file: Editable,
  scenario: Scenario,
  has: Claim,
  alone: Claim,
  moved: (point: Point) => Point,
): Record<"doors" | "windows", Segment[]> {
  const { map } = scenario;
  const movedLine = ({ from, to }: Segment): Segment => ({ from: moved(from), to: moved(to) });
  const staying = OVER.map((kind) =>
    (kind === "doors" ? map.doors.map(({ line }) => line) : segmentsIn(map, kind)).filter((line) => !alone.line(line)),
  );
  const isThere = (piece: Segment, kind: LineKind | "doors"): boolean => {
    const line = movedLine(piece);
    const covers = (other: Segment): boolean => overlap(line, other, 0.01).some(([from, to]) => to - from > 0.99);
    return kind !== "lowWalls" && staying.slice(OVER.indexOf(kind)).some((lines) => lines.some(covers));
  };
  const drawn = drawnLines(scenario);
  for (const kind of LINE_KINDS) {
    for (const [i, { points, record }] of [...linesOf(scenario, kind).entries()].reverse()) {
      const without = (test: (piece: Segment) => boolean): number[][][] =>
        withGaps(points, (segment) => piecesWhere(segment, test)) ?? [points.map(writtenPoint)];
      if (without((piece) => !has.line(piece, kind)).length === 0) continue;
      const taken = without((piece) => !has.line(piece, kind) || isThere(piece, kind));
      const lines = [
        ...without((piece) => alone.line(piece, kind)),
        ...taken.map((line) => line.map(([x, y]) => writtenPoint(moved({ x, y })))),
      ];
      file.splice(["map", kind], i, 1, ...lines.map((line) => (record ? withKeys(record, { line }) : line)));
    }
    for (const { from, to } of drawn[kind].filter((line) => has.line(line, kind)).map(movedLine))
      file.push(["map", kind], [from, to].map(writtenPoint));
  }
  const doors = map.doors.filter(({ line }) => has.line(line) && !isThere(line, "doors"));
  const [entries, ids] = [listInMap(scenario, "doors"), new Set(map.doors.map(({ id }) => id))];
  for (const door of doors) {
    const [i, { from, to }] = [map.doors.indexOf(door), movedLine(door.line)];
    const ends = { from: writtenPoint(from), to: writtenPoint(to) };
    let { id } = door;
    for (let n = 1; !alone.line(door.line) && ids.has(id); n++) id = `door-${n}`;
    ids.add(id);
    if (id === door.id && i < entries.length)
      for (const [key, point] of Object.entries(ends)) file.set(["map", "doors", i, key], point);
    else file.push(["map", "doors"], withKeys(entries[i], { id, ...ends, open: door.open || undefined }));
  }
  removeDoors(file, scenario, (line) => alone.line(line) && isThere(line, "doors"));
  return {
    doors: doors.map(({ line }) => movedLine(line)),
    windows: segmentsIn(map, "windows")
      .filter((line) => has.line(line))
      .map(movedLine),
  };
}
