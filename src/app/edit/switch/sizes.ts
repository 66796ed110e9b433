import { HEX_SIZES } from "../../../grid/shapes/footprint.ts";

/** A bare number is a side on squares and a count on hexes, so it becomes one for each. */
export function sizesOf(typed: unknown, wasHex: boolean): { square: number; hex: number } | undefined {
  const size = typeof typed === "object" ? Number.NaN : Number(typed || Number.NaN);
  if (Number.isNaN(size)) return undefined;
  if (wasHex) return { square: Math.round(Math.sqrt(size)), hex: size };
  const [hex] = HEX_SIZES.toSorted((a, b) => Math.abs(a - size * size) - Math.abs(b - size * size));
  return { square: size, hex };
}
