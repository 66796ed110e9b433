import { type Dice, die } from "../../dice/dice.ts";
import { type Keyed, keyed } from "../../dice/luck.ts";
import type { Grid } from "../../grid/grid.ts";

/** Every roll that the engine makes, by the name that a pin uses. */
export const ROLLS = {
  direction: keyed("direction"),
  veer: keyed("veer"),
  attack: keyed("attack"),
  confirm: keyed("confirm"),
  throwDirection: keyed("throw-direction"),
  throwDistance: keyed("throw-distance"),
  damage: keyed("damage"),
  collision: keyed("collision"),
  duration: keyed("duration"),
  fade: keyed("fade"),
  lasts: keyed("lasts"),
  wind: keyed("wind"),
  check: keyed("check"),
  fall: keyed("fall"),
  holds: keyed("holds"),
  recharge: keyed("recharge"),
  initiative: keyed("initiative"),
  wallDamage: keyed("wall-damage"),
  onset: keyed("onset"),
  interval: keyed("interval"),
  target: keyed("target"),
  flat: keyed("flat"),
  tries: keyed("tries"),
  elapsed: keyed("elapsed"),
  continues: keyed("continues"),
  change: keyed("change"),
  depth: keyed("depth"),
  snowfall: keyed("snowfall"),
  douse: keyed("douse"),
  concealment: keyed("concealment"),
  recovery: keyed("recovery"),
  healing: keyed("healing"),
  quality: keyed("quality"),
  drop: keyed("drop"),
} as const;

export const D6 = die(6);
export const D8 = die(8);
export const D20 = die(20);
export const D100 = die(100);

export function directionDie(grid: Grid): Dice {
  return grid.hex ? D6 : D8;
}

/** A roll as it fell. With the round, its first four fields are its address. */
export interface Roll {
  readonly name: string;
  readonly by: string;
  readonly on: string | undefined;
  readonly nth: number;
  /** Without multiplier or bonus, such as "2d20". Empty for a flat number, and where no events are kept. */
  readonly dice: string;
  /** What the dice showed: their sum, or a pool's successes. */
  readonly shown: number;
  readonly times: number;
  readonly plus: number;
  readonly total: number;
  readonly pinned: boolean;
  /** The GM said that it does not count. Its total is 0, and whatever it decides does not happen. */
  readonly setAside?: true;
}

/** A roll that a rule may make. Where the number of dice varies, it runs from `fewest` up to `dice`. */
export interface PossibleRoll {
  readonly name: Keyed;
  readonly dice: Dice;
  readonly fewest?: Dice;
}

/** No roll if there are no dice. */
export function mayRoll(name: Keyed, dice: Dice | undefined, fewest?: Dice): PossibleRoll[] {
  return dice ? [{ name, dice, fewest }] : [];
}

/** The dice that were rolled for an event, in the order in which they stand in it. */
export function rollsIn(value: unknown): Roll[] {
  // One roll can serve several events, as an area's damage does.
  return [...new Map(allRollsIn(value).map((one) => [JSON.stringify(one), one])).values()];
}

function allRollsIn(value: unknown): Roll[] {
  if (typeof value !== "object" || value === null) return [];
  if ("shown" in value) return (value as Roll).dice ? [value as Roll] : [];
  return Object.values(value).flatMap(allRollsIn);
}
