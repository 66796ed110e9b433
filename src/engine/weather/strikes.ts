import { die, totalRange } from "../../dice/dice.ts";
import { affects } from "../perils/resolve.ts";
import { facePeril } from "../reactions.ts";
import { D20, mayRoll, type PossibleRoll, ROLLS } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import type { Creature } from "../setup.ts";
import { type Simulation, type Situation, stateOf } from "../simulation.ts";
import { isInPlay } from "../world.ts";
import { hasGear, isAirborne, isExposed, mapWeather, weatherOn } from "./current.ts";
import { burnShelters, isSpared, isUnsheltered, shelterRules } from "./shelters.ts";
import type { PitSpec } from "./spec.ts";
import { resolveStrike, type StrikeHost, strikesAt } from "./strike-rules.ts";
import { openGroundUnder } from "./subsidence.ts";
import type { Strike, Weather } from "./weather.ts";

// When each strike of a fight falls.

/** Whether the strike can fall on the creature where it stands. */
export function isOpenTo(situation: Situation, creature: Creature, weather: Weather, strike: Strike): boolean {
  return (
    isUnsheltered(situation, creature, shelterRules(situation, weather, strike)) &&
    !(pitRules(situation, weather, strike) && isAirborne(situation, creature)) &&
    affects(strike.peril, creature.size) &&
    strikesAt(strike, weather, weatherOn(situation, creature), hasGear(creature, weather))
  );
}

function pitRules({ setup }: Situation, weather: Weather, strike: Strike): PitSpec | undefined {
  return setup.optional.pits && strike.part === "strike" ? weather.rules.pit : undefined;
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
  const [shelter, pit] = [shelterRules(sim, weather, strike), pitRules(sim, weather, strike)];
  if (shelter?.burns !== undefined && !isRing) burnShelters(sim, weather, shelter.burns);
  const reached = sim.setup.creatures.filter(
    (creature) => isInPlay(stateOf(sim, creature)) && covers(creature) && isOpenTo(sim, creature, weather, strike),
  );
  if (reached.length === 0) sim.events?.push({ type: "strike", rule: "sheltered", ...about });
  const rule = shelter?.spares === "prepared" ? "prepared" : "defended";
  const open = reached.filter((creature) => !isSpared(sim, creature, shelter));
  for (const creature of reached)
    if (!open.includes(creature)) sim.events?.push({ type: "prepared", rule, ...about, on: creature.id });
  const host: StrikeHost<Creature> = {
    roll: (name, dice, on) => roll(sim, name, dice, weather, on ?? slot + 1),
    isOut: (creature) => !isInPlay(stateOf(sim, creature)),
    flatChecked: (rolled, target, harms, on) =>
      sim.events?.push({ type: "flat-check", rule: "flat-check", ...about, on: on?.id, roll: rolled, target, harms }),
    strike(creature, pick) {
      sim.events?.push({ type: "strike", rule: pick ? "strike" : "strike-all", ...about, on: creature.id, roll: pick });
      const outcome = facePeril(sim, weather, creature, peril, "strike");
      if (pit) openGroundUnder(sim, weather, creature, pit, outcome);
    },
  };
  const dc = shelter?.useless ? undefined : shelter?.strikesOn;
  const roofed = dc === undefined ? [] : open.filter((creature) => !isExposed(sim, creature));
  resolveStrike(peril.spec, roofed.length > 0 ? open.filter((one) => !roofed.includes(one)) : open, host);
  if (dc !== undefined) resolveStrike({ ...peril.spec, flatCheck: { ...peril.spec.flatCheck, dc } }, roofed, host);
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
