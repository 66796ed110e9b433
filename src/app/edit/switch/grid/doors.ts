import type { Cell, Point } from "../../../../grid/cell.ts";
import { Grid } from "../../../../grid/grid.ts";
import { lengthOf, passesThrough, pointAlong, type Segment, segmentsOf, touches } from "../../../../grid/segment.ts";
import type { Scenario } from "../../../../scenario/scenario.ts";
import type { Editable } from "../../../../scenario/text/editable.ts";
import { cutAlong } from "../../changes/map.ts";
import { linesOf, listInMap, writtenPoint } from "../../changes/written.ts";

// A door that is narrower than a cell, such as one side of a hex, can fall between the steps of another grid.

/** How much of the wall beside it a door may take at each end. It is just over a hex's side. */
const MOST_TAKEN = 0.6;

const isSame = (from: Point, to: Point): boolean => lengthOf({ from, to }) < 0.01;

/** Whether a straight step, or two by way of a cell that the door fills, leads through it and touches no wall. */
function isPassable(grid: Grid, door: Segment, walls: readonly Segment[]): boolean {
  const sideOf = ({ x, y }: Point): number =>
    Math.sign(
      Math.round(1e4 * ((door.to.x - door.from.x) * (y - door.from.y) - (door.to.y - door.from.y) * (x - door.from.x))),
    );
  const stepsFrom = (cell: Cell): Segment[] =>
    grid.straightFirst[0]
      .map((way) => ({ from: grid.center(cell), to: grid.center(grid.step(cell, way)) }))
      .filter((step) => !walls.some((wall) => touches(wall, step)));
  const middle = grid.cellAt(pointAlong(door, 0.5));
  return [middle, ...grid.neighbours(middle)].some((cell) => {
    const steps = stepsFrom(cell);
    if (!passesThrough(door, grid.center(cell)))
      return steps.some((step) => touches(door, step) && !passesThrough(door, step.to));
    return [1, -1].every((side) => steps.some(({ to }) => sideOf(to) === side));
  });
}

/** Lets each such door take in some of the wall at its ends. Returns their ids. */
export function widenDoors(file: Editable, scenario: Scenario): string[] {
  const { doors, layout } = scenario.map;
  const grid = new Grid(layout);
  const segments = (kind: "walls" | "windows"): Segment[] =>
    linesOf(scenario, kind).flatMap(({ points }) => segmentsOf(points));
  const [walls, windows] = [segments("walls"), segments("windows")];
  const taken: Segment[] = [];
  const widened = doors.slice(0, listInMap(scenario, "doors").length).flatMap(({ id, line }, i) => {
    const isNear = (wall: Segment): boolean => lengthOf({ from: line.from, to: wall.from }) < lengthOf(wall) + 4;
    const near = [...walls, ...windows].filter(isNear);
    if (lengthOf(line) > 1.5 || isPassable(grid, line, near)) return [];
    /** The wall that runs on from an end. Where anything else meets it there, moving that end would open a gap. */
    const wallAt = (end: Point): Segment[] => {
      const meeting = [...near, ...doors.map((door) => door.line)].filter(
        (other) => other !== line && (isSame(other.from, end) || isSame(other.to, end) || passesThrough(other, end)),
      );
      return meeting.length === 1 && walls.includes(meeting[0]) ? meeting : [];
    };
    const [starts, ends] = [line.from, line.to].map((end) => [
      { to: end, wall: undefined, rest: [] },
      ...wallAt(end).map((wall) => {
        const far = isSame(wall.from, end) ? wall.to : wall.from;
        const to = pointAlong({ from: end, to: far }, Math.min(1, MOST_TAKEN / lengthOf(wall)));
        return { to, wall, rest: [{ from: to, to: far }] };
      }),
    ]);
    const [start, end] =
      starts
        .flatMap((one) => ends.map((other) => [one, other]))
        .find(([one, other]) => {
          const left = near.filter((wall) => wall !== one.wall && wall !== other.wall);
          return isPassable(grid, { from: one.to, to: other.to }, [...left, ...one.rest, ...other.rest]);
        }) ?? [];
    if (!start) return [];
    taken.push({ from: line.from, to: start.to }, { from: line.to, to: end.to });
    file.set(["map", "doors", i, "from"], writtenPoint(start.to));
    file.set(["map", "doors", i, "to"], writtenPoint(end.to));
    return [id];
  });
  if (taken.length > 0) cutAlong(file, scenario, taken);
  return widened;
}
