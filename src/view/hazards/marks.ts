import type { Point } from "../../grid/cell.ts";
import { angleOf, offsetOf, shifted, unit, windOf, ZERO } from "../drawing/vectors.ts";
import { type Frame, viewOf } from "../frame.ts";
import { between, clamp, type Layout } from "../layout.ts";
import type { Played } from "../playback/pose.ts";
import { type DrawStamp, lifeOf, type Pen } from "./art/art.ts";
import type { Shape } from "./shape.ts";
import { type Flow, latticeIn, type Morph, spotsIn } from "./spots.ts";

// Signs that say what a hazard does, whatever its look.

/** `mark` draws over all the hazards. */
export type MarkingPen = Pen & { readonly mark: DrawStamp };

const GOLD = 0xffc857;
/** The most glows that are drawn for one step of a move. */
const MOST_GLOWS = 60;
const STILL: Flow = () => ZERO;

/** A sign is never too small to read. */
function signSize({ camera }: Frame, cells: number, pixels: number): number {
  return Math.max(cells, pixels / camera.scale);
}

/** Chevrons that lead from a hazard's rim in the direction that it will move. */
export function drawHeading(
  drawStamp: DrawStamp,
  frame: Frame,
  shape: Shape,
  from: Point,
  way: Point,
  alpha: number,
): void {
  let rim = 0;
  while (shape.has(shape.grid.cellAt(shifted(from, way, rim)))) rim += 0.25;
  const size = signSize(frame, 1, 18);
  for (let i = 0; i < 3; i++)
    drawStamp("chevron", {
      ...shifted(from, way, rim + size * (0.6 + i * 0.6)),
      size,
      turn: angleOf(way),
      tint: GOLD,
      alpha,
    });
}

export function drawWarning(drawStamp: DrawStamp, frame: Frame, at: Point, alpha: number): void {
  drawStamp("warning", { ...at, size: signSize(frame, 1.3, 30), alpha });
}

interface Pull {
  readonly reach: Morph;
  readonly morph: Morph;
  /** A flood pulls towards its channel, and not to one point. */
  readonly point: Point | undefined;
  readonly presence: number;
}

/** Chevrons that drift inward, all over its reach. */
export function drawPull(drawStamp: DrawStamp, frame: Frame, { reach, morph, point, presence }: Pull): void {
  const { grid } = morph.from;
  for (const spot of latticeIn(reach, viewOf(frame, 1), frame.camera.scale < 12 ? 4 : 2)) {
    if (morph.from.has(grid.cellAt(spot))) continue;
    const way = point ? unit(offsetOf(spot, point)) : { x: -spot.way.x, y: -spot.way.y };
    const age = frame.calm
      ? 0.5
      : (frame.clock * 0.7 + (point ? Math.hypot(spot.x - point.x, spot.y - point.y) * 0.25 : 0)) % 1;
    const alpha = presence * spot.weight * Math.sin(age * Math.PI) ** 0.5 * 0.8;
    drawStamp("chevron", {
      ...shifted(spot, way, (age - 0.5) * 0.8),
      size: signSize(frame, 0.55, 11),
      turn: angleOf(way),
      alpha,
    });
  }
}

export function drawHeat(drawStamp: DrawStamp, points: readonly Point[], heat: number): void {
  const stride = Math.ceil(points.length / MOST_GLOWS);
  for (let i = 0; i < points.length; i += stride)
    drawStamp("glow", { ...points[i], size: 1.2 + stride, tint: 0xff7a1f, alpha: heat * 0.65 });
}

interface TrailMarks {
  readonly trail: Morph;
  /** What the hazard itself covers. */
  readonly body: Shape | undefined;
  readonly haze: number;
  readonly slows?: boolean;
  readonly hides?: boolean;
}

/** A trail that slows has triangles on it. One that hides has a haze over it, and eyes that are struck through. */
export function drawTrailMarks(pen: MarkingPen, frame: Frame, marks: TrailMarks): void {
  const { trail, body, haze, slows, hides } = marks;
  if (!slows && !hides) return;
  const [wind, view] = [windOf(frame.pose.wind), viewOf(frame, 2)];
  for (const spot of hides ? spotsIn(trail, view, STILL) : []) {
    const life = lifeOf(spot, 0, frame.clock, 4);
    const at = shifted(life, wind, life.age - 0.5, life.age * 0.3);
    const alpha = spot.weight * life.swell * 0.6;
    pen.air("murk", { ...at, size: spot.size * 2.2, turn: life.random * 7, tint: haze, alpha });
  }
  const { grid, cells } = trail.to;
  const spots = latticeIn(trail, view, frame.camera.scale < 16 ? 6 : 3);
  // Even the smallest trail has one sign.
  const places = spots.length > 0 || cells.length === 0 ? spots : [{ ...grid.center(cells[0]), weight: 1 }];
  const signs = [...(slows ? ["slows" as const] : []), ...(hides ? ["hides" as const] : [])];
  const size = signSize(frame, 0.5, 12);
  for (const { x, y, weight } of places.filter((place) => !body?.has(grid.cellAt(place))))
    for (const [i, sign] of signs.entries()) {
      const alpha = weight * 0.85 * clamp((frame.camera.scale - 4) / 4);
      pen[hides ? "mark" : "ground"](sign, { x: x + (i - (signs.length - 1) / 2) * size, y, size, alpha });
    }
}

/** Streaks and chevrons from a creature that is being pulled to the hazard that pulls it, and furrows behind it. */
export function drawDrag(drawStamp: DrawStamp, frame: Frame, layout: Layout, { beat, age, from }: Played): void {
  const { act, duration } = beat;
  const alpha = clamp(Math.min(age / 0.15, (duration + 0.5 - age) / 0.5));
  if (act.type !== "walk" || act.rule !== "pulled" || alpha === 0 || !from) return;
  const body = layout.creatures[layout.indexOf(act.on)];
  const [index, end] = [layout.indexOf(act.by ?? ""), body.middle(act.path[act.path.length - 1])];
  const point = age < duration ? frame.pose.creatures[layout.indexOf(act.on)].point : end;
  const centre = layout.scenario.hazards[index]?.type === "funnel" ? frame.pose.funnels[index].point : end;
  const length = Math.hypot(centre.x - point.x, centre.y - point.y);
  const [way, dragged] = [unit(offsetOf(from, centre)), offsetOf(from, point)];
  const [turn, side] = [angleOf(way), { x: -way.y, y: way.x }];
  for (const offset of [-0.45, 0.45]) {
    const middle = shifted(between(from, point, 0.5), side, offset * body.radius);
    drawStamp("streak", {
      ...middle,
      size: Math.hypot(dragged.x, dragged.y),
      height: 0.3,
      turn: angleOf(dragged),
      tint: 0x14181f,
      alpha,
    });
  }
  for (let along = (frame.clock * 4) % 0.8; along < Math.min(length, 30); along += 0.8) {
    const fading = alpha * clamp(length - along);
    const at = shifted(point, way, along);
    for (const offset of [-1, 1])
      drawStamp("wisp", {
        ...shifted(at, side, offset * body.radius * (1 - along / length)),
        size: 0.9,
        height: 0.25,
        turn,
        alpha: fading,
      });
    drawStamp("chevron", { ...at, size: 0.75, turn, tint: GOLD, alpha: fading });
  }
}
