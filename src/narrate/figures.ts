import type { Chance, Estimate } from "../odds/intervals.ts";
import { signed } from "./words.ts";

// Chances, means and their intervals, as words.

export function thousands(n: number): string {
  return String(n).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Without its sign. It keeps enough digits that only what never or always happened reads 0 or 100. */
export function percentDigits(chance: number): string {
  const rest = Math.min(Math.abs(chance), 1 - Math.abs(chance)) * 100;
  const decimals = rest <= 0 || rest >= 9.95 ? 0 : rest >= 0.95 ? 1 : rest >= 0.095 ? 2 : rest >= 0.0095 ? 3 : 4;
  return signed(Number((chance * 100).toFixed(decimals)));
}

export function percent(chance: number): string {
  return `${percentDigits(chance)}%`;
}

export function amount(value: number): string {
  return signed(Number(value.toFixed(Math.abs(value) < 99.95 ? 1 : 0)));
}

export function intervalWords({ lo, hi }: Pick<Chance, "lo" | "hi">, isChance = true): string {
  return [lo, hi].map(isChance ? percentDigits : amount).join(" to ");
}

export function valueWords(value: number, isChance: boolean): string {
  return isChance ? percent(value) : amount(value);
}

export function estimateWords(estimate: Estimate, isChance: boolean): string {
  return `${valueWords(estimate.value, isChance)} (${intervalWords(estimate, isChance)})`;
}

export function chanceWords(chance: Chance): string {
  return `${percent(chance.p)} (${intervalWords(chance)})`;
}

/** A change in a chance is in percentage points. */
export function differenceWords({ value }: Estimate, isChance: boolean): string {
  return `${value > 0 ? "+" : ""}${isChance ? `${percentDigits(value)} points` : amount(value)}`;
}

/** "1 fight", or "20,000 fights". */
export function largeCount(n: number, one: string): string {
  return `${thousands(n)} ${one}${n === 1 ? "" : "s"}`;
}
