import { extentOf, positionOf } from "../../engine/hazards/shapes/extent.ts";
import type { Snapshot } from "../../engine/snapshots.ts";
import type { Cell, Point } from "../../grid/cell.ts";
import type { ScenarioHazard } from "../../scenario/scenario.ts";
import { includesOf } from "../drawing/outline.ts";
import { vectorOf } from "../drawing/vectors.ts";
import { clamp, type Layout } from "../layout.ts";
import { floodedCells } from "../map/flooded-cells.ts";
import type { Pose } from "../playback/pose.ts";
import { situationOf } from "../playback/situation.ts";
import type { Timeline } from "../playback/timeline.ts";
import { cellsOfRuns, columnOf, isFootprint, isShaped, type MoveEvent, type Place } from "./places.ts";

/** How far a hazard is drawn above its cells: a column in radii, and any other in cells. */
export const DRAWN_HEIGHT = { column: 2.6, other: 1 };

/** For each flood, the cells that are too high for its water. */
const dryGround = new WeakMap<ScenarioHazard, (cell: Cell) => boolean>();

/** The cells that a hazard covers at a place. The rules are asked only for what no event or snapshot tells. */
export function cellsAt(layout: Layout, world: Snapshot, index: number, { at, cells, front }: Place): readonly Cell[] {
  const hazard = layout.scenario.hazards[index];
  const isDry = dryGround.get(hazard) ?? includesOf(floodedCells(layout, index).dry);
  dryGround.set(hazard, isDry);
  if (cells) return cellsOfRuns(cells).filter((cell) => !isDry(cell));
  if (hazard.type === "funnel" ? !isShaped(hazard) : front === 0 && !isShaped(hazard))
    return layout.funnels[index].footprint.cells(at);
  const funnels = world.funnels.with(index, { ...world.funnels[index], at, cells, waypoint: front, phase: "down" });
  const situation = situationOf(layout, { ...world, funnels });
  return extentOf(situation, situation.setup.hazards[index])
    .cells()
    .filter((cell) => !isDry(cell));
}

/** The way that the rules have it heading, or that its `first` move takes. A flood follows its channel, and has none. */
export function facingOf(layout: Layout, world: Snapshot, index: number, first?: MoveEvent): Point | undefined {
  if (first?.heading) return vectorOf(layout.grid, layout.grid.towards(first.heading));
  const { type, rules } = layout.scenario.hazards[index];
  if (type === "flood" || (rules.speed === 0 && !rules.across)) return undefined;
  const situation = situationOf(layout, world);
  const hazard = situation.setup.hazards[index];
  const facing = hazard.type === "funnel" && positionOf(situation, hazard).facing;
  return facing ? vectorOf(layout.grid, facing) : undefined;
}

/** The first move of a hazard that has yet to come and has no heading. The editor draws it as it will lie then. */
export function firstMoveOf(
  { layout, rounds }: Timeline,
  { world, round }: Pose,
  index: number,
): MoveEvent | undefined {
  const hazard = layout.scenario.hazards[index];
  if (hazard.type === "flood" || round >= hazard.start || facingOf(layout, world, index)) return undefined;
  const events = rounds[hazard.start]?.events ?? [];
  const move = events.find((event) => event.type === "funnel-move" && event.by === hazard.id);
  // A way that is rolled is no part of the scenario, but a front has to lie some way.
  return move?.type === "funnel-move" && (hazard.rules.across || !(move.roll || columnOf(hazard))) ? move : undefined;
}

/** Two corners of a box around its picture and its reach. Of a wide one, only the part on the map counts. */
export function boundsOf(layout: Layout, world: Snapshot | undefined, index: number, place: Place): Point[] {
  const { grid, extent, scenario, funnels } = layout;
  const [hazard, { radius }] = [scenario.hazards[index], funnels[index]];
  const isRound = isFootprint(hazard);
  const ends = place.cells?.flatMap(([row, first, last]): Cell[] => [
    [first, row],
    [last, row],
  ]);
  const points = isRound
    ? [funnels[index].middle(place.at)]
    : (ends ?? (world ? cellsAt(layout, world, index, place) : [])).map((cell) => grid.center(cell));
  if (points.length === 0) return [];
  const around = (isRound ? radius : 0.5) + (hazard.rules.reach ?? 0);
  const above = Math.max(
    around,
    columnOf(hazard) ? radius * DRAWN_HEIGHT.column : (isRound ? radius : 0.5) + DRAWN_HEIGHT.other,
  );
  const furthest = (pick: (a: number, b: number) => number): Point =>
    points.reduce((best, { x, y }) => ({ x: pick(best.x, x), y: pick(best.y, y) }));
  const [from, to] = [furthest(Math.min), furthest(Math.max)];
  const corners = [
    { x: from.x - around, y: from.y - above },
    { x: to.x + around, y: to.y + around },
  ];
  const isOnMap = to.x > 0 && to.y > 0 && from.x < extent.x && from.y < extent.y;
  if (columnOf(hazard) || !isOnMap) return corners;
  return corners.map(({ x, y }) => ({ x: clamp(x, 0, extent.x), y: clamp(y, 0, extent.y) }));
}
