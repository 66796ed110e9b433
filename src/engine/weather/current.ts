import type { Cell } from "../../grid/cell.ts";
import { CellSet } from "../../grid/shapes/cell-set.ts";
import type { Footprint } from "../../grid/shapes/footprint.ts";
import { PRONE } from "../creatures/condition-ids.ts";
import { has } from "../creatures/conditions.ts";
import { isRoofed } from "../ground/state.ts";
import type { Creature, Ring } from "../setup.ts";
import { type Situation, stateOf } from "../simulation.ts";
import type { WeatherSpec } from "./spec.ts";
import { type TimedWeather, type Weather, worstOf } from "./weather.ts";

// The weather as it is now, and what it means for one creature.

/** The weather that covers the whole map this round. Round 0 has round 1's. */
export function mapWeather(situation: Situation): readonly Weather[] {
  const { setup, world } = situation;
  const { weatherChanges } = setup;
  if (setup.timedWeather.length > 0) return timedWeatherNow(situation);
  let index = weatherChanges.length - 1;
  while (index > 0 && weatherChanges[index].start > world.round) index--;
  return weatherChanges[index].weather;
}

export function isGoingOn({ world }: Situation, { weather, isLater }: TimedWeather): boolean {
  const round = Math.max(1, world.round);
  const { span } = world.weather[weather.index];
  return (isLater ? span !== undefined : weather.start <= round) && round <= (weather.end ?? span?.until ?? round);
}

/** A kind that the scenario has already is not brought a second time. */
function timedWeatherNow(situation: Situation): Weather[] {
  const now: Weather[] = [];
  for (const timed of situation.setup.timedWeather)
    if (isGoingOn(situation, timed) && !(timed.isLater && now.some(({ id }) => id === timed.weather.id)))
      now.push(timed.weather);
  return now.length > 1 ? worstOf(now) : now;
}

/** The weather that is over, and has left the open ground difficult. */
export function driftsFrom(situation: Situation): Weather | undefined {
  const { setup, world } = situation;
  for (let i = 0; i < setup.timedWeather.length; i++) {
    const { weather } = setup.timedWeather[i];
    if (
      weather.rules.leavesDrifts &&
      world.round > (weather.end ?? world.weather[weather.index].span?.until ?? Infinity)
    )
      return weather;
  }
  return undefined;
}

/** The map's weather, and that of the ring around any hazard that is close. */
export function weatherOn(situation: Situation, creature: Creature): readonly Weather[] {
  const everywhere = mapWeather(situation);
  return situation.setup.rings.length === 0 ? everywhere : withRings(situation, creature, everywhere);
}

function withRings(situation: Situation, creature: Creature, everywhere: readonly Weather[]): readonly Weather[] {
  const { at } = stateOf(situation, creature);
  let all = everywhere;
  for (const ring of situation.setup.rings)
    if (isInRing(situation, ring, creature.footprint, at)) all = [...all, ring.weather];
  return all === everywhere || all.length === 1 ? all : worstOf(all);
}

export function isInRing({ world }: Situation, { hazard, reach }: Ring, footprint: Footprint, at: Cell): boolean {
  const state = world.funnels[hazard.index];
  if (state.phase !== "down") return false;
  if (state.cells) return CellSet.fromRuns(footprint.grid, state.cells).gap(footprint, at) <= reach;
  return hazard.footprint.gap(state.at, footprint, at) <= reach;
}

export function isExposed(situation: Situation, creature: Creature): boolean {
  return !isRoofed(situation, creature.footprint, stateOf(situation, creature).at);
}

export function hasGear(creature: Creature, { rules }: Weather): boolean {
  return rules.gear !== undefined && creature.gear.length > 0 && creature.gear.includes(rules.gear);
}

/** The weather whose penalties a creature suffers, in the open or under a roof. */
export function feltBy(situation: Situation, creature: Creature, inTheOpen: boolean): readonly Weather[] {
  const all = weatherOn(situation, creature);
  // Nearly always it feels all of them or none, and then no list has to be made.
  let count = 0;
  for (let i = 0; i < all.length; i++) if (feels(creature, all[i], inTheOpen)) count++;
  return count === all.length ? all : count === 0 ? NO_WEATHER : someFeltBy(creature, all, inTheOpen);
}

const NO_WEATHER: readonly Weather[] = [];

function someFeltBy(creature: Creature, all: readonly Weather[], inTheOpen: boolean): Weather[] {
  return all.filter((weather) => feels(creature, weather, inTheOpen));
}

export function feels(creature: Creature, weather: Weather, inTheOpen: boolean): boolean {
  return isFelt(weather.rules, weather.rules.ambient === true && hasGear(creature, weather), inTheOpen);
}

export function isFelt({ ambient }: WeatherSpec, withGear: boolean, inTheOpen: boolean): boolean {
  return ambient ? !withGear : inTheOpen;
}

/** Whether the wind would keep a flyer on the ground at this place. */
export function isGrounded(situation: Situation, creature: Creature, at: Cell): boolean {
  const all = weatherOn(situation, creature);
  for (let i = 0; i < all.length; i++) if (all[i].rules.grounds) return !isRoofed(situation, creature.footprint, at);
  return false;
}

export function isAirborne(situation: Situation, creature: Creature): boolean {
  if (!creature.flying) return false;
  const state = stateOf(situation, creature);
  return !has(state, PRONE) && !isGrounded(situation, creature, state.at);
}

/** `World.snow` counts in these parts of an inch, so that each round adds a whole number. */
export const INCH = 3600;

export function snowSlows({ setup, world }: Situation, creature: Creature): boolean {
  const { snow } = setup.rules;
  if (!snow || world.snow === 0) return false;
  if (world.snow >= snow.deep * INCH) return true;
  return !creature.gear.includes("snow") && world.snow >= snow.difficult * INCH + (snow.exceeded ? 1 : 0);
}

/** Whether the weather makes open ground, or open air, difficult for this creature. */
export function weatherSlows(situation: Situation, creature: Creature, airborne: boolean): boolean {
  const all = weatherOn(situation, creature);
  for (let i = 0; i < all.length; i++) if (airborne ? all[i].rules.slowsFlyers : all[i].rules.slowsWalkers) return true;
  return !airborne && (snowSlows(situation, creature) || driftsFrom(situation) !== undefined);
}
