import { type Cell, cellNumber, inArea } from "../../grid/cell.ts";
import type { Footprint } from "../../grid/shapes/footprint.ts";
import type { Cover, Gates } from "../../grid/terrain/map-data.ts";
import type { Simulation, Situation } from "../simulation.ts";
import type { World } from "../world.ts";
import type { MapObject } from "./pieces.ts";

// The gates and cells that a fight has changed. Cells are kept by `cellNumber`.
// Every such change has to be told to `sim.history`, or the caches would go on as if it had not been made.

export function breakGates(sim: Simulation, gates: readonly number[]): void {
  for (const gate of gates) sim.world.broken[gate] = true;
  sim.history.gatesChanged(sim.setup.terrain, "broken", gates);
}

/** An object that goes over neither blocks nor shelters any longer. */
export function clearAway(sim: Simulation, object: MapObject): void {
  if (object.gate !== undefined) breakGates(sim, [object.gate]);
  if (object.rules.shelter) sim.history.cellsChanged("unsheltered", object.cells);
}

export function swingDoor(sim: Simulation, door: number, open: boolean): void {
  sim.world.doors[door] = open;
  sim.history.gatesChanged(sim.setup.terrain, open ? "opened" : "shut", [door]);
}

/** The gates as one who can open doors finds them: only a locked door is in its way. */
export function unlockedGates({ setup, world }: Situation): Gates {
  return {
    doors: setup.terrain.map.doors.map(({ locked }, door) => world.doors[door] || !locked),
    broken: world.broken,
  };
}

type CellMark = "rubble" | "roofless";

function recordOf(world: World, how: CellMark): World[CellMark] {
  // A property is found far more quickly by a fixed name.
  return how === "rubble" ? world.rubble : world.roofless;
}

export function isMarked({ setup: { terrain }, world }: Situation, how: CellMark, cell: Cell): boolean {
  return inArea(cell, terrain.area) && recordOf(world, how)[cellNumber(terrain.map, cell)] === true;
}

/** Marks cells as rubble or as roofless. Returns those that were not so before. */
export function markCells(sim: Simulation, how: CellMark, cells: readonly Cell[]): Cell[] {
  const { map, area } = sim.setup.terrain;
  const changed: Cell[] = [];
  let record: Record<number, true> = recordOf(sim.world, how);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    const number = cellNumber(map, cell);
    if (!inArea(cell, area) || record[number] === true) continue;
    if (changed.length === 0) record = ownRecord(sim, how);
    record[number] = true;
    changed.push(cell);
  }
  sim.history.cellsChanged(how, changed);
  return changed;
}

/** There can be very many cells, so worlds share the record, and a simulation copies it at its first change. */
function ownRecord(sim: Simulation, how: CellMark): Record<number, true> {
  sim.ownCells ??= { rubble: undefined, roofless: undefined };
  const shared = recordOf(sim.world, how);
  if (sim.ownCells.rubble === shared || sim.ownCells.roofless === shared) return shared;
  const own = { ...shared };
  sim.ownCells[how] = own;
  sim.world[how] = own;
  return own;
}

export function touchesMarked(situation: Situation, how: CellMark, { offsets, grid }: Footprint, at: Cell): boolean {
  if (offsets.length === 1) return isMarked(situation, how, at);
  for (let i = 0; i < offsets.length; i++) if (isMarked(situation, how, grid.step(at, offsets[i]))) return true;
  return false;
}

/** Whether the map's roofs or a prepared shelter cover this place, and still do. A cellar keeps its own. */
export function isRoofed(situation: Situation, footprint: Footprint, at: Cell): boolean {
  const { terrain, ground } = situation.setup;
  if (ground.shelters.length > 0 && isInShelter(situation, footprint, at)) return true;
  return (
    terrain.whollyInLayer("roofs", footprint, at) &&
    (ground.roofs.length === 0 || !touchesMarked(situation, "roofless", footprint, at))
  );
}

function isInShelter({ setup, world }: Situation, footprint: Footprint, at: Cell): boolean {
  return footprint.offsets.every((offset) =>
    setup.ground.shelters.some(
      (one) =>
        world.objects[one.index].status === "standing" &&
        one.footprint.overlaps(one.at, setup.terrain.singleCell, footprint.grid.step(at, offset)),
    ),
  );
}

export function isCovered(situation: Situation, cover: Cover, footprint: Footprint, at: Cell): boolean {
  return cover === "roofs"
    ? isRoofed(situation, footprint, at)
    : situation.setup.terrain.whollyInLayer(cover, footprint, at);
}
