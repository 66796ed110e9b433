import type { Cell } from "../../grid/cell.ts";
import { nearest } from "../../grid/nearest.ts";
import { BRACED, ON_FIRE, PRONE } from "../creatures/condition-ids.ts";
import { endCondition, has, isMade } from "../creatures/conditions.ts";
import { isBraced } from "../ground/bracing.ts";
import { floodAt, isUnderWater, type Water, waterNow } from "../hazards/shapes/water.ts";
import { passesCheck } from "../perils/apply.ts";
import { FightTarget } from "../perils/target.ts";
import type { Flood } from "../setup.ts";
import type { Actor } from "../simulation.ts";
import { displace } from "../space/displace.ts";
import { isFree } from "../space/room.ts";
import { pitTrapping, prepareToLeavePit } from "./leave-pit.ts";
import type { ActionRules } from "./rules.ts";
import { isUntouched, prepareHalfMove } from "./turn.ts";

// The actions that get a creature out of trouble.

const WHOLE_TURN = "that takes a whole turn";
export const IMMOBILE = "a condition keeps it from moving";

export const standUp: ActionRules<{ do: "stand-up" }> = {
  candidates: () => [{ do: "stand-up" }],
  prepare(actor) {
    const { sim, state } = actor;
    if (!has(state, PRONE)) return "it is not prone";
    if (isMade(sim.setup.rules, state, "immobile")) return IMMOBILE;
    const payFor = prepareHalfMove(actor);
    if (!payFor) return "too little movement is left";
    return () => {
      payFor();
      endCondition(sim, state, PRONE, "stand-up");
      if (has(state, BRACED) && !isBraced(sim, actor.creature)) endCondition(sim, state, BRACED, "unbraced");
    };
  },
};

export const putOut: ActionRules<{ do: "put-out" }> = {
  candidates: () => [{ do: "put-out" }],
  prepare({ sim, state, turn }) {
    if (!has(state, ON_FIRE)) return "it is not on fire";
    if (!isUntouched(turn)) return WHOLE_TURN;
    return () => {
      turn.over = true;
      endCondition(sim, state, ON_FIRE, "put-out");
    };
  },
};

export const getOut: ActionRules<{ do: "get-out" }> = {
  candidates: () => [{ do: "get-out" }],
  prepare(actor) {
    const { sim, creature, state, turn } = actor;
    const flood = floodAt(sim, creature, state.at);
    const pit = flood ? undefined : pitTrapping(sim, creature);
    if (pit) return isMade(sim.setup.rules, state, "immobile") ? IMMOBILE : prepareToLeavePit(actor, pit);
    if (!flood) return "it is not in a flood";
    if (isMade(sim.setup.rules, state, "immobile")) return IMMOBILE;
    if (!isUntouched(turn)) return WHOLE_TURN;
    const to = nearestBank(actor, flood);
    if (!to) return "no bank is in reach";
    return () => {
      turn.over = true;
      if (passesCheck(new FightTarget(sim, flood, creature), flood.rules.flood.getOut, "get-out"))
        displace(sim, creature, to, "shifted", { type: "place", rule: "get-out", on: creature.id, to });
    };
  },
};

/** The dry bed ahead of the water is the last choice, since the flood is about to cover it. */
function nearestBank({ sim, creature, state }: Actor, flood: Flood): Cell | undefined {
  const now = waterNow(sim, flood);
  const width = (flood.rules.across ?? flood.footprint.size) + sim.world.funnels[flood.index].grown;
  const clearOf = (water: Water): Cell | undefined =>
    nearest(
      sim.setup.terrain.grid,
      state.at,
      width + creature.footprint.size,
      (at) =>
        !isUnderWater(flood, water, creature, at) &&
        isFree(sim, creature, at) &&
        creature.passage.joins(state.at, at, sim.world),
    );
  return clearOf({ ...now, front: Infinity }) ?? clearOf(now);
}
