import type { Area, Attack, Doubt, Heal } from "../statblock.ts";

// Attacks and healing, as both editions of Pathfinder word them.

/** What one line or ability comes to. */
export interface PfActions {
  attacks: Attack[];
  unplayed: string[];
  doubts: Doubt[];
}

export function mergedActions(parts: readonly Partial<PfActions>[]): PfActions {
  return {
    attacks: parts.flatMap(({ attacks = [] }) => attacks),
    unplayed: parts.flatMap(({ unplayed = [] }) => unplayed),
    doubts: parts.flatMap(({ doubts = [] }) => doubts),
  };
}

/** A doubt about a swarm's attack. */
export const IN_OWN_SPACE = "it falls on those in the creature's own space, and here on those beside it";

/** A monster that can harm nobody makes a fight look safe. */
export function harmlessDoubts({ attacks }: Pick<PfActions, "attacks">): Doubt[] {
  return attacks.length === 0 ? [{ key: "attacks", why: "no attack that takes hit points was found" }] : [];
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
