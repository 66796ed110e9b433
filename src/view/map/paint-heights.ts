import { type Cell, cellsIn, inArea, mapArea, type Point } from "../../grid/cell.ts";
import { lengthOf, pointAlong, type Segment } from "../../grid/segment.ts";
import { CLIFF } from "../../grid/terrain/heights.ts";
import { type Brush, box, fillAll, placed, strokeAll } from "../drawing/canvas.ts";
import { includesOf, strips } from "../drawing/outline.ts";
import { scatter, seedOf } from "../drawing/scatter.ts";
import { angleOf, offsetOf, shifted } from "../drawing/vectors.ts";
import type { Layout } from "../layout.ts";
import { SHADOW } from "../palette.ts";
import { floodedCells } from "./flooded-cells.ts";

/** A side of a cell that has lower ground beyond it. */
interface Edge extends Segment {
  readonly drop: number;
  /** A cell's length towards the lower ground. */
  readonly down: Point;
  readonly seed: number;
}

/** Higher ground is lighter. A step has a line with ticks that point down it, and a cliff a face of rock. Both cast a shadow. */
export function paintHeights(brush: Brush, layout: Layout): void {
  const { map } = layout.scenario;
  const isOverPicture = Boolean(map.picture?.image);
  if (!layout.heights.isFlat) {
    const cells = cellsIn(mapArea(map));
    const edges = edgesOf(layout, cells);
    if (!isOverPicture) paintTerraces(brush, layout, cells);
    for (const share of isOverPicture ? [0.5] : [1, 0.66, 0.33]) fillAll(brush, "#0b0f1426", shadowsOf(edges, share));
    const [steps, cliffs] = [edges.filter(({ drop }) => drop < CLIFF), edges.filter(({ drop }) => drop >= CLIFF)];
    if (!isOverPicture)
      strokeAll(
        brush,
        "#3d2f1a30",
        0.26,
        steps.map((edge) => movedDown(edge, 0.12)),
      );
    strokeAll(brush, "#2e2414a0", 0.04, [...steps, ...steps.flatMap(ticksOf)]);
    paintCliffs(brush, cliffs, isOverPicture);
    strokeAll(
      brush,
      "#fff8dc90",
      0.045,
      edges.map((edge) => movedDown(edge, -0.05)),
    );
  }
  for (const cell of map.stairs) paintStairs(brush, layout, cell, isOverPicture);
}

function edgesOf({ grid, heights, scenario }: Layout, cells: readonly Cell[]): Edge[] {
  const area = mapArea(scenario.map);
  const edges: Edge[] = [];
  for (const cell of cells)
    for (const [i, side] of grid.straightFirst[0].entries()) {
      const beyond = grid.step(cell, side);
      const drop = heights.at(cell) - heights.at(beyond);
      if (drop <= 0 || !inArea(beyond, area)) continue;
      const [corners, here, there] = [grid.corners(cell), grid.center(cell), grid.center(beyond)];
      const down = offsetOf(here, there);
      edges.push({ from: corners[i], to: corners[(i + 1) % corners.length], drop, down, seed: seedOf(cell) + i * 17 });
    }
  return edges;
}

function paintTerraces(brush: Brush, layout: Layout, cells: readonly Cell[]): void {
  const { grid, heights, scenario } = layout;
  // Water keeps its own colour.
  const isWet = includesOf([...scenario.map.water, ...scenario.hazards.flatMap((_, i) => floodedCells(layout, i).wet)]);
  const levels = new Map<number, Cell[]>([[0, []]]);
  for (const cell of cells) if (!levels.get(heights.at(cell))?.push(cell)) levels.set(heights.at(cell), [cell]);
  // By rank and not by height, so that a ledge beside a mountain still differs from the plain.
  const order = [...levels.keys()].sort((a, b) => a - b);
  for (const [height, level] of levels) {
    if (height === 0) continue;
    const rank = Math.abs(order.indexOf(height) - order.indexOf(0));
    brush.globalAlpha = height > 0 ? 0.55 * (1 - 0.76 ** rank) : 0.9 * (1 - 0.36 ** rank);
    fillAll(
      brush,
      height > 0 ? "#f6eeb4" : "#4a3218",
      strips(
        grid,
        level.filter((cell) => !isWet(cell)),
      ),
    );
  }
  brush.globalAlpha = 1;
}

function movedDown({ from, to, down }: Edge, cells: number): Segment {
  return { from: shifted(from, down, cells), to: shifted(to, down, cells) };
}

const SUNLIGHT = { x: 0.65, y: 0.76 };

function shadowsOf(edges: readonly Edge[], share: number): Point[][] {
  return edges
    .filter(({ down }) => down.x * SUNLIGHT.x + down.y * SUNLIGHT.y > 0)
    .map(({ from, to, drop }) => {
      const reach = share * (drop < CLIFF ? 0.36 : Math.min(1.6, 0.65 + drop * 0.16));
      return [from, shifted(from, SUNLIGHT, reach), shifted(to, SUNLIGHT, reach), to];
    });
}

function ticksOf(edge: Edge): Segment[] {
  const count = Math.round(lengthOf(edge) * 4);
  return Array.from({ length: count }, (_, i) => {
    const from = pointAlong(edge, (i + 0.5) / count);
    return { from, to: shifted(from, edge.down, i % 2 ? 0.11 : 0.2) };
  });
}

function paintCliffs(brush: Brush, cliffs: readonly Edge[], isOverPicture: boolean): void {
  const crags = (from: number, to: number, depth: number): Point[][] =>
    cliffs.flatMap((edge) =>
      [0, 1, 2].map((i) => {
        const reach = depth * (0.7 + scatter(edge.seed, i) * 0.5) * (edge.down.y > 0.4 ? 1.35 : 1);
        const at = (share: number, out: number): Point => shifted(pointAlong(edge, (i + share) / 3), edge.down, out);
        return [
          at(from, 0),
          at(from + 0.12, reach * 0.8),
          at((from + to) / 2, reach),
          at(to - 0.12, reach * 0.7),
          at(to, 0),
        ];
      }),
    );
  if (isOverPicture) fillAll(brush, "#14171cb0", crags(0.25, 0.75, 0.2));
  else {
    fillAll(brush, "#2f2922", crags(-0.2, 1.2, 0.38));
    fillAll(brush, "#7d705f", crags(0.04, 0.96, 0.31));
    fillAll(brush, "#a89a84", crags(0.06, 0.56, 0.22));
  }
  strokeAll(brush, "#2a231b", isOverPicture ? 0.07 : 0.1, cliffs);
}

/** Its treads lie across the steepest way up, and grow wider and lighter towards the top. */
function paintStairs(brush: Brush, { grid, heights }: Layout, cell: Cell, isOverPicture: boolean): void {
  const rise = (side: (typeof grid.directions)[number]): number =>
    heights.at(grid.step(cell, side)) - heights.at(grid.step(cell, side, -1));
  const up = grid.straightFirst[0].reduce((best, side) => (rise(side) > rise(best) ? side : best));
  const [here, there] = [grid.center(cell), grid.center(grid.step(cell, up))];
  placed(brush, here, angleOf(offsetOf(here, there)), () => {
    if (!isOverPicture) box(brush, "#2f2922", -0.5, -0.42, 1, 0.84);
    for (const [i, colour] of ["#8f8471", "#a59a85", "#bcb19b", "#d3c9b2"].entries()) {
      if (isOverPicture) box(brush, SHADOW, i / 4 - 0.4, -0.3, 0.1, 0.6);
      box(brush, colour, i / 4 - 0.47, -0.31 - i * 0.02, isOverPicture ? 0.06 : 0.19, 0.62 + i * 0.04);
    }
  });
}
