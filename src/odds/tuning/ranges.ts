import { formatDice, isFlat } from "../../dice/dice.ts";
import { damageDice } from "../../dice/notation.ts";
import { untyped } from "../../dice/typed.ts";
import { LIMITS } from "../../scenario/limits.ts";
import type { Knob } from "../../scenario/variants/knobs.ts";
import { withDice } from "./values.ts";

function within([least, most]: Knob["limits"] = [-Infinity, Infinity], from: number, to: number): string {
  return `${Math.max(least, from)}..${Math.min(most, to)}`;
}

// These ranges name no types, since `vary` keeps those of the number that it changes.

/** A range for a tuning: from nothing to several times the present value, so that most targets lie within it. */
export function wideRange({ path, value, values, limits }: Knob): string {
  if (values) return values;
  if (value === "none") return "0..100";
  const rolled = untyped(damageDice(value));
  // A heal of nothing is refused.
  const least = path.endsWith(".amount") ? 1 : 0;
  if (!isFlat(rolled)) {
    const count = rolled.handfuls.reduce((sum, handful) => sum + handful.count, 0);
    return `${least}..${formatDice(withDice(rolled, Math.min(count * 4 + 4, Math.max(count, 100)), rolled.handfuls[0].sides))}`;
  }
  if (path.endsWith(".hp")) return `1..${Math.min(LIMITS.hp, rolled.plus * 4 + 20)}`;
  if (path === "rounds" || /\.(speed|spreads|pull|lasts)$/.test(path))
    return within(limits, 1, Math.max(rolled.plus + 5, Math.min(20, rolled.plus * 2)));
  return within(limits, Math.min(least, rolled.plus), Math.max(0, rolled.plus) * 2 + 20);
}

/** A range around a number's present value, to start from. */
export function rangeAround({ value, values, limits }: Knob): string {
  if (values) return values;
  if (value === "none") return "0..8";
  const rolled = untyped(damageDice(value));
  if (!isFlat(rolled)) {
    const [{ sides }] = rolled.handfuls;
    const count = rolled.handfuls.reduce((sum, handful) => sum + handful.count, 0);
    return [1, Math.max(4, Math.ceil(count * 1.6))].map((n) => formatDice(withDice(rolled, n, sides))).join("..");
  }
  const step = Math.max(1, Math.round(Math.abs(rolled.plus) / 8));
  const steps = Math.min(7, Math.max(0, Math.floor((rolled.plus - 1) / step)));
  return `${within(limits, rolled.plus - steps * step, rolled.plus + 5 * step)}${step > 1 ? `:${step}` : ""}`;
}
