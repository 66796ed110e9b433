import { dig, listAt, numberAt, textAt } from "../../json.ts";
import { systemOf } from "../foundry-actor.ts";
import { hardnessOf, type Resistance, type Resistances, resistancesOf } from "../sentences/pf-resistances.ts";
import type { Speeds } from "../statblock.ts";
import type { Modifier, Rules, Statistic } from "./rules.ts";

// What monsters and characters work out alike.

export const ABILITY_OF = {
  ...{ fortitude: "con", reflex: "dex", will: "wis", perception: "wis" },
  ...{ athletics: "str", acrobatics: "dex", medicine: "wis" },
} as const;
export type Check = keyof typeof ABILITY_OF;
export const CHECKS = Object.keys(ABILITY_OF) as Check[];
export const SKILLS: readonly string[] = ["athletics", "acrobatics", "medicine"];
export const SAVES: readonly string[] = ["fortitude", "reflex", "will"];
export const ARMOR_CLASS: Statistic = { key: "ac", domains: ["ac", "dex-based", "all"] };

export function checkNamed(name: Check): Statistic {
  const ability = ABILITY_OF[name];
  const kinds = SKILLS.includes(name)
    ? ["skill-check", `${ability}-skill-check`]
    : SAVES.includes(name)
      ? ["saving-throw"]
      : [];
  return { key: name, domains: [name, `${ability}-based`, ...kinds, "all"] };
}

export function modifier(type: string, value: number | undefined, slug = type): Modifier {
  return { slug, type, value: value ?? 0 };
}

/** Each from its base, with bonuses and these penalties. No penalty takes a speed below 5 feet. */
export function speedsOf(
  actor: unknown,
  rules: Rules,
  land: number | undefined,
  penalties: readonly Modifier[] = [],
): Speeds {
  const speeds: Speeds = {};
  const stated = listAt(systemOf(actor), "attributes.speed.otherSpeeds");
  for (const way of ["land", "fly", "swim", "climb", "burrow"] as const) {
    const statistic = { key: "speed", domains: [`${way}-speed`, "speed", "all-speeds"] };
    const own =
      way === "land"
        ? land
        : numberAt(
            stated.find((one) => textAt(one, "type")?.toLowerCase() === way),
            "value",
          );
    const granted = rules
      .find("BaseSpeed")
      .filter((element) => rules.text(element, "selector")?.replace("-speed", "") === way);
    if (own === undefined && granted.length === 0) continue;
    const total = (base: number): number => base && Math.max(5, base + rules.total(statistic, penalties));
    const others = granted.map((element) => {
      const base = rules.number(element, "value", statistic) ?? 0;
      // One that follows the land speed has had its modifiers.
      return /speed/.test(textAt(element.rule, "value") ?? "") ? base : total(base);
    });
    const feet = Math.max(total(own ?? 0), ...others);
    speeds[way === "land" ? "walk" : way] = feet;
    rules.values.set(`movement.speeds.${way}.value`, feet);
  }
  return speeds;
}

const LISTS = [
  ["immune", "Immunity", "attributes.immunities", "traits.di.value"],
  ["vulnerable", "Weakness", "attributes.weaknesses", "traits.dv"],
  ["resist", "Resistance", "attributes.resistances", "traits.dr"],
] as const;

/** What a trait brings a monster, which a file does not repeat. */
const IMMUNE_BY_TRAIT = Object.entries({
  construct: ["bleed", "poison", "spirit", "vitality", "void", "unconscious"],
  mindless: ["mental"],
  swarm: ["grabbed", "prone", "restrained"],
});

export function resistancesAt(actor: unknown, rules: Rules): Resistances {
  const system = systemOf(actor);
  const exceptionsOf = (entry: unknown): string[] =>
    listAt(entry, "exceptions").map((one) => (typeof one === "string" ? one.replaceAll("-", " ") : "certain"));
  const has = (trait: string): boolean =>
    dig(actor, "type") !== "character" && rules.options.has(`self:trait:${trait}`);
  const implied = IMMUNE_BY_TRAIT.flatMap(([trait, types]) =>
    has(trait) && !(trait === "construct" && has("eidolon")) ? types : [],
  );
  const all = LISTS.flatMap(([is, kind, ...paths]): Resistance[] => {
    let found: Resistance[] = [...listAt(system, ...paths), ...(is === "immune" ? implied : [])].map((entry) => ({
      is,
      to: typeof entry === "string" ? entry : (textAt(entry, "type") ?? "custom"),
      points: numberAt(entry, "value"),
      except: exceptionsOf(entry),
    }));
    for (const element of rules.find(kind)) {
      const types = Array.isArray(dig(element.rule, "type"))
        ? listAt(element.rule, "type").map((_, i) => `type.${i}`)
        : ["type"];
      const names = types.map((path) => rules.text(element, path) ?? "custom");
      if (dig(element.rule, "mode") === "remove") found = found.filter(({ to }) => !names.includes(to));
      else {
        const points =
          is === "immune"
            ? undefined
            : Math.floor(rules.number(element, "value", { key: "resistance", domains: [] }) ?? 0);
        found.push(...names.map((to) => ({ is, to, points, except: exceptionsOf(element.rule) })));
      }
    }
    return found.filter(({ to, points }) => to !== "custom" && (is === "immune" || points));
  });
  const hardness = numberAt(system, "attributes.hardness.value");
  return resistancesOf([...all, ...hardnessOf(hardness)]);
}

/** The untrained add no level. */
export function proficiency(rules: Rules, rank = 0): Modifier {
  return modifier("proficiency", rank > 0 ? rules.level + 2 * rank : 0);
}
