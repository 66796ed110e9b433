import { type Cell, cellsIn, mapArea, type Point } from "../grid/cell.ts";
import { Grid } from "../grid/grid.ts";
import { lengthOf, passesThrough, piecesOf, pointAlong, type Segment, segmentsOf } from "../grid/segment.ts";
import { keyOfCell } from "../grid/shapes/cell-set.ts";
import { type Gates, gatesOf } from "../grid/terrain/map-data.ts";
import type { ScenarioMap } from "../scenario/scenario.ts";

/** In cells, from a hex's centre to the corners of a post there. */
const POST = 0.05;

/** What stands in the way on a map at one moment, as the lines that other tools know. Lengths are in cells. */
export interface Barriers {
  readonly walls: readonly Segment[];
  /** They stop a step but not sight. */
  readonly windows: readonly Segment[];
  readonly lowWalls: readonly Segment[];
  readonly doors: ScenarioMap["doors"];
}

/** Solid cells and standing objects become their outlines, and a walled edge a wall around the map. */
export function barriersOf(map: ScenarioMap, { doors, broken }: Gates): Barriers {
  const grid = new Grid(map.layout);
  const sections = map.sections.filter((_, i) => !broken[map.doors.length + i]);
  const firstBlock = gatesOf(map).length;
  const blocks = map.blocks.filter((_, i) => !broken[firstBlock + i]);
  const cellsThatHide = (wanted: boolean): Cell[] =>
    blocks.flatMap(({ hides, cells }) => (hides === wanted ? cells : []));
  const sectionsOf = (kind: "wall" | "window" | "low"): Segment[] =>
    sections.flatMap(({ line, low, window }) => ((low ? "low" : window ? "window" : "wall") === kind ? [line] : []));
  return {
    walls: [
      ...withPosts(grid, joined([...map.walls, ...sectionsOf("wall")])),
      ...outlineOf(grid, [...map.solid, ...cellsThatHide(true)]),
      ...(map.edge === "wall" ? outlineOf(grid, cellsIn(mapArea(map))) : []),
    ],
    windows: [
      ...withPosts(grid, joined([...map.windows, ...sectionsOf("window")])),
      ...outlineOf(grid, cellsThatHide(false)),
    ],
    lowWalls: joined([...map.lowWalls, ...sectionsOf("low")]),
    doors: map.doors.flatMap((door, i) => (broken[i] ? [] : [{ ...door, open: doors[i] }])),
  };
}

/** Nobody can stand on a hex whose centre a wall runs through. Whole pixels would miss that centre, so it gets a post. */
function withPosts(grid: Grid, walls: readonly Segment[]): readonly Segment[] {
  if (!grid.hex) return walls;
  const pierced = walls.flatMap((wall) =>
    piecesOf(wall)
      .flatMap((piece) => [0, 0.5, 1].map((share) => grid.cellAt(pointAlong(piece, share))))
      .filter((cell) => passesThrough(wall, grid.center(cell))),
  );
  const posts = [...new Map(pierced.map((cell) => [keyOfCell(cell), grid.center(cell)])).values()].flatMap(({ x, y }) =>
    segmentsOf([
      { x, y: y - POST },
      { x: x + POST, y: y + POST },
      { x: x - POST, y: y + POST },
      { x, y: y - POST },
    ]),
  );
  return [...walls, ...posts];
}

/** The sides that face outwards, a direction at a time so that those in a straight line are joined. */
function outlineOf(grid: Grid, cells: readonly Cell[]): Segment[] {
  const inside = new Map(cells.map((cell) => [keyOfCell(cell), cell]));
  return grid.straightFirst[0].flatMap((side, i) => {
    const facing = [...inside.values()].filter((cell) => !inside.has(keyOfCell(grid.step(cell, side))));
    const sides = facing.map((cell) => {
      const corners = grid.corners(cell);
      const [from, to] = [corners[i], corners[(i + 1) % corners.length]].sort((a, b) => a.x - b.x || a.y - b.y);
      return { from, to };
    });
    const [along, across] = side.q === 0 ? (["x", "y"] as const) : (["y", "x"] as const);
    return joined(sides.sort((a, b) => a.from[across] - b.from[across] || a.from[along] - b.from[along]));
  });
}

export function isSamePoint(from: Point, to: Point): boolean {
  return lengthOf({ from, to }) < 1e-9;
}

/** A wall that can break is kept in pieces a cell long. Those that still make one straight line are one wall again. */
function joined(segments: readonly Segment[]): Segment[] {
  const lines: Segment[] = [];
  for (const next of segments) {
    const last = lines.at(-1);
    const whole = last && isSamePoint(last.to, next.from) ? { from: last.from, to: next.to } : undefined;
    if (whole && passesThrough(whole, next.from)) lines[lines.length - 1] = whole;
    else lines.push(next);
  }
  return lines;
}
