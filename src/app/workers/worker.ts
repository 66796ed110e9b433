import "../no-eval.ts";
import { expose } from "comlink";
import { playFight } from "../encounter/runner.ts";
import { scenarioOf } from "../encounter/source.ts";
import { JOBS } from "../import/jobs.ts";

// All the slow work but the odds.

const jobs = { ...JOBS, load: scenarioOf, play: playFight };
export type Jobs = typeof jobs;

expose(jobs);
