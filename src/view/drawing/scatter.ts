import seedrandom from "seedrandom";
import type { Cell } from "../../grid/cell.ts";

// Looks draw from a stream of their own, and never from the fight's dice.
const TABLE = Array.from({ length: 4093 }, seedrandom.tychei("scenery"));

/** A number from 0 to 1 that looks random but is always the same for the same arguments. */
export function scatter(item: number, aspect = 0): number {
  return TABLE[Math.abs(item * 31 + aspect * 977) % TABLE.length];
}

export function seedOf([x, y]: Cell): number {
  return x * 7 + y * 131;
}
