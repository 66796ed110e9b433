import { type Cell, cellsIn, inArea } from "../../../../grid/cell.ts";
import type { Gates } from "../../../../grid/terrain/map-data.ts";
import type { Terrain } from "../../../../grid/terrain/terrain.ts";

export const ALL_SHUT: Gates = { doors: [], broken: {} };

/** The number of a cell's room, or 0 where nobody can stand. */
export type RoomOf = (cell: Cell) => number;

/** Numbers the parts of a map within which one can walk. Doors count as shut, or else as open. */
export function roomsOf(terrain: Terrain, doors: "shut" | "open"): RoomOf {
  const { grid, area, map } = terrain;
  const passage = terrain.passage(1);
  const gates = doors === "shut" ? ALL_SHUT : { doors: map.doors.map(() => true), broken: {} };
  const numbers = new Int32Array(map.width * map.height);
  const indexOf = ([x, y]: Cell): number => y * map.width + x;
  let count = 0;
  for (const start of cellsIn(area)) {
    if (numbers[indexOf(start)] || !passage.fits(start, gates)) continue;
    numbers[indexOf(start)] = ++count;
    const room = [start];
    for (const cell of room) {
      for (const direction of grid.directions) {
        const next = grid.step(cell, direction);
        if (!inArea(next, area) || numbers[indexOf(next)] || !passage.canStep(cell, direction, gates)) continue;
        numbers[indexOf(next)] = count;
        room.push(next);
      }
    }
  }
  return (cell) => (inArea(cell, area) ? numbers[indexOf(cell)] : 0);
}
