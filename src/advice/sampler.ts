import { chanceEstimate, type Estimate, meanOf, pairedChances } from "../odds/intervals.ts";
import { metricOf } from "../odds/outcomes/metric.ts";
import { type Execution, inBatches } from "../odds/workers/batches.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { Arrangement } from "../scenario/variants/arrangement.ts";

/** An arrangement, and how its fights have gone so far. It belongs to one `Sampler`. */
export class Candidate {
  readonly arrangement: Arrangement;
  /** By metric, and then by trial. */
  readonly values: number[][] = [];
  /** False once one of its fights has met a pin that the dice cannot show. */
  isPlayable = true;

  constructor(arrangement: Arrangement) {
    this.arrangement = arrangement;
  }

  get trials(): number {
    return this.values[0]?.length ?? 0;
  }

  /** Each metric's mean over its first trials. */
  means(trials = this.trials): number[] {
    return this.values.map((values) => sumOf(trials, (k) => values[k]) / (trials || 1));
  }
}

function sumOf(count: number, term: (k: number) => number): number {
  let sum = 0;
  for (let k = 0; k < count; k++) sum += term(k);
  return sum;
}

/** Plays arrangements of one scenario on shared seeds: trial k of each has the seed `seed/k`. */
export class Sampler {
  readonly scenario: Scenario;
  readonly metrics: readonly string[];
  readonly seed: string;
  readonly isChance: readonly boolean[];
  /** The fights that it has played in all. */
  played = 0;
  private readonly execution: Execution;
  private readonly onBatch: (() => void) | undefined;

  constructor(
    scenario: Scenario,
    metrics: readonly string[],
    seed: string,
    execution: Execution,
    onBatch?: () => void,
  ) {
    this.scenario = scenario;
    this.metrics = metrics;
    this.seed = seed;
    this.isChance = metrics.map((text) => metricOf(text, scenario).isChance);
    this.execution = execution;
    this.onBatch = onBatch;
  }

  get isStopped(): boolean {
    return this.execution.signal?.aborted === true;
  }

  /** Brings each candidate in turn up to this many trials. If it is stopped, the later ones have fewer. */
  async play(candidates: readonly Candidate[], trials: number): Promise<void> {
    const { scenario, metrics, seed } = this;
    const behind = [...new Set(candidates)].filter((one) => one.isPlayable && one.trials < trials);
    const stretches = behind.map(({ arrangement, trials: from }) => ({ arrangement, from, to: trials }));
    let next = 0;
    await inBatches({ type: "arrange", scenario, metrics, seed, stretches }, this.execution, {
      trials: stretches.reduce((sum, { from, to }) => sum + to - from, 0),
      take: (values) => {
        for (let i = 0; i < values.length; i += metrics.length) {
          const candidate = behind[next];
          if (candidate.trials === 0) candidate.values.push(...metrics.map(() => []));
          if (Number.isNaN(values[i])) candidate.isPlayable = false;
          for (let m = 0; m < metrics.length; m++) candidate.values[m].push(values[i + m]);
          if (candidate.trials === trials) next++;
          this.played++;
        }
        this.onBatch?.();
        return false;
      },
    });
  }

  /** One metric's chance or mean, with its interval. */
  reading(candidate: Candidate, metric: number, trials = candidate.trials): Estimate {
    const values = candidate.values[metric];
    if (!this.isChance[metric]) {
      const mean = meanOfTerms(trials, (k) => values[k]);
      return { ...mean, lo: Math.max(0, mean.lo) };
    }
    return chanceEstimate(
      sumOf(trials, (k) => values[k]),
      trials,
    );
  }

  /** B less A, on the trials that both have played. */
  difference(a: Candidate, b: Candidate, metric: number): Estimate {
    const [first, second, trials] = [a.values[metric], b.values[metric], Math.min(a.trials, b.trials)];
    if (!this.isChance[metric]) return meanOfTerms(trials, (k) => second[k] - first[k]);
    const count = (term: (k: number) => number): number => sumOf(trials, term);
    return pairedChances(
      count((k) => first[k]),
      count((k) => second[k]),
      count((k) => first[k] * second[k]),
      trials,
    );
  }
}

export function meanOfTerms(count: number, term: (k: number) => number): Estimate {
  const sum = sumOf(count, term);
  return meanOf(sum, sumOf(count, (k) => term(k) * term(k)) - (sum * sum) / (count || 1), count);
}

/** For fights that played no part in a search, and so are not flattered by its choice. */
export function checkingSeed(seed: string): string {
  return `${seed}/check`;
}
