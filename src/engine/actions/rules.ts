import type { Actor } from "../simulation.ts";
import type { Action, TargetAction } from "./action.ts";

/** Why the rules do not allow an action, in words that can follow "cannot walk:". */
export type Refusal = string;

/** The rules of one type of action. */
export interface ActionRules<Own extends Action> {
  /** Every way in which the creature might take it. `perform.ts` keeps those that are allowed. */
  candidates(actor: Actor): Own[];
  /** Checks the action, and changes nothing. If it is allowed, the result is a function that carries it out. */
  prepare(actor: Actor, action: Own): Refusal | (() => void);
}

export const NO_TIME = "too little of the turn is left";
export const OUT_OF_REACH = "the target is out of reach, or something is in the way";

/** The `candidates` of an action that needs only a target. */
export function onEachCreature<Do extends string>(type: Do): (actor: Actor) => TargetAction<Do>[] {
  return ({ sim }) => sim.setup.creatures.map(({ id }) => ({ do: type, target: id }));
}
