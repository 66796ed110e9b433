import { Container, Graphics, type Sprite } from "pixi.js";
import { BRACED, BURIED, ON_FIRE, PRONE } from "../../engine/creatures/condition-ids.ts";
import type { Point } from "../../grid/cell.ts";
import { absentWords, signed } from "../../narrate/words.ts";
import type { ScenarioCreature } from "../../scenario/scenario.ts";
import { centred, lettering } from "../drawing/pixi.ts";
import type { Stencils } from "../drawing/textures.ts";
import { type Frame, onScreen } from "../frame.ts";
import { clamp } from "../layout.ts";
import { ACCENT, HARM, INK, PAPER, SAFE, type TeamStyle, teamShape } from "../palette.ts";
import type { CreaturePose } from "../playback/creature-pose.ts";
import type { Stance } from "../playback/stance.ts";
import type { TokenIcon } from "./icons.ts";
import { badgeFor } from "./look.ts";
import { AltitudeMark, drawArms, drawStalk, heapOver } from "./marks.ts";
import { iconTexture, tokenPicture } from "./pictures.ts";

/** The piece is drawn at this radius, and then scaled. */
const RADIUS = 32;

export interface Placing {
  /** In pixels: where it is seen, and the ground under it. */
  readonly at: Point;
  readonly ground: Point;
  readonly radius: number;
  readonly labelled: boolean;
  /** It is drawn on its carrier. */
  readonly rides?: boolean;
}

/** One creature's piece, with its name, hit points and conditions. */
export class Token {
  readonly piece = new Container();
  readonly shadow: Sprite;
  readonly label = new Container();
  /** Under the piece, and over it. */
  readonly lines = new Graphics();
  readonly altitude = new AltitudeMark();
  /** It tells the token from others of its kind. */
  readonly badge = lettering(10, { fontWeight: "800" });
  private readonly sheet: ScenarioCreature;
  private readonly team: TeamStyle;
  private readonly face = new Graphics();
  private readonly icon: Sprite;
  private readonly flame: Sprite;
  private readonly bar = new Graphics();
  private readonly name = lettering(12);
  private readonly states = lettering(10, { fill: ACCENT, fontWeight: "600" });
  private heap: Graphics | undefined;
  private drawn = "";

  constructor(sheet: ScenarioCreature, team: TeamStyle, icon: TokenIcon, stencils: Stencils) {
    this.sheet = sheet;
    this.team = team;
    this.shadow = Object.assign(centred(stencils.glow), { tint: "#05070a" });
    this.icon = Object.assign(centred(iconTexture(icon)), { tint: PAPER });
    this.icon.setSize(RADIUS * 1.56);
    this.badge.text = badgeFor(sheet);
    this.flame = centred(stencils.flame);
    this.flame.position.set(RADIUS * 0.75, -RADIUS * 0.75);
    this.piece.addChild(this.face, this.icon, this.flame);
    this.name.y = 14;
    this.states.y = 27;
    this.label.addChild(this.bar, this.name, this.states);
  }

  draw(pose: CreaturePose, { at, ground, radius, labelled }: Placing, stance: Stance | undefined, frame: Frame): void {
    const has = (id: string): boolean => pose.conditions.some((condition) => condition.id === id);
    const selected = frame.selected === this.sheet.id;
    const key = JSON.stringify([
      pose.hp,
      pose.status,
      pose.conditions,
      pose.carriedBy,
      pose.escort,
      selected,
      stance?.is,
      tokenPicture(this.sheet.picture)?.uid,
    ]);
    if (key !== this.drawn) this.redraw(pose, stance, selected, this.sheet.flying && !has(PRONE), frame.forPlayers);
    this.drawn = key;

    this.shadow.position.set(ground.x + radius * 0.15, ground.y + radius * 0.25);
    this.shadow.setSize(radius * 3);
    this.shadow.alpha = 0.6 * pose.scale * (1 - pose.ride);
    this.piece.position.copyFrom(at);
    this.piece.scale.set((radius / RADIUS) * (frame.calm ? 1 : pose.scale));
    if (stance?.is === "lying flat") this.piece.scale.y *= 0.62;
    const whirl = frame.calm ? 0 : pose.spin * 2 * Math.PI + pose.grip * Math.sin(frame.clock * 5) * 0.9;
    this.piece.rotation = whirl;
    this.icon.rotation = has(PRONE) ? Math.PI / 2 : 0;
    this.flame.visible = has(ON_FIRE);
    this.flame.setSize(RADIUS * 1.5, RADIUS * (1.6 + Math.sin(frame.clock * 9) * 0.2));
    this.piece.alpha = pose.status === "absent" ? 0.55 : pose.scale;
    if (stance?.is === "buried") this.heap ??= this.piece.addChild(heapOver(RADIUS));
    if (this.heap) this.heap.visible = stance?.is === "buried";
    this.badge.position.set(at.x + radius * 0.72 + 1, at.y + radius * 0.62 + 1);
    this.badge.alpha = this.piece.alpha;
    this.lines.clear();
    if (stance?.is === "holding on") drawArms(this.lines, at, radius, frame.toScreen(stance.to), this.team.colour);
    this.altitude.visible = pose.altitude >= 0.5 && pose.grip === 0;
    if (this.altitude.visible) {
      this.altitude.draw(pose.altitude, at, radius);
      drawStalk(this.lines, ground, at, radius);
    }
    this.label.visible = (labelled || selected || frame.acting === this.sheet.id) && onScreen(at, frame.screen, radius);
  }

  /** Call once it is settled whether the name is shown. A name says all that a badge's letters would, but a hero keeps both. */
  settleBadge(isHero: boolean): void {
    this.badge.visible = isHero || !this.label.visible || !this.sheet.name.toUpperCase().startsWith(this.badge.text[0]);
  }

  get labelSize(): { width: number; height: number } {
    return { width: Math.max(this.name.width, this.states.width), height: this.states.text ? 33 : 22 };
  }

  private redraw(
    pose: CreaturePose,
    stance: Stance | undefined,
    selected: boolean,
    aloft: boolean,
    secret = false,
  ): void {
    const { hp, status, conditions, carriedBy, escort } = pose;
    const { face, bar, sheet, team } = this;
    face.clear();
    if (selected) face.circle(0, 0, RADIUS * 1.5).stroke({ color: ACCENT, width: 7 });
    face
      .poly(teamShape(team, RADIUS), true)
      .fill(status === "dead" ? "#3a3d44" : team.colour)
      .stroke({ color: INK, width: 11, join: "round" });
    const texture = tokenPicture(sheet.picture);
    // A picture covers the team's colour, so the rim has it.
    const rim = texture ? team.colour : PAPER;
    face
      .poly(teamShape(team, RADIUS), true)
      .stroke({ color: status === "up" ? rim : "#8b8e96", width: 5, join: "round" });
    if (texture) face.circle(0, 0, RADIUS * 0.84).fill({ texture, alpha: status === "up" ? 1 : 0.45 });
    this.icon.visible = !texture;
    const hasFallen = status === "down" || status === "dead";
    const slash = RADIUS * 0.62;
    if (hasFallen) face.moveTo(-slash, -slash).lineTo(slash, slash);
    if (status === "dead") face.moveTo(slash, -slash).lineTo(-slash, slash);
    if (hasFallen) face.stroke({ color: HARM, width: 8, cap: "round" });
    this.icon.alpha = status === "up" ? 1 : 0.45;

    const health = clamp(hp / sheet.hp);
    bar.clear().roundRect(-16, 0, 32, 6, 3).fill(INK);
    if (health > 0)
      bar.roundRect(-15, 1, Math.max(3, 30 * health), 4, 2).fill(health > 0.5 ? SAFE : health > 0.25 ? ACCENT : HARM);
    bar.visible = !secret;
    this.name.text = shortName(sheet.name) + (secret ? "" : ` · ${signed(hp)}`);
    const inStance = [BRACED, BURIED, ...(stance?.is === "lying flat" ? [PRONE] : [])];
    const states = conditions.flatMap(({ id }) => (inStance.includes(id) ? [] : [id.replaceAll("-", " ")]));
    if (stance) states.unshift(stance.is);
    if (carriedBy || (escort && status === "up")) states.push(carriedBy ? "carried" : "escorted");
    const shown =
      status === "up" ? [...(aloft ? ["flying"] : []), ...states] : [status, ...states.filter((id) => id !== PRONE)];
    this.states.text = status === "absent" ? absentWords(sheet) : shown.join(", ");
  }
}

export function shortName(name: string): string {
  const letters = [...name.replace(/\s+/g, " ")];
  return letters.length > 18 ? `${letters.slice(0, 17).join("")}…` : letters.join("");
}
