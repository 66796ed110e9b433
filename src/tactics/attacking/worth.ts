import { type Dice, meanOfDice } from "../../dice/dice.ts";
import { actionsFor, isStrike, laterAttackPenalty } from "../../engine/actions/attacks/multiattack.ts";
import { attackModifiers } from "../../engine/actions/attacks/strike.ts";
import { has } from "../../engine/creatures/conditions.ts";
import { resisted } from "../../engine/creatures/damage-types.ts";
import { netAdvantage } from "../../engine/perils/contest.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Attack, Creature } from "../../engine/setup.ts";
import { type Actor, stateOf } from "../../engine/simulation.ts";

// What a player would guess that an attack is worth. These are estimates to choose by, and decide no roll.

/** Hindering an enemy is taken to be as good as this share of its hit points. */
const HINDRANCE = 0.15;

/**
 * What to multiply an attack's worth by, to get that of the turn which it starts. The rest of a multiattack comes with
 * it.
 */
export function turnMultiplier({ sim, creature: { attacks, multiattack = 1 }, turn }: Actor, attack: Attack): number {
  const style = sim.setup.rules.turn;
  // Later strikes hit less often, so two actions on one attack give up less than two strikes.
  if (style === "three-actions") return 2 / (1 + actionsFor(attack));
  if (style === "two-moves" || turn.attacks.length > 0) return 1;
  if (typeof multiattack === "number") return isStrike(attack) ? multiattack : 1;
  if (!multiattack.includes(attack.name)) return 1;
  const mean = (one: Attack | undefined): number => Math.max(1, one?.damage ? meanOfDice(one.damage) : 0);
  return multiattack.reduce((sum, name) => sum + mean(attacks.find((one) => one.name === name)), 0) / mean(attack);
}

function chanceToReach({ pool }: Rules, bonus: number, target: number): number {
  if (!pool) return Math.min(0.95, Math.max(0.05, (21 + bonus - target) / 20));
  const successes = (bonus * (pool.sides - pool.successFrom + 1)) / pool.sides;
  return Math.min(0.95, Math.max(0.05, 0.5 + (successes - target + 0.5) / (1.5 * Math.sqrt(Math.max(1, bonus)))));
}

function chanceToHit(actor: Actor, attack: Attack, target: Creature): number {
  const { rules } = actor.sim.setup;
  const { test } = attack.peril;
  if (!test) return 1;
  if (test.type === "check") return 1 - chanceToReach(rules, target.skills[test.skill], test.dc);
  const odds = attackModifiers(actor, attack, target, laterAttackPenalty(actor, attack));
  const against = target.defenses[test.against] + (odds.defense?.amount ?? 0) + (odds.penalty?.amount ?? 0);
  const once = chanceToReach(rules, test.bonus + (odds.help?.amount ?? 0), against);
  const advantage = netAdvantage(odds);
  return (advantage > 0 ? once * (2 - once) : advantage < 0 ? once * once : once) * (1 - odds.missChance / 100);
}

function damageTo(rules: Rules, target: Creature, damage: Dice, damageType: string | undefined): number {
  return (damage.parts ?? [{ dice: damage, type: undefined }]).reduce((sum, { dice, type }) => {
    const mean = Math.max(0, Math.round(meanOfDice(dice)));
    return sum + (resisted(rules, target, mean, type ?? damageType)?.to ?? mean);
  }, 0);
}

/** The damage that it can expect to deal, up to `most`. */
export function expectedDamage(actor: Actor, attack: Attack, target: Creature, most = Infinity): number {
  const { sim } = actor;
  const { damage, damageType, onMiss, conditions = [] } = attack;
  const full = damage ? damageTo(sim.setup.rules, target, damage, damageType) : 0;
  const hinders = attack.throw || attack.endsTurn || conditions.some(({ id }) => !has(stateOf(sim, target), id));
  const onHit = Math.min(most, full + (hinders ? HINDRANCE * target.hp : 0));
  const chance = chanceToHit(actor, attack, target);
  return chance * onHit + (1 - chance) * Math.min(most, full * (onMiss?.share ?? 0));
}

/** The share of what the enemy has left that the attack can expect to take, which has a side finish off the wounded. */
export function worthAgainst(actor: Actor, attack: Attack, target: Creature): number {
  const { hp } = stateOf(actor.sim, target);
  return expectedDamage(actor, attack, target, hp) / Math.max(1, hp);
}
