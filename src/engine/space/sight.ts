import type { Cell } from "../../grid/cell.ts";
import { isRoofed } from "../ground/state.ts";
import { isScreened } from "../hazards/screens.ts";
import type { Creature } from "../setup.ts";
import { heightOf, type Situation, stateOf } from "../simulation.ts";
import { isExposed, weatherOn } from "../weather/current.ts";
import { rangeBetween } from "./distance.ts";

/** How many cells the creature can see through the weather. */
export function sightRange(situation: Situation, creature: Creature): number {
  let range = Infinity;
  const all = weatherOn(situation, creature);
  for (let i = 0; i < all.length; i++) range = Math.min(range, all[i].rules.sight?.[creature.vision] ?? range);
  return range;
}

/** A ridge blocks sight. Windows and low walls do not, and the weather does not between two places that are both roofed. */
export function seesCell(situation: Situation, creature: Creature, cell: Cell, altitude = 0): boolean {
  const { setup, world } = situation;
  const eye = creature.footprint.closestCell(stateOf(situation, creature).at, cell);
  if (rangeBetween(setup, eye, cell) > sightRange(situation, creature)) {
    if (isExposed(situation, creature) || !isRoofed(situation, setup.terrain.singleCell, cell)) return false;
  }
  const { sight, heights } = setup.terrain;
  return (
    sight.joins(eye, cell, world) &&
    (setup.screens.length === 0 || !isScreened(situation, eye, cell)) &&
    (heights.isFlat || heights.isInView(eye, heightOf(situation, creature), cell, heights.at(cell) + altitude))
  );
}

export function sees(situation: Situation, creature: Creature, other: Creature): boolean {
  const [here, there] = [stateOf(situation, creature).at, stateOf(situation, other).at];
  const cell = other.footprint.closestCell(there, here);
  const { heights } = situation.setup.terrain;
  // A large creature stands on the highest ground that it covers, which may not be this cell's.
  const above = heights.isFlat ? 0 : heightOf(situation, other) - heights.at(cell);
  return seesCell(situation, creature, cell, above);
}
