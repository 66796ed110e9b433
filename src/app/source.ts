import { ownCopiesOnly, packed } from "../replay/pack.ts";
import { isRecording, readRecording } from "../replay/recording.ts";
import { loadScenario } from "../scenario/load.ts";
import type { Scenario } from "../scenario/scenario.ts";

/** A scenario or a replay as text, with all that it needs. */
export interface Source {
  readonly file: string;
  readonly text: string;
  /** In place of the text's own. */
  readonly seed?: string;
  /** The rules files that came with it, by path or by name. */
  readonly rulesFiles?: Readonly<Record<string, string>>;
  /** For a variant: what it is a variant of, and what is different. */
  readonly variantOf?: Source;
  readonly label?: string;
}

/** A browser tells no folders, so a file that was picked is known only by its name. */
function rulesText({ rulesFiles = {} }: Source, path: string): string {
  const name = [path, path.replace(/.*\//, "")].find((one) => Object.hasOwn(rulesFiles, one));
  if (name === undefined)
    throw Object.assign(new Error("open it together with the scenario, by picking or dropping both files at once"), {
      code: "ENOENT",
    });
  return rulesFiles[name];
}

export function scenarioText({ text, file }: Source): string {
  return readRecording(text, file)?.scenario ?? text;
}

export function scenarioOf(source: Source): Scenario {
  const readRules = isRecording(source.text) ? ownCopiesOnly : (path: string) => rulesText(source, path);
  return loadScenario(scenarioText(source), { file: source.file, readRules });
}

/** As one file that needs nothing beside it. */
export function fileText(source: Source, scenario: Scenario): string {
  return packed(scenarioText(source), scenario, source.seed ?? scenario.seed);
}

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
