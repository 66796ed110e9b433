import type { Cell } from "../../grid/cell.ts";
import type { Footprint } from "../../grid/shapes/footprint.ts";
import type { Terrain } from "../../grid/terrain/terrain.ts";
import { BRACED, PRONE } from "../creatures/condition-ids.ts";
import { has, isHelpless } from "../creatures/conditions.ts";
import type { Creature } from "../setup.ts";
import { type Situation, stateOf } from "../simulation.ts";
import type { MapObject } from "./pieces.ts";

// Last resorts: holding on to something fixed, and lying flat in low ground.

/** A fixed object that still stands within its reach of this place. */
export function anchorAt({ setup, world }: Situation, creature: Creature, at: Cell): MapObject | undefined {
  const { anchors, firstAnchor } = setup.ground;
  const { footprint } = creature;
  const first = anchors.length > 0 ? firstAnchor.at(footprint, at) : -1;
  for (let i = first; i >= 0 && i < anchors.length; i++) {
    const object = anchors[i];
    if (world.objects[object.index].status !== "standing" || !isBesideObject(setup.terrain, object, footprint, at))
      continue;
    const [own, its] = [footprint.closestCell(at, object.at), object.footprint.closestCell(object.at, at)];
    if (setup.terrain.shots.joins(own, its, world)) return object;
  }
  return undefined;
}

/** Whether an object is beside a body at this place, and level with it. A wall may still be between them. */
export function isBesideObject({ heights }: Terrain, object: MapObject, footprint: Footprint, at: Cell): boolean {
  return (
    footprint.gap(at, object.footprint, object.at) <= 1 &&
    Math.abs(heights.under(object.footprint, object.at) - heights.under(footprint, at)) <= 1
  );
}

export function isHollow({ setup }: Situation, { footprint }: Creature, at: Cell): boolean {
  return !setup.terrain.heights.isFlat && setup.ground.hollows.at(footprint, at) === 1;
}

/** A ditch or a pit: ground below 0, or that has higher ground on two opposite sides. */
export function isLowGround({ heights, grid }: Terrain, footprint: Footprint, at: Cell): boolean {
  const own = heights.under(footprint, at);
  const isHigher = (direction: number): boolean =>
    heights.under(footprint, grid.step(at, grid.turn(grid.directions[0], direction))) > own;
  // Across a diagonal, the corner at the foot of a cliff would count too.
  return (
    own < 0 ||
    grid.directions.some(({ diagonal }, i) => !diagonal && isHigher(i) && isHigher(i + grid.directions.length / 2))
  );
}

export function isLyingLow(situation: Situation, creature: Creature): boolean {
  const state = stateOf(situation, creature);
  return has(state, BRACED) && has(state, PRONE) && isHollow(situation, creature, state.at);
}

/** What it holds may have fallen since, and it may have passed out. */
export function isBraced(situation: Situation, creature: Creature): boolean {
  const state = stateOf(situation, creature);
  if (!has(state, BRACED) || isHelpless(situation.setup.rules, state)) return false;
  return isLyingLow(situation, creature) || anchorAt(situation, creature, state.at) !== undefined;
}
