import { die } from "../../dice/dice.ts";
import type { Intensity } from "../../rules/pf1e/almanac.ts";
import { HOURS_A_DAY, NOON } from "../calendar.ts";
import { idToWords } from "../day-dice.ts";
import type { DayDraft, ScheduledWeather } from "../draft.ts";
import { addResult, type ClimateContext, FOGS, hasResult, RAINS, resultOf } from "./context.ts";
import { degreesAt } from "./temperature.ts";

// What falls on a day, the wind that goes with it, and the storms that the two can make.

const [D6, D12] = [die(6), die(12)];
const SEVERE_WINDS = ["severe-wind", "windstorm"];

/** A result of a table of precipitation, with its hours. */
export interface Precipitation {
  readonly result: string;
  readonly start: number;
  readonly end: number;
}

/** The kind of weather on a row of a table, were it too warm for sleet. */
export function resultOfRow(row: string): string {
  return row.replace(/^(short|long)-|-or-sleet$/g, "");
}

export function rollFromTable({ tables }: ClimateContext, today: DayDraft, intensity: Intensity): Precipitation {
  const { dice } = today;
  const onTheClock = dice.total("precipitation starts at", D12);
  const isMorning = dice.total("morning or afternoon", D6) <= 3;
  dice.noteResult(isMorning ? "a.m." : "p.m.");
  const start = (onTheClock % NOON) + (isMorning ? 0 : NOON);
  const degrees = degreesAt(today, start);
  const table = `${intensity}-${degrees <= tables.degrees.frozenAt ? "frozen" : "unfrozen"}` as const;
  const row = dice.pick(`${idToWords(table)} precipitation`, tables.weights[table]);
  const result = row.endsWith("-or-sleet") && degrees < tables.degrees.sleetBelow ? "sleet" : resultOfRow(row);
  return { result, start, end: start + dice.total("hours of precipitation", tables.hours[table][row]) };
}

function rollWind(context: ClimateContext, today: DayDraft, fall: Precipitation | undefined): string {
  const { weights } = context.tables;
  if (fall?.result === "thunderstorm") {
    today.schedule = today.schedule.filter((weather) => !FOGS.includes(resultOf(context, weather)));
    return today.dice.pick("the thunderstorm's wind", weights["thunderstorm-wind"]);
  }
  const isFoggy = FOGS.includes(fall?.result ?? "") || hasResult(context, today, FOGS);
  return isFoggy ? "light-wind" : today.dice.pick("wind strength", weights.wind);
}

/** A storm that runs past midnight keeps its wind until it is over. */
function keepWind(context: ClimateContext, today: DayDraft, wind: string, storm: ScheduledWeather): void {
  if (storm.end > HOURS_A_DAY) addResult(context, today, wind, { start: HOURS_A_DAY, end: storm.end, cause: storm });
}

function addThunderstorm(context: ClimateContext, today: DayDraft, fall: Precipitation, wind: string): void {
  const { chances, degrees, hours } = context.tables;
  const { dice } = today;
  const storm = addResult(context, today, fall.result, fall);
  if (!storm) return;
  keepWind(context, today, wind, storm);
  const brings = (result: string, start: number, length: number): unknown =>
    addResult(context, today, result, { start, end: start + length, cause: storm });
  const hourFrom = (first: number, what: string): number =>
    fall.end - first === 1 ? first : dice.total(`${what} at hour`, die(fall.end - first, first - 1));

  if (dice.happens("hail", chances.hail)) {
    const kind = dice.happens("large hailstones", chances.largeHail) ? "large-hail" : "hail";
    brings(kind, hourFrom(Math.max(0, fall.start - 1), "hail falls"), 1);
  }
  if (context.plan.terrain.includes("desert") && dice.happens("haboob", chances.haboob))
    brings("sandstorm", fall.start, fall.end - fall.start);
  if (wind !== "windstorm") return;
  if (dice.happens("tornado", chances.tornado)) brings("tornado", hourFrom(fall.start, "the tornado comes"), 1);
  if (degreesAt(today, fall.start) > degrees.hurricaneAbove && dice.happens("hurricane", chances.hurricane)) {
    const length = dice.total("hours of hurricane", hours.hurricane);
    for (const result of ["hurricane", "heavy-rain"]) brings(result, fall.end, length);
  }
}

function addHeavySnow(context: ClimateContext, today: DayDraft, fall: Precipitation, wind: string): void {
  const { chances, hours } = context.tables;
  const { dice } = today;
  const isBlizzard = SEVERE_WINDS.includes(wind) && dice.happens("blizzard", chances.blizzard);
  const isLong = isBlizzard && dice.happens("a long blizzard", chances.longBlizzard);
  const end = isLong ? fall.start + dice.total("hours of blizzard", hours.longBlizzard) : fall.end;
  const snow = addResult(context, today, isBlizzard ? "blizzard" : fall.result, { ...fall, end });
  if (snow && isBlizzard) keepWind(context, today, wind, snow);
  if (dice.happens("thundersnow", chances.thundersnow))
    addResult(context, today, "thundersnow", { ...fall, end, cause: snow });
}

/** Adds the day's wind and all that falls, and gives the wind. */
export function addWindAndPrecipitation(
  context: ClimateContext,
  today: DayDraft,
  rolled: Precipitation | undefined,
): string {
  // No fog stands in a hurricane.
  const fall = FOGS.includes(rolled?.result ?? "") && hasResult(context, today, ["hurricane"]) ? undefined : rolled;
  const wind = rollWind(context, today, fall);
  const allDay = { start: 0, end: HOURS_A_DAY };
  addResult(context, today, wind, allDay);
  if (fall?.result === "thunderstorm") addThunderstorm(context, today, fall, wind);
  else if (fall?.result === "heavy-snow") addHeavySnow(context, today, fall, wind);
  else if (fall) addResult(context, today, fall.result, fall);
  else if (context.plan.terrain.includes("desert") && SEVERE_WINDS.includes(wind) && !hasResult(context, today, RAINS))
    addResult(context, today, "sandstorm", allDay);
  return wind;
}
