import type { Point } from "../../grid/cell.ts";
import { scatter } from "../drawing/scatter.ts";
import { angleOf, offsetOf, shifted, unit } from "../drawing/vectors.ts";
import type { Frame } from "../frame.ts";
import { clamp, type Layout } from "../layout.ts";
import type { Played } from "../playback/pose.ts";
import type { DrawStamp } from "./art/art.ts";
import { artOf } from "./art/looks.ts";

/** A hazard strikes a wall. */
export interface Impact {
  readonly index: number;
  readonly at: Point;
  readonly way: Point;
  /** In seconds. */
  readonly age: number;
  /** A bounce is lighter than a dead stop. */
  readonly force: number;
}

/** How long an impact can be seen. */
const IMPACT_SECONDS = 0.8;

/** The impacts that can still be seen. */
export function impactsIn(layout: Layout, played: readonly Played[]): Impact[] {
  return played.flatMap(({ beat: { act, duration }, age: since }) => {
    if (act.type !== "travel") return [];
    const { move, from, to } = act;
    const index = layout.indexOf(move.by);
    const [body, last] = [layout.funnels[index], move.path.length - 1];
    const stops = move.stoppedBy === "wall" || move.stoppedBy === "cliff" ? [last] : [];
    return [...new Set([...(move.bounces ?? []), ...stops])].flatMap((step) => {
      const age = since - (duration * (step - from)) / (to - from);
      if (step <= from || step > to || age < 0 || age > IMPACT_SECONDS) return [];
      const [before, at] = [body.middle(move.path[step - 1]), body.middle(move.path[step])];
      const [coming, going] = [unit(offsetOf(before, at)), unit(offsetOf(at, body.along(move.path, step + 1)))];
      const way = unit(offsetOf(going, coming));
      return [{ index, at: shifted(at, way, body.radius), way, age, force: stops.includes(step) ? 1 : 0.7 }];
    });
  });
}

/** How far a hazard is jolted back from the wall that has stopped it. */
export function recoilOf(impacts: readonly Impact[], index: number): Point {
  const impact = impacts.findLast((one) => one.index === index && one.force === 1);
  const back = impact ? Math.abs(Math.sin(impact.age * 11)) * (1 - impact.age / IMPACT_SECONDS) ** 3 * 0.45 : 0;
  return impact ? { x: -impact.way.x * back, y: -impact.way.y * back } : { x: 0, y: 0 };
}

export function drawImpact(
  drawStamp: DrawStamp,
  { calm }: Frame,
  layout: Layout,
  { index, at, way, age, force }: Impact,
): void {
  const hazard = layout.scenario.hazards[index];
  const reach = (0.6 + layout.funnels[index].radius * 0.6) * force;
  const [share, left] = [calm ? 0.4 : age / IMPACT_SECONDS, clamp(2 - (2 * age) / IMPACT_SECONDS)];
  const [side, out] = [{ x: -way.y, y: way.x }, 1 - (1 - share) ** 3];
  const tint = artOf(hazard).haze;
  for (let i = -4; i <= 4; i++) {
    const point = shifted(shifted(at, side, i * reach * 0.42 * out), way, -0.3 * reach * out * scatter(i + 4, 1));
    drawStamp("murk", { ...point, size: reach * (0.6 + out * 0.8), turn: i, tint, alpha: left * 0.65 });
  }
  if (hazard.rules.look !== "boulder") return;
  drawStamp("burst", {
    ...at,
    size: reach * (1.6 + out),
    turn: angleOf(way),
    alpha: clamp(1.6 - (3.2 * age) / IMPACT_SECONDS),
  });
  for (let i = 0; i < 12; i++) {
    const point = shifted(at, side, (scatter(i, 2) - 0.5) * 5 * reach * out, Math.sin(share * Math.PI) * scatter(i, 4));
    const size = 0.16 + scatter(i, 5) * 0.22;
    drawStamp("chunk", {
      ...shifted(point, way, -scatter(i, 3) * 1.5 * reach * out),
      size,
      turn: share * 9 + i,
      tint: 0xa79f92,
      alpha: left,
    });
  }
}
