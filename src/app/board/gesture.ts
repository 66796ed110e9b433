import { signal } from "@preact/signals";
import type { Point } from "../../grid/cell.ts";
import { lengthOf, pointAlong } from "../../grid/segment.ts";
import type { Sketch } from "../../view/frame.ts";
import type { Layout } from "../../view/layout.ts";

export const sketch = signal<Sketch | undefined>(undefined);

/** In cells. A press that moves less than this is a click. */
export const DRAG_THRESHOLD = 0.3;

/** A press on the map, until it is let go. Points are in cells. */
export interface Gesture {
  /** It counts only if the pointer stays put. Otherwise the press pans the map. */
  readonly isTap?: boolean;
  move(to: Point): void;
  end(): void;
}

export function tap(end: () => void): Gesture {
  return { isTap: true, move() {}, end };
}

/** The index of the door at a point, or -1. */
export function doorAt({ scenario }: Layout, point: Point): number {
  return scenario.map.doors.findIndex(({ line }) =>
    [0.2, 0.5, 0.8].some((share) => lengthOf({ from: pointAlong(line, share), to: point }) < 0.4),
  );
}
