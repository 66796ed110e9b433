import type { HazardSpec } from "../../../engine/hazards/spec.ts";
import type { HazardKind, Rulebook } from "../../../rules/ruleset.ts";
import { asWritten, patched } from "../../../scenario/house-rules/changes.ts";
import { idleInHazard, valueAtPath } from "../../../scenario/house-rules/idle-keys.ts";
import { Findings, type Path } from "../../../scenario/problems.ts";
import { changes, isRecord, text } from "../../../scenario/schema/fields.ts";
import { HAZARD } from "../../../scenario/schema/hazards.ts";
import { parse } from "../../../scenario/schema/parse.ts";

/** A kind of hazard as a file writes it. */
export type Numbers = Readonly<Record<string, unknown>>;
/** New values by dotted key, such as `trail.damage`. `undefined` takes a key away. */
export type Changes = Readonly<Record<string, unknown>>;

export function numbersIn(kind: HazardKind): Numbers {
  const { ours: _, ourKeys: __, base: ___, ...numbers } = asWritten(kind) as Numbers;
  return numbers;
}

export function numberAt(numbers: Numbers, key: string): unknown {
  return valueAtPath(numbers, key.split("."));
}

function withValue(holder: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (Array.isArray(holder)) return holder.with(Number(step), withValue(holder[Number(step)], rest, value));
  if (!isRecord(holder) && value === undefined) return holder;
  const record = isRecord(holder) ? holder : {};
  return { ...record, [step]: withValue(record[step], rest, value) };
}

export function withChanges(numbers: Numbers, made: Changes): Numbers {
  const changed = Object.entries(made).reduce<unknown>((all, [key, to]) => withValue(all, key.split("."), to), numbers);
  return asWritten(changed) as Numbers;
}

const reader = changes("a hazard's numbers", { name: text(), ...HAZARD });

/** A flag that is off and a list that is empty ask for nothing. So does a miss with no effect. */
function withoutBlanks(numbers: Numbers): Numbers {
  const kept = Object.entries(numbers).flatMap(([key, own]) => {
    const value = isRecord(own) ? withoutBlanks(own) : own;
    const isEmpty = typeof value === "object" && Object.keys(value ?? {}).length === 0;
    return value === false || (isEmpty && key !== "trail" && key !== "onCritical") ? [] : [[key, value]];
  });
  return Object.fromEntries(kept);
}

/**
 * Drops the keys that can do nothing beside the others, since the loader refuses those. Throws if a value cannot be
 * read.
 */
export function withoutIdleKeys(numbers: Numbers, book: Rulebook): Numbers {
  const spec = patched({}, parse(reader, withoutBlanks(numbers), [], new Findings())) as HazardSpec;
  const idle = idleInHazard(spec, book.settings).filter(({ path }) => valueAtPath(spec, path) !== undefined);
  const read = withoutBlanks(asWritten(spec) as Numbers);
  if (idle.length === 0) return read;
  return withoutIdleKeys(withChanges(read, { [idle[0].path.join(".")]: undefined }), book);
}

/** `own`, with `none` for each key that only `base` has, so that a kind which extends `base` inherits nothing. */
export function inPlaceOf(base: unknown, own: unknown): unknown {
  if (!isRecord(base) || !isRecord(own)) return own;
  const cleared = Object.keys(base).filter((key) => !(key in own));
  return Object.fromEntries([
    ...Object.entries(own).map(([key, value]) => [key, inPlaceOf(base[key], value)]),
    ...cleared.map((key) => [key, "none"]),
  ]);
}

/** The changes that turn `base` into `own`. */
export function changesBetween(base: Numbers, own: Numbers, prefix = ""): Changes {
  const found = Object.keys({ ...base, ...own }).flatMap((key): [string, unknown][] => {
    const [was, is] = [base[key], own[key]];
    if (isRecord(was) && isRecord(is)) return Object.entries(changesBetween(was, is, `${prefix}${key}.`));
    return JSON.stringify(was) === JSON.stringify(is) ? [] : [[prefix + key, is]];
  });
  return Object.fromEntries(found);
}
