import { oddsSentences } from "../narrate/odds/odds.ts";
import { odds } from "../odds/odds.ts";
import type { Odds } from "../odds/results.ts";
import { Findings } from "../scenario/problems.ts";
import { type Sheet, sheetHtml, sheetMarkdown, sheetOf, sheetOfKinds } from "../sheet/index.ts";
import { varied } from "./files.ts";
import { runSampling, type SamplingFlags } from "./sampling.ts";
import { loadSubject } from "./subject.ts";
import { printWarnings, writeOutput } from "./terminal.ts";

interface Flags extends SamplingFlags {
  readonly html?: boolean;
  readonly odds: boolean;
  readonly rules?: string;
}

async function sheetFor(file: string, flags: Flags): Promise<Sheet> {
  const { scenario: own, isFight, title, description } = loadSubject(file, flags);
  if (!isFight && flags.set) new Findings(file).refuse(["--set"], "goes with a scenario");
  const scenario = varied(own, flags.set);
  printWarnings(scenario.file, scenario.warnings);
  if (!isFight) return sheetOfKinds(scenario.book, { title, description });
  const found = flags.odds
    ? await runSampling<Odds>(
        flags,
        (sampling) => odds(scenario, sampling),
        (soFar) => oddsSentences(scenario, soFar)[0],
      )
    : undefined;
  return sheetOf(scenario, { odds: found, variant: flags.set && `a variant: ${flags.set.join(", ")}` });
}

export async function sheetCommand(file: string, flags: Flags): Promise<void> {
  writeOutput((flags.html ? sheetHtml : sheetMarkdown)(await sheetFor(file, flags)));
}
