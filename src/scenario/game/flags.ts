// The sets of numbers in a world: its broken gates, and the cells that have changed.

export type Flags = Readonly<Record<number, true>>;

/** The numbers that are in `now` and were not in `before`. */
export function newIn(now: Flags, before: Flags = {}): number[] {
  return now === before ? [] : Object.keys(now).flatMap((key) => (before[Number(key)] ? [] : Number(key)));
}

export function withFlags(before: Flags, added: readonly number[] = []): Flags {
  if (added.length === 0) return before;
  const now: Record<number, true> = { ...before };
  for (const number of added) now[number] = true;
  return now;
}
