import { meanOfDice } from "../../../dice/dice.ts";
import { dice } from "../../../dice/notation.ts";
import { DAMAGE_TYPES } from "../../../engine/creatures/damage-types.ts";
import { sum } from "../../json.ts";
import { type Damage, plainDice } from "../statblock.ts";

/** An amount of damage, and where it stands in its text. */
interface Amount extends Damage {
  start: number;
  end: number;
  average?: number;
}

const TYPE = `(?:${DAMAGE_TYPES.join("|")})\\b`;
const DICE = "\\d+ ?d ?\\d+(?: ?[+-] ?\\d+(?:d\\d+)?(?![\\d]| ?\\(\\d))*";
const AMOUNT = new RegExp(
  `(?<![\\dd])(?:(\\d+) ?)?(?:[(\\[] ?(${DICE}|\\d+) ?[)\\]]|(?<!\\d)(${DICE})|(?<=\\d ))` +
    `((?: ?(?:points of|magical|nonmagical|extra|additional)\\b)*)(?: ?(${TYPE})(?:,? (?:or |and )?${TYPE})*)?( ?(?:[a-z]+ )??damage)?`,
  "g",
);

/** Every "7 (2d6) fire damage", "2d6 fire" and "1 piercing damage". Of a choice of types, the first is taken. */
export function amountsIn(text: string): Amount[] {
  return [...text.matchAll(AMOUNT)].flatMap((match) => {
    const [whole, number, bracketed, bare, , type, word] = match;
    const written = bracketed ?? bare;
    const end = match.index + whole.length;
    // With neither a type nor the word, only the usual "7 (2d6)" at the end of a clause is damage.
    const isDamage = type || word || (number && bracketed && /^ ?(?:[.,;]|$|plus\b|and\b)/.test(text.slice(end)));
    const plain =
      isDamage &&
      !(written === undefined && /dc $/.test(text.slice(0, match.index))) &&
      plainDice(written ?? number ?? "");
    return plain
      ? [{ dice: plain, type, start: match.index, end, average: bracketed && number ? Number(number) : undefined }]
      : [];
  });
}

export function meanOf(damage: readonly Damage[]): number {
  return sum(damage.map((part) => meanOfDice(dice(plainDice(part.dice) ?? "0"))));
}

const ADDS =
  /(?:\bplus|\band|\+|^ ?,)(?: (?:the target |the creature |it )?(?:also )?takes?)?(?: an?)?(?: extra| additional)? ?$/;
const OR = /\bor(?: takes?)? $/;
const ONLY_IF =
  /^,? ?\(?(?:if|when|while|against|unless|to (?:an? |any |each |all )|per\b|for (?:each|every)|at the (?:start|end|beginning)|at (?:start|end)|each (?:round|turn)|every\b)/;

export interface Dealt {
  damage: Damage[];
  /** Where its text ends. */
  end: number;
  /** Where a printed average is not that of its dice. */
  doubt?: string;
}

/**
 * The first damage in a text, and all that is always added to it. What comes after "or", or before "if", is for some
 * other case.
 */
export function firstDamageIn(text: string): (Dealt & { start: number }) | undefined {
  const [first, ...later] = amountsIn(text);
  if (!first) return undefined;
  const parts = [first];
  let { end } = first;
  let isOther = false;
  for (const amount of later) {
    const gap = text.slice(end, amount.start);
    if (/\. |\bdc\b|\bsav(?:e|ing)\b/.test(gap)) break;
    const adds = ADDS.test(gap);
    // In "7, or 8 plus 3 if used with two hands" the 3 goes with the 8; in "7, or 8 if …, plus 3" it goes with both.
    if (OR.test(gap)) isOther = true;
    else if (!adds || (!isOther && gap.length > 45)) break;
    else if (isOther && gap.length > 12) isOther = false;

    if (comesLater(text, amount.end)) break;
    if (!isOther && !ONLY_IF.test(text.slice(amount.end))) parts.push(amount);
    end = amount.end;
  }
  const wrong = parts.find((part) => part.average !== undefined && Math.abs(part.average - meanOf([part])) >= 1);
  return {
    damage: parts.map(({ dice, type }) => ({ dice, type })),
    start: first.start,
    end,
    doubt: wrong && `its text gives ${wrong.average} as the average of ${wrong.dice}; the dice were taken`,
  };
}

/** Damage that comes round again, or later, is no part of the blow. */
export const LATER =
  /\b(?:at (?:the )?(?:start|end|beginning) of|(?:starts|ends|begins) (?:its|their) turn|each (?:round|turn|minute|hour|day)|every (?:\d|round|turn|minute|hour|day)|per round)/;

/** Whether the damage that ends here is said to come then. */
export function comesLater(text: string, end: number): boolean {
  return LATER.test(text.slice(end, end + 30).split(/[.,]| and /)[0]);
}
