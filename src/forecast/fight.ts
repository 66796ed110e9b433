import { formatDice } from "../dice/dice.ts";
import type { Cell } from "../grid/cell.ts";
import { rulesetOf } from "../rules/index.ts";
import type { KingmakerAlmanac } from "../rules/pf2e-kingmaker/almanac.ts";
import type { Rulebook } from "../rules/ruleset.ts";
import { valueAt, withKeys } from "../scenario/keys.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { actsAt, type Day, type NamedWeather } from "./day.ts";
import { rulebookId, supernaturalStrike } from "./kingmaker/events.ts";
import type { Plan } from "./plan.ts";

export interface FightIn {
  /** A scenario, ready for `loadScenario`. */
  readonly source: Record<string, unknown>;
  /** The names of the hour's weather for which the fight's ruleset has no rules. */
  readonly leftOut: readonly string[];
}

/** Ours: what stands for osr's weather in a fight. Of each inner list, the first that the ruleset has. */
const STAND_INS: Record<string, string[][]> = {
  rain: [["rain", "light-precipitation"]],
  snow: [
    ["snow", "light-precipitation"],
    ["cold", "mild-cold"],
  ],
  thunderstorm: [["thunderstorm"], ["heavy-rain"], ["strong-wind", "windstorm"]],
  "heavy-snow": [
    ["heavy-snow", "light-precipitation"],
    ["cold", "mild-cold"],
    ["strong-wind", "windstorm"],
  ],
};

/** How far upwind of the creatures a funnel touches down, in cells. */
const UPWIND = 6;

/** The entries of a scenario's `weather` for one spell. A funnel or a flood is a hazard instead. */
export function weatherFor(
  plan: Plan,
  day: Day,
  weather: NamedWeather,
  book: Rulebook,
): { kind: string; [number: string]: unknown }[] {
  if (plan.rules === "osr")
    return (STAND_INS[weather.look] ?? [])
      .flatMap((ids) => ids.filter((id) => id in book.weather).slice(0, 1))
      .map((kind) => ({ kind }));
  if (weather.look === "tornado" || weather.look === "flood") return [];
  if (plan.rules !== "pf2e-kingmaker") return weather.kind in book.weather ? [{ kind: weather.kind }] : [];
  if (weather.kind === "cold-snap" && day.season !== "winter") return [{ kind: "mild-cold" }];
  if (weather.kind === "light-precipitation")
    return [{ kind: weather.kind, ...(weather.look === "snow" && { look: "snow" }) }];
  const higher = supernaturalStrike(weather);
  const kind = rulebookId(plan.tables as KingmakerAlmanac, weather);
  return [{ kind, ...(higher && { strike: { dc: higher.dc, damage: formatDice(higher.damage) } }) }];
}

export function hazardFor(plan: Plan, weather: NamedWeather): string | undefined {
  if (weather.look !== "tornado" && weather.look !== "flood") return undefined;
  return plan.rules === "pf2e-kingmaker" ? rulebookId(plan.tables as KingmakerAlmanac, weather) : weather.kind;
}

function placeHazard(kind: string, { wind }: Day, { map, creatures, hazards }: Scenario, book: Rulebook): object {
  const { flood, size } = book.hazards[kind];
  // Where the map has a hazard of this sort, its author has chosen the place.
  const existing = hazards.find(({ rules }) => !rules.flood === !flood);
  if (existing)
    return { kind, at: existing.at, ...(existing.course.moves === "path" && { path: existing.course.path }) };
  const step = [
    /east/.test(wind) ? 1 : /west/.test(wind) ? -1 : 0,
    /south/.test(wind) ? 1 : /north/.test(wind) ? -1 : 0,
  ];
  const sides = [map.width, map.height];
  const margin = flood ? 0 : size.square - 1;
  const downwind = (cells: number): Cell => {
    const [x, y] = sides.map((side, axis) => {
      const middle =
        creatures.length > 0 ? creatures.reduce((sum, { at }) => sum + at[axis], 0) / creatures.length : side / 2;
      const near = Math.min(Math.round(middle) + step[axis] * cells, side - 1 - margin);
      return Math.max(near, Math.min(margin, Math.floor((side - 1) / 2)));
    });
    return [x, y];
  };
  if (!flood) return { kind, at: downwind(-UPWIND) };
  const [at, end] = [downwind(-Math.max(...sides)), downwind(Math.max(...sides))];
  return { kind, at, path: [end] };
}

/** One game's numbers mean nothing in another, so only who and where they are goes across. */
function convertTo({ creatures, source, book }: Scenario, rules: string): object {
  const entries = (valueAt(source, "creatures") ?? []) as unknown[];
  return {
    rules,
    houseRules: undefined,
    map: withKeys(valueAt(source, "map"), { grid: valueAt(valueAt(source, "map"), "grid") || book.grid }),
    creatures: creatures.map(({ id, name, pronoun, team, at, size, flying, gear, tactic, route }, i) => {
      const kind = String(valueAt(entries[i], "kind")).toLowerCase();
      return withKeys(
        { id, name, pronoun, at, size, flying, tactic },
        {
          team,
          kind: Object.hasOwn(rulesetOf(rules).creatures, kind) ? kind : undefined,
          protected: gear.length > 0 ? gear : undefined,
          route: route.length > 0 ? route : undefined,
        },
      );
    }),
  };
}

/** A scenario's map and creatures in one hour's weather. `rules` counts only for osr, which has none for fights. */
export function fightIn(scenario: Scenario, plan: Plan, day: Day, hour: number, rules = scenario.book.id): FightIn {
  const id = plan.book?.id ?? rules;
  const book = id === scenario.book.id ? scenario.book : rulesetOf(id);
  const current = day.spells.filter((weather) => actsAt(weather, hour));
  const entries = current.flatMap((weather) => weatherFor(plan, day, weather, book));
  const hazards = [...new Set(current.flatMap((weather) => hazardFor(plan, weather) ?? []))];
  const isIdle = (weather: NamedWeather): boolean => plan.rules === "osr" && !(weather.look in STAND_INS);
  return {
    source: withKeys(scenario.source, {
      ...(id !== scenario.book.id && convertTo(scenario, id)),
      description: undefined,
      weather: entries
        .filter(({ kind }, i) => entries.findIndex((other) => other.kind === kind) === i)
        .map((entry) => (Object.keys(entry).length === 1 ? entry.kind : entry)),
      wind: day.wind,
      snow: Math.min(1000, day.snow?.[hour] ?? 0) || undefined,
      hazards: hazards.map((kind) => placeHazard(kind, day, scenario, book)),
      // They were about another fight.
      pins: undefined,
      interventions: undefined,
      whatIf: undefined,
      table: undefined,
    }),
    leftOut: current
      .filter(
        (weather) => !isIdle(weather) && !hazardFor(plan, weather) && weatherFor(plan, day, weather, book).length === 0,
      )
      .map(({ name }) => name),
  };
}
