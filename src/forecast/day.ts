import { die } from "../dice/dice.ts";
import type { Compass } from "../grid/compass.ts";
import type { Season } from "../rules/almanac.ts";
import type { Sky } from "../rules/ruleset.ts";
import type { Findings, Path } from "../scenario/problems.ts";
import { type CalendarDate, HOURS_A_DAY } from "./calendar.ts";
import type { DayDice, DayRoll } from "./day-dice.ts";
import type { Plan } from "./plan.ts";
import type { Lock } from "./schema.ts";

export type Look = Sky | "tornado" | "flood" | "subsidence";

export interface WeatherLabel {
  readonly name: string;
  readonly look: Look;
}

/** A stretch of one kind of weather. Hours count from the midnight that starts its day, and may lie outside that day. */
export interface DayWeather {
  readonly kind: string;
  readonly start: number;
  readonly end: number;
  readonly level?: number;
}

export type NamedWeather = DayWeather & WeatherLabel;

/** What a day's weather did to the party. Each list is in the party's order. */
export interface PartyHarm {
  readonly damage: number[];
  readonly down: boolean[];
}

export interface Travel {
  /** As a percentage of the usual. */
  readonly speed: number;
  readonly lostInSix: number;
  /** On a journey: whether they lost their way, and the miles made today and so far. */
  readonly lost?: boolean;
  readonly miles?: number;
  readonly covered?: number;
  readonly arrived?: boolean;
}

/** What a ruleset says of a day, beside its spells. */
export interface DayFacts {
  /** In °F. */
  temperature?: number;
  windSpeed?: number;
  /** The inches on the ground at each hour from 0 to 24, if there are any. */
  snow?: number[];
  /** The hours of activity after which travellers are fatigued. */
  fatigue?: number;
  xp?: number;
  toll?: PartyHarm;
  travel?: Travel;
  /** Rules in force that belong to no one kind of weather. */
  readonly notes: string[];
  /** What the characters make of the sky that morning, which may be wrong. */
  readonly signs: string[];
}

export interface Day extends Readonly<DayFacts> {
  readonly day: number;
  readonly date: string | undefined;
  readonly season: Season;
  /** The id of everything that happens on it. */
  readonly weather: readonly string[];
  readonly spells: readonly NamedWeather[];
  /** Where the wind blows to. */
  readonly wind: Compass;
  readonly rolls: readonly DayRoll[];
  readonly seed: string;
  readonly locked: boolean;
}

/** A spell while it is being played out. It lasts from one day to the next. */
export interface ScheduledWeather extends DayWeather {
  start: number;
  end: number;
  /** The spell without which it would not have come. */
  readonly cause?: ScheduledWeather;
}

/** A day in the making. */
export interface DayDraft {
  readonly dice: DayDice;
  readonly calendarDate: CalendarDate;
  readonly season: Season;
  /** Those that are under way or still to come. */
  schedule: ScheduledWeather[];
  readonly facts: DayFacts;
}

/** A ruleset's way with one run of days. It keeps what one day leaves to the next. */
export interface Procedure {
  roll(today: DayDraft): void;
  /** Brings the rest of the day into line with a lock, which has put in the spells `added`. */
  afterLock?(today: DayDraft, lock: Lock, added: readonly ScheduledWeather[]): void;
  /** Works out what comes of the day's weather. */
  finish(today: DayDraft): void;
  /** For a kind whose name depends on the day. */
  labelFor?(today: DayDraft, weather: DayWeather): WeatherLabel | undefined;
}

export interface Forecaster<Tables extends object = object> {
  readonly tables: Tables;
  /** Where the season matters, the names of the months. */
  readonly months?: readonly string[];
  /** The keys of a forecast that only some rulesets have a use for. */
  readonly uses: readonly string[];
  kinds(plan: Pick<Plan, "book">): Readonly<Record<string, WeatherLabel>>;
  /** Finds house rules under which it could not roll. */
  check?(plan: Plan, tables: Tables, at: Path, findings: Findings): void;
  begin(plan: Plan, tables: Tables): Procedure;
}

export function allDay(kind: string): ScheduledWeather {
  return { kind, start: 0, end: HOURS_A_DAY };
}

export function isToday({ start, end }: DayWeather): boolean {
  return start < HOURS_A_DAY && end > 0;
}

export function actsAt({ start, end }: DayWeather, hour: number): boolean {
  return start <= hour && hour < end;
}

export function hasWeather({ schedule }: { readonly schedule: readonly DayWeather[] }, kind: string): boolean {
  return schedule.some((weather) => weather.kind === kind && isToday(weather));
}

/** A random hour that lets so many hours end the same day, where they can. */
export function rollStartHour(dice: DayDice, kind: string, hours: number): number {
  const latest = hours > HOURS_A_DAY ? HOURS_A_DAY - 1 : HOURS_A_DAY - hours;
  return latest === 0 ? 0 : dice.total(`${idToWords(kind)} starts at hour`, die(latest + 1, -1));
}

export function idToWords(id: string): string {
  return id.replaceAll("-", " ");
}
