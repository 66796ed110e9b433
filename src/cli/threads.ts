import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { Crew } from "../odds/workers/crew.ts";
import { LIMITS } from "../scenario/limits.ts";
import { Findings } from "../scenario/problems.ts";
import { whole } from "../scenario/schema/fields.ts";
import { parse } from "../scenario/schema/parse.ts";

// A worker inherits the program's flags, and under `--input-type` Node starts none from a file. Code that imports the
// file runs under any flags.
const START = `import(${JSON.stringify(new URL("./thread.js", import.meta.url))})`;

/** A crew of worker threads, by default one for each core up to 16. Close it when done, or the process stays up. */
export function threads(count: number | string = Math.min(16, availableParallelism())): Crew {
  return new Crew(parse(whole(1, LIMITS.workers), count, ["workers"], new Findings()), () => {
    const worker = new Worker(START, { eval: true });
    return {
      post: (order) => worker.postMessage(order),
      listen(onReply, onFailure) {
        worker.on("message", onReply).on("error", onFailure);
        worker.on("exit", (code) => onFailure(new Error(`A worker stopped with exit code ${code}.`)));
      },
      close: () => void worker.terminate(),
    };
  });
}
