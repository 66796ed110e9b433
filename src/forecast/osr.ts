import { die, totalRange } from "../dice/dice.ts";
import { EARTH_MONTHS } from "../rules/almanac.ts";
import { OSR_GAME, osrAlmanac } from "../rules/osr/almanac.ts";
import { percent, whole } from "../scenario/schema/fields.ts";
import { count } from "../scenario/words.ts";
import { HOURS_A_DAY } from "./calendar.ts";
import type { Travel, WeatherLabel } from "./day.ts";
import { idToWords } from "./day-dice.ts";
import { allDay, type DayDraft, hasWeather, middleHours, rollStartHour, type ScheduledWeather } from "./draft.ts";
import type { Forecaster } from "./forecaster.ts";
import { diceBetween } from "./tables.ts";

// The osr procedure: fronts, and the miles that their weather costs.

type Tables = typeof osrAlmanac;
type Precipitation = keyof Tables["hours"];

const FRONT_BRINGS = { hotter: "storm", colder: "precipitation" } as const;
const CHANGES = ["hotter", "colder"] as const;
const D6 = die(6);
/** Ours, in °F. It is enough to show in °C as well. */
const LEAST_CHANGE = 2;

const KINDS: Record<string, WeatherLabel> = {
  normal: { name: "normal for the season", look: "clear" },
  hotter: { name: "hotter", look: "heat" },
  colder: { name: "colder", look: "cold" },
  precipitation: { name: "gentle rain", look: "rain" },
  storm: { name: "thunderstorm", look: "thunderstorm" },
};
const IN_WINTER: Record<string, WeatherLabel> = {
  precipitation: { name: "gentle snow", look: "snow" },
  storm: { name: "snowstorm", look: "heavy-snow" },
};

/** Ours: what stands for each look of this weather in a fight. Of each inner list, the first that the ruleset has. */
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

function schedulePrecipitation(
  { dice, schedule }: DayDraft,
  tables: Tables,
  kind: Precipitation,
  days = 0,
  cause?: ScheduledWeather,
): void {
  const formula = tables.hours[kind];
  const multiplier = cause ? tables.front.times : 1;
  const hours = dice.total(`hours of ${kind}`, {
    ...formula,
    times: formula.times * multiplier,
    plus: formula.plus * multiplier,
  });
  const start = days * HOURS_A_DAY + rollStartHour(dice, kind, hours);
  schedule.push({ kind, start, end: start + hours, cause });
}

/** A change of temperature brings longer precipitation, at least `soonest` days later. */
function scheduleFront(today: DayDraft, tables: Tables, change: ScheduledWeather, soonest: number): void {
  const kind = FRONT_BRINGS[change.kind as keyof typeof FRONT_BRINGS];
  if (!kind) return;
  const days = Math.max(soonest, today.dice.total("days until the front arrives", tables.front.days));
  schedulePrecipitation(today, tables, kind, days, change);
}

/** A colder day is always colder than the day before, and a hotter one hotter. */
function rollTemperature(today: DayDraft, tables: Tables, yesterday: number | undefined): number {
  const shift = CHANGES.reduce((sum, kind) => sum + (hasWeather(today, kind) ? tables.shift[kind] : 0), 0);
  const entry = today.dice.roll("degrees Fahrenheit", tables.degrees[today.season]);
  const rolled = entry.roll.total + shift;
  const way = Math.sign(shift);
  if (way === 0 || yesterday === undefined || Math.sign(rolled - yesterday) === way) return rolled;
  const degrees = yesterday + way * LEAST_CHANGE;
  entry.result = `made ${degrees}, to be ${way > 0 ? "hotter" : "colder"} than the day before`;
  return degrees;
}

function travelOn(today: DayDraft, { slows, lost }: Tables): Travel {
  const falling = (["precipitation", "storm"] as const).filter((kind) => hasWeather(today, kind));
  return {
    speed: 100 - Math.max(0, ...falling.map((kind) => slows[kind])),
    lostInSix: Math.min(6, lost.fair + Math.max(0, ...falling.map((kind) => lost[kind]))),
  };
}

export const osrForecaster: Forecaster<Tables> = {
  game: OSR_GAME,
  tables: osrAlmanac,
  tableSchemas: {
    hours: diceBetween(1, 72),
    days: diceBetween(0, 30),
    times: whole(1, 10),
    slows: percent,
    lost: whole(0, 6),
    lostCosts: percent,
  },
  months: EARTH_MONTHS,
  uses: ["season", "start", "year", "distance", "speed"],
  reading: "temperature",
  ordinaryKind: "normal",
  kinds: () => KINDS,
  summaryName: idToWords,
  usualHours: (kind, _, { hours }) => middleHours(hours, kind),
  inFight({ look }, book) {
    if (!(look in STAND_INS)) return {};
    const kinds = STAND_INS[look].flatMap((ids) => ids.find((id) => id in book.weather) ?? []);
    return kinds.length > 0 ? { weather: kinds.map((kind) => ({ kind })) } : undefined;
  },
  begin(plan, tables) {
    let covered = 0;
    let yesterday: number | undefined;
    /** The fronts that the characters have noticed, each with the most days that it can still take. */
    let comingFronts: { kind: Precipitation; within: number; weather: ScheduledWeather }[] = [];
    return {
      roll(today) {
        const { dice } = today;
        const row = dice.pick("weather", tables.weights.weather);
        if (row === "precipitation" || row === "storm") return schedulePrecipitation(today, tables, row);
        const weather = allDay(row === "change" ? dice.pick("change", tables.weights.change) : row);
        today.schedule.unshift(weather);
        scheduleFront(today, tables, weather, 0);
      },
      afterLock(today, _, added) {
        // A locked day holds only what the GM listed.
        for (const weather of added) scheduleFront(today, tables, weather, 1);
      },
      finish(today) {
        const { dice, facts, schedule } = today;
        facts.temperature ??= rollTemperature(today, tables, yesterday);
        yesterday = facts.temperature;

        comingFronts = comingFronts.filter(({ weather }) => schedule.includes(weather) && weather.start >= 0);
        for (const one of comingFronts) one.within--;
        for (const weather of schedule) {
          if (weather.cause && schedule.includes(weather.cause) && weather.cause.start === 0)
            comingFronts.push({
              kind: weather.kind as Precipitation,
              within: totalRange(tables.front.days).max,
              weather,
            });
        }
        for (const { kind, within, weather } of comingFronts) {
          const what = kind === "storm" ? "A long storm" : `Long ${today.season === "winter" ? "snow" : "rain"}`;
          facts.signs.push(
            `${what} is on its way, ${within > 0 ? `today or within ${count(within, "day")}` : "today"}.`,
          );
          const due = Math.floor(weather.start / HOURS_A_DAY);
          if (due > 0) facts.notes.push(`${what} arrives in ${count(due, "day")}.`);
        }

        facts.travel = travelOn(today, tables);
        if (plan.distance === undefined || covered >= plan.distance) return;
        const lost = dice.total("losing the way", D6) <= facts.travel.lostInSix;
        dice.noteResult(lost ? "lost" : "on course");
        const pace = (plan.speed * facts.travel.speed * (lost ? 100 - tables.lostCosts : 100)) / 10_000;
        const before = covered;
        covered = Math.min(plan.distance, Math.round((covered + pace) * 1000) / 1000);
        const miles = Math.round((covered - before) * 1000) / 1000;
        facts.travel = { ...facts.travel, lost, miles, covered, arrived: covered >= plan.distance };
      },
      labelFor: ({ season }, { kind }) => (season === "winter" ? IN_WINTER[kind] : undefined),
    };
  },
};
