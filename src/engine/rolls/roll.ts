import { type Dice, formatHandfuls, isFlat, shownRange } from "../../dice/dice.ts";
import { type Keyed, nthStream, show, streamAt, streamsAt } from "../../dice/luck.ts";
import { type Address, canShow, findPin, PinError, SET_ASIDE, whyNotShown } from "../../dice/pins.ts";
import type { Creature } from "../setup.ts";
import { type DiceLog, type Simulation, stateOf } from "../simulation.ts";
import type { Roll } from "./names.ts";

/** `subject` is the creature that the roll is made on or, for a roll on nobody, its `nth`. */
export function roll(sim: Simulation, name: Keyed, dice: Dice, by: Keyed, subject: Creature | number = 1): Roll {
  if (typeof subject === "number") return rollAt(sim, name, dice, by, undefined, subject, sim.world.round);
  sim.hasRolled = true;
  const nth = isFlat(dice) ? 1 : countRoll(stateOf(sim, subject).rolled, by.key ^ name.key);
  return rollAt(sim, name, dice, by, subject, nth, sim.world.round);
}

/** A roll on a building or an object, which has at most one of a name. One that `isTimeless` falls the same in any round. */
export function rollOnThing(sim: Simulation, name: Keyed, dice: Dice, by: Keyed, on: Keyed, isTimeless = false): Roll {
  return rollAt(sim, name, dice, by, on, 1, isTimeless ? 0 : sim.world.round);
}

/**
 * A quick way to make many rolls that are on no creature and that no event reports, such as one for each burning cell.
 * It returns a function that gives the total of the `nth`.
 */
export function totalsOf(sim: Simulation, name: Keyed, dice: Dice, by: Keyed): (nth: number) => number {
  if (mayBeFixed(sim)) return (nth) => roll(sim, name, dice, by, nth).total;
  const { luck } = sim;
  const streams = streamsAt(luck, sim.world.round, by.key, 0, name.key);
  return (nth) => show(dice, luck, nthStream(streams, nth)) * dice.times + dice.plus;
}

/** Whether no pin or real die can fix a roll, and no events are kept. */
export function isUnwatched(sim: Simulation): boolean {
  return sim.events === undefined && !mayBeFixed(sim);
}

/** The total of a roll that is on no creature, without making a `Roll`. Use it only where `isUnwatched` holds. */
export function seededTotal({ luck, world }: Simulation, name: Keyed, dice: Dice, by: Keyed): number {
  return show(dice, luck, streamAt(luck, world.round, by.key, 0, name.key, 1)) * dice.times + dice.plus;
}

function mayBeFixed({ diceLog, setup }: Simulation): boolean {
  return diceLog !== undefined || setup.pins.length > 0;
}

function rollAt(
  sim: Simulation,
  name: Keyed,
  dice: Dice,
  by: Keyed,
  on: Keyed | undefined,
  nth: number,
  luckOfRound: number,
): Roll {
  if (isFlat(dice)) return rollOf(name, dice, by, undefined, 1, "", 0, false);
  const fixed = mayBeFixed(sim) ? fixedRoll(sim, name, dice, by, on, nth) : undefined;
  if (fixed !== undefined) return fixed;
  const shown = show(dice, sim.luck, streamAt(sim.luck, luckOfRound, by.key, on?.key ?? 0, name.key, nth));
  return rollOf(name, dice, by, on, nth, sim.events === undefined ? "" : formatHandfuls(dice), shown, false);
}

function rollOf(
  name: Keyed,
  { times, plus }: Dice,
  by: Keyed,
  on: Keyed | undefined,
  nth: number,
  dice: string,
  shown: number,
  pinned: boolean,
): Roll {
  return { name: name.id, by: by.id, on: on?.id, nth, dice, shown, times, plus, total: shown * times + plus, pinned };
}

function fixedRoll(
  sim: Simulation,
  name: Keyed,
  dice: Dice,
  by: Keyed,
  on: Keyed | undefined,
  nth: number,
): Roll | undefined {
  const fixed = fixedValue(sim, dice, { round: sim.world.round, by: by.id, on: on?.id, roll: name.id, nth });
  if (fixed === undefined) return undefined;
  if (fixed !== SET_ASIDE) return rollOf(name, dice, by, on, nth, sim.events ? formatHandfuls(dice) : "", fixed, true);
  return { ...rollOf(name, dice, by, on, nth, formatHandfuls(dice), 1, true), total: 0, setAside: true };
}

/** At the end of a round. */
export function forgetRolls(sim: Simulation): void {
  const { creatures } = sim.world;
  for (let i = 0; i < creatures.length; i++) {
    // Popping keeps the array's room for the next round.
    const { rolled } = creatures[i];
    while (rolled.length > 0) rolled.pop();
  }
  sim.hasRolled = false;
}

function countRoll(rolled: number[], key: number): number {
  let nth = 1;
  for (let i = 0; i < rolled.length; i++) if (rolled[i] === key) nth++;
  rolled.push(key);
  return nth;
}

/** What real dice or a pin say that the roll shows, if either does. */
function fixedValue(sim: Simulation, dice: Dice, address: Address): number | undefined {
  const { diceLog } = sim;
  const value = (diceLog && realValue(diceLog, dice, address)) ?? pinnedValue(sim, dice, address);
  if (value === undefined) diceLog?.needs?.push({ ...address, dice: formatHandfuls(dice), ...shownRange(dice) });
  return value;
}

function realValue({ realDice, usedDice }: DiceLog, dice: Dice, address: Address): number | undefined {
  const index = findPin(realDice, address);
  if (index < 0) return undefined;
  const { value } = realDice[index];
  if (value !== SET_ASIDE && !canShow(dice, value)) throw new PinError(index, whyNot(dice, value, address), true);
  usedDice?.add(index);
  return value;
}

function pinnedValue({ setup, diceLog }: Simulation, dice: Dice, address: Address): number | undefined {
  const { pins } = setup;
  for (let index = findPin(pins, address); index >= 0; index = findPin(pins, address, index + 1)) {
    const { value } = pins[index];
    if (canShow(dice, value)) {
      diceLog?.matchedPins.add(index);
      return value;
    }
    if (!setup.skipsUnfitPins) throw new PinError(index, whyNot(dice, value, address));
    if (!diceLog?.unfitPins.has(index)) diceLog?.unfitPins.set(index, whyNot(dice, value, address));
  }
  return undefined;
}

function whyNot(dice: Dice, value: number, { roll, by, round }: Address): string {
  return `${whyNotShown(dice, value)} (the ${roll} roll by ${by} in round ${round})`;
}
