import "../no-eval.ts";
import { expose } from "comlink";
import { hand } from "../../odds/workers/jobs.ts";

expose(hand());
