import { dig, listAt, numberAt, textAt } from "../../json.ts";
import { diceIn, evaluate, type Lookup } from "../arithmetic.ts";
import { itemsOf } from "../foundry-actor.ts";
import { mergedHeals } from "../sentences/pf-actions.ts";
import { cureSpell, healingPower } from "../sentences/pf1-heals.ts";
import type { Doubt, Heal } from "../statblock.ts";
import type { Sheet } from "./sheet.ts";

/** In a day. */
export function usesOf(item: unknown, lookup: Lookup): number | undefined {
  return evaluate(textAt(item, "uses.maxFormula") ?? "", lookup) ?? (numberAt(item, "uses.max") || undefined);
}

/** A power with a daily limit, from its healing action or else from a name that prints its numbers. */
function powerOf(name: string, item: unknown, lookup: Lookup): Heal[] {
  const action = [item, ...listAt(item, "actions")].find((one) => textAt(one, "actionType") === "heal");
  const [amount, uses] = [
    diceIn(textAt(action, "damage.parts.0.formula", "damage.parts.0.0") ?? "", lookup),
    usesOf(item, lookup),
  ];
  if (amount && uses) return [{ name, amount, uses, range: numberAt(action, "measureTemplate.size", "range.value") }];
  return healingPower(
    name
      .slice(0, 200)
      .replace(/^[\w ]+: /, "")
      .toLowerCase(),
  );
}

/** Its cure spells and its healing powers. Other spells are only named. */
export function healsOf(actor: unknown, sheet: Sheet): { heals: Heal[]; unplayed: string[]; doubts: Doubt[] } {
  const [unplayed, doubts]: [string[], Doubt[]] = [[], []];
  const cures = itemsOf(actor, "spell").flatMap(({ name = "a spell", system: spell }) => {
    const book = dig(sheet.system, `attributes.spells.spellbooks.${textAt(spell, "spellbook") ?? "primary"}`);
    const lookup = sheet.lookupFor(spell);
    const classTag = textAt(book, "class");
    const fromClass =
      classTag === "_hd" ? sheet.hitDice : classTag ? lookup(`classes.${classTag}.level`) : numberAt(book, "cl.base");
    const level = (fromClass ?? 0) + (evaluate(textAt(book, "cl.formula") ?? "0", lookup) ?? 0);
    const slots = `spells.spell${numberAt(spell, "level") ?? 1}`;
    const isSpontaneous = dig(book, "spontaneous") === true || dig(book, "spellPreparationMode") === "spontaneous";
    const casts = isSpontaneous
      ? numberAt(book, `${slots}.max`, `${slots}.value`, `${slots}.base`)
      : numberAt(spell, "preparation.max", "preparation.maxAmount", "preparation.value", "preparation.preparedAmount");
    const isAtWill = dig(spell, "atWill") === true;
    const heals =
      casts === 0 && !isSpontaneous && !isAtWill
        ? []
        : cureSpell(name, level || sheet.hitDice, isAtWill ? undefined : casts || 1);
    if (heals.length === 0) unplayed.push(name);
    else if (!level || !(casts || isAtWill))
      doubts.push({ key: name, why: "its caster level or its uses are not given" });
    return heals;
  });
  const powers = itemsOf(actor, "attack", "feat").flatMap(({ name = "healing", system }) =>
    powerOf(name, system, sheet.lookupFor(system)),
  );
  return { heals: mergedHeals([...powers, ...cures]), unplayed, doubts };
}
