import { isRoofed } from "../../engine/ground/state.ts";
import type { Creature } from "../../engine/setup.ts";
import type { Simulation } from "../../engine/simulation.ts";
import { isSheltered } from "../../engine/space/room.ts";
import type { Cell } from "../../grid/cell.ts";
import type { Member } from "./members.ts";

/** More than this many are reached only as neighbours of a good place. */
const MOST_SPREAD = 400;

/**
 * A member's places in the order in which to try them: the nearest of each sort of ground, and then each time the one
 * that is furthest from all before it. So any first few are a fair sample.
 */
export function spreadOut(sim: Simulation, { creature, home, places }: Member): Cell[] {
  const { grid } = sim.setup.terrain;
  const sorts = new Map<string, Cell>();
  for (const { at } of places) {
    const sort = sortOfGround(sim, creature, at);
    if (!sorts.has(sort)) sorts.set(sort, at);
  }
  const order = [...sorts].sort(([a], [b]) => (a < b ? 1 : -1)).map(([, at]) => at);
  const gaps = places.map(({ at }) =>
    order.reduce((least, one) => Math.min(least, grid.distanceSquared(one, at)), grid.distanceSquared(home, at)),
  );
  while (order.length < Math.min(places.length, MOST_SPREAD)) {
    const { at } = places[gaps.reduce((best, gap, i) => (gap > gaps[best] ? i : best), 0)];
    order.push(at);
    for (let i = 0; i < gaps.length; i++) gaps[i] = Math.min(gaps[i], grid.distanceSquared(at, places[i].at));
  }
  return order;
}

/** A key for all that can make one cell much better than the next. The keys of sheltered cells sort last. */
function sortOfGround(sim: Simulation, creature: Creature, at: Cell): string {
  const { terrain, ground } = sim.setup;
  const { footprint, passage } = creature;
  const marks = [
    isSheltered(sim, creature, at),
    isRoofed(sim, footprint, at),
    terrain.touchesLayer("warmth", footprint, at),
    terrain.touchesLayer("water", footprint, at),
    ground.objects.some((object) => footprint.gap(at, object.footprint, object.at) <= 1),
    terrain.grid.directions.some((direction) => !passage.canStep(at, direction, sim.world)),
  ];
  return `${marks.map(Number).join("")} ${terrain.heights.under(footprint, at)}`;
}
