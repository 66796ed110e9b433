import { dig, listAt, numberAt, sum, textAt } from "../../json.ts";
import { diceIn, evaluate, type Lookup, plus } from "../arithmetic.ts";
import { damageTypeIn, typeLettered } from "../sentences/pf-damage.ts";
import { type ReadBlows, TOUCH_DOUBT } from "../sentences/pf1-attacks.ts";
import { rangeOfWeapon, typeOfWeapon } from "../sentences/pf1-weapons.ts";
import type { Attack, Damage, Doubt } from "../statblock.ts";
import { usesOf } from "./heals.ts";
import { isTall } from "./reach.ts";
import type { Sheet } from "./sheet.ts";
import { reachOf, resizedDice, sizeBonus } from "./size.ts";

// One attack's bonus and damage.

/** One way to use an item. Before the system had actions, an item was its own. */
export interface Use {
  readonly name: string;
  readonly item: unknown;
  readonly action: unknown;
}

const HELD = new Map(Object.entries({ oh: 0.5, "2h": 1.5 }));

export function isNatural({ item }: Use): boolean {
  return textAt(item, "attackType", "subType") === "natural";
}

export function isSecondary(use: Use): boolean {
  const isPrimary =
    dig(use.action, "naturalAttack.primary", "naturalAttack.primaryAttack") ?? dig(use.item, "primaryAttack");
  return isNatural(use) && isPrimary === false;
}

/** `titles` are the names of all its attacks, one of which may give a rock's range. */
export function strikeOf(use: Use, sheet: Sheet, titles: readonly string[]): ReadBlows {
  const { item, action } = use;
  const name = use.name.replace(/^(?:mwk|masterwork) |\+\d+ /gi, "");
  const type = textAt(action, "actionType") ?? "";
  const [isMelee, isWeapon, lookup] = [type.startsWith("m"), type.endsWith("wak"), sheet.lookupFor(item)];
  const doubts: Doubt[] = dig(action, "touch") === true || !isWeapon ? [{ key: name, why: TOUCH_DOUBT }] : [];
  const number = (formula: unknown, known = lookup): number => {
    const value = typeof formula === "number" ? formula : evaluate(textAt({ formula }, "formula") ?? "0", known);
    if (value === undefined) doubts.push({ key: name, why: "a formula in it could not be worked out" });
    return Math.floor(value ?? 0);
  };
  const always = listAt(action, "conditionals")
    .filter((one) => dig(one, "default") === true)
    .flatMap((one) => listAt(one, "modifiers"));
  const conditional = (target: string): unknown[] =>
    always.filter((one) => dig(one, "subTarget") === target && dig(one, "critical") !== "crit");
  const enhancement = numberAt(action, "enh.value") ?? numberAt(item, "enh") ?? 0;
  const broken = dig(item, "broken") === true ? -2 : 0;
  const kinds = [
    isMelee ? "m" : "r",
    ...(isNatural(use) ? ["n"] : []),
    ...(type === "twak" ? ["t"] : []),
    isWeapon ? "w" : "s",
  ];
  const baseBonus = sum([
    sheet.baseAttack +
      sizeBonus(sheet.size) +
      sheet.modifier(textAt(action, "ability.attack")) +
      broken -
      sheet.negativeLevels,
    number(dig(action, "attackBonus")),
    ...conditional("allAttack").map((one) => number(dig(one, "formula"))),
    isSecondary(use) ? number(textAt(action, "naturalAttack.secondary.attackBonus") ?? "-5") : 0,
  ]);
  const quality = [{ type: "enh", value: Math.max(enhancement, Number(dig(item, "masterwork") === true)) }];
  const bonus = sheet.total(name, ["attack", "bab", ...kinds.map((kind) => `${kind}attack`)], baseBonus, quality);

  const ability = sheet.modifier(textAt(action, "ability.damage"));
  const share = isSecondary(use)
    ? (numberAt(action, "naturalAttack.secondary.damageMult") ?? 0.5)
    : (numberAt(action, "ability.damageMult") ?? HELD.get(textAt(action, "held") ?? textAt(item, "held") ?? "") ?? 1);
  const fromAbility =
    ability < 0 ? ability : Math.floor(Math.min(ability, numberAt(action, "ability.max") ?? Infinity) * share);
  const targets = ["damage", ...kinds.map((kind) => `${kind}damage`), ...(isWeapon ? [`${kinds[0]}wdamage`] : [])];
  const extra = sheet.total(name, targets, fromAbility + broken, [{ type: "enh", value: enhancement }]);
  const parts = [
    ...listAt(action, "damage.parts"),
    ...listAt(action, "damage.nonCritParts"),
    ...conditional("allDamage"),
  ];
  if (parts.length === 0) return { unplayed: [name] };
  const damage = damageOf(parts, lookup, typeOfWeapon(name));
  if (!damage) return { doubts: [{ key: name, why: "it was left out, as its damage could not be worked out" }] };
  damage[0].dice = plus(damage[0].dice, extra);

  const feet = textAt(action, "range.units") === "ft" ? numberAt(action, "range.value") || undefined : undefined;
  const reach = reachOf(sheet.size, isTall(sheet)) * (textAt(action, "range.units") === "reach" ? 2 : 1);
  // A converter writes 5 feet where it found no range.
  const range = (feet ?? 0) > 5 ? feet : rangeOfWeapon(name, titles);
  const attack: Attack = {
    ...{ name, bonus, damage },
    ...(isMelee ? { kind: "melee", reach: feet ?? reach } : { kind: "ranged", range }),
    threat: numberAt(action, "ability.critRange"),
    multiplier: numberAt(action, "ability.critMult"),
    uses: usesOf(item, lookup),
  };
  if (!isMelee && !range) doubts.push({ key: name, why: "its range is not given" });
  if (/flurry/.test(textAt(action, "extraAttacks.type") ?? ""))
    doubts.push({ key: "multiattack", why: "a flurry's further attacks are left out" });
  const later = laterAttacks(action, sheet.baseAttack, (formula, nth) =>
    number(formula, (path) => (/^(?:formulaicAttack|attackCount)$/.test(path) ? nth : lookup(path))),
  );
  return { blows: { attack, bonuses: [0, ...later].map((change) => bonus + change) }, doubts };
}

/** What each attack after the first adds to its bonus. */
function laterAttacks(
  action: unknown,
  baseAttack: number,
  number: (formula: unknown, nth: number) => number,
): number[] {
  const times = (count: number): number[] => Array.from({ length: Math.min(Math.max(0, count), 20) }, (_, i) => i + 1);
  const type = textAt(action, "extraAttacks.type");
  const iteratives = type && type !== "custom" ? times(Math.ceil(baseAttack / 5) - 1).map((nth) => -5 * nth) : [];
  if (type && type !== "custom" && type !== "advanced") return iteratives;
  const count = number(dig(action, "extraAttacks.formula.count", "formulaicAttacks.count.formula"), 0);
  return [
    ...iteratives,
    ...listAt(action, "extraAttacks.manual", "attackParts").map((part) => number(dig(part, "formula", "0"), 0)),
    ...times(count).map((nth) =>
      number(dig(action, "extraAttacks.formula.bonus", "formulaicAttacks.bonus.formula"), nth),
    ),
  ];
}

export function damageOf(parts: readonly unknown[], lookup: Lookup, usual: string | undefined): Damage[] | undefined {
  const damage = parts.map((part, i) => {
    const sized = (textAt(part, "formula", "0") ?? "").replace(
      /sizeRoll\((\d+), *(\d+)(?:,([^(),]*))?(?:,([^(),]*))?\)/g,
      (whole, count, sides, to = "4", from = "4") =>
        resizedDice(`${count}d${sides}`, evaluate(`(${to}) - (${from})`, lookup) ?? Number.NaN) ?? whole,
    );
    const words = [textAt(part, "1", "type.custom"), ...listAt(part, "types", "type.values", "damageType.values")]
      .filter((one) => typeof one === "string")
      .join(" ");
    const types = [...typeLettered(words), words].join(" ");
    const type = usual && types.includes(usual) ? usual : damageTypeIn(types);
    return { dice: diceIn(sized, lookup) ?? "", type: type ?? (i === 0 || !words ? usual : undefined) };
  });
  return damage.every(({ dice }) => dice) ? damage : undefined;
}
