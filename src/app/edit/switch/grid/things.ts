import { type Cell, clampTo, distinctCells, inArea, mapArea, type Point } from "../../../../grid/cell.ts";
import { nearest } from "../../../../grid/nearest.ts";
import { piecesOf, pointAlong, pointsBeside, type Segment } from "../../../../grid/segment.ts";
import { Heights } from "../../../../grid/terrain/heights.ts";
import { thingName } from "../../../../narrate/words.ts";
import { footprintOf } from "../../../../scenario/resolve/creatures.ts";
import { Owners } from "../../../../scenario/resolve/owners.ts";
import type { Scenario, ScenarioMap } from "../../../../scenario/scenario.ts";
import type { Editable } from "../../../../scenario/text/editable.ts";
import { includesOf } from "../../../../view/drawing/outline.ts";
import { cellsOnTop, writtenLevels } from "../../changes/heights.ts";
import { isNear } from "../../changes/lines.ts";
import { LINE_KINDS, setPlan } from "../../changes/written.ts";
import { cellsKeptJoined } from "./ground.ts";
import type { Overlay } from "./overlay.ts";
import { type Ground, recentred, sameSideAs } from "./places.ts";
import { ALL_SHUT } from "./rooms.ts";

// Writes a map's heights, buildings and objects again for another grid.

/** A ditch or a ridge of one cell's width could fall between the new centres, so it is kept unbroken. */
export function moveHeights(file: Editable, { map }: Scenario, overlay: Overlay): void {
  if (map.elevation.length === 0) return;
  const { oldGrid } = overlay;
  const [heights, tops] = [new Heights(oldGrid, map), cellsOnTop(map)];
  const entryOf = new Map(tops.flatMap((cells, i) => cells.map((cell) => [String(cell), i])));
  const placed = new Map<string, { cell: Cell; entry: number | undefined }>();
  const place = (cell: Cell, old: Cell): void => {
    if (inArea(cell, mapArea(overlay.now))) placed.set(String(cell), { cell, entry: entryOf.get(String(old)) });
  };
  for (const old of tops.flat()) for (const cell of overlay.cellsWithin(old)) place(cell, old);
  const isThin = (cell: Cell): boolean =>
    oldGrid.straightFirst[0].some((way) =>
      [1, -1].every((times) => heights.at(oldGrid.step(cell, way, times)) !== heights.at(cell)),
    );
  const thin = tops.flat().filter(isThin);
  for (const height of new Set(thin.map((cell) => heights.at(cell)))) {
    const isLevel = (cell: Cell): boolean => heights.at(cell) === height && entryOf.has(String(cell));
    const around = thin.filter(isLevel).flatMap((cell) => [cell, ...oldGrid.neighbours(cell).filter(isLevel)]);
    const olds = new Map(around.map((cell) => [String(cell), cell]));
    for (const [key, cells] of cellsKeptJoined(overlay, [...olds.values()]))
      for (const cell of cells) place(cell, olds.get(key) as Cell);
  }
  const moved = tops.map((): Cell[] => []);
  for (const { cell, entry } of placed.values()) if (entry !== undefined) moved[entry].push(cell);
  for (const [i, cells] of [...moved.entries()].reverse())
    file.splice(["map", "elevation"], i, 1, ...writtenLevels(cells, map.elevation[i].height));
}

export function moveBuildings(file: Editable, { map }: Scenario, overlay: Overlay): void {
  for (const [i, { cells }] of map.buildings.entries()) {
    const within = cells.flatMap((cell) => overlay.cellsWithin(cell));
    setPlan(file, i, within.length > 0 ? within : [overlay.cell(cells[0])]);
  }
}

/** A wall can end up too far from its building's new cells to be one of its walls. The building then takes the cell beside it. */
export function keepWalls(file: Editable, old: ScenarioMap, now: ScenarioMap, overlay: Overlay): void {
  if (old.buildings.length === 0) return;
  const owners = new Owners(overlay.oldGrid, old.buildings);
  const added = old.buildings.map((): Cell[] => []);
  const isOnMap = (cell: Cell): boolean => inArea(cell, mapArea(now));
  const back = (point: Point): Point => overlay.oldPoint(point);
  const ownerOf = ({ from, to }: Segment, isLow = false): number | undefined =>
    owners.ofPiece({ from: back(from), to: back(to) }, isLow);
  const claim = (piece: Segment, owner: number | undefined): void => {
    const beside = pointsBeside(piece)
      .map((point) => overlay.grid.cellAt(point))
      .find(isOnMap);
    if (owner !== undefined && beside) added[owner].push(beside);
  };
  const loose = now.sections.filter(({ building }) => building === undefined).map(({ line }) => line);
  for (const kind of LINE_KINDS)
    for (const piece of now[kind].flatMap(piecesOf)) claim(piece, ownerOf(piece, kind === "lowWalls"));
  for (const line of loose) claim(line, ownerOf(line));
  for (const { line } of now.doors.filter(({ building }) => building === undefined)) {
    // One that is drawn in the rows has moved to a new cell's centre.
    const was = old.doors.find((door) => isNear(door.line, back(pointAlong(line, 0.5)), 1));
    claim(line, was?.building);
  }
  const walled = new Map(old.blocks.map(({ cells, building }) => [String(cells[0]), building]));
  const wasLoose = includesOf(old.solid);
  for (const cell of now.solid) {
    const source = overlay.source(cell);
    const near = wasLoose(source) ? [] : [source, ...overlay.oldGrid.neighbours(source)];
    const owner = near.map((one) => walled.get(String(one))).find((one) => one !== undefined);
    if (owner !== undefined) added[owner].push(cell);
  }
  for (const [i, cells] of added.entries()) {
    const all = distinctCells([...now.buildings[i].cells, ...cells]);
    if (all.length > now.buildings[i].cells.length) setPlan(file, i, all);
  }
}

/** `ground.after` has no objects yet. Returns the names of those that found no room where they stood. */
export function moveObjects(file: Editable, scenario: Scenario, ground: Ground): string[] {
  const { overlay, before, after } = ground;
  const { grid, area, map } = after;
  const [taken, displaced] = [new Set<string>(), [] as string[]];
  for (const [i, object] of scenario.map.objects.entries()) {
    const passage = after.passage(footprintOf(object.rules.size, grid.hex, scenario.book.settings));
    const { footprint } = passage;
    const wanted = clampTo(recentred(overlay, object.at, object.footprint, footprint.size), area);
    const fits = (at: Cell): boolean =>
      footprint.whollyIn(at, area) &&
      passage.fits(at, ALL_SHUT) &&
      !footprint.cells(at).some((cell) => taken.has(String(cell)));
    const isOnItsSide = sameSideAs(ground, object.at);
    const height = before.heights.under(before.passage(object.footprint).footprint, object.at);
    const near =
      nearest(grid, wanted, 1, (at) => fits(at) && isOnItsSide(at) && after.heights.under(footprint, at) === height) ??
      nearest(grid, wanted, 4, (at) => fits(at) && isOnItsSide(at));
    const at = near ?? nearest(grid, wanted, Math.max(map.width, map.height), fits);
    const name = (): string => thingName(scenario, object);
    if (!at) throw new Error(`On that grid the map has no room for ${name()}.`);
    if (!near || grid.steps(at, wanted) > 1) displaced.push(name());
    for (const cell of footprint.cells(at)) taken.add(String(cell));
    file.set(["map", "objects", i, "at"], at);
  }
  return displaced;
}
