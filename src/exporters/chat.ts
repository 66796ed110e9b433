import { rollsIn } from "../engine/rolls.ts";
import type { Step } from "../engine/snapshots.ts";
import type { LogLine } from "../narrate/log.ts";
import { Voice } from "../narrate/voice.ts";
import { roundHeading } from "../narrate/words.ts";
import type { Scenario } from "../scenario/scenario.ts";

/** From an ASCII character to the full-width one that looks like it. */
const FULL_WIDTH = 0xfee0;

/**
 * Makes text mean only itself in Foundry's and Roll20's chat, and in Markdown, and keeps it on one line. Escapes would
 * not do, as Foundry decodes them before it looks for rolls and links. So each such character becomes a look-alike.
 */
export function inertInChat(text: string): string {
  return text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replaceAll("[", "(")
    .replaceAll("]", ")")
    .replace(/[<>&@#$*_`~^{}|\\/]|%(?=\w)|^!|(?<=www)\./gi, (char) =>
      String.fromCharCode(char.charCodeAt(0) + FULL_WIDTH),
    );
}

/** What the chat gets of a line that tells of these events, if anything. */
export type Telling = (line: LogLine, events: Step["events"]) => string | undefined;

/** The keys by which an event names a piece. */
const NAMING = ["by", "on", "of", "target", "object", "door", "noticed"];

/** Such as ": 57 hp" in "She takes 33 damage (6d10 33): 57 hp." */
const HIT_POINTS_LEFT = /: [−-]?\d+ hp\b[^.]*/g;

/**
 * For the players, leaves out the hit points that are left, how long a hazard or the weather will last, and each line
 * that names a piece which the scenario hides or which is among those `unseen` as it is told.
 */
export function toldToPlayers(scenario: Scenario, unseen: (line: LogLine) => readonly string[] = () => []): Telling {
  const { creatures, hazards, map } = scenario;
  const hidden = [...creatures, ...hazards, ...map.objects, ...map.doors].filter((one) => one.hidden);
  const voice = new Voice(scenario);
  const isSecret = (line: LogLine, events: Step["events"]): boolean => {
    const secrets = [...hidden.map(({ id }) => id), ...unseen(line)];
    // A saved replay has only its text.
    if (line.rules.length === 0)
      return secrets.some((id) => line.text.toLowerCase().includes(voice.cause(id).toLowerCase()));
    return events.some(
      (event) =>
        event.type === "touch-down" ||
        event.type === "fade" ||
        event.rule === "weather-lasts" ||
        Object.entries(event).some(
          ([key, ids]) => NAMING.includes(key) && [ids].flat().some((id) => secrets.includes(id)),
        ),
    );
  };
  return (line, events) => (isSecret(line, events) ? undefined : line.text.replace(HIT_POINTS_LEFT, ""));
}

/**
 * A message for each turn of a round in which dice were rolled. What comes before the first turn, and after the last,
 * counts as a turn too.
 */
export function chatMessages(
  { world, events, stops }: Step,
  lines: readonly LogLine[],
  tell: Telling = ({ text }) => text,
): string[] {
  const turns = new Map<number, string[]>();
  for (const [i, line] of lines.entries()) {
    const own = events.slice(line.event, lines[i + 1]?.event);
    // A saved replay has only its text, which names no rules.
    const hasDice = line.rules.length > 0 ? rollsIn(own).length > 0 : /\b\d*d\d+\b/.test(line.text);
    const text = hasDice && tell(line, own);
    if (!text) continue;
    const turn = stops.findLastIndex((stop) => stop <= line.event);
    // The bullet keeps a name from starting a line, where it could be a command.
    turns.set(turn, [...(turns.get(turn) ?? []), `• ${inertInChat(text)}`]);
  }
  const heading = roundHeading(world.round);
  return [...turns.values()].map((told) => [heading, ...told].join("\n"));
}
