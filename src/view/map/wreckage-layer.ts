import { Container, type Sprite, type Texture } from "pixi.js";
import type { Cell, Point } from "../../grid/cell.ts";
import { glow } from "../drawing/canvas.ts";
import { includesOf } from "../drawing/outline.ts";
import { centred, Pool } from "../drawing/pixi.ts";
import { scatter } from "../drawing/scatter.ts";
import { type Stencils, stencil } from "../drawing/textures.ts";
import { angleOf, offsetOf } from "../drawing/vectors.ts";
import { type Frame, onScreen } from "../frame.ts";
import { columnOf } from "../hazards/places.ts";
import { between, clamp, type Layout, smooth } from "../layout.ts";
import { type Airborne, airborneAt, type Flight } from "../playback/flight.ts";
import { DUST, type ScrapLook, type Wreckage } from "../playback/wreckage.ts";
import { BARE, OBJECT_ART, type Paint, RING, ROOTS, TRUNK } from "./paint-objects.ts";
import { paintScrap } from "./paint-rubble.ts";

/** The latest so many lie on the ground. */
const MOST_SCRAPS = 1500;
/** Pieces that circle a funnel while it has debris. */
const CIRCLING = 26;

const PUFF: Paint = (brush) => glow(brush, "#d9cbb0", 0, 0, 1, 0.2);

/** They outlive a fight's layers, as the stencils do. */
const textures = new Map<Paint | ScrapLook, Texture>();

function textureFor(art: Paint | ScrapLook): Texture {
  const texture =
    textures.get(art) ??
    (typeof art === "string" ? stencil(128, (brush) => paintScrap(brush, art, 2, 1)) : stencil(256, art));
  textures.set(art, texture);
  return texture;
}

type Tier = "shadows" | "litter" | "low" | "high" | "air";

/** Objects, and all that a storm has torn loose. Its lengths are in cells. */
export class WreckageLayer {
  /** Under the roofs, over them, and over the funnels. */
  readonly low = new Container();
  readonly high = new Container();
  readonly air = new Container();
  private readonly layout: Layout;
  private readonly isRoofed: (cell: Cell) => boolean;
  private readonly pools: Record<Tier, Pool<Sprite>>;

  constructor(layout: Layout, stencils: Stencils) {
    this.layout = layout;
    this.isRoofed = includesOf(layout.objects.length > 0 ? layout.scenario.map.roofs : []);
    const poolIn = (parent: Container): Pool<Sprite> =>
      new Pool(parent.addChild(new Container()), () => centred(stencils.glow));
    const { low, high, air } = this;
    this.pools = { shadows: poolIn(low), litter: poolIn(low), low: poolIn(low), high: poolIn(high), air: poolIn(air) };
  }

  draw(frame: Frame, wreckage: Wreckage): void {
    for (let i = 0; i < this.layout.objects.length; i++) this.drawObject(frame, i, wreckage.flights.get(i));
    this.drawScraps(frame, wreckage);
    for (const pool of Object.values(this.pools)) pool.finish();
  }

  private put(tier: Tier, art: Paint | ScrapLook, at: Point, size: number, rotation = 0, alpha = 1): Sprite {
    const sprite = Object.assign(this.pools[tier].take(), { texture: textureFor(art), position: at, rotation, alpha });
    sprite.setSize(size);
    return sprite;
  }

  private shade({ x, y }: Point, size: number, alpha = 0.55): void {
    Object.assign(this.pools.shadows.take(), { x: x + size * 0.1, y: y + size * 0.13, tint: 0x05070a, alpha }).setSize(
      size * 1.3,
    );
  }

  private drawObject(frame: Frame, index: number, flight: Flight | undefined): void {
    const { time, pose, calm, screen, camera } = frame;
    const { map } = this.layout.scenario;
    const [{ at, rules, hidden }, body] = [map.objects[index], this.layout.objects[index]];
    const state = pose.toppled.get(index) ?? pose.world.objects[index];
    if (frame.cover && (hidden || body.footprint.cells(state.at).every((cell) => frame.cover?.isOpaque(cell)))) return;
    const art = OBJECT_ART[rules.look];
    const [home, size] = [body.middle(at), 2 * body.radius * art.spread];
    const isDown = state.status === "toppled";
    const moving = !isDown && flight && time >= flight.start && time <= flight.end ? flight : undefined;
    const isSeen = (point: Point): boolean =>
      onScreen(frame.toScreen(point), screen, (size + (rules.length ?? 0)) * camera.scale);
    if (!moving && !isSeen(home) && !isSeen(body.middle(state.at))) return;
    const turn = (scatter(index, 1) - 0.5) * (rules.look === "tree" || rules.look === "post" ? 0.2 : 0.5);
    if (!isDown && !moving) {
      // A picture shows it already, so it is only marked.
      if (map.picture?.image) {
        this.put("high", RING, home, 2 * body.radius, 0, 0.7);
        this.put("high", art.standing, home, 0.35 + body.radius * 0.4, 0, 0.9);
      } else {
        this.shade(home, rules.look === "post" ? size / 2 : size);
        this.put(rules.look === "tree" ? "high" : "low", art.standing, home, size, turn);
        // It shows faintly through a roof.
        if (this.isRoofed(at)) this.put("high", art.standing, home, size, turn, 0.4);
      }
      return;
    }
    if (map.picture?.image) this.put("litter", BARE, home, size * 1.1, index);
    if (rules.fixed) {
      const way = this.layout.grid.towards(state.heading ?? "east");
      const top = flight?.to ?? body.middle(this.layout.grid.step(at, way, rules.length ?? 0));
      // It leans until it is let go, and then falls faster and faster.
      const lean = moving ? 0.1 * smooth((time - moving.start) / 0.2) : 0;
      const share = moving ? lean + 0.9 * clamp((time - moving.release) / (moving.end - moving.release)) ** 2 : 1;
      this.drawFelled(index, home, top, share, turn);
    } else if (moving) {
      const airborne = airborneAt(moving, time, calm);
      const spin = calm ? 0 : (time - moving.start) * 6;
      this.shade(airborne.point, size, 0.4);
      this.put("air", art.standing, seenAt(airborne), size * (1 + Math.min(0.2, airborne.height * 0.06)), turn + spin);
    } else {
      const rest = body.middle(state.at);
      this.shade(rest, size, 0.3);
      this.drawRemains(index, rest, size, state.smashed);
    }
    if (isDown && flight && !calm) this.drawDust(flight.to, size, time - flight.end);
  }

  private drawRemains(index: number, at: Point, size: number, isSmashed: boolean): void {
    const { look } = this.layout.scenario.map.objects[index].rules;
    const splinters = isSmashed && ["cart", "barrel", "boat"].includes(look) ? 7 : 0;
    for (let i = 0; i < splinters; i++) {
      const point = { x: at.x + Math.cos(i) * size * 0.5, y: at.y + Math.sin(i) * size * 0.5 };
      this.put("high", "planks wall", point, size * 0.34, i + scatter(index, i) * 2);
    }
    this.put("high", OBJECT_ART[look].toppled, at, size * (splinters ? 0.85 : 1), scatter(index, 2) * 7);
  }

  private drawFelled(index: number, foot: Point, top: Point, share: number, turn: number): void {
    const { look } = this.layout.scenario.map.objects[index].rules;
    const art = OBJECT_ART[look];
    const { radius } = this.layout.objects[index];
    const size = 2 * radius * art.spread;
    const tier = share < 1 ? "air" : "high";
    const angle = angleOf(offsetOf(foot, top));
    const length = Math.hypot(top.x - foot.x, top.y - foot.y) * share;
    const [tip, middle] = [between(foot, top, share), between(foot, top, share / 2)];
    const lying = smooth(share * 2.5 - 1.5);
    if (look !== "tree") {
      this.put(tier, art.standing, foot, size, turn, 1 - lying);
      this.put(tier, art.toppled, middle, size, angle, lying).width = size + length;
      return;
    }
    const crown = between(foot, tip, length > 0.5 ? 1 - 0.5 / length : 1);
    this.shade(crown, size, 0.35);
    this.put("high", ROOTS, foot, radius * 2.6, angle, clamp(share * 4));
    this.put(tier, TRUNK, between(foot, crown, 0.45), radius * 0.9, angle).width = Math.max(0.01, length - 0.4) * 0.9;
    this.put(tier, art.toppled, crown, size * 1.3, angle, clamp(lying * 2));
    if (lying < 1) this.put(tier, art.standing, crown, size, turn, 1 - lying);
  }

  private drawDust(at: Point, size: number, age: number): void {
    for (let i = 0; i < 6 && age >= 0 && age < DUST; i++) {
      const reach = size * (0.25 + age * 1.2);
      const point = { x: at.x + Math.cos(i * 1.05) * reach, y: at.y + Math.sin(i * 1.05) * reach };
      this.put("air", PUFF, point, size * (0.6 + age), 0, 0.6 * (1 - age / DUST));
    }
  }

  private drawScraps(frame: Frame, { scraps }: Wreckage): void {
    const { time, calm, pose, clock } = frame;
    const torn = scraps.filter(({ start }) => start <= time).slice(-MOST_SCRAPS);
    for (const scrap of torn) {
      const { look, seed, start, end, to } = scrap;
      const [size, turn] = [0.4 + scatter(seed, 11) * 0.3, scatter(seed, 12) * 7];
      if (time >= end) {
        if (onScreen(frame.toScreen(to), frame.screen, frame.camera.scale)) this.put("litter", look, to, size, turn);
      } else if (!calm) {
        // It comes off whole, and breaks up on its way.
        const left = (end - time) / (end - start);
        const sprite = this.put(
          "air",
          look,
          seenAt(airborneAt(scrap, time)),
          size + left * (look.endsWith("roof") ? 1.1 : 0.7),
          turn + (end - time) * 7,
        );
        sprite.scale.y *= 0.65 + 0.35 * Math.cos((end - time) * 11);
      }
    }
    for (const [index, { point, presence, hasDebris }] of pose.funnels.entries()) {
      if (!hasDebris || presence === 0 || !columnOf(this.layout.scenario.hazards[index])) continue;
      const own = torn.filter(({ sweep }) => sweep?.funnel === index).slice(-4 * CIRCLING);
      const { radius } = this.layout.funnels[index];
      for (let i = 0; i < CIRCLING; i++) {
        const up = scatter(i, 13) ** 2;
        const [angle, reach] = [i * 2.4 - clock * (2 + scatter(i, 14) * 2), radius * (0.8 + scatter(i, 15) * 1.1)];
        const at = {
          x: point.x + Math.cos(angle) * reach,
          y: point.y + Math.sin(angle) * reach * 0.55 - up * radius * 2,
        };
        const isBehind = Math.sin(angle) < 0 && Math.abs(Math.cos(angle)) < 0.4;
        const look = (i % 2 && own.findLast(({ seed }) => seed % CIRCLING === i)?.look) || "planks wall";
        this.put("air", look, at, 0.55 + scatter(i, 16) * 0.4, i + clock * 6, presence * (isBehind ? 0.25 : 1));
      }
    }
  }
}

function seenAt({ point, height }: Airborne): Point {
  return { x: point.x, y: point.y - height };
}
