import { dyingRulesOf } from "../creatures/dying.ts";
import { heal, healable, stabilise, worsenDying } from "../creatures/harm.ts";
import type { HealSpec } from "../creatures/sheet.ts";
import { succeeds } from "../perils/contest.ts";
import { compileCheck } from "../perils/peril.ts";
import { rollCheck } from "../perils/resolve.ts";
import { FightTarget } from "../perils/target.ts";
import { ROLLS } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import type { Creature } from "../setup.ts";
import { type Actor, stateOf } from "../simulation.ts";
import { isOnGround } from "../space/room.ts";
import type { CureAction, TargetAction } from "./action.ts";
import { isWithinReach } from "./attacks/reach.ts";
import { type ActionRules, NO_TIME, OUT_OF_REACH, onEachCreature, type Refusal } from "./rules.ts";
import { type Cost, canPay, costOf, pay } from "./turn.ts";
import { abilitiesNamed, namesOrIndexes, useUp, whySpent } from "./uses.ts";

// The actions that help the hurt and the dying.

export function costOfHeal(actor: Actor, { quick, actions }: HealSpec): Cost {
  return costOf(actor, quick ? "quick" : "action", actions ?? (quick ? 1 : 2));
}

export function costOfFirstAid(actor: Actor): Cost {
  return costOf(actor, "action", 2);
}

export const cure: ActionRules<CureAction> = {
  candidates: (actor) =>
    onEachCreature("cure")(actor).flatMap((action) =>
      namesOrIndexes(actor.creature.heals ?? []).map((which) => ({ ...action, with: which })),
    ),

  prepare(actor, { target: id, with: wanted }) {
    const { sim, creature } = actor;
    const patient = sim.setup.creaturesById.get(id);
    const options = abilitiesNamed(creature.heals ?? [], wanted);
    if (options.length === 0) return "it has no such healing";
    if (!patient || !isOnGround(stateOf(sim, patient))) return "the target is not there to be healed";
    if (healable(sim, patient, 1) === 0) return "the target is unhurt";
    const spec = options.find((one) => whyNoCure(actor, one, patient) === undefined);
    if (!spec) return whyNoCure(actor, options[0], patient) as Refusal;
    return () => {
      pay(actor, costOfHeal(actor, spec));
      useUp(actor, spec);
      const rolled = roll(sim, ROLLS.healing, spec.amount, creature, patient);
      const amount = Math.max(0, rolled.total);
      const gained = healable(sim, patient, amount);
      const hp = stateOf(sim, patient).hp + gained;
      const about = { by: creature.id, on: patient.id, source: spec.name };
      sim.events?.push({ type: "heal", rule: "heal", ...about, roll: rolled, amount, gained, hp });
      heal(sim, patient, amount);
    };
  },
};

function whyNoCure(actor: Actor, spec: HealSpec, patient: Creature): Refusal | undefined {
  const { sim, creature, state } = actor;
  if (!canPay(actor, costOfHeal(actor, spec))) return NO_TIME;
  return (
    whySpent(state, spec) ?? (isWithinReach(sim, creature, state.at, patient, spec.range) ? undefined : OUT_OF_REACH)
  );
}

export const firstAid: ActionRules<TargetAction<"first-aid">> = {
  candidates: onEachCreature("first-aid"),

  prepare(actor, { target: id }) {
    const { sim, creature, state } = actor;
    const { rules } = sim.setup;
    const patient = sim.setup.creaturesById.get(id);
    const { recovery } = dyingRulesOf(rules);
    const check = rules.firstAid;
    if (!check || !recovery) return "this game has no first aid";
    const dying = patient && stateOf(sim, patient).dying;
    if (!patient || !dying || dying.stable) return "the target is not dying";
    if (!isOnGround(stateOf(sim, patient)) || !isWithinReach(sim, creature, state.at, patient, 1)) return OUT_OF_REACH;
    if (!canPay(actor, costOfFirstAid(actor))) return NO_TIME;
    return () => {
      pay(actor, costOfFirstAid(actor));
      // It gets harder in step with the patient's own roll.
      const test = compileCheck({ check: check.check, dc: recovery.target(check.dc, dying) });
      const contest = rollCheck(rules, test, new FightTarget(sim, creature, creature));
      const about = { by: creature.id, on: creature.id, target: patient.id };
      sim.events?.push({ type: "check", rule: "first-aid", ...about, skill: test.skill, contest });
      if (contest && succeeds(contest)) stabilise(sim, patient);
      else if (contest?.degree === "critical-failure") worsenDying(sim, patient);
    };
  },
};
