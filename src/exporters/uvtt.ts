import type { Point } from "../grid/cell.ts";
import { pointAlong, type Segment } from "../grid/segment.ts";
import type { Gates } from "../grid/terrain/map-data.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { barriersOf, isSamePoint } from "./barriers.ts";

const NO_HEXES = "a Universal VTT file has only squares, and this map has hexes; a Foundry scene has both";

export interface UvttOptions {
  /** A picture of exactly the map, in base64. */
  readonly image?: string;
  readonly pixelsACell?: number;
  /** For a tool in which they would block sight. */
  readonly withoutLowWalls?: boolean;
}

/** The map as it stands in a world, as a Universal VTT file for `JSON.stringify`. Hexes throw a `ScenarioError`. */
export function uvttOf({ map, file }: Scenario, world: Gates, options: UvttOptions = {}): object {
  if (map.layout !== "square") new Findings(file).refuse([], NO_HEXES);
  const { walls, windows, lowWalls, doors } = barriersOf(map, world);
  // The format has no secret doors, so one that is hidden is a wall until it opens.
  const secret = doors.filter(({ hidden, open }) => hidden && !open);
  return {
    format: 0.3,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: map.width, y: map.height },
      pixels_per_grid: options.pixelsACell ?? 100,
    },
    line_of_sight: polylines([...walls, ...secret.map(({ line }) => line)]),
    objects_line_of_sight: options.withoutLowWalls ? [] : polylines(lowWalls),
    portals: [
      // The format writes an open door as it does a window. Only Stormgrid reads the key that tells them apart.
      ...doors
        .filter((door) => !secret.includes(door))
        .map(({ line, open, locked }) => ({ ...portal(line, !open), stormgrid: { door: true, locked } })),
      ...windows.map((line) => portal(line, false)),
    ],
    environment: { baked_lighting: true, ambient_light: "ffffffff" },
    lights: [],
    image: options.image ?? "",
  };
}

function rounded({ x, y }: Point): Point {
  return { x: Number(x.toFixed(6)), y: Number(y.toFixed(6)) };
}

function polylines(segments: readonly Segment[]): Point[][] {
  const lines: Point[][] = [];
  for (const [i, { from, to }] of segments.entries()) {
    if (i > 0 && isSamePoint(segments[i - 1].to, from)) lines[lines.length - 1].push(rounded(to));
    else lines.push([from, to].map(rounded));
  }
  return lines;
}

function portal(line: Segment, closed: boolean): object {
  return {
    position: rounded(pointAlong(line, 0.5)),
    bounds: [line.from, line.to].map(rounded),
    rotation: Number(angleOf(line).toFixed(6)),
    closed,
    freestanding: false,
  };
}

/** In radians, by Euler's series for the arctangent, because browsers differ in the last digits of their own. */
function angleOf({ from, to }: Segment): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const [short, long] = [Math.min(Math.abs(x), Math.abs(y)), Math.max(Math.abs(x), Math.abs(y))];
  const square = short * short + long * long || 1;
  let acute = 0;
  for (let n = 1, term = (short * long) / square; n <= 30; n++) {
    acute += term;
    term *= ((2 * n) / (2 * n + 1)) * ((short * short) / square);
  }
  const fromAxis = Math.abs(y) > Math.abs(x) ? Math.PI / 2 - acute : acute;
  return (x < 0 ? Math.PI - fromAxis : fromAxis) * (y < 0 ? -1 : 1);
}
