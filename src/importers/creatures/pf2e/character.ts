import { dig, listAt, numberAt, sum, textAt } from "../../json.ts";
import { itemsOf, systemOf } from "../foundry-actor.ts";
import { mergedActions } from "../sentences/pf-actions.ts";
import { marked, modifierOf, type Statblock, sizeNamed, visionIn } from "../statblock.ts";
import { rankPath, setAbilities, setRanks } from "./choices.ts";
import {
  ABILITY_OF,
  ARMOR_CLASS,
  CHECKS,
  type Check,
  checkNamed,
  modifier,
  proficiency,
  resistancesAt,
  SAVES,
  speedsOf,
} from "./creature.ts";
import { isInUse, traitsOf } from "./items.ts";
import { Rules } from "./rules.ts";
import { gradeOf } from "./runes.ts";
import { spellsOf } from "./spells.ts";
import { strikesOf } from "./weapons.ts";

/** A player's character stores its choices and no totals, so it is built as the sheet builds it. */
export function readCharacter(actor: unknown): Omit<Statblock, "name"> {
  const system = systemOf(actor);
  const [ancestry, classItem] = ["ancestry", "class"].map((type) => itemsOf(actor, type)[0]?.system);
  const categoryOf = (armor: unknown): string => textAt(armor, "category", "armorType.value") ?? "unarmored";
  const armor = systemOf(
    listAt(actor, "items").find(
      (item) => dig(item, "type") === "armor" && categoryOf(systemOf(item)) !== "shield" && isInUse(item),
    ),
  );
  const rules = rulesOf(actor, armor ? categoryOf(armor) : undefined);

  const ability = (name: string): number => Math.floor(rules.value(`abilities.${name}.mod`) ?? 0);
  // Older versions give the Strength that armor needs as a score.
  const needed = numberAt(armor, "strength", "strength.value") ?? -Infinity;
  const isStrong = ability("str") >= (needed >= 10 ? modifierOf(needed) : needed);
  const has = (trait: string): boolean => traitsOf(armor).includes(trait);
  const check = (name: Check): number => {
    const isHampered = (name === "athletics" || name === "acrobatics") && !isStrong && !has("flexible");
    return rules.total(checkNamed(name), [
      // Bulwark holds against damage, which nearly every Reflex save here is.
      modifier("ability", name === "reflex" && has("bulwark") ? 3 : ability(ABILITY_OF[name]), ABILITY_OF[name]),
      proficiency(rules, rules.value(rankPath(name))),
      modifier("item", SAVES.includes(name) ? gradeOf(armor, "resilient", "resiliencyRune") : 0, "resilient"),
      modifier("untyped", isHampered ? numberAt(armor, "checkPenalty", "check.value") : 0, "armor-check-penalty"),
    ]);
  };
  const caps = rules
    .find("DexterityModifierCap")
    .map((element) => rules.number(element, "value", ARMOR_CLASS) ?? Infinity);
  const ac = rules.total(ARMOR_CLASS, [
    modifier("untyped", 10, "base"),
    modifier("ability", Math.min(ability("dex"), numberAt(armor, "dexCap", "dex.value") ?? Infinity, ...caps), "dex"),
    // Barding has no rank of its own until a rule gives it one.
    proficiency(rules, rules.value(`proficiencies.defenses.${categoryOf(armor)}.rank`) ?? 1),
    modifier(
      "item",
      sum([numberAt(armor, "acBonus", "armor.value"), numberAt(armor, "runes.potency", "potencyRune.value")]),
      textAt(armor, "baseItem"),
    ),
  ]);
  const numbers = { ac, ...Object.fromEntries(CHECKS.map((name) => [name, check(name)])) };

  const shield = itemsOf(actor, "shield").find(({ system }) => dig(system, "equipped.carryType") === "held")?.system;
  const slowed = Math.min(0, (numberAt(armor, "speedPenalty", "speed.value") ?? 0) + (isStrong ? 5 : 0));
  const speeds = speedsOf(actor, rules, numberAt(ancestry, "speed") ?? numberAt(system, "attributes.speed.value"), [
    modifier("untyped", rules.options.has("armor:ignore-speed-penalty") ? 0 : slowed, "armor-speed-penalty"),
    modifier("untyped", numberAt(shield, "speedPenalty"), "shield-speed-penalty"),
    modifier("untyped", has("hindering") ? -5 : 0, "hindering"),
  ]);
  const hp = hitPointsOf(system, rules, numberAt(classItem, "hp"), ability("con"));
  const { heals, ...spells } = spellsOf(actor, rules, 0, (entry) => {
    const rank = Math.max(numberAt(entry, "proficiency.value") ?? 1, rules.value(rankPath("spellcasting")) ?? 0);
    const own = [modifier("ability", ability(textAt(entry, "ability.value") ?? "cha")), proficiency(rules, rank)];
    return {
      bonus: rules.total(
        { key: "attacks", domains: ["spell-attack", "spell-attack-roll", "attack", "attack-roll", "all"] },
        own,
      ),
      dc: 10 + rules.total({ key: "attacks", domains: ["spell-dc", "all"] }, own),
    };
  });
  const { unplayed, doubts, ...resistances } = resistancesAt(actor, rules);
  const actions = mergedActions([
    { unplayed: unplayedOf(actor) },
    strikesOf(actor, rules, spells.attacks.length),
    spells,
    { unplayed, doubts },
  ]);
  if (rules.find("BattleForm").length > 0)
    rules.doubts.push({ key: "attacks", why: "the numbers are its own, and not those of the form that it has taken" });
  if (rules.options.has("class:kineticist"))
    rules.doubts.push({ key: "attacks", why: "its elemental blast and its impulses are left out" });
  const sizes = [
    ...rules.find("CreatureSize").map((element) => rules.text(element, "value")),
    rules.values.get("traits.size.value"),
    dig(ancestry, "size"),
    dig(system, "traits.size.value"),
  ];
  return {
    ...{ hp, speeds, numbers, heals, ...resistances, ...actions },
    size: sizes.map((size) => (typeof size === "string" ? sizeNamed(size) : undefined)).find(Boolean),
    vision: visionIn([dig(ancestry, "vision"), ...rules.find("Sense").map(({ rule }) => textAt(rule, "selector"))]),
    doubts: [...actions.doubts, ...rules.doubts],
    estimates: marked("derived", "hp", "attacks", ...Object.keys(numbers)),
  };
}

function rulesOf(actor: unknown, armorCategory: string | undefined): Rules {
  const rules = new Rules(actor);
  setAbilities(actor, rules);
  setRanks(actor, rules);
  rules.values.set("attributes.ancestryhp", numberAt(itemsOf(actor, "ancestry")[0]?.system, "hp"));
  if (armorCategory) rules.options.add("armor:equipped").add(`armor:category:${armorCategory}`);
  if (armorCategory && armorCategory !== "unarmored") rules.options.add("self:armored");
  for (const weapon of listAt(itemsOf(actor, "deity")[0]?.system, "weapons"))
    if (typeof weapon === "string") rules.options.add(`deity:primary:favored-weapon:${weapon}`);
  rules.prepare();
  // A predicate asks for these as `skill:athletics:rank:2` or `attribute:str:mod:4`.
  for (const [path, value] of rules.values) {
    const name = path.replace(/^abilities/, "attributes").replace(/^(?:proficiencies\.)?(\w+)s\./, "$1.");
    if (typeof value === "number") rules.options.add(`${name.replaceAll(".", ":")}:${value}`);
  }
  return rules;
}

function hitPointsOf(
  system: unknown,
  rules: Rules,
  fromClass: number | undefined,
  constitution: number,
): number | undefined {
  if (fromClass === undefined) return numberAt(system, "attributes.hp.max", "attributes.hp.value");
  const perLevel = fromClass + constitution + rules.total({ key: "hp", domains: ["hp-per-level"] });
  const hp = sum([
    rules.value("attributes.ancestryhp"),
    rules.level * perLevel,
    rules.total({ key: "hp", domains: ["hp"] }),
  ]);
  // Fewer than the maximum are only wounds.
  const now = numberAt(system, "attributes.hp.value") ?? 0;
  if (now > hp) rules.doubts.push({ key: "hp", why: `the file says that it has ${now} now` });
  return hp;
}

/** What it can do beyond its numbers. First come the features whose damage turns on the moment, as sneak attack's does. */
function unplayedOf(actor: unknown): string[] {
  const features = itemsOf(actor, "feat", "action");
  const addsDamage = (rule: unknown): boolean =>
    textAt(rule, "selector", "selector.0") === "strike-damage" &&
    /target:|self:effect:|check:/.test(JSON.stringify(dig(rule, "predicate") ?? ""));
  return [
    ...features.filter(({ system }) => listAt(system, "rules").some(addsDamage)),
    ...features.filter(({ system }) => (textAt(system, "actionType.value") ?? "passive") !== "passive"),
    ...itemsOf(actor, "shield").map(() => ({ name: "Raise a Shield" })),
    ...itemsOf(actor, "condition").map(({ name }) => ({ name: `being ${name?.toLowerCase()}` })),
  ].flatMap(({ name }) => name ?? []);
}
