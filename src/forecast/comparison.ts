import { type Estimate, meanOf, pairedChances, wilson } from "../odds/intervals.ts";
import { Findings } from "../scenario/problems.ts";
import { meetingFronts } from "./changes.ts";
import { type Day, isInCamp } from "./day.ts";
import { forecast, journeyDays, longestJourney } from "./forecast.ts";
import { forecasterOf, rulesUsing } from "./forecasters.ts";
import { planFromToday, progressOf } from "./journeys.ts";
import type { Plan } from "./plan.ts";
import { playersView } from "./players.ts";
import { CONDUCTS, type Conduct } from "./settings.ts";
import { checkCount, type Steps } from "./summary.ts";

// The same journeys, made once for each thing that the party could do about a front.

export const MEASURES = ["days", "daysLost", "daysInCamp", "lost", "stormDays", "caught"] as const;
export type Measure = (typeof MEASURES)[number];

/**
 * `days` is the day of arrival, and `daysLost` how far that is behind fair weather. The rest count from today on.
 * `lost` and `caught` are the chances of losing the way, and of being out in a storm, at least once.
 */
export type Measures = Readonly<Record<Measure, Estimate>>;

export function isChance(measure: Measure): boolean {
  return measure === "lost" || measure === "caught";
}

export interface Fronts {
  readonly journeys: number;
  /** Today's signs, which every run shares. With none, today is rolled afresh as well. */
  readonly signs: readonly string[];
  /** The first is pressing on. A `difference` is from that, run by run. One that is given up counts to its last day. */
  readonly ways: readonly (Measures & {
    readonly fronts: Conduct;
    readonly gaveUp: number;
    readonly difference: Measures;
  })[];
}

class RunningMean {
  sum = 0;
  private squares = 0;

  add(value: number): void {
    this.sum += value;
    this.squares += value * value;
  }

  mean(count: number): Estimate {
    return meanOf(this.sum, this.squares - (this.sum * this.sum) / (count || 1), count);
  }
}

function forEachMeasure<Value>(make: (measure: Measure) => Value): Record<Measure, Value> {
  return Object.fromEntries(MEASURES.map((measure) => [measure, make(measure)])) as Record<Measure, Value>;
}

function measured(plan: Plan, days: readonly Day[], fairDays: number): Record<Measure, number> {
  const { storms = [] } = forecasterOf(plan);
  const ahead = days.slice(plan.today - 1);
  const out = ahead.filter(({ travel }) => travel && !isInCamp(travel));
  const stormDays = out.filter(({ weather }) => weather.some((kind) => storms.includes(kind))).length;
  return {
    days: days.length,
    daysLost: days.length - fairDays,
    daysInCamp: ahead.length - out.length,
    lost: Number(out.some(({ travel }) => travel?.lost)),
    stormDays,
    caught: Number(stormDays > 0),
  };
}

/** Today as the party sees it, if it shows signs of a front. A day whose weather is locked is not rolled at all. */
function morningWithSigns(plan: Plan): Day | undefined {
  if (plan.today > longestJourney(plan) || plan.locks.some(({ day, weather }) => day === plan.today && weather)) return;
  const morning = playersView(plan, forecast({ ...plan, days: plan.today }).days).at(-1);
  return morning?.signs.length ? morning : undefined;
}

export function canCompareFronts(plan: Plan): boolean {
  return plan.distance !== undefined && forecasterOf(plan).storms !== undefined;
}

export function* compareFronts(plan: Plan, count: string | number): Steps<Fronts> {
  if (!canCompareFronts(plan))
    new Findings().refuse(["fronts"], `needs a distance, under ${rulesUsing("fronts").join(" or ")}`);
  const { fairDays } = progressOf(plan);
  const total = checkCount("journeys", count, longestJourney(plan));
  const morning = morningWithSigns(plan);
  const ways = CONDUCTS.map((fronts) => ({
    plan: { ...plan, ...meetingFronts(plan, fronts), morning: morning?.weather },
    gaveUp: 0,
    tallies: forEachMeasure(() => ({ own: new RunningMean(), difference: new RunningMean(), both: 0 })),
  }));
  let journeys = 0;
  const soFar = (): Fronts => ({
    journeys,
    signs: morning?.signs ?? [],
    ways: ways.map(({ plan: { fronts }, gaveUp, tallies }) => ({
      fronts,
      gaveUp,
      ...forEachMeasure((measure) => {
        const { own } = tallies[measure];
        if (!isChance(measure)) return own.mean(journeys);
        const { p, lo, hi } = wilson(own.sum, journeys);
        return { value: p, lo, hi };
      }),
      difference: forEachMeasure((measure) => {
        const { own, difference, both } = tallies[measure];
        const usual = ways[0].tallies[measure].own;
        return isChance(measure) && own !== usual
          ? pairedChances(usual.sum, own.sum, both, journeys)
          : difference.mean(journeys);
      }),
    })),
  });
  while (journeys < total) {
    const runs = ways.map((way) => {
      const days = [...journeyDays(planFromToday(way.plan, journeys))];
      if (!days.at(-1)?.travel?.arrived) way.gaveUp++;
      return measured(plan, days, fairDays);
    });
    for (const [i, { tallies }] of ways.entries()) {
      for (const measure of MEASURES) {
        const [value, usual] = [runs[i][measure], runs[0][measure]];
        tallies[measure].own.add(value);
        tallies[measure].difference.add(value - usual);
        if (value > 0 && usual > 0) tallies[measure].both++;
      }
    }
    journeys++;
    yield { share: journeys / total, soFar };
  }
  return soFar();
}
