import { type Cell, cellsIn, inArea } from "../grid/cell.ts";
import type { MapData } from "../grid/map-data.ts";
import { Terrain } from "../grid/terrain.ts";

/** The rooms from which nobody could walk off the map with every door shut, and which lack some of their roof. */
export function unroofedRooms(map: MapData): Cell[][] {
  const terrain = new Terrain({ ...map, edge: "open" });
  const { grid, area, singleCell } = terrain;
  const passage = terrain.passage(1);
  const shut = { doors: map.doors.map(() => false), broken: {} };
  const seen = new Uint8Array(map.width * map.height);
  const isNew = ([x, y]: Cell): boolean => seen[y * map.width + x] === 0 && ++seen[y * map.width + x] > 0;
  const rooms: Cell[][] = [];
  for (const start of cellsIn(area)) {
    if (!passage.fits(start, shut) || !isNew(start)) continue;
    const room = [start];
    let enclosed = true;
    for (const cell of room) {
      for (const direction of grid.directions) {
        if (!passage.canStep(cell, direction, shut)) continue;
        const next = grid.step(cell, direction);
        if (!inArea(next, area)) enclosed = false;
        else if (isNew(next)) room.push(next);
      }
    }
    const bare = room.filter((cell) => !terrain.touchesLayer("roofs", singleCell, cell));
    if (enclosed && bare.length > 0) rooms.push(bare);
  }
  return rooms;
}
