import { LIMITS } from "../../scenario/limits.ts";
import { checkOptions } from "../../scenario/load.ts";
import { Findings, ScenarioError } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { whole } from "../../scenario/schema/fields.ts";
import { parse } from "../../scenario/schema/parse.ts";
import { workOfRound } from "../../scenario/work.ts";
import { type Crew, type CrewWorker, onThisThread } from "./crew.ts";
import type { BadPin, Job, Results } from "./jobs.ts";

/** The options of every function that plays many fights. */
export interface SamplingOptions<Answer> {
  readonly trials?: number | string;
  /** Trial k is played with the seed `seed/k`. */
  readonly seed?: string | number;
  /** By default the work is done on the caller's thread. The answer is the same either way. */
  readonly crew?: Crew;
  /** Once it aborts, the answer is what has been found so far. */
  readonly signal?: AbortSignal;
  /** `share` runs from 0 to 1. */
  onProgress?(share: number, soFar: () => Answer): void;
}

/** Where the trials run, and what stops them. */
export type Execution = Pick<SamplingOptions<never>, "crew" | "signal">;

/** Work that takes some seconds. A default number of trials is cut down to fit it. */
const DEFAULT_WORK = 2e9;

/** Checks the seed and the trials of a question that plays each trial in all of these scenarios. */
export function checkSampling(
  scenarios: readonly Scenario[],
  options: Pick<SamplingOptions<never>, "seed" | "trials">,
  defaultTrials: number,
): { seed: string; trials: number } {
  const findings = new Findings(scenarios[0].file);
  const work = scenarios.reduce((sum, scenario) => sum + workOfRound(scenario) * Math.max(1, scenario.rounds), 0);
  const trials = parse(
    whole(1, LIMITS.trials),
    options.trials ?? Math.max(20, Math.min(defaultTrials, roundDown(DEFAULT_WORK / work))),
    ["trials"],
    findings,
  );
  const most = Math.floor(LIMITS.oddsWork / work);
  if (trials > most) findings.refuse(["trials"], `${trials} is too much work. The limit for this question is ${most}`);
  return { seed: checkOptions(scenarios[0], { seed: options.seed }).seed, trials };
}

/** To one significant digit. */
function roundDown(value: number): number {
  const digits = String(Math.floor(value));
  return Number(digits[0].padEnd(digits.length, "0"));
}

/** A batch starts as one fight and doubles until it takes this long, which keeps estimates coming. */
const BATCH_MS = 40;
/** One that takes longer than this is halved. */
const SLOW_BATCH_MS = 400;

interface Batches<Result> {
  /** It plays from trial `first`, or 0, up to `trials`. */
  readonly first?: number;
  readonly trials: number;
  /** The first trial after this one at which a batch has to end. */
  nextStop?(trial: number): number;
  /** Gets each batch in the order of its trials. Returns true if no more are needed. */
  take(result: Result, done: number): boolean;
}

/** Shares a job's trials out among the crew. The clock decides only how they are cut, never what they come to. */
export async function inBatches<Type extends Job["type"]>(
  job: Job & { type: Type },
  { crew: given, signal }: Execution,
  { first = 0, trials, nextStop, take }: Batches<Results[Type]>,
): Promise<void> {
  if (signal?.aborted) return;
  const crew = given ?? onThisThread();
  const finished = new Map<number, { to: number; result: Results[Type] }>();
  let [assigned, taken, stopped] = [first, first, false];
  const stop = (): void => {
    stopped = true;
    for (const worker of crew.workers) worker.cancel(job);
  };
  const keepBusy = async (worker: CrewWorker): Promise<void> => {
    for (let size = 1; assigned < trials && !stopped; ) {
      const from = assigned;
      const to = Math.min(from + size, trials, nextStop?.(from) ?? trials);
      assigned = to;
      const began = performance.now();
      const reply = await worker.run(job, from, to);
      if (!reply) return;
      if ("pin" in reply) throw pinError(job, reply);
      const took = performance.now() - began;
      if (took > SLOW_BATCH_MS) size = Math.ceil(size / 2);
      else if (took < BATCH_MS && to - from === size) size *= 2;
      finished.set(from, { to, result: reply.result as Results[Type] });
      for (let next = finished.get(taken); next && !stopped; next = finished.get(taken)) {
        finished.delete(taken);
        taken = next.to;
        if (take(next.result, taken)) stop();
      }
    }
  };
  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(crew.workers.map(keepBusy));
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
    if (!given) crew.close();
  }
}

function pinError(job: Job, { pin, variant, message }: BadPin): ScenarioError {
  const scenario = job.type === "measure" ? job.scenarios[variant] : job.scenario;
  return new ScenarioError(scenario.file, [
    { path: [...scenario.pins[pin].path, "value"], line: scenario.pins[pin].line, message },
  ]);
}
