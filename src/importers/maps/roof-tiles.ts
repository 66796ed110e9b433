import type { Cell, Point } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import type { MapData } from "../../grid/terrain/map-data.ts";
import { count } from "../../scenario/words.ts";
import { type Account, someOf } from "../account.ts";
import type { RoofTile } from "../draft.ts";
import { enclosedRooms, unroofed } from "./rooms.ts";

/** The share of a room that must be under a tile. */
const COVERED = 0.8;
/** Rooms or walls that fill this share of a tile's frame are the house that it is the roof of. The rest is eaves and margin. */
const HOUSE = 1 / 6;
/** In cells. A larger frame with no house in it is mostly clear: a street of roofs, or a whole map's foreground. */
const LARGEST_AWNING = 200;

/** Twice the area of a triangle, and below 0 if its corners go the other way round. */
function turnOf(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** By Andrew's monotone chain. */
function convexHull(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [sorted, sorted.toReversed()].flatMap((side) => {
    const chain: Point[] = [];
    for (const point of side) {
      while (chain.length > 1 && turnOf(chain[chain.length - 2], chain[chain.length - 1], point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

/** Of a frame's cells, those between the walls in it, as of a tent or a shed with an open side. With few walls, all. */
function amongWalls(cells: readonly Cell[], { layout, walls }: MapData): readonly Cell[] {
  const [grid, frame] = [new Grid(layout), new Set(cells.map(String))];
  // A wall on the frame's very edge is in it.
  const isIn = ({ x, y }: Point): boolean =>
    [-0.01, 0.01].some((dx) => [-0.01, 0.01].some((dy) => frame.has(String(grid.cellAt({ x: x + dx, y: y + dy })))));
  const hull = convexHull(walls.flatMap(({ from, to }) => (isIn(from) && isIn(to) ? [from, to] : [])));
  const inside = cells.filter((cell) =>
    hull.every((a, i) => turnOf(a, hull[(i + 1) % hull.length], grid.center(cell)) >= 0),
  );
  return hull.length > 2 && inside.length >= HOUSE * cells.length ? inside : cells;
}

/**
 * The cells that tiles shelter and that have no roof yet. Foundry goes by which of a tile's pixels are opaque, and a scene
 * holds none of them, so the walls under the tile stand in for its shape.
 */
export function roofsUnder(tiles: readonly RoofTile[], map: MapData, account: Account): Cell[] {
  if (tiles.length === 0) return [];
  // A wall around the whole scene makes a room of the open air.
  const edgesOf = (room: readonly Cell[]): number =>
    [0, 1].flatMap((axis) =>
      [0, [map.width, map.height][axis] - 1].filter((edge) => room.some((cell) => cell[axis] === edge)),
    ).length;
  const rooms = enclosedRooms(map).filter((room) => edgesOf(room) < 2);
  const roomAt = new Map(rooms.flatMap((room) => room.map((cell) => [String(cell), room])));
  const roofed = new Map<string, Cell>();
  const shapeless: string[] = [];
  for (const { name, cells } of tiles) {
    const under = new Map<Cell[], number>();
    for (const cell of cells) {
      const room = roomAt.get(String(cell));
      if (room) under.set(room, (under.get(room) ?? 0) + 1);
    }
    const house = cells.filter((cell) => {
      const room = roomAt.get(String(cell));
      return room && (under.get(room) ?? 0) >= COVERED * room.length;
    });
    const isAwning = house.length < HOUSE * cells.length && cells.length <= LARGEST_AWNING;
    if (!isAwning && house.length === 0) shapeless.push(name);
    for (const cell of isAwning ? amongWalls(cells, map) : house) roofed.set(String(cell), cell);
  }
  const added = unroofed(map, [...roofed.values()]);
  if (added.length > 0)
    account.notes.push(
      `${count(added.length, "cell")} got a roof from tiles, by the walls under each or its frame, since a scene does not hold a tile's shape`,
    );
  if (shapeless.length > 0)
    account.leftOut.push(
      `the roof of ${someOf([...new Set(shapeless)], 3)}: no enclosed room shows where in the tile it is`,
    );
  return added;
}
