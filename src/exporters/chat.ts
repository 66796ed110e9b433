import { rollsIn } from "../engine/rolls.ts";
import type { Step } from "../engine/snapshots.ts";
import type { LogLine } from "../narrate/log.ts";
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

/** Whether a line, which tells of these events, goes into the chat. */
export type IsTold = (line: LogLine, events: Step["events"]) => boolean;

/** The keys by which an event names a piece. */
const NAMING = ["by", "on", "of", "target", "object", "door", "noticed"];

/**
 * For the players, leaves out how long a hazard or the weather will last, and all that names a piece which the scenario
 * hides or which is among those `unseen` as the line is told.
 */
export function toldToPlayers(scenario: Scenario, unseen: (line: LogLine) => readonly string[] = () => []): IsTold {
  const { creatures, hazards, map } = scenario;
  const hidden = [...creatures, ...hazards, ...map.objects, ...map.doors].filter((one) => one.hidden);
  return (line, events) => {
    const secrets = new Set([...hidden.map(({ id }) => id), ...unseen(line)]);
    // A saved replay has only its text.
    if (line.rules.length === 0)
      return !hidden.some((one) =>
        line.text.toLowerCase().includes((("name" in one && one.name) || one.id).toLowerCase()),
      );
    const named = events.flatMap((event) =>
      Object.entries(event).flatMap(([key, id]) => (NAMING.includes(key) ? id : [])),
    );
    const foretells = events.some(
      (event) => "lasts" in event || event.type === "fade" || event.rule === "weather-lasts",
    );
    return !foretells && !named.some((id) => secrets.has(id));
  };
}

/**
 * A message for each turn of a round in which dice were rolled. What comes before the first turn, and after the last,
 * counts as a turn too. Only the lines that `isTold` are in them.
 */
export function chatMessages(
  { world, events, stops }: Step,
  lines: readonly LogLine[],
  isTold: IsTold = () => true,
): string[] {
  const turns = new Map<number, string[]>();
  for (const [i, line] of lines.entries()) {
    const own = events.slice(line.event, lines[i + 1]?.event);
    // A saved replay has only its text, which names no rules.
    const hasDice = line.rules.length > 0 ? rollsIn(own).length > 0 : /\b\d*d\d+\b/.test(line.text);
    if (!hasDice || !isTold(line, own)) continue;
    const turn = stops.findLastIndex((stop) => stop <= line.event);
    // The bullet keeps a name from starting a line, where it could be a command.
    turns.set(turn, [...(turns.get(turn) ?? []), `• ${inertInChat(line.text)}`]);
  }
  const heading = world.round === 0 ? "At the start" : `Round ${world.round}`;
  return [...turns.values()].map((told) => [heading, ...told].join("\n"));
}
