import { type Area, type Cell, cellsIn, clampTo, distinctCells, mapArea, type Point } from "../../../grid/cell.ts";
import type { Grid } from "../../../grid/grid.ts";
import { lengthOf, pointAlong } from "../../../grid/segment.ts";
import type { Sketch } from "../../../view/frame.ts";
import type { Layout } from "../../../view/layout.ts";
import { type Gesture, sketch } from "../../board/gesture.ts";

/** Gathers the pointer's way, without gaps however fast it moves. */
export function stroke(
  start: Point,
  preview: (points: readonly Point[]) => Sketch | undefined,
  finish: (points: readonly Point[]) => void,
): Gesture {
  const points = [start];
  sketch.value = preview(points);
  return {
    move(to) {
      const segment = { from: points[points.length - 1], to };
      const steps = Math.ceil(lengthOf(segment) * 5);
      for (let i = 1; i <= steps; i++) points.push(pointAlong(segment, i / steps));
      sketch.value = preview(points);
    },
    end: () => finish(points),
  };
}

export const last = (points: readonly Point[]): Point => points[points.length - 1];

function cellsAlong(grid: Grid, points: readonly Point[]): Cell[] {
  return distinctCells(points.map((point) => grid.cellAt(point)));
}

export function areaOf({ grid, scenario }: Layout, points: readonly Point[]): Area {
  const [a, b] = [points[0], last(points)].map((point) => clampTo(grid.cellAt(point), mapArea(scenario.map)));
  return { from: [Math.min(a[0], b[0]), Math.min(a[1], b[1])], to: [Math.max(a[0], b[0]), Math.max(a[1], b[1])] };
}

/** Drags out an area. `preview` gives the cells to mark meanwhile. */
export function dragArea(
  layout: Layout,
  start: Point,
  finish: (area: Area) => void,
  preview: (area: Area) => Cell[] = cellsIn,
): Gesture {
  return stroke(
    start,
    (points) => ({ cells: preview(areaOf(layout, points)) }),
    (points) => finish(areaOf(layout, points)),
  );
}

/** Gathers the cells that the pointer passes over. */
export function dragOverCells(grid: Grid, start: Point, finish: (cells: Cell[]) => void): Gesture {
  return stroke(
    start,
    (points) => ({ cells: cellsAlong(grid, points) }),
    (points) => finish(cellsAlong(grid, points)),
  );
}
