import { LIMITS } from "../../../scenario/limits.ts";
import { dig, listAt, numberAt, textAt, textsAt } from "../../json.ts";
import { plus } from "../arithmetic.ts";
import { itemsOf, systemOf } from "../foundry-actor.ts";
import { mergedActions, type PfActions } from "../sentences/pf-actions.ts";
import { damageTypeNamed } from "../sentences/pf-damage.ts";
import { reachOfStrike, unplayedTraits } from "../sentences/pf2-actions.ts";
import type { Attack, Damage } from "../statblock.ts";
import { modifier, proficiency } from "./creature.ts";
import { damageWithRules } from "./damage.ts";
import { isInUse, slugOf, strikeNameOf, traitsOf } from "./items.ts";
import type { Element, Rules } from "./rules.ts";
import { gradeOf, grantedRunes, runeDamage } from "./runes.ts";

/** With each weapon that it carries, and each unarmed attack. `taken` is how many attacks it has besides. */
export function strikesOf(actor: unknown, rules: Rules, taken: number): PfActions {
  const carried = listAt(actor, "items").filter(
    (item) =>
      dig(item, "type") === "weapon" &&
      dig(systemOf(item), "equipped.carryType") !== "dropped" &&
      numberAt(systemOf(item), "quantity") !== 0,
  );
  const wraps = carried.find((item) =>
    [slugOf(item), ...listAt(systemOf(item), "traits.otherTags")].includes("handwraps-of-mighty-blows"),
  );
  const runes = wraps && isInUse(wraps) ? dig(systemOf(wraps), "runes") : undefined;
  const granted = rules.find("Strike").map((element) => grantedBy(element, rules, runes));
  const weapons = [...carried.filter((item) => item !== wraps), ...granted].slice(0, 50);
  if (weapons.length === 0 || (runes && granted.length === 0)) weapons.push(fist("d4", runes));
  const hasShield = itemsOf(actor, "shield").length > 0;
  const all = mergedActions(
    weapons.flatMap((item) => waysOf(systemOf(item)).map((range) => strikeOf(item, range, rules, hasShield))),
  );
  // A pack may hold more than a creature can have, and the least likely to hit are the least missed.
  const kept = all.attacks.toSorted((a, b) => (b.bonus ?? 0) - (a.bonus ?? 0)).slice(0, LIMITS.attacks - taken);
  const dropped = all.attacks.filter((one) => !kept.includes(one)).map(({ name }) => name);
  return { ...all, attacks: all.attacks.filter((one) => kept.includes(one)), unplayed: [...all.unplayed, ...dropped] };
}

function fist(die: string, runes: unknown): unknown {
  const [damage, traits] = [{ dice: 1, die, damageType: "bludgeoning" }, { value: ["agile", "finesse", "unarmed"] }];
  return { name: "Fist", system: { category: "unarmed", group: "brawling", baseItem: "fist", traits, runes, damage } };
}

/** A rule's strike, in the shape of a weapon. */
function grantedBy(element: Element, rules: Rules, runes: unknown): unknown {
  const { rule, item } = element;
  if (dig(rule, "fist") === true) return fist("d6", runes);
  const category = textAt(rule, "category") ?? "unarmed";
  const [die, damageType] = ["die", "damageType"].map((key) => rules.text(element, `damage.base.${key}`));
  return {
    _id: dig(item, "_id"),
    name: strikeNameOf(rule, item),
    system: {
      ...{ category, group: dig(rule, "group"), baseItem: dig(rule, "baseType"), slug: dig(rule, "slug") },
      damage: { dice: rules.number(element, "damage.base.dice"), die, damageType },
      range: numberAt(rule, "range.increment", "range.max", "range"),
      runes: category === "unarmed" ? runes : undefined,
      traits: { value: dig(rule, "traits"), otherTags: dig(rule, "otherTags") },
    },
  };
}

/** The range of each way to use it, which for melee is none. */
function waysOf(weapon: unknown): (number | undefined)[] {
  const [range, thrown] = [
    numberAt(weapon, "range", "range.value"),
    reachOfStrike(true, traitsOf(weapon).join(" ")).range,
  ];
  return range ? [range] : thrown ? [undefined, thrown] : [undefined];
}

function strikeOf(item: unknown, range: number | undefined, rules: Rules, hasShield: boolean): Partial<PfActions> {
  const [name, weapon] = [textAt(item, "name") ?? "strike", systemOf(item)];
  const [traits, tags] = [traitsOf(weapon), textsAt(weapon, "traits.otherTags")];
  // A torch is no weapon to one who has others.
  if (tags.includes("improvised")) return {};
  const has = (trait: string): boolean => traits.includes(trait);
  const [category = "simple", group, base] = ["category", "group", "baseItem"].map((key) =>
    textAt(weapon, key, `${key}.value`),
  );
  const isThrown = !!range && (group === "bomb" || traits.some((trait) => trait.startsWith("thrown")));
  const [way, id, slug] = [range ? "ranged" : "melee", textAt(item, "_id"), slugOf(item)];
  const facts = [
    ...[
      way,
      `id:${id}`,
      `slug:${slug}`,
      `category:${category}`,
      `group:${group}`,
      `base:${base}`,
      "type:weapon",
      "equipped",
    ],
    ...[...traits.map((trait) => `trait:${trait}`), ...tags.map((tag) => `tag:${tag}`)],
    ...(isThrown ? ["thrown", numberAt(weapon, "range") ? "thrown" : "thrown-melee"] : []),
  ].map((fact) => `item:${fact}`);
  const isFavored = rules.options.has(`deity:primary:favored-weapon:${base}`);
  if (isFavored) facts.push("item:deity-favored");
  const rank = Math.max(
    rankWith(rules, new Set([...rules.options, ...facts]), [category, `weapon-group-${group}`, `weapon-base-${base}`]),
    (isFavored && rules.value("flags.pf2e.favoredWeaponRank")) || 0,
  );
  const options = [...facts, `item:proficiency:rank:${rank}`];
  const kinds = [
    id,
    slug,
    "strike",
    way,
    `${way}-strike`,
    category === "unarmed" ? "unarmed" : "weapon",
    `${group}-weapon-group`,
    `${group}-group`,
    base,
    `${base}-base`,
  ];
  const domainsOf = (roll: string): string[] => [roll, ...kinds.map((kind) => `${kind}-${roll}`)];

  const [strength, dexterity] = ["str", "dex"].map((ability) =>
    Math.floor(rules.value(`abilities.${ability}.mod`) ?? 0),
  );
  const toHitAbility = range && !has("brutal") ? dexterity : Math.max(strength, has("finesse") ? dexterity : -Infinity);
  const bonus = rules.total(
    { key: name, options, domains: [...domainsOf("attack"), ...domainsOf("attack-roll"), "all"], subject: weapon },
    [
      modifier("ability", toHitAbility),
      proficiency(rules, rank),
      modifier("item", numberAt(weapon, "runes.potency", "potencyRune.value"), "weapon-potency"),
      modifier("item", numberAt(weapon, "bonus.value"), "bonus"),
    ],
  );

  // With nothing for its other hand, it would use both.
  const inBoth = (numberAt(weapon, "equipped.handsHeld") || (hasShield ? 1 : 2)) === 2;
  const die = (inBoth && /two-hand-(d\d+)/.exec(traits.join(" "))?.[1]) || textAt(weapon, "damage.die");
  const count = (numberAt(weapon, "damage.dice") ?? 1) + gradeOf(weapon, "striking", "strikingRune");
  if (count === 0 || (die && !/^d\d+$/.test(die))) return { unplayed: [name] };
  const etched = textsAt(weapon, "runes.property");
  const properties = [...new Set([...etched, ...grantedRunes(rules, options)])];
  const dice = plus(`${count}${die ?? ""}`, numberAt(weapon, "damage.modifier") ?? 0);
  const own: Damage[] = [
    { dice, type: damageTypeNamed(textAt(weapon, "damage.damageType") ?? "") },
    ...properties.flatMap(runeDamage),
  ];
  const fromStrength =
    !range || (isThrown && group !== "bomb")
      ? strength
      : has("propulsive")
        ? Math.min(strength, Math.trunc(strength / 2))
        : 0;
  const subject = { level: dig(weapon, "level"), damage: { dice: count } };
  const damage = damageWithRules(rules, { key: name, options, domains: domainsOf("damage"), subject }, own, [
    modifier("ability", fromStrength),
    modifier("untyped", numberAt(weapon, "splashDamage.value"), "splash"),
    modifier("untyped", numberAt(weapon, "bonusDamage.value") || Number(has("kickback")), "bonus"),
  ]);
  const reload = numberAt(weapon, "reload.value") ?? 0;
  const attack: Attack = {
    ...{ name, bonus, damage, agile: has("agile") || undefined },
    ...(range
      ? { kind: isThrown ? "thrown" : "ranged", range }
      : { kind: "melee", reach: has("reach") ? 10 : undefined }),
    actions: reload > 0 ? 1 + reload : undefined,
    uses: has("consumable") ? (numberAt(weapon, "quantity") ?? 1) : undefined,
  };
  const unplayedRunes = properties.filter((rune) => runeDamage(rune).length === 0).map((rune) => `the rune ${rune}`);
  return { attacks: [attack], unplayed: [...unplayedTraits(traits.join(" ")), ...unplayedRunes] };
}

/** The best of its category's rank, its group's, and any that a feat gives for weapons like it. */
function rankWith(rules: Rules, options: ReadonlySet<string>, names: readonly string[]): number {
  const rankOf = (name: string | undefined): number => rules.value(`proficiencies.attacks.${name}.rank`) ?? 0;
  const special = rules
    .find("MartialProficiency")
    .filter((element) => dig(element.rule, "kind") !== "defense" && rules.holds(element, "definition", options))
    .flatMap((element) => {
      const like = textAt(element.rule, "sameAs");
      return [like ? rankOf(like) : (rules.number(element, "value") ?? 1), rankOf(textAt(element.rule, "slug"))];
    });
  return Math.max(...names.map(rankOf), ...special);
}
