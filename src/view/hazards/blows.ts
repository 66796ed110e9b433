import type { Point } from "../../grid/cell.ts";
import { scatter } from "../drawing/scatter.ts";
import type { Frame } from "../frame.ts";
import { between, clamp, type Layout } from "../layout.ts";
import type { Played } from "../playback/pose.ts";
import type { Put } from "./art.ts";
import { artOf } from "./looks.ts";
import { angleOf, offsetOf, shifted, unit } from "./vectors.ts";

/** A hazard strikes a wall. */
export interface Knock {
  readonly index: number;
  readonly at: Point;
  readonly way: Point;
  /** In seconds. */
  readonly age: number;
  /** A bounce is lighter than a dead stop. */
  readonly force: number;
}

/** How long a knock can be seen. */
const KNOCK_SECONDS = 0.8;

/** Those that can still be seen. */
export function knocksIn(layout: Layout, played: readonly Played[]): Knock[] {
  return played.flatMap(({ beat: { act, duration }, age: since }) => {
    if (act.type !== "travel") return [];
    const { move, from, to } = act;
    const index = layout.indexOf(move.by);
    const [body, last] = [layout.funnels[index], move.path.length - 1];
    const stops = move.stoppedBy === "wall" || move.stoppedBy === "cliff" ? [last] : [];
    return [...new Set([...(move.bounces ?? []), ...stops])].flatMap((step) => {
      const age = since - (duration * (step - from)) / (to - from);
      if (step <= from || step > to || age < 0 || age > KNOCK_SECONDS) return [];
      const [before, at] = [body.middle(move.path[step - 1]), body.middle(move.path[step])];
      const [coming, going] = [unit(offsetOf(before, at)), unit(offsetOf(at, body.along(move.path, step + 1)))];
      const way = unit(offsetOf(going, coming));
      return [{ index, at: shifted(at, way, body.radius), way, age, force: stops.includes(step) ? 1 : 0.7 }];
    });
  });
}

/** How far a hazard is jolted back from the wall that has stopped it. */
export function recoilOf(knocks: readonly Knock[], index: number): Point {
  const knock = knocks.findLast((one) => one.index === index && one.force === 1);
  const back = knock ? Math.abs(Math.sin(knock.age * 11)) * (1 - knock.age / KNOCK_SECONDS) ** 3 * 0.45 : 0;
  return knock ? { x: -knock.way.x * back, y: -knock.way.y * back } : { x: 0, y: 0 };
}

export function drawKnock(put: Put, { calm }: Frame, layout: Layout, { index, at, way, age, force }: Knock): void {
  const hazard = layout.scenario.hazards[index];
  const reach = (0.6 + layout.funnels[index].radius * 0.6) * force;
  const [share, left] = [calm ? 0.4 : age / KNOCK_SECONDS, clamp(2 - (2 * age) / KNOCK_SECONDS)];
  const [side, out] = [{ x: -way.y, y: way.x }, 1 - (1 - share) ** 3];
  const tint = artOf(hazard).haze;
  for (let i = -4; i <= 4; i++) {
    const point = shifted(shifted(at, side, i * reach * 0.42 * out), way, -0.3 * reach * out * scatter(i + 4, 1));
    put("murk", { ...point, size: reach * (0.6 + out * 0.8), turn: i, tint, alpha: left * 0.65 });
  }
  if (hazard.rules.look !== "boulder") return;
  put("burst", {
    ...at,
    size: reach * (1.6 + out),
    turn: angleOf(way),
    alpha: clamp(1.6 - (3.2 * age) / KNOCK_SECONDS),
  });
  for (let i = 0; i < 12; i++) {
    const point = shifted(at, side, (scatter(i, 2) - 0.5) * 5 * reach * out, Math.sin(share * Math.PI) * scatter(i, 4));
    const size = 0.16 + scatter(i, 5) * 0.22;
    put("chunk", {
      ...shifted(point, way, -scatter(i, 3) * 1.5 * reach * out),
      size,
      turn: share * 9 + i,
      tint: 0xa79f92,
      alpha: left,
    });
  }
}

/** Streaks and chevrons run from one who is being pulled to what pulls, and it leaves furrows behind it. */
export function drawDrag(put: Put, frame: Frame, layout: Layout, { beat, age, from }: Played): void {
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
    put("streak", {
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
      put("wisp", {
        ...shifted(at, side, offset * body.radius * (1 - along / length)),
        size: 0.9,
        height: 0.25,
        turn,
        alpha: fading,
      });
    put("chevron", { ...at, size: 0.75, turn, tint: 0xffc857, alpha: fading });
  }
}
