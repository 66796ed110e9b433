import type { Dice } from "../../../dice/dice.ts";
import type { Keyed } from "../../../dice/luck.ts";
import type { Cell } from "../../../grid/cell.ts";
import { UNCONSCIOUS } from "../../creatures/condition-ids.ts";
import { conditionRules } from "../../creatures/conditions.ts";
import {
  actingConditions,
  againstTarget,
  namesAny,
  namesOfAttack,
  rollerModifiers,
  withPenalty,
} from "../../creatures/modifiers.ts";
import { applyResults, verdictEvent } from "../../perils/apply.ts";
import { type AttackModifiers, isHit, resolvePeril } from "../../perils/resolve.ts";
import { FightTarget } from "../../perils/target.ts";
import { D100, ROLLS, type Roll } from "../../rolls/names.ts";
import type { Attack, Creature } from "../../setup.ts";
import { type Actor, stateOf } from "../../simulation.ts";
import { feltBy } from "../../weather/current.ts";
import { learnOf } from "../../weather/noticed.ts";
import { penaltyFor } from "../../weather/penalties.ts";
import { isOutdoors, lineTo, missChance } from "./reach.ts";

// What a creature's attack does, once the rules have allowed it.

/** All that bears on an attack from where the creature stands. `later` is its penalty for not being the turn's first. */
export function attackModifiers(
  { sim, creature, state }: Actor,
  attack: Attack,
  victim: Creature,
  later: number,
): AttackModifiers & { readonly missChance: number } {
  const { rules } = sim.setup;
  const { range } = lineTo(sim, creature, state.at, victim);
  const names = namesOfAttack(attack, range);
  const felt = feltBy(sim, creature, isOutdoors(sim, creature, state.at, victim));
  const mine = actingConditions(rules, state);
  const theirs = actingConditions(rules, stateOf(sim, victim));
  const weather = penaltyFor(rules, felt, attack.weapon);
  const penalty = later > 0 ? withPenalty(weather, { amount: later, others: ["later-attack"] }) : weather;
  const modifiers = againstTarget(rules, rollerModifiers(rules, creature, mine, names, penalty), theirs, names);
  return {
    penalty: modifiers.penalty,
    help: modifiers.help,
    defense: modifiers.defense,
    // A game that says what being unconscious does to an attack has that attack rolled.
    rollsAgainstHelpless: conditionRules(rules, UNCONSCIOUS) !== undefined,
    isCriticalOnHit: theirs.some(({ own }) => namesAny(own.grantsCritical, names)),
    missChance: mine.reduce((most, one) => Math.max(most, one.own.missChance ?? 0), missChance(sim, felt, range)),
  };
}

export function strike(
  actor: Actor,
  attack: Attack,
  victim: Creature,
  later: number,
  target = new FightTarget(actor.sim, actor.creature, victim),
): void {
  const { sim, creature } = actor;
  learnOf(sim, victim, creature);
  const isRolled = attack.peril.test?.type === "attack";
  const modifiers = isRolled ? attackModifiers(actor, attack, victim, later) : undefined;
  const chance = attack.radius === undefined ? (modifiers?.missChance ?? 0) : 0;
  const concealment = chance > 0 ? { roll: target.roll(ROLLS.concealment, D100), chance } : undefined;
  const by = creature.id;
  const on = victim.id;
  const source = attack.name;
  if (concealment && concealment.roll.total <= chance) {
    sim.events?.push({ type: "attack", rule: "concealed", by, on, source, hit: false, concealment });
    return;
  }
  const { verdict, results } = resolvePeril(sim.setup.rules, attack.peril, target, modifiers);
  const critical = verdict.outcome === "criticalHit";
  sim.events?.push(
    isRolled
      ? {
          type: "attack",
          rule: attack.weapon === "melee" ? "melee" : "ranged",
          by,
          on,
          source,
          hit: isHit(verdict.outcome),
          contest: verdict.contest,
          confirmation: verdict.confirmation,
          critical: critical || undefined,
          concealment,
        }
      : verdictEvent(target, attack.peril, verdict, "resist"),
  );
  applyResults(target, results, critical);
}

/** An area falls on everyone in it, friend or foe. */
export function strikeArea(actor: Actor, attack: Attack, at: Cell, victims: readonly Creature[], later: number): void {
  const { sim, creature } = actor;
  const { name: source, radius = 0 } = attack;
  const damageType = attack.damageType ?? attack.damage?.parts?.[0].type;
  const on = victims.map(({ id }) => id);
  sim.events?.push({ type: "area", rule: "area", by: creature.id, source, at, radius, damageType, takesIn: on });
  const shared = new Map<string, Roll>();
  for (const victim of victims) strike(actor, attack, victim, later, new AreaTarget(actor, victim, victims[0], shared));
}

/** The games roll an area's damage once, for all who are in it. */
class AreaTarget extends FightTarget {
  private readonly shared: Map<string, Roll>;
  /** The roll is made on the first of them, so that no save moves its address. */
  private readonly first: FightTarget;

  constructor({ sim, creature }: Actor, victim: Creature, first: Creature, shared: Map<string, Roll>) {
    super(sim, creature, victim);
    this.shared = shared;
    this.first = new FightTarget(sim, creature, first);
  }

  override roll(name: Keyed, dice: Dice): Roll {
    if (name !== ROLLS.damage) return super.roll(name, dice);
    const key = JSON.stringify(dice);
    const rolled = this.shared.get(key) ?? this.first.roll(name, dice);
    this.shared.set(key, rolled);
    return rolled;
  }

  /** One of them may resist a part, and they all take the same roll. */
  override tellsApart(): boolean {
    return true;
  }
}
