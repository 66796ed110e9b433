import type { Pronoun } from "../../scenario/scenario.ts";
import { listed, numberWords } from "../words.ts";

// Clauses keep their nouns apart from their words, so that like ones can be joined before pronouns and verbs are chosen.

export interface Noun {
  /** Two nouns with one key are the same thing. */
  readonly key: string;
  /** As it stands in the middle of a sentence: "Mira", "the goat", "a tree". */
  readonly name: string;
  readonly pronoun: Pronoun;
  readonly isPlural?: boolean;
  /** For one of many, the word to count it by: "tree". */
  readonly sort?: string;
  readonly isHidden?: boolean;
  /** What the players are told in place of a hidden one's name. With none, they are not told the clause. */
  readonly mask?: string;
}

/** Words that depend on a noun: its possessive, or else `many` if it stands for several. */
interface Agreement {
  readonly with: Noun;
  readonly many?: string;
}

export type Part = string | Noun | Agreement;

export interface Clause {
  readonly subject: Noun;
  /** They start with a verb in its "she" form. */
  parts: readonly Part[];
  /** A routine clause is left out of a line that has more to tell, unless it is a `lead-in` to that. */
  readonly weight?: "routine" | "lead-in" | "gm";
  /** It goes against the clause before it. */
  readonly but?: boolean;
  /** Nothing can follow it in its sentence. */
  readonly isFinal?: boolean;
}

/** A template whose values may be nouns, or other templates. */
export function words(texts: TemplateStringsArray, ...values: (Part | number | readonly Part[])[]): Part[] {
  const parts: Part[] = [];
  for (const value of texts.flatMap((text, i) => [text, values[i] ?? ""]).flat()) {
    const last = parts.at(-1);
    if (typeof value !== "object" && typeof last === "string") parts[parts.length - 1] = last + value;
    else if (value !== "") parts.push(typeof value === "number" ? `${value}` : value);
  }
  return parts;
}

export const own = (noun: Noun): Agreement => ({ with: noun });
export const ifMany = (noun: Noun, many: string): Agreement => ({ with: noun, many });

/** A noun for something that has no id. */
export function thing(name: string, key = name): Noun {
  const isPlural = /[^'’isu]s$/.test(name.split(" of ")[0]);
  return { key, name, pronoun: isPlural ? "they" : "it", isPlural };
}

/** "a tree", "an oak", "an EF2 tornado". */
export function indefinite(name: string): string {
  const startsWithVowel = /^(?!uni|eu|one)[aeiou]/i.test(name) || /^[FHLMNRSX][A-Z\d]/.test(name);
  return `${startsWithVowel ? "an" : "a"} ${name}`;
}

function pluralOf(sort: string): string {
  return sort
    .replace(/(?<=[^aeiou])y$/, "ie")
    .replace(/(?<=s|x|ch|sh)$/, "e")
    .concat("s");
}

/** "Mira and Bram", or "the cart and two barrels". Past `most` names, the rest are only counted. */
export function groupOf(nouns: readonly Noun[], most = Infinity): Noun {
  const all = [...new Map(nouns.map((noun) => [noun.key, noun])).values()];
  if (all.length === 1) return all[0];
  const alike = new Map<string, Noun[]>();
  for (const noun of all) {
    const key = noun.sort ?? `the ${noun.name}`;
    alike.set(key, alike.get(key) ?? []);
    alike.get(key)?.push(noun);
  }
  const names = [...alike.values()].map(([{ name, sort }, ...more]) =>
    more.length === 0 ? name : `${numberWords(more.length + 1)} ${pluralOf(sort ?? name.replace(/^(the|an?) /, ""))}`,
  );
  const shown =
    names.length > most + 1 ? [...names.slice(0, most), `${numberWords(names.length - most)} others`] : names;
  return { key: all.map(({ key }) => key).join(" "), name: listed(shown), pronoun: "they", isPlural: true };
}

export function nounsIn({ subject, parts }: Clause): Noun[] {
  return [subject, ...parts.flatMap((part) => (typeof part === "string" ? [] : "with" in part ? part.with : part))];
}

export function withNouns(clause: Clause, change: (noun: Noun) => Noun): Clause {
  const parts = clause.parts.map((part) =>
    typeof part === "string" ? part : "with" in part ? { ...part, with: change(part.with) } : change(part),
  );
  return { ...clause, subject: change(clause.subject), parts };
}
