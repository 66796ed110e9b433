import type { Scenario } from "../scenario/scenario.ts";
import { meanOf, pairedChances } from "./intervals.ts";
import { Measurement, type Reading } from "./measure.ts";
import { isContest, neutralsOf } from "./sides.ts";
import { checkSampling, type SamplingOptions } from "./workers/batches.ts";

export interface Comparison {
  readonly seed: string;
  readonly trials: number;
  readonly cancelled: boolean;
  /** Empty if no fight was finished. */
  readonly metrics: readonly {
    readonly metric: string;
    readonly isChance: boolean;
    readonly a: Reading;
    readonly b: Reading;
    /** B less A. Its example is a seed on which the two differ. */
    readonly difference: Reading;
  }[];
}

export interface CompareOptions extends SamplingOptions<Comparison> {
  readonly metrics?: readonly string[];
}

/** Those that suit the first scenario, and can be asked of all. */
export function usualMetrics(scenario: Scenario, ...others: Scenario[]): string[] {
  return [
    "someone dies",
    "someone is down",
    "everyone is down",
    ...(scenario.hazards.length > 0 ? ["someone is caught"] : []),
    ...(isContest(scenario) ? ["party wins"] : []),
    "party damage",
    ...([scenario, ...others].every((one) => neutralsOf(one).length > 0)
      ? ["neutrals alive", "neutrals saved", "every neutral is saved"]
      : []),
  ];
}

/** Plays both on the same seeds, which are A's. Shared dice let a small difference show in fewer trials. */
export async function compare(a: Scenario, b: Scenario, options: CompareOptions = {}): Promise<Comparison> {
  const { seed, trials } = checkSampling([a, b], options, 10_000);
  const measurement = new Measurement([a, b], options.metrics ?? usualMetrics(a, b), seed);
  const answer = (cancelled: boolean): Comparison => ({
    seed,
    trials: measurement.trials,
    cancelled,
    metrics: (measurement.trials > 0 ? measurement.metrics : []).map((metric, m) => {
      const [first, second] = measurement.sums.map((row) => row[m]);
      const n = measurement.trials;
      const isChance = measurement.isChance[m];
      const gap = second.sum - first.sum;
      const difference = isChance
        ? pairedChances(first.sum, second.sum, second.products, n)
        : meanOf(gap, first.squares + second.squares - 2 * second.products - (gap * gap) / (n || 1), n);
      const example = measurement.example(second.firstApart);
      return {
        metric,
        isChance,
        a: measurement.reading(0, m),
        b: measurement.reading(1, m),
        difference: { ...difference, example },
      };
    }),
  });
  await measurement.run(trials, options, (share) => options.onProgress?.(share, () => answer(false)));
  return answer(measurement.trials < trials);
}
