import "../no-eval.ts";
import { expose } from "comlink";
import { hand } from "../../odds/jobs.ts";

expose(hand());
