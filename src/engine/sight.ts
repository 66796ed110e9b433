import type { Cell } from "../grid/cell.ts";
import { rangeBetween } from "./distance.ts";
import type { Creature } from "./setup.ts";
import { type Situation, stateOf } from "./simulation.ts";
import { isExposed, isRoofed, weatherOn } from "./weather/current.ts";

/** How many cells the creature can see through the weather. */
export function sightRange(situation: Situation, creature: Creature): number {
  let range = Infinity;
  for (const { rules } of weatherOn(situation, creature))
    range = Math.min(range, rules.sight?.[creature.vision] ?? range);
  return range;
}

/** Windows and low walls do not block sight, and the weather does not between two places that are both roofed. */
export function seesCell(situation: Situation, creature: Creature, cell: Cell): boolean {
  const { setup, world } = situation;
  const eye = creature.footprint.closestCell(stateOf(situation, creature).at, cell);
  if (rangeBetween(setup, eye, cell) > sightRange(situation, creature)) {
    if (isExposed(situation, creature) || !isRoofed(situation, setup.terrain.singleCell, cell)) return false;
  }
  return setup.terrain.sight.joins(eye, cell, world);
}

export function sees(situation: Situation, creature: Creature, other: Creature): boolean {
  const [here, there] = [stateOf(situation, creature).at, stateOf(situation, other).at];
  return seesCell(situation, creature, other.footprint.closestCell(there, here));
}
