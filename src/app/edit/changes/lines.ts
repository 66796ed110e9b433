import type { Point } from "../../../grid/cell.ts";
import { lengthOf, piecesOf, pointAlong, type Segment, segmentsOf } from "../../../grid/segment.ts";
import { withKeys } from "../../../scenario/keys.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { clamp } from "../../../view/layout.ts";
import { LINE_KINDS, type LineKind, linesOf, writtenPoint } from "./written.ts";

// Cutting walls, windows and fences.

/** A stretch of a segment, from 0 to 1 along it. */
export type Gap = [from: number, to: number];

/** What is left of a line, or nothing if it has no gap. Gaps may overlap, and come in any order. */
export function withGaps(line: readonly Point[], gapsIn: (segment: Segment) => Gap[]): number[][][] | undefined {
  const parts: Point[][] = [[line[0]]];
  for (const segment of segmentsOf(line)) {
    let reached = 0;
    for (const [from, to] of gapsIn(segment).sort((a, b) => a[0] - b[0])) {
      parts[parts.length - 1].push(pointAlong(segment, Math.max(from, reached)));
      reached = Math.max(to, reached);
      parts.push([pointAlong(segment, reached)]);
    }
    parts[parts.length - 1].push(segment.to);
  }
  if (parts.length === 1) return undefined;
  const isNew = (point: number[], i: number, all: number[][]): boolean =>
    i === 0 || Math.hypot(point[0] - all[i - 1][0], point[1] - all[i - 1][1]) > 1e-3;
  return parts.map((part) => part.map(writtenPoint).filter(isNew)).filter((part) => part.length > 1);
}

/** Makes gaps in the walls, windows and fences, and returns in how many. */
export function cutLines(
  file: Editable,
  scenario: Scenario,
  gapsIn: (segment: Segment, kind: LineKind) => Gap[],
): number {
  let cut = 0;
  for (const kind of LINE_KINDS) {
    for (const [i, { points, record }] of [...linesOf(scenario, kind).entries()].reverse()) {
      const lines = withGaps(points, (segment) => gapsIn(segment, kind));
      if (!lines) continue;
      file.splice(["map", kind], i, 1, ...lines.map((line) => (record ? withKeys(record, { line }) : line)));
      cut++;
    }
  }
  return cut;
}

/** How far along a segment's line a point lies, from 0 to 1, and how far from that line. */
export function project({ from, to }: Segment, { x, y }: Point): { share: number; away: number } {
  const [dx, dy, length] = [to.x - from.x, to.y - from.y, lengthOf({ from, to }) || 1];
  return {
    share: ((x - from.x) * dx + (y - from.y) * dy) / length / length,
    away: Math.abs((x - from.x) * dy - (y - from.y) * dx) / length,
  };
}

/** The stretch of a segment that a line lies along, no further from it than `reach`. */
export function overlap(segment: Segment, line: Segment, reach: number): Gap[] {
  const [a, b] = [project(segment, line.from), project(segment, line.to)];
  if (a.away >= reach || b.away >= reach) return [];
  const [from, to] = [clamp(Math.min(a.share, b.share)), clamp(Math.max(a.share, b.share))];
  return to - from > 1e-3 ? [[from, to]] : [];
}

/** Those of the pieces that the loader would cut a segment into which pass a test. */
export function piecesWhere(segment: Segment, test: (piece: Segment) => boolean): Gap[] {
  return piecesOf(segment).flatMap((piece, i, { length }): Gap[] =>
    test(piece) ? [[i / length, (i + 1) / length]] : [],
  );
}

export function isNear(segment: Segment, point: Point, reach: number): boolean {
  return lengthOf({ from: pointAlong(segment, clamp(project(segment, point).share)), to: point }) < reach;
}
