import type { Size } from "../../../engine/creatures/size.ts";

const SIZES = ["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"];

/** How many of this game's sizes it is above medium. */
export function stepsOf(size: Size = "medium"): number {
  return SIZES.includes(size) ? SIZES.indexOf(size) - SIZES.indexOf("medium") : 0;
}

/** To armor class and attacks. */
export function sizeBonus(size: Size | undefined): number {
  const steps = stepsOf(size);
  return steps === 0 ? 0 : -Math.sign(steps) * 2 ** (Math.abs(steps) - 1);
}

const MANEUVERABILITY = ["clumsy", "poor", "average", "good", "perfect"];

/** To Fly, from its size and from any text that names its maneuverability. */
export function flyBonus(size: Size | undefined, maneuverability = ""): number {
  const grade = MANEUVERABILITY.findIndex((word) => maneuverability.includes(word));
  return -2 * stepsOf(size) + (grade < 0 ? 0 : 4 * (grade - 2));
}

/** In feet. One that is long reaches as far as a tall one of the size below. */
export function reachOf(size: Size | undefined, isTall: boolean): number {
  return [5, 10, 15, 20, 30][Math.max(0, stepsOf(size) - (isTall ? 0 : 1))];
}

const DICE_STEPS = "1 1d2 1d3 1d4 1d6 1d8 1d10 2d6 2d8 3d6 3d8 4d6 4d8 6d6 6d8 8d6 8d8 12d6 12d8 16d6".split(" ");
const SAME_STEP = new Map(Object.entries({ "2d4": "1d8", "1d12": "2d6", "3d4": "2d6", "2d10": "3d6" }));

/** Dice at so many sizes larger: two steps for each size, or one for small dice or a smaller size. */
export function resizedDice(dice: string, sizes: number): string | undefined {
  if (sizes === 0) return dice;
  let at = DICE_STEPS.indexOf(SAME_STEP.get(dice) ?? dice);
  if (at < 0 || !(Math.abs(sizes) < SIZES.length)) return undefined;
  for (let i = 0; i < Math.abs(sizes); i++) at += sizes < 0 ? -1 : at <= DICE_STEPS.indexOf("1d6") ? 1 : 2;
  return DICE_STEPS[Math.max(0, at)];
}
