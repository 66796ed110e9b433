import { totalRange } from "../../dice/dice.ts";
import { EARTH_MONTHS } from "../../rules/almanac.ts";
import { OSR_GAME, osrAlmanac } from "../../rules/osr/almanac.ts";
import { flag, percent, whole } from "../../scenario/schema/fields.ts";
import { count } from "../../scenario/words.ts";
import { HOURS_A_DAY } from "../calendar.ts";
import type { WeatherLabel } from "../day.ts";
import { idToWords } from "../day-dice.ts";
import { allDay, type DayDraft, hasWeather, middleHours, rollStartHour, type ScheduledWeather } from "../draft.ts";
import type { Forecaster } from "../forecaster.ts";
import { diceBetween } from "../tables.ts";
import { OsrJourney } from "./journey.ts";

// The osr procedure: the daily roll, and the fronts that it sends.

type Tables = typeof osrAlmanac;
type Precipitation = keyof Tables["hours"];

const FRONT_BRINGS = { hotter: "storm", colder: "precipitation" } as const;
const CHANGES = ["hotter", "colder"] as const;
/** Only a house rule can make a late front so unlikely that this many rolls miss it. It then keeps its day. */
const MOST_TRIES = 200;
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

/** A front that the characters have noticed, with the most days that it can still take. */
interface Front {
  readonly kind: Precipitation;
  readonly weather: ScheduledWeather;
  within: number;
}

/** Rolls again when a front comes, among the days that the characters cannot yet rule out. */
function retime({ dice }: DayDraft, { front }: Tables, { weather, within }: Front): void {
  const daysPast = totalRange(front.days).max - within + 1;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const due = dice.total("days until the earlier front arrives", front.days) - daysPast;
    if (due < 0) continue;
    const shift = (due - Math.floor(weather.start / HOURS_A_DAY)) * HOURS_A_DAY;
    weather.start += shift;
    weather.end += shift;
    return;
  }
}

/** The day's row of the table, with a change told apart. Given the `morning`, it is one that looks like that at dawn. */
function rollRow({ dice }: DayDraft, { weights }: Tables, morning: readonly string[] | undefined): string {
  const seen = CHANGES.find((kind) => morning?.includes(kind));
  if (seen) return seen;
  const row = dice.pick("weather", morning ? { ...weights.weather, change: 0 } : weights.weather);
  return row === "change" ? dice.pick("change", weights.change) : row;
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
    adds: whole(0, 1000),
    rest: whole(0, 7),
    heedsRain: flag,
  },
  months: EARTH_MONTHS,
  uses: ["season", "start", "year", "distance", "speed", "fronts", "choices"],
  storms: ["storm"],
  reading: "temperature",
  ordinaryKind: "normal",
  kinds: () => KINDS,
  summaryName: idToWords,
  usualHours: (kind, _, { hours }) => middleHours(hours, kind),
  onlyShown: ({ travel }, { distance }) => [
    "The degrees: the article has no rule for heat or cold, which are only the signs of a front.",
    distance === undefined &&
      travel &&
      travel.speed < 100 &&
      "Speed and losing the way: they act once the forecast has a distance.",
  ],
  inFight({ look }, book) {
    if (!(look in STAND_INS)) return {};
    const kinds = STAND_INS[look].flatMap((ids) => ids.find((id) => id in book.weather) ?? []);
    return kinds.length > 0 ? { weather: kinds.map((kind) => ({ kind })) } : undefined;
  },
  begin(plan, tables) {
    const journey = new OsrJourney(plan, tables);
    let yesterday: number | undefined;
    let comingFronts: Front[] = [];
    return {
      roll(today) {
        const morning = today.day === plan.today ? plan.morning : undefined;
        if (morning) for (const front of comingFronts) if (front.weather.start >= 0) retime(today, tables, front);
        const row = rollRow(today, tables, morning);
        if (row === "precipitation" || row === "storm") return schedulePrecipitation(today, tables, row);
        const weather = allDay(row);
        today.schedule.unshift(weather);
        scheduleFront(today, tables, weather, 0);
      },
      afterLock(today, _, added) {
        // A locked day holds only what the GM listed.
        for (const weather of added) scheduleFront(today, tables, weather, 1);
      },
      finish(today) {
        const { facts, schedule } = today;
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

        const fallingAtDawn = schedule.filter(({ start }) => start < 0);
        facts.travel = journey.travel(
          today,
          [...comingFronts, ...fallingAtDawn].map(({ kind }) => kind),
        );
      },
      labelFor: ({ season }, { kind }) => (season === "winter" ? IN_WINTER[kind] : undefined),
    };
  },
};
