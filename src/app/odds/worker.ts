import "../no-eval.ts";
import { hand, type Order } from "../../odds/jobs.ts";

const work = hand();
addEventListener("message", ({ data }: MessageEvent<Order>) => postMessage(work(data)));
