import { canCarry } from "../../engine/actions/rescue.ts";
import type { Creature } from "../../engine/setup.ts";
import { type Actor, stateOf } from "../../engine/simulation.ts";

/** More than the square of any distance. */
const TOO_LARGE = 2 ** 45;

/**
 * The first few of those in need that fall to this rescuer. Rescuers and wards pair off, the nearest pair first, and a
 * ward that is too large to carry last. Each other rescuer takes one ward, and this one takes as many as `most`.
 */
export function assignWards(
  { sim, creature }: Actor,
  rescuers: readonly Creature[],
  needy: readonly Creature[],
  most: number,
): Creature[] {
  const { grid } = sim.setup.terrain;
  const rankOf = (rescuer: Creature, ward: Creature): number =>
    grid.distanceSquared(stateOf(sim, rescuer).at, stateOf(sim, ward).at) + (canCarry(rescuer, ward) ? 0 : TOO_LARGE);
  const waiting = [...needy];
  const free = [...rescuers];
  const mine: Creature[] = [];
  // Two who are each other's first choice pair off whatever the rest do, so it follows choices until it finds such a pair.
  while (waiting.length > 0 && mine.length < most) {
    let [rescuer, ward] = [creature, lowestRanked(waiting, (one) => rankOf(creature, one))];
    for (;;) {
      const chosen = lowestRanked(free, (one) => rankOf(one, ward));
      if (chosen === rescuer) break;
      rescuer = chosen;
      ward = lowestRanked(waiting, (one) => rankOf(chosen, one));
    }
    waiting.splice(waiting.indexOf(ward), 1);
    if (rescuer === creature) mine.push(ward);
    else free.splice(free.indexOf(rescuer), 1);
  }
  return mine;
}

function lowestRanked(all: readonly Creature[], rankOf: (one: Creature) => number): Creature {
  let [best, least] = [all[0], Infinity];
  for (const one of all) {
    const rank = rankOf(one);
    if (rank >= least) continue;
    best = one;
    least = rank;
  }
  return best;
}
