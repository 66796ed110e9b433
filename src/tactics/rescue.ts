import { isWithinReach } from "../engine/actions/attacks/reach.ts";
import { perform } from "../engine/actions/perform.ts";
import { canCarry } from "../engine/actions/rescue.ts";
import { costOf } from "../engine/actions/turn.ts";
import { BURIED } from "../engine/creatures/condition-ids.ts";
import { has, isHelpless, isMade } from "../engine/creatures/conditions.ts";
import type { Creature } from "../engine/setup.ts";
import { stateOf } from "../engine/simulation.ts";
import { loadOf, placeForLoad } from "../engine/space/carrying.ts";
import { isFree, isOnGround, isSheltered, isTaken, takesRoom } from "../engine/space/room.ts";
import { type Cell, sameCell } from "../grid/cell.ts";
import { isAnyNear } from "../grid/nearest.ts";
import { givesAid, isRescuing, looksAfter } from "./helping/aid.ts";
import { assignWards } from "./helping/assign-wards.ts";
import { fetchWard, putDownClear } from "./helping/carry.ts";
import { type Haven, havenFor, isWeatherHarmful, TRACK_MARGIN } from "./helping/haven.ts";
import { approach, mightReach } from "./moving/approach.ts";
import { underCover } from "./moving/goals.ts";
import { getThereInTime, goToBest, stepAside } from "./moving/places.ts";
import type { Walker } from "./moving/walker.ts";
import { keepClear, shelterWithCare } from "./shelter.ts";

/** A turn tries this many of those in need, since each that it cannot get to costs a search. */
const MOST_TRIES = 3;

/**
 * Takes those whom it looks after to a cellar, or else out of the hazards' way, nearest first. Then it shelters.
 * A ward is whoever it is carrying or escorting.
 */
export function rescue(walker: Walker): void {
  const { sim, creature, turn } = walker;
  // Each pass delivers one ward, and no turn has time for more than a few.
  for (let pass = 0; pass < 4 && !turn.over; pass++) {
    gatherFollowers(walker);
    const ward = loadOf(sim, creature) ?? followersOf(walker)[0];
    if (ward ? !deliver(walker, ward) : !takeNext(walker)) break;
  }
  stepAside(walker);
}

function isThreatOver({ sim, creature }: Walker): boolean {
  const { funnels } = sim.world;
  return funnels.length > 0 && funnels.every(({ phase }) => phase === "gone") && !isWeatherHarmful(sim, creature);
}

/** With no cover to go to, nobody can tell where it is safe until a funnel shows itself. */
function isWaiting({ sim, danger }: Walker, { cover }: Haven): boolean {
  return !cover && danger.isNone && sim.setup.funnels.some(({ index }) => sim.world.funnels[index].phase === "coming");
}

function canWalk({ sim }: Walker, other: Creature): boolean {
  const state = stateOf(sim, other);
  return (
    other.speed > 0 &&
    !has(state, BURIED) &&
    !isHelpless(sim.setup.rules, state) &&
    !isMade(sim.setup.rules, state, "immobile")
  );
}

/** One who can walk is led. One who is `still` is too frightened to, and is carried unless it is too large. */
function howToTake(walker: Walker, other: Creature): "pick-up" | "escort" | undefined {
  const isLed = other.neutral && canWalk(walker, other);
  return canCarry(walker.creature, other) && (!isLed || other.tactic === "still")
    ? "pick-up"
    : isLed
      ? "escort"
      : undefined;
}

/** Those who follow it and are not yet safe. */
function followersOf(walker: Walker): Creature[] {
  const { sim, creature } = walker;
  return sim.setup.creatures.filter((other) => {
    const { escort, at } = stateOf(sim, other);
    if (escort !== creature.id || !takesRoom(stateOf(sim, other)) || !canWalk(walker, other)) return false;
    const haven = havenFor(walker, other);
    if (!isThreatOver(walker) && (!haven.has(at) || isWaiting(walker, haven))) return true;
    // One that is under cover stays there for as long as it is not let go.
    if (!haven.cover || isThreatOver(walker)) perform(walker, { do: "let-go", target: other.id });
    return false;
  });
}

function needsRescue(walker: Walker, other: Creature): boolean {
  const { sim, creature, risk } = walker;
  const state = stateOf(sim, other);
  if (other === creature || !takesRoom(state) || state.carrying !== null || !looksAfter(sim, creature, other))
    return false;
  if (has(state, BURIED)) return true;
  if (isThreatOver(walker)) return false;
  const walks = canWalk(walker, other);
  if (walks && (!other.neutral || state.escort !== null || !["still", "flee", "route"].includes(other.tactic)))
    return false;
  if ((!other.neutral && state.status !== "down") || !howToTake(walker, other)) return false;
  const haven = havenFor(walker, other);
  if (haven.cover) return !haven.has(state.at);
  // One who flees finds its own way clear. The margin is less than that of a haven, so that nobody is moved twice over.
  if (walks && other.tactic === "flee") return false;
  return isWaiting(walker, haven) || risk.at(state.at, other, TRACK_MARGIN / 2) > 0;
}

function inNeed(walker: Walker): Creature[] {
  if (!givesAid(walker.creature) && walker.creature.tactic !== "rescue") return [];
  return walker.sim.setup.creatures.filter((other) => needsRescue(walker, other));
}

/** It brings along anyone beside it who can walk. */
function gatherFollowers(walker: Walker): void {
  const { sim, creature, state } = walker;
  if (state.carrying === null && !sim.world.creatures.some(({ escort }) => escort === creature.id)) return;
  for (const other of sim.setup.creatures) {
    const isBeside = other.neutral && isWithinReach(sim, creature, state.at, other, 1) && canCarry(creature, other);
    if (isBeside && howToTake(walker, other) === "escort" && !isThreatOver(walker) && needsRescue(walker, other))
      perform(walker, { do: "escort", target: other.id });
  }
}

/** The first few in need, less any that another free rescuer is better placed for. */
function wardsFor(walker: Walker, needy: readonly Creature[], most: number): Creature[] {
  const { sim, creature } = walker;
  if (needy.length === 0) return [];
  const leaders = sim.setup.creatures
    .filter((other) => stateOf(sim, other).escort !== null && !isSheltered(sim, other, stateOf(sim, other).at))
    .map((other) => stateOf(sim, other).escort);
  const isFreeRescuer = (other: Creature): boolean => {
    const state = stateOf(sim, other);
    const isAlike = other.team === creature.team && (other.tactic === creature.tactic || isRescuing(sim, other));
    return (
      other === creature ||
      (isAlike &&
        takesRoom(state) &&
        canWalk(walker, other) &&
        state.carrying === null &&
        !state.shaken &&
        !leaders.includes(other.id))
    );
  };
  return assignWards(walker, sim.setup.creatures.filter(isFreeRescuer), needy, most);
}

/** Sets out for the next who needs it, or with nobody left shelters. Returns whether it has that one in hand. */
function takeNext(walker: Walker): boolean {
  const { sim, creature, state, risk } = walker;
  const needy = inNeed(walker);
  if (needy.length === 0 && isThreatOver(walker)) {
    keepClear(walker);
    return false;
  }
  const isSafe = (at: Cell): boolean => !risk.isInTheWay(at);
  const isInWater = (ward: Creature): boolean => walker.danger.isFlooded(stateOf(sim, ward).at);
  const wards = wardsFor(walker, needy, MOST_TRIES);
  for (const ward of wards) {
    if (has(stateOf(sim, ward), BURIED)) {
      const isBeside = (at: Cell): boolean => isWithinReach(sim, creature, at, ward, 1);
      const canDig =
        mightReach(walker, ward, 1) && getThereInTime(walker, isBeside, costOf(walker, "action", 2), "to-rescue");
      if (canDig && !perform(walker, { do: "dig", target: ward.id })) return !has(stateOf(sim, ward), BURIED);
    } else if (fetchWard(walker, ward, howToTake(walker, ward) ?? "escort")) return true;
    if (risk.isInTheWay(stateOf(sim, ward).at, ward)) {
      if (mightReach(walker, ward, 1)) walker.giveUpOn(ward);
      continue;
    }
    if (isWithinReach(sim, creature, state.at, ward, 1) || approach(walker, ward, "to-rescue", isSafe)) return false;
    // Too little of the turn is left for a step, which is no reason to choose another.
    if (walker.turn.spent + walker.turn.used > 0) return false;
  }
  if (
    wards.some((ward) => !isInWater(ward) && approach(walker, ward, "to-rescue", isSafe)) ||
    (wards.length > 0 && isSafe(state.at) && !walker.danger.isNone)
  )
    return false;
  // It leaves the last places under cover to those who are still being brought in.
  const brought = sim.setup.creatures.filter((other) => {
    const theirs = stateOf(sim, other);
    return (
      isOnGround(theirs) && (theirs.carriedBy ?? theirs.escort) !== null && !havenFor(walker, other).has(theirs.at)
    );
  });
  const waiting = needy.length + brought.length;
  const haven = havenFor(walker, creature);
  if (waiting > 0 && haven.cover && !haven.has(state.at) && haven.room(waiting + 1) <= waiting) keepClear(walker);
  else shelterWithCare(walker);
  return false;
}

/** Takes a ward towards safety. Returns whether it has left that one there, and is free for the next. */
function deliver(walker: Walker, ward: Creature): boolean {
  const { sim, creature, state, risk } = walker;
  const isCarried = state.carrying === ward.id;
  const haven = havenFor(walker, ward);
  if (isThreatOver(walker) || (isCarried && !ward.neutral && stateOf(sim, ward).status === "up")) {
    putDownClear(walker);
    return state.carrying === null;
  }
  if (isWaiting(walker, haven)) return false;
  const reach = 1 + creature.footprint.after + ward.footprint.after;
  const isSpot = (from: Cell, spot: Cell): boolean =>
    creature.footprint.gap(from, ward.footprint, spot) === 1 &&
    haven.has(spot) &&
    isFree(sim, ward, spot) &&
    sim.setup.terrain.shots.joins(from, spot, sim.world);
  const isBesideSpot = (at: Cell): boolean => !risk.isInTheWay(at) && isAnyNear(at, reach, (spot) => isSpot(at, spot));
  if (haven.cover) {
    // The last free place may have no free one beside it, and then the two share it.
    const isMet = (at: Cell): boolean =>
      !isTaken(sim, creature, at) && (isBesideSpot(at) || (isCarried && haven.has(at)));
    const from = state.at;
    // A locked door may bar the way.
    if (
      !walker.seek(underCover(haven.cover, isMet, reach), "to-safety") &&
      sameCell(from, state.at) &&
      risk.at(from) > 0
    )
      keepClear(walker);
  } else {
    // Where no place is well clear, the further from the funnels the better.
    const nearness = (at: Cell): number => 1 + 1 / (1 + walker.danger.clearance(at));
    goToBest(walker, (at) => 3 * risk.at(at) + (haven.has(at) ? 0 : nearness(at)), Infinity, "to-safety");
    // Nowhere in the open is safe for good, so it lets go only for the sake of another.
    if (isCarried && wardsFor(walker, inNeed(walker), 1).length === 0) return false;
  }
  const to = isCarried ? placeForLoad(sim, ward, haven.has) : undefined;
  return to !== undefined && perform(walker, { do: "put-down", to }) === undefined;
}
