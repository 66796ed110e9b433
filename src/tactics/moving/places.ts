import { perform } from "../../engine/actions/perform.ts";
import { costOfTeleport, teleportPlaces } from "../../engine/actions/teleport.ts";
import { afterPaying, type Cost, canPay, movementLeft } from "../../engine/actions/turn.ts";
import { usesLeft } from "../../engine/actions/uses.ts";
import { entersHazard } from "../../engine/actions/walking/ways.ts";
import { PRONE } from "../../engine/creatures/condition-ids.ts";
import { has } from "../../engine/creatures/conditions.ts";
import { coversFire } from "../../engine/ground/fire.ts";
import type { Actor } from "../../engine/simulation.ts";
import { isTaken } from "../../engine/space/room.ts";
import { ropeLimit } from "../../engine/space/ropes.ts";
import { type Cell, sameCell } from "../../grid/cell.ts";
import { nearerTo } from "../../grid/nearest.ts";
import { type Reached, standingAt } from "../../grid/search/way.ts";
import { IN_THE_WAY } from "../danger/zones.ts";
import { visitPlaces, type WalkerSteps } from "./searches.ts";
import type { Purpose, Walker } from "./walker.ts";

// Choosing among the places that a creature can get to this turn.

/**
 * Scores a place: lower is better, and 0 is best. A place that is no better than `toBeat` may get any score from that
 * up.
 */
export type Score = (at: Cell, toBeat?: number) => number;

export interface Scored {
  readonly way: Reached;
  readonly score: number;
}

/** The best free place within a budget, and of those that are as good the quickest to reach. At worst it is the start. */
export function bestPlace(
  walker: Walker,
  scoreOf: Score,
  budget: number,
  from = walker.state.at,
  steps?: WalkerSteps,
): Scored {
  const { sim, creature } = walker;
  const { grid, area } = sim.setup.terrain;
  let best = 0;
  let least = scoreOf(from);
  if (least === 0 || budget <= 0 || has(walker.state, PRONE)) return { way: standingAt(from), score: least };
  const onRope = ropeLimit(sim, creature);
  const keepsToMap = sim.setup.rules.keepToMap && creature.footprint.whollyIn(from, area);
  const found = visitPlaces(walker, steps ?? walker.steps(), from, budget, (at, _cost, place) => {
    if (least === 0) return true;
    let score = scoreOf(at, least);
    // Leaving the map is worse than anything but a hazard's way.
    if (score < least && keepsToMap && !creature.footprint.whollyIn(at, area)) score += 0.5;
    if (score < least && !isTaken(sim, creature, at) && onRope?.(at) !== false) {
      best = place;
      least = score;
    }
    return least === 0;
  });
  return { way: found.wayTo(grid, best), score: least };
}

/** Walks to the best place, if its score is below the limit. Returns whether the creature is at such a place. */
export function goToBest(walker: Walker, scoreOf: Score, limit: number, purpose: Purpose, keeping = 0): boolean {
  const { state } = walker;
  const find = (steps: WalkerSteps): Reached | undefined => {
    const { way, score } = bestPlace(walker, scoreOf, movementLeft(walker, state.at, keeping), state.at, steps);
    return score < limit ? way : undefined;
  };
  walker.go(find, purpose, () => true);
  return scoreOf(state.at) < limit;
}

/** Teleports to the best place, if its score is below the limit and the turn can still pay for `then`. */
export function teleportToBest(walker: Walker, scoreOf: Score, limit: number, then?: Cost): boolean {
  const { sim, creature, state } = walker;
  const { teleport } = creature;
  if (!teleport || usesLeft(state, teleport) === 0) return false;
  const cost = costOfTeleport(walker, teleport);
  if (!canPay(walker, cost) || (then && !canPay(afterPaying(walker, 0, cost), then))) return false;
  const { grid, area } = sim.setup.terrain;
  const isOff = (at: Cell): number => Number(!creature.footprint.whollyIn(at, area));
  const [best] = teleportPlaces(walker)
    .filter((at) => !entersHazard(walker, state.at, at) && !coversFire(sim, creature.footprint, at))
    .map((at) => ({ at, score: scoreOf(at) }))
    .filter(({ score }) => score < limit)
    .sort((a, b) => isOff(a.at) - isOff(b.at) || a.score - b.score || nearerTo(grid, state.at, a.at, b.at));
  return best !== undefined && perform(walker, { do: "teleport", to: best.at }) === undefined;
}

/** Whether a turn that has come to `later`, at this place, can still end at a risk below the limit. `burden` slows it. */
export function hasWayOut(walker: Walker, later: Actor, from: Cell, limit = IN_THE_WAY, burden = 1): boolean {
  const budget = Math.floor(movementLeft(later, from) / burden);
  return bestPlace(walker, (at) => Number(walker.risk.at(at) >= limit), budget, from).score < 1;
}

/** Leaves a hazard's way by the shortest step aside, or failing that by a teleport, or else gets as clear as it can. */
export function stepAside(walker: Walker, limit = IN_THE_WAY): void {
  const { risk, state, danger } = walker;
  if (danger.isNone || risk.at(state.at) < limit) return;
  const riskAt = (at: Cell): number => risk.at(at);
  if (goToBest(walker, riskAt, limit, "step-aside") || teleportToBest(walker, riskAt, limit)) return;
  goToBest(walker, riskAt, riskAt(state.at), "step-aside");
}

/** Even one who heeds no warning does not stand in lava. */
export function leaveWhatHurts(walker: Walker): void {
  const { danger, state } = walker;
  if (danger.hurtsAt(state.at)) goToBest(walker, (at) => Number(danger.hurtsAt(at)), 1, "step-aside");
}

/**
 * Gets to a place that passes a test, with enough of the turn left to pay a cost there and to end below a limit of risk.
 * That may mean dashing in and out again. Returns whether it is there, and changes nothing if it sees no way.
 */
export function getThereInTime(
  walker: Walker,
  test: (at: Cell) => boolean,
  cost: Cost,
  purpose: Purpose,
  limit = IN_THE_WAY,
): boolean {
  const { risk, state } = walker;
  if (!canPay(walker, cost)) return false;
  const [UNSAFE, ELSEWHERE] = [1, 2];
  const scoreOf = (at: Cell): number => (test(at) ? (risk.at(at) < limit ? 0 : UNSAFE) : ELSEWHERE);
  const { way, score } = bestPlace(walker, scoreOf, movementLeft(walker, state.at, cost.moves));
  const isPossible =
    score < UNSAFE || (score < ELSEWHERE && hasWayOut(walker, afterPaying(walker, way.cost, cost), way.at, limit));
  if (!isPossible) return teleportToBest(walker, scoreOf, UNSAFE, cost);
  if (!sameCell(way.at, state.at)) goToBest(walker, scoreOf, Math.floor(score) + 1, purpose, cost.moves);
  return test(state.at) && canPay(walker, cost);
}
