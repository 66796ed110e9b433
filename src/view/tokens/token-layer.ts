import { Container } from "pixi.js";
import { PRONE } from "../../engine/creatures/condition-ids.ts";
import type { Point } from "../../grid/cell.ts";
import { type Box, boxAround } from "../drawing/box.ts";
import { isInTheWay, placeLabel, type Taken } from "../drawing/labels.ts";
import type { Stencils } from "../drawing/textures.ts";
import { type Frame, onScreen } from "../frame.ts";
import { columnOf, isFootprint } from "../hazards/places.ts";
import { between, type Layout } from "../layout.ts";
import { teamStyles } from "../palette.ts";
import { type CreaturePose, liftFor } from "../playback/creature-pose.ts";
import { stancesIn } from "../playback/stance.ts";
import { partyIn } from "../players/party-sight.ts";
import { iconFor } from "./look.ts";
import { onShoulder, tokenAt } from "./riding.ts";
import { type Placing, Token } from "./token.ts";
import { TurnMark, turnMarkReach } from "./turn-mark.ts";

/** In pixels: a token is never too small to see. */
const LEAST_RADIUS = 7;
const LABELS_FROM_SCALE = 14;

/** All the creatures. It is drawn in pixels, above the funnels, so that none is ever hidden. */
export class TokenLayer {
  readonly root = new Container();
  /** Where each was last drawn. */
  placings: Placing[] = [];
  /** What the pieces and their labels cover. */
  taken: Taken[] = [];
  /** One that has not yet arrived is on the map only in the editor. */
  private shown: boolean[] = [];
  private readonly layout: Layout;
  private readonly stencils: Stencils;
  private readonly tiers = {
    shadows: new Container({ sortableChildren: true }),
    pieces: new Container({ sortableChildren: true }),
    badges: new Container({ sortableChildren: true }),
    labels: new Container({ sortableChildren: true }),
  };
  private readonly turnMark = new TurnMark();
  /** Each is made when it first comes into sight. */
  private readonly tokens = new Map<number, Token>();
  private readonly teams: ReturnType<typeof teamStyles>;
  private readonly party: ReadonlySet<number>;

  constructor(layout: Layout, stencils: Stencils) {
    this.layout = layout;
    this.stencils = stencils;
    this.teams = teamStyles(layout.scenario);
    this.party = new Set(partyIn(layout));
    this.root.addChild(this.tiers.shadows, this.turnMark, this.tiers.pieces, this.tiers.badges, this.tiers.labels);
  }

  draw(frame: Frame): void {
    const { pose, screen } = frame;
    const busy = new Set(
      pose.played.flatMap(({ beat: { act, duration }, age }) => ("on" in act && age < duration + 1 ? [act.on] : [])),
    );
    this.placings = pose.creatures.map((_, i) =>
      this.placing(frame, i, busy.has(this.layout.scenario.creatures[i].id)),
    );
    for (const [i, { carriedBy, ride }] of pose.creatures.entries()) {
      const carrier = this.placings[this.layout.indexOf(carriedBy ?? "")];
      if (carrier) this.placings[i] = { ...this.placings[i], ...onShoulder(this.placings[i], carrier, ride) };
    }
    this.shown = pose.creatures.map(({ status }) => status !== "absent" || frame.editing === true);
    const stances = stancesIn(this.layout, pose);
    for (const [i, placing] of this.placings.entries()) {
      const inSight = this.shown[i] && onScreen(placing.at, screen, placing.radius + 60);
      const token = this.tokens.get(i) ?? (inSight ? this.make(i) : undefined);
      if (!token) continue;
      for (const part of [token.piece, token.shadow, token.label, token.lines, token.altitude, token.badge])
        part.visible = inSight;
      for (const part of [token.shadow, token.lines, token.label, token.altitude, token.badge]) part.zIndex = i + 1;
      token.piece.zIndex = 1000 * stackingOrder(pose.creatures[i], placing) + i;
      if (inSight) token.draw(pose.creatures[i], placing, stances[i], frame);
    }
    const acting = this.layout.indexOf(frame.acting ?? "");
    const pieces = this.placings.map(({ at, ground, radius }, i) => {
      const box = boxAround(at, i === acting ? turnMarkReach(radius) : radius);
      // A label keeps clear of the foot of a flyer's stalk.
      const { altitude, height, grip } = pose.creatures[i];
      const isHovering = altitude > 0 && height + grip === 0;
      return isHovering ? { ...box, height: Math.max(box.height, ground.y + radius * 0.6 - box.y) } : box;
    });
    this.taken = pieces.flatMap((box, i) => (this.shown[i] ? [{ ...box, isToken: true }] : []));
    this.turnMark.draw(this.shown[acting] ? this.placings[acting] : undefined);
    this.placeLabels(frame, pieces, busy);
  }

  /** In a crowd, a name that has no room is left out. The token's badge then says who it is. */
  private placeLabels(frame: Frame, pieces: readonly Box[], busy: ReadonlySet<string | undefined>): void {
    const { creatures } = this.layout.scenario;
    const isWatched = (i: number): boolean => [frame.selected, frame.acting].includes(creatures[i].id);
    // A rider has fewer free sides than its carrier, so it chooses first.
    const rank = (i: number): number =>
      (isWatched(i) ? 4 : busy.has(creatures[i].id) ? 2 : 0) + frame.pose.creatures[i].ride;
    const drawn = [...this.tokens].filter(([, { piece }]) => piece.visible);
    for (const [i, token] of drawn.sort(([a], [b]) => rank(b) - rank(a) || a - b)) {
      if (token.label.visible) {
        const box = placeLabel(pieces[i], token.labelSize, this.taken, frame.screen);
        token.label.position.set(Math.round(box.x + box.width / 2), Math.round(box.y));
        token.label.visible = isWatched(i) || !isInTheWay(box, this.taken);
        if (token.label.visible) this.taken.push(box);
      }
      token.settleBadge(this.party.has(i));
    }
  }

  pick(point: Point): string | undefined {
    const discs = this.placings.map((placing, i) => (this.shown[i] ? placing : undefined));
    return this.layout.scenario.creatures[tokenAt(discs, point)]?.id;
  }

  private make(index: number): Token {
    const sheet = this.layout.scenario.creatures[index];
    const token = new Token(sheet, this.teams[index], iconFor(sheet, this.party.has(index)), this.stencils);
    this.tiers.badges.addChild(token.badge);
    this.tiers.shadows.addChild(token.shadow, token.lines);
    this.tiers.pieces.addChild(token.piece);
    this.tiers.labels.addChild(token.label, token.altitude);
    this.tokens.set(index, token);
    return token;
  }

  private placing({ pose, camera, clock, toScreen }: Frame, index: number, busy: boolean): Placing {
    const { point, height, altitude, captor, grip, conditions } = pose.creatures[index];
    const aloft = this.layout.scenario.creatures[index].flying && !conditions.some(({ id }) => id === PRONE);
    let seen: Point = { x: point.x, y: point.y - height - Math.max(liftFor(altitude), aloft ? 0.22 : 0) };
    if (grip > 0) {
      const { radius } = this.layout.funnels[captor];
      const { x, y } = pose.funnels[captor].point;
      const angle = -clock * 4 + index * 2.4;
      const hazard = this.layout.scenario.hazards[captor];
      // Only a funnel lifts what it holds. A whirlpool turns it, and anything else tosses it where it is.
      const held = columnOf(hazard)
        ? { x: x + Math.cos(angle) * radius * 0.6, y: y - radius * (1.2 - Math.sin(angle) * 0.25) }
        : hazard.rules.look === "whirlpool" && isFootprint(hazard)
          ? { x: x + Math.cos(angle / 2) * radius * 0.5, y: y + Math.sin(angle / 2) * radius * 0.5 }
          : { x: point.x + Math.cos(angle) * 0.12, y: point.y + Math.sin(angle) * 0.12 };
      seen = between(seen, held, grip);
    }
    const swell = 1 + Math.min(0.35, height * 0.1);
    return {
      at: toScreen(seen),
      ground: toScreen(point),
      radius: Math.max(LEAST_RADIUS, (this.layout.creatures[index].radius - 0.07) * camera.scale) * swell,
      labelled: busy || camera.scale >= LABELS_FROM_SCALE,
    };
  }
}

/** The dead lie under the living, those in the air are over those on the ground, and a rider is over all. */
function stackingOrder({ status }: CreaturePose, { rides, at, ground }: Placing): number {
  if (rides) return 3;
  if (status === "dead") return 0;
  return at.y < ground.y ? 2 : 1;
}
