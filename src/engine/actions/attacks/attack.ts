import type { Cell } from "../../../grid/cell.ts";
import { areEnemies } from "../../creatures/sides.ts";
import { setAltitude } from "../../ground/falls.ts";
import type { Attack, Creature } from "../../setup.ts";
import { type Actor, stateOf } from "../../simulation.ts";
import { takesRoom } from "../../space/room.ts";
import { isAirborne } from "../../weather/current.ts";
import type { AttackAction } from "../action.ts";
import { type ActionRules, OUT_OF_REACH, type Refusal } from "../rules.ts";
import { pay } from "../turn.ts";
import { abilitiesNamed, namesOrIndexes, useUp, whySpent } from "../uses.ts";
import { canAimAt, creaturesInArea } from "./areas.ts";
import { costOfAttack, laterAttackPenalty } from "./multiattack.ts";
import { conditionPreventing, reaches, weatherPreventing } from "./reach.ts";
import { strike, strikeArea } from "./strike.ts";

export const attack: ActionRules<AttackAction> = {
  candidates: ({ sim, creature }) =>
    sim.setup.creatures.flatMap(({ id }) =>
      namesOrIndexes(creature.attacks).map((which) => ({ do: "attack", target: id, with: which })),
    ),

  prepare(actor, { target: id = "", to, with: wanted }) {
    const { sim, creature, turn } = actor;
    const target = sim.setup.creaturesById.get(id);
    const options = abilitiesNamed(creature.attacks, wanted);
    if (options.length === 0) return "it has no such attack";
    if (!options.some((one) => costOfAttack(actor, one))) return "no attack is left this turn";
    if (!to && (!target || !takesRoom(stateOf(sim, target)))) return "the target is not there to be attacked";
    if (target && !areEnemies(creature, target)) return "the target is no enemy";
    const aim = to ?? aimAt(actor, target as Creature);
    const weapon = options.find((one) => whyNot(actor, one, target, aim) === undefined);
    const cost = weapon && costOfAttack(actor, weapon);
    if (!weapon || !cost) return whyNot(actor, options[0], target, aim) as Refusal;
    return () => {
      const penalty = laterAttackPenalty(actor, weapon);
      pay(actor, cost);
      useUp(actor, weapon);
      turn.attacks = [...turn.attacks, creature.attacks.indexOf(weapon)];
      // A flyer comes down to strike, and stays within reach until its next turn.
      if (target && weapon.weapon === "melee" && isAirborne(sim, creature))
        setAltitude(sim, creature, Math.min(actor.state.altitude, stateOf(sim, target).altitude), "swoops");
      if (weapon.radius === undefined) strike(actor, weapon, target as Creature, penalty);
      else strikeArea(actor, weapon, aim, creaturesInArea(sim, creature, weapon, aim), penalty);
    };
  },
};

/** An area that is aimed at a creature is centred on its nearest cell. */
function aimAt({ sim, state }: Actor, target: Creature): Cell {
  return target.footprint.closestCell(stateOf(sim, target).at, state.at);
}

function whyNot(actor: Actor, weapon: Attack, target: Creature | undefined, aim: Cell): Refusal | undefined {
  const { sim, creature, state } = actor;
  if (!costOfAttack(actor, weapon)) return "no attack is left this turn";
  const hindrance = whySpent(state, weapon) ?? conditionPreventing(sim, creature, weapon);
  if (hindrance) return hindrance;
  if (weapon.radius !== undefined) {
    if (!canAimAt(sim, creature, state.at, weapon, aim))
      return "that place is out of range, or something is in the way";
  } else if (!target) return "only an attack with a radius is aimed at a place";
  else if (!reaches(sim, creature, state.at, weapon, target)) return OUT_OF_REACH;
  return weatherPreventing(sim, creature, state.at, weapon, target) && "the weather rules out that weapon";
}
