import type { RuleId } from "../../engine/events.ts";
import { GM } from "../../engine/interventions.ts";
import type { Step } from "../../engine/snapshots.ts";
import { type LogLine, shifted } from "../../scenario/game/game.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Voice } from "../voice.ts";
import { sentenceOf } from "./sentences.ts";

type Event = Step["events"][number];

export type { LogLine };

/** Returns a function that tells one round's events. */
export function narrator(scenario: Scenario): (events: readonly Event[]) => LogLine[] {
  const voice = new Voice(scenario);
  // What a game has played was told at the time, and may name creatures that have since been removed.
  const played = new Map(scenario.game?.steps.map((step) => [step.events[0], step]));
  return (events) => {
    const lines: LogLine[] = [];
    let from = 0;
    for (let step = played.get(events[0]); step && from < events.length; step = played.get(events[from])) {
      lines.push(...shifted(step.lines, from));
      from += step.events.length;
    }
    return from === 0 ? linesOf(events, voice) : [...lines, ...shifted(linesOf(events.slice(from), voice), from)];
  };
}

function linesOf(events: readonly Event[], voice: Voice): LogLine[] {
  const lines: { text: string; event: number; rules: RuleId[] }[] = [];
  events.forEach((event, i) => {
    if (i === 0 || !follows(event, events[i - 1])) {
      voice.newLine();
      lines.push({ text: "", event: i, rules: [] });
    }
    const line = lines[lines.length - 1];
    const joined = line.text !== "" && joins(event, events[i - 1]);
    line.text = `${joined ? line.text.slice(0, -1) : line.text} ${sentenceOf(event, voice, joined)}`.trimStart();
    if (!line.rules.includes(event.rule)) line.rules.push(event.rule);
  });
  return lines;
}

// Events of these types or rules go on with a line that is about the same creature.
const FOLLOWING_TYPES = ["dodge", "hold", "damage", "status", "condition"];
const FOLLOWING_RULES = [
  "open-door",
  "shut-door",
  "hold-on",
  "washed",
  "pulled",
  "off-the-wall",
  "turn-lost",
  "pit",
  "slide",
];

/** Whether an event belongs in the same line as the one before it. */
export function follows(event: Event, previous: Event): boolean {
  if (event.rule === "burnt") return true;
  if (event.type === "ruin" || event.type === "topple")
    return previous.type === "quality" && previous.of === (event.type === "ruin" ? event.building : event.object);
  if (event.rule === "drop") return true;
  if (event.type === "walk" && previous.rule === "climb") return previous.on === event.on;
  if (event.type === "altitude") return "on" in previous && previous.on === event.on;
  if (event.rule === "unbraced" || event.rule === "dug-out") return true;
  if (event.type === "rescue")
    return event.rule === "held" || event.rule === "dragged" || (previous.type === "walk" && previous.on === event.by);
  if (previous.type === "rescue")
    return event.type === "walk" && previous.rule === "pick-up" && event.on === previous.by;
  if (previous.type === "walk" && previous.rule === "aid" && "by" in event && event.by === previous.on) return true;
  if (previous.type === "check" && previous.rule === "first-aid") return event.type === "status";
  if (!("on" in event && "on" in previous) || event.on === undefined || event.on !== previous.on) return false;
  const decided = previous.type === "attack" || previous.type === "check";
  if (event.type === "notice") return previous.rule === "spot" || previous.rule === "listen";
  if (event.type === "throw") return decided || previous.type === "drop";
  if (event.type === "drop" || event.type === "place")
    return previous.type === "check" && event.rule !== "intervention";
  if (event.type === "strike") return previous.type === "flat-check";
  if (previous.type === "strike") return true;
  if (event.type === "walk" && previous.rule === "stand-up") return true;
  if (
    event.rule === "intervention" ||
    (event.type === "condition" && event.by === GM.id && previous.type !== "condition")
  )
    return false;
  if (FOLLOWING_RULES.includes(event.rule) || (event.type === "recover" && event.rule === "leave-pit")) return true;
  // Damage that no roll leads up to, as in a funnel's grip, starts a line of its own.
  if (event.type === "damage")
    return event.rule !== "burning" && previous.type !== "hold" && previous.type !== "condition";
  return FOLLOWING_TYPES.includes(event.type) && event.rule !== "eases";
}

/** Whether an event goes on with the sentence before it, after an "and". */
function joins(event: Event, previous: Event): boolean {
  if (event.type === "condition") return previous.type === "condition" && previous.condition.intensity === null;
  return (
    (event.type === "hold" || event.type === "throw" || (event.rule === "pulled" && event.path.length > 1)) &&
    previous.type === "attack"
  );
}
