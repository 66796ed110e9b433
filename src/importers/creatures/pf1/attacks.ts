import { dig, listAt, numberAt, textAt } from "../../json.ts";
import { evaluate } from "../arithmetic.ts";
import { itemsOf } from "../foundry-actor.ts";
import { meanRounds, mergedActions, type PfActions, saveNamed, usedEvery } from "../sentences/pf-actions.ts";
import { readBlows, readSpecialAttack } from "../sentences/pf1-attacks.ts";
import { fullAttackOf, type Routine } from "../sentences/pf1-full-attack.ts";
import { singular } from "../sentences/pf1-weapons.ts";
import type { Area, Doubt, Statblock } from "../statblock.ts";
import { tidy } from "../text/tidy.ts";
import { usesOf } from "./heals.ts";
import { MISREAD_BONUS, withPrinted } from "./printed.ts";
import { reachDoubts } from "./reach.ts";
import type { Sheet } from "./sheet.ts";
import { damageOf, isNatural, isSecondary, strikeOf, type Use } from "./strikes.ts";

export function attacksOf(actor: unknown, sheet: Sheet): PfActions & Pick<Statblock, "multiattack"> {
  const made = itemsOf(actor, "attack");
  // A weapon's own numbers are a last resort: the attack that was made from it has the feats.
  const isMade = (weapon = ""): boolean =>
    made.some(({ name = "?" }) => bare(name).includes(bare(weapon)) || bare(weapon).includes(bare(name)));
  const weapons = itemsOf(actor, "weapon").filter(
    ({ name, system }) => dig(system, "carried") !== false && !isMade(name),
  );
  const uses = [...made, ...weapons, ...itemsOf(actor, "feat")].flatMap(({ name = "attack", system: item }): Use[] => {
    const actions = listAt(item, "actions");
    const firstOf = (type: RegExp): unknown => actions.find((one) => type.test(textAt(one, "actionType") ?? ""));
    const distinct = actions.length === 0 ? [item] : [firstOf(/^m[ws]ak/), firstOf(/^[rt][ws]ak/), firstOf(/save|^$/)];
    return distinct.filter(Boolean).map((action) => ({ name, item, action }));
  });
  const titles = made.map(({ name = "" }) => name.slice(0, 200));
  const isStrike = ({ action }: Use): boolean => /^[mrt][ws]ak$/.test(textAt(action, "actionType") ?? "");
  const strikes = uses
    .filter(isStrike)
    .map((use) => ({ use, ...withPrinted(use.item, use.action, strikeOf(use, sheet, titles)) }));
  const rolled = strikes.flatMap(({ use, blows }) => (blows ? [{ use, blows }] : []));
  const melee = rolled.filter(({ blows }) => blows.attack.kind === "melee");
  const natural = melee.filter(({ use }) => isNatural(use));
  const secondary = natural.filter(({ use }) => isSecondary(use)).map(({ blows }) => blows);
  const routines: Routine[] = [
    ...melee.filter((one) => !natural.includes(one)).map(({ blows }) => [blows, ...secondary]),
    natural.map(({ blows }) => blows),
    ...rolled.filter((one) => !melee.includes(one)).map(({ blows }) => [blows]),
  ];
  const { multiattack, ...full } = fullAttackOf(routines);
  const doubts: Doubt[] = [];
  if (
    dig(actor, "type") !== "character" &&
    natural.length < melee.length &&
    (sheet.isConverted || natural.length > 0) &&
    melee.filter(({ use }) => made.some(({ system }) => system === use.item)).length > 1
  )
    doubts.push({ key: "multiattack", why: "the file does not say which of its attacks go together" });
  doubts.push(
    ...reachDoubts(
      actor,
      sheet,
      melee.map(({ use }) => use.name),
    ),
  );
  // Its later rolls are attacks of their own, with the same fault.
  for (const { key, why } of mergedActions(strikes).doubts.filter(({ why }) => why === MISREAD_BONUS))
    doubts.push(...full.attacks.flatMap(({ name }) => (name.startsWith(`${key} (`) ? [{ key: name, why }] : [])));
  const others = uses.filter((use) => !isStrike(use)).map((use) => specialOf(use, sheet));
  return { ...mergedActions([full, ...others, ...strikes, { doubts }]), multiattack };
}

function bare(name: string): string {
  return (
    singular(
      name
        .toLowerCase()
        .replace(/\b(?:mwk|masterwork)\b|\+\d|\(.*\)/g, "")
        .trim(),
    ) || "?"
  );
}

const SHAPES = new Map<string, Area["shape"]>(
  Object.entries({ cone: "cone", ray: "line", circle: "sphere", rect: "cube" } as const),
);

/** An area with a save, from its action or else from a name that prints its numbers. */
function specialOf({ name: title, item, action }: Use, sheet: Sheet): Partial<PfActions> {
  const name = tidy(title.slice(0, 500)).replace(/^Special Attack: /, "");
  const lookup = sheet.lookupFor(item);
  const number = (path: string): number | undefined =>
    numberAt(action, path) ?? evaluate(textAt(action, path) ?? "", lookup);
  const [shape, feet, dc] = [
    SHAPES.get(textAt(action, "measureTemplate.type") ?? ""),
    number("measureTemplate.size"),
    number("save.dc"),
  ];
  const damage = damageOf(listAt(action, "damage.parts"), lookup, undefined);
  if (/^(?:swarm|troop)/i.test(name) && damage?.length) return readBlows(`${name} (${damage[0].dice})`, false);
  // Positive energy harms only the undead.
  if (shape && feet && dc && damage?.length && damage[0].type !== "positive") {
    const success = /negates/i.test(textAt(action, "save.description") ?? "") ? "none" : "half";
    const uses = usesOf(item, lookup);
    const limit = uses ? { uses } : /breath/i.test(name) ? usedEvery(meanRounds("1d4")) : {};
    const save = { name: saveNamed(textAt(action, "save.type") ?? ""), dc, success } as const;
    return {
      attacks: [{ name, kind: "spell", save, damage, area: { shape, feet }, range: number("range.value"), ...limit }],
    };
  }
  const isActive = dig(item, "attackType") !== undefined || action !== item || textAt(action, "actionType");
  return isActive ? readSpecialAttack(name) : {};
}
