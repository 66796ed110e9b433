import type { Point } from "../../grid/cell.ts";
import { between } from "../layout.ts";

/** In pixels: a token is never too small to tap. */
const LEAST_TARGET = 16;
/** Of its carrier's radius: how far up and right a rider sits, and its own radius at most. */
const [SHOULDER, RIDER] = [0.7, 0.66];

interface Disc {
  readonly at: Point;
  readonly radius: number;
  readonly rides?: boolean;
}

/** A token `share` of the way up to its carrier's shoulder, where both can be seen. */
export function onShoulder(own: Disc, { at, radius }: Disc, share: number): Disc {
  return {
    at: between(own.at, { x: at.x + radius * SHOULDER, y: at.y - radius * SHOULDER }, share),
    radius: own.radius + (Math.min(own.radius, radius * RIDER) - own.radius) * share,
    rides: true,
  };
}

/** The index of the token that is seen at a pixel, or else of one that is close to it, or -1. */
export function tokenAt(discs: readonly (Disc | undefined)[], { x, y }: Point): number {
  const gaps = discs.map((disc) => {
    if (!disc) return Infinity;
    const gap = Math.hypot(disc.at.x - x, disc.at.y - y);
    return gap / Math.max(disc.radius, LEAST_TARGET) - (gap > disc.radius ? 0 : disc.rides ? 2 : 1);
  });
  const least = Math.min(...gaps);
  return least <= 1 ? gaps.indexOf(least) : -1;
}
