import type { Scenario } from "../scenario/scenario.ts";
import { odds } from "./odds.ts";
import type { Likelihood, Odds } from "./results.ts";
import { checkSampling, type Execution } from "./workers/batches.ts";

/** A death or a wipe that is at least this likely is worth a warning. */
const LIKELY = 0.1;
/** Fewer fights than this tell nothing. */
const LEAST_TRIALS = 20;

export interface Risk {
  readonly of: "death" | "wipe";
  readonly chance: Likelihood;
}

/** The likelier of a death in the party and all of it going down. A wipe is the worse news, so it wins a tie. */
function greatestRisk({ party: { anyDead, allDown } }: Odds): Risk {
  return allDown.p >= anyDead.p ? { of: "wipe", chance: allDown } : { of: "death", chance: anyDead };
}

export function likelyRisk(found: Odds): Risk | undefined {
  const risk = greatestRisk(found);
  return found.trials >= LEAST_TRIALS && risk.chance.p >= LIKELY ? risk : undefined;
}

/** Plays more fights until the risk is clearly likely or clearly not, or there are as many as in a summary. */
export async function sampleRisk(scenario: Scenario, { crew, signal }: Execution): Promise<Odds> {
  const most = checkSampling([scenario], {}, 10_000).trials;
  for (let trials = 100; ; trials *= 4) {
    const found = await odds(scenario, { crew, signal, trials: Math.min(trials, most), assumptions: false });
    // Three standard errors, since each look is a chance to be misled.
    const isClear = Math.abs(greatestRisk(found).chance.p - LIKELY) >= 3 * Math.sqrt((LIKELY * (1 - LIKELY)) / trials);
    if (isClear || trials >= most || signal?.aborted) return found;
  }
}
