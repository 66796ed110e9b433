import type { Day } from "../../forecast/day.ts";
import { forecast } from "../../forecast/forecast.ts";
import { FALLBACK_RULES, ownRules } from "../../forecast/forecasters.ts";
import { type Plan, planOf } from "../../forecast/plan.ts";
import { valueAt } from "../../scenario/keys.ts";
import { Findings, ScenarioError } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Editable } from "../../scenario/text/editable.ts";
import { calendarSeed } from "../encounter/calendar-seed.ts";
import type { Encounter } from "../encounter/encounter.ts";

export const FOUR_WEEKS = 28;
/** The most days that the tab shows, since it rolls them on the page's own thread. */
export const MOST_DAYS = 732;

/** The forecast of an encounter's own text, even while a fight in its weather is on show. */
export interface Outlook {
  readonly scenario: Scenario;
  readonly plan: Plan;
  readonly days: readonly Day[];
  readonly arrival: number | undefined;
}

function readPlan(entry: unknown, scenario: Scenario, seed: string): Plan {
  const rules = ownRules(scenario.book.id, !!valueAt(entry, "climate")) ?? FALLBACK_RULES;
  return planOf(entry || {}, { rules, seed, scenario }, new Findings(), ["forecast"]);
}

/** Rolls the scenario's forecast, or returns what is wrong with it. `seed` is for a forecast that names none. */
export function outlookOf(scenario: Scenario, seed: string): Outlook | string {
  try {
    const plan = readPlan(valueAt(scenario.source, "forecast"), scenario, seed);
    const days = plan.days ?? (plan.distance ? undefined : FOUR_WEEKS * Math.ceil(plan.today / FOUR_WEEKS));
    const rolled = forecast({
      ...plan,
      days: days && Math.min(days, MOST_DAYS),
      today: Math.min(plan.today, MOST_DAYS),
    });
    return { scenario, plan, arrival: rolled.arrival, days: rolled.days.slice(0, MOST_DAYS) };
  } catch (error) {
    if (error instanceof ScenarioError) return error.message;
    throw error;
  }
}

/** Writes both into the forecast, so that a later change to the fight's seed or rules leaves the weather alone. */
export function writeRulesAndSeed(file: Editable, { rules, seed }: Plan): void {
  for (const [key, value] of Object.entries({ rules, seed }))
    if (file.get(["forecast", key]) === undefined) file.set(["forecast", key], value);
}

/** One step to undo. A change that makes the forecast invalid shows the error and changes nothing. */
export function editForecast(encounter: Encounter, change: (file: Editable) => void): boolean {
  return encounter.edit((file, scenario) => {
    const seed = calendarSeed(encounter.content.value.source, scenario);
    writeRulesAndSeed(file, readPlan(file.get(["forecast"]), scenario, seed));
    change(file);
    readPlan(file.get(["forecast"]), scenario, seed);
  });
}
