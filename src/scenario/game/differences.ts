import type { Shape } from "./game.ts";

// A long list as its difference from the one before it, so that a record does not repeat 2,000 objects at each step.

/** So many items of the list before, from this place on. */
export interface Run {
  readonly same: readonly [from: number, count: number];
}

const isRun = (item: unknown): item is Run => typeof item === "object" && item !== null && "same" in item;

export function withRuns<Item>(now: readonly Item[], before: readonly Item[] = []): (Item | Run)[] {
  let places: Map<string, number> | undefined;
  const placeOf = (item: Item, likely: number): number | undefined => {
    if (before[likely] === item) return likely;
    const text = JSON.stringify(item);
    if (JSON.stringify(before[likely]) === text) return likely;
    places ??= new Map(before.map((one, i) => [JSON.stringify(one), i]));
    return places.get(text);
  };
  const stored: (Item | Run)[] = [];
  let run: [number, number] | undefined;
  for (const [i, item] of now.entries()) {
    const next = run && run[0] + run[1];
    const place = placeOf(item, next ?? i);
    if (run && place === next) run[1]++;
    else {
      run = place === undefined ? undefined : [place, 1];
      stored.push(run ? { same: run } : item);
    }
  }
  return stored;
}

/** It gives nothing if a run is not of `before`, or if the list would be longer than `most`. */
export function withoutRuns<Item>(
  stored: readonly (Item | Run)[],
  before: readonly Item[] | undefined = [],
  most = Infinity,
): readonly Item[] | undefined {
  const items: Item[] = [];
  for (const item of stored) {
    if (!isRun(item)) items.push(item);
    else {
      const [from, count] = item.same;
      if (from + count > before.length || items.length + count > most) return undefined;
      if (stored.length === 1 && count === before.length) return before;
      for (let i = from; i < from + count; i++) items.push(before[i]);
    }
  }
  return items;
}

/** The lists of a shape that can be long. */
export const SHAPE_LISTS = ["sections", "buildings", "objects", "parts", "solids", "blocking", "elevation"] as const;

/** The same shape, in which whatever `before` has too is that of `before`. A browser then stores it only once. */
export function sharingLists(shape: Shape, before: Shape): Shape {
  const shared = SHAPE_LISTS.flatMap((key) => {
    const [list, old]: (readonly unknown[] | undefined)[] = [shape[key], before[key]];
    return list ? [[key, withoutRuns(withRuns(list, old), old)]] : [];
  });
  return { ...shape, ...Object.fromEntries(shared) };
}
