import { type Chance, wilson } from "../odds/intervals.ts";
import { addAmount, newSpread } from "../odds/spread.ts";
import { Findings } from "../scenario/problems.ts";
import { daysOf, longestJourney } from "./forecast.ts";
import { rulesUsing } from "./forecasters.ts";
import type { Plan } from "./plan.ts";
import { type Amounts, amountsOf, checkCount, type Steps } from "./summary.ts";

export const USUAL_JOURNEYS = 1000;

export interface Journeys {
  readonly journeys: number;
  /** The first day that is rolled afresh, and the miles made before it. */
  readonly today: number;
  readonly covered: number;
  /** The day of arrival if no more time is lost. */
  readonly fairDays: number;
  /** Over those that arrived. */
  readonly days: Amounts;
  readonly arrivals: readonly { readonly day: number; readonly share: number; readonly by: Chance }[];
  readonly gaveUp: number;
}

/** Run k, from 0, keeps the days before today, and rolls the rest with the seed `seed/k`. */
function planFromToday(plan: Plan, k: number): Plan {
  const { today, seed, locks, rerolls } = plan;
  return {
    ...plan,
    rerolls: [...rerolls, { day: today, seed: `${seed}/${k}`, onward: true }],
    // A day to come keeps its locked weather, but whether they lose their way in it is still open.
    locks: locks.map((lock) => (lock.day >= today && lock.weather ? { ...lock, seed: undefined } : lock)),
  };
}

/** The last day of the journey that has been lived, and the miles made by its end. */
function progressOf(plan: Plan): { lived: number; covered: number } {
  let progress = { lived: 0, covered: 0 };
  for (const { day, travel } of daysOf(plan)) {
    if (day >= plan.today || day > longestJourney(plan)) break;
    progress = { lived: day, covered: travel?.covered ?? 0 };
    if (travel?.arrived) break;
  }
  return progress;
}

export function* manyJourneys(plan: Plan, count: string | number): Steps<Journeys> {
  const distance =
    plan.distance ??
    new Findings().refuse(["journeys"], `needs the ${rulesUsing("distance").join(" or ")} rules and a distance`);
  const total = checkCount("journeys", count, longestJourney(plan));
  const { lived, covered } = progressOf(plan);
  const fairDays = lived + Math.ceil((distance - covered) / plan.speed);
  const spread = newSpread();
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
    const days = amountsOf(spread, journeys - gaveUp);
    return { journeys, today: plan.today, covered, fairDays, days, arrivals: rows, gaveUp };
  };
  while (journeys < total) {
    for (const { day, travel } of daysOf(planFromToday(plan, journeys))) {
      if (travel?.arrived) {
        addAmount(spread, day, journeys);
        arrivals.set(day, (arrivals.get(day) ?? 0) + 1);
      } else if (day < longestJourney(plan)) continue;
      else gaveUp++;
      break;
    }
    journeys++;
    yield { share: journeys / total, soFar };
  }
  return soFar();
}

/** The chance of having arrived by the end of a day. */
export function arrivalBy({ arrivals, journeys }: Journeys, day: number): Chance {
  return arrivals.findLast((one) => one.day <= day)?.by ?? wilson(0, journeys);
}
