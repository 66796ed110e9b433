import { isWithinReach } from "../../engine/actions/attacks/reach.ts";
import { perform } from "../../engine/actions/perform.ts";
import { canCarry } from "../../engine/actions/rescue.ts";
import { movementLeft, prepareHalfMove } from "../../engine/actions/turn.ts";
import { BURIED } from "../../engine/creatures/condition-ids.ts";
import { has } from "../../engine/creatures/conditions.ts";
import { isLarger } from "../../engine/creatures/size.ts";
import type { Creature } from "../../engine/setup.ts";
import { stateOf } from "../../engine/simulation.ts";
import { loadOf, placeForLoad } from "../../engine/space/carrying.ts";
import { gapTo } from "../../engine/space/distance.ts";
import { takesRoom } from "../../engine/space/room.ts";
import type { Cell } from "../../grid/cell.ts";
import { IN_THE_WAY } from "../danger/zones.ts";
import { mightReach } from "../moving/approach.ts";
import { bestPlace, goToBest, hasWayOut, stepAside } from "../moving/places.ts";
import type { Walker } from "../moving/walker.ts";
import { givesAid, looksAfter, patientsOf } from "./aid.ts";

/**
 * Goes to another and picks it up or takes it by the hand, if it can do so this turn and still end out of the hazards'
 * way. Returns whether it has.
 */
export function fetchWard(walker: Walker, other: Creature, how: "pick-up" | "escort"): boolean {
  const { sim, creature, state, turn, risk } = walker;
  if (!mightReach(walker, other, 1) || has(stateOf(sim, other), BURIED)) return false;
  const [UNSAFE, ELSEWHERE] = [1, 2];
  const scoreOf = (at: Cell): number =>
    isWithinReach(sim, creature, at, other, 1) ? (risk.isInTheWay(at) ? UNSAFE : 0) : ELSEWHERE;
  const { way, score } = bestPlace(walker, scoreOf, movementLeft(walker));
  if (score >= ELSEWHERE) return false;
  const later = { sim, creature, state, turn: { ...turn, spent: turn.spent + way.cost } };
  const payFor = how === "pick-up" ? prepareHalfMove(later) : (): void => {};
  if (!payFor) return false;
  payFor();
  const burden = how === "pick-up" && !isLarger(creature.size, other.size) ? 2 : 1;
  if (score >= UNSAFE && !hasWayOut(walker, later, way.at, IN_THE_WAY, burden)) return false;
  goToBest(walker, scoreOf, Math.floor(score) + 1, "to-rescue");
  return perform(walker, { do: how, target: other.id }) === undefined;
}

/** Puts its load down out of the hazards' way, if there is such a place beside it. */
export function putDownClear(walker: Walker): void {
  const { sim, creature, risk } = walker;
  const load = loadOf(sim, creature);
  if (!load) return;
  const to =
    placeForLoad(sim, load, (at) => risk.at(at, load) === 0) ??
    placeForLoad(sim, load, (at) => !risk.isInTheWay(at, load));
  if (to) perform(walker, { do: "put-down", to });
}

/** Pulls a fallen friend out of a hazard's way, unless a heal would let that friend walk out in time. */
export function pullClear(walker: Walker): void {
  const { sim, creature, state, risk, danger } = walker;
  if (danger.isNone || state.carrying !== null || !givesAid(creature)) return;
  const isStranded = (other: Creature): boolean => {
    const theirs = stateOf(sim, other);
    if (theirs.status !== "down" || !takesRoom(theirs) || !looksAfter(sim, creature, other)) return false;
    const canWalkOut = creature.heals !== undefined && other.turn > creature.turn && patientsOf(walker).includes(other);
    return canCarry(creature, other) && risk.isInTheWay(theirs.at, other) && !canWalkOut;
  };
  const stranded = sim.setup.creatures.filter(isStranded).sort((a, b) => gapTo(walker, a) - gapTo(walker, b));
  if (!stranded.some((other) => fetchWard(walker, other, "pick-up"))) return;
  stepAside(walker);
  if (creature.tactic !== "rescue") putDownClear(walker);
}
