import type { Cell } from "../../../grid/cell.ts";
import type { Attack, Creature } from "../../setup.ts";
import { heightOf, type Situation, stateOf } from "../../simulation.ts";
import { rangeBetween } from "../../space/distance.ts";
import { isOnGround } from "../../space/room.ts";
import { isAcrossHatch } from "./reach.ts";

// Attacks that have a radius. They need no sight, but do not pass a wall.

export function canAimAt(
  { setup, world }: Situation,
  creature: Creature,
  from: Cell,
  attack: Attack,
  at: Cell,
): boolean {
  const near = creature.footprint.closestCell(from, at);
  const { shots: passage, heights, singleCell } = setup.terrain;
  if (isAcrossHatch({ setup, world }, creature.footprint, from, singleCell, at)) return false;
  if (!heights.isInView(near, heightOf({ setup, world }, creature), at, heights.at(at))) return false;
  return rangeBetween(setup, near, at) <= attack.range && passage.fits(at, world) && passage.joins(near, at, world);
}

/** A breath, or an area that cannot be aimed clear of its user, spreads from that user and spares it. */
export function sparesItsUser({ recharge, range, radius = 0 }: Attack): boolean {
  return recharge !== undefined || range <= radius;
}

export function isWithinRadius(situation: Situation, other: Creature, at: Cell, radius: number): boolean {
  return rangeBetween(situation.setup, at, other.footprint.closestCell(stateOf(situation, other).at, at)) <= radius;
}

/** The creatures that the attack would affect, if it were aimed at this cell. */
export function creaturesInArea(
  situation: Situation,
  creature: Creature,
  attack: Attack,
  at: Cell,
  among = situation.setup.creatures,
): Creature[] {
  const { setup, world } = situation;
  return among.filter((other) => {
    const state = stateOf(situation, other);
    if (!isOnGround(state) || !isWithinRadius(situation, other, at, attack.radius ?? 0)) return false;
    if (other === creature && sparesItsUser(attack)) return false;
    if (isAcrossHatch(situation, setup.terrain.singleCell, at, other.footprint, state.at)) return false;
    // It can be aimed into the air, so only the ground's height keeps anyone out of it.
    if (
      Math.abs(heightOf(situation, other) - state.altitude - setup.terrain.heights.at(at)) >
      Math.max(1, attack.radius ?? 0)
    )
      return false;
    return setup.terrain.shots.joins(at, other.footprint.closestCell(state.at, at), world);
  });
}
