import { proxy, type Remote, wrap } from "comlink";
import type { Runner, ToldRound } from "../encounter/runner.ts";
import { startWorker } from "./start.ts";
import type { Jobs } from "./worker.ts";

/** A worker that has finished its job is kept for the next. */
let idle: Worker | undefined;

/** Gives a job to a worker, which is ended if `signal` aborts. A `fresh` one ends afterwards too, to free its memory. */
export async function inWorker<Result>(
  job: (jobs: Remote<Jobs>) => Promise<Result>,
  { signal, fresh = false }: { signal?: AbortSignal; fresh?: boolean } = {},
): Promise<Result> {
  signal?.throwIfAborted();
  const worker = (fresh ? undefined : idle) ?? startWorker("jobs");
  if (worker === idle) idle = undefined;
  const finished = new AbortController();
  let isSound = !fresh;
  const stopped = new Promise<never>((_, reject) => {
    const stop = (reason: unknown): void => {
      isSound = false;
      reject(reason);
    };
    signal?.addEventListener("abort", () => stop(signal.reason), finished);
    worker.onerror = ({ message }) => stop(new Error(`It could not be worked out: ${message ?? "out of memory"}`));
  });
  try {
    return await Promise.race([job(remoteOf(worker)), stopped]);
  } finally {
    finished.abort();
    if (isSound && !idle) idle = worker;
    else worker.terminate();
  }
}

const remotes = new WeakMap<Worker, Remote<Jobs>>();

function remoteOf(worker: Worker): Remote<Jobs> {
  const remote = remotes.get(worker) ?? wrap<Jobs>(worker);
  remotes.set(worker, remote);
  return remote;
}

export const workerRunner: Runner = {
  load: (source, signal) => inWorker((jobs) => jobs.load(source), { signal }),
  play: (job, onRounds, signal) =>
    inWorker(
      (jobs) =>
        new Promise((resolve, reject) => {
          // The rounds come by another channel than the result, so the last of them may come after it.
          const take = (rounds: readonly ToldRound[], isLast: boolean): void => {
            try {
              onRounds(rounds);
              if (isLast) resolve(result);
            } catch (error) {
              reject(error);
            }
          };
          const result = jobs.play(job, proxy(take));
          result.catch(reject);
        }),
      { signal },
    ),
};
