import FightWorker from "../worker.ts?worker&inline";
import type { JOBS } from "./jobs.ts";

type Jobs = typeof JOBS;

/** Runs a job in a new worker, so that its memory is freed afterwards. Reusing the fight's script keeps the page small. */
export function runInWorker<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): ReturnType<Jobs[Job]> {
  const worker = new FightWorker();
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(`The file could not be read: ${message ?? "out of memory"}`));
    worker.onmessage = ({ data }) => ("error" in data ? reject(new Error(data.error)) : resolve(data.result));
    worker.postMessage({ job, args });
  }).finally(() => worker.terminate()) as ReturnType<Jobs[Job]>;
}
