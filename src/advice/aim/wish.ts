import { CROSSED, THING_WORDS } from "../../odds/outcomes/ground.ts";
import { type Metric, metricOf } from "../../odds/outcomes/metric.ts";
import { normalize, type Subject, subjectsOf } from "../../odds/outcomes/subjects.ts";
import { OutcomeText } from "../../odds/outcomes/text.ts";
import { beginsPredicate, CONJUNCTION } from "../../odds/outcomes/words.ts";
import { shorten, unknownName } from "../../scenario/names.ts";
import { Findings, ScenarioError } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import {
  ALWAYS,
  type Bound,
  type Bounded,
  boundAtEnd,
  boundAtStart,
  boundInWords,
  boundOnDamage,
  endsInHalfARange,
  MOSTLY,
} from "./bounds.ts";

/** One outcome, and how often or how much of it is wanted. */
export interface WishPart {
  /** As `find` or `sweep` would take it. */
  readonly outcome: string;
  readonly isChance: boolean;
  readonly bound: Bound;
  /** The wish gave it no bound, and so it is wanted most of the time. */
  readonly isBoundAssumed: boolean;
}

const WISH_LIMITS = { length: 400, parts: 12 } as const;

const EXAMPLE = '"everyone is threatened, the barn goes, and a death is under 5%"';
const SEPARATOR = /[()]| ?(?:[,;] ?(?:and|but|or|while)\b|[,;]|\.(?= [^\d])|(?<= )(?:and|but|while)(?= )) ?/gi;
const LEAD_IN = /^(?:(?:the |an? )?(?:chances?|risk|odds|probability) (?:of|that) |(?:the )?(?:average|mean) )/i;

/** Reads a list of outcomes, each with or without a bound. */
export function wishOf(typed: string, scenario: Scenario): WishPart[] {
  return new WishReader(scenario).read(typed);
}

interface Piece {
  /** What came between it and the one before. */
  readonly separator: string;
  readonly text: string;
}

class WishReader {
  private readonly scenario: Scenario;
  private readonly subjects: readonly Subject[];

  constructor(scenario: Scenario) {
    this.scenario = scenario;
    this.subjects = subjectsOf(scenario);
  }

  read(typed: string): WishPart[] {
    if (typeof typed !== "string" || !/[\p{L}\d]/u.test(typed))
      this.refuse("", `say what you want, such as ${EXAMPLE}`);
    if (typed.length > WISH_LIMITS.length) this.refuse(typed, `a wish has at most ${WISH_LIMITS.length} characters`);
    const text = typed
      .trim()
      .replace(/\s*\n\s*/g, "; ")
      .replace(/\s+/g, " ")
      .replace(/^["“]|[ .,;!"”]+$/g, "");
    const parts = this.joined(this.pieces(text));
    if (parts.length > WISH_LIMITS.parts) this.refuse(typed, `a wish has at most ${WISH_LIMITS.parts} parts`);
    return parts.map((part) => this.part(part));
  }

  /** Cuts at each comma and "and" that is outside brackets, ranges and names. */
  private pieces(text: string): Piece[] {
    const pieces: Piece[] = [];
    let [depth, start, separator] = [0, 0, ""];
    for (const { 0: found, index } of text.matchAll(SEPARATOR)) {
      if (found === "(" || found === ")") depth += found === "(" ? 1 : -1;
      else if (depth <= 0 && !endsInHalfARange(text.slice(0, index)) && !this.isInName(text, index)) {
        pieces.push({ separator, text: text.slice(start, index) });
        [start, separator] = [index + found.length, found];
      }
    }
    return [...pieces, { separator, text: text.slice(start) }].filter((piece) => piece.text !== "");
  }

  private isInName(text: string, index: number): boolean {
    const [whole, { length }] = [normalize(text), normalize(text.slice(0, index))];
    return this.subjects.some(({ name }) => {
      const at = whole.lastIndexOf(name, length - 1);
      return at >= 0 && at + name.length > length;
    });
  }

  /** Puts back together what is one outcome: "mira is caught and survives", "mira and bram die", "A, B, or C". */
  private joined(pieces: readonly Piece[]): string[] {
    const parts: string[] = [];
    for (const [i, { separator, text }] of pieces.entries()) {
      const last = parts.at(-1);
      const isOr = (piece: Piece | undefined): boolean => /\bor\b/i.test(piece?.separator ?? "");
      const closer = pieces.slice(i).find((piece) => piece.separator.trim() !== ",");
      const isClosed = last !== undefined && boundAtEnd(last)?.isShare === true;
      const goesOn = last !== undefined && (this.isPredicate(text) || this.isOnlyNames(last));
      if (isClosed && isOr(pieces[i])) this.refuse(last, '"or" cannot follow a bound; join parts with commas or "and"');
      if (isClosed && goesOn) this.refuse(text, "after a bound, say again whom this is about");
      if (last !== undefined && !isClosed && (goesOn || isOr(closer))) parts[parts.length - 1] += separator + text;
      else parts.push(text);
    }
    return parts;
  }

  private reader(text: string): OutcomeText {
    return new OutcomeText(text, this.scenario, this.subjects);
  }

  private isPredicate(text: string): boolean {
    const reader = this.reader(text);
    if (reader.isSubjectNext()) return false;
    const rest = reader.rest.replace(/^[( ]+/, "");
    const ofThings = Object.values(THING_WORDS).flatMap(({ tests }) => tests);
    return beginsPredicate(rest) || CROSSED.test(rest) || ofThings.some(([words]) => words.test(rest));
  }

  private isOnlyNames(text: string): boolean {
    const reader = this.reader(boundAtStart(text)?.outcome ?? text.replace(LEAD_IN, ""));
    while (reader.subject()) if (!reader.take(CONJUNCTION)) return reader.rest === "";
    return false;
  }

  private part(typed: string): WishPart {
    const text = typed.replace(LEAD_IN, "");
    const found = boundAtStart(text) ?? boundOnDamage(text) ?? this.lastBound(text) ?? boundInWords(text);
    const outcome = found?.outcome.replace(/(?<=.) (?:chance|risk)$/i, "") ?? text;
    const { isChance } = this.metric(outcome);
    if (!found) {
      if (!isChance) this.refuse(typed, `that is an amount, so say how much, as in "${outcome} over 3"`);
      const bound = /\bnever\b/i.test(text) ? ALWAYS : MOSTLY;
      return { outcome, isChance, bound, isBoundAssumed: bound === MOSTLY };
    }
    this.check(typed, { ...found, outcome }, isChance);
    return { outcome, isChance, bound: found.bound, isBoundAssumed: false };
  }

  /** A plain number may be the outcome's own, as in "someone takes at least 30". */
  private lastBound(text: string): Bounded | undefined {
    const found = boundAtEnd(text);
    if (!found || found.isShare) return found;
    try {
      metricOf(found.outcome, this.scenario);
      return found;
    } catch (error) {
      if (error instanceof ScenarioError) return undefined;
      throw error;
    }
  }

  private metric(outcome: string): Metric {
    const reader = this.reader(outcome);
    if (outcome.includes("%"))
      this.refuse(outcome, 'a part ends in one bound, such as "under 5%", "about 25%" or "between 10% and 20%"');
    const [word] = reader.rest.replace(/^(\(|not |the |an? )+/, "").split(/[ ,)]/);
    const isKnown =
      reader.isSubjectNext() || this.isPredicate(outcome) || /^(number|how|share|neutral|bystander)/.test(word);
    if (!isKnown) {
      const names = [...new Set(this.subjects.map(({ name }) => name))];
      this.refuse(outcome, unknownName("name", word, ["everyone", "someone", "nobody", ...names]));
    }
    return metricOf(outcome, this.scenario);
  }

  private check(typed: string, { outcome, bound, isShare }: Bounded, isChance: boolean): void {
    const { least = 0, most = isShare ? 1 : Number.MAX_VALUE, isStrict } = bound;
    if (isChance && !isShare) this.refuse(typed, `"${outcome}" happens or not, so its bound is a chance, such as 5%`);
    if (!isChance && isShare) this.refuse(typed, `"${outcome}" is an amount, so its bound is a plain number`);
    if (![least, most].every((end) => end >= 0 && end <= (isShare ? 1 : Number.MAX_VALUE)))
      this.refuse(typed, isShare ? "a chance lies between 0% and 100%" : "an amount is 0 or more");
    if (isStrict && least >= most) this.refuse(typed, "nothing can be within that bound");
  }

  private refuse(text: string, why: string): never {
    const what = text ? `cannot read the wish at "${shorten(text)}"` : "there is no wish";
    return new Findings(this.scenario.file).refuse([], `${what}: ${why}`);
  }
}
