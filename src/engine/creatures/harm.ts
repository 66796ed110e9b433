import { die } from "../../dice/dice.ts";
import { type Keyed, keyed } from "../../dice/luck.ts";
import { type Roller, rollOnceOrTwice } from "../perils/contest.ts";
import type { DamageEvent } from "../perils/events.ts";
import { type DamageResult, damageOf, hpLost } from "../perils/resolve.ts";
import { ROLLS } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import type { Creature } from "../setup.ts";
import { queueFall, type Simulation, stateOf } from "../simulation.ts";
import type { Condition, Dying, Status } from "../world.ts";
import { BRACED, CLIMBING, DYING, ON_FIRE, PRONE, STABLE, UNCONSCIOUS, WOUNDED } from "./condition-ids.ts";
import { conditionOn, has, lastingCondition, withCondition } from "./conditions.ts";
import { resisted } from "./damage-types.ts";
import { type Blow, dyingRulesOf, isPastSaving, killsOutright, woundedValue } from "./dying.ts";
import { rollerModifiers } from "./modifiers.ts";

// Every change to a creature's hit points and status.

type Damage = Omit<DamageResult, "rule"> & Pick<DamageEvent, "rule">;

/** Takes one part of a blow off a creature, and returns what it lost. Call `finishBlow` once all parts are in. */
export function takeDamage(sim: Simulation, by: Keyed, creature: Creature, dealt: Damage): number {
  const state = stateOf(sim, creature);
  const change = resisted(sim.setup.rules, creature, dealt.amount, typeOf(dealt));
  const damage = change ? { ...dealt, amount: change.to, resisted: change } : dealt;
  const lost = hpLost(damage, state.hp);
  sim.observer?.losesHp(creature, by, damage.rule, lost);
  state.hp = allowedHp(sim, state.hp - lost);
  if (damage.rule === "nonlethal") state.nonlethal += lost;
  sim.events?.push({ ...damage, by: by.id, on: creature.id, lost, hp: state.hp });
  return lost;
}

function typeOf({ rule, damageType }: Damage): string | undefined {
  return rule === "collision" ? "bludgeoning" : rule === "burning" ? "fire" : damageType;
}

function allowedHp({ setup }: Simulation, hp: number): number {
  return hp < 0 && dyingRulesOf(setup.rules).stopsAtZero ? 0 : hp;
}

export function finishBlow(sim: Simulation, creature: Creature, blow: Blow): void {
  const state = stateOf(sim, creature);
  if (state.hp > 0) return;
  const { rules } = sim.setup;
  if (blow.lethal > 0) dyingRulesOf(rules).worsen(state, blow);
  updateStatus(sim, creature, killsOutright(rules, creature, blow));
}

/** A blow that is one amount of lethal damage. */
export function dealDamage(sim: Simulation, by: Keyed, creature: Creature, damage: Damage, critical = false): void {
  const before = stateOf(sim, creature).hp;
  finishBlow(sim, creature, { before, lethal: takeDamage(sim, by, creature, damage), critical });
}

export const FLAMES = keyed(ON_FIRE);

export function burn(sim: Simulation, creature: Creature): void {
  if (!has(stateOf(sim, creature), ON_FIRE)) return;
  const rolled = roll(sim, ROLLS.damage, sim.setup.rules.burning, FLAMES, creature);
  dealDamage(sim, FLAMES, creature, { ...damageOf("damage", rolled), rule: "burning" });
}

/** The hit points that healing would give: none to the dead, and none past the maximum. */
export function healable(sim: Simulation, creature: Creature, amount: number): number {
  const { hp, status } = stateOf(sim, creature);
  return status === "dead" ? 0 : Math.max(0, Math.min(amount, creature.hp - hp));
}

export function heal(sim: Simulation, creature: Creature, amount: number): void {
  const gained = healable(sim, creature, amount);
  if (gained === 0) return;
  const state = stateOf(sim, creature);
  state.hp += gained;
  state.nonlethal = Math.min(state.nonlethal, creature.hp - state.hp);
  if (state.dying && dyingRulesOf(sim.setup.rules).healingStabilises) state.dying.stable = true;
  updateStatus(sim, creature, false);
}

/** The GM's free correction. It can raise the dead, leaves no wound, and keeps the saves of one who stays down. */
export function setHp(sim: Simulation, creature: Creature, hp: number): void {
  const state = stateOf(sim, creature);
  const { rules } = sim.setup;
  const lowered = allowedHp(sim, hp) < state.hp;
  state.nonlethal = Math.max(0, Math.min(state.nonlethal, creature.hp - hp));
  state.hp = allowedHp(sim, hp);
  sim.events?.push({ type: "set-hp", rule: "intervention", on: creature.id, hp: state.hp });
  // The new figure is judged as one blow from full health.
  const blow = { before: creature.hp, lethal: creature.hp - hp - state.nonlethal, critical: false };
  const staysDown = state.status === "down" && state.dying !== null && !lowered;
  if (hp <= 0 && blow.lethal > 0 && !staysDown) dyingRulesOf(rules).worsen(state, blow);
  updateStatus(sim, creature, hp <= 0 && killsOutright(rules, creature, blow), false);
}

export function stabilise(sim: Simulation, creature: Creature): void {
  const { dying } = stateOf(sim, creature);
  if (!dying) return;
  dying.stable = true;
  updateStatus(sim, creature, false);
}

/** Botched first aid. */
export function worsenDying(sim: Simulation, creature: Creature): void {
  const state = stateOf(sim, creature);
  dyingRulesOf(sim.setup.rules).worsen(state, { before: state.hp, lethal: 0, critical: false });
  updateStatus(sim, creature, false);
}

/** For a house rule that borrows a way of dying and gives no difficulty. */
export const DYING_DC = 10;

/** A dying creature spends its turn on this. */
export function rollRecovery(sim: Simulation, creature: Creature): void {
  const state = stateOf(sim, creature);
  const { rules } = sim.setup;
  const { dying } = state;
  const { recovery } = dyingRulesOf(rules);
  if (!recovery || !dying || dying.stable) return;
  const target = recovery.target(rules.dyingDc ?? DYING_DC, dying);
  const { penalty, help } = rollerModifiers(rules, creature, [], [ROLLS.recovery.id]);
  const dice = die(20, recovery.bonus(creature, state) + (help?.amount ?? 0) - (penalty?.amount ?? 0));
  const roller: Roller = { roll: (name, own) => roll(sim, name, own, creature, creature) };
  const { kept: rolled, discarded } = rollOnceOrTwice(roller, ROLLS.recovery, dice, { penalty, help });
  const change = rolled.setAside ? 0 : recovery.apply(rules, dying, rolled, target);
  const lost = Math.max(0, -change);
  if (lost > 0) sim.observer?.losesHp(creature, creature, "recovery", lost);
  state.hp += change;
  sim.events?.push({
    type: "recovery",
    rule: "recovery",
    on: creature.id,
    roll: rolled,
    discarded,
    target,
    lost,
    hp: state.hp,
  });
  updateStatus(sim, creature, false);
}

function conditionOf({ stable, dyingValue }: Dying): Condition {
  return stable ? lastingCondition(STABLE) : lastingCondition(DYING, dyingValue > 0 ? String(dyingValue) : null);
}

function withoutEnded(conditions: readonly Condition[], status: Status): Condition[] {
  return conditions.filter(
    ({ id }) =>
      id !== DYING && id !== STABLE && (status === "up" ? id !== UNCONSCIOUS : id !== CLIMBING && id !== BRACED),
  );
}

/** Brings a creature's status and conditions in line with its hit points and its dying. */
function updateStatus(sim: Simulation, creature: Creature, killed: boolean, canWound = true): void {
  const state = stateOf(sim, creature);
  const { rules } = sim.setup;
  const status = killed || isPastSaving(rules, creature, state) ? "dead" : state.hp <= 0 ? "down" : "up";
  // Where hit points go below 0, only a creature that is there can be dying.
  if (status !== "down" || (!dyingRulesOf(rules).stopsAtZero && state.hp + state.nonlethal >= 0)) state.dying = null;
  const old = conditionOn(state, DYING) ?? conditionOn(state, STABLE);
  const now = state.dying ? conditionOf(state.dying) : undefined;
  if (status === state.status && old?.id === now?.id && old?.intensity === now?.intensity) return;

  let conditions = status === "dead" ? [] : withoutEnded(state.conditions, status);
  if (status !== "up") conditions = withCondition(conditions, lastingCondition(PRONE));
  if (now) conditions = withCondition(conditions, now);
  if (canWound && dyingRulesOf(rules).wounds && old?.id === DYING && now?.id !== DYING && status !== "dead")
    conditions = withCondition(conditions, lastingCondition(WOUNDED, String(woundedValue(state) + 1)));
  state.conditions = conditions;
  state.status = status;
  sim.observer?.statusChanged(creature);
  sim.events?.push({ type: "status", rule: status, on: creature.id, status, conditions });
  if (status !== "up" && state.altitude > 0) queueFall(sim, undefined, creature);
  if (status !== "up" && state.carrying !== null) sim.reactions.push({ type: "drops-load", body: creature });
  const carrier = status === "dead" && state.carriedBy !== null && sim.setup.creaturesById.get(state.carriedBy);
  if (carrier) sim.reactions.push({ type: "drops-load", body: carrier });
  if (status === "dead" && state.held) sim.reactions.push({ type: "died-held", creature });
}
