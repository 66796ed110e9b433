import { levelToKeep } from "../../forecast/plan.ts";
import { valueAt } from "../../scenario/keys.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Sources } from "./changes.ts";
import type { Content } from "./content.ts";
import type { Source } from "./source.ts";

// A new seed for the fight, or a new level on the map, never changes the weather calendar.

/**
 * The seed for a forecast that names none. If the file has no forecast at all, rerolling the fight does not change it.
 */
export function calendarSeed(source: Source, scenario: Scenario): string {
  return valueAt(scenario.source, "forecast") ? (source.seed ?? scenario.seed) : scenario.seed;
}

/**
 * When a change gives the fight another seed or party level, writes the old one into a forecast that had none of its
 * own.
 */
export function keepingCalendar(before: Content, after: Content, sources: Sources): Content {
  const scenario = sources.load(before.source);
  const forecast = valueAt(scenario.source, "forecast");
  if (!forecast) return after;
  const keepsSeed = before.source.seed !== after.source.seed && !valueAt(forecast, "seed");
  const level = levelToKeep(scenario, sources.load(after.source));
  if (!keepsSeed && level === undefined) return after;
  const source = sources.changed({ source: after.source }, (file) => {
    if (keepsSeed && !file.get(["forecast", "seed"]))
      file.set(["forecast", "seed"], calendarSeed(before.source, scenario));
    if (level !== undefined) file.set(["forecast", "partyLevel"], level);
  });
  return { ...after, source };
}
