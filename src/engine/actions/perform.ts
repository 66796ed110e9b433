import { BURIED } from "../creatures/condition-ids.ts";
import { has, isHelpless } from "../creatures/conditions.ts";
import { landIfKeptDown } from "../ground/falls.ts";
import { floodAt } from "../hazards/shapes/water.ts";
import { runReactions } from "../reactions.ts";
import type { Actor } from "../simulation.ts";
import { lookAround } from "../weather/spotting.ts";
import { ACTIONS, type Action } from "./action.ts";
import { cure, firstAid } from "./aid.ts";
import { attack } from "./attacks/attack.ts";
import { defend } from "./defend.ts";
import { brace, dig } from "./last-resorts.ts";
import { getOut, putOut, standUp } from "./recover.ts";
import { escort, letGo, pickUp, putDown, rope } from "./rescue.ts";
import type { ActionRules, Refusal } from "./rules.ts";
import { teleport } from "./teleport.ts";
import { type Walk, walk } from "./walking/walk.ts";

const ACTION_RULES: { [Do in Action["do"]]: ActionRules<Extract<Action, { do: Do }>> } = {
  walk,
  attack,
  "stand-up": standUp,
  "put-out": putOut,
  "get-out": getOut,
  cure,
  "first-aid": firstAid,
  teleport,
  "pick-up": pickUp,
  "put-down": putDown,
  escort,
  rope,
  "let-go": letGo,
  brace,
  dig,
  defend,
};

const IN_WATER: readonly Action["do"][] = ["get-out", "teleport", "let-go", "dig", "brace"];

export function prepare(actor: Actor, action: Action): Refusal | (() => void) {
  const { sim, creature, state, turn } = actor;
  if (isHelpless(sim.setup.rules, state)) return "it is in no state to act";
  if (state.held) return "a funnel holds it";
  if (turn.over) return "nothing is left of the turn";
  if (state.carriedBy !== null && action.do !== "put-down") return "it is being carried";
  if (action.do !== "dig" && action.do !== "teleport" && has(state, BURIED)) return "it is buried";
  if (!IN_WATER.includes(action.do) && floodAt(sim, creature, state.at)) return "it has to get out of the water first";
  const rules: ActionRules<Action> = ACTION_RULES[action.do];
  return rules.prepare(actor, action);
}

/** Carries out an action by the rules, whoever chose it. If they do not allow it, nothing changes, and it says why. */
export function perform(actor: Actor, action: Action | Walk): Refusal | undefined {
  const carryOut = prepare(actor, action);
  if (typeof carryOut === "string") return carryOut;
  carryOut();
  runReactions(actor.sim);
  landIfKeptDown(actor.sim, actor.creature);
  if (actor.sim.setup.optional.spotting) lookAround(actor.sim, actor.creature);
  if (actor.state.losesTurn) {
    actor.state.losesTurn = false;
    actor.turn.over = true;
  }
  return undefined;
}

export function allowedActions(actor: Actor): Action[] {
  return ACTIONS.flatMap((type): Action[] => ACTION_RULES[type].candidates(actor)).filter(
    (action) => typeof prepare(actor, action) !== "string",
  );
}
