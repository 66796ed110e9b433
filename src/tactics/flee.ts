import { movementLeft } from "../engine/actions/turn.ts";
import { isTaken } from "../engine/space/room.ts";
import { ropeLimit } from "../engine/space/ropes.ts";
import { type Cell, readingOrder } from "../grid/cell.ts";
import { NO_WAY } from "../grid/search/pathfinder.ts";
import { search } from "../grid/search/search.ts";
import type { Steps } from "../grid/search/steps.ts";
import { type Reached, STEP, standingAt } from "../grid/search/way.ts";
import { SEARCHES } from "./moving/goals.ts";
import { recallWay } from "./moving/known-ways.ts";
import { hasWayOut, teleportToBest } from "./moving/places.ts";
import { coverNumber, refugesOf } from "./moving/refuges.ts";
import { keyOfSearch, type WalkerSteps } from "./moving/searches.ts";
import type { Walker } from "./moving/walker.ts";

/** Runs when a funnel's next move could reach it. Otherwise it stays where it is, so long as that is on the map. */
export function flee(walker: Walker): void {
  const { creature, danger, state } = walker;
  if (!walker.isThreatened) {
    if (walker.sim.setup.rules.keepToMap) walkBack(walker);
    return;
  }
  // It keeps its teleport for when it is in a hazard's way, and its feet would not get it out.
  const isTrapped = creature.teleport && walker.risk.isInTheWay(state.at) && !hasWayOut(walker, walker, state.at);
  if (isTrapped) teleportToBest(walker, (at) => (walker.risk.isInTheWay(at) ? Infinity : danger.at(at)), Infinity);
  if (walker.isThreatened) walker.go((steps) => safestPlace(walker, steps), "flee");
}

/** Makes for the map if it is off it, but does not stop within a funnel's reach. */
export function walkBack(walker: Walker): void {
  const { sim, creature, state, danger } = walker;
  const { area } = sim.setup.terrain;
  if (creature.footprint.whollyIn(state.at, area)) return;
  walker.seek(
    {
      key: [SEARCHES.map],
      stepsLeft: (at) =>
        Math.max(0, area.from[0] - at[0], at[0] - area.to[0], area.from[1] - at[1], at[1] - area.to[1]),
      isMet: (at) => creature.footprint.whollyIn(at, area) && danger.at(at) === 0 && !isTaken(sim, creature, at),
    },
    "walk-back",
    (at) => danger.at(at) === 0,
  );
}

/** The place in least danger, and among those the quickest to reach. */
function safestPlace(walker: Walker, anywhere: WalkerSteps): Reached | undefined {
  const { sim, creature, state, danger } = walker;
  const { area } = sim.setup.terrain;
  const fenced = sim.setup.rules.keepToMap && creature.footprint.whollyIn(state.at, area);
  const onRope = ropeLimit(sim, creature);
  const isAllowed = (to: Cell): boolean => (!fenced || creature.footprint.whollyIn(to, area)) && onRope?.(to) !== false;
  const { costs, shuns } = anywhere;
  const steps: Steps =
    fenced || onRope ? { costs, shuns: (from, to) => !isAllowed(to) || shuns?.(from, to) === true } : anywhere;
  const { safeGap } = danger;
  const budget = movementLeft(walker);
  const find = (): Reached =>
    safeGap && fenced ? outrun(walker, steps, budget, safeGap) : leastDangerous(walker, steps, budget);
  const flight = [SEARCHES.flight, budget, Number(fenced), coverNumber(sim.setup.shelter)];
  const key = onRope ? undefined : keyOfSearch(walker, anywhere, state.at, flight, true);
  return key ? recallWay(key, walker, () => true, find) : find();
}

/** Looks at every place in reach until one is safe. Of two that are as good, it takes that further from a funnel. */
function leastDangerous(walker: Walker, steps: Steps, budget: number): Reached {
  const { sim, state, danger } = walker;
  let best = { place: 0, at: state.at, cost: 0, moves: danger.at(state.at) };
  const found = search(state.at, budget, steps, (at, cost, place) => {
    const moves = danger.at(at);
    const isAsGood = moves === best.moves && cost === best.cost;
    const improves =
      moves < best.moves ||
      (isAsGood && (danger.clearance(best.at) - danger.clearance(at) || readingOrder(at, best.at)) < 0);
    if (improves && !walker.isTaken(at)) best = { place, at, cost, moves };
    return best.moves === 0;
  });
  return found.wayTo(sim.setup.terrain.grid, best.place);
}

/** Safety from a chase is far off, but its distance is known, so the search can aim: at no danger, then at ever more. */
function outrun(walker: Walker, steps: Steps, budget: number, safeGap: number): Reached {
  const { sim, creature, state, danger } = walker;
  const { setup } = sim;
  const cover = setup.shelter;
  const toShelter = cover && refugesOf(setup, creature.passage, cover).stepsLeft;
  for (let allowed = 0, here = danger.at(state.at); allowed < here; allowed++) {
    const stepsLeft = (at: Cell): number => {
      const running = Math.max(0, safeGap - allowed - danger.clearance(at));
      const hiding = toShelter ? toShelter(at) : NO_WAY;
      return hiding === NO_WAY ? running : Math.min(running, hiding);
    };
    const isMet = (at: Cell): boolean => !walker.isTaken(at);
    const way = setup.pathfinder.find(state.at, { stepsLeft, isMet }, steps, STEP, budget);
    if (way) return way;
  }
  return standingAt(state.at);
}
