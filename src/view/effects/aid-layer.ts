import { Graphics } from "pixi.js";
import { succeeds } from "../../engine/perils/contest.ts";
import type { Point } from "../../grid/cell.ts";
import { flat } from "../drawing/pixi.ts";
import type { Frame } from "../frame.ts";
import { between, clamp, type Layout } from "../layout.ts";
import { HARM, INK, PAPER, SAFE } from "../palette.ts";
import type { Played } from "../playback/pose.ts";
import type { Placing } from "../tokens/token.ts";

const SHOWN_FOR = 1.6;
const [ROPE, MAGIC] = ["#e3bd7a", "#d3a6ff"];
const CURVE = Array.from({ length: 13 }, (_, i) => i / 12);

/** Points from one token to another, bowed to one side so that the line shows even between two that touch. */
function bowed(from: Placing, to: Placing, side: number): Point[] {
  const [dx, dy] = [to.at.x - from.at.x, to.at.y - from.at.y];
  const bow = (side * (dx < 0 ? -1 : 1) * Math.max(from.radius, to.radius) * 1.3) / (Math.hypot(dx, dy) || 1);
  return CURVE.map((share) => {
    const [{ x, y }, out] = [between(from.at, to.at, share), 4 * share * (1 - share) * bow];
    return { x: x - dy * out, y: y + dx * out };
  });
}

/** Ropes, escorts, heals, first aid, catches and teleports. It is drawn in pixels. */
export class AidLayer {
  /** The lines between tokens go under them, and the marks on them go over. */
  readonly under = new Graphics();
  readonly root = new Graphics();
  private readonly layout: Layout;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  draw(frame: Frame, placings: readonly Placing[]): void {
    const { creatures, played } = frame.pose;
    const placeOf = (id: string | null | undefined): Placing | undefined => {
      const index = this.layout.indexOf(id ?? "");
      return creatures[index]?.status === "absent" && !frame.editing ? undefined : placings[index];
    };
    this.under.clear();
    this.root.clear();
    for (const [i, { ropedTo, escort, status }] of creatures.entries()) {
      if (ropedTo === null && escort === null) continue;
      const [own, partner, leader] = [this.layout.scenario.creatures[i].id, ropedTo, escort].map(placeOf);
      if (own && partner) line(this.under, bowed(own, partner, 1), ROPE);
      if (own && leader && status === "up") this.drawEscort(bowed(own, leader, -1));
    }
    for (const one of played) if (one.age < SHOWN_FOR) this.drawPlayed(frame, one, placeOf);
    for (const id of frame.sketch?.marked ?? []) {
      const token = placeOf(id);
      if (token) ring(this.under, token.at, token.radius * 1.4, PAPER, 1);
    }
  }

  /** Arrowheads that point to the leader. */
  private drawEscort(way: readonly Point[]): void {
    for (let i = 2; i < way.length - 1; i += 2) {
      const { x, y } = way[i];
      const angle = Math.atan2(way[i + 1].y - way[i - 1].y, way[i + 1].x - way[i - 1].x);
      const barb = (turn: number): Point => ({ x: x - Math.cos(angle + turn) * 6, y: y - Math.sin(angle + turn) * 6 });
      line(this.under, [barb(0.7), way[i], barb(-0.7)], SAFE, 1, 2);
    }
  }

  private drawPlayed(
    { calm, toScreen }: Frame,
    { beat: { act }, age, from }: Played,
    placeOf: (id: string | undefined) => Placing | undefined,
  ): void {
    const { root, under } = this;
    const own = "on" in act ? placeOf(act.on) : undefined;
    if (!own) return;
    const [alpha, share] = [clamp((SHOWN_FOR - age) / 0.4), calm ? 0.5 : age / SHOWN_FOR];
    const size = Math.max(11, own.radius);
    if (act.type === "heal") {
      const healer = placeOf(act.by);
      if (healer) line(under, [healer.at, own.at], SAFE, alpha, 2);
      ring(root, own.at, size * (1.1 + share * 0.4), SAFE, alpha);
      for (const side of [-1, 0, 1]) {
        const at = { x: own.at.x + side * size, y: own.at.y - size * (share * 1.6 + (side ? 0 : 0.6)) };
        cross(root, at, size * 0.25, SAFE, alpha);
      }
    } else if (act.type === "place" && act.rule === "teleport" && from) {
      // A star closes where it was, and opens where it comes.
      const to = toScreen(this.layout.creatures[this.layout.indexOf(act.on)].middle(act.to));
      for (const [{ x, y }, reach] of [
        [toScreen(from), 1.9 - 1.6 * share],
        [to, 1 + share],
      ] as const)
        root.star(x, y, 8, size * reach, size * reach * 0.65, share * 2).stroke({ color: MAGIC, width: 3, alpha });
    } else if (act.type === "check") {
      const other = placeOf(act.target);
      if (!other) return;
      const passed = act.contest !== undefined && succeeds(act.contest);
      if (act.rule === "first-aid") {
        const at = between(own.at, other.at, calm ? 0.6 : 0.6 * clamp(age / 0.3));
        root.roundRect(at.x - size * 0.6, at.y - size * 0.6, size * 1.2, size * 1.2, 3).fill({ color: PAPER, alpha });
        cross(root, at, size * 0.35, passed ? SAFE : HARM, alpha, !passed);
      } else {
        // An arm that closes round the friend, or stops short with a cross.
        const hand = between(own.at, other.at, passed ? 1 : 0.5);
        line(passed ? under : root, [own.at, hand], passed ? SAFE : HARM, alpha, 5);
        if (passed) ring(root, hand, other.radius * 1.25, SAFE, alpha);
        else cross(root, hand, size * 0.45, HARM, alpha, true);
      }
    }
  }
}

/** With a dark rim, which shows on any ground. */
function line(on: Graphics, points: readonly Point[], color: string, alpha = 1, width = 3): void {
  for (const pen of [
    { color: INK, width: width + 3 },
    { color, width },
  ])
    on.poly(flat(points), false).stroke({ ...pen, alpha, cap: "round", join: "round" });
}

function ring(on: Graphics, { x, y }: Point, radius: number, color: string, alpha: number): void {
  on.circle(x, y, radius)
    .stroke({ color: INK, width: 6, alpha })
    .circle(x, y, radius)
    .stroke({ color, width: 3, alpha });
}

function cross(on: Graphics, at: Point, reach: number, color: string, alpha: number, isTurned = false): void {
  const slant = isTurned ? reach : 0;
  const arm = (x: number, y: number): Point => ({ x: at.x + x, y: at.y + y });
  line(on, [arm(-reach, -slant), arm(reach, slant), at, arm(slant, -reach), arm(-slant, reach)], color, alpha);
}
