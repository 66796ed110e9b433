import { dig, listAt, numberAt, sum } from "../../json.ts";
import type { Casting } from "../casts.ts";
import type { Sheet } from "./sheet.ts";

// The spell slots and daily uses that a character has left.

/** For each level of spell, the caster level at which a character of several classes gains each slot. */
const SLOTS = [[1, 1, 2, 3], [3, 3, 4], [5, 5, 6], [7, 8, 9], [9, 10, 18], [11, 19], [13, 20], [15], [17]];

export function castingOf(spell: unknown, level: number, sheet: Sheet): Casting | undefined {
  if (dig(spell, "usesSpellSlot") === false) {
    const uses = usesLeft(spell, sheet);
    return uses ? { uses, increase: 0 } : undefined;
  }
  const casters = sheet.classes.filter(
    (one) => dig(one, "definition.canCastSpells") || dig(one, "subclassDefinition.canCastSpells"),
  );
  const slotsOf = (one: unknown): number[] =>
    listAt(one, `definition.spellRules.levelSpellSlots.${numberAt(one, "level")}`).map(Number);
  const used = (key: string, level: number): number =>
    numberAt(
      listAt(sheet.file, key).find((one) => numberAt(one, "level") === level),
      "used",
    ) ?? 0;
  const warlock = casters.find((one) => dig(one, "definition.name") === "Warlock");
  const others = casters.filter((one) => one !== warlock);
  const joint = sum(
    others.map((one) => {
      const share =
        (numberAt(one, "level") ?? 0) / (numberAt(one, "definition.spellRules.multiClassSpellSlotDivisor") || 1);
      return numberAt(one, "definition.spellRules.multiClassSpellSlotRounding") === 2
        ? Math.ceil(share)
        : Math.floor(share);
    }),
  );
  const slots =
    others.length === 1 ? slotsOf(others[0])[level - 1] : SLOTS[level - 1]?.filter((at) => at <= joint).length;
  const left = (slots ?? 0) - used("spellSlots", level);
  if (left > 0) return { pool: `spell${level}`, uses: left, increase: 0 };
  const pact = slotsOf(warlock).findLastIndex(Boolean) + 1;
  const uses = slotsOf(warlock)[pact - 1] - used("pactMagic", pact);
  return pact >= level && uses > 0 ? { pool: "pact", uses, increase: pact - level } : undefined;
}

export function usesLeft(ability: unknown, sheet: Sheet): number {
  const most = dig(ability, "limitedUse.useProficiencyBonus")
    ? sheet.proficiency
    : numberAt(ability, "limitedUse.maxUses");
  return (most ?? 0) - (numberAt(ability, "limitedUse.numberUsed") ?? 0);
}
