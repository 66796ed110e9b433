import { valueAt } from "../scenario/keys.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { FORMAT_VERSION } from "../scenario/schema/fields.ts";
import { Editable } from "../scenario/text/editable.ts";

/** A scenario's text with its seed, its rules files and an earlier format's version written into it, so that it needs nothing beside it. */
export function selfContained(text: string, scenario: Scenario, seed: string): string {
  const files = Object.entries(scenario.rulesFiles);
  const lacksVersion = (scenario.version ?? FORMAT_VERSION) < FORMAT_VERSION && !valueAt(scenario.source, "version");
  if (seed === scenario.seed && files.length === 0 && !lacksVersion) return text;
  const file = new Editable(text);
  if (lacksVersion) file.set(["version"], scenario.version);
  if (seed !== scenario.seed) file.set(["seed"], seed);
  for (const [path, rules] of files) file.set(["rulesFiles", path], rules);
  return file.toString();
}

/** The `readRules` for a replay. It is one fixed fight, so it finds no file and plays by its own copies. */
export function ownCopiesOnly(): never {
  throw Object.assign(new Error("the replay holds no copy of it"), { code: "ENOENT" });
}
