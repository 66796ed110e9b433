/** Dice of one kind. A negative count is subtracted. */
export interface Handful {
  readonly count: number;
  readonly sides: number;
}

/** What the dice show, times `times`, plus `plus`. With no handfuls it is a flat number. */
export interface Dice {
  readonly handfuls: readonly Handful[];
  readonly times: number;
  readonly plus: number;
  /** In a pool, the dice show how many of them came up this high. 0 for dice that are added up. */
  readonly successFrom: number;
  /** For damage that names its types: the same dice, split by type. */
  readonly parts?: readonly TypedDice[];
}

export interface TypedDice {
  readonly type: string | undefined;
  readonly dice: Dice;
}

/** The parts as one roll. They share a multiplier. */
export function joinedParts(parts: readonly TypedDice[]): Dice {
  const handfuls = parts.flatMap(({ dice }) => dice.handfuls);
  const plus = parts.reduce((sum, { dice }) => sum + dice.plus, 0);
  return { handfuls, times: parts.find(({ dice }) => !isFlat(dice))?.dice.times ?? 1, plus, successFrom: 0, parts };
}

/** Changes each part of typed dice, or plain dice as a whole. */
export function mapParts(whole: Dice, change: (dice: Dice, index: number) => Dice): Dice {
  if (!whole.parts) return change(whole, 0);
  return joinedParts(whole.parts.map(({ type, dice }, index) => ({ type, dice: change(dice, index) })));
}

/** "piercing and poison", or nothing for dice that name no type. */
export function typesOf({ parts }: Dice): string | undefined {
  return parts && [...new Set(parts.flatMap(({ type }) => type ?? []))].join(" and ");
}

export function die(sides: number, plus = 0): Dice {
  return { handfuls: [{ count: 1, sides }], times: 1, plus, successFrom: 0 };
}

export function flat(total: number): Dice {
  return { handfuls: [], times: 1, plus: total, successFrom: 0 };
}

export function pool(count: number, sides: number, successFrom: number): Dice {
  return { handfuls: [{ count, sides }], times: 1, plus: 0, successFrom };
}

/** The same dice rolled several times and added up: 3d6+1 twice is 6d6+2. */
export function repeated(dice: Dice, repeats: number): Dice {
  if (dice.parts) return eachRepeated(dice, repeats);
  const { handfuls, times, plus, successFrom } = dice;
  const more = handfuls.length === 1 ? [multiplied(handfuls[0], repeats)] : eachMultiplied(handfuls, repeats);
  return { handfuls: more, times, plus: plus * repeats, successFrom };
}

function multiplied({ count, sides }: Handful, by: number): Handful {
  return { count: count * by, sides };
}

function eachMultiplied(handfuls: readonly Handful[], by: number): Handful[] {
  return handfuls.map((handful) => multiplied(handful, by));
}

function eachRepeated(dice: Dice, repeats: number): Dice {
  return mapParts(dice, (part) => repeated(part, repeats));
}

export function isFlat(dice: Dice): boolean {
  return dice.handfuls.length === 0;
}

export function diceCount(dice: Dice): number {
  return dice.handfuls.reduce((sum, { count }) => sum + Math.abs(count), 0);
}

interface Range {
  readonly min: number;
  readonly max: number;
}

/** What the dice themselves can show, before any multiplier or bonus. */
export function shownRange(dice: Dice): Range {
  if (dice.successFrom) return { min: 0, max: diceCount(dice) };
  let [min, max] = [0, 0];
  for (const { count, sides } of dice.handfuls) {
    min += Math.min(count, count * sides);
    max += Math.max(count, count * sides);
  }
  return { min, max };
}

export function totalRange(dice: Dice): Range {
  const { min, max } = shownRange(dice);
  return { min: min * dice.times + dice.plus, max: max * dice.times + dice.plus };
}

export function meanOfDice(dice: Dice): number {
  const { min, max } = totalRange(dice);
  return (min + max) / 2;
}

/** Only the dice, without multiplier or bonus: "2d20", or "10D" for a pool. */
export function formatHandfuls(dice: Dice): string {
  if (dice.successFrom) return `${diceCount(dice)}D`;
  const terms = dice.handfuls.map(({ count, sides }) => `${count < 0 ? "-" : "+"}${Math.abs(count)}d${sides}`);
  return terms.join("").replace(/^\+/, "");
}

export function formatDice(dice: Dice): string {
  // After a "+", dice with no type would be read back as of the next part's.
  if (dice.parts)
    return dice.parts
      .map(({ type, dice: part }) => formatDice(part) + (type ? ` ${type} + ` : " plus "))
      .join("")
      .replace(/ (\+|plus) $/, "");
  if (isFlat(dice)) return String(dice.plus);
  const handfuls = formatHandfuls(dice);
  const product = dice.handfuls.length > 1 ? `(${handfuls})×${dice.times}` : `${handfuls}×${dice.times}`;
  const bonus = dice.plus === 0 ? "" : `${dice.plus > 0 ? "+" : ""}${dice.plus}`;
  return (dice.times === 1 ? handfuls : product) + bonus;
}
