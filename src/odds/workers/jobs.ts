import { PinError } from "../../dice/pins.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type Tally, tallyTrials } from "../counting/tally.ts";
import { seedOf, Trial } from "../counting/trial.ts";
import { metricOf } from "../outcomes/metric.ts";
import { type ArrangedFights, playArranged } from "./arranged-fights.ts";

// What a worker does. A job is plain data, and is done a batch of trials at a time.

export type Job = { readonly seed: string } & (
  | { readonly type: "tally"; readonly scenario: Scenario; readonly danger: boolean }
  | { readonly type: "measure"; readonly scenarios: readonly Scenario[]; readonly metrics: readonly string[] }
  | { readonly type: "find"; readonly scenario: Scenario; readonly condition: string; readonly count: number }
  | ({ readonly type: "arrange" } & ArrangedFights)
);

/** One metric in one scenario, added up over trials. */
export interface Sums {
  sum: number;
  squares: number;
  /** Of its value times the first scenario's. */
  products: number;
  /** The first trial in which it was above 0, and in which it differed from the first scenario's. */
  first: number | undefined;
  firstApart: number | undefined;
}

export interface Results {
  tally: Tally;
  /** By scenario, and then by metric. */
  measure: Sums[][];
  find: number[];
  /** By fight, and then by metric. */
  arrange: Float64Array;
}

export interface Order {
  /** Left out where it is the same as in the last order. */
  readonly job?: Job;
  readonly from: number;
  readonly to: number;
}

export type Reply = { readonly result: Results[Job["type"]] } | BadPin;

export interface BadPin {
  readonly pin: number;
  /** The index of its scenario in the job. */
  readonly variant: number;
  readonly message: string;
}

export function newSums(): Sums {
  return { sum: 0, squares: 0, products: 0, first: undefined, firstApart: undefined };
}

/** The worker's side of a `Crew`: it returns a function that carries out orders, and remembers the last job. */
export function hand(): (order: Order) => Reply {
  let current: Job;
  return ({ job = current, from, to }) => {
    current = job;
    try {
      return { result: perform(job, from, to) };
    } catch (error) {
      if (error instanceof PinError)
        return { pin: error.pin, variant: Number(error.cause ?? 0), message: error.message };
      throw error;
    }
  };
}

function perform(job: Job, from: number, to: number): Results[Job["type"]] {
  if (job.type === "tally") return tallyTrials(job.scenario, job.seed, from, to, job.danger);
  if (job.type === "measure") return measure(job.scenarios, job.metrics, job.seed, from, to);
  if (job.type === "arrange") return playArranged(job, from, to);
  const trial = new Trial(job.scenario);
  const metric = metricOf(job.condition, job.scenario);
  metric.prepare(trial);
  const found: number[] = [];
  for (let k = from; k < to && found.length < job.count; k++) {
    trial.play(seedOf(job.seed, k));
    if (metric.of(trial)) found.push(k);
  }
  return found;
}

function measure(
  scenarios: readonly Scenario[],
  texts: readonly string[],
  seed: string,
  from: number,
  to: number,
): Sums[][] {
  const variants = scenarios.map((scenario) => ({
    trial: new Trial(scenario),
    metrics: texts.map((text) => metricOf(text, scenario)),
  }));
  for (const { trial, metrics } of variants) for (const metric of metrics) metric.prepare(trial);
  const all = scenarios.map(() => texts.map(newSums));
  const firsts = texts.map(() => 0);
  for (let k = from; k < to; k++) {
    for (const [v, { trial, metrics }] of variants.entries()) {
      try {
        trial.play(seedOf(seed, k));
      } catch (error) {
        throw error instanceof PinError ? Object.assign(error, { cause: v }) : error;
      }
      for (let m = 0; m < metrics.length; m++) {
        const value = metrics[m].of(trial);
        const sums = all[v][m];
        if (v === 0) firsts[m] = value;
        sums.sum += value;
        sums.squares += value * value;
        sums.products += value * firsts[m];
        if (value > 0) sums.first ??= k;
        if (value !== firsts[m]) sums.firstApart ??= k;
      }
    }
  }
  return all;
}
