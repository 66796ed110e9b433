import type { Doubt, Statblock } from "../statblock.ts";
import { splitOutside } from "../text/tidy.ts";
import { damageTypeIn, damageTypeNamed } from "./pf-damage.ts";

/** One immunity, weakness or resistance, from a line or from Foundry's lists. */
export interface Resistance {
  readonly is: "immune" | "resist" | "vulnerable";
  /** In words: "cold iron", "all damage". */
  readonly to: string;
  readonly points?: number;
  /** Any one of these gets past it. */
  readonly except?: readonly string[];
}

export type Resistances = Required<Pick<Statblock, "resist" | "vulnerable" | "immune" | "unplayed" | "doubts">>;

const PHYSICAL = ["bludgeoning", "piercing", "slashing"];
const OTHER_DAMAGE = "acid cold electricity fire sonic force poison mental spirit vitality void positive negative";
const CONDITIONS = new Map([
  ["blindness", "blinded"],
  ["blind", "blinded"],
  ["trip", "prone"],
]);

export function resistancesOf(all: readonly Resistance[]): Resistances {
  const found: Resistances = { resist: {}, vulnerable: {}, immune: [], unplayed: [], doubts: [] };
  for (const one of all) {
    const { is, points } = one;
    const to = one.to.toLowerCase().replaceAll("-", " ").trim();
    const types = typesOf(to, one.except ?? []);
    if (is === "immune") found.immune.push(...(types.length > 0 ? types : [CONDITIONS.get(to) ?? to]));
    else if (types.length === 0) found.unplayed.push(`${is === "resist" ? "resistance" : "weakness"} to ${to}`);
    else for (const type of types) found[is][type] = points ? Math.max(points, Number(found[is][type] ?? 0)) : true;
    if (is === "resist" && types.length > 0) found.doubts.push(...doubtOf(one));
  }
  return found;
}

function typesOf(to: string, except: readonly string[]): string[] {
  const word = to.replace(/ (damage|energy)$|^all (?=physical)/g, "");
  const passed = except.map((one) => damageTypeNamed(one.replace(/ (damage|energy)$/, "")));
  const without = (types: readonly string[]): string[] => types.filter((type) => !passed.includes(type));
  const physical = without(PHYSICAL).length === PHYSICAL.length ? ["physical"] : without(PHYSICAL);
  if (word === "physical" || word === "weapon") return physical;
  if (word === "all") return passed.some(Boolean) ? [...physical, ...without(OTHER_DAMAGE.split(" "))] : ["all"];
  const type = damageTypeNamed(word);
  return type ? [type] : [];
}

/** A weapon here is of no metal and has no magic. */
function doubtOf({ except = [] }: Resistance): Doubt[] {
  const others = except.filter((one) => !PHYSICAL.includes(one) && !OTHER_DAMAGE.split(" ").includes(one));
  const why = `here it holds against every weapon, but not in the game against ${others.join(" or ")} ones`;
  return others.length > 0 ? [{ key: "resistance", why }] : [];
}

/** From "fire 5, physical 10 (except silver)", "acid and cold 10" or "fire, sleep". */
export function resistancesIn(is: Resistance["is"], line = ""): Resistance[] {
  return splitOutside(line.toLowerCase(), /[,;]/g).flatMap((item) => {
    const [, head, note = ""] = /^(?:and )?([^(]*)(?:\((.*))?/.exec(item) ?? [];
    const points = Number(/\d+/.exec(head)?.[0]) || undefined;
    const except = /except (?:for )?([^;)]*)/.exec(note)?.[1].split(/,? or |,? and |, /);
    return head
      .replace(/\d+|\.$|^vulnerab\w+ to /g, "")
      .split(" and ")
      .flatMap((to) => (to.trim() ? [{ is, to: to.trim(), points, except }] : []));
  });
}

/** First edition's "10/magic" or "5/bludgeoning and silver". Where it takes two things to get past, a type alone does not. */
export function damageReductionIn(line = ""): Resistance[] {
  return [...line.toLowerCase().matchAll(/(\d+) ?\/ ?([a-z -]*)/g)].map(([, points, by]) => ({
    is: "resist",
    to: "physical",
    points: Number(points),
    except: by
      .replace(/(?: and| or)? *(?:dr )?$/, "")
      .split(" or ")
      .map((one) => one.trim())
      .filter((one) => /[a-z]/.test(one)),
  }));
}

/** First edition lists other weaknesses in the same line, such as light blindness. */
export function vulnerabilitiesIn(line = ""): Resistance[] {
  const start = line.search(/vulnerab/i);
  return resistancesIn("vulnerable", line).flatMap((one) => {
    const type = start >= 0 && one.to.split(" ").length <= 2 ? damageTypeIn(one.to) : undefined;
    return [{ is: "vulnerable", to: type ?? one.to }];
  });
}

/** Hardness is played as resistance to all damage. */
export function hardnessOf(points: number | undefined): Resistance[] {
  return points ? [{ is: "resist", to: "all", points }] : [];
}
