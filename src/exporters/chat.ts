import { succeeds } from "../engine/perils/contest.ts";
import { rollsIn } from "../engine/rolls/names.ts";
import type { Snapshot, Step } from "../engine/snapshots.ts";
import { partyOnMap } from "../forecast/map-party.ts";
import { Scenery } from "../narrate/aloud/scenery.ts";
import type { LogLine } from "../narrate/log/log.ts";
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

/** What the chat gets of a line that tells of these events, if anything. `world` is that at the end of their round. */
export type Telling = (line: LogLine, events: Step["events"], world: Snapshot) => string | undefined;

/** The keys by which an event names a piece. */
const NAMING = ["by", "on", "of", "target", "object", "building", "door", "struck", "noticed", "ally", "takesIn"];

function piecesIn(event: Step["events"][number]): string[] {
  const missed = event.type === "notice" ? (event.missed ?? []) : [];
  const named = Object.entries(event).flatMap(([key, ids]) => (NAMING.includes(key) ? ids : []));
  return [...named, ...missed.map(({ id }) => id)];
}

/** Whether it gives away when a hazard or the weather will come or go. */
function tellsTheFuture({ type, rule }: Step["events"][number]): boolean {
  return type === "touch-down" || type === "fade" || type === "onset" || rule === "weather-lasts";
}

/** A failed look or listen would tell the players that there is something to find. */
function isFailedSearch(event: Step["events"][number]): boolean {
  if (event.type !== "check" || (event.rule !== "spot" && event.rule !== "listen")) return false;
  return !(event.contest && succeeds(event.contest));
}

/** The creatures in hidden places, but for the players' own. */
function inHiddenPlaces(scenario: Scenario, world: Snapshot): string[] {
  const scenery = Scenery.of(scenario);
  const party = partyOnMap(scenario);
  return world.creatures
    .filter(({ id, at }) => scenery.hides([at]) && !party.some((one) => one.id === id))
    .map(({ id }) => id);
}

/** Such as ": 57 hp" in "She takes 33 damage (6d10 33): 57 hp.", and the word that marks a roll which the GM has fixed. */
const FOR_THE_GM = /: [−-]?\d+ hp\b[^.]*|\bpinned (?=\d*(d\d|D\b))/g;

/**
 * For the players, leaves out the hit points that are left, when a hazard or the weather will come or go, failed rolls
 * to spot or listen, and each line that names a piece which is hidden or which is `unseen` as it is told. By default,
 * those unseen are the creatures that end the round in a hidden place.
 */
export function toldToPlayers(
  scenario: Scenario,
  unseen: (line: LogLine, world: Snapshot) => readonly string[] = (_, world) => inHiddenPlaces(scenario, world),
): Telling {
  const { creatures, hazards, map } = scenario;
  const [scenery, voice] = [Scenery.of(scenario), new Voice(scenario)];
  const hidden = [
    ...[...creatures, ...hazards].filter((one) => one.hidden),
    ...[...map.buildings, ...map.objects].filter(({ id }) => scenery.things.get(id)?.isHidden),
    ...map.doors.filter(({ id }) => scenery.isDoorHidden(id)),
  ].map(({ id }) => id);
  const isSecret = (line: LogLine, events: Step["events"], world: Snapshot): boolean => {
    const secrets = [...hidden, ...(scenario.game?.hidden ?? []), ...unseen(line, world)];
    // A saved replay has only its text.
    if (line.rules.length === 0)
      return secrets.some((id) => line.text.toLowerCase().includes(voice.cause(id).toLowerCase()));
    return events.some(
      (event) => tellsTheFuture(event) || isFailedSearch(event) || piecesIn(event).some((id) => secrets.includes(id)),
    );
  };
  return (line, events, world) => (isSecret(line, events, world) ? undefined : line.text.replace(FOR_THE_GM, ""));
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
    const text = hasDice && tell(line, own, world);
    if (!text) continue;
    const turn = stops.findLastIndex((stop) => stop <= line.event);
    // The bullet keeps a name from starting a line, where it could be a command.
    turns.set(turn, [...(turns.get(turn) ?? []), `• ${inertInChat(text)}`]);
  }
  const heading = roundHeading(world.round);
  return [...turns.values()].map((told) => [heading, ...told].join("\n"));
}
