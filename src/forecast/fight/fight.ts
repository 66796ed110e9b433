import { formatDice } from "../../dice/dice.ts";
import { rulesetOf } from "../../rules/index.ts";
import { groundHouseRules } from "../../scenario/house-rules/ground-rules.ts";
import { valueAt, withKeys } from "../../scenario/keys.ts";
import { rulesForAnHour } from "../../scenario/resolve/optional-rules.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { isRecord } from "../../scenario/schema/fields.ts";
import { actsAt, type Day } from "../day.ts";
import type { FightWeather } from "../forecaster.ts";
import { forecasterOf } from "../forecasters.ts";
import type { Plan } from "../plan.ts";
import { creaturesIn } from "./creatures.ts";
import { hazardEntry } from "./hazard.ts";

export interface FightIn {
  /** A scenario, ready for `loadScenario`. */
  readonly source: Record<string, unknown>;
  /** The names of the hour's weather for which the fight's ruleset has no rules. */
  readonly leftOut: readonly string[];
}

/** As a scenario's `weather` lists it. */
function entryOf({ kind, look, strike, extremeChill, pit }: FightWeather): string | object {
  if (!look && !strike && !extremeChill && !pit) return kind;
  return {
    kind,
    ...(look && { look }),
    ...(pit && { pit }),
    ...(strike && { strike: { ...strike, damage: formatDice(strike.damage) } }),
    ...(extremeChill && { extremeChill: { damage: formatDice(extremeChill.damage) } }),
  };
}

/** The scenario's own entry for a kind, with the numbers that its author chose. */
function ownEntry({ source, ...scenario }: Scenario, section: "weather" | "hazards", kind: string): unknown {
  const entry = [valueAt(source, section)].flat()[scenario[section].findIndex((one) => one.kind === kind)];
  if (!isRecord(entry)) return undefined;
  // The hour's weather lasts the whole fight, in the day's wind.
  const timing = ["start", "end", "wind"];
  if (section === "hazards" || !timing.some((key) => valueAt(entry, key))) return entry;
  return withKeys(entry, Object.fromEntries(timing.map((key) => [key, undefined])));
}

function unlessEmpty(list: readonly unknown[]): readonly unknown[] | undefined {
  return list.length > 0 ? list : undefined;
}

/** A scenario's map and creatures in one hour's weather. `rules` counts only if the plan has no rules for fights. */
export function fightIn(scenario: Scenario, plan: Plan, day: Day, hour: number, rules = scenario.book.id): FightIn {
  const id = plan.book?.id ?? rules;
  const isOwn = id === scenario.book.id;
  const book = isOwn ? scenario.book : rulesetOf(id);
  const map = valueAt(scenario.source, "map");
  const current = day.spells.filter((weather) => actsAt(weather, hour));
  const parts = current.map((weather) => forecasterOf(plan).inFight(weather, book, day, plan.tables, plan));
  const ground = forecasterOf(plan).groundInFight?.(day, hour, plan.tables) ?? [];
  const weather = [...parts.flatMap((part) => part?.weather ?? []), ...ground];
  const hazards = [...new Set(parts.flatMap((part) => part?.hazard ?? []))];
  // The calendar has settled how long the weather lasts.
  const asked = scenario.optionalRules.filter((rule) => rule !== "durations");
  return {
    source: withKeys(scenario.source, {
      ...(!isOwn && {
        rules: id,
        houseRules: groundHouseRules(scenario.book),
        ...(book.grid !== scenario.book.grid && {
          map: withKeys(map, { grid: valueAt(map, "grid") || scenario.book.grid }),
        }),
      }),
      description: undefined,
      creatures: unlessEmpty(creaturesIn(scenario, plan, book)),
      weather: unlessEmpty(
        weather
          .filter(({ kind }, i) => weather.findIndex((other) => other.kind === kind) === i)
          .map(entryOf)
          .map((entry) => (isOwn && typeof entry === "string" && ownEntry(scenario, "weather", entry)) || entry),
      ),
      optionalRules: unlessEmpty([
        ...new Set([...asked, ...rulesForAnHour(weather.map(({ kind }) => book.weather[kind]))]),
      ]),
      wind: day.wind,
      snow: Math.min(1000, day.snow?.[hour] ?? 0) || undefined,
      hazards: unlessEmpty(
        hazards.map((kind) => (isOwn && ownEntry(scenario, "hazards", kind)) || hazardEntry(kind, day, scenario, book)),
      ),
      // These belong to the scenario's own fight.
      pins: undefined,
      interventions: undefined,
      whatIf: undefined,
      table: undefined,
      game: undefined,
    }),
    leftOut: current.filter((_, i) => !parts[i]).map(({ name }) => name),
  };
}
