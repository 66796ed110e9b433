import { type Dice, flat, formatDice, isFlat, mapParts, meanOfDice, typesOf } from "../../dice/dice.ts";
import { damageDice, dice, NotationError } from "../../dice/notation.ts";
import { untyped, withTypesOf } from "../../dice/typed.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { shorten } from "../../scenario/names.ts";
import { Findings } from "../../scenario/problems.ts";

// The values that a number can be given in a sweep or a tuning.

const USUAL_SIDES = [6, 10, 8, 4, 12, 20];

function refuse(typed: string, why: string): never {
  return new Findings().refuse([], `cannot use the values "${shorten(typed)}": ${why}`);
}

function diceIn(part: string, typed: string): Dice {
  try {
    return damageDice(part);
  } catch (error) {
    if (error instanceof NotationError) refuse(typed, error.message);
    throw error;
  }
}

interface Range {
  /** Without their types. */
  readonly from: Dice;
  readonly to: Dice;
  readonly step: number | undefined;
  /** Words an amount in the range, with the types that its ends name. */
  write(amount: Dice): string;
}

/** Ends that differ in the dice of one type vary that type alone. Any others vary the total. */
function amountsOf(from: Dice, to: Dice, typed: string): Omit<Range, "step"> {
  const [low, high] = [from.parts ?? [], to.parts ?? []];
  if (from.parts && to.parts && typesOf(from) !== typesOf(to))
    refuse(typed, "the two ends name different types of damage");
  const apart = low.flatMap(({ dice: part }, i) =>
    high[i] && formatDice(part) === formatDice(high[i].dice) ? [] : [i],
  );
  if (low.length === high.length && apart.length === 1) {
    const [index] = apart;
    const write = (amount: Dice): string => formatDice(mapParts(to, (part, i) => (i === index ? amount : part)));
    return { from: low[index].dice, to: high[index].dice, write };
  }
  const like = to.parts ? to : from;
  return { from: untyped(from), to: untyped(to), write: (amount) => formatDice(withTypesOf(like, amount)) };
}

function rangeOf(typed: string): Range | undefined {
  const parts = /^(.+?)\s*(?:\.\.+|…|\sto\s)\s*(.+?)(?:\s*(?::|\sby\s)\s*(\d+))?$/.exec(typed.trim().slice(0, 200));
  if (!parts) return undefined;
  const [from, to] = [parts[1], parts[2]]
    .map((part) => diceIn(part, typed))
    .sort((a, b) => meanOfDice(a) - meanOfDice(b));
  if (parts[3] && Number(parts[3]) === 0) refuse(typed, "a step is 1 or more");
  return { ...amountsOf(from, to, typed), step: parts[3] ? Number(parts[3]) : undefined };
}

function counting(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);
}

export function withDice(like: Dice, count: number, sides: number): Dice {
  return { ...like, handfuls: [{ count, sides }] };
}

/** A list such as `1d6,2d6,none`, in which any item may be a range: `0..20`, `0..100:10` or `1d10..8d10`. */
export function valuesOf(typed: string): string[] {
  const values = typed
    .split(/[,;]/)
    .map((part) => part.trim())
    .filter(Boolean)
    .flatMap((part) => {
      const range = rangeOf(part);
      if (!range) return [part];
      const { from, to, step = 1, write } = range;
      const [low, high] = [from, to].map((end) => (isFlat(from) ? end.plus : (end.handfuls[0]?.count ?? 0)));
      const alike = isFlat(from)
        ? isFlat(to)
        : !isFlat(to) && formatDice(withDice(from, high, from.handfuls[0].sides)) === formatDice(to);
      if (!alike) refuse(typed, "the two ends of a range can differ only in a number, or in the number of dice");
      if ((high - low) / step >= LIMITS.variants) refuse(typed, `a sweep takes at most ${LIMITS.variants} values`);
      return counting(low, high, step).map((n) =>
        write(isFlat(from) ? flat(n) : withDice(from, n, from.handfuls[0].sides)),
      );
    });
  return values.length > 0 ? [...new Set(values)] : refuse(typed, "there are none");
}

/** Dice as people write them, from the least mean up. Of two with one mean, that with the sides of `like` wins. */
function usualDice(like: Dice, most: number): Dice[] {
  const byMean = new Map<number, Dice>();
  const own = like.handfuls[0].sides;
  for (const sides of [own, ...USUAL_SIDES]) {
    // Nobody rolls 37d4.
    for (let count = 1; count <= (sides === own ? 1000 : sides === 20 ? 4 : 12); count += count < 30 ? 1 : 5) {
      const candidate = withDice(like, count, sides);
      if (meanOfDice(candidate) <= most && !byMean.has(meanOfDice(candidate)))
        byMean.set(meanOfDice(candidate), candidate);
    }
  }
  return [...byMean].sort(([a], [b]) => a - b).map(([, candidate]) => candidate);
}

/** All that a tuning may choose from, in order. A range of dice takes in other dice whose means lie within it. */
export function candidatesOf(typed: string): string[] {
  const range = /[,;]/.test(typed) ? undefined : rangeOf(typed);
  if (!range || range.step) return valuesOf(typed);
  const { from, to, write } = range;
  if (isFlat(from) && isFlat(to))
    return counting(from.plus, to.plus, Math.ceil((to.plus - from.plus + 1) / 2000)).map((n) => write(flat(n)));
  const [low, high] = [meanOfDice(from), meanOfDice(to)];
  const between = usualDice(isFlat(to) ? from : to, high).filter(
    (one) => meanOfDice(one) > low && meanOfDice(one) < high,
  );
  return [...new Set([from, ...between, to].map(write))];
}

/** The same, where each has to be an amount of damage. They come from the least mean up. */
export function amountsIn(typed: string): string[] {
  const all = candidatesOf(typed).map((value) => ({ value, mean: meanOfDice(diceIn(value, typed)) }));
  return all.sort((a, b) => a.mean - b.mean).map(({ value }) => value);
}

/** Usual dice, or a flat number, with about this share of the mean. Each type of damage keeps its part. */
export function scaled(original: Dice, share: number): string {
  const wanted = meanOfDice(original) * share;
  if (share === 1) return formatDice(original);
  if (original.parts) return formatDice(mapParts(original, (part) => dice(scaled(part, share))));
  if (isFlat(original) || wanted < 2) return String(Math.round(wanted));
  const like = { ...original, times: 1, plus: 0 };
  const miss = (one: Dice): number =>
    Math.abs(meanOfDice(one) - wanted) + (one.handfuls[0].sides === like.handfuls[0].sides ? 0 : wanted * 0.06);
  return formatDice(usualDice(like, wanted * 2 + 3).reduce((best, one) => (miss(one) < miss(best) ? one : best)));
}
