import type { Season } from "../rules/almanac.ts";

export const HOURS_A_DAY = 24;
export const NOON = 12;

/** Golarion's months are as long as ours. */
const LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const FIRST_MONTH: Record<Season, number> = { spring: 2, summer: 5, autumn: 8, winter: 11 };

/** `month` counts from 0. */
export interface CalendarDate {
  readonly year: number;
  readonly month: number;
  readonly date: number;
}

export function monthLength(year: number, month: number): number {
  return LENGTHS[month] + (month === 1 && year % 4 === 0 ? 1 : 0);
}

export function seasonOf(month: number): Season {
  return month < 2 || month > 10 ? "winter" : month < 5 ? "spring" : month < 8 ? "summer" : "autumn";
}

export function firstDayOf(season: Season, year: number): CalendarDate {
  return { year, month: FIRST_MONTH[season], date: 1 };
}

/** Where a season is held, the calendar skips the other three. */
export function dayAfter({ year, month, date }: CalendarDate, held: Season | undefined): CalendarDate {
  if (date < monthLength(year, month)) return { year, month, date: date + 1 };
  const next = { year: month === 11 ? year + 1 : year, month: (month + 1) % 12, date: 1 };
  return held && seasonOf(next.month) !== held ? firstDayOf(held, held === "winter" ? year : year + 1) : next;
}

/** The days in a common year, or in one season of it. */
export function daysInYear(held: Season | undefined): number {
  return LENGTHS.reduce((sum, days, month) => (!held || seasonOf(month) === held ? sum + days : sum), 0);
}
