import {
  type Area,
  type Cell,
  cellsIn,
  distinctCells,
  inArea,
  mapArea,
  type Point,
  sameCell,
} from "../../../grid/cell.ts";
import { Grid } from "../../../grid/grid.ts";
import { patchFrom } from "../../../grid/patch.ts";
import { piecesOf, pointsBeside, type Segment, touches } from "../../../grid/segment.ts";
import { gatesOf } from "../../../grid/terrain/map-data.ts";
import { builtCells, type House, housesOf, writtenPlan } from "../../../importers/maps/rooms.ts";
import type { Scenario, ScenarioMap } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { includesOf, outlines } from "../../../view/drawing/outline.ts";
import { idMaker } from "./ids.ts";
import { isNear } from "./lines.ts";
import { drawLine, drawRoom, ERASER, paint } from "./map.ts";
import type { Play } from "./play.ts";
import { removeThings } from "./things.ts";
import { setPlan, withMapNow } from "./written.ts";

// Making buildings and fences. Each function that makes one returns its id.

export const DEFAULT_BUILD = "timber";

/** Makes a roofed building of each, and returns their ids. */
export function addHouses(
  file: Editable,
  scenario: Scenario,
  houses: readonly House[],
  build: string,
  play: Play = {},
): string[] {
  const newId = idMaker(scenario, play);
  const entries = houses.map(({ cells }) => ({ id: newId("building"), build, ...writtenPlan(cells) }));
  paint(
    file,
    scenario,
    "roofs",
    houses.flatMap(({ bare }) => bare),
  );
  file.splice(["map", "buildings"], undefined, 0, ...entries);
  return entries.map(({ id }) => id);
}

/** A room inside a building is only a part of that one. */
export function addRoom(
  file: Editable,
  scenario: Scenario,
  area: Area,
  build: string,
  play: Play = {},
): string | undefined {
  drawRoom(file, scenario, outlines(new Grid(scenario.map.layout), cellsIn(area))[0], area);
  const built = builtCells(scenario.map);
  const cells = cellsIn(area).filter((cell) => !built.has(String(cell)));
  return cells.length > 0 ? addHouses(file, scenario, [{ cells, bare: [] }], build, play)[0] : undefined;
}

/** Makes a building of whatever walls and roof there are in and around an area. */
export function buildArea(file: Editable, scenario: Scenario, area: Area, build: string, play: Play = {}): string {
  const built = builtCells(scenario.map);
  const cells = cellsIn(area).filter((cell) => !built.has(String(cell)));
  if (cells.length === 0) throw new Error("All of that is a building already.");
  const [id] = addHouses(file, scenario, [{ cells, bare: [] }], build, play);
  if (!buildingsWithParts(withMapNow(file, scenario).map).has(scenario.map.buildings.length))
    throw new Error("There is no wall or roof there to make a building of. Draw one with Room.");
  return id;
}

/**
 * Makes a fence of the low wall at a point. Failing that, makes a building of the room there with all that its doors
 * lead to, or else of the roof there.
 */
export function buildAt(file: Editable, scenario: Scenario, point: Point, build: string, play: Play = {}): string {
  const { map } = scenario;
  const grid = new Grid(map.layout);
  const loose = map.lowWalls.flatMap(piecesOf);
  const lowWall = loose.find((line) => isNear(line, point, ERASER));
  if (lowWall) return addFence(file, scenario, connected(lowWall, loose), play);
  const cell = grid.cellAt(point);
  const house = housesOf(map).find(({ cells }) => cells.some((one) => sameCell(one, cell)));
  if (house) return addHouses(file, scenario, [house], build, play)[0];
  const built = builtCells(map);
  const isRoofed = includesOf(map.roofs.filter((one) => !built.has(String(one))));
  if (!isRoofed(cell))
    throw new Error("No closed room, roof or low wall is there. For walls that leave a gap, drag out their area.");
  const cells = patchFrom(grid, cell, isRoofed);
  return addHouses(file, scenario, [{ cells, bare: [] }], build, play)[0];
}

function connected(start: Segment, all: readonly Segment[]): Segment[] {
  const found = new Set([start]);
  for (const one of found) for (const other of all) if (touches(one, other)) found.add(other);
  return [...found];
}

/** A cell on one side of each piece, which is what makes the piece a fence's. */
function cellsBeside(map: ScenarioMap, lines: readonly Segment[]): Cell[] {
  const grid = new Grid(map.layout);
  return lines.flatMap(piecesOf).flatMap((piece) =>
    pointsBeside(piece)
      .sort((a, b) => b.x + b.y - a.x - a.y)
      .map((point) => grid.cellAt(point))
      .filter((cell) => inArea(cell, mapArea(map)))
      .slice(0, 1),
  );
}

/** Lines that meet a fence become more of it. */
function addFence(file: Editable, scenario: Scenario, lines: readonly Segment[], play: Play): string {
  const { map } = scenario;
  const met = map.sections.find(({ low, line }) => low && lines.some((one) => touches(one, line)))?.building;
  const old = map.buildings[met ?? -1];
  const cells = distinctCells([...(old?.cells ?? []), ...cellsBeside(map, lines)]);
  if (cells.length === 0) throw new Error("A fence has to be on the map.");
  if (met !== undefined) {
    setPlan(file, met, cells);
    return old.id;
  }
  const id = idMaker(scenario, play)("fence");
  file.push(["map", "buildings"], { id, build: "fence", ...writtenPlan(cells) });
  return id;
}

export function drawFence(file: Editable, scenario: Scenario, lines: readonly Segment[], play: Play = {}): string {
  drawLine(file, scenario, "lowWalls", ...lines);
  return addFence(file, scenario, lines, play);
}

/** The indexes of the buildings that have any wall, door, window or roof. */
function buildingsWithParts(map: ScenarioMap): Set<number | undefined> {
  const isRoofed = includesOf(map.roofs);
  return new Set([
    ...[...gatesOf(map), ...map.blocks].map(({ building }) => building),
    ...map.buildings.flatMap(({ cells, rules }, i) => (!rules.fence && cells.some(isRoofed) ? [i] : [])),
  ]);
}

/** A fence whose cells only follow its line loses those that no longer have any of it. One that covers a yard keeps that. */
function trimFence(file: Editable, before: ScenarioMap, now: ScenarioMap, index: number): void {
  const grid = new Grid(now.layout);
  const { cells } = before.buildings[index];
  const [was, is] = [before, now].map(({ sections }) =>
    includesOf(
      sections.flatMap(({ line, building }) =>
        building === index ? pointsBeside(line).map((point) => grid.cellAt(point)) : [],
      ),
    ),
  );
  const left = now.buildings[index].cells.filter(is);
  if (cells.every(was) && !cells.every(is) && left.length > 0) setPlan(file, index, left);
}

/** Call after an edit that takes away walls or roofs. A building goes with the last of its parts. */
export function dropEmptied(file: Editable, scenario: Scenario): void {
  const { buildings } = scenario.map;
  if (buildings.length === 0 || !file.isChanged) return;
  const { map } = withMapNow(file, scenario);
  const [before, now] = [scenario.map, map].map(buildingsWithParts);
  for (const [i, { rules }] of buildings.entries()) if (rules.fence) trimFence(file, scenario.map, map, i);
  removeThings(
    file,
    scenario,
    "buildings",
    buildings.filter((_, i) => before.has(i) && !now.has(i)),
  );
}
