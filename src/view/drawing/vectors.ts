import type { Axial, Point } from "../../grid/cell.ts";
import { COMPASS, type Compass } from "../../grid/compass.ts";
import type { Grid } from "../../grid/grid.ts";

/** No direction. `unit` and `windOf` return this very object, so it can be told by `===`. */
export const ZERO: Point = { x: 0, y: 0 };

export function unit({ x, y }: Point): Point {
  const length = Math.hypot(x, y);
  return length < 1e-6 ? ZERO : { x: x / length, y: y / length };
}

/** The direction of an axial vector in the picture. */
export function vectorOf(grid: Grid, { q, r }: Axial): Point {
  const [from, to] = [grid.center(grid.cell(0, 0)), grid.center(grid.cell(q, r))];
  return unit(offsetOf(from, to));
}

export function offsetOf(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function angleOf({ x, y }: Point): number {
  return Math.atan2(y, x);
}

export function windOf(wind: Compass | null): Point {
  const angle = wind && (COMPASS.indexOf(wind) * Math.PI) / 4;
  return angle === null ? ZERO : { x: Math.sin(angle), y: -Math.cos(angle) };
}

/** A point so far along a direction, and so far above the ground. */
export function shifted({ x, y }: Point, way: Point, along: number, up = 0): Point {
  return { x: x + way.x * along, y: y + way.y * along - up };
}
