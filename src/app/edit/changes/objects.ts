import { type Area, type Cell, cellsIn, clampTo, sameCell } from "../../../grid/cell.ts";
import { nearest } from "../../../grid/nearest.ts";
import type { Footprint } from "../../../grid/shapes/footprint.ts";
import { compile } from "../../../scenario/compile/compile.ts";
import { withKeys } from "../../../scenario/keys.ts";
import { LIMITS } from "../../../scenario/limits.ts";
import { footprintOf } from "../../../scenario/resolve/creatures.ts";
import type { Scenario, ScenarioObject } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { idMaker } from "./ids.ts";
import type { Play } from "./play.ts";
import { heldCells } from "./solid.ts";
import { pathOfThing, setThingKey } from "./things.ts";

// Changes to trees, carts and the like.

/** The cells left free between objects that are set out in rows. */
const AISLE = 2;
/** How far off, in cells, a place with room is looked for. */
const REACH = 6;

export function sizeOfKind({ book, map }: Scenario, kind: string): number {
  return footprintOf(book.objects[kind].size, map.layout !== "square", book.settings);
}

/** Tells where an object has room: on the map, and clear of walls, doorways, creatures and all objects but `except`. */
function roomFor(scenario: Scenario, size: number, play: Play, except?: ScenarioObject): (at: Cell) => boolean {
  const { terrain, ground } = compile(scenario);
  const passage = terrain.passage(size);
  const taken = heldCells(scenario, play, except?.id);
  const own = ground.objects.find(({ id }) => id === except?.id)?.gate;
  const gates = { doors: [], broken: own === undefined ? {} : { [own]: true as const } };
  return (at) =>
    passage.footprint.whollyIn(at, terrain.area) &&
    passage.fits(at, gates) &&
    !passage.footprint.cells(at).some((cell) => taken.has(String(cell)));
}

function roomNear(scenario: Scenario, size: number, wanted: Cell, play: Play, except?: ScenarioObject): Cell {
  const { grid, area } = compile(scenario).terrain;
  const at = nearest(grid, clampTo(wanted, area), REACH, roomFor(scenario, size, play, except));
  if (!at) throw new Error("There is no room for it there.");
  return at;
}

export function rowsIn(area: Area, { before, after }: Footprint): Cell[] {
  const stride = before + 1 + after + AISLE;
  return cellsIn(area).filter((cell) => cell.every((value, axis) => (value - area.from[axis]) % stride === 0));
}

/** One, as near as there is room; or over a larger area, rows of them, as in an orchard. */
function placesFor(scenario: Scenario, kind: string, area: Area, play: Play = {}): Cell[] {
  const size = sizeOfKind(scenario, kind);
  const rows = rowsIn(area, compile(scenario).terrain.passage(size).footprint);
  return rows.length > 1 ? rows.filter(roomFor(scenario, size, play)) : [roomNear(scenario, size, area.from, play)];
}

/** Returns the id of the first. */
export function addObjects(file: Editable, scenario: Scenario, kind: string, area: Area, play: Play = {}): string {
  const places = placesFor(scenario, kind, area, play);
  if (places.length === 0) throw new Error("There is no room for any there.");
  if (places.length + scenario.map.objects.length > LIMITS.objects)
    throw new Error(`A map takes at most ${LIMITS.objects} objects.`);
  const newId = idMaker(scenario, play);
  const entries = places.map((at) => ({ id: newId(kind), kind, at }));
  file.splice(["map", "objects"], undefined, 0, ...entries);
  return entries[0].id;
}

export function moveObject(
  file: Editable,
  scenario: Scenario,
  object: ScenarioObject,
  to: Cell,
  play: Play = {},
): void {
  const at = roomNear(scenario, object.footprint, to, play, object);
  if (!sameCell(at, object.at)) file.set([...pathOfThing(scenario, object), "at"], at);
}

/** A larger kind may have to shift. One that is called by its old kind is called by the new one. */
export function setKind(
  file: Editable,
  scenario: Scenario,
  object: ScenarioObject,
  kind: string,
  play: Play = {},
): string {
  const isByKind = object.id.replace(/-\d+$/, "") === object.kind && !play.game && scenario.pins.length === 0;
  const id = isByKind ? idMaker(scenario, play)(kind) : object.id;
  const path = pathOfThing(scenario, object);
  setThingKey(file, scenario, object, "kind", kind);
  file.set([...path, "id"], id);
  file.set([...path, "at"], roomNear(scenario, sizeOfKind(scenario, kind), object.at, play, object));
  return id;
}

export function duplicateObject(file: Editable, scenario: Scenario, object: ScenarioObject, play: Play = {}): string {
  const id = idMaker(scenario, play)(object.id);
  const entry = withKeys(file.get(pathOfThing(scenario, object)), { id: undefined, name: undefined, at: undefined });
  const beside: Cell = [object.at[0] + AISLE, object.at[1]];
  file.push(["map", "objects"], { id, ...entry, at: roomNear(scenario, object.footprint, beside, play) });
  return id;
}
