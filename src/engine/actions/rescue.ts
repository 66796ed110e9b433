import { BURIED, PRONE } from "../creatures/condition-ids.ts";
import { has, isHelpless } from "../creatures/conditions.ts";
import { areEnemies } from "../creatures/sides.ts";
import { isLarger } from "../creatures/size.ts";
import { pitHolding } from "../ground/pits.ts";
import type { Creature } from "../setup.ts";
import { type Actor, stateOf } from "../simulation.ts";
import { carrierOf, loadOf, placeForLoad, setDownLoad } from "../space/carrying.ts";
import { displace } from "../space/displace.ts";
import { isFree, takesRoom } from "../space/room.ts";
import { untie } from "../space/ropes.ts";
import type { PutDownAction, TargetAction } from "./action.ts";
import { isWithinReach } from "./attacks/reach.ts";
import { type ActionRules, NO_TIME, OUT_OF_REACH, onEachCreature, type Refusal } from "./rules.ts";
import { canPay, costOf, pay, prepareHalfMove } from "./turn.ts";

// The actions that get someone else to safety.

/** The creature that it could lay a hand on, or why not. */
function friendBeside({ sim, creature, state }: Actor, id: string): Creature | Refusal {
  const other = sim.setup.creaturesById.get(id);
  if (!other || other === creature || !takesRoom(stateOf(sim, other))) return "the target is not there";
  if (has(stateOf(sim, other), BURIED)) return "the target has to be dug out first";
  if (areEnemies(creature, other) && !isHelpless(sim.setup.rules, stateOf(sim, other))) return "the target is an enemy";
  return isWithinReach(sim, creature, state.at, other, 1) ? other : OUT_OF_REACH;
}

export function canCarry(creature: Creature, other: Creature): boolean {
  return !isLarger(other.size, creature.size);
}

export const pickUp: ActionRules<TargetAction<"pick-up">> = {
  candidates: onEachCreature("pick-up"),
  prepare(actor, { target }) {
    const { sim, creature, state } = actor;
    const other = friendBeside(actor, target);
    if (typeof other === "string") return other;
    if (state.carrying !== null) return "it is carrying someone already";
    if (stateOf(sim, other).carrying !== null) return "the target is carrying someone";
    if (has(state, PRONE)) return "it has to stand up first";
    if (pitHolding(sim, other) && !isHelpless(sim.setup.rules, stateOf(sim, other)) && !other.neutral)
      return "the target has to climb out of the pit";
    if (!canCarry(creature, other)) return "the target is too large to carry";
    const payFor = prepareHalfMove(actor);
    if (!payFor) return NO_TIME;
    return () => {
      payFor();
      const event = { type: "rescue", rule: "pick-up", by: creature.id, on: other.id, to: state.at } as const;
      displace(sim, other, state.at, "carried", event);
      Object.assign(stateOf(sim, other), { carriedBy: creature.id, escort: null });
      state.carrying = other.id;
    };
  },
};

/** It costs nothing. A creature that is being carried takes it to get down. */
export const putDown: ActionRules<PutDownAction> = {
  candidates: () => [{ do: "put-down" }],
  prepare({ sim, creature, state }, { to }) {
    const load = state.carriedBy === null ? loadOf(sim, creature) : creature;
    if (!load) return "it is carrying nobody";
    const carrier = carrierOf(sim, load) as Creature;
    const place = to ?? placeForLoad(sim, load);
    if (!place || !isFree(sim, load, place)) return "there is no room for that";
    if (to && !isWithinReach(sim, load, to, carrier, 1)) return "that place is out of reach";
    return () => setDownLoad(sim, load, place, load === creature ? "get-down" : "put-down");
  },
};

/** A word is enough, so it costs nothing. */
export const escort: ActionRules<TargetAction<"escort">> = {
  candidates: onEachCreature("escort"),
  prepare(actor, { target }) {
    const { sim, creature } = actor;
    const other = friendBeside(actor, target);
    if (typeof other === "string") return other;
    const theirs = stateOf(sim, other);
    if (!other.neutral) return "only a neutral can be escorted";
    if (isHelpless(sim.setup.rules, theirs) || other.speed === 0) return "the target cannot walk";
    if (theirs.escort === creature.id) return "the target follows it already";
    return () => {
      theirs.escort = creature.id;
      sim.events?.push({ type: "rescue", rule: "escort", by: creature.id, on: other.id });
    };
  },
};

export const rope: ActionRules<TargetAction<"rope">> = {
  candidates: onEachCreature("rope"),
  prepare(actor, { target }) {
    const { sim, creature, state } = actor;
    const other = friendBeside(actor, target);
    if (typeof other === "string") return other;
    const theirs = stateOf(sim, other);
    if (state.ropedTo === other.id || theirs.ropedTo === creature.id) return "they are roped together already";
    // Each has one rope of its own, and any number of others can be tied to it.
    if (state.ropedTo !== null && theirs.ropedTo !== null) return "both of their ropes are in use";
    const cost = costOf(actor, "action", 2);
    if (!canPay(actor, cost)) return NO_TIME;
    return () => {
      pay(actor, cost);
      if (state.ropedTo === null) state.ropedTo = other.id;
      else theirs.ropedTo = creature.id;
      sim.hasRopes = true;
      sim.events?.push({ type: "rescue", rule: "rope", by: creature.id, on: other.id });
    };
  },
};

/** Ends a rope or an escort between the two, from either end and at no cost. */
export const letGo: ActionRules<TargetAction<"let-go">> = {
  candidates: onEachCreature("let-go"),
  prepare({ sim, creature, state }, { target }) {
    const other = sim.setup.creaturesById.get(target);
    const theirs = other && stateOf(sim, other);
    if (!other || !theirs) return "the target is not there";
    if (state.ropedTo === other.id || theirs.ropedTo === creature.id) return () => untie(sim, creature, other, "untie");
    const [leader, follower] = state.escort === other.id ? [other, creature] : [creature, other];
    if (stateOf(sim, follower).escort !== leader.id) return "no rope or escort joins them";
    return () => {
      stateOf(sim, follower).escort = null;
      sim.events?.push({ type: "rescue", rule: "escort-ends", by: leader.id, on: follower.id });
    };
  },
};
