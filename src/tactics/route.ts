import { pitUnder } from "../engine/ground/pits.ts";
import { nearestFree } from "../engine/space/room.ts";
import { type Cell, inArea } from "../grid/cell.ts";
import { atPlace } from "./moving/goals.ts";
import type { Walker } from "./moving/walker.ts";

/** Walks to a place, or to the nearest free one. Returns whether it is there. */
export function goTo(walker: Walker, place: Cell, rule: "route" | "search"): boolean {
  const { sim, creature } = walker;
  const { terrain, pathfinder } = sim.setup;
  const goal = nearestFree(sim, creature, place, sim.world.pits && ((at) => !pitUnder(sim, creature.footprint, at)));
  if (!goal || !inArea(goal, pathfinder.area) || !pathfinder.connects(walker.state.at, goal, creature.passage))
    return false;
  return walker.seek(atPlace(terrain.grid, goal), rule);
}

/** Goes from point to point of its route, whatever the danger, and stays at the last. */
export function route(walker: Walker): void {
  const { creature, state } = walker;
  const last = creature.route.length - 1;
  while (goTo(walker, creature.route[state.waypoint], "route") && state.waypoint < last) state.waypoint++;
}
