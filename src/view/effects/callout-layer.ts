import { Container, Graphics, type Text } from "pixi.js";
import { type Contest, succeeds } from "../../engine/perils/contest.ts";
import type { Point } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import { cellsWords, hazardName, offMapWords, signed } from "../../narrate/words.ts";
import { capital, count } from "../../scenario/words.ts";
import type { Screen } from "../camera.ts";
import { type Box, boxAround, middleOf, placeCallout, placeLabel, rightEdge } from "../drawing/labels.ts";
import { Tag } from "../drawing/tag.ts";
import { type Frame, lettering, onScreen, Pool } from "../frame.ts";
import { clamp, type Layout } from "../layout.ts";
import { ACCENT, HARM, INK, PAPER, SAFE } from "../palette.ts";
import type { CreaturePose } from "../playback/creature-pose.ts";
import type { FunnelPose } from "../playback/funnel-pose.ts";
import type { Beat, Event } from "../playback/timeline.ts";
import { type Placing, shortName } from "../tokens/token.ts";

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
      const words = groundWords(act, layout.grid) ?? (frame.forPlayers ? withoutNumbers(act) : wordsOf(act));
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

const SPARED = {
  above: "Above it",
  protected: "Protected",
  buried: "Buried",
  cellar: "Safe in shelter",
  "too-large": "Too large to lift",
  weathered: "Already weathered it",
};

const BALKS = {
  morale: "Morale breaks",
  "no-shot": "Cannot shoot",
  "turn-lost": "Loses the turn",
  "not-allowed": "Cannot do that",
  "too-risky": "Too risky",
  "holds-back": "Holds back",
};

const RESCUES: Partial<Record<Event["rule"], string>> = {
  held: "Caught!",
  dragged: "Dragged along!",
  dropped: "Dropped!",
  "rope-lost": "The rope is lost",
};

const CHECKS: Partial<Record<Event["rule"], string>> = {
  "first-aid": "first aid",
  catch: "catch",
  dig: "digging",
  spot: "spotting",
  listen: "listening",
};

const RESISTANCES = { immune: "immune", resist: "resisted", vulnerable: "vulnerable" };

function resistedWords({ resisted }: Extract<Event, { type: "damage" }>): string {
  return resisted?.by.map((one) => RESISTANCES[one]).join(", ") ?? "";
}

function numbersOf(contest: Contest | undefined): string {
  return contest ? `: ${signed(contest.roll.total)} against ${contest.target}` : "";
}

const ALTITUDES = {
  climbs: "Climbs",
  "climbs-down": "Climbs down",
  swoops: "Comes down",
  rises: "Rises",
  falls: "Falls",
};

/** These give nothing away, so the players see them too. */
function groundWords(act: Beat["act"], grid: Grid): ReturnType<typeof wordsOf> {
  if (act.type === "altitude" && act.cells > 0)
    return {
      text: `${ALTITUDES[act.rule]} ${cellsWords(grid, act.cells)}`,
      colour: act.rule === "falls" ? HARM : PAPER,
    };
  if (act.type === "warning") return { text: "Comes next round", colour: ACCENT };
  if (act.type === "walk" && act.rule === "pulled" && act.path.length > 1)
    return { text: `Pulled ${cellsWords(grid, act.path.length - 1)}`, colour: HARM };
  if (act.type === "defend") return { text: "Defends", colour: SAFE };
  if (act.type === "prepared") return { text: "Prepared", colour: SAFE };
  if (act.type === "pit") return { text: `A pit, ${cellsWords(grid, act.depth)} deep`, colour: HARM };
  if (act.type === "brace") return { text: act.rule === "holds-on" ? "Holds on" : "Lies flat", colour: SAFE };
  return act.type === "form" ? { text: `Draws up the ${act.form}`, colour: ACCENT } : undefined;
}

function withoutNumbers(act: Beat["act"]): ReturnType<typeof wordsOf> {
  if (act.type === "attack" || act.type === "check") return wordsOf({ ...act, contest: undefined });
  if (act.type === "damage") return act.resisted && { text: capital(resistedWords(act)), colour: PAPER };
  if (act.type === "heal") return act.by ? { text: "Healed", colour: SAFE } : undefined;
  return ["spared", "dodge", "area", "rescue", "place"].includes(act.type) ? wordsOf(act) : undefined;
}

function wordsOf(act: Beat["act"]): { text: string; colour: string } | undefined {
  switch (act.type) {
    case "attack": {
      if (act.rule === "unavoidable" || (act.rule === "exposure" && !act.hit)) return undefined;
      const verdict = act.rule === "concealed" ? "Lost in the murk" : act.hit ? "Hit" : "Miss";
      return { text: verdict + numbersOf(act.contest), colour: act.hit ? HARM : SAFE };
    }
    case "check": {
      const passed = act.contest !== undefined && succeeds(act.contest);
      return {
        text: `${capital(CHECKS[act.rule] ?? act.skill)} ${passed ? "passed" : "failed"}${numbersOf(act.contest)}`,
        colour: passed ? SAFE : HARM,
      };
    }
    case "notice":
      return act.rule === "warned" ? { text: "Warned", colour: SAFE } : undefined;
    case "balk":
      return { text: BALKS[act.rule], colour: ACCENT };
    case "spared":
      return { text: SPARED[act.rule], colour: SAFE };
    case "dodge":
      return act.rule === "cornered" ? { text: "Nowhere to dodge", colour: ACCENT } : undefined;
    case "damage": {
      const isImpact = act.rule === "collision";
      const text = [`−${act.lost}`, isImpact && "impact", resistedWords(act)].filter(Boolean).join(" ");
      return { text, colour: isImpact ? ACCENT : HARM };
    }
    case "area":
      return { text: capital(shortName(act.source)), colour: ACCENT };
    case "place":
      return act.source ? { text: capital(shortName(act.source)), colour: ACCENT } : undefined;
    case "rescue": {
      const text = RESCUES[act.rule];
      return text ? { text, colour: act.rule === "held" ? SAFE : HARM } : undefined;
    }
    case "fade":
      return { text: act.roll ? `Fades in ${count(act.roll.total, "move")}` : "Rekindled", colour: ACCENT };
    case "heal":
      return { text: `+${act.gained} hp`, colour: SAFE };
    case "set-hp":
      return { text: `Now ${signed(act.hp)} hp`, colour: PAPER };
    default:
      return undefined;
  }
}
