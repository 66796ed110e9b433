import { ownCopiesOnly } from "../../replay/pack.ts";
import { isRecording, readRecording } from "../../replay/recording.ts";
import { loadKnown, loadScenario } from "../../scenario/load.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { FORMAT_VERSION } from "../../scenario/schema/fields.ts";

/** A scenario or a replay as text, with all that it needs. */
export interface Source {
  readonly file: string;
  readonly text: string;
  /** In place of the text's own. */
  readonly seed?: string;
  /** The rules files that came with it, by path or by name. */
  readonly rulesFiles?: Readonly<Record<string, string>>;
  /** The format version of the link, replay or save that it came in, if that is an earlier one. */
  readonly version?: number;
}

/** A browser does not reveal a picked file's folder, so a rules file is also looked up by its name alone. */
function rulesText({ rulesFiles = {} }: Source, path: string): string {
  const name = [path, path.replace(/.*\//, "")].find((one) => Object.hasOwn(rulesFiles, one));
  if (name === undefined)
    throw Object.assign(new Error("open it together with the scenario, by picking or dropping both files at once"), {
      code: "ENOENT",
    });
  return rulesFiles[name];
}

/** Marks what an earlier release stored, so that whatever is no longer valid in it is dropped and not refused. */
export function storedAs(version: number, source: Source): Source {
  return version < (source.version ?? FORMAT_VERSION) ? { ...source, version } : source;
}

/** For a replay, the source of the scenario in it. Any other source is returned as it is. */
export function scenarioSource(source: Source): Source {
  const saved = readRecording(source.text, source.file);
  return saved ? storedAs(saved.version, { ...source, text: saved.scenario }) : source;
}

/** Text that has been edited is YAML, whatever it came as. */
export function withEditedText(source: Source, text: string): Source {
  return { ...source, file: source.file.replace(/(\.replay)?\.json$/i, ".yaml"), text };
}

export function scenarioText(source: Source): string {
  return scenarioSource(source).text;
}

/** `value` is what its text reads as, if that is known. */
export function scenarioOf(source: Source, value?: unknown): Scenario {
  const readRules = isRecording(source.text) ? ownCopiesOnly : (path: string) => rulesText(source, path);
  const { text, file, version } = scenarioSource(source);
  const options = { file, readRules, version };
  return value === undefined ? loadScenario(text, options) : loadKnown(text, value, options);
}

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
