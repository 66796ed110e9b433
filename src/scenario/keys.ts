import { lookUp } from "./names.ts";
import { isRecord } from "./schema/fields.ts";

// A scenario's source keeps its keys as they were typed, in any letter case.

/** The record's own spelling of a key. */
export function keyOf(record: object, key: string): string {
  return lookUp(key, Object.keys(record)) ?? key;
}

export function valueAt(record: unknown, key: string): unknown {
  return isRecord(record) ? record[keyOf(record, key)] : undefined;
}

/** A copy with these keys in place of any that are spelled like them. `undefined` takes a key away. */
export function withKeys(record: unknown, changes: object): Record<string, unknown> {
  const kept = Object.entries(isRecord(record) ? record : {}).filter(([key]) => !lookUp(key, Object.keys(changes)));
  return Object.fromEntries([...kept, ...Object.entries(changes).filter(([, value]) => value !== undefined)]);
}

/** As `withKeys`, but a key that it has already keeps its spelling and its place, and none is taken away. */
export function withKeysInPlace(record: object, changes: object): object {
  return { ...record, ...Object.fromEntries(Object.entries(changes).map(([key, to]) => [keyOf(record, key), to])) };
}
