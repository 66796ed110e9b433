import type { Point } from "../grid/cell.ts";
import { Grid, type Layout } from "../grid/grid.ts";
import type { Segment } from "../grid/segment.ts";
import type { Gates } from "../grid/terrain/map-data.ts";
import { feetInCell } from "../narrate/distances.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { barriersOf } from "./barriers.ts";

/** The scene's pixels to a cell. Foundry stretches a picture of any size to fit. */
const SIZE = 100;

/** Foundry refuses a file from a later version than its own, and brings an earlier one up to date. */
const CORE_VERSION = "12.331";

/** Foundry cuts the first hex of its unshifted lines in half. With odd and even swapped, all of ours are whole. */
const GRID_TYPES: Record<Layout, number> = { square: 1, "odd-r": 3, "even-r": 2, "odd-q": 5, "even-q": 4 };

const [NONE, NORMAL] = [0, 20];
const [DOOR, SECRET_DOOR] = [1, 2];
const DOOR_STATES = { closed: 0, open: 1, locked: 2 };
const SEE_THROUGH = { sight: NONE, light: NONE, sound: NONE };
/** In cells: 3 feet. */
const LOW_WALL_HEIGHT = 0.6;

/** A picture or a video that lies on the scene, hidden until the GM shows it. Lengths are in cells. */
export interface FoundryTile extends Point {
  /** From Foundry's Data folder. */
  readonly path: string;
  readonly width: number;
  readonly height: number;
}

export interface FoundryOptions {
  /** The path of a picture of exactly the map, from Foundry's Data folder. */
  readonly background?: string;
  /** The lowest comes first. */
  readonly tiles?: readonly FoundryTile[];
}

const pixels = (cells: number): number => Math.round(cells * SIZE) + 0;

/** The map as it stands in a world, as a Foundry scene for `JSON.stringify`. */
export function foundrySceneOf(
  scenario: Scenario,
  world: Gates,
  { background, tiles = [] }: FoundryOptions = {},
): object {
  const { map, book, name } = scenario;
  const grid = new Grid(map.layout);
  const extent = grid.extent(map.width, map.height);
  const feet = feetInCell(book);
  const distance = feet ?? 1;
  const { walls, windows, lowWalls, doors } = barriersOf(map, world);
  const low = { ...SEE_THROUGH, flags: { "wall-height": { top: LOW_WALL_HEIGHT * distance, bottom: 0 } } };
  return {
    name,
    width: pixels(extent.x),
    height: pixels(extent.y),
    padding: 0,
    background: { src: background ?? null, offsetX: 0, offsetY: 0 },
    grid: { type: GRID_TYPES[map.layout], size: SIZE, distance, units: feet ? "ft" : grid.hex ? "hexes" : "squares" },
    tokenVision: true,
    environment: { globalLight: { enabled: true } },
    walls: [
      ...walls.flatMap((line) => wall(line)),
      ...windows.flatMap((line) => wall(line, SEE_THROUGH)),
      ...lowWalls.flatMap((line) => wall(line, low)),
      ...doors.flatMap(({ line, open, locked, hidden }) =>
        wall(line, {
          door: hidden ? SECRET_DOOR : DOOR,
          ds: DOOR_STATES[open ? "open" : locked ? "locked" : "closed"],
        }),
      ),
    ],
    tiles: tiles.map(({ path, x, y, width, height }, sort) => ({
      texture: { src: path },
      x: pixels(x),
      y: pixels(y),
      width: pixels(width),
      height: pixels(height),
      sort,
      hidden: true,
      video: { loop: true, autoplay: true, volume: 0 },
    })),
    tokens: [],
    _stats: { coreVersion: CORE_VERSION },
  };
}

/** Foundry takes only whole pixels, so a wall shorter than one is none. */
function wall({ from, to }: Segment, changes: object = {}): object[] {
  const c = [from.x, from.y, to.x, to.y].map(pixels);
  if (c[0] === c[2] && c[1] === c[3]) return [];
  return [{ c, move: NORMAL, sight: NORMAL, light: NORMAL, sound: NORMAL, dir: 0, door: 0, ds: 0, ...changes }];
}
