import { PinError } from "../../dice/pins.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type Arrangement, arranged } from "../../scenario/variants/arrangement.ts";
import { seedOf, Trial } from "../counting/trial.ts";
import { metricOf } from "../outcomes/metric.ts";

/** Trials `from` up to `to` of one arrangement. */
export interface Stretch {
  readonly arrangement: Arrangement;
  readonly from: number;
  readonly to: number;
}

/** Its fights are numbered through the stretches in turn, so that a batch sets up few arrangements. */
export interface ArrangedFights {
  readonly scenario: Scenario;
  readonly seed: string;
  readonly metrics: readonly string[];
  readonly stretches: readonly Stretch[];
}

/** A job's next batch often goes on with the same arrangement. */
const lastSetUp = new WeakMap<ArrangedFights, { arrangement: Arrangement; trial: Trial }>();

function trialOf(job: ArrangedFights, arrangement: Arrangement): Trial {
  const last = lastSetUp.get(job);
  if (last?.arrangement === arrangement) return last.trial;
  const trial = new Trial(arranged(job.scenario, arrangement));
  lastSetUp.set(job, { arrangement, trial });
  return trial;
}

/** Each metric of each fight. They are NaN where an arrangement leaves a pin with a value that its dice cannot show. */
export function playArranged(job: ArrangedFights, from: number, to: number): Float64Array {
  const metrics = job.metrics.map((text) => metricOf(text, job.scenario));
  const values = new Float64Array((to - from) * metrics.length).fill(Number.NaN);
  let start = 0;
  for (const { arrangement, from: first, to: last } of job.stretches) {
    for (let fight = Math.max(from, start); fight < Math.min(to, start + last - first); fight++) {
      const trial = trialOf(job, arrangement);
      for (const metric of metrics) metric.prepare(trial);
      try {
        trial.play(seedOf(job.seed, first + fight - start));
        for (let m = 0; m < metrics.length; m++) values[(fight - from) * metrics.length + m] = metrics[m].of(trial);
      } catch (error) {
        if (!(error instanceof PinError) || arranged(job.scenario, arrangement) === job.scenario) throw error;
      }
    }
    start += last - first;
  }
  return values;
}
