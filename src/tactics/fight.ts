import { totalRange } from "../dice/dice.ts";
import { hasAttackLeft } from "../engine/actions/attack.ts";
import { perform } from "../engine/actions/perform.ts";
import { areEnemies, reaches, weatherPreventing } from "../engine/combat.ts";
import { isFree, isTaken } from "../engine/room.ts";
import type { Attack, Creature } from "../engine/setup.ts";
import { sees, seesCell } from "../engine/sight.ts";
import { stateOf } from "../engine/simulation.ts";
import { type Cell, inArea, readingOrder, sameCell } from "../grid/cell.ts";
import { nearest } from "../grid/nearest.ts";
import { flee, walkBack } from "./flee.ts";
import { goTo } from "./route.ts";
import { shelter } from "./shelter.ts";
import type { Walker } from "./walker.ts";

/** Attacks the nearest enemy that it can see, and closes in if it must. With its morale gone, or the fight won, it shelters. */
export function fight(walker: Walker): void {
  const { sim, creature, state } = walker;
  const shaken = state.hp * 100 <= creature.hp * creature.morale;
  if (shaken && !state.shaken) sim.events?.push({ type: "balk", rule: "morale", on: creature.id });
  if (shaken !== state.shaken) state.shaken = shaken;
  if (shaken || !sim.setup.creatures.some((other) => isEnemy(walker, other))) {
    shelter(walker);
    return;
  }
  if (walker.danger.isFlooded(state.at)) {
    flee(walker);
    return;
  }
  const seen = spotEnemy(walker);
  if (seen && attack(walker, seen)) return;
  const from = state.at;
  if (seen)
    closeIn(
      walker,
      (isApproachable(walker, seen) ? undefined : nearestEnemy(walker, (other) => isApproachable(walker, other))) ??
        seen,
    );
  else searchForEnemies(walker);
  const now = walker.turn.over || sameCell(state.at, from) ? undefined : spotEnemy(walker);
  if (now) attack(walker, now);
}

function isEnemy({ sim, creature }: Walker, other: Creature): boolean {
  return areEnemies(creature, other) && stateOf(sim, other).status === "up";
}

/** The nearest enemy in sight that passes the test. */
function nearestEnemy(walker: Walker, test?: (other: Creature) => boolean): Creature | undefined {
  const { sim, creature } = walker;
  const { grid } = sim.setup.terrain;
  const here = walker.state.at;
  let best: Creature | undefined;
  let least = Infinity;
  for (const other of sim.setup.creatures) {
    if (!isEnemy(walker, other)) continue;
    const { at, held } = stateOf(sim, other);
    const distance = grid.distanceSquared(here, at);
    const isNearer = distance < least || (distance === least && best && readingOrder(at, stateOf(sim, best).at) < 0);
    if (!isNearer || held || test?.(other) === false || !sees(sim, creature, other)) continue;
    best = other;
    least = distance;
  }
  return best;
}

/** Finds the nearest enemy in sight, and remembers where it is. */
function spotEnemy(walker: Walker): Creature | undefined {
  const { sim, state } = walker;
  const seen = nearestEnemy(walker);
  if (seen && !(state.lead && sameCell(state.lead, stateOf(sim, seen).at))) state.lead = stateOf(sim, seen).at;
  return seen;
}

/** Whether there is anywhere to attack an enemy from: on the same side of the walls and, for a short weapon, beside it. */
function isApproachable({ sim, creature, state }: Walker, target: Creature): boolean {
  const range = Math.max(0, ...creature.attacks.map((one) => one.range));
  const there = stateOf(sim, target).at;
  const { pathfinder, terrain } = sim.setup;
  if (!pathfinder.connects(state.at, there, terrain.passage(1))) return false;
  const isBeside = (at: Cell): boolean =>
    creature.footprint.gap(at, target.footprint, there) <= range && isFree(sim, creature, at);
  return (
    range > 2 ||
    nearest(terrain.grid, there, range + creature.footprint.after + target.footprint.after, isBeside) !== undefined
  );
}

function usable({ sim, creature }: Walker, from: Cell, target: Creature): Attack[] {
  return creature.attacks.filter(
    (one) => reaches(sim, creature, from, one, target) && !weatherPreventing(sim, creature, from, one, target),
  );
}

/** A melee attack if one reaches, and otherwise the one that deals most. */
function attack(walker: Walker, closest: Creature): boolean {
  if (!hasAttackLeft(walker)) return false;
  const { creature, state } = walker;
  const canHit = (other: Creature): boolean => usable(walker, state.at, other).length > 0;
  // Another may be in reach where the nearest is not, being larger or not behind a window.
  const target = canHit(closest) ? closest : nearestEnemy(walker, canHit);
  if (!target) return false;
  const worth = ({ weapon, damage }: Attack): number =>
    (weapon === "melee" ? 1e7 : 0) + totalRange(damage).min + totalRange(damage).max;
  const [best] = usable(walker, state.at, target).sort((a, b) => worth(b) - worth(a));
  perform(walker, { do: "attack", target: target.id, with: creature.attacks.indexOf(best) });
  return true;
}

function closeIn(walker: Walker, target: Creature): void {
  const { sim, creature, state } = walker;
  const there = stateOf(sim, target).at;
  let range = 0;
  for (const one of creature.attacks) {
    const weather = weatherPreventing(sim, creature, state.at, one, target);
    if (!weather) range = Math.max(range, one.range);
    else if (reaches(sim, creature, state.at, one, target))
      sim.events?.push({ type: "balk", rule: "no-shot", on: creature.id, by: weather.id, source: one.name });
  }
  if (range === 0) shelter(walker);
  // An enemy that has been thrown far off the map will come back by itself.
  else if (!inArea(there, sim.setup.pathfinder.area)) walkBack(walker);
  else if (isApproachable(walker, target)) {
    walker.seek(
      {
        stepsLeft: (at) => Math.max(0, creature.footprint.gap(at, target.footprint, there) - range),
        isMet: (at) =>
          creature.footprint.gap(at, target.footprint, there) <= range &&
          usable(walker, at, target).length > 0 &&
          !isTaken(sim, creature, at),
      },
      "advance",
    );
  }
}

/** Goes to where it last saw an enemy, and after that to each enemy's starting place in turn. */
function searchForEnemies(walker: Walker): void {
  const { sim, creature, state } = walker;
  const enemies = sim.setup.creatures.filter((other) => isEnemy(walker, other));
  for (let tries = 0; tries <= enemies.length; tries++) {
    const place = state.lead ?? enemies[state.waypoint % enemies.length].at;
    const from = state.at;
    // There is no need to walk to a place that it can see is empty.
    if (!seesCell(sim, creature, place)) goTo(walker, place, "search");
    if (!sameCell(state.at, from) || walker.turn.over) return;
    if (state.lead) state.lead = null;
    else state.waypoint++;
    if (!seesCell(sim, creature, place)) break;
  }
  walkBack(walker);
}
