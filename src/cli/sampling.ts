import { csvOf } from "../narrate/csv.ts";
import { percent } from "../narrate/figures.ts";
import type { SamplingOptions } from "../odds/workers/batches.ts";
import { Findings } from "../scenario/problems.ts";
import { decimal } from "../scenario/schema/fields.ts";
import { parse } from "../scenario/schema/parse.ts";
import { printCsv } from "./csv.ts";
import { complain, print, printable } from "./terminal.ts";
import { threads } from "./threads.ts";

/** The options of every command that plays many fights. */
export interface SamplingFlags {
  readonly trials?: string;
  readonly seed?: string;
  readonly set?: string[];
  readonly workers?: string;
  readonly seconds?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** How often progress is shown, in milliseconds: on a terminal, and in a log. */
const PROGRESS_MS = { terminal: 150, log: 3000 };

/** `--seconds` counts from here, so that it includes loading a large scenario. */
const STARTED = performance.now();

/** Runs a question on worker threads, with its progress on standard error. Ctrl+C ends it with what it has so far. */
export async function runSampling<Answer>(
  flags: SamplingFlags,
  question: (sampling: SamplingOptions<Answer>) => Promise<Answer>,
  headline: (answer: Answer) => string,
): Promise<Answer> {
  const seconds = flags.seconds && parse(decimal(0.01, 1e6), flags.seconds, ["seconds"], new Findings());
  const crew = threads(flags.workers);
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = seconds ? setTimeout(abort, Math.max(0, STARTED + seconds * 1000 - performance.now())) : undefined;
  const { isTTY, columns } = process.stderr;
  let shown = performance.now();
  const onProgress = (share: number, soFar: () => Answer): void => {
    if (performance.now() - shown < (isTTY ? PROGRESS_MS.terminal : PROGRESS_MS.log)) return;
    shown = performance.now();
    const line = printable(`${percent(Math.floor(share * 100) / 100)} ${headline(soFar())}`);
    process.stderr.write(isTTY ? `\r\x1b[K${line.slice(0, columns - 1)}` : `${line}\n`);
  };
  process.once("SIGINT", abort);
  try {
    return await question({ trials: flags.trials, seed: flags.seed, crew, signal: stop.signal, onProgress });
  } finally {
    if (isTTY) process.stderr.write("\r\x1b[K");
    if (stop.signal.aborted) complain("Stopped early. This is what was found by then.");
    process.off("SIGINT", abort);
    clearTimeout(timer);
    crew.close();
  }
}

export type Row = Record<string, string | number | undefined>;

/** The lines of each group, with an empty line between two groups. */
export function paragraphs(groups: readonly (readonly string[])[]): string[] {
  return groups.filter((lines) => lines.length > 0).flatMap((lines, i) => (i > 0 ? ["", ...lines] : lines));
}

export function printAnswer(flags: SamplingFlags, answer: object, rows: () => Row[], text: () => string[]): void {
  if (flags.json) print([JSON.stringify(answer)]);
  else if (!flags.csv) print(text());
  else {
    const all = rows();
    const headings = Object.keys(all[0] ?? {});
    if (all.length > 0) printCsv(csvOf([headings, ...all.map((row) => headings.map((heading) => row[heading]))]));
  }
}
