import { Graphics } from "pixi.js";
import type { Cell } from "../grid/cell.ts";
import { channelOf } from "../scenario/compile.ts";
import { type Frame, flat } from "./frame.ts";
import type { Layout } from "./layout.ts";
import { scatter } from "./scatter.ts";

const RIPPLES_PAST_MAP = 30;

/** Each flood's channel, and the water in it. Its lengths are in cells. */
export class FloodLayer {
  readonly root = new Graphics();
  private readonly layout: Layout;
  private readonly channels: Cell[][];

  constructor(layout: Layout) {
    this.layout = layout;
    this.channels = layout.scenario.hazards.map((hazard) => channelOf(hazard, layout.scenario.map));
  }

  draw({ pose, clock }: Frame): void {
    const { root } = this;
    root.clear();
    for (const [index, channel] of this.channels.entries()) {
      if (channel.length === 0) continue;
      const body = this.layout.funnels[index];
      const { front, presence, point } = pose.funnels[index];
      const band = (
        cells: readonly Cell[],
        color: string,
        share: number,
        alpha: number,
        tip = cells.length === channel.length ? [] : [point],
      ): void => {
        const points = [...cells.map((at) => body.middle(at)), ...tip];
        root
          .poly(flat(points), false)
          .stroke({ color, alpha, width: body.radius * 2 * share, join: "round", cap: "square" });
      };
      band(channel, "#5b4a33", 1.04, 0.55);
      band(channel, "#8d7a5a", 0.7, 0.5);
      if (presence === 0 || front === 0) continue;
      const wet = channel.slice(0, Math.floor(front) + 1);
      band(wet, "#dcecef", 1.06, presence);
      band(wet, "#3f7f9c", 0.96, presence);
      band(wet, "#2f6583", 0.55, presence);
      // A channel can run on far past the map, where nobody looks for ripples.
      const length = Math.min(channel.length, this.layout.extent.x + this.layout.extent.y + RIPPLES_PAST_MAP);
      for (let i = 0; i < Math.min(400, length * 3); i++) {
        const along = (scatter(i, 1) * length + clock * (7 + scatter(i, 2) * 5)) % length;
        if (along + 0.8 > front) continue;
        const [from, to] = [body.along(channel, along), body.along(channel, along + 0.8)];
        const side = (scatter(i, 3) - 0.5) * body.radius * 1.5;
        const [dx, dy] = [(to.y - from.y) * side, (from.x - to.x) * side];
        root.moveTo(from.x + dx, from.y + dy).lineTo(to.x + dx, to.y + dy);
      }
      root.stroke({ color: "#ffffff", width: 0.08, alpha: 0.7 * presence });
    }
  }
}
