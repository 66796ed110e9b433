import type { ClimateAlmanac } from "../../rules/pf1e/almanac.ts";
import { HOURS_A_DAY } from "../calendar.ts";
import { actsAt } from "../day.ts";
import type { DayDice } from "../day-dice.ts";
import type { DayDraft, ScheduledWeather } from "../draft.ts";
import { type ClimateContext, resultOf } from "./context.ts";

/** Ours: the hours between which it is day. */
const [DAWN, DUSK] = [6, 18];

export function degreesAt({ facts: { temperature = 0, night = temperature } }: DayDraft, hour: number): number {
  return hour >= DAWN && hour < DUSK ? temperature : night;
}

/** The spell of warmer or colder days that is under way. */
export class TemperatureVariation {
  private degrees = 0;
  private daysLeft = 0;

  /** What it adds to today's temperature. */
  next({ plan: { climate = "temperate" }, tables }: ClimateContext, dice: DayDice): number {
    if (this.daysLeft === 0) {
      const row = dice.pick("temperature variation", tables.weights[climate]);
      this.degrees = dice.total("degrees of variation", tables.variation[row]);
      this.daysLeft = dice.total("days that the variation lasts", tables.days[climate][row]);
    }
    this.daysLeft--;
    return this.degrees;
  }
}

export function temperatureKindsOf({ below, above }: ClimateAlmanac): string[] {
  return [...Object.keys(below), ...Object.keys(above)];
}

function kindAt({ below, above }: ClimateAlmanac, degrees: number): string | undefined {
  return (
    Object.keys(below).findLast((kind) => degrees < below[kind]) ??
    Object.keys(above).findLast((kind) => degrees > above[kind])
  );
}

/** Gives the day its hours of cold and of heat, in place of any that it had. A blizzard feels colder than it is. */
export function setColdAndHeat(context: ClimateContext, today: DayDraft): void {
  const { tables } = context;
  const kinds = temperatureKindsOf(tables);
  const others = today.schedule.filter(({ kind }) => !kinds.includes(kind));
  const blizzards = others.filter((weather) => resultOf(context, weather) === "blizzard");
  const spells: ScheduledWeather[] = [];
  for (let hour = 0; hour < HOURS_A_DAY; hour++) {
    const chill = blizzards.some((weather) => actsAt(weather, hour)) ? tables.degrees.blizzardChill : 0;
    const [kind, last] = [kindAt(tables, degreesAt(today, hour) - chill), spells.at(-1)];
    if (last?.end === hour && last.kind === kind) last.end++;
    else if (kind) spells.push({ kind, start: hour, end: hour + 1 });
  }
  today.schedule = [...others, ...spells];
}
