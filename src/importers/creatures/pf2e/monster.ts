import { dig, listAt, numberAt, textAt } from "../../json.ts";
import { plus } from "../arithmetic.ts";
import { itemsOf, systemOf } from "../foundry-actor.ts";
import { harmlessDoubts, mergedActions, type PfActions } from "../sentences/pf-actions.ts";
import { readAbility } from "../sentences/pf2-actions.ts";
import { type Attack, type Doubt, marked, type Statblock, sizeNamed, visionIn } from "../statblock.ts";
import { ABILITY_OF, ARMOR_CLASS, CHECKS, checkNamed, resistancesAt, SAVES, SKILLS, speedsOf } from "./creature.ts";
import { monsterStrikes } from "./monster-strikes.ts";
import { proseOf } from "./prose.ts";
import { Rules } from "./rules.ts";
import { spellsOf } from "./spells.ts";

/** A monster stores its totals. The elite and weak adjustments are only a word, which the sheet applies. */
export function readMonster(actor: unknown): Omit<Statblock, "name"> {
  const system = systemOf(actor);
  const rules = new Rules(actor);
  rules.prepare();
  const word = textAt(system, "attributes.adjustment");
  const sign = word === "elite" ? 1 : word === "weak" ? -1 : 0;
  const stated = (name: string): number | undefined =>
    numberAt(system, `saves.${name}.value`, `skills.${name}.base`, `${name}.mod`, `attributes.${name}.value`) ??
    numberAt(itemsOf(actor, "lore").find((lore) => lore.name?.toLowerCase() === name)?.system, "mod.value");
  const checks = CHECKS.map((name) => {
    const base =
      stated(name) ?? (SKILLS.includes(name) ? numberAt(system, `abilities.${ABILITY_OF[name]}.mod`) : undefined);
    return [name, base === undefined ? base : base + 2 * sign + rules.total(checkNamed(name))];
  });
  const ac = numberAt(system, "attributes.ac.value");
  const numbers = { ac: ac && ac + 2 * sign + rules.total(ARMOR_CLASS), ...Object.fromEntries(checks) };
  const bands = sign > 0 ? [2, 5, 20] : [3, 6, 21];
  const hpChange =
    sign * [10, 15, 20, 30][bands.filter((band) => rules.level >= band).length] +
    rules.total({ key: "hp", domains: ["hp"] });
  const hp = numberAt(system, "attributes.hp.max", "attributes.hp.value");
  const speeds = speedsOf(actor, rules, numberAt(system, "attributes.speed.value"));

  const abilities = listAt(actor, "items").filter((item) => dig(item, "type") === "action");
  const own = mergedActions([...monsterStrikes(actor, rules), ...abilities.map((item) => abilityOf(item, rules))]);
  const { heals, ...spells } = spellsOf(actor, rules, own.attacks.length, (entry) => {
    const dc = numberAt(entry, "spelldc.dc") ?? 10;
    return { dc, bonus: numberAt(entry, "spelldc.value") || dc - 8 };
  });
  const { unplayed, doubts, ...resistances } = resistancesAt(actor, rules);
  const conditions = itemsOf(actor, "condition").map(({ name }) => `being ${name?.toLowerCase()}`);
  const actions = mergedActions([
    own,
    spells,
    { doubts: harmlessDoubts(mergedActions([own, spells])) },
    {
      unplayed: [...unplayed, ...conditions],
      doubts: [...doubts, ...rules.doubts, ...conditionDoubts(actor), ...speedDoubts(system)],
    },
  ]);
  return {
    hp: hp && Math.max(1, hp + hpChange),
    size: sizeNamed(textAt(system, "traits.size.value", "traits.size")),
    vision: visionIn(dig(system, "perception.senses", "traits.senses")),
    ...{ speeds, numbers, heals, ...resistances, ...actions },
    attacks: actions.attacks.map((attack) => adjusted(attack, sign)),
    estimates: marked(
      "derived",
      ...(sign ? ["hp", "attacks", ...Object.keys(numbers)] : SKILLS.filter((skill) => stated(skill) === undefined)),
    ),
  };
}

/** A fight starts without conditions, but a book may give a monster one for good. */
function conditionDoubts(actor: unknown): Doubt[] {
  const statistics = [
    { key: "hp", domains: ["hp"] },
    { key: "attacks", domains: ["all", "attack", "attack-roll", "str-based", "str-damage"] },
    ARMOR_CLASS,
    ...CHECKS.filter((name) => SAVES.includes(name)).map(checkNamed),
  ];
  return itemsOf(actor, "condition").flatMap(({ name = "affected", system }) => {
    const selectors = listAt(system, "rules")
      .filter((rule) => dig(rule, "key") === "FlatModifier" && !dig(rule, "predicate"))
      .flatMap((rule) => dig(rule, "selector"));
    return statistics
      .filter(({ domains }) => domains.some((domain) => selectors.includes(domain)))
      .map(({ key }) => ({ key, why: `its sheet has less, for being ${name.toLowerCase()}` }));
  });
}

function speedDoubts(system: unknown): Doubt[] {
  const note = /^\(?(\d[^();]{0,60})/.exec(textAt(system, "attributes.speed.details") ?? "")?.[1];
  return note ? [{ key: "speed", why: `its note gives another: ${note.trim()}` }] : [];
}

/** Elite or weak: 2 on every roll and DC, and on damage, or 4 on damage that can be dealt only now and then. */
function adjusted(attack: Attack, sign: number): Attack {
  if (sign === 0) return attack;
  const { bonus, save, damage, uses, recharge = 1 } = attack;
  return {
    ...attack,
    bonus: bonus === undefined ? bonus : bonus + 2 * sign,
    save: save && { ...save, dc: save.dc + 2 * sign },
    damage: [{ ...damage[0], dice: plus(damage[0].dice, sign * (uses || recharge > 1 ? 4 : 2)) }, ...damage.slice(1)],
  };
}

function abilityOf(item: unknown, rules: Rules): Partial<PfActions> {
  const [name, system] = [textAt(item, "name") ?? "an ability", systemOf(item)];
  if (textAt(system, "actionType.value") !== "action") return { unplayed: [name] };
  const text = proseOf(textAt(system, "description.value") ?? "", rules.lookupFor(item));
  const [times, per] = [numberAt(system, "frequency.max"), textAt(system, "frequency.per")];
  return readAbility(
    name,
    numberAt(system, "actions.value") ?? 1,
    times ? `${text} Frequency ${times} per ${per}` : text,
  );
}
