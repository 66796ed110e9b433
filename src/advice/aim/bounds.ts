import { NUMBER_WORDS } from "../../odds/outcomes/words.ts";

// The words for how often, or how much, a GM wants something.

/** The chances or the means that would meet a wish. Both ends are included unless it `isStrict`. */
export interface Bound {
  readonly least?: number;
  readonly most?: number;
  /** "under" and "over" leave out the number itself. */
  readonly isStrict?: boolean;
}

/** What "most of the time" means, and so an outcome with no bound. */
export const MOSTLY: Bound = { least: 0.8 };
export const ALWAYS: Bound = { least: 0.99 };
const NEVER: Bound = { most: 0.01 };
const RARELY: Bound = { most: 0.1 };

export function isWithin(value: number, { least = -Infinity, most = Infinity, isStrict }: Bound): boolean {
  return isStrict ? value > least && value < most : value >= least && value <= most;
}

/** A bound that was found in a part of a wish, and the outcome that is left without it. */
export interface Bounded {
  readonly outcome: string;
  readonly bound: Bound;
  /** It is a share of fights, and not a plain number. */
  readonly isShare: boolean;
}

const OTHER_NUMBER_WORDS: Record<string, number> = { a: 1, once: 1, twenty: 20, fifty: 50, "a hundred": 100 };
const PARTS: Record<string, number> = { half: 2, third: 3, quarter: 4, fifth: 5, tenth: 10 };

const NUMBER = `(?:-?(?:\\d+(?:\\.\\d+)?|\\.\\d+)|(?:${NUMBER_WORDS.join("|")}|twenty|fifty|a hundred)\\b)`;
const PERCENT = `${NUMBER} ?(?:%|per ?cent\\b)`;
const ONE_IN = `(?:${NUMBER}|once)(?: times?| fights?)? (?:in|out of) ${NUMBER}`;
const FRACTION = `(?:(?:a|${NUMBER})[ -])?(?:${Object.keys(PARTS).join("|")})s?\\b`;
const QUANTITY = `(?:${PERCENT}|${ONE_IN}|${FRACTION}|${NUMBER})`;

const SIDES: readonly [words: string, bound: (value: number, isShare: boolean) => Bound][] = [
  ["at most|no more than|not more than|not over|up to|<=|≤", (most) => ({ most })],
  ["at least|no less than|no fewer than|not less than|not under|>=|≥", (least) => ({ least })],
  ["under|below|less than|fewer than|<", (most) => ({ most, isStrict: true })],
  ["over|above|more than|>", (least) => ({ least, isStrict: true })],
  ["about|around|roughly|near|close to|exactly|~|=", about],
];

const BOUND =
  `(?:(?:between |from )?(?<from>${QUANTITY})(?: and | to | ?[-–] ?)(?<to>${QUANTITY})` +
  `|(?:(?<side>${SIDES.map(([words]) => words).join("|")}) ?)?(?:an? )??(?<value>${QUANTITY})` +
  "(?: or (?<more>more|less|fewer))?)";
const OF_FIGHTS = "(?: (?:of )?(?:the |all )?(?:time|fights|games|runs)| chance| risk| likely| on average)?";
const LINK = "(?:(?: (?:is|are|stays?|happens?|comes?|has|with|in|at|of|an?)\\b|:)*?(?: |(?=[<>=≤≥~])))";

const AT_THE_END = new RegExp(`^(?<outcome>.+?)${LINK}${BOUND}${OF_FIGHTS}$`, "i");
const AT_THE_START = new RegExp(
  `^(?:there is |there's )?(?:an? )?${BOUND} (?:chance|risk) (?:of|that) (?<outcome>.+)$`,
  "i",
);
const OF_DAMAGE = new RegExp(`^(?<outcome>.+?) takes? ${BOUND} damage(?<mean> on average)?$`, "i");

const HOW_OFTEN: readonly [RegExp, Bound][] = [
  [/(?: happens)? most of the time$| is likely$|\b(?:usually|mostly)\b(?: happens$)?/i, MOSTLY],
  [/(?: happens)? (?:every time|all the time)$| is certain$|\balways\b(?: happens$)?/i, ALWAYS],
  [/ (?:is|are) (?:rare|unlikely)$|\b(?:rarely|seldom|hardly ever|almost never)\b(?: happens$)?/i, RARELY],
  [/ never(?: happens)?$/i, NEVER],
];

/**
 * "About" allows a fifth of the value either way. For a chance over 50% it is a fifth of the way to 100%, and for any
 * chance it is at least one percentage point.
 */
function about(value: number, isShare: boolean): Bound {
  const leeway = isShare ? Math.max(0.01, Math.min(value, 1 - value) / 5) : value / 5;
  const [least, most] = [value - leeway, value + leeway].map(rounded);
  return { ...(least > 0 && { least }), ...(!(isShare && most >= 1) && { most }) };
}

const rounded = (value: number): number => Number(value.toPrecision(12));

function numberOf(words: string): number {
  return OTHER_NUMBER_WORDS[words] ?? (NUMBER_WORDS.includes(words) ? NUMBER_WORDS.indexOf(words) : Number(words));
}

function quantityOf(typed: string): { value: number; isShare: boolean } {
  const words = typed.toLowerCase();
  const percent = /^(.+?) ?(?:%|per ?cent)$/.exec(words);
  if (percent) return { value: rounded(numberOf(percent[1]) / 100), isShare: true };
  const ratio = /^(.+?)(?: times?| fights?)? (?:in|out of) (.+)$/.exec(words);
  if (ratio) return { value: numberOf(ratio[1]) / numberOf(ratio[2]), isShare: true };
  const [, count = "a", part] = /^(?:(.+)[ -])?([a-z]+?)s?$/.exec(words) ?? [];
  if (Object.hasOwn(PARTS, part)) return { value: numberOf(count) / PARTS[part], isShare: true };
  return { value: numberOf(words), isShare: false };
}

function boundedBy({ outcome, from, to, side, value, more }: Record<string, string>): Bounded {
  if (from !== undefined) {
    const [first, last] = [quantityOf(from), quantityOf(to)];
    const isShare = first.isShare || last.isShare;
    // In "between 10 and 20%" the sign is for both.
    const ends = [first, last].map((end) => (isShare && !end.isShare ? end.value / 100 : end.value));
    return { outcome, bound: { least: Math.min(...ends), most: Math.max(...ends) }, isShare };
  }
  const quantity = quantityOf(value);
  const words = more ? (more.toLowerCase() === "more" ? ">=" : "<=") : (side?.toLowerCase() ?? "about");
  const make = SIDES.find(([all]) => all.split("|").includes(words))?.[1] ?? about;
  return { outcome, bound: make(quantity.value, quantity.isShare), isShare: quantity.isShare };
}

/** As in "a death is under 5%", "mira is caught at least half the time" and "party damage over 40". */
export function boundAtEnd(text: string): Bounded | undefined {
  const groups = AT_THE_END.exec(text)?.groups;
  return groups && boundedBy(groups);
}

/** As in "a 25% chance that mira is caught". */
export function boundAtStart(text: string): Bounded | undefined {
  const groups = AT_THE_START.exec(text)?.groups;
  return groups && boundedBy(groups);
}

/** As in "the party takes about 40 damage". With "more than" or the like, that is an outcome which happens or not. */
export function boundOnDamage(text: string): Bounded | undefined {
  const groups = OF_DAMAGE.exec(text)?.groups;
  const found = groups && boundedBy({ ...groups, outcome: `${groups.outcome} damage` });
  const hasTwoEnds = found?.bound.least !== undefined && found.bound.most !== undefined;
  return hasTwoEnds || groups?.mean ? found : undefined;
}

/** As in "the barn always goes" and "a death is rare". */
export function boundInWords(text: string): Bounded | undefined {
  const [words, bound] = HOW_OFTEN.find(([one]) => one.test(text)) ?? [];
  return words && bound && { outcome: text.replace(words, "").replace(/ +/g, " ").trim(), bound, isShare: true };
}

/** Whether an "and" that came next would be that of "between 10% and 20%". */
export function endsInHalfARange(text: string): boolean {
  return new RegExp(`\\bbetween ${QUANTITY}$`, "i").test(text);
}
