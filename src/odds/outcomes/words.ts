import { BIT } from "../counting/trial.ts";

// The words of an outcome, apart from the names of creatures and teams.

export type Quantifier = "any" | "all" | "none";

/** The words, the bit that they ask about, and whether it must be set. */
export const FATE_WORDS: readonly [RegExp, number, boolean][] = [
  [/^(dies?|dead|deaths?|killed)\b/, BIT.dead, true],
  [/^(survives?|lives?|alive)\b/, BIT.dead, false],
  [/^(go(es)? )?down\b/, BIT.down, true],
  [/^(stays? )?up\b/, BIT.down, false],
  [/^caught\b/, BIT.caught, true],
  [/^hits? ?(a |the )?wall\b/, BIT.hitWall, true],
  [/^((thrown |blown )?off ?(the )?map|leaves? the map)\b/, BIT.offMap, true],
  [/^(thrown|blown)\b/, BIT.thrown, true],
];
export const SAVED = /^(saved|rescued|sheltered|(reach(es)?|(ends? )?in) shelter)\b/;
export const THREATENED = /^(threatened|endangered|in danger)\b/;
/** The first group is there if it is the opposite. */
export const HURT = /^(un)?(hurt|harmed|injured|wounded)\b/;
/** All of the party is down. */
export const WIPE = /^(?:(a|no) )?(?:party )?(?:wipe|tpk)\b/;
/** After a team, one of these alone asks how many. */
export const COUNTED = /^(saved|rescued|sheltered|in shelter|alive|threatened)$/;

export const QUANTIFIERS: readonly [RegExp, Quantifier][] = [
  [/^(someone|somebody|anyone|anybody|any|a(?= (death|wipe|tpk|neutral|bystander)))\b/, "any"],
  [/^(everyone|everybody|all|every|each)\b/, "all"],
  [/^(nobody|no[ -]one|none|no)\b/, "none"],
];
export const IN_TEAM = /^(in(?! (shelter|danger)\b)|of|on)\b/;

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  ">": (a, b) => a > b,
  "more than": (a, b) => a > b,
  over: (a, b) => a > b,
  under: (a, b) => a < b,
  "<": (a, b) => a < b,
  "less than": (a, b) => a < b,
  "fewer than": (a, b) => a < b,
  ">=": (a, b) => a >= b,
  "at least": (a, b) => a >= b,
  "<=": (a, b) => a <= b,
  "at most": (a, b) => a <= b,
  "=": (a, b) => a === b,
  exactly: (a, b) => a === b,
};
export const NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const COMPARED = `(more than|less than|fewer than|over|under|at least|at most|exactly|[<>]=?|=) ?(\\d+|${NUMBER_WORDS.join("|")})\\b`;
export const HOW_MANY = new RegExp(`^${COMPARED}`);
export const TAKES_DAMAGE = new RegExp(`^(?:damage(?: is)?|takes?) ?${COMPARED}(?: ?damage)?`);

/** The test that a match of `HOW_MANY` or `TAKES_DAMAGE` stands for. */
export function comparisonOf([, how, amount]: RegExpExecArray): (value: number) => boolean {
  const bound = NUMBER_WORDS.includes(amount) ? NUMBER_WORDS.indexOf(amount) : Number(amount);
  return (value) => COMPARISONS[how](value, bound);
}

export const CONJUNCTION = /^(?:,? ?(and|but|or)\b|,) ?/;
export const AUXILIARY = /^(is|are|gets?|does|do)\b/;
export const NEGATION = /^(not|never)\b/;
/** These are about the party even after another subject: "mira is down or death". */
export const NOUN = /^(deaths?|damage|wipe|tpk)\b/;

const FIRST_WORDS =
  /^(the|go|goes|stays?|hits?|off|leaves?|wins?|takes?|reach|reaches|ends?|more|less|fewer|exactly|number|how|teams|creatures)$/;

/** Whether a word could begin any other part of an outcome, so that it cannot be short for a name. */
export function isOutcomeWord(word: string): boolean {
  const others = [...FATE_WORDS, ...QUANTIFIERS].map(([words]) => words);
  return [FIRST_WORDS, SAVED, THREATENED, IN_TEAM, CONJUNCTION, AUXILIARY, NEGATION, NOUN, ...others].some((one) =>
    one.test(word),
  );
}

/** Whether the text starts with something that is said of a creature or a team. */
export function beginsPredicate(text: string): boolean {
  const fates = FATE_WORDS.map(([words]) => words);
  return [AUXILIARY, NEGATION, SAVED, THREATENED, HURT, /^(wins?|takes?)\b/, ...fates].some((one) => one.test(text));
}
