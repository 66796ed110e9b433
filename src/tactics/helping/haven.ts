import { isCovered } from "../../engine/ground/state.ts";
import type { Creature } from "../../engine/setup.ts";
import { type Situation, stateOf } from "../../engine/simulation.ts";
import { isFree } from "../../engine/space/room.ts";
import { weatherOn } from "../../engine/weather/current.ts";
import { isInPlay } from "../../engine/world.ts";
import { type Cell, inArea } from "../../grid/cell.ts";
import { NO_WAY } from "../../grid/search/pathfinder.ts";
import type { Cover } from "../../grid/terrain/map-data.ts";
import { hasRefuge, type Refuges, refugesOf } from "../moving/refuges.ts";
import type { Walker } from "../moving/walker.ts";

/** Where a creature would be safe, as its rescuer judges it. */
export interface Haven {
  /** If it is under cover, and not merely out of the hazards' way. */
  readonly cover: Refuges | undefined;
  /** Counts the free places under that cover, up to so many. */
  room(most: number): number;
  has(at: Cell): boolean;
}

/** A track may bend, so one who has no reason to stay near it keeps this many cells off. */
export const TRACK_MARGIN = 4;

export function isWeatherHarmful(situation: Situation, creature: Creature): boolean {
  return weatherOn(situation, creature).some(
    ({ gust, strikes, exposure, rules }) => gust || strikes.length > 0 || (exposure && !rules.ambient),
  );
}

/** A cellar with room for it, or a roof if only the weather threatens, or else anywhere out of the hazards' way. */
export function havenFor(walker: Walker, ward: Creature): Haven {
  const { sim, risk } = walker;
  const { setup } = sim;
  const here = stateOf(sim, ward).at;
  const roofs =
    setup.funnels.every(({ index }) => sim.world.funnels[index].phase === "gone") && isWeatherHarmful(sim, ward)
      ? "roofs"
      : undefined;
  for (const cover of [roofs, setup.shelter] as const) {
    if (!cover) continue;
    const refuges = refugesOf(setup, ward.passage, cover);
    const { places, stepsLeft } = refuges;
    const has = (at: Cell): boolean => isCovered(sim, cover, ward.footprint, at) && risk.at(at, ward) === 0;
    const isOpen = (at: Cell): boolean => has(at) && isFree(sim, ward, at);
    const room = (most: number): number => {
      let count = 0;
      for (let i = 0; i < places.length && count < most; i++) if (isOpen(places[i])) count++;
      return count;
    };
    const isCutOff = inArea(here, setup.pathfinder.area) && stepsLeft(here) === NO_WAY;
    if (has(here) || (!isCutOff && hasRefuge(refuges, isOpen) && leavesRoom(walker, ward, cover)))
      return { cover: refuges, room, has };
  }
  const isOnMap = (at: Cell): boolean => !setup.rules.keepToMap || ward.footprint.whollyIn(at, setup.terrain.area);
  return { cover: undefined, room: () => 0, has: (at) => isOnMap(at) && risk.at(at, ward, TRACK_MARGIN) === 0 };
}

/** A cow gets into a cellar only if that leaves room for the people. */
function leavesRoom({ sim }: Walker, ward: Creature, cover: Cover): boolean {
  const { creatures, terrain } = sim.setup;
  const cellsOf = ({ footprint }: Creature): number => footprint.offsets.length;
  if (!ward.neutral || cellsOf(ward) === 1) return true;
  const claimed = creatures.reduce((sum, other) => {
    const state = stateOf(sim, other);
    const isInside = terrain.whollyInLayer(cover, other.footprint, state.at);
    const comesFirst = cellsOf(other) < cellsOf(ward) && (other.neutral || other.lingers);
    return sum + (isInPlay(state) && (isInside || comesFirst) ? cellsOf(other) : 0);
  }, 0);
  return refugesOf(sim.setup, terrain.narrowest, cover).places.length >= claimed + cellsOf(ward);
}
