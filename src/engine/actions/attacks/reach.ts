import { type Cell, sameCell } from "../../../grid/cell.ts";
import type { Footprint } from "../../../grid/shapes/footprint.ts";
import { BURIED } from "../../creatures/condition-ids.ts";
import { has } from "../../creatures/conditions.ts";
import { actingConditions, namesAny, namesOfAttack } from "../../creatures/modifiers.ts";
import { depthBetween } from "../../ground/pits.ts";
import { isRoofed } from "../../ground/state.ts";
import type { Attack, Creature } from "../../setup.ts";
import { heightOf, type Situation, stateOf } from "../../simulation.ts";
import { rangeBetween } from "../../space/distance.ts";
import { sightRange } from "../../space/sight.ts";
import { feels, isAirborne, isExposed, weatherOn } from "../../weather/current.ts";
import type { Weather } from "../../weather/weather.ts";

// Who can attack whom, from where, and in what weather.

/** The weather is between two creatures unless both are under a roof. */
export function isOutdoors(situation: Situation, creature: Creature, from: Cell, target?: Creature): boolean {
  return !isRoofed(situation, creature.footprint, from) || (target !== undefined && isExposed(situation, target));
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

/** Whether a hand or a heal reaches the other from there, with no wall or window in between. It needs no sight. */
export function isWithinReach(
  situation: Situation,
  creature: Creature,
  from: Cell,
  other: Creature,
  reach: number,
): boolean {
  if (other === creature) return true;
  if (creature.footprint.gap(from, other.footprint, stateOf(situation, other).at) > reach) return false;
  const { range, near, far } = lineTo(situation, creature, from, other);
  return range <= reach && hasLine(situation, creature, from, other, near, far, reach);
}

/** How far above or below it the other is. A flyer can come to any height. */
export function riseTo(situation: Situation, creature: Creature, from: Cell, other: Creature): number {
  const { heights } = situation.setup.terrain;
  const { at, altitude } = stateOf(situation, creature);
  if ((heights.isFlat && altitude + stateOf(situation, other).altitude === 0) || isAirborne(situation, creature))
    return 0;
  return Math.abs(
    heightOf(situation, other) - heights.under(creature.footprint, from) - (sameCell(from, at) ? altitude : 0),
  );
}

/** No wall, window or ridge is in between, and the difference in height is within a reach. */
function hasLine(
  situation: Situation,
  creature: Creature,
  from: Cell,
  other: Creature,
  near: Cell,
  far: Cell,
  reach: number,
): boolean {
  const { shots, heights } = situation.setup.terrain;
  if (riseTo(situation, creature, from, other) > reach || !shots.joins(near, far, situation.world)) return false;
  return (
    heights.isFlat ||
    heights.isInView(
      near,
      heights.under(creature.footprint, from) + stateOf(situation, creature).altitude,
      far,
      heightOf(situation, other),
    )
  );
}

/** Whether one of the two is in a cellar and the other is not. */
export function isAcrossHatch(
  { setup: { terrain } }: Situation,
  a: Footprint,
  aAt: Cell,
  b: Footprint,
  bAt: Cell,
): boolean {
  return (
    terrain.map.cellars.length > 0 &&
    terrain.whollyInLayer("cellars", a, aAt) !== terrain.whollyInLayer("cellars", b, bAt)
  );
}

/** Whether the attack reaches the target from there, in sight and with no wall or window in between. */
export function reaches(
  situation: Situation,
  creature: Creature,
  from: Cell,
  attack: Attack,
  target: Creature,
): boolean {
  if (creature.footprint.gap(from, target.footprint, stateOf(situation, target).at) > attack.range) return false;
  const { range, near, far } = lineTo(situation, creature, from, target);
  if (range > attack.range) return false;
  if (depthBetween(situation, creature, from, target) > attack.range && !isAirborne(situation, creature)) return false;
  if (range > sightRange(situation, creature) && isOutdoors(situation, creature, from, target)) return false;
  const theirs = stateOf(situation, target);
  if (attack.weapon !== "melee" && isAcrossHatch(situation, creature.footprint, from, target.footprint, theirs.at))
    return false;
  return !has(theirs, BURIED) && hasLine(situation, creature, from, target, near, far, attack.range);
}

/** The weather that makes this attack impossible from there. */
export function weatherPreventing(
  situation: Situation,
  creature: Creature,
  from: Cell,
  attack: Attack,
  target?: Creature,
): Weather | undefined {
  const all = weatherOn(situation, creature);
  for (let i = 0; i < all.length; i++) {
    const weather = all[i];
    if (
      weather.rules.prevents?.includes(attack.weapon) &&
      feels(creature, weather, isOutdoors(situation, creature, from, target))
    )
      return weather;
  }
  return undefined;
}

/** Why one of the creature's conditions makes this attack impossible, if one does. */
export function conditionPreventing(situation: Situation, creature: Creature, attack: Attack): string | undefined {
  const conditions = actingConditions(situation.setup.rules, stateOf(situation, creature));
  for (let i = 0; i < conditions.length; i++) {
    const { id, own } = conditions[i];
    if (own.prevents && namesAny(own.prevents, namesOfAttack(attack, attack.range)))
      return `that attack cannot be made while ${id}`;
  }
  return undefined;
}

/** The chance in 100 that concealment spoils an attack at this range. */
export function missChance({ setup }: Situation, felt: readonly Weather[], range: number): number {
  let chance = 0;
  for (let i = 0; i < felt.length; i++) {
    const { concealment, concealsBeyond = 0 } = felt[i].rules;
    if (concealment && range > concealsBeyond)
      chance = Math.max(chance, concealment === "total" ? setup.rules.hiddenMiss : setup.rules.concealedMiss);
  }
  return chance;
}
