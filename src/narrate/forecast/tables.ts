import type { Day } from "../../forecast/day.ts";
import type { Journeys } from "../../forecast/journeys.ts";
import type { Plan } from "../../forecast/plan.ts";
import type { Years } from "../../forecast/summary.ts";
import { capital } from "../../scenario/words.ts";
import { amount, intervalWords, percent } from "../figures.ts";
import { escaped, markdownTable } from "../markdown.ts";
import { borrowedWords, costs, degreesIn, skyWords, temperatureWords, windWords } from "./forecast.ts";

/** Its first row is the headings. */
export type Rows = string[][];

/** Leaves out the columns that no row has a use for. */
function trimmed(rows: Rows): Rows {
  const used = rows[0].map((_, column) => rows.some((row, i) => i > 0 && row[column] !== ""));
  return rows.map((row) => row.filter((_, column) => used[column]));
}

export function daysTable(plan: Plan, days: readonly Day[]): Rows {
  return trimmed([
    ["Day", "Calendar", "Temperature", "Wind", "Weather", "Effects", "Signs"],
    ...days.map((day) => [
      String(day.day),
      day.date ?? "",
      temperatureWords(plan, day),
      windWords(day),
      skyWords(plan, day),
      costs(plan, day).join("; "),
      day.signs.join(" "),
    ]),
  ]);
}

/** For a spreadsheet: ids and plain numbers. */
export function daysSheet(plan: Plan, days: readonly Day[]): Rows {
  const { units, party } = plan;
  const borrowed = borrowedWords(plan);
  const rows = days.map((day) => [
    day.day,
    day.date,
    day.date && day.season,
    day.weather.join(" "),
    skyWords(plan, day),
    day.temperature === undefined ? undefined : degreesIn(units, day.temperature),
    day.night === undefined ? undefined : degreesIn(units, day.night),
    day.wind,
    day.windSpeed,
    day.snow?.at(-1),
    day.fatigue,
    day.xp,
    day.travel?.speed,
    day.travel?.lostInSix,
    day.travel?.conduct,
    day.travel?.covered,
    ...party.map((_, i) => day.toll?.damage[i]),
    day.signs.join(" "),
    ...borrowed,
  ]);
  const headings = `day,date,season,weather,hours,temperature ${units},night ${units},wind to,mph,snow inches,hours to fatigue,xp,speed %,lost in 6,conduct,miles covered`;
  return trimmed([
    [...headings.split(","), ...party.map(({ name }) => `${name} damage`), "signs", ...borrowed.map(() => "source")],
    ...rows.map((row) => row.map((cell) => String(cell ?? ""))),
  ]);
}

export function kindsTable({ season }: Plan, { kinds }: Years): Rows {
  return [
    ["Weather", `Days a ${season ?? "year"}`.replace("a a", "an a"), "At least once", "95% interval"],
    ...kinds.map(({ name, days, met }) => [capital(name), days.toFixed(2), percent(met.p), intervalWords(met)]),
  ];
}

export function seasonsTable({ seasons }: Years): Rows {
  return trimmed([
    ["Season", "XP", "Tiring days", "Damage", "9 in 10 within", "Someone down"],
    ...seasons.map(({ season, xp, tiringDays, damage, anyDown }) => [
      capital(season),
      amount(xp),
      amount(tiringDays),
      damage ? amount(damage.mean.value) : "",
      damage ? String(damage.high) : "",
      anyDown ? percent(anyDown.p) : "",
    ]),
  ]);
}

export function arrivalsTable({ arrivals }: Journeys): Rows {
  return [
    ["Day", "Arrive on it", "Arrived by then", "95% interval"],
    ...arrivals.map(({ day, share, by }) => [String(day), percent(share), percent(by.p), intervalWords(by)]),
  ];
}

export function metTable({ kinds }: Journeys): Rows {
  return [
    ["Weather", "Met on the way", "95% interval"],
    ...kinds.map(({ name, met }) => [capital(name), percent(met.p), intervalWords(met)]),
  ];
}

export function markdownOf(
  paragraphs: readonly string[],
  tables: readonly Rows[],
  onlyShown: readonly string[] = [],
): string[] {
  return [
    "# Weather",
    ...paragraphs.flatMap((line) => ["", escaped(line)]),
    ...tables.flatMap((rows) => ["", ...markdownTable(rows)]),
    ...(onlyShown.length > 0 ? ["", "## Only shown", "", ...onlyShown.map((line) => `- ${escaped(line)}`)] : []),
  ];
}
