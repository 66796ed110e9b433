import type { Direction } from "../../grid/grid.ts";
import { BURIED, CLIMBING, PRONE } from "../creatures/condition-ids.ts";
import { has } from "../creatures/conditions.ts";
import type { Peril } from "../perils/peril.ts";
import { affects } from "../perils/resolve.ts";
import { facePeril } from "../reactions.ts";
import type { Creature } from "../setup.ts";
import { type Simulation, type Situation, stateOf } from "../simulation.ts";
import { isAirborne, isExposed, weatherOn } from "./current.ts";
import type { GustSpec } from "./spec.ts";
import type { Weather } from "./weather.ts";

function ifItActs(situation: Situation, creature: Creature, gust: Peril<GustSpec> | undefined): Peril | undefined {
  if (!gust || !affects(gust, creature.size)) return undefined;
  return gust.spec.onFeet && has(stateOf(situation, creature), PRONE) ? undefined : gust;
}

/** What this weather's wind would do to the creature at the start of its turn in the open. */
export function gustOn(situation: Situation, creature: Creature, { gust, flyers }: Weather): Peril | undefined {
  return ifItActs(situation, creature, flyers && isAirborne(situation, creature) ? flyers : gust);
}

/** The same for a climber, which faces this first. */
export function gustOnClimber(situation: Situation, creature: Creature, { climbers }: Weather): Peril | undefined {
  return climbers && has(stateOf(situation, creature), CLIMBING) ? ifItActs(situation, creature, climbers) : undefined;
}

export function applyGusts(sim: Simulation, creature: Creature): void {
  const all = weatherOn(sim, creature);
  for (let i = 0; i < all.length; i++) {
    const weather = all[i];
    if (weather.climbers !== undefined) blow(sim, creature, weather, gustOnClimber(sim, creature, weather));
    if (weather.gust !== undefined || weather.flyers !== undefined)
      blow(sim, creature, weather, gustOn(sim, creature, weather));
  }
}

function blow(sim: Simulation, creature: Creature, weather: Weather, gust: Peril | undefined): void {
  if (
    gust &&
    stateOf(sim, creature).status !== "dead" &&
    !has(stateOf(sim, creature), BURIED) &&
    isExposed(sim, creature)
  )
    facePeril(sim, weather, creature, gust, "gust");
}

/** The check that the creature must pass to step against the wind, if any. */
export function headwindOn(situation: Situation, creature: Creature): { weather: Weather; peril: Peril } | undefined {
  const all = weatherOn(situation, creature);
  for (let i = 0; i < all.length; i++) {
    const weather = all[i];
    if (weather.headwind === undefined && weather.flyersHeadwind === undefined) continue;
    const peril = isAirborne(situation, creature) ? weather.flyersHeadwind : weather.headwind;
    if (peril && affects(peril, creature.size)) return { weather, peril };
  }
  return undefined;
}

/** A step across the wind is not against it. */
export function isUpwind({ setup, world }: Situation, direction: Direction): boolean {
  const { grid } = setup.terrain;
  const count = grid.directions.length;
  const turns = Math.abs(direction.index - grid.towards(world.wind ?? "north").index);
  return Math.min(turns, count - turns) * 4 > count;
}
