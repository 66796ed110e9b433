import { levelToKeep } from "../../forecast/plan.ts";
import { valueAt } from "../../scenario/keys.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Sources } from "./changes.ts";
import type { Content } from "./content.ts";
import type { Source } from "./source.ts";

// A new seed for the fight, or a new level on the map, never changes the weather calendar.

/** For a forecast that has no seed of its own. A file with no forecast keeps to the seed in its text. */
export function calendarSeed(source: Source, scenario: Scenario): string {
  return valueAt(scenario.source, "forecast") ? (source.seed ?? scenario.seed) : scenario.seed;
}

/** Gives a forecast the seed or the level that it has been sharing with the fight, as the fight takes another. */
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
