import { Container } from "pixi.js";
import { cellsIn, mapArea } from "../../grid/cell.ts";
import { fillAll, painted } from "../drawing/canvas.ts";
import { strips } from "../drawing/outline.ts";
import type { Frame, Picture } from "../frame.ts";
import { FunnelLayer } from "../funnels/funnel-layer.ts";
import { HazardLayer } from "../hazards/hazard-layer.ts";
import type { Layout } from "../layout.ts";
import { MapLayer } from "../map/map-layer.ts";
import { type Pose, poseAt } from "../playback/pose.ts";
import type { Timeline } from "../playback/timeline.ts";
import { playersPicture } from "../players/index.ts";
import { keepDifference } from "./difference.ts";
import { MapCover } from "./map-cover.ts";
import { pixelsOf } from "./pixels.ts";
import { type ExportStage, framed, frameOf, placeInCells } from "./stage.ts";

/** Every device that has WebGL takes a picture of this size, so it also shows in every player's browser. */
export const MOST_PIXELS_A_SIDE = 4096;
/** The size of a cell in Roll20. */
export const PIXELS_A_CELL = 70;

/** Whole pixels to a cell: those wanted, or as many as fit. */
function scaleFor({ extent }: Layout, wanted = PIXELS_A_CELL): number {
  return Math.min(wanted, Math.floor(MOST_PIXELS_A_SIDE / Math.max(extent.x, extent.y)));
}

/** An imported picture keeps what it can of its own detail. */
export function mapScaleFor(layout: Layout): number {
  const { image, pixels, from, to } = layout.scenario.map.picture ?? {};
  const own = image && pixels && from && to ? Math.round(pixels[0] / (to.x - from.x)) : 0;
  return scaleFor(layout, Math.max(PIXELS_A_CELL, own));
}

export interface MapView {
  readonly forPlayers: boolean;
  readonly underRoofs: boolean;
}

/** Pictures of exactly the map at the end of a round, with no creatures on it. */
export class MapPictures {
  private readonly stage: ExportStage;
  private readonly timeline: Timeline;
  private readonly view: MapView;
  private readonly map: MapLayer;
  private readonly hazards: HazardLayer;
  private readonly funnels: FunnelLayer;
  private readonly ground = new Container();
  private readonly air = new Container();
  private base: { round: number; pixels: ImageData } | undefined;

  constructor(stage: ExportStage, timeline: Timeline, view: MapView) {
    this.stage = stage;
    this.timeline = timeline;
    this.view = view;
    const shown = this.frameAt(0, 1).timeline;
    this.hazards = new HazardLayer(shown.layout);
    this.map = new MapLayer(shown, stage.stencils, this.hazards.ground);
    this.funnels = new FunnelLayer(shown.layout, stage.stencils);
    this.ground.addChild(this.map.root, this.hazards.air, this.map.cover.tiles.root);
    this.air.addChild(this.funnels.root, this.map.air);
  }

  /** With its wreckage and trails, but without the hazards themselves. */
  wrecked(round: number, scale: number): HTMLCanvasElement {
    const { frame, timeline } = this.frameAt(round, scale);
    const funnels = frame.pose.funnels.map((one) => ({ ...one, presence: 0, warning: 0 }));
    this.hazards.air.visible = false;
    this.draw({ ...frame, pose: { ...frame.pose, funnels } }, timeline);
    return this.stage.render(this.ground, frame.screen);
  }

  /** The hazards, and all that has changed since the wrecked map of an earlier round. The rest is transparent. */
  overlay(round: number, since: number): HTMLCanvasElement {
    const scale = scaleFor(this.timeline.layout);
    if (this.base?.round !== since) this.base = { round: since, pixels: pixelsOf(this.wrecked(since, scale)) };
    const { frame, timeline } = this.frameAt(round, scale);
    const { grid, scenario } = timeline.layout;
    const { cover } = frame;
    const unseen =
      cover instanceof MapCover ? cellsIn(mapArea(scenario.map)).filter((cell) => cover.isOutOfSight(cell)) : [];
    this.hazards.air.visible = true;
    this.draw(frame, timeline);
    // A torn roof shows the floor beneath it, which no layer of wreckage alone could.
    const changes = pixelsOf(this.stage.render(this.ground, frame.screen));
    keepDifference(changes.data, this.base.pixels.data);
    return painted(changes.width, changes.height, (brush) => {
      brush.putImageData(changes, 0, 0);
      brush.save();
      brush.globalCompositeOperation = "destination-out";
      brush.scale(scale, scale);
      fillAll(brush, "#000000", strips(grid, unseen));
      brush.restore();
      brush.drawImage(this.stage.render(this.air, frame.screen), 0, 0);
    });
  }

  destroy(): void {
    this.map.destroyTiles();
    for (const root of [this.ground, this.air, this.map.labels])
      root.destroy({ children: true, context: true, style: true });
    this.map.destroy();
    this.stage.shrink();
  }

  private frameAt(round: number, scale: number): { frame: Frame; timeline: Timeline } {
    const { timeline } = this;
    const { x: width, y: height } = timeline.layout.extent;
    const time = timeline.rounds[round].end;
    const whole = {
      timeline,
      time,
      pose: poseAt(timeline, time),
      calm: true,
      ...framed({ x: 0, y: 0, width, height }, scale),
    };
    const { forPlayers, underRoofs } = this.view;
    const picture: Picture = forPlayers ? playersPicture(whole) : { ...whole, pose: emptied(whole.pose), underRoofs };
    const cover = picture.cover && new MapCover(timeline.layout, whole.pose, picture.cover, underRoofs);
    return { frame: frameOf({ ...picture, cover }, 0), timeline: picture.timeline };
  }

  private draw(frame: Frame, timeline: Timeline): void {
    this.map.timeline = timeline;
    placeInCells(frame, [this.map.root, this.map.air, this.hazards.air, this.map.cover.tiles.root]);
    this.map.draw(frame);
    this.funnels.draw(frame);
    this.hazards.draw(frame, timeline);
  }
}

/** A roof is cut away around anyone who is under it. */
function emptied(pose: Pose): Pose {
  return { ...pose, creatures: pose.creatures.map((one) => ({ ...one, status: "absent" })) };
}
