import { shorten } from "../../scenario/names.ts";
import { sum } from "../json.ts";
import type { Damage } from "./statblock.ts";

/** So many dice, or with no `sides` a plain number. */
export interface Term {
  count: number;
  sides?: number;
  /** From a label such as `[fire]`. */
  type?: string;
}

/** What an `@` reference stands for, or nothing if that is not known. */
export type References = (path: string) => Term[] | undefined;

const LONGEST = 600;
type Operation = (...values: number[]) => number | boolean;

const choose: Operation = (test, yes = 1, no = 0) => (test ? yes : no);
const FUNCTIONS = new Map<string, Operation>(
  Object.entries({
    ...{ floor: Math.floor, ceil: Math.ceil, round: Math.round, abs: Math.abs, max: Math.max, min: Math.min },
    ...{ ternary: choose, if: choose, ifelse: choose },
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    gte: (a, b) => a >= b,
    lte: (a, b) => a <= b,
    gt: (a, b) => a > b,
    lt: (a, b) => a < b,
    btwn: (value, least, most) => value >= least && value <= most,
    clamp: (value, least, most) => Math.min(Math.max(value, least), most),
    and: (...all) => all.every(Boolean),
    or: (...all) => all.some(Boolean),
    not: (value) => !value,
    when: (test, value) => (test ? value : Number.NaN),
    match: (...all) => all.find((one) => !Number.isNaN(one)) ?? 0,
  } satisfies Record<string, Operation>),
);
/** Older formulas write some functions as signs. The loosest come first. */
const SIGNS: readonly Record<string, string>[] = [
  { "||": "or" },
  { "&&": "and" },
  { "==": "eq", "===": "eq", "!=": "ne", ">=": "gte", "<=": "lte", ">": "gt", "<": "lt" },
];

class Unreadable extends Error {}

export function flatValue(terms: readonly Term[] | undefined): number | undefined {
  return terms?.every(({ sides }) => !sides) ? sum(terms.map(({ count }) => count)) : undefined;
}

/** A Foundry roll formula such as `(floor(@details.level / 2))d6[fire] + @mod`. An empty one has no terms. */
export function termsOf(formula: unknown, references: References): Term[] | undefined {
  if (formula === undefined || formula === null || formula === "") return [];
  if (typeof formula === "number") return Number.isFinite(formula) ? [{ count: formula }] : undefined;
  if (typeof formula !== "string" || formula.length > LONGEST) return undefined;
  const tokens =
    formula.match(/@\w+(?:\.\w+(?:-[a-z]\w*)*)*|\d*\.?\d+|\[[^\]]*\]|d(?![a-z])|[a-z]+|[<>!]=|===?|&&|\|\||\S/gi) ?? [];
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0]?.toLowerCase() ?? "") ? tokens.shift() : undefined;
  const fail = (): never => {
    throw new Unreadable();
  };
  const flat = (terms: Term[]): number => flatValue(terms) ?? fail();
  const closed = <Value>(value: Value): Value => (take(")") ? value : fail());

  const called = (name: string, values: number[]): Term[] => [
    { count: Number((FUNCTIONS.get(name) ?? fail())(...values)) },
  ];

  const total = (): Term[] => {
    const test = compared(0);
    if (!take("?")) return test;
    const [yes, no] = [total(), take(":") ? total() : fail()];
    return flat(test) ? yes : no;
  };
  const compared = (level: number): Term[] => {
    if (level === SIGNS.length) return added();
    const signs = Object.keys(SIGNS[level]);
    let left = compared(level + 1);
    for (let sign = take(...signs); sign; sign = take(...signs))
      left = called(SIGNS[level][sign], [flat(left), flat(compared(level + 1))]);
    return left;
  };
  const added = (): Term[] => {
    const terms = product();
    while (tokens[0] === "+" || tokens[0] === "-") terms.push(...product());
    return terms;
  };
  const product = (): Term[] => {
    let left = signed();
    for (let sign = take("*", "/"); sign; sign = take("*", "/"))
      left = [{ count: sign === "*" ? flat(left) * flat(signed()) : flat(left) / flat(signed()) }];
    return left;
  };
  const signed = (): Term[] => {
    const sign = take("+", "-");
    if (sign) return signed().map((term) => ({ ...term, count: sign === "-" ? -term.count : term.count }));
    let terms: Term[] = tokens[0]?.toLowerCase() === "d" ? [{ count: 1 }] : atom();
    if (take("d")) terms = [{ count: flat(terms), sides: flat(atom()) }];
    // `2@scale.monk.die` is two of that die.
    else if (tokens[0]?.startsWith("@")) {
      const count = flat(terms);
      terms = atom().map((die) => (die.sides ? { ...die, count } : fail()));
    }
    const label = tokens[0]?.startsWith("[") ? tokens.shift()?.slice(1, -1).toLowerCase() : undefined;
    return terms.map((term) => ({ ...term, type: term.type ?? label }));
  };
  const atom = (): Term[] => {
    const token = tokens.shift() ?? "";
    if (/^[\d.]*\d$/.test(token)) return [{ count: Number(token) }];
    if (token.startsWith("@")) return references(token.slice(1)) ?? fail();
    if (token === "(") return closed(total());
    if (!take("(")) return fail();
    const values = [flat(total())];
    while (take(",")) values.push(flat(total()));
    return closed(called(token, values));
  };

  try {
    const terms = tokens.length > 0 ? total() : [];
    const isSound = tokens.length === 0 && terms.length < 100 && terms.every(({ count }) => Number.isFinite(count));
    return isSound ? terms : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** One part for each type, in their order. */
export function damageOf(terms: readonly Term[]): Damage[] {
  return [...new Set(terms.map(({ type }) => type))].flatMap((type) => {
    const own = terms.filter((term) => term.type === type);
    const handfuls = own
      .filter(({ sides, count }) => sides && count)
      .map(({ count, sides }) => `${Math.floor(count)}d${sides}`);
    const plus = Math.floor(sum(own.map(({ sides, count }) => (sides ? 0 : count))));
    const dice = [...handfuls, ...(plus ? [plus] : [])].join("+").replaceAll("+-", "-");
    return dice ? [{ dice, type }] : [];
  });
}

/** A field as text, whatever the file has put there. */
export function textOf(value: unknown): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

export function whyNot(formula: unknown): string {
  return `"${shorten(textOf(formula))}" cannot be worked out, and is left out`;
}
