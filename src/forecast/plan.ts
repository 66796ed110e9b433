import * as z from "zod";
import { type Band, type Climate, EARTH_MONTHS, type Season, type Terrain } from "../rules/almanac.ts";
import { RULESETS } from "../rules/index.ts";
import type { Rulebook } from "../rules/ruleset.ts";
import { type Change, changesFrom } from "../scenario/changes.ts";
import { HouseRules } from "../scenario/house-rules.ts";
import { valueAt, withKeys } from "../scenario/keys.ts";
import { LIMITS } from "../scenario/limits.ts";
import { type LoadOptions, loadScenario } from "../scenario/load.ts";
import { parse } from "../scenario/parse.ts";
import { Findings, lookUp, type Path, type Problem, unknownName } from "../scenario/problems.ts";
import { either, isRecord, several, text, versioned } from "../scenario/schema/fields.ts";
import { houseRulesSchema } from "../scenario/schema/house-rules.ts";
import { seed } from "../scenario/schema/scenario.ts";
import { readText } from "../scenario/text.ts";
import { type CalendarDate, firstDayOf, monthLength, seasonOf } from "./calendar.ts";
import type { WeatherLabel } from "./day.ts";
import { FORECAST_RULES, FORECASTERS, type ForecastRules } from "./forecasters.ts";
import { type Member, memberOf } from "./kingmaker/party.ts";
import {
  FORECAST_LIMITS,
  type ForecastEntry,
  forecastSchema,
  type Lock,
  type Reroll,
  type SHELTERS,
} from "./schema.ts";
import { changeTables } from "./tables.ts";

/** A checked forecast with every default filled in. */
export interface Plan {
  readonly rules: ForecastRules;
  /** The rules for its fights, with the scenario's house rules. osr has none. */
  readonly book: Rulebook | undefined;
  readonly kinds: Readonly<Record<string, WeatherLabel>>;
  readonly tables: object;
  readonly changes: readonly Change[];
  readonly seed: string;
  /** If absent, a week, or as long as the journey takes. */
  readonly days: number | undefined;
  /** The players have lived through the days before it. */
  readonly today: number;
  readonly units: "F" | "C";
  readonly season: Season | undefined;
  readonly start: CalendarDate;
  readonly terrain: readonly Terrain[];
  readonly band: Band | undefined;
  readonly climate: Climate;
  readonly partyLevel: number;
  readonly party: readonly Member[];
  /** The best that is at hand. */
  readonly shelter: (typeof SHELTERS)[number];
  readonly wideView: boolean;
  /** In miles, and miles a day. */
  readonly distance: number | undefined;
  readonly speed: number;
  readonly rerolls: readonly Reroll[];
  readonly locks: readonly Lock[];
  readonly warnings: readonly Problem[];
}

/** What a forecast takes from the file that it is in. */
interface FileDefaults {
  readonly rules?: string;
  readonly seed?: string;
  book?(rules: string): Rulebook | undefined;
}

const RULESET_KEYS = [...new Set(Object.values(FORECASTERS).flatMap(({ uses }) => uses))];

/** Reads what a `forecast` key holds. Bad input throws a `ScenarioError`. */
export function planOf(value: unknown, defaults: FileDefaults = {}, findings = new Findings(), at: Path = []): Plan {
  const entry = parse(forecastSchema, value ?? {}, at, findings);
  const rules =
    entry.rules ??
    lookUp(defaults.rules ?? "", FORECAST_RULES) ??
    findings.refuse(
      [...at, "rules"],
      `${defaults.rules ? `${defaults.rules} has no daily weather` : "is missing"}; give one of ${FORECAST_RULES.join(", ")}`,
    );
  const forecaster = FORECASTERS[rules];
  for (const key of RULESET_KEYS)
    if (key in entry && !forecaster.uses.includes(key)) findings.warn([...at, key], `does nothing in ${rules}`);
  const used = Object.fromEntries(
    Object.entries(entry).filter(([key]) => forecaster.uses.includes(key)),
  ) as Partial<ForecastEntry>;
  const book = defaults.book?.(rules) ?? RULESETS.find(({ id }) => id === rules);
  const kinds = forecaster.kinds({ book });
  const tables = changeTables(forecaster.tables, entry.tables, [...at, "tables"], findings);
  const partyLevel = used.partyLevel ?? 1;
  const plan: Plan = {
    rules,
    book,
    kinds,
    tables,
    changes: changesFrom(forecaster.tables, tables),
    seed: entry.seed ?? defaults.seed ?? "1",
    days: entry.days,
    today: entry.today,
    units: entry.units,
    season: entry.season,
    start: startOf({ ...used, season: entry.season }, forecaster.months ?? EARTH_MONTHS, [...at, "start"], findings),
    // Open country by a river, where every event can happen.
    terrain: used.terrain ?? ["plains", "river"],
    band: used.band,
    climate: used.climate ?? "temperate",
    partyLevel,
    party: (used.party ?? []).map((member, i) => memberOf(member, i, partyLevel)),
    shelter: used.shelter ?? "none",
    wideView: used.wideView ?? false,
    distance: used.distance,
    speed: used.speed ?? 24,
    rerolls: entry.rerolls,
    locks: entry.locks.map((lock, i) => ({
      ...lock,
      weather: lock.weather?.map((weather, j) => ({
        ...weather,
        kind: findings.pick([...at, "locks", i, "weather", j], `weather in ${rules}`, weather.kind, Object.keys(kinds)),
      })),
    })),
    warnings: findings.warnings,
  };
  checkPlan(plan, at, findings);
  forecaster.check?.(plan, tables, at, findings);
  findings.stopIfErrors();
  return plan;
}

function checkPlan({ party, locks, days = 0, distance = 0, speed }: Plan, at: Path, findings: Findings): void {
  for (const [i, member] of party.entries()) {
    if (party.findIndex(({ name }) => name === member.name) < i)
      findings.error([...at, "party", i, "name"], `the name "${member.name}" is used twice`);
    if (member.predictWeather && member.ranks.survival === "untrained")
      findings.error([...at, "party", i, "predictWeather"], "needs at least the trained rank in Survival");
  }
  for (const [i, lock] of locks.entries())
    if (locks.findIndex(({ day }) => day === lock.day) < i)
      findings.error([...at, "locks", i, "day"], `day ${lock.day} is locked twice`);
  if (party.length > 0 && days > FORECAST_LIMITS.partyDays)
    findings.error([...at, "days"], `with a party, a forecast takes at most ${FORECAST_LIMITS.partyDays} days`);
  if (distance / speed > FORECAST_LIMITS.journeyDays)
    findings.error([...at, "distance"], `a journey takes at most ${FORECAST_LIMITS.journeyDays} days in fair weather`);
}

/** Reads "12 Pharast", "Pharast 12" or "Pharast". */
function startOf(entry: Partial<ForecastEntry>, months: readonly string[], at: Path, findings: Findings): CalendarDate {
  const { start, season, year = 1 } = entry;
  if (start === undefined) return firstDayOf(season ?? "spring", year);
  const typed = start.replace(/\d+(st|nd|rd|th)?( of)?/i, "").trim();
  const month = months.indexOf(lookUp(typed, months) ?? findings.refuse(at, unknownName("month", typed, months)));
  const date = Number(/\d+/.exec(start)?.[0] ?? 1);
  if (date < 1 || date > monthLength(year, month))
    findings.refuse(at, `${months[month]} has days 1 to ${monthLength(year, month)}`);
  if (season && seasonOf(month) !== season) findings.refuse(at, `${months[month]} is not in ${season}`);
  return { year, month, date };
}

export const maplessFileSchema = versioned('a file with the key "forecast"', {
  name: text().optional(),
  description: text(LIMITS.textLength).optional(),
  rules: text().optional(),
  seed: seed.optional(),
  houseRules: several(
    "house rules",
    either(isRecord, houseRulesSchema, text(LIMITS.textLength)),
    LIMITS.rulesFiles,
  ).default([]),
  forecast: z.unknown().optional(),
});

export interface ForecastOptions extends LoadOptions {
  /** Keys of the forecast that replace the file's. */
  readonly set?: object;
}

/** Reads the forecast of a scenario, or of a file that has no map, from text or from a value of the same shape. */
export function loadForecast(source: string | object, { set = {}, ...options }: ForecastOptions = {}): Plan {
  const { value, findings } =
    typeof source === "string"
      ? readText(source, options.file)
      : { value: source, findings: new Findings(options.file) };
  const written = valueAt(value, "forecast") || {};
  const entry = isRecord(written) ? withKeys(written, set) : written;
  if (valueAt(value, "map")) {
    const { book, seed } = loadScenario(source, options);
    return planOf(entry, { rules: book.id, seed, book: (id) => (id === book.id ? book : undefined) }, findings, [
      "forecast",
    ]);
  }
  const file = parse(maplessFileSchema, value, [], findings);
  const book = (rules: string): Rulebook | undefined => {
    if (file.houseRules.length === 0) return undefined;
    if (rules === "osr")
      findings.refuse(["houseRules"], 'osr has no rules for fights; change it under "forecast.tables"');
    const house = new HouseRules(rules, rules === "hex-pool", new Map(), options.readRules);
    for (const [i, one] of file.houseRules.entries()) {
      if (typeof one === "string") house.include(one, ["houseRules", i], findings);
      else house.apply(one, ["houseRules", i], findings);
    }
    return house.book;
  };
  const rules = file.rules && findings.pick(["rules"], "ruleset", file.rules, [...FORECAST_RULES, "dnd5e"]);
  findings.stopIfErrors();
  return planOf(entry, { rules, seed: file.seed, book }, findings, ["forecast"]);
}
