import { computed, signal } from "@preact/signals";
import type { Day } from "../../forecast/day.ts";
import { fightIn } from "../../forecast/fight.ts";
import { forecast } from "../../forecast/forecast.ts";
import { FALLBACK_RULES, FORECASTERS } from "../../forecast/forecasters.ts";
import { type Plan, planOf } from "../../forecast/plan.ts";
import { playersView } from "../../forecast/players.ts";
import { clock, dayTitle } from "../../narrate/forecast.ts";
import type { Editable } from "../../scenario/editable.ts";
import { valueAt, withKeys } from "../../scenario/keys.ts";
import { Findings, type Path, ScenarioError } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { encounter, playback } from "../current.ts";

// The forecast is that of the file that was opened, even while a fight in its weather is on show.

export const FOUR_WEEKS = 28;
/** The page works these out on its own thread. */
export const MOST_DAYS = 732;

export const showingPlayers = signal(false);
/** Today, until another day is picked. */
export const picked = signal<number | undefined>(undefined);
computed(encounter).subscribe(() => {
  picked.value = undefined;
});

export interface Outlook {
  readonly scenario: Scenario;
  readonly plan: Plan;
  readonly days: readonly Day[];
  readonly arrival: number | undefined;
}

const ownSeed = computed(() => encounter().content.value.source.seed);

function read(entry: unknown, { book, seed }: Scenario): Plan {
  const defaults = {
    rules: book.id in FORECASTERS ? book.id : FALLBACK_RULES,
    seed: ownSeed.value ?? seed,
    book: (id: string) => (id === book.id ? book : undefined),
  };
  return planOf(entry || {}, defaults, new Findings(), ["forecast"]);
}

/** Or what is wrong with the file's forecast. */
export const outlook = computed((): Outlook | string | undefined => {
  try {
    const scenario = encounter().scenario.value;
    const plan = read(valueAt(scenario.source, "forecast"), scenario);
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
});

export function visible({ plan, days }: Outlook): readonly Day[] {
  return showingPlayers.value ? playersView(plan, days) : days;
}

/** One step to undo. A change that makes the forecast invalid shows the error and changes nothing. */
export function changeForecast(change: (file: Editable) => void): boolean {
  return encounter().edit((file, scenario) => {
    const { rules, seed } = read(file.get(["forecast"]), scenario);
    // From now on, rerolling the fight or changing its rules leaves the weather alone.
    for (const [key, value] of Object.entries({ rules, seed }))
      if (file.get(["forecast", key]) === undefined) file.set(["forecast", key], value);
    change(file);
    read(file.get(["forecast"]), scenario);
  });
}

export function setAt(path: Path, value: unknown): boolean {
  return changeForecast((file) => file.set(["forecast", ...path], value));
}

export function setKeys(keys: object): boolean {
  return changeForecast((file) => {
    for (const [key, value] of Object.entries(keys))
      file.set(["forecast", key], Array.isArray(value) && value.length === 0 ? undefined : value);
  });
}

export function fightThen({ scenario, plan }: Outlook, day: Day, hour: number, rules: string): void {
  const { source, leftOut } = fightIn(scenario, plan, day, hour, rules);
  const kept = withKeys(valueAt(source, "forecast"), { rules: plan.rules, seed: plan.seed });
  const label = [
    `the weather of ${dayTitle(day).replace("Day", "day")}, at ${clock(hour)}`,
    valueAt(source, "rules") !== valueAt(scenario.source, "rules") &&
      `under ${valueAt(source, "rules")}, with its typical creatures`,
    leftOut.length > 0 && `without the ${leftOut.join(" or ")}, which these rules lack`,
  ];
  const change = (file: Editable): void => {
    const wanted = withKeys(source, { forecast: kept });
    for (const key of Object.keys({ ...scenario.source, ...wanted }))
      if (valueAt(wanted, key) !== valueAt(scenario.source, key)) file.set([key], valueAt(wanted, key));
  };
  encounter().look({ label: `a variant: ${label.filter(Boolean).join(", ")}`, change, fromTheStart: true }, () => {
    playback().pauseAt(0);
    playback().autoplay();
  });
}
