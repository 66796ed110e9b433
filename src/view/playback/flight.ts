import type { Cell, Point } from "../../grid/cell.ts";
import { scatter } from "../drawing/scatter.ts";
import { type Body, between, clamp, smooth } from "../layout.ts";

/** A funnel's move, laid out in time. */
export interface Sweep {
  readonly by: string;
  readonly funnel: number;
  readonly body: Body;
  readonly path: readonly Cell[];
  /** Seconds for a step. It may also wait between two. */
  readonly pace: number;
  /** When it reached each step. */
  readonly arrivals: number[];
}

/** The way of an object or a scrap. From `start` a funnel whirls it, and from `release` to `end` it flies or falls. */
export interface Flight {
  readonly start: number;
  readonly release: number;
  readonly end: number;
  readonly from: Point;
  readonly to: Point;
  readonly sweep: Sweep | undefined;
  readonly seed: number;
}

export interface Airborne {
  /** The ground under it, and how far above that it is drawn. */
  readonly point: Point;
  readonly height: number;
}

/** Seconds that a thing takes to go up a column. */
export const RISE = 0.75;

/** How high a throw of this many steps is drawn, at a share of its way. */
export function arcHeight(steps: number, share: number): number {
  return (0.9 + Math.sqrt(steps) * 0.55 + steps * 0.04) * 4 * share * (1 - share);
}

export function funnelPoint({ body, path, pace, arrivals }: Sweep, time: number): Point {
  const next = arrivals.findIndex((arrival) => arrival > time);
  return body.along(path, next < 0 ? arrivals.length - 1 : Math.max(0, next - clamp((arrivals[next] - time) / pace)));
}

function whirled({ start, from, sweep, seed }: Flight, time: number, calm: boolean): Airborne {
  if (!sweep) return { point: from, height: 0 };
  const age = time - start;
  const [up, drawnIn] = [smooth(age / RISE), smooth(age / 0.5)];
  const { x, y } = between(from, funnelPoint(sweep, time), drawnIn);
  const angle = scatter(seed, 1) * 7 - (calm ? 0 : age * (4 + scatter(seed, 2) * 3));
  const reach = sweep.body.radius * (0.5 + up * (0.3 + scatter(seed, 3) * 0.8)) * drawnIn;
  return {
    point: { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach * 0.42 },
    height: up * sweep.body.radius * (1 + scatter(seed, 4) * 1.7),
  };
}

export function airborneAt(flight: Flight, time: number, calm = false): Airborne {
  const { release, end, to } = flight;
  const { point, height } = whirled(flight, Math.min(time, release), calm);
  const share = clamp((time - release) / (end - release));
  const cells = Math.hypot(to.x - point.x, to.y - point.y);
  return { point: between(point, to, share), height: height * (1 - share * share) + arcHeight(cells, share) * 0.45 };
}
