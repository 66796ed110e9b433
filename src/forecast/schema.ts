import * as z from "zod";
import { COMPASS } from "../grid/compass.ts";
import { BANDS, CLIMATES, ELEVATIONS, RANKS, SEASONS, TERRAINS } from "../rules/almanac.ts";
import { ROLES } from "../rules/ruleset.ts";
import { LIMITS } from "../scenario/limits.ts";
import { fold } from "../scenario/names.ts";
import { decimal, either, flag, keys, list, modifier, oneOf, several, text, whole } from "../scenario/schema/fields.ts";
import { seed } from "../scenario/schema/scenario.ts";
import { FALLBACK_RULES, FORECAST_RULES } from "./forecasters.ts";
import { CONDUCTS, SHELTERS } from "./settings.ts";

/** Past any of these a forecast is refused. `docs/forecasts.md` lists them for users. */
export const FORECAST_LIMITS = {
  days: 100_000,
  /** With a party, whose every roll is kept. */
  partyDays: 40_000,
  party: 12,
  /** Only house rules that pile events on each other come near it. */
  rolls: 3_000_000,
  changes: 2000,
  weatherInLock: 24,
  weatherHours: 1000,
  /** In fair weather. */
  journeyDays: 1000,
  /** Over all the years or journeys of one summary. */
  summaryDays: 20_000_000,
} as const;

const dayNumber = whole(1, FORECAST_LIMITS.days);
const rank = oneOf("rank", RANKS).optional();
const bonus = modifier.optional();
const withAliases = <Value>(aliases: Record<string, string>, schema: z.ZodType<Value>): z.ZodType<Value> =>
  z.preprocess(
    (value) => Object.entries(aliases).find(([alias]) => alias === fold(String(value)))?.[1] ?? value,
    schema,
  );

const member = keys("a member of the party, such as {name: Mira, skills: {survival: 9}}", {
  name: text().optional(),
  kind: oneOf("kind of the ready party", ROLES).optional(),
  hp: whole(1, LIMITS.hp).optional(),
  ac: bonus,
  skills: keys("skills", {
    survival: bonus,
    nature: bonus,
    perception: bonus,
    athletics: bonus,
    reflex: bonus,
    medicine: bonus,
  }).optional(),
  ranks: keys("ranks", { survival: rank, nature: rank, perception: rank }).optional(),
  watchful: flag.optional(),
  defending: flag.optional(),
  predictWeather: flag.optional(),
  winterGear: flag.optional(),
});

const lockedWeather = z.preprocess(
  (value) => (typeof value === "string" ? { kind: value } : value),
  keys("a kind of weather, such as rain or {kind: rain, start: 14, hours: 3}", {
    kind: text(),
    start: whole(0, 23).default(0),
    hours: whole(1, FORECAST_LIMITS.weatherHours).optional(),
    level: whole(0, 30).optional(),
  }),
);

const lock = keys("a locked day, such as {day: 3, weather: [fog]}", {
  day: dayNumber,
  seed: seed.optional(),
  temperature: whole(-1000, 1000).optional(),
  wind: oneOf("direction", COMPASS).optional(),
  weather: several("kinds of weather", lockedWeather, FORECAST_LIMITS.weatherInLock).optional(),
});

const reroll = keys("a reroll, such as {day: 3, seed: again}", { day: dayNumber, seed, onward: flag.default(false) });

const conduct = withAliases({ forcedmarch: "march" }, oneOf("choice", CONDUCTS));
const choice = keys("a day's choice, such as {day: 3, do: wait}", { day: dayNumber, do: conduct });

export const forecastSchema = keys(`a forecast, such as {rules: ${FALLBACK_RULES}, days: 14}`, {
  rules: oneOf("ruleset with a forecast", FORECAST_RULES).optional(),
  seed: seed.optional(),
  days: dayNumber.optional(),
  today: dayNumber.default(1),
  units: withAliases({ fahrenheit: "F", "°f": "F", celsius: "C", "°c": "C" }, oneOf("unit", ["F", "C"])).default("F"),
  season: withAliases({ fall: "autumn" }, oneOf("season", SEASONS)).optional(),
  start: text().optional(),
  year: whole(0, 100_000).optional(),
  terrain: several("terrains", oneOf("terrain", TERRAINS), TERRAINS.length).optional(),
  band: withAliases({ extremecold: "freezing", extremeheat: "scorching" }, oneOf("band", BANDS)).optional(),
  climate: withAliases({ tropical: "hot" }, oneOf("climate", CLIMATES)).optional(),
  elevation: withAliases({ coast: "sea-level" }, oneOf("elevation", ELEVATIONS)).optional(),
  partyLevel: whole(1, 20).optional(),
  party: either(
    Array.isArray,
    list("members", member, FORECAST_LIMITS.party),
    whole(0, FORECAST_LIMITS.party),
  ).optional(),
  shelter: oneOf("shelter", SHELTERS).optional(),
  wideView: flag.optional(),
  distance: decimal(0.1, 1_000_000).optional(),
  speed: decimal(0.1, 10_000).optional(),
  fronts: conduct.optional(),
  choices: list("choices", choice, FORECAST_LIMITS.changes).optional(),
  tables: z.unknown().optional(),
  rerolls: list("rerolls", reroll, FORECAST_LIMITS.changes).default([]),
  locks: list("locked days", lock, FORECAST_LIMITS.changes).default([]),
});

export type ForecastEntry = z.output<typeof forecastSchema>;
