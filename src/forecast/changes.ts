import type { Day } from "./day.ts";
import type { Plan } from "./plan.ts";
import type { Lock, Reroll } from "./settings.ts";

// What the GM does to a day. Each gives the keys of the forecast that change.

/** A day written out in full, so that nothing rolled before it can change it. */
export function lockOf({ day, seed, temperature, spells }: Day): Lock {
  const weather = spells.map(({ kind, start, end, level }) => ({
    kind,
    start: Math.max(0, start),
    hours: end - Math.max(0, start),
    ...(level === undefined ? {} : { level }),
  }));
  return { day, seed, ...(temperature === undefined ? {} : { temperature }), weather };
}

/** An edit is a lock on other weather than the dice gave. */
export function locking({ locks }: Plan, lock: Lock): { locks: Lock[] } {
  return { locks: [...locks.filter(({ day }) => day !== lock.day), lock].sort((a, b) => a.day - b.day) };
}

export function unlocking({ locks }: Plan, day: number): { locks: Lock[] } {
  return { locks: locks.filter((lock) => lock.day !== day) };
}

/** One day, or with `onward` all from that day. Locked days keep their weather. */
export function rerolling({ rerolls }: Plan, reroll: Reroll): { rerolls: Reroll[] } {
  const isKept = ({ day, onward }: Reroll): boolean =>
    reroll.onward ? day < reroll.day : onward || day !== reroll.day;
  return { rerolls: [...rerolls.filter(isKept), reroll] };
}
