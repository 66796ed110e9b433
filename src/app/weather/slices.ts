import { useEffect, useMemo } from "preact/hooks";
import type { Steps } from "../../forecast/summary.ts";
import type { SamplingOptions } from "../../odds/workers/batches.ts";
import { Question } from "../odds/question.ts";

/** The milliseconds of work after which the page gets its turn. */
const SLICE = 12;

async function inSlices<Answer>(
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

/** Works out a summary on the page's own thread, and again whenever one of `inputs` changes. */
export function useSummary<Answer>(begin: () => Steps<Answer>, inputs: readonly unknown[]): Question<Answer> {
  const question = useMemo(() => new Question<Answer>(), inputs);
  useEffect(() => {
    question.ask((effort) => inSlices(begin(), effort));
    return () => question.forget();
  }, [question]);
  return question;
}
