import { flat } from "../../dice/dice.ts";
import { PRONE } from "../creatures/condition-ids.ts";
import { addCondition } from "../creatures/conditions.ts";
import { finishBlow, takeDamage } from "../creatures/harm.ts";
import { stateOf } from "../simulation.ts";
import { makeThrow, type Trajectory } from "../space/throw.ts";
import { succeeds } from "./contest.ts";
import type { AttackEvent, CheckEvent, PerilRule } from "./events.ts";
import { compileCheck, type Peril } from "./peril.ts";
import { isAvoidable, isHit, rollCheck, rollEffect, rollPeril, type StepResult, type Verdict } from "./resolve.ts";
import type { CheckSpec, ConditionSpec } from "./spec.ts";
import type { Effect } from "./steps.ts";
import type { FightTarget } from "./target.ts";

// What the resolver's results do to a fight.

/** The event for the roll that decided a peril. `step` is the step of a hazard's move. */
export function verdictEvent(
  target: FightTarget,
  peril: Peril,
  { outcome, contest, confirmation }: Verdict,
  rule: PerilRule,
  step?: number,
): AttackEvent | CheckEvent {
  const { test, source } = peril;
  const where = { by: target.by.id, on: target.creature.id, source, step };
  if (!contest && (rule === "trail" || rule === "pull"))
    return { type: "attack", rule, ...where, hit: true, unavoidable: !isAvoidable(peril, target.size) };
  if (!contest)
    return { type: "attack", rule: isAvoidable(peril, target.size) ? "helpless" : "unavoidable", ...where, hit: true };
  if (test?.type === "check")
    return { type: "check", rule: rule === "attack" ? "save" : rule, ...where, skill: test.skill, contest };
  const critical = outcome === "criticalHit" || undefined;
  return { type: "attack", rule, ...where, hit: isHit(outcome), contest, confirmation, critical };
}

/** Rolls a peril and tells of the roll. Its effect is the caller's to apply. */
export function rollAndTell(target: FightTarget, peril: Peril, rule: PerilRule, step?: number): Verdict {
  const verdict = rollPeril(target.sim.setup.rules, peril, target);
  target.sim.events?.push(verdictEvent(target, peril, verdict, rule, step));
  return verdict;
}

/** A check that does nothing by itself. */
export function passesCheck(target: FightTarget, check: CheckSpec, rule: PerilRule, lifts = false): boolean {
  const { sim, by, creature } = target;
  const contest = rollCheck(sim.setup.rules, compileCheck(check), target, lifts);
  sim.events?.push({ type: "check", rule, by: by.id, on: creature.id, skill: check.check, contest });
  return contest !== undefined && succeeds(contest);
}

export function applyEffect(target: FightTarget, effect: Effect, critical = false): void {
  if (effect.length > 0) applyResults(target, rollEffect(effect, target), critical);
}

export function applyResults(target: FightTarget, results: readonly StepResult<Trajectory>[], critical: boolean): void {
  const { sim, by, creature } = target;
  const state = stateOf(sim, creature);
  const before = state.hp;
  let lost = 0;
  let lethal = 0;
  for (let i = 0; i < results.length; i++) {
    const result = results[i];
    if (result.type === "throw") makeThrow(sim, by, creature, result.flight);
    else if (result.type === "damage") {
      const part = takeDamage(sim, by, creature, result);
      lost += part;
      if (result.rule !== "nonlethal") lethal += part;
    }
  }
  // A collision counts even if the damage has killed, so the status changes only after all of it.
  if (lost > 0) finishBlow(sim, creature, { before, lethal, critical });
  for (let i = 0; i < results.length; i++) {
    const result = results[i];
    if (result.type === "throw") queueBowling(target, result.flight, results);
    else if (result.type === "end-turn") state.losesTurn = true;
    else if (result.type === "condition" && state.status !== "dead" && isDue(result.condition, before, before - lost))
      addCondition(sim, by, creature, result.condition);
  }
}

/** `after` includes overkill. */
function isDue({ when }: ConditionSpec, before: number, after: number): boolean {
  return when === "hurt" ? after < before : when === "down" ? after <= 0 : when === "below-zero" ? after < 0 : true;
}

/** Whoever a thrown creature strikes has to duck, or take the same damage and fall. */
function queueBowling({ sim, by }: FightTarget, { struck, step }: Trajectory, results: readonly StepResult[]): void {
  if (!struck) return;
  const parts = results.filter((result) => result.type === "damage");
  const damage = flat(parts.reduce((sum, { amount }) => sum + amount, 0));
  const peril = { ...step.bowls, damage, damageType: parts[0]?.damageType, conditions: [{ id: PRONE }] };
  sim.reactions.push({ type: "bowled", by, creature: struck, peril });
}
