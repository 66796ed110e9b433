import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { whole } from "../scenario/schema/fields.ts";
import { parse } from "../scenario/schema/parse.ts";
import { seedOf } from "./counting/trial.ts";
import { metricOf } from "./outcomes/metric.ts";
import { checkSampling, inBatches, type SamplingOptions } from "./workers/batches.ts";

export interface Finds {
  readonly condition: string;
  /** The first that meet it, in order. */
  readonly seeds: readonly string[];
  /** How many were looked at. */
  readonly trials: number;
  readonly ended: "found" | "budget" | "cancelled" | "running";
}

export interface FindOptions extends SamplingOptions<Finds> {
  readonly where: string;
  /** How many seeds to find; 5 by default. `trials` is the most to look at. */
  readonly count?: number | string;
}

export async function find(scenario: Scenario, options: FindOptions): Promise<Finds> {
  const findings = new Findings(scenario.file);
  const { where: condition } = options;
  if (!metricOf(condition, scenario).isChance)
    findings.refuse(
      ["where"],
      'needs something that happens or not, such as "mira takes more than 30 damage" or "at least 3 neutrals are saved"',
    );
  const count = parse(whole(1, 1000), options.count ?? 5, ["count"], findings);
  const { seed, trials } = checkSampling([scenario], options, 100_000);
  const found: number[] = [];
  let looked = 0;
  const answer = (ended: Finds["ended"]): Finds => ({
    condition,
    seeds: found.map((k) => seedOf(seed, k)),
    trials: looked,
    ended,
  });
  await inBatches({ type: "find", scenario, condition, count, seed }, options, {
    trials,
    take(batch, done) {
      found.push(...batch.slice(0, count - found.length));
      looked = found.length === count ? found[count - 1] + 1 : done;
      options.onProgress?.(Math.max(done / trials, found.length / count), () => answer("running"));
      return found.length === count;
    },
  });
  return answer(found.length === count ? "found" : looked < trials ? "cancelled" : "budget");
}
