import { type Dice, formatHandfuls, shownRange } from "./dice.ts";

/** Names one roll of a fight. */
export interface Address {
  readonly round: number;
  readonly by: string;
  readonly on: string | undefined;
  readonly roll: string;
  /** Counts from 1 among the rolls of a round that agree in all the rest. */
  readonly nth: number;
}

/** Fixes what the dice show for every roll whose address agrees with the keys that it has. */
export interface Pin extends Partial<Address> {
  readonly value: number;
}

/** As the value of real dice: the GM says that this roll does not count. */
export const SET_ASIDE = Number.NEGATIVE_INFINITY;

/** A roll that nothing has fixed, and what its dice can show before any bonus or multiplier. */
export interface NeededRoll extends Address {
  /** Such as "2d20", or "10D" for a pool, whose value is its number of successes. */
  readonly dice: string;
  readonly min: number;
  readonly max: number;
}

/** The index of the first pin that matches, from `start` on, or -1. */
export function findPin(pins: readonly Pin[], { round, by, on, roll, nth }: Address, start = 0): number {
  return pins.findIndex(
    (pin, index) =>
      index >= start &&
      (pin.round ?? round) === round &&
      (pin.roll ?? roll) === roll &&
      (pin.by ?? by) === by &&
      (pin.on ?? on) === on &&
      (pin.nth ?? nth) === nth,
  );
}

export function canShow(dice: Dice, value: number): boolean {
  const { min, max } = shownRange(dice);
  return value >= min && value <= max;
}

export function whyNotShown(dice: Dice, value: number): string {
  const { min, max } = shownRange(dice);
  return `${formatHandfuls(dice)} cannot show ${value}, only ${min} to ${max}${dice.successFrom ? " successes" : ""}`;
}

/** Some dice, such as a collision's, are not known until the fight gets there. */
export class PinError extends Error {
  /** Its index among the scenario's pins, or among the real dice that a program supplied. */
  readonly pin: number;
  readonly isRealDice: boolean;

  constructor(pin: number, message: string, isRealDice = false) {
    super(message);
    this.pin = pin;
    this.isRealDice = isRealDice;
  }
}
