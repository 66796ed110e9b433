import type { Scenario } from "../scenario/scenario.ts";
import { seedOf } from "./counting/trial.ts";
import { type Estimate, meanOf, wilson } from "./intervals.ts";
import { metricOf } from "./outcomes/metric.ts";
import { type Execution, inBatches } from "./workers/batches.ts";
import { newSums, type Sums } from "./workers/jobs.ts";

/** `example` is the seed of a fight in which it happens. */
export interface Reading extends Estimate {
  readonly example?: string;
}

/** Some metrics in some scenarios, all on the same seeds. */
export class Measurement {
  readonly scenarios: readonly Scenario[];
  readonly seed: string;
  readonly metrics: readonly string[];
  readonly isChance: readonly boolean[];
  /** By scenario, and then by metric. */
  readonly sums: Sums[][];
  trials = 0;

  constructor(scenarios: readonly Scenario[], metrics: readonly string[], seed: string) {
    this.scenarios = scenarios;
    this.seed = seed;
    this.metrics = metrics;
    // Parsing each metric for every scenario reports a typo before any work starts.
    this.isChance = metrics.map((text) => scenarios.map((scenario) => metricOf(text, scenario).isChance)[0]);
    this.sums = scenarios.map(() => metrics.map(newSums));
  }

  async run(trials: number, execution: Execution, onBatch?: (share: number) => void): Promise<this> {
    const { scenarios, metrics, seed } = this;
    await inBatches({ type: "measure", scenarios, metrics, seed }, execution, {
      trials,
      take: (batch, done) => {
        for (const [v, row] of batch.entries()) for (const [m, later] of row.entries()) addSums(this.sums[v][m], later);
        this.trials = done;
        onBatch?.(done / trials);
        return false;
      },
    });
    return this;
  }

  reading(variant: number, metric: number): Reading {
    const { trials } = this;
    const { sum, squares, first } = this.sums[variant][metric];
    const { p: value, lo, hi } = wilson(sum, trials);
    const estimate = this.isChance[metric]
      ? { value, lo, hi }
      : meanOf(sum, squares - (sum * sum) / (trials || 1), trials);
    return { ...estimate, lo: Math.max(0, estimate.lo), example: this.example(first) };
  }

  example(trial: number | undefined): string | undefined {
    return trial === undefined ? undefined : seedOf(this.seed, trial);
  }
}

function addSums(sums: Sums, later: Sums): void {
  sums.sum += later.sum;
  sums.squares += later.squares;
  sums.products += later.products;
  sums.first ??= later.first;
  sums.firstApart ??= later.firstApart;
}
