import { type Cell, inArea } from "../../grid/cell.ts";
import type { Footprint } from "../../grid/footprint.ts";
import type { Gates } from "../../grid/map-data.ts";
import { fireNumber } from "../fire.ts";
import type { Simulation, Situation } from "../simulation.ts";
import type { MapObject } from "./pieces.ts";

// The gates and cells that a fight has changed. Cells are numbered as fires are.
// Every such change has to be told to `sim.history`, or the caches would go on as if it had not been made.

export function breakGates(sim: Simulation, gates: readonly number[]): void {
  for (const gate of gates) sim.world.broken[gate] = true;
  sim.history.gatesChanged(sim.setup.terrain, "broken", gates);
}

/** An object that goes over neither blocks nor shelters any longer. */
export function clearAway(sim: Simulation, object: MapObject): void {
  if (object.gate !== undefined) breakGates(sim, [object.gate]);
  if (sim.setup.ground.shelters.includes(object))
    sim.history.cellsChanged("unsheltered", object.footprint.cells(object.at));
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

type Changed = "rubble" | "roofless";

export function isChanged({ setup: { terrain }, world }: Situation, how: Changed, cell: Cell): boolean {
  return world[how][fireNumber(terrain.map, cell)] === true && inArea(cell, terrain.area);
}

/** There can be very many, so worlds share the record, and a simulation copies it at its first change. Returns the cells that are new to it. */
export function change(sim: Simulation, how: Changed, cells: readonly Cell[]): Cell[] {
  const { map, area } = sim.setup.terrain;
  const fresh = new Map(
    cells
      .filter((cell) => inArea(cell, area) && !isChanged(sim, how, cell))
      .map((cell) => [fireNumber(map, cell), cell]),
  );
  if (fresh.size === 0) return [];
  sim.ownCells ??= {};
  const own = sim.ownCells[how];
  const now = own === sim.world[how] ? own : { ...sim.world[how] };
  sim.ownCells[how] = now;
  for (const number of fresh.keys()) now[number] = true;
  sim.world[how] = now;
  const changed = [...fresh.values()];
  sim.history.cellsChanged(how, changed);
  return changed;
}

export function touchesChanged(situation: Situation, how: Changed, { offsets, grid }: Footprint, at: Cell): boolean {
  for (let i = 0; i < offsets.length; i++) if (isChanged(situation, how, grid.step(at, offsets[i]))) return true;
  return false;
}

/** Whether the map's roofs or a prepared shelter cover this place, and still do. A cellar keeps its own. */
export function isRoofed(situation: Situation, footprint: Footprint, at: Cell): boolean {
  const { terrain, ground } = situation.setup;
  if (ground.shelters.length > 0 && isInShelter(situation, footprint, at)) return true;
  return (
    terrain.whollyInLayer("roofs", footprint, at) &&
    (ground.roofs.length === 0 || !touchesChanged(situation, "roofless", footprint, at))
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

export function isCovered(situation: Situation, cover: "cellars" | "roofs", footprint: Footprint, at: Cell): boolean {
  return cover === "roofs"
    ? isRoofed(situation, footprint, at)
    : situation.setup.terrain.whollyInLayer(cover, footprint, at);
}
