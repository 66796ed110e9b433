import { batch, signal } from "@preact/signals";
import { NO_FIGHTS } from "../../narrate/odds/odds.ts";
import type { SamplingOptions } from "../../odds/workers/batches.ts";

/** Milliseconds between two estimates on the screen. */
const PROGRESS_MS = 200;

function hasNoFights(answer: unknown): boolean {
  return (answer as { trials?: number } | undefined)?.trials === 0;
}

/** Something that takes many fights to answer. Asking again cancels the last time. */
export class Question<Answer> {
  /** The estimate so far, and then the answer. */
  readonly answer = signal<Answer | undefined>(undefined);
  readonly progress = signal<number | undefined>(undefined);
  readonly failure = signal<string | undefined>(undefined);
  /** Resolves once the last asking has ended, in whatever way. */
  settled: Promise<void> = Promise.resolve();
  private stop: AbortController | undefined;

  /** The old answer stays on show until there is a new estimate, so that a slider does not make it flicker. */
  ask(question: (options: SamplingOptions<Answer>) => Promise<Answer>): void {
    this.cancel();
    const stop = new AbortController();
    this.stop = stop;
    let shown = performance.now() - PROGRESS_MS / 2;
    const report = (progress: number | undefined, answer: Answer | undefined, failure?: string): void => {
      if (this.stop !== stop) return;
      batch(() => {
        this.progress.value = progress;
        this.answer.value = answer;
        this.failure.value = failure;
      });
    };
    const onProgress = (share: number, soFar: () => Answer): void => {
      if (performance.now() - shown < PROGRESS_MS) return;
      report(share, soFar());
      shown = performance.now();
    };
    report(0, this.answer.peek());
    this.settled = Promise.resolve()
      .then(() => question({ signal: stop.signal, onProgress }))
      .then(
        (answer) => (hasNoFights(answer) ? report(undefined, undefined, NO_FIGHTS) : report(undefined, answer)),
        (error: Error) => report(undefined, undefined, error.message),
      );
  }

  cancel(): void {
    this.stop?.abort();
  }

  forget(): void {
    this.cancel();
    this.stop = undefined;
    batch(() => {
      this.answer.value = this.progress.value = this.failure.value = undefined;
    });
  }
}
