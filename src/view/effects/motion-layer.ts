import { Graphics } from "pixi.js";
import { succeeds } from "../../engine/perils/contest.ts";
import type { Point } from "../../grid/cell.ts";
import { flat } from "../drawing/pixi.ts";
import { scatter } from "../drawing/scatter.ts";
import type { Frame } from "../frame.ts";
import { between, clamp, type Layout } from "../layout.ts";
import { ACCENT, HARM, INK, PAPER, SAFE } from "../palette.ts";
import { arcHeight } from "../playback/flight.ts";
import { flightShare, type Played } from "../playback/pose.ts";
import type { Event } from "../playback/timeline.ts";

/** Seconds for which a creature's path stays after it has arrived. */
const LINGER = 2.2;

/** Throws, shots, lightning, impacts, and the paths that creatures took. It is drawn in pixels, under the tokens. */
export class MotionLayer {
  readonly root = new Graphics();
  private readonly layout: Layout;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  draw(frame: Frame): void {
    this.root.clear();
    for (const played of frame.pose.played) {
      const { act, duration } = played.beat;
      const alpha = clamp((duration + LINGER - played.age) / 0.6);
      if (alpha === 0) continue;
      if (act.type === "throw") this.drawThrow(frame, act, played, alpha);
      else if ((act.type === "attack" || act.type === "check") && ["wreckage", "fallen-on"].includes(act.rule))
        this.drawBlow(frame, act.on, played.age);
      else if ((act.type === "attack" || act.type === "check") && act.rule === "debris")
        this.drawDebris(frame, act, played.age);
      else if (act.type === "altitude" && act.rule === "falls" && played.progress === 1)
        this.drawBlow(frame, act.on, played.age - duration);
      else if (act.type === "strike" && act.on) this.drawStrike(frame, act.on, act.source === "lightning", played.age);
      else if (act.type === "attack" && (act.rule === "ranged" || act.rule === "concealed"))
        this.drawShot(frame, this.pointOf(frame, act.by), act, played.age);
      else if (act.type === "walk" || act.type === "dodge") {
        const body = this.layout.creatures[this.layout.indexOf(act.on)];
        for (let step = 0; step < (act.path.length - 1) * played.progress; step += 0.5) {
          const { x, y } = frame.toScreen(body.along(act.path, step));
          this.root.circle(x, y, clamp(frame.camera.scale / 11, 1, 3.5));
        }
        this.root.fill({ color: act.type === "dodge" ? SAFE : PAPER, alpha: 0.7 * alpha });
      }
    }
  }

  private pointOf({ pose }: Frame, id: string): Point {
    return pose.creatures[this.layout.indexOf(id)].point;
  }

  private drawBlow(frame: Frame, on: string, age: number): void {
    const [at, size] = [frame.toScreen(this.pointOf(frame, on)), Math.max(14, frame.camera.scale)];
    if (age < 1) this.drawImpact(at, size * 0.8, frame.calm ? 0.4 : age, clamp((1 - age) / 0.3));
  }

  /** It comes from the funnel that moved last. */
  private drawDebris(frame: Frame, act: Extract<Event, { type: "attack" | "check" }>, age: number): void {
    const { funnels, played } = frame.pose;
    const since = (other: Played): boolean => other.age >= age && other.beat.act.type === "funnel-move";
    const move = played.findLast(since)?.beat.act;
    if (move?.type !== "funnel-move") return;
    const hit = act.type === "attack" ? act.hit : !(act.contest && succeeds(act.contest));
    this.drawShot(frame, funnels[this.layout.indexOf(move.by)].point, { on: act.on, hit }, age);
  }

  /** A miss flies on past its target. */
  private drawShot(frame: Frame, from: Point, { on, hit }: { on: string; hit: boolean }, age: number): void {
    if (age > 1) return;
    const mark = this.pointOf(frame, on);
    const to = hit ? mark : { x: mark.x + (mark.x - from.x) * 0.12 + 0.5, y: mark.y + (mark.y - from.y) * 0.12 - 0.7 };
    const [start, tail, head] = [0, clamp(age / 0.4) - 0.12, clamp(age / 0.4)].map((share) =>
      frame.toScreen(between(from, to, Math.max(0, share))),
    );
    const alpha = clamp((1 - age) / 0.3);
    this.root.poly(flat([start, head]), false).stroke({ color: PAPER, width: 1.5, alpha: 0.5 * alpha });
    this.root.poly(flat([tail, head]), false).stroke({ color: hit ? ACCENT : PAPER, width: 3.5, alpha, cap: "round" });
  }

  private drawStrike(frame: Frame, on: string, isBolt: boolean, age: number): void {
    const alpha = clamp((1.9 - age) / 0.5);
    if (alpha === 0) return;
    const ground = frame.toScreen(this.pointOf(frame, on));
    const top = { x: ground.x + 70, y: Math.min(-10, ground.y - 200) };
    const size = Math.max(14, frame.camera.scale);
    if (!isBolt) {
      const { x, y } = between(top, ground, clamp(age / 0.45));
      if (age < 0.45)
        this.root
          .circle(x, y, size * 0.35)
          .fill(PAPER)
          .stroke({ color: INK, width: 2 });
      else this.drawImpact(ground, size * 0.7, age - 0.45, alpha);
      return;
    }
    if (!frame.calm && age < 0.35)
      this.root
        .rect(0, 0, frame.screen.width, frame.screen.height)
        .fill({ color: "#eef2ff", alpha: 0.4 * (1 - age / 0.35) });
    const bolt = Array.from({ length: 15 }, (_, i) => {
      const { x, y } = between(top, ground, i / 14);
      return { x: x + (i === 14 ? 0 : (scatter(i, 9) - 0.5) * 56), y };
    });
    for (const [color, width, share] of [
      ["#8fa8ff", 14, 0.35],
      ["#ffffff", 4, 1],
    ] as const) {
      this.root.poly(flat(bolt), false).stroke({ color, width, alpha: alpha * share, join: "round" });
    }
    this.drawImpact(ground, size * 0.8, frame.calm ? 0.4 : age, alpha);
  }

  private drawThrow(
    frame: Frame,
    act: Extract<Event, { type: "throw" }>,
    { progress, age, beat }: Played,
    alpha: number,
  ): void {
    const { grid } = this.layout;
    const body = this.layout.creatures[this.layout.indexOf(act.on)];
    const [from, to] = [body.middle(act.from), body.middle(act.reached)];
    const arc = Array.from({ length: 41 }, (_, i) => {
      const share = (flightShare(progress) * i) / 40;
      const { x, y } = between(from, to, share);
      return frame.toScreen({ x, y: y - arcHeight(act.steps, share) });
    });
    const track = [from, between(from, to, flightShare(progress))].map(frame.toScreen);
    this.root.poly(flat(track), false).stroke({ color: INK, width: 3, alpha: 0.3 * alpha });
    this.root
      .poly(flat(arc), false)
      .stroke({ color: PAPER, width: 3, alpha: 0.9 * alpha, cap: "round", join: "round" });
    if (progress < 1) return;

    const since = age - beat.duration;
    const size = Math.max(14, frame.camera.scale);
    if (act.stoppedBy) {
      const next = body.middle(grid.step(act.reached, grid.towards(act.heading)));
      this.drawImpact(frame.toScreen(between(to, next, body.radius)), size, frame.calm ? 0.4 : since, alpha);
    } else if (since < 0.7 && !frame.calm) {
      const { x, y } = frame.toScreen(to);
      this.root
        .circle(x, y, size * (body.radius + since * 2))
        .stroke({ color: PAPER, width: 3, alpha: 1 - since / 0.7 });
    }
  }

  private drawImpact({ x, y }: Point, size: number, since: number, alpha: number): void {
    const burst = size * (1.1 + 0.7 * Math.exp(-since * 5)) * clamp(since / 0.06 + 0.3);
    for (const [color, share] of [
      [HARM, 1],
      [ACCENT, 0.62],
    ] as const) {
      const spikes = Array.from({ length: 20 }, (_, i) => {
        const reach = burst * share * (i % 2 ? 0.45 : 0.8 + scatter(i) * 0.35);
        return { x: x + Math.cos((i * Math.PI) / 10) * reach, y: y + Math.sin((i * Math.PI) / 10) * reach };
      });
      this.root.poly(flat(spikes)).fill({ color, alpha });
    }
    for (let i = 0; i < 14 && since < 0.8; i++) {
      const [angle, reach] = [scatter(i, 1) * 2 * Math.PI, size * (0.6 + since * (2 + scatter(i, 2) * 3))];
      this.root
        .rect(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, size / 7, size / 7)
        .fill({ color: "#e8e2d4", alpha: 1 - since / 0.8 });
    }
  }
}
