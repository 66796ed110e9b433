import { DAMAGE_TYPES } from "../../../engine/creatures/damage-types.ts";
import { FEET_PER_CELL, METRES_PER_FOOT, type Speeds, type Statblock } from "../statblock.ts";

// The short lines at the top of a stat block.

const WAYS = { fly: "fly", swim: "swim", climb: "climb", burrow: "burrow", walk: "walk", land: "walk" } as const;

const WAY = `(${Object.keys(WAYS).join("|")})[a-z]*`;
/** The way stands before its number, or after it if no other number follows. */
const SPEED = new RegExp(
  String.raw`(?:${WAY}\W{0,3}(?:speed\W{0,3})?)?(\d+(?:\.\d+)?)\s*(m\b|met|sq)?` +
    `(?:[a-z.']{0,6} ?${WAY}(?=(?: speed)? ?(?:[,;.]|$)))?`,
  "gi",
);

/** From "30 ft., fly 60 ft. (hover)". The first of each way stands, since later ones are for other forms. */
export function speedsIn(text: string): Speeds {
  const speeds: Speeds = {};
  const plain = text.slice(0, 500).replace(/\([^)]*\)/g, "");
  for (const [, before, amount, unit, after] of plain.matchAll(SPEED)) {
    const way = WAYS[(before ?? after ?? "walk").toLowerCase() as keyof typeof WAYS];
    speeds[way] ??= Math.round(Number(amount) * (!unit ? 1 : /sq/i.test(unit) ? FEET_PER_CELL : 1 / METRES_PER_FOOT));
  }
  return speeds;
}

/** Each line as fifth edition prints it, such as "cold; bludgeoning, piercing, and slashing from nonmagical attacks". */
export interface ResistanceLines {
  resist?: string;
  vulnerable?: string;
  /** Types of damage and conditions alike. */
  immune?: string;
}

const CONDITIONS =
  "blinded charmed deafened exhaustion frightened grappled incapacitated paralyzed petrified poisoned prone restrained stunned unconscious";

/** No attack is played as magical, so what holds only against magic is left out. */
export function resistancesIn(
  lines: ResistanceLines,
): Pick<Statblock, "resist" | "vulnerable" | "immune" | "yieldsToMagic"> {
  const wordsOf = (line = "", known: readonly string[] = DAMAGE_TYPES): string[] =>
    line
      .normalize("NFKC")
      .toLowerCase()
      .split(";")
      .filter((clause) => !/\b(?:from|by) magic(?:al)? |\bwhile\b|\bwielded\b/.test(clause))
      .flatMap((clause) => clause.split(/\b(?:from|that|except)\b/)[0].match(/[a-z]+/g) ?? [])
      .filter((word) => known.includes(word));
  const byType = (line: string | undefined): Record<string, true> =>
    Object.fromEntries(wordsOf(line).map((type) => [type, true]));
  return {
    resist: byType(lines.resist),
    vulnerable: byType(lines.vulnerable),
    yieldsToMagic: /non-? ?magic|n.t magic/i.test(`${lines.resist} ${lines.immune}`),
    immune: wordsOf(lines.immune, [...DAMAGE_TYPES, ...CONDITIONS.split(" ")]),
  };
}
