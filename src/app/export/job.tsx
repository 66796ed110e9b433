import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Progress } from "../../view/export/film.ts";
import { ProgressBar } from "../controls/controls.tsx";

/** A long export. It stops when its form closes. */
export interface Job {
  /** The share that is done, while it runs. */
  readonly done: Signal<number | undefined>;
  readonly failure: Signal<string>;
  start(work: (progress: Progress) => Promise<void>): void;
  stop(): void;
}

/** A timer would do, but a tab in the background gets only one a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

export function useJob(): Job {
  const [done, failure] = [useSignal<number | undefined>(undefined), useSignal("")];
  const running = useRef<AbortController | undefined>(undefined);
  const stop = (): void => running.current?.abort();
  useEffect(() => stop, []);
  const start: Job["start"] = (work) => {
    running.current = new AbortController();
    const { signal } = running.current;
    [done.value, failure.value] = [0, ""];
    work(async (share) => {
      done.value = share;
      await nextTask();
      signal.throwIfAborted();
    })
      .catch((error: Error) => {
        if (!signal.aborted) failure.value = error.message;
      })
      .finally(() => {
        done.value = undefined;
      });
  };
  return { done, failure, start, stop };
}

/** Says what will be made, or why it cannot be, or how far it has got. */
export function JobStatus({
  job,
  problem,
  note,
}: {
  job: Job;
  problem: string | undefined;
  note: string;
}): JSX.Element {
  const warning = problem ?? job.failure.value;
  return (
    <>
      {job.done.value !== undefined && <ProgressBar label="Pictures drawn" share={job.done.value} onStop={job.stop} />}
      <p class={warning ? "warning" : "note"} role="status">
        {warning || note}
      </p>
    </>
  );
}
