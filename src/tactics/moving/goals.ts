import type { Key } from "../../cache/cache.ts";
import type { Creature } from "../../engine/setup.ts";
import { type Actor, stateOf } from "../../engine/simulation.ts";
import { type Cell, cellsIn } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import { type Goal, NO_WAY } from "../../grid/search/pathfinder.ts";
import type { Refuges } from "./refuges.ts";

// What a creature can make for.

export interface KeyedGoal extends Goal {
  /** It stands for `stepsLeft` and `places`. */
  readonly key: Key;
}

/** The first number of a search's key, which keeps one sort apart from another. */
export const SEARCHES = { place: 0, map: 1, cover: 2, creature: 3, flight: 4 } as const;

function around(centres: readonly Cell[], reach: number, stepsLeft: Goal["stepsLeft"]): Goal["places"] {
  const near = ([x, y]: Cell): Cell[] => cellsIn({ from: [x - reach, y - reach], to: [x + reach, y + reach] });
  return {
    count: centres.length * (2 * reach + 1) * (2 * reach + 1),
    list: () => (reach === 0 ? centres : centres.flatMap(near).filter((at) => stepsLeft(at) === 0)),
  };
}

export function atPlace(grid: Grid, place: Cell): KeyedGoal {
  return {
    key: [SEARCHES.place, place[0], place[1]],
    stepsLeft: (at) => grid.steps(at, place),
    places: { count: 1, list: () => [place] },
    isMet: () => true,
  };
}

/** A place within so many steps of another creature. */
export function nearTo(
  { sim, creature: { footprint } }: Actor,
  other: Creature,
  range: number,
  isMet: Goal["isMet"],
): KeyedGoal {
  const there = stateOf(sim, other).at;
  const stepsLeft = (at: Cell): number => Math.max(0, footprint.gap(at, other.footprint, there) - range);
  return {
    key: [SEARCHES.creature, there[0], there[1], other.footprint.size, range],
    stepsLeft,
    places: around([there], range + footprint.after + other.footprint.after, stepsLeft),
    isMet,
  };
}

/** A place under cover, or within so many steps of one. */
export function underCover(refuges: Refuges, isMet: Goal["isMet"], within = 0): KeyedGoal {
  const stepsLeft = (at: Cell): number => {
    const steps = refuges.stepsLeft(at);
    return steps === NO_WAY ? NO_WAY : Math.max(0, steps - within);
  };
  return {
    key: [SEARCHES.cover, refuges.id, within],
    stepsLeft,
    places: around(refuges.places, within, stepsLeft),
    isMet,
  };
}
