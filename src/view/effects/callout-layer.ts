import { Container, Graphics, type Text } from "pixi.js";
import type { Point } from "../../grid/cell.ts";
import { hazardName, offMapWords } from "../../narrate/words.ts";
import { capital } from "../../scenario/words.ts";
import type { Screen } from "../camera.ts";
import { type Box, boxAround } from "../drawing/box.ts";
import { middleOf, placeCallout, placeLabel, rightEdge } from "../drawing/labels.ts";
import { lettering, Pool } from "../drawing/pixi.ts";
import { Tag } from "../drawing/tag.ts";
import { type Frame, onScreen } from "../frame.ts";
import { clamp, type Layout } from "../layout.ts";
import { ACCENT, INK, PAPER } from "../palette.ts";
import type { CreaturePose } from "../playback/creature-pose.ts";
import type { FunnelPose } from "../playback/funnel-pose.ts";
import { type Placing, shortName } from "../tokens/token.ts";
import { calloutWords } from "./callout-words.ts";

/** Seconds for which a roll or a number stays up. */
const SHOWN_FOR = 1.9;
const MOST_ARROWS = 12;
const NUMBER_HEIGHT = 26;
const SMALL_SCREEN = 340;

/** Words over the map: rolls, damage, and arrows to whoever is off it. It is drawn in pixels. */
export class CalloutLayer {
  readonly root = new Container();
  private readonly layout: Layout;
  private readonly arrows = this.root.addChild(new Graphics());
  private readonly tags = new Pool(this.root.addChild(new Container()), () => new Tag());
  private readonly numbers: Pool<Text> = new Pool(this.root.addChild(new Container()), () =>
    lettering(24, { fontWeight: "800" }),
  );
  private taken: Box[] = [];
  private pointers: { tag: Tag; id: string }[] = [];

  constructor(layout: Layout) {
    this.layout = layout;
  }

  /** It keeps clear of the tokens and their labels. */
  draw(frame: Frame, { placings, taken }: { placings: readonly Placing[]; taken: readonly Box[] }): void {
    this.taken = [...taken];
    this.drawArrows(frame, placings);
    this.drawPlayed(frame, placings);
    this.tags.finish();
    this.numbers.finish();
  }

  pick(point: Point): string | undefined {
    return this.pointers.find(({ tag }) => tag.covers(point))?.id;
  }

  private put(callout: Container, box: Box): void {
    callout.position.copyFrom(middleOf(box));
    this.taken.push(box);
  }

  private drawPlayed(frame: Frame, placings: readonly Placing[]): void {
    const { layout } = this;
    for (const { beat, age } of frame.pose.played.filter(({ age }) => age < SHOWN_FOR).reverse()) {
      const { act } = beat;
      const alpha = clamp((SHOWN_FOR - age) / 0.3);
      const words = calloutWords(act, layout.grid, frame.forPlayers);
      if (!words) continue;
      const id = "on" in act && act.on && act.rule !== "dragged" ? act.on : "by" in act && act.by ? act.by : "";
      const index = layout.indexOf(id);
      const isCreature = layout.scenario.creatures[index]?.id === id;
      if (isCreature && frame.pose.creatures[index].status === "absent") continue;
      const over = isCreature
        ? placings[index]
        : { at: frame.toScreen(frame.pose.funnels[index].point), radius: act.type === "warning" ? 20 : 0 };
      if (!onScreen(over.at, frame.screen)) continue;
      const callout = act.type === "damage" ? this.numbers.take() : this.tags.take();
      callout.alpha = alpha;
      const piece = boxAround(over.at, over.radius);
      if (callout instanceof Tag)
        this.put(callout, placeCallout(piece, callout.write(words.text, words.colour), this.taken, frame.screen));
      else {
        const scale = Math.min(frame.screen.width, frame.screen.height) < SMALL_SCREEN ? 0.7 : 1;
        Object.assign(callout, { text: words.text, scale }).style.fill = words.colour;
        const size = { width: callout.width, height: NUMBER_HEIGHT * scale };
        this.put(callout, placeCallout(piece, size, this.taken, frame.screen));
        if (!frame.calm) callout.scale.set(scale * (1 + 0.5 * Math.exp(-age * 9)));
      }
    }
  }

  private drawArrows(frame: Frame, placings: readonly Placing[]): void {
    const { grid, extent, scenario } = this.layout;
    const { pose, screen, toScreen } = frame;
    const nearestOnMap = ({ x, y }: Point): Point => toScreen({ x: clamp(x, 0, extent.x), y: clamp(y, 0, extent.y) });
    const pointTo = (id: string, name: string, { at, point }: CreaturePose | FunnelPose): void => {
      const where = offMapWords(grid, scenario.map, at);
      if (!where || this.pointers.length >= MOST_ARROWS) return;
      const tag = this.drawArrow(screen, `${shortName(name)}, ${where}`, nearestOnMap(point), toScreen(point));
      this.pointers.push({ tag, id });
    };
    this.arrows.clear();
    this.pointers = [];
    for (const [i, creature] of pose.creatures.entries()) {
      const { id, name } = scenario.creatures[i];
      if (creature.status === "absent") continue;
      const home = nearestOnMap(creature.point);
      if (!onScreen(placings[i].at, screen)) pointTo(id, name, creature);
      // Whoever drags it has to know the way back.
      else if (id === frame.acting && !onScreen(home, screen)) this.drawArrow(screen, "To the map", home, home);
    }
    for (const [i, funnel] of pose.funnels.entries()) {
      const hazard = scenario.hazards[i];
      if (funnel.presence > 0 && hazard.type === "funnel" && !onScreen(toScreen(funnel.point), screen))
        pointTo(hazard.id, capital(hazardName(scenario, hazard)), funnel);
    }
  }

  private drawArrow(screen: Screen, words: string, near: Point, target: Point): Tag {
    const y = clamp(near.y, 64, screen.height - 16);
    const x = clamp(near.x, 16, rightEdge(screen, y - 13) - 16);
    const angle = Math.atan2(target.y - y, target.x - x);
    const tip = (turn: number, reach: number): number[] => [
      x + Math.cos(angle + turn) * reach,
      y + Math.sin(angle + turn) * reach,
    ];
    this.arrows
      .poly([...tip(0, 14), ...tip(2.4, 13), ...tip(Math.PI, 3), ...tip(-2.4, 13)])
      .fill(ACCENT)
      .stroke({ color: INK, width: 2, join: "round" });
    this.taken.push(boxAround({ x, y }, 13));
    const tag = this.tags.take();
    tag.alpha = 1;
    this.put(tag, placeLabel(boxAround({ x, y }, 13), tag.write(words, PAPER), this.taken, screen));
    return tag;
  }
}
