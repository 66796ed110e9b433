import { wrap } from "comlink";
import { Crew } from "../../odds/workers/crew.ts";
import type { hand, Reply } from "../../odds/workers/jobs.ts";
import { startWorker } from "../workers/start.ts";

/** One core is left to the page. */
const WORKERS = Math.min(8, Math.max(1, navigator.hardwareConcurrency - 1));

/** The page's workers for the odds. All encounters share them. */
export const crew = new Crew(WORKERS, () => {
  const worker = startWorker("odds");
  const work = wrap<ReturnType<typeof hand>>(worker);
  let listeners: [(reply: Reply) => void, (error: Error) => void];
  return {
    post: (order) => void work(order).then(...listeners),
    listen(onReply, onFailure) {
      listeners = [onReply, onFailure];
      worker.onerror = ({ message }) => onFailure(new Error(`A worker stopped: ${message ?? "no reason was given"}`));
    },
    close: () => worker.terminate(),
  };
});
