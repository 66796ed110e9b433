import { kingmakerAlmanac } from "../../rules/pf2e-kingmaker/almanac.ts";
import type { Day } from "../day.ts";
import type { ForecastSettings } from "../settings.ts";
import { DOWNPOURS } from "./events.ts";

export const FORDS = "Fords are still closed after the downpour.";
export const DRIFTS = "The blizzard's drifts are difficult terrain.";

export function hasDrifts({ notes, spells }: Day, hour: number): boolean {
  return notes.includes(DRIFTS) || spells.some(({ kind, end }) => kind === "blizzard" && end <= hour);
}

/** What an event does that a forecast cannot play, and why. */
export function whyIdle(day: Day, { party }: ForecastSettings): (string | false)[] {
  const { weather, notes, fatigue = Infinity, rolls, xp } = day;
  const has = (...kinds: string[]): boolean => weather.some((kind) => kinds.includes(kind));
  const anyResult = (pattern: RegExp): boolean => rolls.some(({ result }) => pattern.test(result ?? ""));
  return [
    fatigue < kingmakerAlmanac.fatigue.fair &&
      "Fatigue: the forecast does not know how many hours the party is active.",
    (has(...DOWNPOURS) || notes.includes(FORDS)) &&
      "Closed fords: the forecast has no route, so it does not know who must cross one.",
    (has("windstorm", "blizzard") || notes.includes(DRIFTS)) &&
      "Slow travel in a windstorm or through drifts: the forecast has no route. Drifts do slow a fight.",
    has("supernatural-storm") &&
      "A supernatural storm's type of damage: the book leaves it to the GM, so no resistance counts unless a house rule names one.",
    anyResult(/buried|to climb out|by the slide|downstream/) &&
      "Being buried, in a pit or carried off: the forecast has no map, so only the damage counts.",
    party.length > 0 &&
      day.spells.some(({ level }) => level !== undefined) &&
      "Sight, concealment and the wind's push: the forecast has no map, so they act only in a fight in that hour.",
    !!xp && "Experience: it is counted, but only the GM raises the party's level.",
  ];
}
