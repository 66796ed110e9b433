import { canAimAt, creaturesInArea, isWithinRadius, sparesItsUser } from "../../engine/actions/attacks/areas.ts";
import { costOfAttack } from "../../engine/actions/attacks/multiattack.ts";
import { weatherPreventing } from "../../engine/actions/attacks/reach.ts";
import { areEnemies } from "../../engine/creatures/sides.ts";
import type { Attack, Creature } from "../../engine/setup.ts";
import { stateOf } from "../../engine/simulation.ts";
import { isOnGround } from "../../engine/space/room.ts";
import { type Cell, cellsIn } from "../../grid/cell.ts";
import type { Walker } from "../moving/walker.ts";
import { readyAttacks } from "./attacks.ts";
import { enemiesInSight } from "./enemies.ts";
import { expectedDamage, turnMultiplier, worthAgainst } from "./worth.ts";

export interface Aim {
  readonly attack: Attack;
  readonly at: Cell;
  readonly enemies: readonly Creature[];
  readonly worth: number;
}

/** The best use of an attack with a radius, from where the creature stands, if there is any. */
export function bestAim(walker: Walker): Aim | undefined {
  const { sim, creature, state } = walker;
  if (creature.attacks.every(({ radius }) => radius === undefined)) return undefined;
  let best: Aim | undefined;
  for (const attack of readyAttacks(walker)) {
    const { radius, range } = attack;
    if (radius === undefined || !costOfAttack(walker, attack)) continue;
    const targets = enemiesInSight(walker, range + radius).filter(
      (one) => !weatherPreventing(sim, creature, state.at, attack, one) && expectedDamage(walker, attack, one) > 0,
    );
    const aim = aimAtMost(walker, attack, targets);
    if (!aim) continue;
    const worth =
      aim.enemies.reduce((sum, one) => sum + worthAgainst(walker, attack, one), 0) * turnMultiplier(walker, attack);
    if (!best || worth > best.worth) best = { attack, ...aim, worth };
  }
  return best;
}

/** The cell that takes in the most of these and no friend or neutral. An area that has `uses` is kept for two or more. */
function aimAtMost(
  walker: Walker,
  attack: Attack,
  targets: readonly Creature[],
): Pick<Aim, "at" | "enemies"> | undefined {
  const { sim, creature, state } = walker;
  const { radius = 0 } = attack;
  const { grid } = sim.setup.terrain;
  const friends = sim.setup.creatures.filter(
    (other) =>
      !areEnemies(creature, other) && isOnGround(stateOf(sim, other)) && !(other === creature && sparesItsUser(attack)),
  );
  let best: { at: Cell; enemies: Creature[]; spread: number } | undefined;
  for (const [i, first] of targets.entries()) {
    const there = stateOf(sim, first).at;
    // Every cell that takes in an earlier one has been looked at, so only later ones can add to this one.
    const near = targets
      .slice(i)
      .filter((one) => first.footprint.gap(there, one.footprint, stateOf(sim, one).at) <= 2 * radius);
    const least = (): number => best?.enemies.length ?? (attack.uses === undefined ? 1 : 2);
    if (near.length < least()) continue;
    const [x, y] = there;
    const [before, after] = [radius + first.footprint.before, radius + first.footprint.after];
    for (const at of cellsIn({ from: [x - before, y - before], to: [x + after, y + after] })) {
      // Most cells take in too few, so they are counted before any list is made.
      let count = 0;
      for (let k = 0; k < near.length; k++) if (isWithinRadius(sim, near[k], at, radius)) count++;
      if (count < least() || !isWithinRadius(sim, first, at, radius)) continue;
      const inside = count === near.length ? near : near.filter((one) => isWithinRadius(sim, one, at, radius));
      // Of two that take in as many, the one more squarely on them.
      const spread = inside.reduce((sum, one) => sum + grid.distanceSquared(at, stateOf(sim, one).at), 0);
      if (best && inside.length === best.enemies.length && spread >= best.spread) continue;
      const isClear = (): boolean => !creaturesInArea(sim, creature, attack, at, friends).length;
      if (!isClear() || !canAimAt(sim, creature, state.at, attack, at)) continue;
      const enemies = creaturesInArea(sim, creature, attack, at, inside);
      if (enemies.length > (best ? best.enemies.length - Number(enemies.length === inside.length) : least() - 1))
        best = { at, enemies, spread };
    }
  }
  return best;
}
