import { BRACED, BURIED, PRONE } from "../creatures/condition-ids.ts";
import { addCondition, endCondition, has } from "../creatures/conditions.ts";
import { anchorAt, isBraced, isHollow } from "../ground/bracing.ts";
import { succeeds } from "../perils/contest.ts";
import { compileCheck } from "../perils/peril.ts";
import { rollCheck } from "../perils/resolve.ts";
import { FightTarget } from "../perils/target.ts";
import { stateOf } from "../simulation.ts";
import type { TargetAction } from "./action.ts";
import { isWithinReach } from "./attacks/reach.ts";
import { type ActionRules, NO_TIME, OUT_OF_REACH, onEachCreature } from "./rules.ts";
import { canPay, costOf, pay } from "./turn.ts";

/** It holds on to something fixed if it can, and otherwise lies flat in a hollow. That costs nothing. */
export const brace: ActionRules<{ do: "brace" }> = {
  candidates: () => [{ do: "brace" }],
  prepare({ sim, creature, state }) {
    if (isBraced(sim, creature)) return "it is braced already";
    const anchor = anchorAt(sim, creature, state.at);
    if (!anchor && !isHollow(sim, creature, state.at)) return "there is nothing to hold on to, and no hollow to lie in";
    if (state.altitude > 0) return "it is not on the ground";
    return () => {
      sim.events?.push({ type: "brace", rule: anchor ? "holds-on" : "lies-flat", on: creature.id, object: anchor?.id });
      if (!anchor) addCondition(sim, creature, creature, { id: PRONE });
      addCondition(sim, creature, creature, { id: BRACED });
    };
  },
};

/** The target can be the creature itself, for whom it is harder. */
export const dig: ActionRules<TargetAction<"dig">> = {
  candidates: onEachCreature("dig"),
  prepare(actor, { target }) {
    const { sim, creature, state } = actor;
    const { rules, creaturesById } = sim.setup;
    const other = creaturesById.get(target);
    if (!other || !has(stateOf(sim, other), BURIED)) return "the target is not buried";
    if (other !== creature && has(state, BURIED)) return "it is buried";
    if (!isWithinReach(sim, creature, state.at, other, 1)) return OUT_OF_REACH;
    const cost = costOf(actor, "action", 2);
    if (!canPay(actor, cost)) return NO_TIME;
    return () => {
      pay(actor, cost);
      const { check, dc, alone } = rules.digging;
      const contest = rollCheck(
        rules,
        compileCheck({ check, dc: other === creature ? alone : dc }),
        new FightTarget(sim, creature, creature),
      );
      sim.events?.push({
        type: "check",
        rule: "dig",
        by: creature.id,
        on: creature.id,
        target: other.id,
        skill: check,
        contest,
      });
      if (contest && succeeds(contest)) endCondition(sim, stateOf(sim, other), BURIED, "dug-out");
    };
  },
};
