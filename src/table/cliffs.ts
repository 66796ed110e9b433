import type { Step } from "../engine/snapshots.ts";
import { distanceWords } from "../narrate/distances.ts";
import type { Voice } from "../narrate/voice.ts";
import { compile } from "../scenario/compile/compile.ts";
import type { MoveEntry } from "../scenario/game/game.ts";
import { ScenarioError } from "../scenario/problems.ts";
import { type AtTable, tryPassing } from "./play.ts";

/** What a walk does about going down a cliff. Only `jump` ever falls on purpose. */
export const DESCENTS = {
  round: "go round, or climb",
  climb: "climb, if shorter",
  jump: "go round, or jump",
} as const;
export type Descent = keyof typeof DESCENTS;

export function walkEntry(scenario: AtTable, on: string, to: unknown, descent: Descent = "round"): MoveEntry {
  const entry = { do: "walk", on, to };
  if (descent === "jump" || compile(scenario).terrain.heights.isFlat) return entry;
  return descent === "climb" || wouldFall(scenario, entry) ? { ...entry, climb: true } : entry;
}

/** Whether the shortest way there climbs down. */
export function goesRound(scenario: AtTable, on: string, to: unknown): boolean {
  if (compile(scenario).terrain.heights.isFlat) return false;
  return tryPassing(scenario, walkEntry(scenario, on, to, "climb")).events.some(({ rule }) => rule === "climbs-down");
}

function wouldFall(scenario: AtTable, entry: MoveEntry): boolean {
  try {
    return tryPassing(scenario, entry).events.some((event) => isOwnFall(event, entry.on));
  } catch (error) {
    // The move is refused when it is made, with its reason.
    if (error instanceof ScenarioError) return true;
    throw error;
  }
}

type Event = Step["events"][number];

const isOwnFall = (event: Event, on: string): boolean =>
  event.type === "altitude" && event.rule === "falls" && event.on === on;

/** The climbs and falls of a walk in which every check is passed. */
export function cliffWords(events: readonly Event[], on: string, voice: Voice): string[] {
  return events.flatMap((event, i) => {
    if (event.type !== "altitude" || event.on !== on) return [];
    if (isOwnFall(event, on)) return [`falls ${distanceWords(voice.scenario.book, voice.grid, event.cells)}`];
    const check = events.slice(0, i).findLast((one) => one.type === "check" && one.rule === "climb");
    if (check?.type !== "check") return [];
    const way = event.rule === "climbs" ? "up" : "down";
    const left = event.altitude > 0 ? ", and ends on the cliff" : "";
    return [
      `climbs ${way} ${distanceWords(voice.scenario.book, voice.grid, event.cells)} with a check of ${check.skill.replaceAll("-", " ")}${left}`,
    ];
  });
}
