import type { Pronoun } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { OBJECTS, pluralVerb } from "../voice.ts";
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
}

/** A template whose values may be nouns, or other templates. */
export function words(texts: TemplateStringsArray, ...values: (Part | number | readonly Part[])[]): Part[] {
  return texts
    .flatMap((text, i): Part[] => [
      text,
      ...[values[i] ?? ""].flat().map((one) => (typeof one === "number" ? `${one}` : one)),
    ])
    .filter((part) => part !== "");
}

export const own = (noun: Noun): Agreement => ({ with: noun });
export const ifMany = (noun: Noun, many: string): Agreement => ({ with: noun, many });

/** A noun for something that has no id. */
export function thing(name: string, key = name): Noun {
  const isPlural = /[^'’isu]s$/.test(name.split(" of ")[0]);
  return { key, name, pronoun: isPlural ? "they" : "it", isPlural };
}

export function indefinite(name: string): string {
  return `${/^(?!uni|eu|one)[aeiou]|^[AEFHILMNORSX][A-Z\d]/.test(name.replace(/^.(?=[a-z])/, (one) => one.toLowerCase())) ? "an" : "a"} ${name}`;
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
    more.length === 0 ? name : `${numberWords(more.length + 1)} ${pluralOf(sort ?? name.replace(/^the /, ""))}`,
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

const POSSESSIVES: Record<Pronoun, string> = { she: "her", he: "his", they: "their", it: "its" };
const MOST_CLAUSES = 3;
/** In characters. A clause that is longer needs a breath after it. */
const LONG = 48;

/** Clauses with one subject share a sentence. A pronoun is used only where it can mean nobody else. */
export function sentencesOf(clauses: readonly Clause[]): string {
  const sentences: Clause[][] = [];
  for (const clause of clauses) {
    const last = sentences.at(-1);
    if (last?.[0].subject.key === clause.subject.key && (last.length < MOST_CLAUSES || clause.but)) last.push(clause);
    else sentences.push([clause]);
  }
  const named = new Map<string, Pronoun>();
  /** Notes that a noun has come up. An object is never taken for its own sentence's subject. */
  const isClear = ({ key, pronoun }: Noun, subject?: Noun): boolean => {
    const hasRival = [...named].some(([other, its]) => its === pronoun && other !== key && other !== subject?.key);
    const isKnown = named.has(key);
    named.set(key, pronoun);
    return isKnown && !hasRival;
  };
  const told = sentences.map((sentence) => {
    const { subject } = sentence[0];
    const isPronoun = isClear(subject);
    const isPlural = isPronoun ? subject.pronoun === "they" : subject.isPlural;
    const wordFor = (part: Part): string => {
      if (typeof part === "string") return part;
      if (!("with" in part)) return isClear(part, subject) ? OBJECTS[part.pronoun] : part.name;
      return part.many === undefined ? POSSESSIVES[part.with.pronoun] : part.with.isPlural ? part.many : "";
    };
    const said = sentence
      .map(({ parts }) => parts.map(wordFor).join(""))
      .map((one) => (isPlural ? pluralVerb(one) : one));
    const link = (i: number): string => {
      if (sentence[i].but) return ", but ";
      if (i < said.length - 1 && !sentence[i + 1].but) return ", ";
      return said[i - 1].length > LONG || /,| and /.test(said[i - 1] + said[i]) ? ", and " : " and ";
    };
    return `${capital(isPronoun ? subject.pronoun : subject.name)} ${said.map((one, i) => (i > 0 ? link(i) : "") + one).join("")}.`;
  });
  return told.join(" ");
}
