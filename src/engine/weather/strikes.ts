import { die, totalRange } from "../../dice/dice.ts";
import { affects } from "../perils/resolve.ts";
import { facePeril } from "../reactions.ts";
import { roll } from "../roll.ts";
import { D20, mayRoll, type PossibleRoll, ROLLS } from "../rolls.ts";
import type { Creature } from "../setup.ts";
import { type Simulation, type Situation, stateOf } from "../simulation.ts";
import { isInPlay } from "../world.ts";
import { hasGear, isExposed, mapWeather, weatherOn } from "./current.ts";
import { resolveStrike, strikesAt } from "./strike-rules.ts";
import type { Strike, Weather } from "./weather.ts";

// When each strike of a fight falls.

/** Whether the strike can fall on the creature where it stands. */
export function isOpenTo(situation: Situation, creature: Creature, weather: Weather, strike: Strike): boolean {
  return (
    isExposed(situation, creature) &&
    affects(strike.peril, creature.size) &&
    strikesAt(strike, weather, weatherOn(situation, creature), hasGear(creature, weather))
  );
}

export function dropDueStrikes(sim: Simulation, weather: Weather, isRing: boolean): void {
  for (let slot = 0; slot < weather.strikes.length; slot++) {
    const strike = weather.strikes[slot];
    if (isInForce(sim, weather, strike, isRing) && isDue(sim, weather, strike, slot))
      drop(sim, weather, strike, slot, isRing);
  }
}

/** A chill that can strike nobody, with gear or without, keeps no time. */
function isInForce(situation: Situation, weather: Weather, strike: Strike, isRing: boolean): boolean {
  const acting = isRing ? [...mapWeather(situation), weather] : mapWeather(situation);
  return strikesAt(strike, weather, acting, false) || strikesAt(strike, weather, acting, true);
}

/** `slot` tells apart the strikes of one weather, from 0. One with no interval falls once, as the weather starts. */
function isDue(sim: Simulation, weather: Weather, { peril }: Strike, slot: number): boolean {
  const { round } = sim.world;
  const { due } = sim.world.weather[weather.index];
  const { every, source } = peril.spec;
  const nth = slot + 1;
  const interval = (occurrence: number): number =>
    Math.max(1, every ? roll(sim, ROLLS.interval, every, weather, occurrence).total : 1);
  // A strike that was passed over, while a worse weather stood in for its own, starts afresh.
  if (due[slot] === 0 || (every && due[slot] < round)) {
    const onset = every && roll(sim, ROLLS.onset, die(interval(nth)), weather, nth);
    due[slot] = round + (onset ? onset.total - 1 : 0);
    if (onset)
      sim.events?.push({ type: "onset", rule: "onset", by: weather.id, source, roll: onset, round: due[slot] });
  }
  if (due[slot] !== round) return false;
  // The first interval and the next can be rolled in one round, so their addresses differ. Stored fights depend on the 3.
  if (every) due[slot] += interval(nth + Math.max(3, weather.strikes.length));
  return true;
}

function drop(sim: Simulation, weather: Weather, strike: Strike, slot: number, isRing: boolean): void {
  const { peril } = strike;
  const about = { by: weather.id, source: peril.source };
  // Where a ring has the same kind as the map or as another ring, a creature is struck by only one of them.
  const covers = (creature: Creature): boolean =>
    !isRing || weatherOn(sim, creature).find(({ id }) => id === weather.id) === weather;
  const open = sim.setup.creatures.filter(
    (creature) => isInPlay(stateOf(sim, creature)) && covers(creature) && isOpenTo(sim, creature, weather, strike),
  );
  if (open.length === 0) sim.events?.push({ type: "strike", rule: "sheltered", ...about });
  resolveStrike(peril.spec, open, {
    roll: (name, dice, on) => roll(sim, name, dice, weather, on ?? slot + 1),
    isOut: (creature) => !isInPlay(stateOf(sim, creature)),
    flatChecked: (rolled, target, harms, on) =>
      sim.events?.push({ type: "flat-check", rule: "flat-check", ...about, on: on?.id, roll: rolled, target, harms }),
    strike(creature, pick) {
      sim.events?.push({ type: "strike", rule: pick ? "strike" : "strike-all", ...about, on: creature.id, roll: pick });
      facePeril(sim, weather, creature, peril, "strike");
    },
  });
}

/** The rolls that decide when a strike falls and on whom, among so many creatures. */
export function possibleRollsOfStrike({ peril: { spec } }: Strike, creatures: number): PossibleRoll[] {
  return [
    ...mayRoll(ROLLS.interval, spec.every),
    ...mayRoll(ROLLS.onset, spec.every && die(Math.max(1, totalRange(spec.every).max))),
    ...mayRoll(ROLLS.flat, spec.flatCheck && D20),
    ...mayRoll(ROLLS.tries, spec.flatCheck?.tries),
    ...mayRoll(ROLLS.target, die(Math.max(1, creatures))),
  ];
}
