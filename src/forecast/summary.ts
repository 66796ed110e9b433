import { addAmount, type Histogram, newHistogram, quantile, sumOfSquares } from "../odds/counting/histogram.ts";
import { type Chance, type Estimate, meanOf, wilson } from "../odds/intervals.ts";
import { SEASONS, type Season } from "../rules/almanac.ts";
import { Findings } from "../scenario/problems.ts";
import { whole } from "../scenario/schema/fields.ts";
import { parse } from "../scenario/schema/parse.ts";
import { daysInYear } from "./calendar.ts";
import { daysOf } from "./forecast.ts";
import { forecasterOf } from "./forecasters.ts";
import type { Plan } from "./plan.ts";
import { FORECAST_LIMITS } from "./schema.ts";

/** Long work in short steps. Each step yields the share that is done and a way to get the answer so far. */
export type Steps<Answer> = Generator<{ share: number; soFar(): Answer }, Answer>;

export function finished<Answer>(steps: Steps<Answer>): Answer {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export interface Amounts {
  readonly mean: Estimate;
  readonly median: number;
  /** Nine in ten are no higher. */
  readonly high: number;
  readonly most: number;
}

export interface Years {
  readonly years: number;
  /** The days in each: a year, or the season that is held. */
  readonly span: number;
  /** `met`: on at least one day of a year. `example`: the first year and day that had it. */
  readonly kinds: readonly {
    readonly kind: string;
    readonly name: string;
    readonly days: number;
    readonly met: Chance;
    readonly example: { readonly seed: string; readonly day: number };
  }[];
  /** Only where the ruleset has experience. `damage` is the whole party's. */
  readonly seasons: readonly {
    readonly season: Season;
    readonly xp: number;
    readonly tiringDays: number;
    readonly damage?: Amounts;
    readonly anyDown?: Chance;
  }[];
}

export function amountsOf(histogram: Histogram, count: number): Amounts {
  const at = (share: number): number => quantile(histogram, count, share).amount;
  const mean = meanOf(histogram.sum, sumOfSquares(histogram, histogram.sum / (count || 1)), count);
  return { mean, median: at(0.5), high: at(0.9), most: at(1) };
}

export function checkCount(name: string, typed: string | number, daysEach: number): number {
  return parse(whole(1, Math.floor(FORECAST_LIMITS.summaryDays / daysEach)), typed, [name], new Findings());
}

export function summaryNameOf(plan: Plan, kind: string): string {
  return forecasterOf(plan).summaryName?.(kind) ?? plan.kinds[kind].name;
}

/** Run k, from 0, is the forecast with the seed `seed/k`, and no locks or rerolls. */
function planForRun(plan: Plan, k: number): Plan {
  return { ...plan, seed: `${plan.seed}/${k}`, locks: [], rerolls: [] };
}

export function* manyYears(plan: Plan, count: string | number): Steps<Years> {
  const { usualFatigue } = forecasterOf(plan);
  const span = daysInYear(plan.season);
  const total = checkCount("years", count, span);
  const kinds = new Map<
    string,
    { days: number; years: number; last: number; example: { seed: string; day: number } }
  >();
  const costs = (plan.season ? [plan.season] : SEASONS).map((season) => ({
    season,
    xp: 0,
    tiring: 0,
    downs: 0,
    histogram: newHistogram(),
  }));
  let years = 0;
  const soFar = (): Years => ({
    years,
    span,
    kinds: [...kinds]
      .map(([kind, seen]) => ({
        kind,
        name: summaryNameOf(plan, kind),
        days: seen.days / years,
        met: wilson(seen.years, years),
        example: seen.example,
      }))
      .sort((a, b) => b.days - a.days),
    seasons: (usualFatigue === undefined ? [] : costs).map(({ season, xp, tiring, downs, histogram }) => ({
      season,
      xp: xp / years,
      tiringDays: tiring / years,
      ...(plan.party.length > 0 && { damage: amountsOf(histogram, years), anyDown: wilson(downs, years) }),
    })),
  });
  while (years < total) {
    const run = planForRun(plan, years);
    const year = costs.map(() => ({ damage: 0, down: false }));
    for (const { day, season, weather, xp = 0, fatigue = Infinity, toll } of daysOf(run)) {
      for (const kind of weather) {
        const seen = kinds.get(kind) ?? { days: 0, years: 0, last: -1, example: { seed: run.seed, day } };
        kinds.set(kind, seen);
        seen.days++;
        if (seen.last < years) seen.years++;
        seen.last = years;
      }
      const at = costs.findIndex((cost) => cost.season === season);
      costs[at].xp += xp;
      if (fatigue < (usualFatigue ?? 0)) costs[at].tiring++;
      year[at].damage += toll?.damage.reduce((sum, one) => sum + one, 0) ?? 0;
      year[at].down ||= toll?.down.includes(true) ?? false;
      if (day === span) break;
    }
    for (const [at, { damage, down }] of year.entries()) {
      addAmount(costs[at].histogram, damage, years);
      if (down) costs[at].downs++;
    }
    years++;
    yield { share: years / total, soFar };
  }
  return soFar();
}
