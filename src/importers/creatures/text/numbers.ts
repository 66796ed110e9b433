import { speedsIn } from "../sentences/lines.ts";
import type { Doubt, Speeds } from "../statblock.ts";
import { splitOutside } from "./tidy.ts";

/** The number straight after a label, which is a pattern. Brackets hold numbers for special cases, and are passed over. */
export function bonusIn(text: string, label: string): number | undefined {
  const plain = text.replace(/\([^()]*\)/g, "");
  const found = new RegExp(`\\b${label}:? {0,2}([+-]? ?\\d{1,3}(?:,\\d{3})+|[+-]? ?\\d+)`, "i").exec(plain)?.[1];
  return found === undefined ? found : Number(found.replace(/[ ,]/g, "")) + 0;
}

/** A doubt for each number that every stat block has and this one lacks. */
export function missingDoubts(found: Readonly<Record<string, unknown>>, keys: readonly string[]): Doubt[] {
  return keys.filter((key) => found[key] === undefined).map((key) => ({ key, why: "it was not found in the text" }));
}

/** Pathfinder's line also lists abilities that have distances of their own, such as "jet 240 ft.". */
export function speedsListed(line: string): Speeds {
  const ways = splitOutside(line, /[,;]| or | and |(?<=ft\.|feet) (?=fly|swim|climb|burrow)/g).filter((one) =>
    /^(?:\d|fly|swim|climb|burrow|land|walk)/i.test(one),
  );
  return speedsIn(ways.map((one) => one.replace(/(?<=\d ?(?:feet|ft)).*/, "")).join(", "));
}
