import { valueAt } from "../../../scenario/keys.ts";
import type { Path } from "../../../scenario/problems.ts";
import { isRecord } from "../../../scenario/schema/fields.ts";
import type { Editable } from "../../../scenario/text/editable.ts";

export interface Entry {
  readonly path: Path;
  readonly entry: unknown;
}

/** The entries of a key that takes a list, one value, or names with commas between them. */
export function asList(value: unknown): unknown[] {
  if (!value || typeof value === "object") return [value || []].flat();
  return String(value)
    .split(",")
    .map((name) => name.trim());
}

export function entriesAt(file: Editable, path: Path): Entry[] {
  return asList(file.get(path)).map((entry, i) => ({ path: [...path, i], entry }));
}

/** The file's pins or interventions, with those of its branch whether or not that is on show. */
export function scriptEntries(file: Editable, list: "pins" | "interventions"): Entry[] {
  return [[list], ["whatIf", list]].flatMap((path) => entriesAt(file, path));
}

/** The blocks of house rules that are written in the file itself. A lone one is not made a list. */
export function ownHouseRules(file: Editable): Entry[] {
  const lone = file.get(["houseRules"]);
  if (isRecord(lone)) return [{ path: ["houseRules"], entry: lone }];
  return entriesAt(file, ["houseRules"]).filter(({ entry }) => isRecord(entry));
}

/** The kinds that those blocks change or define. Each path ends in the kind's name. */
export function houseKinds(file: Editable, section: "hazards" | "weather" | "creatures"): Entry[] {
  return ownHouseRules(file).flatMap(({ path, entry }) =>
    Object.entries(valueAt(entry, section) || {}).map(([name, kind]) => ({
      path: [...path, section, name],
      entry: kind,
    })),
  );
}

/** The name of the block of house rules that holds the kinds that were brought along. */
export const BROUGHT_BLOCK_NAME = "Brought from other rules";

export function houseRulesIn(file: Editable): unknown[] {
  file.list(["houseRules"]);
  return file.get(["houseRules"]) as unknown[];
}

/** The scenario's own house rules come last, so that they win over presets and files. */
export function ownRulesPath(file: Editable): Path {
  const entries = houseRulesIn(file);
  const last = entries.at(-1);
  // A change of ruleset writes its own block afresh.
  const isOwn = typeof last === "object" && valueAt(last, "name") !== BROUGHT_BLOCK_NAME;
  return ["houseRules", isOwn ? entries.length - 1 : entries.length];
}
