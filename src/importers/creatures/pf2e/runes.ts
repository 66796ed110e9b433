import { dig, numberAt, textAt } from "../../json.ts";
import type { Damage } from "../statblock.ts";
import type { Rules } from "./rules.ts";

const DAMAGE_OF = new Map(
  Object.entries({
    ...{ flaming: "1d6 fire", frost: "1d6 cold", shock: "1d6 electricity", corrosive: "1d6 acid" },
    ...{ thundering: "1d6 sonic", astral: "1d6 spirit", impactful: "1d6 force", decaying: "1d4 void" },
    ...{ brilliant: "1d4 fire", holy: "1d4 spirit", unholy: "1d4 spirit" },
  }),
);

/** What a property rune adds to every hit. Its greater kind adds the same. */
export function runeDamage(rune: string): Damage[] {
  const [dice, type] = DAMAGE_OF.get(rune.toLowerCase().replace(/greater|major|[^a-z]/g, ""))?.split(" ") ?? [];
  return dice ? [{ dice, type }] : [];
}

/** The property runes that rules put on a strike with these options, as an angel's do on any weapon that it holds. */
export function grantedRunes(rules: Rules, options: readonly string[]): string[] {
  const all = new Set([...rules.options, ...options]);
  const runes = rules
    .find("AdjustStrike")
    .filter(({ rule }) => dig(rule, "property") === "property-runes" && dig(rule, "mode") === "add")
    .filter((element) => rules.holds(element, "definition", all))
    .flatMap((element) => rules.text(element, "value") ?? []);
  return [...new Set(runes)];
}

/** From 1 to 3 for a striking or a resilient rune by its name, or 0 for none. */
export function runeGrade(name = ""): number {
  if (!/striking|resilient/i.test(name)) return 0;
  return /major/i.test(name) ? 3 : /greater/i.test(name) ? 2 : 1;
}

/** Of a striking or a resilient rune, which older versions keep by name. */
export function gradeOf(item: unknown, rune: string, oldKey: string): number {
  return numberAt(item, `runes.${rune}`) ?? runeGrade(textAt(item, `${oldKey}.value`));
}
