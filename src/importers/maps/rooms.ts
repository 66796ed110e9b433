import { asAreas, type Cell, cellsIn, inArea, mapArea, sameCell } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import { piecesOf, pointsBeside } from "../../grid/segment.ts";
import { type Gates, gatesOf, type MapData } from "../../grid/terrain/map-data.ts";
import { Terrain } from "../../grid/terrain/terrain.ts";
import { LIMITS } from "../../scenario/limits.ts";
import type { ScenarioMap } from "../../scenario/scenario.ts";

/** A cart is in a room, and a ring of trees makes none. */
export function withoutObjects<Data extends MapData>(map: Data): Data {
  return { ...map, blocks: map.blocks.filter(({ object }) => object === undefined) };
}

/** Tells which of some lists has a cell, or gives -1. */
function indexAt(map: MapData, lists: readonly (readonly Cell[])[]): (cell: Cell) => number {
  const [indexes, area] = [new Int32Array(map.width * map.height).fill(-1), mapArea(map)];
  for (const [i, cells] of lists.entries()) for (const [x, y] of cells) indexes[y * map.width + x] = i;
  return (cell) => (inArea(cell, area) ? indexes[cell[1] * map.width + cell[0]] : -1);
}

/** The parts of a map from which nobody could walk off it with every door shut. */
class Rooms {
  readonly all: Cell[][] = [];
  private readonly terrain: Terrain;

  constructor(map: MapData) {
    this.terrain = new Terrain({ ...withoutObjects(map), edge: "open" });
    const { grid, area } = this.terrain;
    const passage = this.terrain.narrowest;
    const shut = { doors: [], broken: {} };
    const seen = new Uint8Array(map.width * map.height);
    const isNew = ([x, y]: Cell): boolean => seen[y * map.width + x] === 0 && ++seen[y * map.width + x] > 0;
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
      if (enclosed) this.all.push(room);
    }
  }

  bare(cells: readonly Cell[]): Cell[] {
    return cells.filter((cell) => !this.terrain.touchesLayer("roofs", this.terrain.singleCell, cell));
  }

  /** Joins those of these rooms that a door leads between. A roofed one is kept apart from a bare one, which may be its yard. */
  joined(rooms: readonly Cell[][]): Cell[][] {
    const { grid, map } = this.terrain;
    if (map.doors.length === 0 || rooms.length < 2) return [...rooms];
    const passage = this.terrain.narrowest;
    const open: Gates = { doors: map.doors.map(() => true), broken: {} };
    const roomAt = indexAt(map, rooms);
    const roofed = new Set(rooms.filter((room) => this.bare(room).length < room.length));
    const left = new Set(rooms);
    const houses: Cell[][] = [];
    for (const first of left) {
      left.delete(first);
      const [reached, doorways] = [[...first], new Set<string>()];
      for (const cell of reached) {
        for (const direction of grid.directions.filter((way) => passage.canStep(cell, way, open))) {
          const next = grid.step(cell, direction);
          const room = rooms[roomAt(next)];
          if (room && roofed.has(room) === roofed.has(first) && left.delete(room))
            for (const one of room) reached.push(one);
          const isDoorway = !room && !passage.fits(next, { doors: [], broken: {} });
          if (isDoorway && doorways.size < doorways.add(String(next)).size) reached.push(next);
        }
      }
      houses.push(reached.filter((cell) => roomAt(cell) >= 0));
    }
    return houses;
  }
}

const known = new WeakMap<MapData, Rooms>();

function roomsOf(map: MapData): Rooms {
  const rooms = known.get(map) ?? new Rooms(map);
  known.set(map, rooms);
  return rooms;
}

export function enclosedRooms(map: MapData): readonly Cell[][] {
  return roomsOf(map).all;
}

export function unroofed(map: MapData, cells: readonly Cell[]): Cell[] {
  return roomsOf(map).bare(cells);
}

/** Of each enclosed room that lacks some of its roof, the cells that do. */
export function unroofedRooms(map: MapData): Cell[][] {
  const rooms = roomsOf(map);
  return rooms.all.map((room) => rooms.bare(room)).filter(({ length }) => length > 0);
}

/** Rooms that would make one building. */
export interface House {
  readonly cells: readonly Cell[];
  /** Those that have no roof yet. */
  readonly bare: readonly Cell[];
}

export function builtCells({ buildings }: ScenarioMap): Set<string> {
  return new Set(buildings.flatMap(({ cells, rules }) => (rules.fence ? [] : cells.map(String))));
}

/** Of the enclosed rooms that are in no building. */
export function housesOf(map: ScenarioMap): House[] {
  const rooms = roomsOf(map);
  const buildingAt = indexAt(
    map,
    map.buildings.map(({ cells, rules }) => (rules.fence ? [] : cells)),
  );
  const free = rooms.all.filter((room) => room.every((cell) => buildingAt(cell) < 0));
  const houses = rooms.joined(free);
  const rims = cellsByWalls(map, houses);
  return houses.map((cells, i) => ({ cells: [...cells, ...rims[i]], bare: rooms.bare(cells) }));
}

/** Distances in cells from a wall. The first two are those at which the loader looks for its building. */
const [AT_WALL, BY_WALL, PAST_WALL] = [0.01, 0.55, 0.95];

/** A slanting wall can pass too far from a room's cells to be counted as its wall. For each house, the cells that mend that. */
function cellsByWalls(map: MapData, houses: readonly Cell[][]): Cell[][] {
  const grid = new Grid(map.layout);
  const houseAt = indexAt(map, houses);
  const rims = houses.map(() => new Map<string, Cell>());
  const lines = [...map.walls, ...map.windows, ...gatesOf(map).flatMap((gate) => ("low" in gate ? [] : gate.line))];
  for (const piece of houses.length > 0 ? lines.flatMap(piecesOf) : []) {
    const [at, by, past] = [AT_WALL, BY_WALL, PAST_WALL].map((away) =>
      pointsBeside(piece, away).map((point) => grid.cellAt(point)),
    );
    if ([...at, ...by].some((cell) => houseAt(cell) >= 0)) continue;
    for (const [side, cell] of past.entries())
      if (inArea(by[side], mapArea(map))) rims[houseAt(cell)]?.set(String(by[side]), by[side]);
  }
  return rims.map((rim) => [...rim.values()]);
}

/** As many as the map can still take. Past that, it is the smallest that are left out. */
export function largestThatFit(houses: readonly House[], { buildings }: ScenarioMap): House[] {
  const bySize = houses.toSorted((a, b) => b.cells.length - a.cells.length);
  const kept = new Set(bySize.slice(0, LIMITS.buildings - buildings.length));
  return houses.filter((house) => kept.has(house));
}

/** An area of one cell is written as that cell. */
export function writtenAreas(cells: readonly Cell[]): unknown[] {
  return asAreas(cells).map((area) => (sameCell(area.from, area.to) ? area.from : area));
}

/** The keys that give a building these cells: two corners if they make a rectangle, and otherwise a list. */
export function writtenPlan(cells: readonly Cell[]): { from?: Cell; to?: Cell; cells?: unknown[] } {
  const areas = asAreas(cells);
  return areas.length === 1 ? areas[0] : { cells: writtenAreas(cells) };
}
