import { selfContained } from "../replay/pack.ts";
import { readRecording } from "../replay/recording.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { Editable } from "../scenario/text/editable.ts";
import { keepLayout } from "../scenario/text/keep-layout.ts";
import { loadFile, readScenarioFile, varied } from "./files.ts";
import { complain, printWarnings, writeOutput } from "./terminal.ts";

interface Loaded {
  readonly file: string;
  readonly text: string;
  readonly scenario: Scenario;
}

/** Loads a file with each `--set` made, prints its warnings, and keeps its text for `printChanged`. */
export function loadToChange(file: string, sets: readonly string[] | undefined): Loaded {
  const text = readScenarioFile(file);
  const scenario = varied(loadFile(file, text), sets);
  printWarnings(file, scenario.warnings);
  return { file, text, scenario };
}

/** For `--yaml`: prints a file's scenario with a change made and its comments kept. The `summary` goes to standard error. */
export function printChanged(
  { file, text, scenario }: Loaded,
  change: (edited: Editable) => void,
  summary: readonly string[],
): void {
  const own = readRecording(text, file)?.scenario ?? text;
  const edited = new Editable(own);
  change(edited);
  for (const line of summary) complain(line);
  writeOutput(selfContained(edited.isChanged ? keepLayout(own, edited.toString()) : own, scenario, scenario.seed));
}
