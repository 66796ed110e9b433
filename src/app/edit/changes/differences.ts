import { keyOf, valueAt } from "../../../scenario/keys.ts";
import type { Path } from "../../../scenario/problems.ts";
import { isRecord } from "../../../scenario/schema/fields.ts";
import type { Editable } from "../../../scenario/text/editable.ts";

/** A new value for a place in a file. `undefined` takes the key or the entry away. */
export type Difference = readonly [Path, unknown];

/** The smallest changes that turn one value into the other, so that the text around them keeps its comments. */
export function differences(path: Path, old: unknown, now: unknown): Difference[] {
  if (Array.isArray(old) && Array.isArray(now) && now.length > 0) {
    const removed = [...old.keys()].slice(now.length).map((i): Difference => [[...path, i], undefined]);
    return [...now.flatMap((entry, i) => differences([...path, i], old[i], entry)), ...removed.reverse()];
  }
  if (isRecord(old) && isRecord(now)) {
    const keys = new Set([...Object.keys(now).map((key) => keyOf(old, key)), ...Object.keys(old)]);
    return [...keys].flatMap((key) => differences([...path, key], old[key], valueAt(now, key)));
  }
  // A file's numbers are read as text.
  const asText = (value: unknown): string => (typeof value === "object" ? JSON.stringify(value) : String(value));
  return asText(old) === asText(now) ? [] : [[path, now]];
}

export function applyDifferences(file: Editable, changes: readonly Difference[]): void {
  for (const [path, value] of changes) {
    if (typeof path.at(-1) === "number" && file.get(path) === undefined) file.push(path.slice(0, -1), value);
    else file.set(path, value);
  }
}

/** Makes the value at a path, which is `old`, into `now`, and leaves alone the parts that are the same. */
export function writeDifferences(file: Editable, path: Path, old: unknown, now: unknown): void {
  applyDifferences(file, differences(path, old, now));
}

/** Whether a file would say the same with either value. */
export function isSameValue(a: unknown, b: unknown): boolean {
  return differences([], a, b).length === 0;
}
