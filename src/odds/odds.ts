import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { share } from "../scenario/schema/fields.ts";
import { parse } from "../scenario/schema/parse.ts";
import { StyleSampler } from "./assumptions.ts";
import { DangerCounter } from "./counting/danger-map.ts";
import { addTally, newTally, type Tally } from "./counting/tally.ts";
import { FATES } from "./counting/trial.ts";
import { oddsOf, precisionOf } from "./report.ts";
import type { Odds } from "./results.ts";
import { checkSampling, inBatches, type SamplingOptions } from "./workers/batches.ts";
import type { Job } from "./workers/jobs.ts";

export interface OddsOptions extends SamplingOptions<Odds> {
  /** Stop once every chance is known to within this much, such as 0.01 or "1%". `trials` is then the most to run. */
  readonly precision?: number | string;
  /** Also count where the hazards go and where their victims land. */
  readonly danger?: boolean;
  /** False leaves out the fights of a party that does not react, and of one that plays well. */
  readonly assumptions?: boolean;
}

/** Precision is looked at only after whole multiples of this, so that the number of workers cannot matter. */
const LOOK_EVERY = 500;

/** The other styles of play wait for this many fights, so that there is a headline first however soon the work is stopped. */
const HEADLINE_FIRST = 4 * LOOK_EVERY;

export async function odds(scenario: Scenario, options: OddsOptions = {}): Promise<Odds> {
  const wanted =
    options.precision === undefined
      ? undefined
      : parse(share(0.0001, 0.5), options.precision, ["precision"], new Findings(scenario.file));
  const { seed, trials } = checkSampling([scenario], options, wanted ? 1_000_000 : 10_000);
  const danger = options.danger === true;
  const tally = newTally(scenario, danger ? new DangerCounter(scenario).counts : undefined);
  const styles = options.assumptions === false ? undefined : new StyleSampler(scenario, seed, trials);
  const answer = (ended: Odds["ended"]): Odds => {
    const found = oddsOf(scenario, seed, tally, ended);
    return { ...found, assumptions: styles?.answer(found.party.anyDead, found.trials) };
  };
  let [precise, progress] = [false, 0];
  const report = (): void => options.onProgress?.(progress, () => answer("running"));
  const take = (batch: Tally, done: number): boolean => {
    addTally(tally, batch);
    styles?.follow(tally.all.subjects[scenario.creatures.length].counts[FATES.indexOf("dead")], done);
    const precision = wanted && precisionOf(tally.all);
    precise = wanted !== undefined && done % LOOK_EVERY === 0 && (precision ?? 1) <= wanted;
    // An interval narrows with the square root of the trials.
    progress = Math.max(done / trials, wanted && precision ? Math.min(1, (wanted / precision) ** 2) : 0);
    report();
    return precise;
  };
  const job = { type: "tally", scenario, seed, danger } satisfies Job;
  const nextStop = (trial: number): number =>
    styles && trial < styles.trials ? styles.trials : wanted ? trial + LOOK_EVERY - (trial % LOOK_EVERY) : trials;
  const first = styles ? Math.min(trials, HEADLINE_FIRST) : trials;
  await inBatches(job, options, { trials: first, nextStop, take });
  await styles?.run(options, report);
  if (!precise && first < trials) await inBatches({ ...job }, options, { first, trials, nextStop, take });
  return answer(precise ? "precision" : tally.all.trials < trials ? "cancelled" : wanted ? "budget" : "trials");
}
