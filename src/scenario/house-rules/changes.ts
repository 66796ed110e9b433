import { type Dice, formatDice } from "../../dice/dice.ts";
import { isRecord } from "../schema/fields.ts";

/** New values for some keys. A record changes only the keys that it has, and `null` takes a key away. */
export type Patch = Readonly<Record<string, unknown>>;

export function isDice(value: unknown): value is Dice {
  return isRecord(value) && Array.isArray(value.handfuls);
}

export function patched<Base extends object>(base: Base, patch: Patch): Base {
  const merged = new Map<string, unknown>(Object.entries(base));
  for (const [key, value] of Object.entries(patch)) {
    const old = merged.get(key);
    if (value === null) merged.delete(key);
    else if (isRecord(value) && !isDice(value)) merged.set(key, patched(isRecord(old) ? old : {}, value));
    else if (value !== undefined) merged.set(key, value);
  }
  return Object.fromEntries(merged) as Base;
}

/** Numbers as data for a file: dice as text, and no key that has no value. */
export function asWritten(value: unknown): unknown {
  if (isDice(value)) return formatDice(value);
  if (Array.isArray(value)) return value.map(asWritten);
  if (!isRecord(value)) return value;
  const given = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(given.map(([key, inner]) => [key, asWritten(inner)]));
}

/** A value as a scenario would write it. */
function written(value: unknown): string {
  if (isDice(value)) return formatDice(value);
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (!isRecord(value)) return String(value);
  return `{${numbersOf(value)
    .map(([key, inner]) => `${key}: ${inner}`)
    .join(", ")}}`;
}

/** Each number of a kind or of the settings, by its dotted path. */
export function numbersOf(kind: object, prefix = ""): [path: string, value: string][] {
  return Object.entries(kind).flatMap(([key, value]): [string, string][] => {
    // These two record where a kind's numbers come from.
    if (key === "ready" || key === "ourKeys" || value === undefined || (Array.isArray(value) && value.length === 0))
      return [];
    return isRecord(value) && !isDice(value) ? numbersOf(value, `${prefix}${key}.`) : [[prefix + key, written(value)]];
  });
}

/** A number that differs from the ruleset's. */
export interface Change {
  readonly key: string;
  readonly value: string | undefined;
  readonly written: string | undefined;
}

/** These change no result. */
const COSMETIC = new Set(["name", "look", "notes", "ours", "base", "source"]);

export function changesFrom(original: object, changed: object): Change[] {
  const [before, after] = [new Map(numbersOf(original)), new Map(numbersOf(changed))];
  const told = (value: string | undefined): string | undefined => (value === "false" ? undefined : value);
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((key) => !COSMETIC.has(key.replace(/.*\./, "")) && told(before.get(key)) !== told(after.get(key)))
    .map((key) => ({ key, value: after.get(key), written: before.get(key) }));
}
