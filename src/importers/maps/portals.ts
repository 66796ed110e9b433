import type { Point } from "../../grid/cell.ts";
import { lengthOf, pointAlong, type Segment } from "../../grid/segment.ts";

export interface Portal {
  readonly segment: Segment;
  readonly open: boolean;
}

/** In cells: how far from a frame's line a door may hang, and the least that is worth a wall. */
const [SLACK, SLIVER] = [0.2, 0.02];

/** The part of `frame` that `door` fills, as shares of its length, if most of the door is in it. */
function spanIn(frame: Segment, door: Segment): [number, number] | undefined {
  const length = lengthOf(frame);
  const [dx, dy] = [(frame.to.x - frame.from.x) / length, (frame.to.y - frame.from.y) / length];
  const aside = ({ x, y }: Point): number => Math.abs((x - frame.from.x) * dy - (y - frame.from.y) * dx);
  if (!(aside(door.from) <= SLACK && aside(door.to) <= SLACK)) return undefined;
  const along = [door.from, door.to].map(({ x, y }) => ((x - frame.from.x) * dx + (y - frame.from.y) * dy) / length);
  const [start, end] = [Math.max(0, Math.min(...along)), Math.min(1, Math.max(...along))];
  return (end - start) * length > Math.min(length, lengthOf(door)) / 2 ? [start, end] : undefined;
}

/**
 * Dungeondraft exports a door's frame as a portal of its own, which as a window would bar the doorway. The frame goes,
 * and what it has on either side of its doors stays as posts.
 */
export function withoutFrames(all: readonly Portal[]): { portals: Portal[]; posts: Segment[]; frames: number } {
  const kept = new Set<Portal>();
  const doors: Segment[] = [];
  const posts: Segment[] = [];
  // A door comes before its frame, by being shut or else by being narrower.
  const byRank = all.toSorted((a, b) => Number(a.open) - Number(b.open) || lengthOf(a.segment) - lengthOf(b.segment));
  for (const portal of byRank) {
    const { segment, open } = portal;
    const spans = doors.map((door) => spanIn(segment, door)).filter((span) => span !== undefined);
    if (spans.length === 0) {
      kept.add(portal);
      if (!open) doors.push(segment);
      continue;
    }
    let reached = 0;
    for (const [start, end] of [...spans.sort((a, b) => a[0] - b[0]), [1, 1]]) {
      if ((start - reached) * lengthOf(segment) > SLIVER)
        posts.push({ from: pointAlong(segment, reached), to: pointAlong(segment, start) });
      reached = Math.max(reached, end);
    }
  }
  return { portals: all.filter((portal) => kept.has(portal)), posts, frames: all.length - kept.size };
}
