import { Container, Graphics, type Sprite, type Text, type Texture, TilingSprite } from "pixi.js";
import { INCH } from "../../engine/weather/current.ts";
import { fromScreen } from "../camera.ts";
import { keptOnScreen } from "../drawing/labels.ts";
import { mapOutline } from "../drawing/outline.ts";
import { centred, flat, lettering, Pool } from "../drawing/pixi.ts";
import { scatter } from "../drawing/scatter.ts";
import { type Stencils, textureOf } from "../drawing/textures.ts";
import type { Frame } from "../frame.ts";
import { columnOf, isRiver } from "../hazards/places.ts";
import { clamp, lastStarted } from "../layout.ts";
import { GROUND_COLOURS, INK } from "../palette.ts";
import type { Timeline } from "../playback/timeline.ts";
import { CoverLayer } from "../players/cover-layer.ts";
import { Backdrop } from "./backdrop.ts";
import { BuildingLayer } from "./building-layer.ts";
import { FireLayer } from "./fire-layer.ts";
import { FloodLayer } from "./flood-layer.ts";
import { GROUND_TILE, paintGridTile, paintGround } from "./paint-ground.ts";
import { paintFloor, paintMap, paintStanding } from "./paint-map.ts";
import { PitLayer } from "./pit-layer.ts";
import { StaticLayer } from "./static-layer.ts";
import { WreckageLayer } from "./wreckage-layer.ts";

const MOST_SCARS = 600;
const FAR = 30_000;

/** The ground and all that is built on it or done to it. Its lengths are in cells. */
export class MapLayer {
  readonly root = new Container();
  /** Drawn in pixels, above the map. */
  readonly labels = new Container();
  /** What is in the air, to be drawn above the funnels. */
  readonly air: Container;
  /** For the players. It lies over the rest of this layer, and a stage may lift it over more. */
  readonly cover: CoverLayer;
  /** It may be replaced by another timeline of the same layout. */
  timeline: Timeline;
  private readonly textures: Texture[] = [];
  private readonly ground: TilingSprite;
  private readonly statics: StaticLayer[];
  private readonly backdrop: Backdrop;
  private readonly lines: TilingSprite;
  private readonly scars: Pool<Sprite>;
  private readonly snow = new Graphics().rect(-FAR, -FAR, 2 * FAR, 2 * FAR).fill("#e3ecf5");
  private readonly floods: FloodLayer;
  private readonly pits: PitLayer;
  private readonly buildings: BuildingLayer;
  private readonly wreckage: WreckageLayer;
  private readonly names: Text[];
  private readonly fire: FireLayer;

  constructor(timeline: Timeline, stencils: Stencils, hazards: Container) {
    const { grid, scenario } = timeline.layout;
    const { map } = scenario;
    this.timeline = timeline;
    this.fire = new FireLayer(timeline.layout, stencils);
    this.ground = this.tiling(paintGround(GROUND_COLOURS[map.ground], 1024), GROUND_TILE, GROUND_TILE);
    // The floor and what stands on it are two pictures only if a hazard may have to be drawn between them.
    const isPlain = scenario.hazards.every((hazard) => (columnOf(hazard) || isRiver(hazard)) && !hazard.rules.trail);
    this.statics = (isPlain ? [paintMap] : [paintFloor, paintStanding]).map(
      (paint) => new StaticLayer(timeline.layout, paint),
    );
    this.backdrop = new Backdrop(map.picture);
    const tile = paintGridTile(grid);
    this.lines = this.tiling(tile.canvas, tile.width, tile.height);
    const scars = new Container();
    this.floods = new FloodLayer(timeline.layout);
    this.pits = new PitLayer(grid);
    this.buildings = new BuildingLayer(timeline.layout);
    this.wreckage = new WreckageLayer(timeline.layout, stencils);
    this.cover = new CoverLayer(timeline.layout);
    this.air = this.wreckage.air;
    this.scars = new Pool(scars, () => centred(stencils.scar));
    this.names = map.labels.map(({ text }) => {
      const label = lettering(13, { fontStyle: "italic", fontWeight: "500" });
      return this.labels.addChild(Object.assign(label, { text, alpha: 0.85 }));
    });
    this.root.addChild(
      this.ground,
      this.backdrop.root,
      this.snow,
      this.beyond(),
      this.floods.root,
      this.statics[0].root,
      hazards,
      ...this.statics.slice(1).map(({ root }) => root),
      this.fire.below,
      this.lines,
      scars,
      this.pits.root,
      this.buildings.walls.root,
      this.wreckage.low,
      this.buildings.roofs.root,
      this.wreckage.high,
      this.fire.above,
      this.cover.tiles.root,
    );
  }

  draw(frame: Frame): void {
    const { camera, screen } = frame;
    const corner = fromScreen(camera, screen, { x: 0, y: 0 });
    for (const sprite of [this.ground, this.lines]) {
      sprite.position.copyFrom(corner);
      sprite.setSize(screen.width / camera.scale, screen.height / camera.scale);
      sprite.tilePosition.set(-corner.x, -corner.y);
    }
    this.lines.alpha = 0.22 * clamp((camera.scale - 5) / 10);
    this.labels.visible = camera.scale >= 12;
    const { grid, scenario } = this.timeline.layout;
    for (const [i, { at, hidden }] of scenario.map.labels.entries()) {
      this.names[i].visible = !frame.cover || !(hidden || frame.cover.isOpaque(grid.cellAt(at)));
      this.names[i].position.copyFrom(keptOnScreen(frame.toScreen(at), this.names[i], screen));
    }
    this.backdrop.draw();
    for (const part of this.statics) part.draw(frame);
    this.drawScars(frame);
    this.fire.draw(frame);
    this.snow.alpha = 0.85 * clamp(Math.sqrt(frame.pose.world.snow / INCH / 6));
    for (const part of [this.floods, this.pits, this.buildings, this.cover]) part.draw(frame);
    this.wreckage.draw(frame, this.timeline.wreckage);
  }

  /** Call while its sprites still have their textures. */
  destroyTiles(): void {
    this.buildings.destroy();
    this.cover.tiles.destroy();
  }

  destroy(): void {
    for (const texture of this.textures) texture.destroy(true);
    for (const part of this.statics) part.destroy();
  }

  private texture(canvas: HTMLCanvasElement): Texture {
    this.textures.push(textureOf(canvas));
    return this.textures[this.textures.length - 1];
  }

  private tiling(canvas: HTMLCanvasElement, width: number, height: number): TilingSprite {
    return new TilingSprite({
      texture: this.texture(canvas),
      tileScale: { x: width / canvas.width, y: height / canvas.height },
    });
  }

  /** Dims the endless ground around the map, or blacks it out beyond a walled edge. */
  private beyond(): Graphics {
    const { grid, scenario, forPlayers } = this.timeline.layout;
    // A picture can reach past the map, where no cover lies over it.
    const isSecret = forPlayers && Boolean(scenario.map.picture?.image);
    const walled = scenario.map.edge === "wall";
    const outline = flat(mapOutline(grid, scenario.map));
    return new Graphics()
      .rect(-FAR, -FAR, 2 * FAR, 2 * FAR)
      .fill({ color: INK, alpha: isSecret ? 1 : walled ? 0.93 : 0.45 })
      .poly(outline)
      .cut()
      .poly(outline)
      .stroke(walled ? { color: "#d8d2c4", width: 0.2 } : { color: "#ffffff", alpha: 0.35, width: 0.06 });
  }

  private drawScars({ time }: Frame): void {
    const { scars, layout, rounds } = this.timeline;
    const last = lastStarted(scars, time);
    for (let i = Math.max(0, last - MOST_SCARS); i <= last; i++) {
      const { at, funnel, round } = scars[i];
      const burnt =
        (rounds[round - 1].world.funnels[funnel].form ?? layout.scenario.hazards[funnel].rules.look) === "fire";
      const sprite = this.scars.take();
      sprite.position.copyFrom(at);
      sprite.setSize(layout.funnels[funnel].radius * (1.5 + scatter(i, 1) * 0.4));
      sprite.rotation = scatter(i) * 2 * Math.PI;
      sprite.tint = burnt ? "#120d0a" : GROUND_COLOURS[layout.scenario.map.ground].scar;
      sprite.alpha = 0.3 * clamp((MOST_SCARS - (last - i)) / 100);
    }
    this.scars.finish();
  }
}
