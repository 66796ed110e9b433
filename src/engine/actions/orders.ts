import type { Cell } from "../../grid/cell.ts";
import { PRONE } from "../creatures/condition-ids.ts";
import { has } from "../creatures/conditions.ts";
import { floodAt } from "../hazards/shapes/water.ts";
import type { Actor } from "../simulation.ts";
import type { ListedAction } from "./action.ts";
import { pitTrapping } from "./leave-pit.ts";
import { perform } from "./perform.ts";
import type { Refusal } from "./rules.ts";
import { walkTowards } from "./walking/ways.ts";

/** Takes an action that a scenario lists. Whether it is allowed depends on the seed, so a refusal is an event and no error. */
export function followOrder(actor: Actor, action: ListedAction): void {
  const reason = action.do === "walk" ? headFor(actor, action.to, action.climb) : perform(actor, action);
  if (reason)
    actor.sim.events?.push({ type: "balk", rule: "not-allowed", on: actor.creature.id, action: action.do, reason });
}

/** Does what a player means by "I go there": climbs out or stands up if need be, and gets as far as the turn allows. */
function headFor(actor: Actor, to: Cell, climb?: boolean): Refusal | undefined {
  const { sim, creature, state, turn } = actor;
  if (state.carriedBy !== null) perform(actor, { do: "put-down" });
  if (floodAt(sim, creature, state.at)) return perform(actor, { do: "get-out" });
  const unableToStand = has(state, PRONE) && perform(actor, { do: "stand-up" });
  if (unableToStand) return unableToStand;
  if (pitTrapping(sim, creature)) return perform(actor, { do: "get-out" });
  const { headwind } = turn;
  const refusal = perform(actor, walkTowards(actor, to, climb));
  // After a failed check against the wind, there may be another way.
  if (turn.headwind === "failed" && headwind !== "failed") perform(actor, walkTowards(actor, to, climb));
  return refusal;
}
