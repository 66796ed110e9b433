import { Container, Graphics } from "pixi.js";
import type { Cell } from "../../grid/cell.ts";
import { channelOf } from "../../scenario/compile/flood.ts";
import { strips } from "../drawing/outline.ts";
import { flat } from "../drawing/pixi.ts";
import { scatter } from "../drawing/scatter.ts";
import { type Frame, onScreen } from "../frame.ts";
import { isRiver } from "../hazards/places.ts";
import type { Layout } from "../layout.ts";
import { floodedCells } from "./flooded-cells.ts";

/** Steps of the channel. Each such stretch has the same number of ripples, which run through it. */
const STRETCH = 12;
const RIPPLES = 36;
/** Below this many pixels to a cell, a ripple is too fine to see. */
const RIPPLES_FROM_SCALE = 6;

/** Each flood's channel, and the water in it. Its lengths are in cells. */
export class FloodLayer {
  readonly root = new Container();
  private readonly waters: Graphics[];
  private readonly layout: Layout;
  private readonly channels: Cell[][];

  constructor(layout: Layout) {
    this.layout = layout;
    this.channels = layout.scenario.hazards.map((hazard) => channelOf(hazard, layout.scenario.map));
    this.waters = this.channels.map((_, i) => {
      const water = this.root.addChild(new Graphics());
      const dry = strips(layout.grid, floodedCells(layout, i).dry);
      if (dry.length === 0) return water;
      const mask = this.root.addChild(new Graphics());
      for (const strip of dry) mask.poly(flat(strip)).fill(0xffffff);
      water.setMask({ mask, inverse: true });
      return water;
    });
  }

  draw({ pose, clock, camera, screen, toScreen, forPlayers }: Frame): void {
    for (const [index, channel] of this.channels.entries()) {
      if (channel.length === 0) continue;
      const root = this.waters[index].clear();
      const body = this.layout.funnels[index];
      const { front: whole, next, share, presence, point } = pose.funnels[index];
      const band = (
        cells: readonly Cell[],
        color: string,
        width: number,
        alpha: number,
        tip = cells.length === channel.length ? [] : [point],
      ): void => {
        const points = [...cells.map((at) => body.middle(at)), ...tip];
        root
          .poly(flat(points), false)
          .stroke({ color, alpha, width: body.radius * 2 * width, join: "round", cap: "square" });
      };
      // The dry channel is the way that it has yet to go.
      if (!forPlayers) {
        band(channel, "#5b4a33", 1.04, 0.55);
        band(channel, "#8d7a5a", 0.7, 0.5);
      }
      const front = whole + (next && next.front > whole ? share : 0);
      if (presence === 0 || front === 0 || !isRiver(this.layout.scenario.hazards[index])) continue;
      const wet = channel.slice(0, Math.floor(front) + 1);
      band(wet, "#dcecef", 1.06, presence);
      band(wet, "#3f7f9c", 0.96, presence);
      band(wet, "#2f6583", 0.55, presence);
      // A channel can run on far past the map, so only the stretches in sight have ripples.
      for (let first = 0; first < front && camera.scale >= RIPPLES_FROM_SCALE; first += STRETCH) {
        if (!onScreen(toScreen(body.middle(channel[first])), screen, (STRETCH + body.radius) * camera.scale)) continue;
        for (let i = first * RIPPLES; i < (first + 1) * RIPPLES; i++) {
          const along = first + ((scatter(i, 1) * STRETCH + clock * (7 + scatter(i, 2) * 5)) % STRETCH);
          if (along + 0.8 > front) continue;
          const [from, to] = [body.along(channel, along), body.along(channel, along + 0.8)];
          const side = (scatter(i, 3) - 0.5) * body.radius * 1.5;
          const [dx, dy] = [(to.y - from.y) * side, (from.x - to.x) * side];
          root.moveTo(from.x + dx, from.y + dy).lineTo(to.x + dx, to.y + dy);
        }
      }
      root.stroke({ color: "#ffffff", width: 0.08, alpha: 0.7 * presence });
    }
  }
}
