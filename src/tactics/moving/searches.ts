import type { Key } from "../../cache/cache.ts";
import type { WalkingCosts } from "../../engine/actions/walking/step-costs.ts";
import { type Cell, comesWithin } from "../../grid/cell.ts";
import type { Goal } from "../../grid/search/pathfinder.ts";
import { search, type Visit } from "../../grid/search/search.ts";
import type { Steps } from "../../grid/search/steps.ts";
import type { Surroundings } from "../../grid/search/surroundings.ts";
import type { Reached } from "../../grid/search/way.ts";
import type { Danger } from "../danger/danger.ts";
import type { KeyedGoal } from "./goals.ts";
import { recallSurroundings } from "./known-surroundings.ts";
import { type Asker, recallWay } from "./known-ways.ts";

// A creature's searches, and the keys by which they are remembered.

export interface Searcher extends Asker {
  readonly danger: Danger;
}

/** What it shuns depends on nothing but the ground, its `danger`, `bravesTrails` and which places are taken. */
export interface WalkerSteps extends Steps {
  readonly costs: WalkingCosts;
  readonly bravesTrails: boolean;
}

/**
 * A cache's key for a search with these steps, which ends in `more`. There is none if the steps cannot be put in
 * numbers. For `inFull`, see `Danger.addTo`.
 */
export function keyOfSearch(
  { sim, creature, danger }: Searcher,
  { costs: { mode, slowTrails }, bravesTrails }: WalkerSteps,
  from: Cell,
  more: Key,
  inFull = false,
): Key | undefined {
  if (mode === undefined) return undefined;
  const key = [
    creature.passage.id,
    sim.history.now,
    2 * mode + Number(bravesTrails),
    from[0],
    from[1],
    slowTrails?.length ?? 0,
  ];
  if (slowTrails) for (const trail of slowTrails) trail.addTo(key);
  if (!danger.addTo(key, inFull)) return undefined;
  for (let i = 0; i < more.length; i++) key.push(more[i]);
  return key;
}

/** Visits the places within a budget, as `search` does. */
export function visitPlaces(
  searcher: Searcher,
  steps: WalkerSteps,
  from: Cell,
  budget: number,
  visit: Visit,
): Surroundings {
  const key = keyOfSearch(searcher, steps, from, []);
  return key ? recallSurroundings(key, searcher, from, budget, steps, visit) : search(from, budget, steps, visit);
}

export function findWayTo(searcher: Searcher, steps: WalkerSteps, goal: KeyedGoal): Reached | undefined {
  const { sim, creature, state, danger } = searcher;
  const { history, setup } = sim;
  const { mode = 0, slowTrails } = steps.costs;
  const { stepsLeft, places, isMet } = goal;
  const find = (test: Goal["isMet"]): Reached | undefined =>
    setup.pathfinder.find(state.at, { stepsLeft, places, isMet: test }, steps, steps.costs.pace);
  const key = keyOfSearch(searcher, steps, state.at, goal.key);
  if (!key) return find(isMet);
  if (slowTrails || (danger.isNone && history.places.length === 0)) return recallWay(key, searcher, isMet, find);
  return recallWay(key, searcher, isMet, find, {
    // The sign keeps it apart from the other keys.
    key: () => [-creature.passage.id, history.start, mode, state.at[0], state.at[1], ...goal.key],
    searched: () => setup.pathfinder.lastExtent(),
    holdsIn: (area) =>
      danger.isClearOf(area) && !history.places.some((place) => comesWithin(place, creature.passage.reach, area)),
  });
}
