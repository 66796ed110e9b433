import { keyed } from "../../dice/luck.ts";
import type { Cell } from "../../grid/cell.ts";
import { nearest } from "../../grid/nearest.ts";
import { PRONE } from "../creatures/condition-ids.ts";
import { has } from "../creatures/conditions.ts";
import { pitHolding, pitUnder } from "../ground/pits.ts";
import { passesCheck } from "../perils/apply.ts";
import { FightTarget } from "../perils/target.ts";
import type { Creature } from "../setup.ts";
import type { Actor, Situation } from "../simulation.ts";
import { displace } from "../space/displace.ts";
import { isFree } from "../space/room.ts";
import { isAirborne } from "../weather/current.ts";
import type { Pit } from "../world.ts";
import { NO_TIME, type Refusal } from "./rules.ts";
import { canPay, costOf, pay } from "./turn.ts";

/** Stands as the cause of the check, in events and in the addresses of rolls. */
export const PIT = keyed("pit");

/** The pit that it would have to climb out of. A flyer that is up just flies out. */
export function pitTrapping(situation: Situation, creature: Creature): Pit | undefined {
  const pit = pitHolding(situation, creature);
  return pit && !isAirborne(situation, creature) ? pit : undefined;
}

/** `get-out`, for one who is in a pit. */
export function prepareToLeavePit(actor: Actor, { dc }: Pit): Refusal | (() => void) {
  const { sim, creature, state } = actor;
  if (has(state, PRONE)) return "it has to stand up first";
  const cost = costOf(actor, "action", 2);
  if (!canPay(actor, cost)) return NO_TIME;
  const isRim = (at: Cell): boolean =>
    !pitUnder(sim, creature.footprint, at) &&
    isFree(sim, creature, at) &&
    creature.passage.joins(state.at, at, sim.world);
  const to = nearest(sim.setup.terrain.grid, state.at, creature.footprint.size + 2, isRim);
  if (!to) return "there is no room at the rim";
  return () => {
    pay(actor, cost);
    if (passesCheck(new FightTarget(sim, PIT, creature), { check: sim.setup.rules.climbing.check, dc }, "leave-pit"))
      displace(sim, creature, to, "shifted", { type: "place", rule: "leave-pit", on: creature.id, to });
  };
}
