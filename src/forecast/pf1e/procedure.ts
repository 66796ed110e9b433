import type { Intensity } from "../../rules/pf1e/almanac.ts";
import { weather as tableKinds } from "../../rules/pf1e/weather.ts";
import type { WeatherKind } from "../../rules/ruleset.ts";
import { HOURS_A_DAY, NOON } from "../calendar.ts";
import { type DayWeather, isToday } from "../day.ts";
import { allDay, type DayDraft, hasWeather, type ScheduledWeather } from "../draft.ts";
import type { Procedure } from "../forecaster.ts";
import { Mileage } from "../mileage.ts";
import type { Lock } from "../settings.ts";
import { snowDepths } from "../snow.ts";
import { type ClimateContext, hasResult, PRECIPITATION, RAINS, resultOf, SNOWS } from "./context.ts";
import { baselineOf } from "./place.ts";
import { addWindAndPrecipitation, type Precipitation, rollFromTable } from "./precipitation.ts";
import { degreesAt, setColdAndHeat, TemperatureVariation, temperatureKindsOf } from "./temperature.ts";
import { travelOn } from "./travel.ts";
import { rollWindSpeed } from "./wind.ts";

const TABLE_KINDS: Readonly<Record<string, WeatherKind | undefined>> = tableKinds;

export const CLOUDS: Readonly<Record<string, string>> = { light: "Light clouds.", medium: "Medium clouds." };

/** Rolls the days of one climate in order. */
export class ClimateProcedure implements Procedure {
  private readonly context: ClimateContext;
  private readonly variation = new TemperatureVariation();
  private readonly mileage: Mileage;
  private depthAtMidnight = 0;
  /** Today's rolls that may leave no weather on the schedule. */
  private wind = "";
  private clouds = "";

  constructor(context: ClimateContext) {
    this.context = context;
    this.mileage = new Mileage(context.plan.distance);
  }

  roll(today: DayDraft, lock: Lock | undefined): void {
    const { context } = this;
    const { tables } = context;
    const { dice, facts, season } = today;
    const { degrees, frequency, intensity } = baselineOf(context.plan, tables, season);
    const usual = degrees + this.variation.next(context, dice);
    const drop = dice.total("degrees colder at night", tables.night);
    const setDegrees = (rolled: number): void => {
      facts.temperature = lock?.temperature ?? rolled;
      facts.night = facts.temperature - drop;
    };
    setDegrees(usual);
    today.schedule = today.schedule.filter((weather) => this.goesOn(today, weather));

    const fall = this.rollPrecipitation(today, tables.chances[frequency], intensity);
    const isWet = fall !== undefined || hasResult(context, today, PRECIPITATION);
    this.clouds = isWet ? "" : dice.pick("cloud cover", tables.weights.clouds);
    if (this.clouds === "overcast") {
      today.schedule.push(allDay("overcast"));
      setDegrees(usual + tables.overcast[season]);
    }
    this.wind = addWindAndPrecipitation(context, today, fall);
    setColdAndHeat(context, today);
  }

  /** The temperature decides the cold and the heat, unless the lock lists them and gives none. */
  afterLock(today: DayDraft, { temperature, weather = [] }: Lock): void {
    const kinds = temperatureKindsOf(this.context.tables);
    if (temperature !== undefined || !weather.some(({ kind }) => kinds.includes(kind)))
      setColdAndHeat(this.context, today);
  }

  finish(today: DayDraft): void {
    const { context } = this;
    const { tables, plan } = context;
    const { facts, schedule } = today;
    const winds = Object.keys(tables.mph) as (keyof typeof tables.mph)[];
    const blows = (wind: string): boolean =>
      schedule.some((one) => one.start <= 0 && one.end >= NOON && resultOf(context, one) === wind) ||
      (wind === this.wind && context.standIns[wind] === null);
    const wind = winds.findLast(blows) ?? winds[0];
    rollWindSpeed(today, wind, tables.mph[wind]);

    const isClouded = hasResult(context, today, PRECIPITATION) || hasWeather(today, "overcast");
    if (this.clouds in CLOUDS && !isClouded) facts.notes.push(CLOUDS[this.clouds]);
    for (const weather of schedule.filter(isToday)) {
      const label = this.labelFor(today, weather);
      const note = label && `Ours: ${label.name} counts as ${plan.kinds[weather.kind].name}.`;
      if (note && !facts.notes.includes(note)) facts.notes.push(note);
    }

    const meltAt = (hour: number): number => (degreesAt(today, hour) > tables.degrees.frozenAt ? tables.melt : 0);
    facts.snow = snowDepths(today, this.depthAtMidnight, (weather) => this.snowRules(weather), meltAt);
    this.depthAtMidnight = facts.snow?.[HOURS_A_DAY] ?? 0;
    if (plan.distance !== undefined) facts.travel = travelOn(context, today, this.mileage);
  }

  /** A stand-in keeps the name of what it stands for. */
  labelFor(_: DayDraft, weather: DayWeather): WeatherKind | undefined {
    const result = resultOf(this.context, weather);
    return this.context.standIns[result] === weather.kind ? TABLE_KINDS[result] : undefined;
  }

  /** A game that borrows the tables borrows their inches of snow as well. */
  private snowRules(weather: DayWeather): WeatherKind | undefined {
    const { plan, standIns } = this.context;
    const own = plan.book?.weather[weather.kind];
    return own?.snowfall || Object.keys(standIns).length === 0 ? own : TABLE_KINDS[resultOf(this.context, weather)];
  }

  /** Snow stops at the midnight of a day that never freezes, and rain at that of one that never thaws. */
  private goesOn(today: DayDraft, weather: ScheduledWeather): boolean {
    const result = resultOf(this.context, weather);
    const { frozenAt } = this.context.tables.degrees;
    if (SNOWS.includes(result)) return degreesAt(today, 0) <= frozenAt;
    if (RAINS.includes(result)) return degreesAt(today, NOON) > frozenAt;
    return !weather.cause || weather.cause.end <= 0 || this.goesOn(today, weather.cause);
  }

  private rollPrecipitation(today: DayDraft, chance: number, intensity: Intensity): Precipitation | undefined {
    const { context } = this;
    if (today.dice.pick("sky", context.tables.weights.sky) === "fog")
      return { result: "fog", start: 0, end: HOURS_A_DAY };
    return today.dice.happens("precipitation", chance) ? rollFromTable(context, today, intensity) : undefined;
  }
}
