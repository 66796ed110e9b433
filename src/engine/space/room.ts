import type { Cell } from "../../grid/cell.ts";
import { nearest } from "../../grid/nearest.ts";
import { isCovered, isRoofed } from "../ground/state.ts";
import type { Body, Creature } from "../setup.ts";
import type { Situation } from "../simulation.ts";
import { type CreatureState, isInPlay, type World } from "../world.ts";
import { CROWDED, Crowd } from "./crowd.ts";

/** Alive on the map and not in a funnel, though perhaps in someone's arms. */
export function isOnGround(state: CreatureState): boolean {
  return isInPlay(state) && state.held === null;
}

export function takesRoom(state: CreatureState): boolean {
  return isOnGround(state) && state.carriedBy === null;
}

/** A creature that this body would overlap there. */
export function occupant(situation: Situation, body: Body, at: Cell): Creature | undefined {
  const { setup, world } = situation;
  const { creatures } = setup;
  if (creatures.length >= CROWDED) return occupantInCrowd(situation, body, at);
  const states = world.creatures;
  const reach = body.footprint.after + setup.widest + 1;
  const column = at[0];
  const row = at[1];
  for (let i = 0; i < states.length; i++) {
    // Most are far off, and this tells so more quickly than any of the rest.
    const x = states[i].at[0] - column;
    const y = states[i].at[1] - row;
    if (((reach - x) | (reach + x) | (reach - y) | (reach + y)) >= 0 && isInTheWay(world, creatures[i], body, at))
      return creatures[i];
  }
  return undefined;
}

function occupantInCrowd(situation: Situation, body: Body, at: Cell): Creature | undefined {
  const { setup, world } = situation;
  situation.crowd ??= new Crowd(setup, world);
  const index = situation.crowd.lowestNear(at, (other) => isInTheWay(world, setup.creatures[other], body, at));
  return index < 0 ? undefined : setup.creatures[index];
}

function isInTheWay(world: World, other: Body, body: Body, at: Cell): boolean {
  const state = world.creatures[other.index];
  return other !== body && takesRoom(state) && body.footprint.overlaps(at, other.footprint, state.at);
}

export function isTaken(situation: Situation, body: Body, at: Cell): boolean {
  return occupant(situation, body, at) !== undefined;
}

/** A place is free when the body fits there and overlaps no other. */
export function isFree(situation: Situation, body: Body, at: Cell): boolean {
  return body.passage.fits(at, situation.world) && !isTaken(situation, body, at);
}

/** Shortens the path of a forced move until it ends at a place that no other creature has. Its start always stays. */
export function backUpToFree(situation: Situation, body: Body, path: Cell[]): void {
  while (path.length > 1 && isTaken(situation, body, path[path.length - 1])) path.pop();
}

/** A creature that the door would close on. */
export function creatureInDoorway({ setup, world }: Situation, door: number): Creature | undefined {
  const gates = { doors: world.doors.with(door, false), broken: world.broken };
  return setup.creatures.find(({ index, passage }) => {
    const { at, held, status } = world.creatures[index];
    return !held && status !== "absent" && !passage.fits(at, gates);
  });
}

/** The free place that is nearest to a cell. Only on a walled map can there be none. */
export function nearestFree(
  situation: Situation,
  body: Body,
  to: Cell,
  accepts?: (at: Cell) => boolean,
): Cell | undefined {
  return !accepts && isFree(situation, body, to) ? to : searchForFree(situation, body, to, accepts);
}

function searchForFree(situation: Situation, body: Body, to: Cell, accepts?: (at: Cell) => boolean): Cell | undefined {
  const { grid, map, walled } = situation.setup.terrain;
  const reach = walled ? Math.max(map.width + Math.abs(to[0]), map.height + Math.abs(to[1])) : Infinity;
  return nearest(grid, to, reach, (at) => (accepts?.(at) ?? true) && isFree(situation, body, at));
}

/** Whether funnels pass over this place. */
export function isSheltered(situation: Situation, body: Body, at: Cell): boolean {
  const cover = situation.setup.shelter;
  return cover !== undefined && isCovered(situation, cover, body.footprint, at);
}

/** Whether a body is under cover from all that this fight can bring. With no funnel about, any roof will do. */
export function hasReachedShelter(situation: Situation, body: Body, at: Cell): boolean {
  const { funnels } = situation.setup;
  return funnels.length > 0 ? isSheltered(situation, body, at) : isRoofed(situation, body.footprint, at);
}
