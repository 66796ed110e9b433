import { Container, Graphics, type Sprite } from "pixi.js";
import type { Cell, Point } from "../../grid/cell.ts";
import { cellsOfLayer } from "../../grid/terrain/map-data.ts";
import type { Sky } from "../../rules/ruleset.ts";
import { strips } from "../drawing/outline.ts";
import { centred, flat, Pool } from "../drawing/pixi.ts";
import { scatter } from "../drawing/scatter.ts";
import type { Stencils } from "../drawing/textures.ts";
import { angleOf, windOf } from "../drawing/vectors.ts";
import type { Frame } from "../frame.ts";
import { smooth } from "../layout.ts";
import { damageIn } from "../playback/damage.ts";
import type { Pose } from "../playback/pose.ts";
import type { Timeline } from "../playback/timeline.ts";
import { type Fall, SKY_STYLES, type SkyStyle, weatherIn } from "./skies.ts";

const BANKS = 16;
/** Seconds that weather takes to come or go. */
const CHANGE = 0.4;

/** What is in the air, everywhere but under a roof. It is drawn in pixels. */
export class WeatherLayer {
  readonly root = new Container();
  timeline: Timeline;
  private readonly stencils: Stencils;
  private readonly roofs = new Graphics();
  private readonly roofed: readonly Cell[];
  private masked: { world: Pose["world"]; since: number } | undefined;
  private readonly haze = new Graphics();
  private readonly sprites: Pool<Sprite>;

  constructor(timeline: Timeline, stencils: Stencils) {
    const { scenario } = timeline.layout;
    const air = new Container();
    this.timeline = timeline;
    this.stencils = stencils;
    this.root.addChild(air).addChild(this.haze);
    this.sprites = new Pool(air, () => centred(stencils.spark));
    this.roofed = scenario.weather.length > 0 ? cellsOfLayer(scenario.map, "roofs") : [];
    const hasShelter = scenario.weather.length > 0 && scenario.map.objects.some(({ rules }) => rules.shelter);
    if (this.roofed.length > 0 || hasShelter) air.setMask({ mask: this.root.addChild(this.roofs), inverse: true });
  }

  draw(frame: Frame): void {
    const { pose, screen, time } = frame;
    this.maskRoofs(pose);
    this.roofs.position.copyFrom(frame.toScreen({ x: 0, y: 0 }));
    this.roofs.scale.set(frame.camera.scale);
    this.haze.clear();
    const [before, now] = [this.looksIn(pose.round - 1), this.looksIn(pose.round)];
    const { start, end } = this.timeline.rounds[pose.round];
    const arrived = smooth((time - start) / (Math.min(CHANGE, end - start) || 1));
    const gale = Math.max(0, ...now.map((look) => SKY_STYLES[look].gale ?? 0));
    // Several together would otherwise black the map out.
    const hazes = Math.max(1, now.filter((look) => SKY_STYLES[look].haze).length);
    const wind = pose.wind ? windOf(pose.wind) : undefined;
    for (const look of new Set([...before, ...now])) {
      const strength = !before.includes(look) ? arrived : now.includes(look) ? 1 : 1 - arrived;
      const { haze, banks, falls = [] } = SKY_STYLES[look];
      if (haze)
        this.haze
          .rect(0, 0, screen.width, screen.height)
          .fill({ color: haze[0], alpha: (haze[1] * strength) / Math.sqrt(hazes) });
      if (banks) this.drawBanks(frame, banks, wind ?? { x: 0.6, y: 0 }, strength);
      for (const fall of falls) this.drawFall(frame, fall, wind, fall.drop > 0 ? gale : 0, strength);
    }
    this.sprites.finish();
  }

  private maskRoofs(pose: Pose): void {
    const { world, roofless, toppled } = pose;
    const since = roofless.size + toppled.size;
    if (this.masked?.world === world && this.masked.since === since) return;
    this.masked = { world, since };
    const { grid, scenario, forPlayers } = this.timeline.layout;
    const { isRoofless } = damageIn(scenario.map, pose);
    this.roofs.clear();
    const shelters = scenario.map.objects.filter(
      ({ rules, hidden }, i) =>
        rules.shelter && !(hidden && forPlayers) && (toppled.get(i) ?? world.objects[i]).status === "standing",
    );
    const covered = [...this.roofed.filter((cell) => !isRoofless(cell)), ...shelters.flatMap(({ cells }) => cells)];
    for (const strip of strips(grid, scenario.weather.length > 0 ? covered : []))
      this.roofs.poly(flat(strip)).fill(0xffffff);
  }

  private looksIn(round: number): Sky[] {
    return weatherIn(this.timeline, round).map(({ look }) => look);
  }

  private drawBanks(
    frame: Frame,
    [tint, alpha, speed]: NonNullable<SkyStyle["banks"]>,
    wind: Point,
    strength: number,
  ): void {
    const size = Math.max(frame.screen.width, frame.screen.height) * 0.42;
    for (let i = 0; i < BANKS; i++) {
      const pace = speed * (0.6 + scatter(i, 3) * 0.8);
      const sprite = this.place(frame, i + 5000, { x: wind.x * pace, y: wind.y * pace }, size / 2);
      Object.assign(sprite, {
        texture: this.stencils.glow,
        tint,
        alpha: alpha * strength,
        rotation: angleOf(wind),
      });
      sprite.setSize(size * (0.7 + scatter(i, 4) * 0.5), size * 0.45);
    }
  }

  private drawFall(frame: Frame, fall: Fall, wind: Point | undefined, gale: number, strength: number): void {
    const blow = fall.blow + gale;
    const way = wind ?? { x: fall.drop === 0 ? 1 : 0, y: 0 };
    // Seen from above, a wind to the north would lift the rain, so a stronger wind leaves less of the drop.
    const velocity = { x: way.x * blow, y: way.y * blow + (fall.drop * 400) / (400 + gale * 3) };
    const count = Math.min(1200, Math.ceil((fall.count * frame.screen.width * frame.screen.height) / 1e6));
    for (let i = 0; i < count; i++) {
      const depth = 0.6 + scatter(i, 3) * 0.6;
      const sprite = this.place(frame, i + fall.count, { x: velocity.x * depth, y: velocity.y * depth }, fall.size);
      Object.assign(sprite, {
        texture: this.stencils[fall.shape],
        tint: fall.tint,
        alpha: fall.alpha * strength * Math.min(1, depth),
      });
      if (fall.shape === "streak") {
        sprite.rotation = angleOf(velocity);
        sprite.setSize(fall.size * depth, 6);
      } else {
        sprite.rotation = frame.clock * 5 * scatter(i, 4) + i;
        sprite.x += Math.sin(frame.clock * 2 + i) * 7;
        sprite.setSize(fall.size * depth);
      }
    }
  }

  /** Each one leaves the screen on one side and comes back on the other. */
  private place({ screen, clock }: Frame, item: number, velocity: Point, margin: number): Sprite {
    const wrap = (start: number, speed: number, pixels: number): number => {
      const span = pixels + 2 * margin;
      return ((((start * span + speed * clock) % span) + span) % span) - margin;
    };
    const sprite = this.sprites.take();
    sprite.position.set(
      wrap(scatter(item, 1), velocity.x, screen.width),
      wrap(scatter(item, 2), velocity.y, screen.height),
    );
    return sprite;
  }
}
