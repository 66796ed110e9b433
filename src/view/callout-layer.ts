import { Container, Graphics, type Text } from "pixi.js";
import { type Contest, succeeds } from "../engine/perils/contest.ts";
import type { Cell, Point } from "../grid/cell.ts";
import { hazardName, offMapWords, signed } from "../narrate/words.ts";
import { capital, count } from "../scenario/words.ts";
import { type Frame, lettering, onScreen, Pool } from "./frame.ts";
import { clamp, type Layout } from "./layout.ts";
import { ACCENT, HARM, INK, PAPER, SAFE } from "./palette.ts";
import { Tag } from "./tag.ts";
import type { Beat } from "./timeline.ts";
import { type Placing, shortName } from "./token.ts";

/** Seconds for which a roll or a number stays up. */
const SHOWN_FOR = 1.9;
const MOST_ARROWS = 12;

/** Words over the map: rolls, damage, and arrows to whoever is off it. It is drawn in pixels. */
export class CalloutLayer {
  readonly root = new Container();
  private readonly layout: Layout;
  private readonly arrows = this.root.addChild(new Graphics());
  private readonly tags = new Pool(this.root.addChild(new Container()), () => new Tag());
  private readonly numbers: Pool<Text> = new Pool(this.root.addChild(new Container()), () =>
    lettering(24, { fontWeight: "800" }),
  );
  private placed: Tag[] = [];
  private pointers: { tag: Tag; id: string }[] = [];

  constructor(layout: Layout) {
    this.layout = layout;
  }

  draw(frame: Frame, placings: readonly Placing[]): void {
    this.placed = [];
    this.drawArrows(frame, placings);
    this.drawPlayed(frame, placings);
    this.tags.finish();
    this.numbers.finish();
  }

  pick(point: Point): string | undefined {
    return this.pointers.find(({ tag }) => tag.covers(point))?.id;
  }

  private drawPlayed(frame: Frame, placings: readonly Placing[]): void {
    const { layout } = this;
    const stacked = new Map<string, number>();
    for (const { beat, age } of frame.pose.played.filter(({ age }) => age < SHOWN_FOR).reverse()) {
      const { act } = beat;
      const alpha = clamp((SHOWN_FOR - age) / 0.3);
      const words = frame.forPlayers ? withoutNumbers(act) : wordsOf(act);
      if (!words) continue;
      const id = "on" in act && act.on ? act.on : "by" in act && act.by ? act.by : "";
      const over =
        "on" in act
          ? placings[layout.indexOf(id)]
          : { at: frame.toScreen(frame.pose.funnels[layout.indexOf(id)].point), radius: 0 };
      if (!onScreen(over.at, frame.screen)) continue;
      // The newest is lowest, and pushes the others up.
      const below = stacked.get(id) ?? 0;
      stacked.set(id, below + (act.type === "damage" ? 27 : 24));
      const up = over.at.y < 110 ? -1 : 1;
      const at = { x: over.at.x, y: over.at.y - up * (over.radius + (up > 0 ? 20 : 52) + below) };
      const callout = act.type === "damage" ? this.numbers.take() : this.tags.take();
      callout.alpha = alpha;
      if (callout instanceof Tag) callout.show(words.text, words.colour, at, frame.screen, this.placed);
      else {
        Object.assign(callout, { text: words.text, tint: words.colour });
        callout.scale.set(frame.calm ? 1 : 1 + 0.5 * Math.exp(-age * 9));
        callout.position.set(clamp(at.x, callout.width / 2, frame.screen.width - callout.width / 2), at.y);
      }
    }
  }

  private drawArrows(frame: Frame, placings: readonly Placing[]): void {
    const { scenario } = this.layout;
    this.arrows.clear();
    this.pointers = [];
    for (const [i, { at, point, status }] of frame.pose.creatures.entries()) {
      const { id, name } = scenario.creatures[i];
      if (status !== "absent" && !onScreen(placings[i].at, frame.screen)) this.drawArrow(frame, id, name, at, point);
    }
    for (const [i, { at, point, presence }] of frame.pose.funnels.entries()) {
      const hazard = scenario.hazards[i];
      if (presence > 0 && hazard.type === "funnel" && !onScreen(frame.toScreen(point), frame.screen)) {
        this.drawArrow(frame, hazard.id, capital(hazardName(scenario, hazard)), at, point);
      }
    }
  }

  private drawArrow({ screen, toScreen }: Frame, id: string, name: string, at: Cell, point: Point): void {
    const { grid, extent, scenario } = this.layout;
    const where = offMapWords(grid, scenario.map, at);
    if (!where || this.pointers.length >= MOST_ARROWS) return;
    const target = toScreen(point);
    const edge = toScreen({ x: clamp(point.x, 0, extent.x), y: clamp(point.y, 0, extent.y) });
    const [x, y] = [clamp(edge.x, 16, screen.width - 16), clamp(edge.y, 64, screen.height - 16)];
    const angle = Math.atan2(target.y - y, target.x - x);
    const tip = (turn: number, reach: number): number[] => [
      x + Math.cos(angle + turn) * reach,
      y + Math.sin(angle + turn) * reach,
    ];
    this.arrows
      .poly([...tip(0, 14), ...tip(2.4, 13), ...tip(Math.PI, 3), ...tip(-2.4, 13)])
      .fill(ACCENT)
      .stroke({ color: INK, width: 2, join: "round" });
    const tag = this.tags.take();
    tag.alpha = 1;
    tag.show(
      `${shortName(name)}, ${where}`,
      PAPER,
      { x, y: y + (y > screen.height / 2 ? -27 : 27) },
      screen,
      this.placed,
    );
    this.pointers.push({ tag, id });
  }
}

const SPARED = { cellar: "Safe in shelter", "too-large": "Too large to lift", weathered: "Already weathered it" };

const BALKS = {
  morale: "Morale breaks",
  "no-shot": "Cannot shoot",
  "turn-lost": "Loses the turn",
  "not-allowed": "Cannot do that",
};

function numbersOf(contest: Contest | undefined): string {
  return contest ? `: ${signed(contest.roll.total)} against ${contest.target}` : "";
}

function withoutNumbers(act: Beat["act"]): ReturnType<typeof wordsOf> {
  if (act.type === "attack" || act.type === "check") return wordsOf({ ...act, contest: undefined });
  return act.type === "spared" || act.type === "dodge" ? wordsOf(act) : undefined;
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
        text: `${capital(act.skill)} ${passed ? "passed" : "failed"}${numbersOf(act.contest)}`,
        colour: passed ? SAFE : HARM,
      };
    }
    case "balk":
      return { text: BALKS[act.rule], colour: ACCENT };
    case "spared":
      return { text: SPARED[act.rule], colour: SAFE };
    case "dodge":
      return act.rule === "cornered" ? { text: "Nowhere to dodge", colour: ACCENT } : undefined;
    case "damage":
      return act.rule === "collision"
        ? { text: `−${act.lost} impact`, colour: ACCENT }
        : { text: `−${act.lost}`, colour: HARM };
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
