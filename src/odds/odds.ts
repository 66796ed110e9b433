import { parse } from "../scenario/parse.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { share } from "../scenario/schema/fields.ts";
import { checkSampling, inBatches, type SamplingOptions } from "./batches.ts";
import { DangerCounter } from "./danger.ts";
import { type Odds, oddsOf, precisionOf } from "./report.ts";
import { addTally, newTally } from "./tally.ts";

export interface OddsOptions extends SamplingOptions<Odds> {
  /** Stop once every chance is known to within this much, such as 0.01 or "1%". `trials` is then the most to run. */
  readonly precision?: number | string;
  /** Also count where the hazards go and where their victims land. */
  readonly danger?: boolean;
}

/** Precision is looked at only after whole multiples of this, so that the number of workers cannot matter. */
const LOOK_EVERY = 500;

export async function odds(scenario: Scenario, options: OddsOptions = {}): Promise<Odds> {
  const wanted =
    options.precision === undefined
      ? undefined
      : parse(share(0.0001, 0.5), options.precision, ["precision"], new Findings(scenario.file));
  const { seed, trials } = checkSampling([scenario], options, wanted ? 1_000_000 : 10_000);
  const danger = options.danger === true;
  const tally = newTally(scenario, danger ? new DangerCounter(scenario).counts : undefined);
  let precise = false;
  await inBatches({ type: "tally", scenario, seed, danger }, options, {
    trials,
    nextStop: wanted ? (trial) => trial + LOOK_EVERY - (trial % LOOK_EVERY) : undefined,
    take(batch, done) {
      addTally(tally, batch);
      const precision = wanted && precisionOf(tally.all);
      precise = wanted !== undefined && done % LOOK_EVERY === 0 && (precision ?? 1) <= wanted;
      // An interval narrows with the square root of the trials.
      const progress = Math.max(done / trials, wanted && precision ? Math.min(1, (wanted / precision) ** 2) : 0);
      options.onProgress?.(progress, () => oddsOf(scenario, seed, tally, "running"));
      return precise;
    },
  });
  return oddsOf(
    scenario,
    seed,
    tally,
    precise ? "precision" : tally.all.trials < trials ? "cancelled" : wanted ? "budget" : "trials",
  );
}
