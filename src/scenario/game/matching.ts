import { keyed } from "../../dice/luck.ts";

export const hashOf = (value: unknown): number => keyed(JSON.stringify(value)).key;
export const idOf = ({ id }: { readonly id: string }): string => id;

/**
 * For each of `now`, its place in `before`, or -1. Of several with one key, the first matches the first, and so on.
 * Each further key is tried on those that are left. A key of `undefined` matches nothing.
 */
export function placesIn<Item>(
  before: readonly Item[],
  now: readonly Item[],
  ...keys: readonly ((item: Item) => unknown)[]
): number[] {
  const found = now.map(() => -1);
  for (const keyOf of keys) {
    const taken = new Set(found);
    const places = new Map<unknown, number[]>();
    for (let i = before.length - 1; i >= 0; i--) {
      const key = taken.has(i) ? undefined : keyOf(before[i]);
      if (key !== undefined && !places.get(key)?.push(i)) places.set(key, [i]);
    }
    for (const [i, item] of now.entries()) if (found[i] < 0) found[i] = places.get(keyOf(item))?.pop() ?? -1;
  }
  return found;
}

/** `places` the other way round: the new place of each old one that is still there. */
export function inverted(places: readonly number[]): Map<number, number> {
  return new Map(places.flatMap((from, i) => (from < 0 ? [] : [[from, i] as const])));
}
