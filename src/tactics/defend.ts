import { perform } from "../engine/actions/perform.ts";
import { isExposed } from "../engine/weather/current.ts";
import { nearestEnemy } from "./attacking/enemies.ts";
import type { Walker } from "./moving/walker.ts";

/** One who has prepared for a storm keeps an action for Defend, if it has nothing to fight or to run from. */
export function defendIfIdle(walker: Walker): void {
  if (walker.creature.prepared && walker.danger.isNone && !nearestEnemy(walker)) defendIfExposed(walker);
}

/** For an action that is left over. */
export function defendIfExposed(walker: Walker): void {
  if (walker.creature.prepared && isExposed(walker.sim, walker.creature)) perform(walker, { do: "defend" });
}
