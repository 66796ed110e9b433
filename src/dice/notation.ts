import { type Dice, diceCount, isFlat, joinedParts, meanOfDice, type TypedDice, totalRange } from "./dice.ts";

export const DICE_LIMITS = { characters: 100, count: 1000, sides: 1000, total: 1_000_000 } as const;

export class NotationError extends Error {}

/** A part of an expression: each handful keeps the multiplier that has reached it so far. */
interface Sum {
  readonly terms: readonly { count: number; sides: number; factor: number }[];
  readonly plus: number;
}

/**
 * Reads dice as books print them: `2D20 × 5`, `9+2d6`, `2d6 − 2`, `1d20+-5`, `d%`, `(1d4+1)x10` or a flat number.
 * Multiplication binds first. All of the dice must share one multiplier, so that a pin can name their total.
 */
export function dice(text: string): Dice {
  if (text.length > DICE_LIMITS.characters)
    throw new NotationError(`dice take at most ${DICE_LIMITS.characters} characters`);
  const plain = text
    .toLowerCase()
    .replace(/[−‐-—]/g, "-")
    .replace(/[×✕*·]/g, "x");
  const tokens = plain.match(/\d*\s*d\s*(?:\d+|%)|\d+|\S/g) ?? [];
  const unreadable = (): NotationError => unreadableDice(text);

  const sum = (): Sum => {
    let left = product();
    while (tokens[0] === "+" || tokens[0] === "-") {
      const right = product();
      left = { terms: [...left.terms, ...right.terms], plus: left.plus + right.plus };
    }
    return left;
  };
  const product = (): Sum => {
    let left = factor();
    while (tokens[0] === "x") {
      tokens.shift();
      const right = factor();
      if (left.terms.length > 0 && right.terms.length > 0) throw new NotationError("dice cannot be multiplied by dice");
      left = right.terms.length > 0 ? scale(right, left.plus) : scale(left, right.plus);
    }
    return left;
  };
  const factor = (): Sum => {
    const token = tokens.shift() ?? "";
    if (token === "+" || token === "-") return scale(factor(), token === "-" ? -1 : 1);
    if (/^\d+$/.test(token)) return { terms: [], plus: Number(token) };
    if (token === "(") {
      const inner = sum();
      if (tokens.shift() !== ")") throw unreadable();
      return inner;
    }
    const [, count, sides] = /^(\d*)\s*d\s*(\d+|%)$/.exec(token) ?? [];
    if (sides === undefined) throw unreadable();
    return { terms: [{ count: Number(count || 1), sides: sides === "%" ? 100 : Number(sides), factor: 1 }], plus: 0 };
  };

  const whole = sum();
  if (tokens.length > 0) throw unreadable();
  return withinLimits(toDice(whole));
}

/** A word of two letters or more, perhaps in brackets. The `d` and the `x` of dice stand alone. */
const WORD = /[([]?\s*\b(?!x\s*d|d\s*x)([a-z]{2,})\b(?:\s+damage\b)?\s*[)\]]?/i;

/** A type does not reach back past these: in "1d8+3 plus 1d6 fire" only the d6 is fire. The comma of 1,000 is not one. */
const BETWEEN_PARTS = /,?\s*\b(?:plus|and)\b|(?<!\d\s*),|,(?=\s)/i;

/**
 * Reads damage, whose dice may name their types as books do: `1d6+4 piercing + 5d6 poison`, or
 * `7 (1d6 + 4) piercing damage plus 17 (5d6) poison damage`. `typeOf` gives the type that a word stands for, or throws.
 */
export function damageDice(text: string, typeOf: (word: string) => string = (word) => word): Dice {
  if (text.length > DICE_LIMITS.characters) return dice(text);
  const clauses = text
    .replace(/(\d+)\s*\(([^()]*(?<![a-z])d\s*\d[^()]*)\)/gi, (_, average, inner) => behindAverage(average, inner))
    .replace(/(?<=\d\s*)damage\b/gi, "")
    .replace(/\.\s*$/, "")
    .split(BETWEEN_PARTS);
  const parts = clauses.flatMap((clause) => {
    const pieces = clause.split(WORD);
    const own: TypedDice[] = [];
    for (let i = 0; i < pieces.length; i += 2) {
      const [written, word] = [pieces[i].replace(/^[\s+]+/, ""), pieces[i + 1]];
      if (i > 0 && word === undefined && !pieces[i].trim()) break;
      if (!/[\d%]/.test(written) || /[-+,]\s*$/.test(written)) throw unreadableDice(text);
      own.push({ type: word && typeOf(word.toLowerCase()), dice: dice(written) });
    }
    return own;
  });
  if (parts.length === 1 && !parts[0].type) return parts[0].dice;
  const whole = joinedParts(parts);
  if (parts.some(({ dice: part }) => !isFlat(part) && part.times !== whole.times))
    throw new NotationError(ONE_MULTIPLIER);
  return withinLimits(parts.some(({ type }) => type) ? whole : { ...whole, parts: undefined });
}

/** The dice of `7 (1d6 + 4)`. Where the number is not their average, as in `2(1d6 + 4)`, it may mean anything. */
function behindAverage(average: string, inner: string): string {
  const mean = meanOfDice(dice(inner.split(WORD)[0]));
  if (Math.abs(Number(average) - mean) < 1) return inner;
  throw new NotationError(
    `${average} is not the average of ${inner}; leave it out, or multiply with ${average}x(${inner})`,
  );
}

function unreadableDice(text: string): NotationError {
  return new NotationError(`cannot read "${text}" as dice; write them like 2d6+3 or 2d20x5`);
}

const ONE_MULTIPLIER = "all of the dice must share one multiplier, as in (1d6+1d4)x5";

function scale({ terms, plus }: Sum, by: number): Sum {
  return { terms: terms.map((term) => ({ ...term, factor: term.factor * by })), plus: plus * by };
}

function toDice({ terms, plus }: Sum): Dice {
  const rolled = terms.filter(({ count, factor }) => count * factor !== 0);
  const times = Math.abs(rolled[0]?.factor ?? 1);
  if (rolled.some(({ factor }) => Math.abs(factor) !== times)) {
    throw new NotationError(ONE_MULTIPLIER);
  }
  const handfuls = rolled.map(({ count, sides, factor }) => ({ count: count * Math.sign(factor), sides }));
  return { handfuls, times, plus: plus + 0, successFrom: 0 };
}

function withinLimits(dice: Dice): Dice {
  const { count, sides, total } = DICE_LIMITS;
  if (diceCount(dice) > count) throw new NotationError(`at most ${count} dice can be rolled at once`);
  if (dice.handfuls.some((handful) => handful.sides < 1 || handful.sides > sides)) {
    throw new NotationError(`a die has from 1 to ${sides} sides`);
  }
  const { min, max } = totalRange(dice);
  if (!(Math.max(-min, max) <= total)) throw new NotationError(`the total can be at most ${total}`);
  return dice;
}
