import { Container } from "pixi.js";
import type { Point } from "../grid/cell.ts";
import type { Stencils } from "./drawing/textures.ts";
import { AidLayer } from "./effects/aid-layer.ts";
import { AreaLayer } from "./effects/area-layer.ts";
import { CalloutLayer } from "./effects/callout-layer.ts";
import { MotionLayer } from "./effects/motion-layer.ts";
import { WeatherLayer } from "./effects/weather-layer.ts";
import type { Frame } from "./frame.ts";
import { CompassRose } from "./funnels/compass-rose.ts";
import { FunnelLayer } from "./funnels/funnel-layer.ts";
import { HazardLayer } from "./hazards/hazard-layer.ts";
import type { Layout } from "./layout.ts";
import { HeightFigures } from "./map/height-figures.ts";
import { MapLayer } from "./map/map-layer.ts";
import { DangerLayer } from "./overlays/danger-layer.ts";
import { MeasureLayer } from "./overlays/measure-layer.ts";
import { SafetyLayer } from "./overlays/safety-layer.ts";
import { SecretsLayer } from "./overlays/secrets-layer.ts";
import { SightLayer } from "./overlays/sight-layer.ts";
import { SketchLayer } from "./overlays/sketch-layer.ts";
import type { Timeline } from "./playback/timeline.ts";
import { TokenLayer } from "./tokens/token-layer.ts";

/** The layers of one scenario's fights, from the ground up. */
export class Layers {
  readonly root = new Container();
  readonly layout: Layout;
  private readonly map: MapLayer;
  private readonly funnels: FunnelLayer;
  private readonly hazards: HazardLayer;
  private readonly weather: WeatherLayer;
  private readonly danger: DangerLayer;
  private readonly safety: SafetyLayer;
  private readonly sketch: SketchLayer;
  private readonly figures: HeightFigures;
  private readonly sight: SightLayer;
  private readonly motions: MotionLayer;
  private readonly areas = new AreaLayer();
  private readonly aid: AidLayer;
  private readonly rose: CompassRose;
  private readonly tokens: TokenLayer;
  private readonly callouts: CalloutLayer;
  private readonly secrets: SecretsLayer;
  private readonly measures: MeasureLayer;

  constructor(timeline: Timeline, stencils: Stencils) {
    const { layout } = timeline;
    this.layout = layout;
    this.hazards = new HazardLayer(layout);
    this.map = new MapLayer(timeline, stencils, this.hazards.ground);
    this.funnels = new FunnelLayer(layout, stencils);
    this.weather = new WeatherLayer(timeline, stencils);
    this.danger = new DangerLayer(layout);
    this.safety = new SafetyLayer(layout);
    this.sketch = new SketchLayer(layout);
    this.figures = new HeightFigures(layout);
    this.sight = new SightLayer(layout);
    this.motions = new MotionLayer(layout);
    this.aid = new AidLayer(layout);
    this.rose = new CompassRose(layout);
    this.tokens = new TokenLayer(layout, stencils);
    this.callouts = new CalloutLayer(layout);
    this.secrets = new SecretsLayer(layout);
    this.measures = new MeasureLayer(layout);
    this.root.addChild(
      this.map.root,
      this.weather.root,
      this.danger.root,
      this.safety.root,
      this.secrets.places.root,
      this.map.labels,
      this.figures.root,
      this.sight.root,
      this.hazards.air,
      this.areas.root,
      this.map.cover.tiles.root,
      this.funnels.root,
      this.map.air,
      ...[this.motions, this.sketch].map(({ root }) => root),
      this.safety.marks,
      this.aid.under,
      this.tokens.root,
      this.secrets.badges,
      ...[this.aid, this.rose, this.callouts, this.measures].map(({ root }) => root),
    );
  }

  draw(frame: Frame, timeline: Timeline): void {
    this.map.timeline = this.weather.timeline = timeline;
    const inCells = [this.map, this.danger, this.sight, this.map.cover.tiles, this.secrets.places].map(
      ({ root }) => root,
    );
    for (const root of [...inCells, this.map.air, this.hazards.air]) {
      root.position.copyFrom(frame.toScreen({ x: 0, y: 0 }));
      root.scale.set(frame.camera.scale);
    }
    for (const layer of [
      this.map,
      this.weather,
      this.danger,
      this.sight,
      this.funnels,
      this.motions,
      this.sketch,
      this.rose,
      this.tokens,
      this.measures,
    ])
      layer.draw(frame);
    this.safety.draw(frame);
    this.hazards.draw(frame, timeline);
    this.figures.draw(frame, this.tokens.taken);
    this.areas.draw(frame, timeline);
    this.aid.draw(frame, this.tokens.placings);
    this.secrets.draw(frame, this.tokens.placings);
    this.callouts.draw(frame, this.tokens);
  }

  pick(point: Point): string | undefined {
    return this.tokens.pick(point) ?? this.callouts.pick(point) ?? this.funnels.pick(point);
  }

  pickCover(point: Point): string | undefined {
    return this.hazards.pick(point);
  }

  destroy(): void {
    this.danger.destroy();
    this.safety.destroy();
    this.map.destroyTiles();
    this.secrets.places.destroy();
    this.root.destroy({ children: true, context: true, style: true });
    this.map.destroy();
  }
}
