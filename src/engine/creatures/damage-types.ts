import type { Rules } from "../rules.ts";

/** The types that dice can name. A `damageType` of a house rule can be any word. */
export const DAMAGE_TYPES = [
  ...["bludgeoning", "piercing", "slashing", "fall", "acid", "cold", "ice", "fire", "force", "lightning"],
  ...["electricity", "necrotic", "poison", "psychic", "radiant", "thunder", "sonic", "mental", "spirit", "vitality"],
  ...["void", "positive", "negative", "bleed", "precision", "holy", "unholy", "good", "evil", "lawful", "chaotic"],
];

/** Words that stand for several types in a list of resistances. */
export const TYPE_GROUPS = ["physical", "all"];

/** Games differ in their words for these. */
const SYNONYMS = new Map([
  ["ice", "cold"],
  ["electricity", "lightning"],
  ["sonic", "thunder"],
  ["falling", "fall"],
]);
const PHYSICAL = ["bludgeoning", "piercing", "slashing", "fall"];

/** By type: a number of points, or `true` for the game's own halving or doubling. */
type ByType = Readonly<Record<string, number | true>>;

export interface Resistances {
  readonly resist?: ByType;
  readonly vulnerable?: ByType;
  /** Types of damage, and conditions. */
  readonly immune?: readonly string[];
}

/** How a creature's resistances changed an amount of damage. */
export interface Resisted {
  readonly by: readonly ("immune" | "resist" | "vulnerable")[];
  /** What the damage was before, and is after. */
  readonly from: number;
  readonly to: number;
}

function hasResistances({ resist, vulnerable, immune }: Resistances): boolean {
  return resist !== undefined || vulnerable !== undefined || immune !== undefined;
}

/** "bludgeoning, piercing and slashing" is three. */
export function typesIn(damageType = ""): string[] {
  return damageType.toLowerCase().split(/\s*(?:,\s*and\b|,|\/|\band\b)\s*/);
}

/** Whether an entry of `resist`, `immune` or `vulnerable` applies to damage of this one type. */
export function covers(entry: string, type: string): boolean {
  const [own, dealt] = [SYNONYMS.get(entry) ?? entry, SYNONYMS.get(type) ?? type];
  if (own === "physical") return PHYSICAL.includes(dealt) || dealt === own;
  return own === "all" || own === dealt || (own === "bludgeoning" && dealt === "fall");
}

/** Damage that is of several types at once counts as whichever hurts most. Nothing is returned where none applies. */
export function resisted(rules: Rules, own: Resistances, amount: number, damageType?: string): Resisted | undefined {
  if (!hasResistances(own)) return undefined;
  const worst = typesIn(damageType)
    .map((type) => resistedAs(rules, own, amount, type))
    .reduce((most, one) => (one.to > most.to ? one : most));
  return worst.by.length > 0 ? worst : undefined;
}

/** Halving comes before doubling, as in 5e, and a weakness before a resistance in points, as in Pathfinder. */
function resistedAs(rules: Rules, { resist, vulnerable, immune }: Resistances, from: number, type: string): Resisted {
  if (immune?.some((entry) => covers(entry, type))) return { by: ["immune"], from, to: 0 };
  const [less, more] = [resist, vulnerable].map((byType = {}) =>
    Object.entries(byType).flatMap(([entry, value]) => (covers(entry, type) ? [value] : [])),
  );
  const points = (values: readonly (number | true)[]): number => Math.max(0, ...values.filter((one) => one !== true));
  let to = less.includes(true) ? from >> 1 : from;
  if (more.includes(true)) to = Math.floor(to * rules.vulnerability);
  if (from > 0) to = Math.max(0, to + points(more) - points(less));
  const by = [...(less.length > 0 ? ["resist" as const] : []), ...(more.length > 0 ? ["vulnerable" as const] : [])];
  return { by, from, to };
}
