import { OPTIONAL_RULES, type OptionalRule } from "../../engine/optional-rules.ts";
import type { WeatherSpec } from "../../engine/weather/spec.ts";
import type { Findings } from "../problems.ts";
import type { Scenario, ScenarioWeather } from "../scenario.ts";
import type { ScenarioFile } from "../schema/scenario.ts";

/** The keys of a kind of weather that only an optional rule reads. */
const KEYS: Record<OptionalRule, readonly (keyof WeatherSpec)[]> = {
  durations: ["hours", "continuesOn", "change", "endedBy", "leavesDrifts"],
  spotting: [],
  shelters: ["shelter"],
  pits: ["pit"],
};

type Cast = Pick<Scenario, "book" | "map" | "creatures" | "weather">;

/** A prepared shelter or a prepared creature asks for the rule by being there. */
export function impliesShelters({ map, creatures }: Pick<Scenario, "map" | "creatures">): boolean {
  return map.objects.some(({ rules }) => rules.shelter) || creatures.some(({ prepared }) => prepared);
}

export function resolveOptionalRules(file: ScenarioFile, cast: Cast, findings: Findings): OptionalRule[] {
  const played = OPTIONAL_RULES.filter(
    (rule) => file.optionalRules.includes(rule) || (rule === "shelters" && impliesShelters(cast)),
  );
  for (const [i, entry] of file.weather.entries()) {
    for (const rule of OPTIONAL_RULES.filter((one) => !played.includes(one)))
      for (const key of KEYS[rule].filter((one) => entry[one as keyof typeof entry]))
        findings.warn(["weather", i, key], `does nothing without "optionalRules: [${rule}]"`);
    for (const { kind } of played.includes("durations") ? (cast.weather[i].rules.change?.results ?? []) : [])
      if (!Object.hasOwn(cast.book.weather, kind))
        findings.warn(["weather", i], `cannot change to "${kind}", which is no weather in ${cast.book.id}`);
  }
  return played;
}

export function hindersSight({ penalties, disadvantage }: WeatherSpec): boolean {
  return Boolean(penalties?.sight || disadvantage?.includes("sight"));
}

/** The optional rules that have something to act on in this scenario, whether or not it plays them. */
export function rulesThatApply(scenario: Scenario): OptionalRule[] {
  const { weather, hazards, book } = scenario;
  const rings = hazards.flatMap(({ rules: { ring } }) => (ring ? book.weather[ring.weather] : []));
  const all = [...[...weather, ...laterWeatherOf(scenario)].map(({ rules }) => rules), ...rings];
  const hasDuration = weather.some(
    ({ end, rules: { hours, change, endedBy, leavesDrifts } }) =>
      (end === undefined ? hours || change : leavesDrifts) ||
      (end === undefined && weather.some((other) => isAmong(endedBy, other))),
  );
  const others = rulesForAnHour(all);
  return OPTIONAL_RULES.filter(
    (rule) =>
      others.includes(rule) || (rule === "durations" ? hasDuration : rule === "shelters" && impliesShelters(scenario)),
  );
}

/** Those that apply to this weather, where a calendar has settled how long it lasts. */
export function rulesForAnHour(all: readonly WeatherSpec[]): OptionalRule[] {
  const applies: Record<OptionalRule, boolean> = {
    durations: false,
    spotting: all.some(hindersSight),
    shelters: all.some(({ shelter }) => shelter),
    pits: all.some(({ pit }) => pit),
  };
  return OPTIONAL_RULES.filter((rule) => applies[rule]);
}

export function isAmong(kinds: readonly string[] | undefined, { kind, rules }: ScenarioWeather): boolean {
  return kinds?.some((one) => one === kind || one === rules.base) ?? false;
}

/** The kinds that the scenario's weather can change into, each once. */
export function laterWeatherOf({ weather, book, optionalRules }: Scenario): ScenarioWeather[] {
  if (!optionalRules.includes("durations")) return [];
  const broughtBy = ({ change }: WeatherSpec): string[] =>
    (change?.results ?? []).map(({ kind }) => kind).filter((kind) => Object.hasOwn(book.weather, kind));
  const kinds = new Set(weather.flatMap(({ rules }) => broughtBy(rules)));
  for (const kind of kinds) for (const next of broughtBy(book.weather[kind])) kinds.add(next);
  const always = { start: 1, end: undefined, wind: undefined, changes: [] };
  return [...kinds].map((kind) => ({ id: kind, kind, rules: book.weather[kind], ...always }));
}
