import { parentPort } from "node:worker_threads";
import { hand, type Order } from "../odds/workers/jobs.ts";

// What each worker that `threads.ts` starts runs.
const work = hand();
parentPort?.on("message", (order: Order) => parentPort?.postMessage(work(order)));
