import { Color, Container, type Sprite } from "pixi.js";
import type { Point } from "../../grid/cell.ts";
import { centred } from "../drawing/pixi.ts";
import { scatter } from "../drawing/scatter.ts";
import type { Stencils } from "../drawing/textures.ts";
import { columnRadius, type FunnelStyle } from "../palette.ts";

const LEVELS = 30;
const SKIRT = 12;
const FLECKS = 56;
/** A level is a circle seen from above and to the south. */
const SQUASH = 0.42;

/** A funnel's turning column. It is built with a radius of 1, standing on the origin. */
export class Column {
  readonly root = new Container();
  private readonly style: FunnelStyle;
  private readonly phase: number;
  private readonly shadow: Sprite;
  private readonly levels: { disc: Container; cloud: Sprite; streaks: Sprite }[];
  private readonly skirt: Sprite[];
  private readonly flecks: Sprite[];

  constructor(style: FunnelStyle, stencils: Stencils, index: number) {
    this.style = style;
    this.phase = scatter(index, 7) * 40;
    this.shadow = this.root.addChild(centred(stencils.glow));
    this.shadow.tint = style.glows ? "#ff8a2b" : "#05070a";
    this.skirt = Array.from({ length: SKIRT }, () =>
      this.root.addChild(Object.assign(centred(stencils.puff), { tint: style.column[0] })),
    );
    const [foot, top] = style.column.map((colour) => new Color(colour).toRgbArray());
    this.levels = Array.from({ length: LEVELS }, (_, i) => {
      const [disc, cloud, streaks] = [
        this.root.addChild(new Container()),
        centred(stencils.puff),
        centred(stencils.streaks),
      ];
      const shade = 0.85 + scatter(i, 8) * 0.3;
      cloud.tint = foot.map((channel, c) => Math.min(1, (channel + ((top[c] - channel) * i) / LEVELS) * shade));
      cloud.setSize(2.2);
      streaks.tint = style.streaks;
      streaks.setSize(2.25);
      if (style.glows) streaks.blendMode = "add";
      disc.addChild(cloud, streaks);
      return { disc, cloud, streaks };
    });
    this.flecks = Array.from({ length: FLECKS }, (_, i) => {
      const fleck = this.root.addChild(centred(stencils[style.fleck]));
      fleck.tint = style.flecks[i % style.flecks.length];
      fleck.setSize((style.fleck === "flake" ? 0.11 : 0.07) + scatter(i, 1) * 0.13);
      return fleck;
    });
  }

  /** With less `presence` the foot of the column has yet to reach the ground, or has left it. */
  draw(clock: number, presence: number): void {
    const time = clock + this.phase;
    const { density, glows } = this.style;
    this.root.alpha = Math.min(1, presence * 2);
    this.shadow.position.set(glows ? 0 : 0.45, glows ? 0 : 0.2);
    this.shadow.setSize(glows ? 4 : 3.4, glows ? 3.4 : 2.1);
    this.shadow.alpha = 0.6 * density * presence;

    for (const [i, { disc, cloud, streaks }] of this.levels.entries()) {
      const up = i / (LEVELS - 1);
      const radius = columnRadius(this.style, up) * (1 + Math.sin(time * 4 + i * 1.7) * 0.05);
      disc.visible = up >= 1 - presence;
      disc.position.copyFrom(this.axisAt(up, time));
      disc.scale.set(radius, Math.max(radius * SQUASH, 0.16));
      cloud.rotation = -time * 2 + i;
      cloud.alpha = density * (1 - up * up * 0.55);
      streaks.rotation = -time * (9 - up * 5) + i * 2.1;
      streaks.alpha = 0.62;
    }
    for (const [i, puff] of this.skirt.entries()) {
      const angle = -time * 2.6 + (i * 2 * Math.PI) / SKIRT;
      const reach = 0.4 + scatter(i, 2) * 0.35;
      puff.position.set(Math.cos(angle) * reach, Math.sin(angle) * reach * 0.7);
      puff.setSize(0.55 + scatter(i, 3) * 0.45);
      puff.rotation = angle * 2;
      puff.alpha = 0.45 * density * presence ** 4;
    }
    for (const [i, fleck] of this.flecks.entries()) {
      const up = (scatter(i, 4) + time * (0.12 + scatter(i, 5) * 0.2)) % 1;
      const angle = -time * (3 + scatter(i, 6) * 3) + i;
      const reach = columnRadius(this.style, up) + 0.1 + scatter(i, 7) * 0.45;
      const axis = this.axisAt(up, time);
      fleck.position.set(axis.x + Math.cos(angle) * reach, axis.y + Math.sin(angle) * reach * SQUASH);
      fleck.rotation = time * 7 + i;
      const behind = Math.sin(angle) < 0 && Math.abs(Math.cos(angle) * reach) < columnRadius(this.style, up);
      fleck.alpha = Math.min(1, (1 - up) * 5, up * 12) * (behind ? 0.15 : 1) * presence;
    }
  }

  private axisAt(up: number, time: number): Point {
    const sway = Math.sin(time * 1.5 - up * 4) * 0.2 + Math.sin(time * 0.6) * 0.22 * up;
    return { x: sway * Math.min(1, up * 2.5), y: -up * this.style.height };
  }
}
