import type { AttackAction } from "../engine/actions/action.ts";
import { costOfAttack, hasAttackLeft } from "../engine/actions/attacks/multiattack.ts";
import { weatherPreventing } from "../engine/actions/attacks/reach.ts";
import { perform } from "../engine/actions/perform.ts";
import { afterPaying, type Cost, movementLeft } from "../engine/actions/turn.ts";
import { TURN_RULES } from "../engine/rules.ts";
import type { Attack, Creature } from "../engine/setup.ts";
import { stateOf } from "../engine/simulation.ts";
import { gapTo } from "../engine/space/distance.ts";
import { type Cell, sameCell } from "../grid/cell.ts";
import { STEP } from "../grid/search/way.ts";
import { type Aim, bestAim } from "./attacking/aim.ts";
import {
  affordableAttacks,
  attacksToCloseWith,
  canHit,
  longestRange,
  rangeInThisWeather,
  readyAttacks,
} from "./attacking/attacks.ts";
import {
  closeIn,
  enemiesInSight,
  enemyCalledOut,
  isApproachable,
  isFarOff,
  nearestEnemy,
  searchForEnemies,
  spotEnemy,
  wantsToFight,
} from "./attacking/enemies.ts";
import { expectedDamage, turnMultiplier, worthAgainst } from "./attacking/worth.ts";
import { IN_THE_WAY } from "./danger/zones.ts";
import { isRescuing } from "./helping/aid.ts";
import { putDownClear } from "./helping/carry.ts";
import { mightReach } from "./moving/approach.ts";
import { goToBest, hasWayOut, stepAside } from "./moving/places.ts";
import type { Walker } from "./moving/walker.ts";
import { rescue } from "./rescue.ts";
import { shelterWithCare } from "./shelter.ts";

/** An attack that runs out has to be this much better than one that does not. */
const LIMITED_ATTACK_MARGIN = 1.3;
/** A melee attack has to be this much better than a shot, to be worth the walk. */
const MELEE_MARGIN = 1.25;
/** With no more than this share of its hit points, it does not go looking for an enemy that it cannot see. */
const BADLY_HURT = 0.25;

/** Fights and minds the storm. With the fight won it sees its fallen to safety, and with its morale gone, itself. */
export function skirmish(walker: Walker): void {
  const { state, turn } = walker;
  // With people to save, it lets a routed enemy go.
  const fightsOn = (): boolean => wantsToFight(walker) && !isRescuing(walker.sim, walker.creature);
  if (fightsOn()) putDownClear(walker);
  for (let made = -1; turn.attacks.length > made && !turn.over && fightsOn(); ) {
    made = turn.attacks.length;
    if (!engage(walker)) shelterWithCare(walker);
  }
  if (!fightsOn()) (state.shaken ? shelterWithCare : rescue)(walker);
  stepAside(walker);
}

/** Moves as it must, and makes at most one attack. Returns false if it cannot fight. */
function engage(walker: Walker): boolean {
  const { creature, state, turn, risk } = walker;
  const seen = spotEnemy(walker);
  if (!seen) {
    if (state.hp <= creature.hp * BADLY_HURT) return false;
    const from = state.at;
    lookForEnemy(walker);
    if (!sameCell(from, state.at)) attackFromHere(walker);
    return true;
  }
  const main = mainAttack(walker, seen);
  if (!main) {
    rangeInThisWeather(walker, attacksToCloseWith(walker), seen);
    return attackFromHere(walker) || turn.attacks.length > 0;
  }
  if (hasAttackLeft(walker)) {
    // Its own side is about to rush in and spoil the chance.
    const aim = risk.isInTheWay(state.at) ? undefined : bestAim(walker);
    const best = aim && bestAttack(walker, aim);
    if (best?.action.to !== undefined) {
      if (perform(walker, best.action) === undefined) return true;
    } else {
      if (!takePosition(walker, main) && !risk.isInTheWay(state.at)) advanceToShoot(walker, main, seen);
      if (attackFromHere(walker)) return true;
    }
  }
  // One who has to leave a hazard's way does so towards the enemy if it can.
  if (!enemiesInSight(walker, main.range).some((one) => canHit(walker, state.at, main, one))) {
    advance(walker, main, 0);
    attackFromHere(walker);
  }
  return true;
}

/** With none in sight, it makes for a place from which to attack one that an ally can see, or else it searches. */
function lookForEnemy(walker: Walker): void {
  const { state, turn } = walker;
  const from = state.at;
  const enemy = enemyCalledOut(walker);
  const main = enemy && mainAttack(walker, enemy);
  if (main && (isFarOff(walker, enemy) || isApproachable(walker, [main], enemy)))
    closeIn(walker, [main], main.range, enemy);
  if (sameCell(from, state.at) && !turn.over) searchForEnemies(walker);
}

/** The attack that it builds its turns around. */
function mainAttack(walker: Walker, enemy: Creature): Attack | undefined {
  const { sim, creature, state } = walker;
  const all = attacksToCloseWith(walker).filter((one) => !weatherPreventing(sim, creature, state.at, one, enemy));
  const lasting = all.filter(({ uses, recharge }) => uses === undefined && recharge === undefined);
  const options = lasting.length > 0 ? lasting : all;
  if (options.length < 2) return options[0];
  const fresh = { sim, creature, state, turn: { ...walker.turn, attacks: [] } };
  const worth = (one: Attack): number =>
    (expectedDamage(fresh, one, enemy) * turnMultiplier(fresh, one)) / (one.range > 2 ? 1 : MELEE_MARGIN);
  return options.reduce((best, one) => (worth(one) > worth(best) ? one : best));
}

/** Goes to the nearest place out of harm's way from which it can attack this turn. Returns whether its main attack reaches. */
function takePosition(walker: Walker, main: Attack): boolean {
  const { sim, state, turn, risk } = walker;
  const affordable = affordableAttacks(walker);
  const { moves: keeping } = costOfAttack(walker, main) ?? costOfAttack(walker, affordable[0] ?? main) ?? { moves: 1 };
  const isInTheWay = risk.isInTheWay(state.at);
  // Against a mere chance of harm it moves only where that costs it no attack.
  const movingCostsAttack = TURN_RULES[sim.setup.rules.turn].hasWholeMoves || turn.attacks.length > 0;
  const isInRange = (one: Creature): boolean => canHit(walker, state.at, main, one);
  if (!isInTheWay && movingCostsAttack && enemiesInSight(walker, main.range).some(isInRange)) return true;
  const walk = Math.max(0, movementLeft(walker, state.at, keeping)) / STEP;
  const enemies = enemiesInSight(walker, walk + Math.max(main.range, isInTheWay ? longestRange(affordable) : 0));
  if (!isInTheWay && enemies.length === 0) return false;
  const hitsFrom = (attacks: readonly Attack[]): ((at: Cell) => boolean) => {
    const targets = attacks.map(({ range }) => enemies.filter((one) => mightReach(walker, one, range, keeping)));
    return (at) =>
      attacks.some((attack, i) =>
        targets[i].some((one) => gapTo(walker, one, at) <= attack.range && canHit(walker, at, attack, one)),
      );
  };
  const [mainHits, anyHits] = [hitsFrom([main]), hitsFrom(isInTheWay ? affordable : [])];
  const [LESSER_ATTACK, NO_ATTACK] = [IN_THE_WAY, 2 * IN_THE_WAY];
  const scoreOf = (at: Cell, toBeat = Infinity): number => {
    const danger = risk.at(at);
    if (danger >= Math.min(IN_THE_WAY, toBeat)) return NO_ATTACK;
    return mainHits(at) ? danger : anyHits(at) ? LESSER_ATTACK + danger : NO_ATTACK;
  };
  goToBest(walker, scoreOf, NO_ATTACK, isInTheWay || mainHits(state.at) ? "step-aside" : "advance", keeping);
  return mainHits(state.at);
}

/** Where a lesser attack may be had on the way, it keeps enough of the turn for that. */
function advanceToShoot(walker: Walker, main: Attack, enemy: Creature): void {
  const costs = readyAttacks(walker).flatMap((one) => {
    const cost = one === main ? undefined : costOfAttack(walker, one);
    return cost && mightReach(walker, enemy, one.range + (one.radius ?? 0), cost.moves) ? [cost.moves] : [];
  });
  if (costs.length > 0) advance(walker, main, Math.max(...costs));
}

function advance(walker: Walker, main: Attack, keeping: number): void {
  const { sim, creature, state, risk, turn } = walker;
  if (movementLeft(walker, state.at, keeping) < 2) return;
  const isSafe = (at: Cell): boolean => !risk.isInTheWay(at);
  const target = nearestEnemy(walker, (one) => isApproachable(walker, [main], one, isSafe));
  const anyone = target ?? nearestEnemy(walker, (one) => isApproachable(walker, [main], one));
  if (!anyone) return;
  const from = state.at;
  closeIn(walker, [main], main.range, anyone, target && isSafe, keeping);
  const isIdle = sameCell(from, state.at) && keeping === 0 && turn.spent + turn.used === 0 && isSafe(from);
  if (isIdle && !isSafe(stateOf(sim, anyone).at))
    sim.events?.push({ type: "balk", rule: "holds-back", on: creature.id, target: anyone.id });
}

interface Choice {
  readonly action: AttackAction;
  readonly cost: Cost;
  readonly worth: number;
}

function bestAttack(walker: Walker, aim: Aim | undefined): Choice | undefined {
  const { creature, state } = walker;
  let best: Choice | undefined;
  const consider = (attack: Attack, target: Creature | undefined, to: Cell | undefined, gain: number): void => {
    const worth = attack.uses === undefined ? gain : gain / LIMITED_ATTACK_MARGIN;
    const cost = worth > (best?.worth ?? 0) ? costOfAttack(walker, attack) : undefined;
    if (cost)
      best = { action: { do: "attack", target: target?.id, to, with: creature.attacks.indexOf(attack) }, cost, worth };
  };
  if (aim) consider(aim.attack, undefined, aim.at, aim.worth);
  const attacks = affordableAttacks(walker);
  const enemies = enemiesInSight(walker, longestRange(attacks)).sort((a, b) => gapTo(walker, a) - gapTo(walker, b));
  for (const attack of attacks)
    for (const enemy of enemies.filter((one) => canHit(walker, state.at, attack, one)))
      consider(attack, enemy, undefined, worthAgainst(walker, attack, enemy) * turnMultiplier(walker, attack));
  return best;
}

/** Makes its best attack, unless that would cost it its one way out of a hazard's path. Returns whether it has. */
function attackFromHere(walker: Walker): boolean {
  const { state, risk } = walker;
  const choice = hasAttackLeft(walker) ? bestAttack(walker, bestAim(walker)) : undefined;
  if (!choice) return false;
  const mustRun =
    risk.isInTheWay(state.at) &&
    !hasWayOut(walker, afterPaying(walker, 0, choice.cost), state.at) &&
    hasWayOut(walker, walker, state.at);
  return !mustRun && perform(walker, choice.action) === undefined;
}

/** Makes what attacks it can without moving. */
export function skirmishInPlace(walker: Walker): void {
  while (wantsToFight(walker) && attackFromHere(walker));
  stepAside(walker);
}
