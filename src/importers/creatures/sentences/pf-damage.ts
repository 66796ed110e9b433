import { DAMAGE_TYPES } from "../../../engine/creatures/damage-types.ts";
import { type Attack, type Damage, plainDice } from "../statblock.ts";
import { meanOf } from "./damage.ts";

// Damage, as both editions of Pathfinder word it.

/** Dice with any modifiers, or a plain number. */
export const DICE = String.raw`\d+(?:d\d+)?(?: ?[+-] ?\d+(?:d\d+)?(?![\d-]*(?:ft|foot)))*`;

const OTHER_WORDS = new Map([
  ["electric", "electricity"],
  ["electrical", "electricity"],
  ["elec", "electricity"],
  ["lightning", "electricity"],
  ["neg", "negative"],
  ["bludgeon", "bludgeoning"],
]);

export function damageTypeNamed(word: string): string | undefined {
  const plain = word.toLowerCase();
  return OTHER_WORDS.get(plain) ?? (DAMAGE_TYPES.includes(plain) ? plain : undefined);
}

/** The first that the words name. */
export function damageTypeIn(words: string): string | undefined {
  return (words.match(/[a-z]+/gi) ?? []).map(damageTypeNamed).find(Boolean);
}

const LETTERS = new Map(Object.entries({ B: "bludgeoning", P: "piercing", S: "slashing" }));

/** From a weapon table's "B and P". */
export function typeLettered(letters: string): string[] {
  return (letters.match(/\b[BPS]\b/g) ?? []).flatMap((letter) => LETTERS.get(letter) ?? []);
}

export function damageOf(written: string, type: string | undefined): Damage[] {
  const plain = plainDice(written);
  return plain ? [{ dice: plain, type }] : [];
}

export function meanDamage({ damage }: Attack): number {
  return meanOf(damage);
}

/** Splits "1d6 fire" into its dice and its words. A part such as "grab" has "" for its dice. */
export function diceAndWords(part: string): string[] {
  return new RegExp(`^(${DICE}) ?(.*)`).exec(part)?.slice(1) ?? ["", part];
}
