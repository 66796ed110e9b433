import { LIMITS } from "../../scenario/limits.ts";
import { Findings } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { vary } from "../../scenario/variants/vary.ts";
import { Measurement, type Reading } from "../measure.ts";
import { checkSampling, type SamplingOptions } from "../workers/batches.ts";
import { valuesOf } from "./values.ts";

/** A path such as `twister.damage`, and its values, such as `1d10..8d10`. */
export interface Axis {
  readonly path: string;
  readonly values: string;
}

export interface Sweep {
  readonly seed: string;
  /** For each point. */
  readonly trials: number;
  readonly cancelled: boolean;
  readonly metric: string;
  readonly isChance: boolean;
  readonly axes: readonly { readonly path: string; readonly values: readonly string[] }[];
  /** Those measured so far. `at` has a value for each path. */
  readonly points: readonly (Reading & { readonly at: Readonly<Record<string, string>> })[];
}

export interface SweepOptions extends SamplingOptions<Sweep> {
  readonly vary: readonly Axis[];
  readonly metric?: string;
}

/** Measures one metric for every value of one number, or every pair of two, all on the same seeds. */
export async function sweep(scenario: Scenario, options: SweepOptions): Promise<Sweep> {
  const findings = new Findings(scenario.file);
  const axes = options.vary.map(({ path, values }) => ({ path, values: valuesOf(values) }));
  if (axes.length < 1 || axes.length > 2 || axes[0].path === axes[1]?.path)
    findings.refuse(["vary"], "a sweep varies one number, or two different ones");
  const size = axes.reduce((product, { values }) => product * values.length, 1);
  if (size > LIMITS.variants)
    findings.refuse(["vary"], `that makes ${size} variants, and the limit is ${LIMITS.variants}`);
  const variations = axes.reduce<Record<string, string>[]>(
    (all, { path, values }) => all.flatMap((at) => values.map((value) => ({ ...at, [path]: value }))),
    [{}],
  );
  // The last variant is loaded first, so that a value past a limit is refused before any work.
  const heaviest = [variations[variations.length - 1], variations[0]].map((at) => vary(scenario, at));
  const { seed, trials } = checkSampling(
    variations.map((_, i) => heaviest[i % 2]),
    options,
    2000,
  );
  const { metric = "someone dies" } = options;
  const [isChance] = new Measurement(heaviest, [metric], seed).isChance;
  const points: Sweep["points"][number][] = [];
  const answer = (cancelled: boolean): Sweep => ({
    seed,
    trials,
    cancelled,
    metric,
    isChance,
    axes,
    points: [...points],
  });
  for (const at of variations) {
    const onBatch = (share: number): void => options.onProgress?.((points.length + share) / size, () => answer(false));
    const measurement = await new Measurement([vary(scenario, at)], [metric], seed).run(trials, options, onBatch);
    if (measurement.trials < trials) return answer(true);
    points.push({ at, ...measurement.reading(0, 0) });
  }
  return answer(false);
}
