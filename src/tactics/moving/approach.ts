import { isWithinReach } from "../../engine/actions/attacks/reach.ts";
import { movementLeft } from "../../engine/actions/turn.ts";
import type { Creature } from "../../engine/setup.ts";
import { stateOf } from "../../engine/simulation.ts";
import { gapTo } from "../../engine/space/distance.ts";
import { isFree, isTaken } from "../../engine/space/room.ts";
import { type Cell, inArea, sameCell } from "../../grid/cell.ts";
import { isAnyNear } from "../../grid/nearest.ts";
import { STEP } from "../../grid/search/way.ts";
import { nearTo } from "./goals.ts";
import { goToBest, type Score } from "./places.ts";
import type { Purpose, Walker } from "./walker.ts";

/** Whether this turn could bring the other within a reach, if nothing were in between. It saves a search. */
export function mightReach(walker: Walker, other: Creature, reach: number, keeping = 0): boolean {
  return (gapTo(walker, other) - reach) * STEP <= Math.max(0, movementLeft(walker, walker.state.at, keeping));
}

/** Whether there is room beside the other, at a place that passes a test. */
export function hasRoomBeside(walker: Walker, other: Creature, test: (at: Cell) => boolean): boolean {
  const { sim, creature } = walker;
  const isBeside = (at: Cell): boolean =>
    isWithinReach(sim, creature, at, other, 1) && isFree(sim, creature, at) && test(at);
  const reach = 1 + creature.footprint.after + other.footprint.after;
  return isAnyNear(stateOf(sim, other).at, reach, isBeside);
}

/** Heads for a place beside the other, however far that is, and stops only where it `canRest`. Returns whether it has moved. */
export function approach(walker: Walker, other: Creature, purpose: Purpose, canRest: (at: Cell) => boolean): boolean {
  const { sim, creature, state } = walker;
  const { pathfinder } = sim.setup;
  const [from, there] = [state.at, stateOf(sim, other).at];
  if (!inArea(there, pathfinder.area) || !inArea(from, pathfinder.area)) {
    // Out there it is all open ground.
    const scoreOf: Score = (at, toBeat = Infinity) => {
      const away = Math.max(0, creature.footprint.gap(at, other.footprint, there) - 1);
      return away < toBeat && canRest(at) ? away : Infinity;
    };
    goToBest(walker, scoreOf, gapTo(walker, other) - 1, purpose);
  } else if (hasRoomBeside(walker, other, (at) => pathfinder.connects(from, at, creature.passage))) {
    const hasSafeRoom = hasRoomBeside(
      walker,
      other,
      (at) => canRest(at) && pathfinder.connects(from, at, creature.passage),
    );
    const isMet = (at: Cell): boolean =>
      isWithinReach(sim, creature, at, other, 1) && !isTaken(sim, creature, at) && (!hasSafeRoom || canRest(at));
    walker.seek(nearTo(walker, other, 1, isMet), purpose, canRest);
  }
  return !sameCell(from, state.at);
}
