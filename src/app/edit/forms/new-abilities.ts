import { formatDice } from "../../../dice/dice.ts";
import type { CreatureStats } from "../../../engine/creatures/sheet.ts";
import type { Rulebook } from "../../../rules/ruleset.ts";
import { numberFor } from "../switch/rules/hardness.ts";
import { dodgeSaveOf } from "../switch/rules/roll-names.ts";

// What a new attack or heal starts as. The numbers are ours, and are there to be typed over.

type Entry = { readonly name: string } & Record<string, unknown>;

/** By what the form calls each. A weapon is as good as the creature's first. */
export function newAttacks(book: Rulebook, { attacks }: CreatureStats): Record<string, Entry> {
  const { pool } = book.settings;
  const [model] = [...attacks, ...book.creatures.adventurer.attacks].filter((one) => one.attack !== undefined);
  const hit = { attack: model?.attack ?? 5, damage: model?.damage ? formatDice(model.damage) : "1d8" };
  const check = dodgeSaveOf(book);
  const area = {
    weapon: "spell",
    check,
    ...numberFor(1, { check }, book),
    damage: pool ? "6" : "6d6",
    damageType: "fire",
    onMiss: { share: 0.5 },
  };
  return {
    "a melee weapon": { name: "sword", weapon: "melee", ...hit },
    "a ranged weapon": { name: "bow", weapon: "bow", ...hit, range: 12 },
    "a spell that rolls to hit": { name: "ray", weapon: "spell", ...hit, damageType: "fire", range: 12 },
    "an area with a save, as a fireball": { name: "fireball", ...area, range: 24, radius: 4, uses: 2 },
    "a breath that recharges": { name: "breath", ...area, range: 3, radius: 2, recharge: 5 },
  };
}

export function newHeal({ settings }: Rulebook): Entry {
  return { name: "cure", amount: settings.pool ? "5" : "2d8+3", uses: 3 };
}
