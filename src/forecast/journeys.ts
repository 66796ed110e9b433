import { addAmount, newHistogram } from "../odds/counting/histogram.ts";
import { type Chance, wilson } from "../odds/intervals.ts";
import { Findings } from "../scenario/problems.ts";
import { journeyDays, livedDays, longestJourney } from "./forecast.ts";
import { rulesUsing } from "./forecasters.ts";
import type { Plan } from "./plan.ts";
import { type Amounts, amountsOf, checkCount, type Steps, summaryNameOf } from "./summary.ts";

export const USUAL_JOURNEYS = 1000;

export interface Journeys {
  readonly journeys: number;
  /** The first day that is rolled afresh, and the miles made before it. */
  readonly today: number;
  readonly covered: number;
  /** The day of arrival at the usual pace, if no more time is lost. Only a forced march can better it. */
  readonly fairDays: number;
  readonly mayMarch: boolean;
  /** Over those that arrived. */
  readonly days: Amounts;
  readonly arrivals: readonly { readonly day: number; readonly share: number; readonly by: Chance }[];
  readonly gaveUp: number;
  /** The chance of meeting each kind of weather on the way, from today on. */
  readonly kinds: readonly { readonly kind: string; readonly name: string; readonly met: Chance }[];
}

export function mayMarch({ fronts, choices }: Plan): boolean {
  return fronts === "march" || choices.some((choice) => choice.do === "march");
}

/** Run k, from 0, keeps the days before today, and rolls the rest with the seed `seed/k`. */
export function planFromToday(plan: Plan, k: number): Plan {
  const { today, seed, locks, rerolls } = plan;
  return {
    ...plan,
    rerolls: [...rerolls, { day: today, seed: `${seed}/${k}`, onward: true }],
    // A day to come keeps its locked weather, but whether they lose their way in it is still open.
    locks: locks.map((lock) => (lock.day >= today && lock.weather ? { ...lock, seed: undefined } : lock)),
  };
}

/** Where a journey stands this morning. */
export function progressOf(plan: Plan): Pick<Journeys, "today" | "covered" | "fairDays"> {
  const distance =
    plan.distance ??
    new Findings().refuse(["journeys"], `needs a distance, under ${rulesUsing("distance").join(" or ")}`);
  const lived = livedDays(plan);
  const covered = lived.at(-1)?.travel?.covered ?? 0;
  return { today: plan.today, covered, fairDays: lived.length + Math.ceil((distance - covered) / plan.speed) };
}

export function* manyJourneys(plan: Plan, count: string | number): Steps<Journeys> {
  const progress = progressOf(plan);
  const total = checkCount("journeys", count, longestJourney(plan));
  const kinds = new Map<string, number>();
  const histogram = newHistogram();
  const arrivals = new Map<number, number>();
  let [journeys, gaveUp] = [0, 0];
  const soFar = (): Journeys => {
    let arrived = 0;
    const rows = [...arrivals]
      .sort(([a], [b]) => a - b)
      .map(([day, times]) => {
        arrived += times;
        return { day, share: times / journeys, by: wilson(arrived, journeys) };
      });
    const days = amountsOf(histogram, journeys - gaveUp);
    const met = [...kinds]
      .sort(([, a], [, b]) => b - a)
      .map(([kind, times]) => ({ kind, name: summaryNameOf(plan, kind), met: wilson(times, journeys) }));
    return { journeys, ...progress, mayMarch: mayMarch(plan), days, arrivals: rows, gaveUp, kinds: met };
  };
  while (journeys < total) {
    const days = [...journeyDays(planFromToday(plan, journeys))];
    if (days.at(-1)?.travel?.arrived) {
      addAmount(histogram, days.length, journeys);
      arrivals.set(days.length, (arrivals.get(days.length) ?? 0) + 1);
    } else gaveUp++;
    for (const kind of new Set(days.slice(plan.today - 1).flatMap(({ weather }) => weather)))
      kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
    journeys++;
    yield { share: journeys / total, soFar };
  }
  return soFar();
}

/** The chance of having arrived by the end of a day. */
export function arrivalBy({ arrivals, journeys }: Journeys, day: number): Chance {
  return arrivals.findLast((one) => one.day <= day)?.by ?? wilson(0, journeys);
}
