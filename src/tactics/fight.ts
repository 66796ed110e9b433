import { meanOfDice } from "../dice/dice.ts";
import { hasAttackLeft } from "../engine/actions/attacks/multiattack.ts";
import { perform } from "../engine/actions/perform.ts";
import type { Attack, Creature } from "../engine/setup.ts";
import { sameCell } from "../grid/cell.ts";
import { bestAim } from "./attacking/aim.ts";
import { affordableAttacks, attacksToCloseWith, canHit, rangeInThisWeather } from "./attacking/attacks.ts";
import {
  closeIn,
  isApproachable,
  isFarOff,
  nearestEnemy,
  searchForEnemies,
  spotEnemy,
  wantsToFight,
} from "./attacking/enemies.ts";
import { turnMultiplier, worthAgainst } from "./attacking/worth.ts";
import { flee } from "./flee.ts";
import type { Walker } from "./moving/walker.ts";
import { shelter } from "./shelter.ts";

/** Attacks the nearest enemy that it can see, and closes in if it must. With its morale gone, or the fight won, it shelters. */
export function fight(walker: Walker): void {
  const { state, turn } = walker;
  if (!wantsToFight(walker)) shelter(walker);
  else if (walker.danger.isFlooded(state.at)) flee(walker);
  else {
    // Once it has felled one enemy, it takes any attacks that are left to the next.
    for (let made = -1; turn.attacks.length > made && (made < 0 || hasAttackLeft(walker)); ) {
      made = turn.attacks.length;
      engage(walker);
    }
  }
}

function engage(walker: Walker): void {
  const { state, turn } = walker;
  const seen = spotEnemy(walker);
  if (seen && attack(walker, seen)) return;
  const from = state.at;
  if (seen) advance(walker, seen);
  else if (wantsToFight(walker)) searchForEnemies(walker);
  const now = turn.over || sameCell(state.at, from) ? undefined : spotEnemy(walker);
  if (now) attack(walker, now);
}

/** Makes what attacks it can without moving. */
export function fightInPlace(walker: Walker): void {
  if (!wantsToFight(walker)) return;
  for (let seen = spotEnemy(walker); seen && attack(walker, seen); ) seen = spotEnemy(walker);
}

function advance(walker: Walker, seen: Creature): void {
  const attacks = attacksToCloseWith(walker);
  const isOpen = (other: Creature): boolean => isApproachable(walker, attacks, other);
  const open = isOpen(seen) ? seen : nearestEnemy(walker, (other) => other !== seen && isOpen(other));
  const target = open ?? seen;
  const range = rangeInThisWeather(walker, attacks, target);
  if (range === 0) shelter(walker);
  else if (open || isFarOff(walker, target)) closeIn(walker, attacks, range, target);
}

/** A melee attack if one reaches, or else the one that deals most. */
function bestAgainst(walker: Walker, attacks: readonly Attack[], target: Creature): Attack | undefined {
  const rank = (one: Attack): number =>
    (one.weapon === "melee" ? 1e7 : 0) + (one.damage ? meanOfDice(one.damage) : 0) * turnMultiplier(walker, one);
  let best: Attack | undefined;
  for (const one of attacks)
    if ((!best || rank(one) > rank(best)) && canHit(walker, walker.state.at, one, target)) best = one;
  return best;
}

/** An area if that does more than the best attack on one enemy. */
function attack(walker: Walker, closest: Creature): boolean {
  if (!hasAttackLeft(walker)) return false;
  const { creature, state } = walker;
  const ready = affordableAttacks(walker);
  const isInReach = (other: Creature): boolean =>
    other !== closest && ready.some((one) => canHit(walker, state.at, one, other));
  const againstClosest = bestAgainst(walker, ready, closest);
  // Another may be in reach where the nearest is not, being larger or not behind a window.
  const target = againstClosest ? closest : nearestEnemy(walker, isInReach);
  const best = againstClosest ?? (target && bestAgainst(walker, ready, target));
  const aim = bestAim(walker);
  if (aim && (!best || aim.worth >= worthAgainst(walker, best, target as Creature) * turnMultiplier(walker, best)))
    return !perform(walker, { do: "attack", to: aim.at, with: creature.attacks.indexOf(aim.attack) });
  return (
    best !== undefined && !perform(walker, { do: "attack", target: target?.id, with: creature.attacks.indexOf(best) })
  );
}
