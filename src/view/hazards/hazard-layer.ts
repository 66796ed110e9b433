import { Container } from "pixi.js";
import type { Point } from "../../grid/cell.ts";
import type { Frame } from "../frame.ts";
import type { Layout } from "../layout.ts";
import type { Timeline } from "../playback/timeline.ts";
import { StampSprites } from "./art/pixi-pen.ts";
import { HazardView } from "./hazard-view.ts";
import { drawImpact, impactsIn } from "./impacts.ts";
import { drawDrag } from "./marks.ts";

/**
 * Every hazard's cells, trail, reach and signs. Only a funnel's column is left to `FunnelLayer`. Its lengths are in
 * cells.
 */
export class HazardLayer {
  /** Under the walls, and over the roofs. */
  readonly ground = new Container();
  readonly air = new Container();
  private readonly layout: Layout;
  private readonly views: HazardView[];
  private readonly sprites = { ground: new StampSprites(), air: new StampSprites(), marks: new StampSprites() };

  constructor(layout: Layout) {
    const { ground, air, marks } = this.sprites;
    const views = layout.scenario.hazards.map((_, i) => new HazardView(layout, i));
    this.layout = layout;
    this.views = views;
    this.ground.addChild(...views.map(({ trail }) => trail.root), ...views.map((view) => view.ground), ground.root);
    this.air.addChild(air.root, ...views.map(({ lines }) => lines), marks.root);
  }

  draw(frame: Frame, timeline: Timeline): void {
    const { layout, sprites } = this;
    const pen = { ground: sprites.ground.drawStamp, air: sprites.air.drawStamp, mark: sprites.marks.drawStamp };
    const impacts = impactsIn(layout, frame.pose.played);
    for (const view of this.views) view.draw(frame, timeline, pen, impacts);
    for (const impact of impacts) drawImpact(pen.air, frame, layout, impact);
    for (const played of frame.pose.played) drawDrag(pen.mark, frame, layout, played);
    for (const one of Object.values(sprites)) one.finish();
  }

  /** The hazard that covered this point of the map in the last picture. */
  pick(point: Point): string | undefined {
    return this.layout.scenario.hazards[this.views.findLastIndex((view) => view.covering(point))]?.id;
  }
}
