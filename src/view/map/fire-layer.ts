import { Container, Sprite } from "pixi.js";
import { cellNumber, type Point } from "../../grid/cell.ts";
import { centred, Pool } from "../drawing/pixi.ts";
import { scatter } from "../drawing/scatter.ts";
import type { Stencils } from "../drawing/textures.ts";
import { type Frame, onScreen } from "../frame.ts";
import type { Layout } from "../layout.ts";

const MOST_FLAMES = 1500;

/** The map's burning cells, and the ashes of those that have been put out. Its lengths are in cells. */
export class FireLayer {
  /** The ashes lie under the walls, and the flames show over the roofs. */
  readonly below = new Container();
  readonly above = new Container();
  private readonly layout: Layout;
  private readonly fire: Point[];
  private readonly ashes: Pool<Sprite>;
  private readonly flames: Pool<Sprite>;

  constructor(layout: Layout, stencils: Stencils) {
    this.layout = layout;
    this.fire = layout.scenario.map.fire.map((cell) => layout.grid.center(cell));
    this.ashes = new Pool(this.below, () => centred(stencils.puff));
    this.flames = new Pool(this.above, () => new Sprite({ texture: stencils.flame, anchor: { x: 0.5, y: 0.95 } }));
  }

  draw(frame: Frame): void {
    const { map } = this.layout.scenario;
    let shown = 0;
    // A wildfire too large to animate is still painted as embers.
    for (let i = 0; frame.camera.scale >= 6 && i < this.fire.length && shown < MOST_FLAMES; i++) {
      if (!onScreen(frame.toScreen(this.fire[i]), frame.screen, frame.camera.scale)) continue;
      if (frame.cover?.isOpaque(map.fire[i])) continue;
      shown++;
      const number = cellNumber(map, map.fire[i]);
      const outFor = frame.pose.world.doused[number] ? Infinity : frame.pose.doused.get(number);
      if (outFor !== undefined) {
        this.drawAshes(this.fire[i], outFor);
        continue;
      }
      const flicker = Math.sin(frame.clock * (6 + scatter(i, 1) * 4) + i * 2.4);
      const size = 0.55 + scatter(i, 2) * 0.4;
      const sprite = this.flames.take();
      sprite.position.set(this.fire[i].x + (scatter(i, 3) - 0.5) * 0.5, this.fire[i].y + 0.15 + scatter(i, 4) * 0.25);
      sprite.setSize(size * (1 - flicker * 0.07), size * (1.05 + flicker * 0.16));
      sprite.skew.x = Math.sin(frame.clock * 3 + i) * 0.16;
    }
    this.flames.finish();
    this.ashes.finish();
  }

  /** A fire that has just gone out steams. */
  private drawAshes({ x, y }: Point, outFor: number): void {
    Object.assign(this.ashes.take(), { x, y, tint: "#2b2a29", alpha: 1 }).setSize(1.75);
    if (outFor < 1)
      Object.assign(this.ashes.take(), { x, y: y - outFor, tint: "#ffffff", alpha: 0.7 * (1 - outFor) }).setSize(
        0.7 + outFor * 0.6,
      );
  }
}
