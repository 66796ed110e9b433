import { Container } from "pixi.js";
import type { Point } from "../../grid/cell.ts";
import type { Frame } from "../frame.ts";
import type { Layout } from "../layout.ts";
import type { Timeline } from "../playback/timeline.ts";
import { drawDrag, drawKnock, knocksIn } from "./blows.ts";
import { HazardView } from "./hazard-view.ts";
import { Prints } from "./pixi-pen.ts";

/** The hazards that are no funnels, and all that any hazard has beside a column. Its lengths are in cells. */
export class HazardLayer {
  /** Under the walls, and over the roofs. */
  readonly ground = new Container();
  readonly air = new Container();
  private readonly layout: Layout;
  private readonly views: HazardView[];
  private readonly prints = { ground: new Prints(), air: new Prints(), marks: new Prints() };

  constructor(layout: Layout) {
    const { ground, air, marks } = this.prints;
    const views = layout.scenario.hazards.map((_, i) => new HazardView(layout, i));
    this.layout = layout;
    this.views = views;
    this.ground.addChild(...views.map(({ trail }) => trail.root), ...views.map((view) => view.ground), ground.root);
    this.air.addChild(air.root, ...views.map(({ lines }) => lines), marks.root);
  }

  draw(frame: Frame, timeline: Timeline): void {
    const { layout, prints } = this;
    const pen = { ground: prints.ground.put, air: prints.air.put, mark: prints.marks.put };
    const knocks = knocksIn(layout, frame.pose.played);
    for (const view of this.views) view.draw(frame, timeline, pen, knocks);
    for (const knock of knocks) drawKnock(pen.air, frame, layout, knock);
    for (const played of frame.pose.played) drawDrag(pen.mark, frame, layout, played);
    for (const one of Object.values(prints)) one.finish();
  }

  /** The hazard that covered this point of the map in the last picture. */
  pick(point: Point): string | undefined {
    return this.layout.scenario.hazards[this.views.findLastIndex((view) => view.covering(point))]?.id;
  }
}
