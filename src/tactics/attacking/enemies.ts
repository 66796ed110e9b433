import { reaches, riseTo } from "../../engine/actions/attacks/reach.ts";
import { BURIED } from "../../engine/creatures/condition-ids.ts";
import { has } from "../../engine/creatures/conditions.ts";
import { depthBetween } from "../../engine/ground/pits.ts";
import type { Attack, Creature } from "../../engine/setup.ts";
import { type Actor, type Situation, stateOf } from "../../engine/simulation.ts";
import { gapTo } from "../../engine/space/distance.ts";
import { isFree, isTaken } from "../../engine/space/room.ts";
import { sees } from "../../engine/space/sight.ts";
import { isAirborne } from "../../engine/weather/current.ts";
import { hasNoticed } from "../../engine/weather/noticed.ts";
import { canRuleOut } from "../../engine/weather/spotting.ts";
import type { CreatureState } from "../../engine/world.ts";
import { type Cell, inArea, readingOrder, sameCell } from "../../grid/cell.ts";
import { isAnyNear } from "../../grid/nearest.ts";
import { walkBack } from "../flee.ts";
import { nearTo } from "../moving/goals.ts";
import { refugesOf } from "../moving/refuges.ts";
import type { Walker } from "../moving/walker.ts";
import { goTo } from "../route.ts";
import { canHit, longestRange } from "./attacks.ts";

// Finding enemies and closing with them, for both tactics that fight.

function enemiesOf({ sim, creature }: Actor): readonly Creature[] {
  return sim.setup.relations[creature.index].enemies;
}

export function hasEnemies(actor: Actor): boolean {
  return enemiesOf(actor).some((other) => stateOf(actor.sim, other).status === "up");
}

function isThereToFight(state: CreatureState): boolean {
  return state.status === "up" && state.held === null && state.carriedBy === null;
}

/** Whether it has enemies left and its morale holds. The log says when that breaks. */
export function wantsToFight(walker: Walker): boolean {
  const { sim, creature, state } = walker;
  const shaken = state.hp * 100 <= creature.hp * creature.morale;
  if (shaken && !state.shaken) sim.events?.push({ type: "balk", rule: "morale", on: creature.id });
  if (shaken !== state.shaken) state.shaken = shaken;
  return !shaken && hasEnemies(walker);
}

/** It is in sight, and has been noticed. */
function seesAndNotices(situation: Situation, creature: Creature, other: Creature): boolean {
  return hasNoticed(situation, creature, other) && sees(situation, creature, other);
}

/** Those that are no more than so many steps away. */
export function enemiesInSight(walker: Walker, within: number): Creature[] {
  const { sim, creature } = walker;
  return enemiesOf(walker).filter(
    (other) =>
      isThereToFight(stateOf(sim, other)) && gapTo(walker, other) <= within && seesAndNotices(sim, creature, other),
  );
}

/** The nearest enemy in sight that passes the test. */
export function nearestEnemy(walker: Walker, test?: (other: Creature) => boolean): Creature | undefined {
  const passes = (other: Creature): boolean =>
    test?.(other) !== false && seesAndNotices(walker.sim, walker.creature, other);
  // As a rule it is the nearest of all, which takes only one line of sight to tell.
  const closest = nearestThat(walker, undefined);
  return !closest || passes(closest) ? closest : nearestThat(walker, (other) => other !== closest && passes(other));
}

function nearestThat(walker: Walker, passes: ((other: Creature) => boolean) | undefined): Creature | undefined {
  const { sim, state } = walker;
  const { grid } = sim.setup.terrain;
  const enemies = enemiesOf(walker);
  let best: Creature | undefined;
  let least = Infinity;
  for (let i = 0; i < enemies.length; i++) {
    const theirs = stateOf(sim, enemies[i]);
    const distance = grid.distanceSquared(state.at, theirs.at);
    const isNearer =
      distance < least || (distance === least && best && readingOrder(theirs.at, stateOf(sim, best).at) < 0);
    if (!isNearer || !isThereToFight(theirs) || passes?.(enemies[i]) === false) continue;
    best = enemies[i];
    least = distance;
  }
  return best;
}

/** Finds the nearest enemy in sight, and remembers where it is. */
export function spotEnemy(walker: Walker): Creature | undefined {
  const { sim, state } = walker;
  const seen = nearestEnemy(walker);
  if (seen && !(state.lead && sameCell(state.lead, stateOf(sim, seen).at))) state.lead = stateOf(sim, seen).at;
  return seen;
}

/** Each enemy that it asks its allies about costs a line of sight from all of them. */
const MOST_ASKED_ABOUT = 3;

/** Of its nearest enemies, the first that an ally can see, and so call out. */
export function enemyCalledOut(walker: Walker): Creature | undefined {
  const { sim, creature } = walker;
  const allies = sim.setup.relations[creature.index].allies.filter((one) => stateOf(sim, one).status === "up");
  return enemiesOf(walker)
    .filter((one) => isThereToFight(stateOf(sim, one)))
    .sort((a, b) => gapTo(walker, a) - gapTo(walker, b))
    .slice(0, MOST_ASKED_ABOUT)
    .find((enemy) => allies.some((ally) => seesAndNotices(sim, ally, enemy)));
}

/** Whether there is anywhere to attack an enemy from: on the same side of the walls and, for a short weapon, beside it. */
export function isApproachable(
  { sim, creature, state }: Walker,
  attacks: readonly Attack[],
  target: Creature,
  wants?: (at: Cell) => boolean,
): boolean {
  const range = longestRange(attacks);
  const there = stateOf(sim, target).at;
  const { pathfinder, terrain } = sim.setup;
  if (!pathfinder.connects(state.at, there, terrain.narrowest)) return false;
  const isBeside = (at: Cell): boolean =>
    creature.footprint.gap(at, target.footprint, there) <= range &&
    riseTo(sim, creature, at, target) <= range &&
    (depthBetween(sim, creature, at, target) <= range || isAirborne(sim, creature)) &&
    isFree(sim, creature, at) &&
    wants?.(at) !== false;
  if (has(stateOf(sim, target), BURIED) || (stateOf(sim, target).altitude > range && !isAirborne(sim, creature)))
    return false;
  // No shot passes a cellar's hatch, so one who has only those needs room on the same side of it.
  if (attacks.every(({ weapon }) => weapon !== "melee") && terrain.whollyInLayer("cellars", target.footprint, there))
    return refugesOf(sim.setup, creature.passage, "cellars").places.some(
      (at) => isBeside(at) && attacks.some((one) => reaches(sim, creature, at, one, target)),
    );
  return range > 2 || isAnyNear(there, range + creature.footprint.after + target.footprint.after, isBeside);
}

/** An enemy that has been thrown far off the map will come back by itself. */
export function isFarOff({ sim }: Actor, enemy: Creature): boolean {
  return !inArea(stateOf(sim, enemy).at, sim.setup.pathfinder.area);
}

/** For a target that `isFarOff` or `isApproachable`: makes for a place that it `wants`, from which one of these attacks reaches. It keeps so many of the turn's moves. */
export function closeIn(
  walker: Walker,
  attacks: readonly Attack[],
  range: number,
  target: Creature,
  wants?: (at: Cell) => boolean,
  keeping = 0,
): void {
  const { sim, creature } = walker;
  if (isFarOff(walker, target)) walkBack(walker);
  else {
    const isMet = (at: Cell): boolean =>
      attacks.some((one) => canHit(walker, at, one, target)) && !isTaken(sim, creature, at) && wants?.(at) !== false;
    walker.seek(nearTo(walker, target, range, isMet), "advance", undefined, keeping);
  }
}

/** Goes to where it last saw an enemy, and after that to each enemy's starting place in turn. */
export function searchForEnemies(walker: Walker): void {
  const { sim, creature, state } = walker;
  const enemies = enemiesOf(walker).filter((other) => stateOf(sim, other).status === "up");
  for (let tries = 0; tries <= enemies.length; tries++) {
    const place = state.lead ?? enemies[state.waypoint % enemies.length].at;
    const from = state.at;
    // There is no need to walk to a place that it can see is empty.
    if (!canRuleOut(sim, creature, place)) goTo(walker, place, "search");
    if (!sameCell(state.at, from) || walker.turn.over) return;
    if (state.lead) state.lead = null;
    else state.waypoint++;
    if (!canRuleOut(sim, creature, place)) break;
  }
  walkBack(walker);
}
