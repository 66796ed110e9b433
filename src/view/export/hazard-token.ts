import { Container } from "pixi.js";
import { type Box, boxOver } from "../drawing/box.ts";
import { painted } from "../drawing/canvas.ts";
import { FunnelLayer } from "../funnels/funnel-layer.ts";
import { HazardLayer } from "../hazards/hazard-layer.ts";
import { isFootprint, isRiver } from "../hazards/places.ts";
import { Layout } from "../layout.ts";
import { FloodLayer } from "../map/flood-layer.ts";
import type { Timeline } from "../playback/timeline.ts";
import type { Film } from "./film.ts";
import { pixelsOf } from "./pixels.ts";
import { type ExportStage, framed, frameOf, placeInCells } from "./stage.ts";
import type { TokenPose } from "./token-poses.ts";

/** In frames. For the first `fade` of them, what would follow the last one fades into the loop. */
export const LOOP = { frames: 60, fade: 16, framesASecond: 20 };
const MOST = { pixelsACell: 100, pixels: 600_000, side: 2048 };
/** A few small pictures show how far the art reaches. Fainter pixels than `alpha`, of 255, do not count. */
const PROBE = { pictures: 5, side: 320, alpha: 12 };

/** One hazard on a transparent background, as a film that loops without a seam. */
export class HazardToken implements Film {
  /** Where it lies on the map. On squares its sides are on the grid's lines. A footprint is at its very middle. */
  readonly box: Box;
  readonly width: number;
  readonly height: number;
  readonly frames = LOOP.frames;
  readonly framesASecond = LOOP.framesASecond;
  private readonly stage: ExportStage;
  private readonly timeline: Timeline;
  private readonly shown: TokenPose;
  private readonly scale: number;
  private readonly root = new Container();
  private readonly hazards: HazardLayer;
  private readonly funnels: FunnelLayer;
  private readonly river: FloodLayer;

  constructor(stage: ExportStage, timeline: Timeline, shown: TokenPose) {
    const { layout } = timeline;
    const hazard = layout.scenario.hazards[shown.index];
    this.stage = stage;
    this.timeline = timeline;
    this.shown = shown;
    this.hazards = new HazardLayer(layout);
    this.funnels = new FunnelLayer(layout, stage.stencils);
    // A layer of its own, so that no other flood is in it.
    this.river = new FloodLayer(new Layout({ ...layout.scenario, hazards: isRiver(hazard) ? [hazard] : [] }));
    this.root.addChild(this.river.root, this.hazards.ground, this.hazards.air, this.funnels.root);
    this.box = this.measure();
    const { width, height } = this.box;
    const most = Math.min(
      MOST.pixelsACell,
      MOST.side / Math.max(width, height),
      Math.sqrt(MOST.pixels / (width * height)),
    );
    // A video's sides must be even.
    this.scale = Math.max(2, 2 * Math.floor(most / 2));
    ({ width: this.width, height: this.height } = framed(this.box, this.scale).screen);
  }

  frame(index: number): HTMLCanvasElement {
    const at = (frame: number): HTMLCanvasElement => this.draw(this.box, this.scale, frame / LOOP.framesASecond);
    if (index >= LOOP.fade) return at(index);
    return painted(this.width, this.height, (brush) => {
      // Added, the two are as opaque as either. One over the other, they would thin out half way.
      brush.globalCompositeOperation = "lighter";
      brush.globalAlpha = index / LOOP.fade;
      brush.drawImage(at(index), 0, 0);
      brush.globalAlpha = 1 - index / LOOP.fade;
      brush.drawImage(at(index + LOOP.frames), 0, 0);
    });
  }

  destroy(): void {
    this.root.destroy({ children: true, context: true, style: true });
    this.stage.shrink();
  }

  private draw(box: Box, scale: number, clock: number): HTMLCanvasElement {
    const { timeline, hazards, river } = this;
    const { time, pose, index } = this.shown;
    const frame = frameOf({ timeline, time, pose, calm: false, ...framed(box, scale) }, clock);
    placeInCells(frame, [river.root, hazards.ground, hazards.air]);
    // For the players it leaves out the dry part of the channel.
    river.draw({ ...frame, forPlayers: true, pose: { ...pose, funnels: [pose.funnels[index]] } });
    hazards.draw(frame, timeline);
    this.funnels.draw(frame);
    return this.stage.render(this.root, frame.screen);
  }

  /** The box of its cells, with whole cells around that for all of its art. Only a footprint's may leave the map. */
  private measure(): Box {
    const { grid, extent, scenario, funnels } = this.timeline.layout;
    const { index, cells, pose } = this.shown;
    const hazard = scenario.hazards[index];
    const { radius } = funnels[index];
    const own = boxOver(
      cells.flatMap((cell) => grid.corners(cell)),
      0,
    );
    const art = this.reachOfArt(grown(own, (isFootprint(hazard) ? radius * 4 : 0) + (hazard.rules.reach ?? 0) + 4));
    if (!isFootprint(hazard)) {
      const [x, y] = [Math.min(own.x, art.x), Math.min(own.y, art.y)].map((edge) => Math.max(0, Math.floor(edge)));
      const right = Math.min(extent.x, Math.max(own.x + own.width, art.x + art.width));
      const bottom = Math.min(extent.y, Math.max(own.y + own.height, art.y + art.height));
      return { x, y, width: Math.ceil(right - x), height: Math.ceil(bottom - y) };
    }
    const middle = pose.funnels[index].point;
    const core = grid.hex ? 1 : own.width;
    const span = (centre: number, from: number, length: number): number =>
      core + 2 * Math.max(0, Math.ceil(Math.max(centre - from, from + length - centre) - core / 2));
    const [width, height] = [span(middle.x, art.x, art.width), span(middle.y, art.y, art.height)];
    return { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
  }

  private reachOfArt(within: Box): Box {
    const scale = PROBE.side / Math.max(within.width, within.height);
    const seen = Array.from({ length: PROBE.pictures }, (_, i) => {
      const clock = (i / (PROBE.pictures - 1)) * ((LOOP.frames + LOOP.fade) / LOOP.framesASecond);
      const { data, width } = pixelsOf(this.draw(within, scale, clock));
      const points = [];
      for (let at = 0; at < data.length / 4; at++)
        if (data[4 * at + 3] >= PROBE.alpha)
          points.push({
            x: within.x + ((at % width) + 0.5) / scale,
            y: within.y + (Math.floor(at / width) + 0.5) / scale,
          });
      return points;
    }).flat();
    return seen.length > 0 ? boxOver(seen, 0.2) : within;
  }
}

function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}
