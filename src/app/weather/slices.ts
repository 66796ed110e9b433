import type { Steps } from "../../forecast/summary.ts";
import type { SamplingOptions } from "../../odds/batches.ts";

/** The milliseconds of work after which the page gets its turn. */
const SLICE = 12;

export async function inSlices<Answer>(
  steps: Steps<Answer>,
  { signal: stop, onProgress }: SamplingOptions<Answer>,
): Promise<Answer> {
  for (let rested = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - rested < SLICE) continue;
    onProgress?.(step.value.share, step.value.soFar);
    await new Promise((resume) => setTimeout(resume));
    if (stop?.aborted) return step.value.soFar();
    rested = performance.now();
  }
}
