import { Findings } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { decimal, share } from "../../scenario/schema/fields.ts";
import { parse } from "../../scenario/schema/parse.ts";
import { vary } from "../../scenario/variants/vary.ts";
import type { Reading } from "../measure.ts";
import { metricOf } from "../outcomes/metric.ts";
import { checkSampling, type SamplingOptions } from "../workers/batches.ts";
import { chooseAxis } from "./choose-axis.ts";
import type { Axis } from "./sweep.ts";
import { candidatesOf } from "./values.ts";
import { VariantSearch } from "./variant-search.ts";

export interface Tuning {
  readonly seed: string;
  readonly trials: number;
  readonly path: string;
  readonly metric: string;
  readonly isChance: boolean;
  readonly target: number;
  /** `coarse`: the target lies between two neighbouring values, and neither is close to it. */
  readonly verdict: "reached" | "coarse" | "out-of-range" | "cancelled" | "running";
  /** The value that came closest, and how it did on fresh seeds. */
  readonly best?: { readonly value: string; readonly check: Reading };
  /** In the order of the range. */
  readonly tried: readonly (Reading & { readonly at: string })[];
}

export interface TuneOptions extends SamplingOptions<Tuning> {
  /** Without it, the number is the first that can reach the target. */
  readonly vary?: Axis;
  readonly metric: string;
  /** A chance, such as 0.05 or "5%", or an amount of damage or of creatures. */
  readonly target: number | string;
}

/** A first look at this many values finds where the target lies, even if the metric does not rise steadily. */
const SCAN = 5;
/** A result reaches the target if its interval comes within this share of it. */
export const TOLERANCE = 0.1;

export function comesClose({ lo, hi }: Reading, target: number): boolean {
  return target >= lo - target * TOLERANCE && target <= hi + target * TOLERANCE;
}

export function targetOf(
  scenario: Scenario,
  { metric, target }: Pick<TuneOptions, "metric" | "target">,
): { isChance: boolean; target: number } {
  const { isChance } = metricOf(metric, scenario);
  const reader = isChance ? share(0, 1) : decimal(0, 1e9);
  return { isChance, target: parse(reader, target, ["target"], new Findings(scenario.file)) };
}

export async function tune(scenario: Scenario, options: TuneOptions): Promise<Tuning> {
  const { metric } = options;
  const { isChance, target } = targetOf(scenario, options);
  const { path, values } = options.vary ?? (await chooseAxis(scenario, metric, target, options));
  const candidates = candidatesOf(values);
  const variations = candidates.map((value) => ({ [path]: value }));
  const steps = SCAN + 1 + 32 - Math.clz32(Math.floor(candidates.length / SCAN));
  const ends = [variations[0], variations[variations.length - 1]].map((at) => vary(scenario, at));
  const sampling = checkSampling(
    Array.from({ length: steps }, (_, i) => ends[i % 2]),
    options,
    10_000,
  );

  const answer = (verdict: Tuning["verdict"], best?: Tuning["best"]): Tuning => {
    const tried = [...search.readings]
      .sort(([a], [b]) => a - b)
      .map(([i, reading]) => ({ at: candidates[i], ...reading }));
    return { ...sampling, path, metric, isChance, target, verdict, best, tried };
  };
  const search = new VariantSearch(scenario, variations, metric, sampling, options, (done) =>
    options.onProgress?.(Math.min(1, done / steps), () => answer("running")),
  );
  const scanned = [
    ...new Set(Array.from({ length: SCAN }, (_, i) => Math.round((i * (candidates.length - 1)) / (SCAN - 1)))),
  ];
  const startsBelow = (await search.valueAt(0)) < target;
  const isAsAtStart = (value: number): boolean => value < target === startsBelow;
  let crossed = false;
  for (let i = 1; i < scanned.length && !crossed && !search.cancelled; i++) {
    crossed = !isAsAtStart(await search.valueAt(scanned[i]));
    if (crossed) await search.bisect(scanned[i - 1], scanned[i], isAsAtStart);
  }
  if (search.cancelled) return answer("cancelled");

  const miss = ([, { value }]: [number, Reading]): number => Math.abs(value - target);
  const [index] = [...search.readings].reduce((best, one) => (miss(one) < miss(best) ? one : best));
  const check = await search.check(index);
  if (search.cancelled) return answer("cancelled");
  const close = comesClose(check, target);
  return answer(close ? "reached" : crossed ? "coarse" : "out-of-range", { value: candidates[index], check });
}
