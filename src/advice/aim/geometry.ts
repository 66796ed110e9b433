import type { Point } from "../../grid/cell.ts";
import { lengthOf } from "../../grid/segment.ts";

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const plus = (a: Point, b: Point, times = 1): Point => ({ x: a.x + b.x * times, y: a.y + b.y * times });
const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;

export function distance(from: Point, to: Point): number {
  return lengthOf({ from, to });
}

/** Of the angle between two directions: 1 if they are the same, and −1 if they are opposite. */
export function cosine(a: Point, b: Point): number {
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}

export function middleOf(points: readonly Point[]): Point {
  return points.reduce((sum, point) => plus(sum, point, 1 / points.length), { x: 0, y: 0 });
}

/** From a point to the nearest part of the line through these. */
export function distanceToLine(point: Point, line: readonly Point[]): number {
  let least = distance(point, line[0]);
  for (let i = 1; i < line.length; i++) {
    const leg = minus(line[i], line[i - 1]);
    const along = Math.min(1, Math.max(0, dot(minus(point, line[i - 1]), leg) / (dot(leg, leg) || 1)));
    least = Math.min(least, distance(point, plus(line[i - 1], leg, along)));
  }
  return least;
}

export function crossesItself(line: readonly Point[]): boolean {
  const straddles = (i: number, j: number): boolean => {
    const leg = minus(line[i + 1], line[i]);
    return cross(leg, minus(line[j], line[i])) * cross(leg, minus(line[j + 1], line[i])) < 0;
  };
  for (let i = 0; i < line.length - 1; i++)
    for (let j = i + 2; j < line.length - 1; j++) if (straddles(i, j) && straddles(j, i)) return true;
  return false;
}
