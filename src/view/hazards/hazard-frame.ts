import { inArea, mapArea, type Point } from "../../grid/cell.ts";
import { channelOf } from "../../scenario/compile/flood.ts";
import type { Box } from "../drawing/box.ts";
import { offsetOf, unit, ZERO } from "../drawing/vectors.ts";
import type { Layout } from "../layout.ts";
import type { DrawStamp, HazardArt, HazardFrame } from "./art/art.ts";
import { artOf } from "./art/looks.ts";
import { isFootprint } from "./places.ts";
import { discsIn, type Flow, type Morph, spotsIn } from "./spots.ts";

/** The most points of a channel that the flow is worked out from. */
const MOST_BENDS = 100;

/** Zoomed out, a spot on the rim grows to this many pixels, but to no more than this many cells. */
const LEAST_SPOT = { pixels: 10, cells: 2.2 };

/** A flood flows along the nearest part of its channel, and any other hazard all one way. */
export function flowOf(layout: Layout, index: number, heading: Point | undefined): Flow {
  const hazard = layout.scenario.hazards[index];
  if (hazard.type !== "flood") return () => heading ?? ZERO;
  const whole = channelOf(hazard, layout.scenario.map);
  // Once it has left the map it runs straight on.
  const channel = whole.slice(0, whole.findLastIndex((at) => inArea(at, mapArea(layout.scenario.map))) + 4);
  const stride = Math.ceil(channel.length / MOST_BENDS);
  const points = channel.filter((_, i) => i % stride === 0).map((at) => layout.funnels[index].middle(at));
  return ({ x, y }) => {
    const away = (i: number): number => (points[i].x - x) ** 2 + (points[i].y - y) ** 2;
    const nearest = points.reduce((best, _, i) => (away(i) < away(best) ? i : best), 0);
    return unit(offsetOf(points[Math.max(0, nearest - 2)], points[Math.min(points.length - 1, nearest + 2)]));
  };
}

/** The art for a round reach. A hazard that walls stop gets none, since its reach is then no circle. */
export function drawReach(
  drawStamp: DrawStamp,
  layout: Layout,
  index: number,
  point: Point,
  clock: number,
  alpha: number,
): void {
  const hazard = layout.scenario.hazards[index];
  const { reach = 0, stopsAtWalls } = hazard.rules;
  if (isFootprint(hazard) && !stopsAtWalls)
    artOf(hazard).drawReach?.(
      drawStamp,
      { ...point, radius: layout.funnels[index].radius + reach * (layout.grid.hex ? 0.9 : 1) },
      clock,
      alpha,
    );
}

interface FrameOptions extends Omit<HazardFrame, "spots" | "discs"> {
  readonly morph: Morph;
  readonly flow: Flow;
  readonly view: Box;
  /** The middle of its footprint. */
  readonly point: Point;
  readonly presence: number;
  /** Pixels to a cell. */
  readonly scale: number;
}

/** What art draws a hazard from. Its spots fade with the hazard as it comes or goes. */
export function hazardFrameOf(layout: Layout, index: number, art: HazardArt, options: FrameOptions): HazardFrame {
  const { morph, view, flow, point, presence, scale } = options;
  const hazard = layout.scenario.hazards[index];
  const { radius } = layout.funnels[index];
  const whole = { ...point, seed: index, weight: 1, edge: 1, lead: 1, way: flow(point), size: radius };
  const least = Math.min(LEAST_SPOT.cells, LEAST_SPOT.pixels / scale);
  const discs = !art.usesDiscs ? [] : isFootprint(hazard) ? [whole] : discsIn(morph, view, flow);
  return {
    ...options,
    spots: spotsIn(morph, view, flow).map((spot) => ({
      ...spot,
      weight: spot.weight * presence,
      size: Math.max(spot.size, least * spot.edge),
    })),
    discs: discs.map((disc) => ({ ...disc, weight: disc.weight * presence })),
  };
}
