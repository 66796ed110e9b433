import type { Scenario } from "../../scenario/scenario.ts";
import { type Variation, vary } from "../../scenario/variants/vary.ts";
import { Measurement, type Reading } from "../measure.ts";
import type { Execution } from "../workers/batches.ts";

/** Measures variants one at a time for a search, each at most once and all on the same seeds. */
export class VariantSearch {
  /** By index among the variations. */
  readonly readings = new Map<number, Reading>();
  private readonly scenario: Scenario;
  private readonly variations: readonly Variation[];
  private readonly metric: string;
  private readonly sampling: { seed: string; trials: number };
  private readonly execution: Execution;
  private readonly onStep: (steps: number) => void;

  constructor(
    scenario: Scenario,
    variations: readonly Variation[],
    metric: string,
    sampling: { seed: string; trials: number },
    execution: Execution,
    onStep: (steps: number) => void,
  ) {
    this.scenario = scenario;
    this.variations = variations;
    this.metric = metric;
    this.sampling = sampling;
    this.execution = execution;
    this.onStep = onStep;
  }

  get cancelled(): boolean {
    return this.execution.signal?.aborted === true;
  }

  async valueAt(index: number): Promise<number> {
    const reading = this.readings.get(index) ?? (await this.measure(index, this.sampling.seed));
    if (!this.cancelled) this.readings.set(index, reading);
    return reading.value;
  }

  /** Narrows two indexes, of which only the first passes the test, until they are neighbours. */
  async bisect(low: number, high: number, passes: (value: number) => boolean): Promise<number> {
    let [yes, no] = [low, high];
    while (no - yes > 1 && !this.cancelled) {
      const middle = (yes + no) >> 1;
      if (passes(await this.valueAt(middle))) yes = middle;
      else no = middle;
    }
    return yes;
  }

  /** The last index that passes the test, or -1, found in ever longer strides from a guess at it. */
  async lastPassing(guess: number, passes: (value: number) => boolean): Promise<number> {
    let [yes, no] = [-1, this.variations.length];
    for (let at = Math.max(0, guess), stride = 1; at > yes && at < no && !this.cancelled; stride *= 2) {
      if (passes(await this.valueAt(at))) [yes, at] = [at, at + stride];
      else [no, at] = [at, at - stride];
    }
    return this.bisect(yes, no, passes);
  }

  /** Measures on fresh seeds, since the search's own seeds favour the variant that they made it pick. */
  check(index: number): Promise<Reading> {
    return this.measure(index, `${this.sampling.seed}/check`);
  }

  private async measure(index: number, seed: string): Promise<Reading> {
    const measurement = new Measurement([vary(this.scenario, this.variations[index])], [this.metric], seed);
    await measurement.run(this.sampling.trials, this.execution, (share) => this.onStep(this.readings.size + share));
    return measurement.reading(0, 0);
  }
}
