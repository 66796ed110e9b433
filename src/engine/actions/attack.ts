import { areEnemies, isOutdoors, lineTo, missChance, reaches, weatherPreventing } from "../combat.ts";
import { applyResults } from "../perils/apply.ts";
import { isHit, resolvePeril } from "../perils/resolve.ts";
import { FightTarget } from "../perils/target.ts";
import { D100, ROLLS } from "../rolls.ts";
import { takesRoom } from "../room.ts";
import type { Attack, Creature } from "../setup.ts";
import { type Actor, stateOf } from "../simulation.ts";
import { feltBy, penaltyFor } from "../weather/current.ts";
import type { AttackAction } from "./action.ts";
import type { ActionRules, Refusal } from "./rules.ts";
import { moveCost, movementLeft } from "./turn.ts";

export const attack: ActionRules<AttackAction> = {
  candidates: ({ sim, creature: { attacks } }) =>
    sim.setup.creatures.flatMap(({ id }) =>
      attacks.map(({ name }, index) => {
        const isUnique = attacks.filter((other) => other.name === name).length === 1;
        return { do: "attack", target: id, with: isUnique ? name : index };
      }),
    ),
  prepare(actor, { target: id, with: wanted }) {
    const { sim, creature } = actor;
    const target = sim.setup.creaturesById.get(id);
    if (!hasAttackLeft(actor)) return "no attack is left this turn";
    if (!target || !takesRoom(stateOf(sim, target))) return "the target is not there to be attacked";
    if (!areEnemies(creature, target)) return "the target is no enemy";
    const named = creature.attacks.filter(
      ({ name }, index) => wanted === undefined || wanted === name || wanted === index,
    );
    const weapon = named.find((one) => whyNot(actor, one, target) === undefined);
    if (!weapon) return (named[0] && whyNot(actor, named[0], target)) ?? "it has no such attack";
    return () => {
      actor.turn.spent += moveCost(actor);
      actor.turn.attacked = true;
      strike(actor, weapon, target);
    };
  },
};

/** A turn has one attack, which takes the place of a move. */
export function hasAttackLeft(actor: Actor): boolean {
  return !actor.turn.attacked && actor.turn.moves >= 1 && movementLeft(actor) >= moveCost(actor);
}

function whyNot({ sim, creature, state }: Actor, weapon: Attack, target: Creature): Refusal | undefined {
  if (!reaches(sim, creature, state.at, weapon, target)) return "the target is out of reach, or behind a wall";
  return weatherPreventing(sim, creature, state.at, weapon, target) && "the weather rules out that weapon";
}

function strike({ sim, creature, state }: Actor, weapon: Attack, victim: Creature): void {
  const target = new FightTarget(sim, creature, victim);
  const felt = feltBy(sim, creature, isOutdoors(sim, creature, state.at, victim));
  const chance = missChance(sim, felt, lineTo(sim, creature, state.at, victim).range);
  const concealment = chance > 0 ? { roll: target.roll(ROLLS.concealment, D100), chance } : undefined;
  const [by, on, source] = [creature.id, victim.id, weapon.name];
  if (concealment && concealment.roll.total <= chance) {
    sim.events?.push({ type: "attack", rule: "concealed", by, on, source, hit: false, concealment });
    return;
  }
  const penalty = penaltyFor(sim.setup.rules, felt, weapon.weapon);
  const { verdict, results } = resolvePeril(sim.setup.rules, weapon.peril, target, { penalty });
  const critical = verdict.outcome === "criticalHit";
  sim.events?.push({
    type: "attack",
    rule: weapon.weapon === "melee" ? "melee" : "ranged",
    by,
    on,
    source,
    hit: isHit(verdict.outcome),
    contest: verdict.contest,
    confirmation: verdict.confirmation,
    critical: critical || undefined,
    concealment,
  });
  applyResults(target, results, critical);
}
