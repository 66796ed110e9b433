import type { Pronoun } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { OBJECT_PRONOUNS, pluralVerb } from "../voice.ts";
import { listed } from "../words.ts";
import { type Clause, type Noun, nounsIn, type Part } from "./grammar.ts";

const POSSESSIVES: Record<Pronoun, string> = { she: "her", he: "his", they: "their", it: "its" };
/** In characters: a clause that needs a breath after it, and a sentence that should take no more clauses. */
const LONG = { clause: 48, sentence: 64 };
const MOST_CLAUSES = 4;
/** These are said once for several clauses in a row: "flattens the fence and part of the gate". */
const LISTING = /^(flattens|drags|sweeps|tosses|bites into|beats down on|unties the rope to) (?!\d)/;

/** A sentence in words, but for the links between its clauses. */
interface Said {
  readonly subject: string;
  readonly isPlural: boolean;
  readonly clauses: { words: string; but?: boolean }[];
}

const lengthOf = (clauses: readonly Clause[]): number =>
  clauses.flatMap(({ parts }) => parts).reduce((sum, part) => sum + (typeof part === "string" ? part.length : 5), 0);

/** Clauses in a row with one subject share a sentence, while that is short enough to say in one breath. */
function grouped(clauses: readonly Clause[]): Clause[][] {
  const sentences: Clause[][] = [];
  for (const clause of clauses) {
    const last = sentences.at(-1);
    const hasRoom = last && last.length < MOST_CLAUSES && lengthOf(last) < LONG.sentence && !last.at(-1)?.isFinal;
    if (last?.[0].subject.key === clause.subject.key && (hasRoom || clause.but || clause.isFinal)) last.push(clause);
    else sentences.push([clause]);
  }
  return sentences;
}

/** A pronoun stands only for a noun of this sentence or the one before, and only where it can mean no other. */
function said(sentence: readonly Clause[], before: readonly Clause[] = []): Said {
  const { subject } = sentence[0];
  const isOnly = ({ key, pronoun }: Noun, among: readonly Noun[]): boolean => {
    const alike = among.filter((one) => one.pronoun === pronoun);
    return alike.length > 0 && alike.every((one) => one.key === key);
  };
  const earlier = before.flatMap(nounsIn);
  // After two people have been named, "they" would be heard as both.
  const isAmongOthers = subject.pronoun === "they" && new Set(earlier.map(({ key }) => key)).size > 2;
  const isPronoun = isOnly(subject, earlier) && !isAmongOthers;
  const isPlural = isPronoun ? subject.pronoun === "they" : subject.isPlural === true;
  const objects: Noun[] = [];
  const wordFor = (part: Part, next: Part | undefined): string => {
    if (typeof part === "string") return part;
    if ("with" in part)
      return part.many === undefined ? POSSESSIVES[part.with.pronoun] : part.with.isPlural ? part.many : "";
    // An object is never taken for its own sentence's subject.
    const others = [...earlier, ...objects].filter(({ key }) => key !== subject.key);
    const isClear = isOnly(part, objects) || isOnly(part, others);
    objects.push(part);
    if (isClear) return OBJECT_PRONOUNS[part.pronoun];
    // "Goblin 2 20 feet" would be heard as one number.
    return /\d$/.test(part.name) && typeof next === "string" && /^ \d/.test(next) ? `${part.name} about` : part.name;
  };
  return {
    subject: isPronoun ? subject.pronoun : subject.name,
    isPlural,
    clauses: sentence.map(({ parts, but }) => ({
      words: parts.map((part, i) => wordFor(part, parts[i + 1])).join(""),
      but,
    })),
  };
}

const verbOf = (words: string): string => /^(touches down|\S+)/.exec(words)?.[0] ?? "";
const withoutVerb = (words: string): string => words.slice(verbOf(words).length + 1);

/** As in "sets her down in the cellar" and "runs into the cellar". */
function isSamePlace(first: string, next: string): boolean {
  const place = /^(?:runs|dashes|races|gets down) into (.+)/.exec(next)?.[1];
  return place !== undefined && first.startsWith("sets ") && first.endsWith(` in ${place}`);
}

function predicateOf({ clauses: all, isPlural }: Said): string {
  const lists: { start: string; items: string[]; but?: boolean }[] = [];
  for (const [i, { words, but }] of all.entries()) {
    const start = LISTING.exec(words)?.[0] ?? "";
    const item = i > 0 && isSamePlace(all[i - 1].words, words) ? "follows" : words.slice(start.length);
    if (start && lists.at(-1)?.start === start) lists.at(-1)?.items.push(item);
    else lists.push({ start, items: [item], but });
  }
  const clauses = lists.map(({ start, items, but }) => ({ words: start + listed(items), but }));
  const link = (i: number): string => {
    if (clauses[i].but) return ", but ";
    if (i < clauses.length - 1 && !clauses[i + 1].but) return ", ";
    const [last, next] = [clauses[i - 1].words, clauses[i].words];
    return last.length > LONG.clause || /,| and /.test(last) || next.includes(" and ") ? ", and " : " and ";
  };
  return clauses.map(({ words }, i) => (i > 0 ? link(i) : "") + (isPlural ? pluralVerb(words) : words)).join("");
}

/** Whether the second can do without its verb: "Mira runs north, and Bram east". */
function sharesVerb(first: Said, next: Said): boolean {
  const [a, b] = [first, next].map(({ clauses }) => (clauses.length === 1 ? clauses[0].words : ""));
  const isMove = /^(runs|dashes|races|flees|bolts|flies|touches down) /.test(b);
  const [wayA, wayB] = [a, b].map((words) => /^(for|into|onto|under|out) /.exec(withoutVerb(words))?.[0]);
  return isMove && verbOf(a) === verbOf(b) && wayA === wayB;
}

export function sentencesOf(clauses: readonly Clause[]): string {
  const sentences: Said[][] = [];
  for (const one of grouped(clauses).map((sentence, i, all) => said(sentence, all[i - 1]))) {
    const last = sentences.at(-1);
    if (last && sharesVerb(last[0], one)) last.push(one);
    else sentences.push([one]);
  }
  return sentences
    .map(([first, ...more]) => {
      const parts = [
        `${capital(first.subject)} ${predicateOf(first)}`,
        ...more.map(({ subject, clauses: [{ words }] }) => `${subject} ${withoutVerb(words)}`),
      ];
      return `${more.length === 0 ? parts[0] : `${parts.slice(0, -1).join(", ")}, and ${parts.at(-1)}`}.`;
    })
    .join(" ");
}
