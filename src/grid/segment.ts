import type { Point } from "./cell.ts";

export interface Segment {
  readonly from: Point;
  readonly to: Point;
}

/** Hex centres are irrational, so "touches" must forgive rounding. This is a distance, squared. */
const TOUCH = 1e-14;

export function lengthOf({ from, to }: Segment): number {
  return Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

export function pointAlong({ from, to }: Segment, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function passesThrough({ from, to }: Segment, point: Point): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [px, py] = [point.x - from.x, point.y - from.y];
  const share = Math.min(1, Math.max(0, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
  const [offX, offY] = [px - dx * share, py - dy * share];
  return offX * offX + offY * offY < TOUCH;
}

/** End points count, so nothing slips through the corner where two walls meet. */
export function touches(a: Segment, b: Segment): boolean {
  if (side(a, b.from) * side(a, b.to) < -TOUCH && side(b, a.from) * side(b, a.to) < 0) return true;
  return passesThrough(a, b.from) || passesThrough(a, b.to) || passesThrough(b, a.from) || passesThrough(b, a.to);
}

function side({ from, to }: Segment, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

export function segmentsOf(line: readonly Point[]): Segment[] {
  return line.slice(1).map((to, i) => ({ from: line[i], to }));
}

/** A point just to each side of its middle. */
export function pointsBeside(segment: Segment, away = 0.01): Point[] {
  const { from, to } = segment;
  const { x, y } = pointAlong(segment, 0.5);
  const scale = away / (lengthOf(segment) || 1);
  return [scale, -scale].map((side) => ({ x: x + (to.y - from.y) * side, y: y - (to.x - from.x) * side }));
}

/** In equal pieces, none longer than a cell. */
export function piecesOf(segment: Segment): Segment[] {
  const count = Math.max(1, Math.ceil(lengthOf(segment) - 1e-9));
  return segmentsOf(Array.from({ length: count + 1 }, (_, i) => pointAlong(segment, i / count)));
}
