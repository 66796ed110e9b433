import type { Point } from "../../grid/cell.ts";
import type { Box } from "../drawing/box.ts";
import { scatter } from "../drawing/scatter.ts";
import { unit, ZERO } from "../drawing/vectors.ts";
import { between, clamp, smooth } from "../layout.ts";
import { keyOf, type Part, type Shape } from "./shape.ts";

/** A place in a hazard at which its look draws something. */
export interface Spot extends Point {
  /** It stays the same as the hazard slides. */
  readonly seed: number;
  /** From 0, when its cell is about to be covered or has been left, to 1. */
  readonly weight: number;
  /** 1 on the rim and less further in; and the same for the side that leads. */
  readonly edge: number;
  readonly lead: number;
  /** The way that it flows here. */
  readonly way: Point;
  /** 1, or more where it stands for several cells. For a disc, its radius. */
  readonly size: number;
}

/** A shape that is `share` of the way to becoming another. At rest, `from` and `to` are the same. */
export interface Morph {
  readonly from: Shape;
  readonly to: Shape;
  readonly share: number;
}

/** The way that a hazard flows at a point of the map. With none, it flows outward. */
export type Flow = (point: Point) => Point;

/** However many cells are in sight, about this many on the rim have a spot, and as many within. */
const MOST_SPOTS = 220;

export function still(shape: Shape): Morph {
  return { from: shape, to: shape, share: 0 };
}

export function originOf({ from, to, share }: Morph): Point {
  return between(from.origin, to.origin, share);
}

/** One cell of a morph, as it is in each of the two shapes. It may be in only one. */
interface Pair {
  readonly part: Part;
  readonly before: Part | undefined;
  readonly after: Part | undefined;
  readonly seed: number;
  /** From 0 to 1. When there are too many spots, those of the highest rank are left out. */
  readonly rank: number;
}

const paired = new WeakMap<Shape, { to: Shape; pairs: Pair[] }>();

function pairsOf({ from, to }: Morph): Pair[] {
  const known = paired.get(from);
  if (known?.to === to) return known.pairs;
  const pairs: Pair[] = [];
  const add = (part: Part, before: Part | undefined, after: Part | undefined): void => {
    const seed = Math.abs(part.q * 7 + part.r * 131 + part.q * part.r * 3 + 2000);
    pairs.push({ part, before, after, seed, rank: scatter(seed, 60) });
  };
  for (const [key, part] of from.parts) add(part, part, to.parts.get(key));
  if (to !== from) for (const [key, part] of to.parts) if (!from.parts.has(key)) add(part, undefined, part);
  paired.set(from, { to, pairs });
  return pairs;
}

function edgeOf(part: Part | undefined): number {
  return part ? Math.max(0, 1 - part.depth * 0.55) : 1;
}

function leadOf(shape: Shape, part: Part | undefined, way: Point): number {
  if (!part || part.depth > 1) return 0;
  const { grid, origin } = shape;
  const isOutside = (steps: number): boolean =>
    !shape.has(grid.cellAt({ x: origin.x + part.x + way.x * steps, y: origin.y + part.y + way.y * steps }));
  return isOutside(1.01) ? 1 : isOutside(2.01) ? 0.45 : 0;
}

function inSight(morph: Morph, view: Box): Pair[] {
  const origin = originOf(morph);
  const [left, top] = [view.x - origin.x, view.y - origin.y];
  return pairsOf(morph).filter(
    ({ part: { x, y } }) => x >= left && y >= top && x <= left + view.width && y <= top + view.height,
  );
}

function spotOf(morph: Morph, { part, before, after, seed }: Pair, flow: Flow, weight: number, size: number): Spot {
  const { from, to, share } = morph;
  const origin = originOf(morph);
  const mix = (early: number, late: number): number => early + (late - early) * share;
  const out = unit(between((before ?? part).out, (after ?? part).out, share));
  // A new cell comes out from those beside it.
  const lag = before ? 0 : 1 - share;
  const point = { x: origin.x + part.x - out.x * lag, y: origin.y + part.y - out.y * lag };
  const heading = flow(point);
  const edge = mix(edgeOf(before), edgeOf(after));
  const [early, late] = [leadOf(from, before, heading), leadOf(to, after, heading)];
  return {
    ...point,
    seed,
    weight,
    edge,
    lead: heading === ZERO ? edge : mix(before ? early : late, after ? late : early),
    way: heading !== ZERO ? heading : out !== ZERO ? out : { x: Math.cos(seed), y: Math.sin(seed) },
    size,
  };
}

function presenceOf({ before, after }: Pair, share: number): number {
  return before && after ? 1 : after ? share : 1 - share;
}

/** A spot for each cell in sight. In a large shape there are fewer and larger ones, so that it is as quick to draw. */
export function spotsIn(morph: Morph, view: Box, flow: Flow): Spot[] {
  const { share } = morph;
  const pairs = inSight(morph, view);
  const onRim = ({ before, after }: Pair): number => (before?.depth ? 0 : 1 - share) + (after?.depth ? 0 : share);
  let [rim, inner] = [0, 0];
  for (const pair of pairs) {
    const [presence, outer] = [presenceOf(pair, share), onRim(pair)];
    rim += presence * outer;
    inner += presence * (1 - outer);
  }
  const [keptRim, keptInner] = [rim, inner].map((count) => Math.min(1.25, MOST_SPOTS / count));
  const spots: Spot[] = [];
  for (const pair of pairs) {
    const kept = keptInner + (keptRim - keptInner) * onRim(pair);
    if (pair.rank >= kept) continue;
    const depth = (pair.before?.depth ?? 0) * (1 - share) + (pair.after?.depth ?? 0) * share;
    const weight = smooth(presenceOf(pair, share) * 1.8) * clamp((1 - pair.rank / kept) * 5);
    if (weight > 0) spots.push(spotOf(morph, pair, flow, weight, clamp(Math.sqrt(1 / kept), 1, 1.9 + depth * 0.4)));
  }
  return spots.sort((a, b) => a.y - b.y || a.x - b.x);
}

/** Spots in an even pattern, `apart` cells from each other, or further where there would be too many. */
export function latticeIn(morph: Morph, view: Box, apart: number): Spot[] {
  const pairs = inSight(morph, view);
  let stride = apart;
  while (pairs.length / stride ** 2 > MOST_SPOTS) stride *= 2;
  // The lines of the pattern slant, so that a thin shape cannot lie between them.
  return pairs
    .filter(({ part: { q, r } }) => (q + r * stride) % (stride * stride + 1) === 0)
    .map((pair) => spotOf(morph, pair, () => ZERO, smooth(presenceOf(pair, morph.share)), 1));
}

const packed = new WeakMap<Shape, Map<Part | undefined, number>>();

/** Circles that fill a shape and hardly overlap, the largest first. Each is a part and a radius. */
function packingOf(shape: Shape): Map<Part | undefined, number> {
  const discs = packed.get(shape) ?? new Map<Part | undefined, number>();
  if (packed.has(shape)) return discs;
  packed.set(shape, discs);
  const parts = [...shape.parts.values()].sort((a, b) => b.depth - a.depth || a.r - b.r || a.q - b.q);
  const room = new Map<Part, number>();
  for (const isFilling of [false, true])
    for (const part of parts) {
      const radius = Math.min(part.depth + 0.6, room.get(part) ?? Infinity);
      if (radius < (isFilling ? 0.55 : 0.9 * (part.depth + 0.6))) continue;
      discs.set(part, radius);
      const reach = Math.ceil(2 * radius);
      for (let q = -reach; q <= reach; q++)
        for (let r = -reach; r <= reach; r++) {
          const near = shape.parts.get(keyOf(part.q + q, part.r + r));
          const left = near ? Math.hypot(near.x - part.x, near.y - part.y) - radius + 0.2 : 0;
          if (near) room.set(near, Math.min(left, room.get(near) ?? left));
        }
    }
  return discs;
}

/** The largest of the circles that fill a shape, of those that reach into sight. */
export function discsIn(morph: Morph, view: Box, flow: Flow): Spot[] {
  const { from, to, share } = morph;
  const [early, late, origin] = [packingOf(from), packingOf(to), originOf(morph)];
  return pairsOf(morph)
    .filter(({ before, after }) => early.has(before) || late.has(after))
    .map((pair) => ({
      pair,
      radius: (early.get(pair.before) ?? 0) * (1 - share) + (late.get(pair.after) ?? 0) * share,
    }))
    .filter(({ pair: { part }, radius }) => {
      const [x, y] = [origin.x + part.x - view.x, origin.y + part.y - view.y];
      return radius > 0 && Math.min(x, y, view.width - x, view.height - y) >= -radius;
    })
    .sort((a, b) => b.radius - a.radius || a.pair.rank - b.pair.rank)
    .slice(0, MOST_SPOTS / 2)
    .map(({ pair, radius }) => spotOf(morph, pair, flow, clamp(radius * 2), radius))
    .sort((a, b) => a.y - b.y || a.x - b.x);
}
