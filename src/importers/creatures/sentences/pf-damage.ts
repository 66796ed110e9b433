import { meanOfDice } from "../../../dice/dice.ts";
import { dice } from "../../../dice/notation.ts";
import { DAMAGE_TYPES } from "../../../engine/creatures/damage-types.ts";
import { sum } from "../../json.ts";
import { type Area, type Attack, type Damage, type Doubt, type Heal, plainDice } from "../statblock.ts";

// What the two Pathfinders word alike.

/** What one line or ability comes to. */
export interface Actions {
  attacks: Attack[];
  unplayed: string[];
  doubts: Doubt[];
}

export function allOf(parts: readonly Partial<Actions>[]): Actions {
  return {
    attacks: parts.flatMap(({ attacks = [] }) => attacks),
    unplayed: parts.flatMap(({ unplayed = [] }) => unplayed),
    doubts: parts.flatMap(({ doubts = [] }) => doubts),
  };
}

/** A monster that can harm nobody makes a fight look safe. */
export function harmlessDoubts({ attacks }: Pick<Actions, "attacks">): Doubt[] {
  return attacks.length === 0 ? [{ key: "attacks", why: "no attack that takes hit points was found" }] : [];
}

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
  return sum(damage.map((part) => meanOfDice(dice(plainDice(part.dice) ?? "0"))));
}

export function saveNamed(word: string): string {
  return /^f/i.test(word) ? "fortitude" : /^w/i.test(word) ? "will" : "reflex";
}

const SHAPES: Record<string, Area["shape"]> = { cone: "cone", line: "line", cube: "cube", emanation: "emanation" };

/** The first in "a 40-foot cone" or "20-ft.-radius spread". */
export function areaIn(text: string): Area | undefined {
  const found =
    /(\d+)[-. ]{0,2}(?:foot|feet|ft)\.?[- ]{0,2}(?:long )?(cone|line|cube|emanation|burst|radius|spread)/i.exec(text);
  return found ? { shape: SHAPES[found[2].toLowerCase()] ?? "sphere", feet: Number(found[1]) } : undefined;
}

/** The roll of a d6 that brings an ability back about as often as one use in so many rounds. */
export function usedEvery(rounds: number): Pick<Attack, "recharge" | "uses"> {
  return rounds > 9 ? { uses: 1 } : { recharge: 7 - Math.max(1, Math.round(6 / Math.max(1, rounds))) };
}

/** Of "1d4" or "2". */
export function meanRounds(written: string): number {
  const [count, sides, plus = 0] = written.split(/[d+]/).map(Number);
  return sides ? (count * (sides + 1)) / 2 + plus : count;
}

/** Casts of one spell at one strength share an entry. */
export function mergedHeals(heals: readonly Heal[]): Heal[] {
  const byName = new Map<string, Heal>();
  for (const heal of heals) {
    const before = byName.get(heal.name);
    byName.set(heal.name, before ? { ...before, uses: before.uses && heal.uses && before.uses + heal.uses } : heal);
  }
  return [...byName.values()];
}
