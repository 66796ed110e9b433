import type { Point } from "../../grid/cell.ts";

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? across * down : 0;
}

export function boxAround({ x, y }: Point, radius: number): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

export function boxOver(points: readonly Point[], margin = 0): Box {
  const span = (axis: "x" | "y"): number[] =>
    points.reduce(
      ([low, high], point) => [Math.min(low, point[axis] - margin), Math.max(high, point[axis] + margin)],
      [Infinity, -Infinity],
    );
  const [[x, right], [y, bottom]] = [span("x"), span("y")];
  return { x, y, width: right - x, height: bottom - y };
}
