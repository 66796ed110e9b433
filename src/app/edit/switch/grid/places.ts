import { type Area, type Cell, clampTo, inArea, mapArea, type Point, sameCell } from "../../../../grid/cell.ts";
import { nearest } from "../../../../grid/nearest.ts";
import { lengthOf, type Segment, touches } from "../../../../grid/segment.ts";
import { Footprint } from "../../../../grid/shapes/footprint.ts";
import { LAYERS } from "../../../../grid/terrain/map-data.ts";
import type { Terrain } from "../../../../grid/terrain/terrain.ts";
import { writtenAreas } from "../../../../importers/maps/rooms.ts";
import { valueAt } from "../../../../scenario/keys.ts";
import { fold } from "../../../../scenario/names.ts";
import type { Path } from "../../../../scenario/problems.ts";
import { footprintOf } from "../../../../scenario/resolve/creatures.ts";
import type { Scenario, ScenarioCreature } from "../../../../scenario/scenario.ts";
import { cell } from "../../../../scenario/schema/fields.ts";
import type { Editable } from "../../../../scenario/text/editable.ts";
import { includesOf } from "../../../../view/drawing/outline.ts";
import { Body } from "../../../../view/layout.ts";
import { scriptEntries } from "../../changes/entries.ts";
import { segmentsIn } from "../../changes/written.ts";
import type { Overlay } from "./overlay.ts";
import type { RoomOf } from "./rooms.ts";

// Finds new cells for what stands on the ground, once the ground itself is on the new grid.

/** How far, in cells, a place on the same side of the walls is looked for. */
const REACH = 4;
/** A creature would rather be moved by a cell than onto or off one of these. */
const LAYERS_TO_STAY_ON = ["cellars", "roofs", "fire"] as const;

export interface Ground {
  readonly overlay: Overlay;
  readonly before: Terrain;
  readonly after: Terrain;
  /** Of the old map, with its doors shut. */
  readonly roomOf: RoomOf;
}

function middleOf({ oldGrid }: Overlay, size: number, at: Cell): Point {
  return new Body(oldGrid, size).middle(at);
}

/** The new `at` cell that keeps the middle of something where it was. */
export function recentred(overlay: Overlay, at: Cell, oldSize: number, size: number): Cell {
  const { grid } = overlay;
  const [{ x, y }, origin, middle] = [
    overlay.point(middleOf(overlay, oldSize, at)),
    grid.center([0, 0]),
    new Body(grid, size).middle([0, 0]),
  ];
  return overlay.cellAt({ x: x - middle.x + origin.x, y: y - middle.y + origin.y });
}

/** Tells whether a new cell is on the same side of every wall as an old one. */
export function sameSideAs({ overlay, after, roomOf }: Ground, old: Cell): (cell: Cell) => boolean {
  const from = overlay.point(overlay.oldGrid.center(old));
  const isNear = (wall: Segment): boolean => lengthOf({ from, to: wall.from }) < lengthOf(wall) + 3 * REACH;
  const { map } = after;
  const near = [
    ...segmentsIn(map, "walls"),
    ...segmentsIn(map, "windows"),
    ...map.doors.map(({ line }) => line),
  ].filter(isNear);
  const room = roomOf(old);
  return (cell) =>
    room === 0 ||
    (roomOf(overlay.source(cell)) === room &&
      !near.some((wall) => touches(wall, { from, to: after.grid.center(cell) })));
}

/** A small patch, such as a cellar of one cell, can fall between the new centres or under a wall. Returns whether any did. */
export function keepPatches(file: Editable, ground: Ground): boolean {
  let isChanged = false;
  const { overlay, before, after } = ground;
  const passage = after.passage(1);
  const open = { doors: after.map.doors.map(() => true), broken: {} };
  const canStand = (cell: Cell): boolean =>
    inArea(cell, after.area) &&
    passage.fits(cell, open) &&
    after.grid.directions.some((way) => passage.canStep(cell, way, open));
  for (const layer of LAYERS.filter((one) => one !== "solid")) {
    const [was, is] = [before, after].map(({ map }) => includesOf(map[layer]));
    const seen = new Set<string>();
    const isNew = (cell: Cell): boolean => was(cell) && seen.size < seen.add(String(cell)).size;
    const added: Cell[] = [];
    for (const start of before.map[layer]) {
      if (!isNew(start)) continue;
      const patch = [start];
      for (const cell of patch) patch.push(...before.grid.neighbours(cell).filter(isNew));
      if (patch.some((cell) => overlay.cellsWithin(cell).some((one) => is(one) && canStand(one)))) continue;
      const isOnItsSide = sameSideAs(ground, start);
      const at = nearest(after.grid, overlay.cell(start), REACH, (cell) => canStand(cell) && isOnItsSide(cell));
      if (at && !is(at)) added.push(at);
    }
    if (added.length > 0) file.splice(["map", layer], undefined, 0, ...writtenAreas(added));
    isChanged ||= added.length > 0;
  }
  return isChanged;
}

function setCell(file: Editable, path: Path, old: Cell, now: Cell): void {
  if (!sameCell(old, now)) file.set(path, now);
}

const areRoped = (a: ScenarioCreature, b: ScenarioCreature): boolean => a.ropedTo === b.id || b.ropedTo === a.id;

/** The large have the fewest places to choose from. Those on a rope go along it, so that each has one end to stay near. */
function inOrderOfPlacing(creatures: readonly ScenarioCreature[]): Set<ScenarioCreature> {
  const order = new Set<ScenarioCreature>();
  const visit = (sheet: ScenarioCreature): void => {
    if (order.has(sheet)) return;
    order.add(sheet);
    for (const other of creatures) if (areRoped(sheet, other)) visit(other);
  };
  for (const sheet of creatures.toSorted((a, b) => b.footprint - a.footprint)) visit(sheet);
  return order;
}

/** Returns the names of those who found no room where they stood. */
export function moveCreatures(file: Editable, scenario: Scenario, ground: Ground): string[] {
  const { overlay, before, after } = ground;
  const { grid, area, map } = after;
  const gates = { doors: map.doors.map(({ open }) => open), broken: {} };
  const placeOf = (sheet: ScenarioCreature, old: Cell, isFree = (_at: Cell) => true): [at: Cell, isKept: boolean] => {
    const passage = after.passage(footprintOf(sheet.size, grid.hex, scenario.book.settings));
    const { footprint } = passage;
    const wanted = recentred(overlay, old, sheet.footprint, footprint.size);
    const staysOnMap = after.walled || inArea(old, before.area);
    const fits = (at: Cell): boolean =>
      (!staysOnMap || footprint.whollyIn(at, area)) && passage.fits(at, gates) && isFree(at);
    const isOnItsSide = sameSideAs(ground, old);
    const oldFootprint = before.passage(sheet.footprint).footprint;
    const isAlike = (at: Cell): boolean =>
      before.heights.under(oldFootprint, old) === after.heights.under(footprint, at) &&
      LAYERS_TO_STAY_ON.every(
        (layer) => before.whollyInLayer(layer, oldFootprint, old) === after.whollyInLayer(layer, footprint, at),
      );
    const start = staysOnMap ? clampTo(wanted, area) : wanted;
    const near =
      nearest(grid, start, 1, (at) => fits(at) && isOnItsSide(at) && isAlike(at)) ??
      nearest(grid, start, REACH, (at) => fits(at) && isOnItsSide(at));
    const at = near ?? nearest(grid, start, Math.max(map.width, map.height), fits);
    if (!at) throw new Error(`On that grid the map has no room for ${sheet.name}.`);
    return [at, near !== undefined && grid.steps(at, wanted) <= 1];
  };

  const taken: { at: Cell; footprint: Footprint; sheet: ScenarioCreature }[] = [];
  const displaced: string[] = [];
  for (const sheet of inOrderOfPlacing(scenario.creatures)) {
    const i = scenario.creatures.indexOf(sheet);
    const { footprint } = after.passage(footprintOf(sheet.size, grid.hex, scenario.book.settings));
    const [at, isKept] = placeOf(sheet, sheet.at, (cell) =>
      taken.every(
        (other) =>
          (other.sheet.arrives !== sheet.arrives || !footprint.overlaps(cell, other.footprint, other.at)) &&
          (!areRoped(sheet, other.sheet) ||
            footprint.gap(cell, other.footprint, other.at) <= scenario.book.settings.ropeLength),
      ),
    );
    taken.push({ at, footprint, sheet });
    if (!isKept) displaced.push(sheet.name);
    setCell(file, ["creatures", i, "at"], sheet.at, at);
    for (const [j, old] of sheet.route.entries())
      setCell(file, ["creatures", i, "route", j], old, placeOf(sheet, old)[0]);
  }
  for (const { path, on, to } of movesIn(file)) {
    const sheet = scenario.creatures.find(({ id }) => fold(id) === fold(on));
    setCell(file, [...path, "to"], to, sheet ? placeOf(sheet, to)[0] : overlay.cell(to));
  }
  return displaced;
}

function movesIn(file: Editable): { path: Path; on: string; to: Cell }[] {
  return scriptEntries(file, "interventions").flatMap(({ path, entry }) => {
    const to = cell.safeParse(valueAt(entry, "to")).data;
    return to ? [{ path, on: String(valueAt(entry, "on")), to }] : [];
  });
}

/** Keeps a hazard's middle on its way when the grid or its size changes. Returns false if it has no room. */
export function moveHazard(file: Editable, scenario: Scenario, index: number, size: number, overlay: Overlay): boolean {
  const { at, course, within, type, size: oldSize } = scenario.hazards[index];
  const footprint = new Footprint(overlay.grid, size);
  const kept: Area | undefined = within && { from: overlay.cell(within.from), to: overlay.cell(within.to) };
  const isWalled = type === "funnel" && scenario.map.edge === "wall";
  const bounds = [...(kept ? [kept] : []), ...(isWalled ? [mapArea(overlay.now)] : [])];
  const olds = [at, ...(course.moves === "path" ? course.path : [])];
  const cells = olds.flatMap((old) => {
    const wanted = bounds.reduce(clampTo, recentred(overlay, old, oldSize, size));
    const inside = nearest(overlay.grid, wanted, size + 2, (one) =>
      bounds.every((area) => footprint.whollyIn(one, area)),
    );
    return inside ? [inside] : [];
  });
  if (cells.length < olds.length) return false;
  for (const [i, old] of olds.entries())
    setCell(file, ["hazards", index, ...(i === 0 ? ["at"] : ["path", i - 1])], old, cells[i]);
  if (within && kept && JSON.stringify(within) !== JSON.stringify(kept)) file.set(["hazards", index, "within"], kept);
  return true;
}
