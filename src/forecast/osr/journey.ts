import { D6 } from "../../engine/rolls/names.ts";
import type { osrAlmanac } from "../../rules/osr/almanac.ts";
import { isInCamp, type Travel } from "../day.ts";
import { type DayDraft, hasWeather } from "../draft.ts";
import { Mileage } from "../mileage.ts";
import type { Conduct, ForecastSettings } from "../settings.ts";

type Tables = typeof osrAlmanac;

/** What the party does each day, and the miles that it makes. */
export class OsrJourney {
  private readonly plan: ForecastSettings;
  private readonly tables: Tables;
  private readonly mileage: Mileage;
  private readonly choices: ReadonlyMap<number, Conduct>;
  private restDays = 0;

  constructor(plan: ForecastSettings, tables: Tables) {
    this.plan = plan;
    this.tables = tables;
    this.mileage = new Mileage(plan.distance);
    this.choices = new Map(plan.choices.map((choice) => [choice.day, choice.do]));
  }

  /** `expected` has the kinds of weather that the morning's signs foretell, or that are falling already. */
  travel(today: DayDraft, expected: readonly string[]): Travel {
    const { plan, tables, mileage } = this;
    const { slows, lost: chances, march } = tables;
    const falling = (["precipitation", "storm"] as const).filter((kind) => hasWeather(today, kind));
    const speed = 100 - Math.max(0, ...falling.map((kind) => slows[kind]));
    const lostInSix = Math.min(6, chances.fair + Math.max(0, ...falling.map((kind) => chances[kind])));
    if (mileage.isOver) return { speed, lostInSix };

    const conduct = this.restDays > 0 ? "rest" : (this.choices.get(today.day) ?? this.usualConduct(expected));
    this.restDays = conduct === "march" ? march.rest : Math.max(0, this.restDays - 1);
    const travel: Travel = { speed, lostInSix, ...(conduct !== "press-on" && { conduct }) };
    if (isInCamp(travel)) return { ...travel, lost: false, ...mileage.advance(0) };

    const lost = today.dice.total("losing the way", D6) <= lostInSix;
    today.dice.noteResult(lost ? "lost" : "on course");
    const usual = conduct === "march" ? this.marchMiles() : plan.speed;
    return { ...travel, lost, ...mileage.advance((usual * speed * (lost ? 100 - tables.lostCosts : 100)) / 10_000) };
  }

  private marchMiles(): number {
    return (this.plan.speed * (100 + this.tables.march.adds)) / 100;
  }

  /** It is given no dice and no schedule, so it cannot know a roll to come. */
  private usualConduct(expected: readonly string[]): Conduct {
    const { fronts, speed } = this.plan;
    const { heedsRain, march } = this.tables;
    if (!expected.some((kind) => kind === "storm" || (heedsRain && kind === "precipitation"))) return "press-on";
    if (fronts !== "march") return fronts;
    // The rest would cost more than the march gains, unless the march ends the journey.
    const { left } = this.mileage;
    const gainsOverRest = march.adds > 100 * march.rest;
    return left > speed && (left <= this.marchMiles() || gainsOverRest) ? "march" : "press-on";
  }
}
