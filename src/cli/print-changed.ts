import { packed } from "../replay/pack.ts";
import { readRecording } from "../replay/recording.ts";
import { Editable } from "../scenario/editable.ts";
import { keepLayout } from "../scenario/keep-layout.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { complain, writeOutput } from "./terminal.ts";

/** For `--yaml`: prints a file's scenario with a change made and its comments kept. The `summary` goes to standard error. */
export function printChanged(
  { file, text, scenario }: { file: string; text: string; scenario: Scenario },
  change: (edited: Editable) => void,
  summary: readonly string[],
): void {
  const own = readRecording(text, file)?.scenario ?? text;
  const edited = new Editable(own);
  change(edited);
  for (const line of summary) complain(line);
  writeOutput(packed(edited.isChanged ? keepLayout(own, edited.toString()) : own, scenario, scenario.seed));
}
