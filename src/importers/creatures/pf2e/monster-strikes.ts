import { dig, listAt, numberAt, textAt } from "../../json.ts";
import { diceIn, plus } from "../arithmetic.ts";
import { systemOf } from "../foundry-actor.ts";
import type { PfActions } from "../sentences/pf-actions.ts";
import { damageTypeNamed } from "../sentences/pf-damage.ts";
import { reachOfStrike, unplayedTraits } from "../sentences/pf2-actions.ts";
import type { Attack } from "../statblock.ts";
import { damageWithRules } from "./damage.ts";
import { slugOf, strikeNameOf, traitsOf } from "./items.ts";
import type { Element, Rules } from "./rules.ts";
import { grantedRunes, runeDamage } from "./runes.ts";

/** Its own, and those that a rule gives it in its present form. */
export function monsterStrikes(actor: unknown, rules: Rules): Partial<PfActions>[] {
  const items = listAt(actor, "items");
  const granted = rules.find("Strike").map((element) => grantedBy(element, rules));
  return [...items.filter((item) => dig(item, "type") === "melee"), ...granted].map((item) => {
    const id = textAt(item, "flags.pf2e.linkedWeapon");
    return strikeOf(item, id && systemOf(items.find((one) => dig(one, "_id") === id)), rules);
  });
}

/** A rule's strike, in the shape of an item. */
function grantedBy(element: Element, rules: Rules): unknown {
  const { rule, item } = element;
  const [count = 1, flat = 0] = ["dice", "modifier"].map((key) => rules.number(element, `damage.base.${key}`));
  const [die = "d4", damageType] = ["die", "damageType"].map((key) => rules.text(element, `damage.base.${key}`));
  return {
    _id: dig(item, "_id"),
    name: strikeNameOf(rule, item),
    system: {
      slug: dig(rule, "slug"),
      bonus: { value: rules.number(element, "attackModifier") },
      damageRolls: [{ damage: plus(`${count}${die}`, flat), damageType }],
      range: { increment: numberAt(rule, "range.increment", "range.max", "range") },
      traits: { value: dig(rule, "traits") },
    },
  };
}

/** `weapon` is the gear that it is made with, which rules may ask about. */
function strikeOf(item: unknown, weapon: unknown, rules: Rules): Partial<PfActions> {
  const [name, system] = [textAt(item, "name") ?? "strike", systemOf(item)];
  const traits = traitsOf(system);
  const increment = numberAt(system, "range.increment", "range.max");
  const isRanged =
    increment !== undefined ||
    traits.some((trait) => /^(?:range|thrown)-/.test(trait)) ||
    dig(system, "weaponType.value") === "ranged";
  const rolls = listAt(system, "damageRolls");
  const dealt = rolls.filter(
    (roll) =>
      dig(roll, "category") !== "persistent" &&
      !/bleed|persistent/.test(textAt(roll, "damageType") ?? "") &&
      textAt(roll, "damage"),
  );
  const own = dealt.map((roll) => ({
    dice: diceIn(textAt(roll, "damage") ?? "", rules.lookupFor(item)) ?? "",
    type: damageTypeNamed(textAt(roll, "damageType") ?? ""),
  }));
  const bonus = numberAt(system, "bonus.value");
  if (rolls.length === 0 && listAt(system, "attackEffects.value").length === 0)
    return { doubts: [{ key: name, why: "it was left out, as the file gives it neither damage nor an effect" }] };
  if (own.every(({ dice }) => dice === "0") || (textAt(system, "action") ?? "strike") !== "strike")
    return { unplayed: [name] };
  if (bonus === undefined || own.some(({ dice }) => !dice))
    return { doubts: [{ key: name, why: "it was left out, as its bonus or its damage could not be read" }] };
  const [way, id, slug] = [isRanged ? "ranged" : "melee", textAt(item, "_id"), slugOf(item)];
  const isUnarmed = traits.includes("unarmed");
  const options = [
    `item:${way}`,
    `item:slug:${slug}`,
    `item:id:${id}`,
    "item:type:melee",
    `item:category:${isUnarmed ? "unarmed" : textAt(weapon, "category")}`,
    `item:group:${isUnarmed ? "brawling" : textAt(weapon, "group")}`,
    `item:base:${textAt(weapon, "baseItem") ?? slug}`,
    `item:damage:type:${own[0].type}`,
    ...traits.flatMap((trait) => [trait, `item:trait:${trait}`]),
  ];
  const domainsOf = (roll: string): string[] => [
    roll,
    ...[id, slug, "strike", way, `${way}-strike`].map((kind) => `${kind}-${roll}`),
  ];
  const runes = grantedRunes(rules, options).flatMap(runeDamage);
  const place = reachOfStrike(isRanged, traits.join(" "));
  const attack: Attack = {
    ...{ name, ...place, range: isRanged ? (increment ?? place.range) : undefined },
    bonus:
      bonus +
      rules.total({ key: name, options, domains: [...domainsOf("attack"), ...domainsOf("attack-roll"), "all"] }),
    damage: damageWithRules(rules, { key: name, options, domains: domainsOf("damage") }, [...own, ...runes]),
  };
  return {
    attacks: [attack],
    unplayed: [...(dealt.length < rolls.length ? ["persistent damage"] : []), ...unplayedTraits(traits.join(" "))],
    doubts: isRanged && !attack.range ? [{ key: name, why: "its range is not given" }] : [],
  };
}
