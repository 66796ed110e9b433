import { type Dice, flat, type Handful, isFlat, joinedParts, meanOfDice } from "./dice.ts";

// Changing the amount of damage that names its types.

/** The same roll with no types, and one handful for each kind of die. */
export function untyped(dice: Dice): Dice {
  if (!dice.parts) return dice;
  const counts = new Map<number, number>();
  for (const { count, sides } of dice.handfuls) counts.set(sides, (counts.get(sides) ?? 0) + count);
  const handfuls = [...counts].flatMap(([sides, count]) => (count === 0 ? [] : { count, sides }));
  return { handfuls, times: dice.times, plus: dice.plus, successFrom: dice.successFrom };
}

/** Whole numbers that add up to `total`, in about these proportions. */
function shareOut(total: number, weights: readonly number[]): number[] {
  const sum = weights.reduce((a, b) => a + b);
  let [weighed, given] = [0, 0];
  return weights.map((weight) => {
    weighed += weight;
    const share = (sum > 0 ? Math.round((total * weighed) / sum) : total) - given;
    given += share;
    return share;
  });
}

/** Gives an amount the types of `like`. Several types share its dice as they share those of `like`, so its total is the same. */
export function withTypesOf(like: Dice, amount: Dice): Dice {
  if (!like.parts || amount.parts) return amount;
  const sizes = like.parts.map(({ dice }) => Math.max(0, meanOfDice(dice)));
  const ofDice = like.parts.map(({ dice }) => Math.max(0, meanOfDice(dice) - dice.plus));
  const ofBonus = like.parts.map(({ dice }) => Math.abs(dice.plus));
  const counts = amount.handfuls.map(({ count }) => shareOut(count, ofDice.some(Boolean) ? ofDice : sizes));
  // A penalty on a part with no dice would be lost, as no part deals less than nothing.
  const bonuses =
    amount.plus < 0 && !isFlat(amount)
      ? shareOut(amount.plus, counts[0].map(Math.abs))
      : shareOut(amount.plus, !isFlat(amount) && ofBonus.some(Boolean) ? ofBonus : sizes);
  const parts = like.parts.map(({ type }, i) => {
    const handfuls = amount.handfuls.flatMap(({ sides }, h): Handful[] =>
      counts[h][i] === 0 ? [] : [{ count: counts[h][i], sides }],
    );
    return { type, dice: handfuls.length > 0 ? { ...amount, handfuls, plus: bonuses[i] } : flat(bonuses[i]) };
  });
  const dealing = parts.filter(({ dice }) => !isFlat(dice) || dice.plus !== 0);
  return joinedParts(dealing.length > 0 ? dealing : parts.slice(0, 1));
}
