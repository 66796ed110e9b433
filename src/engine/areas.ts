import type { Cell } from "../grid/cell.ts";
import { rangeBetween } from "./distance.ts";
import { isOnGround } from "./room.ts";
import type { Attack, Creature } from "./setup.ts";
import { type Situation, stateOf } from "./simulation.ts";

// Attacks that have a radius. They need no sight, but do not pass a wall.

export function canAimAt(
  { setup, world }: Situation,
  creature: Creature,
  from: Cell,
  attack: Attack,
  at: Cell,
): boolean {
  const near = creature.footprint.closestCell(from, at);
  const passage = setup.terrain.passage(1);
  return rangeBetween(setup, near, at) <= attack.range && passage.fits(at, world) && passage.joins(near, at, world);
}

/** A breath, or an area that cannot be aimed clear of its user, spreads from that user and spares it. */
export function sparesItsUser({ recharge, range, radius = 0 }: Attack): boolean {
  return recharge !== undefined || range <= radius;
}

export function isWithin(situation: Situation, other: Creature, at: Cell, radius: number): boolean {
  return rangeBetween(situation.setup, at, other.footprint.closestCell(stateOf(situation, other).at, at)) <= radius;
}

/** Those on whom the area would fall, if it were aimed at this cell. */
export function takenIn(
  situation: Situation,
  creature: Creature,
  attack: Attack,
  at: Cell,
  among = situation.setup.creatures,
): Creature[] {
  const { setup, world } = situation;
  return among.filter((other) => {
    const state = stateOf(situation, other);
    if (!isOnGround(state) || !isWithin(situation, other, at, attack.radius ?? 0)) return false;
    if (other === creature && sparesItsUser(attack)) return false;
    return setup.terrain.passage(1).joins(at, other.footprint.closestCell(state.at, at), world);
  });
}
