import type { Cell } from "../grid/cell.ts";
import { rangeBetween } from "./distance.ts";
import type { Attack, Creature } from "./setup.ts";
import { sightRange } from "./sight.ts";
import { type Situation, stateOf } from "./simulation.ts";
import { feltBy, isExposed, isRoofed } from "./weather/current.ts";
import type { Weather } from "./weather/weather.ts";

// Who can attack whom, from where, and in what weather.

export function areEnemies(creature: Creature, other: Creature): boolean {
  return other.team !== creature.team && !creature.neutral && !other.neutral;
}

/** The weather is between two creatures unless both are under a roof. */
export function isOutdoors(situation: Situation, creature: Creature, from: Cell, target: Creature): boolean {
  return !isRoofed(situation, creature.footprint, from) || isExposed(situation, target);
}

/** The range from a place to the target, and the two cells that it is measured between. */
export function lineTo(
  situation: Situation,
  creature: Creature,
  from: Cell,
  target: Creature,
): { range: number; near: Cell; far: Cell } {
  const far = target.footprint.closestCell(stateOf(situation, target).at, from);
  const near = creature.footprint.closestCell(from, far);
  return { range: rangeBetween(situation.setup, near, far), near, far };
}

/** Whether the attack reaches the target from there, in sight and with no wall or window in between. */
export function reaches(
  situation: Situation,
  creature: Creature,
  from: Cell,
  attack: Attack,
  target: Creature,
): boolean {
  const { range, near, far } = lineTo(situation, creature, from, target);
  if (range > attack.range) return false;
  if (range > sightRange(situation, creature) && isOutdoors(situation, creature, from, target)) return false;
  return situation.setup.terrain.passage(1).joins(near, far, situation.world);
}

/** The weather that makes this attack impossible from there. */
export function weatherPreventing(
  situation: Situation,
  creature: Creature,
  from: Cell,
  attack: Attack,
  target: Creature,
): Weather | undefined {
  return feltBy(situation, creature, isOutdoors(situation, creature, from, target)).find(({ rules }) =>
    rules.prevents?.includes(attack.weapon),
  );
}

/** The chance in 100 that concealment spoils an attack at this range. */
export function missChance({ setup }: Situation, felt: readonly Weather[], range: number): number {
  const { concealedMiss, hiddenMiss } = setup.rules;
  const chances = felt.map(({ rules: { concealment, concealsBeyond = 0 } }) =>
    !concealment || range <= concealsBeyond ? 0 : concealment === "total" ? hiddenMiss : concealedMiss,
  );
  return Math.max(0, ...chances);
}
