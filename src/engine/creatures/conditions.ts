import type { Keyed } from "../../dice/luck.ts";
import type { ConditionSpec } from "../perils/spec.ts";
import { ROLLS, type Roll } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import { type ConditionRules, type Rules, turnRulesOf } from "../rules.ts";
import type { Creature } from "../setup.ts";
import { queueFall, type Simulation, stateOf } from "../simulation.ts";
import type { Condition, CreatureState } from "../world.ts";
import { BRACED, BURIED, CLIMBING, DYING, IN_A_PIT, ON_FIRE, PRONE, STABLE, WOUNDED } from "./condition-ids.ts";
import type { RecoverEvent } from "./events.ts";

/** The setting `moves` counts a whole turn as this many, whatever the game. */
export const FULL_MOVES = 2;

export function has({ conditions }: CreatureState, id: string): boolean {
  for (let i = 0; i < conditions.length; i++) if (conditions[i].id === id) return true;
  return false;
}

export function conditionOn({ conditions }: CreatureState, id: string): Condition | undefined {
  for (let i = 0; i < conditions.length; i++) if (conditions[i].id === id) return conditions[i];
  return undefined;
}

/** A condition that stays until something ends it. */
export function lastingCondition(id: string, intensity: string | null = null): Condition {
  return { id, intensity, until: null };
}

/** The list with this condition added, in place of any of the same id. */
export function withCondition(conditions: readonly Condition[], added: Condition): Condition[] {
  if (conditions.length === 0) return [added];
  if (conditions.length === 1) {
    const other = conditions[0];
    return other.id === added.id ? [added] : other.id > added.id ? [added, other] : [other, added];
  }
  const others = withoutCondition(conditions, added.id);
  let place = others.length;
  for (; place > 0 && others[place - 1].id > added.id; place--) others[place] = others[place - 1];
  others[place] = added;
  return others;
}

function withoutCondition(conditions: readonly Condition[], id: string): Condition[] {
  // A copy that shrinks takes a quarter of the memory that `filter` does.
  const others = conditions.slice();
  let kept = 0;
  for (let i = 0; i < conditions.length; i++) if (conditions[i].id !== id) others[kept++] = conditions[i];
  while (others.length > kept) others.pop();
  return others;
}

export function conditionRules({ conditions }: Rules, id: string): ConditionRules | undefined {
  if (conditions === undefined) return undefined;
  const found = conditions[id];
  return found !== undefined && Object.hasOwn(conditions, id) ? found : undefined;
}

/** Whether any of its conditions makes the creature helpless, immobile or slow. */
export function isMade(rules: Rules, state: CreatureState, what: "helpless" | "immobile" | "slows"): boolean {
  if (rules.conditions === undefined) return false;
  for (let i = 0; i < state.conditions.length; i++)
    if (conditionRules(rules, state.conditions[i].id)?.[what]) return true;
  return false;
}

export function isHelpless(rules: Rules, state: CreatureState): boolean {
  return state.status !== "up" || isMade(rules, state, "helpless");
}

/** A condition with no rule is only a note on the creature's card. */
export function hasRule(rules: Rules, id: string): boolean {
  const builtIn = [
    PRONE,
    ON_FIRE,
    CLIMBING,
    BRACED,
    BURIED,
    IN_A_PIT,
    DYING,
    STABLE,
    ...(rules.dying === "recovery-checks" ? [WOUNDED] : []),
  ];
  return builtIn.includes(id) || Object.hasOwn(rules.moves, id) || conditionRules(rules, id) !== undefined;
}

export function addCondition(sim: Simulation, by: Keyed, creature: Creature, spec: ConditionSpec): void {
  const { id, intensity } = spec;
  const state = stateOf(sim, creature);
  if (creature.immune?.includes(id)) return;
  if (intensity !== undefined) addTimedCondition(sim, by, creature, spec, intensity);
  else if (!has(state, id)) {
    state.conditions = withCondition(state.conditions, lastingCondition(id));
    sim.events?.push({
      type: "condition",
      rule: "condition",
      by: by.id,
      on: creature.id,
      condition: lastingCondition(id),
    });
  }
  if (id === PRONE && state.carrying !== null) sim.reactions.push({ type: "drops-load", body: creature });
  if (id === PRONE && state.altitude > 0) queueFall(sim, by, creature);
  if (id === PRONE) endClimbing(sim, state);
  else if (conditionRules(sim.setup.rules, id)?.helpless) addCondition(sim, by, creature, { id: PRONE });
}

/** An inlined `indexOf`: for a list of three, calling that costs more than the search. */
function levelOf(intensities: readonly string[], intensity: string | null): number {
  if (intensity !== null) for (let i = 0; i < intensities.length; i++) if (intensities[i] === intensity) return i;
  return -1;
}

function addTimedCondition(
  sim: Simulation,
  by: Keyed,
  creature: Creature,
  { id, rounds, steady, easesTo }: ConditionSpec,
  intensity: string,
): void {
  const state = stateOf(sim, creature);
  const { intensities, conditionRounds, conditionsStack } = sim.setup.rules;
  const { round, turn } = sim.world;
  const duration = roll(sim, ROLLS.duration, rounds ?? conditionRounds, by, creature);
  if (duration.setAside) return;
  const old = conditionOn(state, id);
  const oldLevel = old ? levelOf(intensities, old.intensity) : -1;
  const ownLevel = Math.max(0, levelOf(intensities, intensity));
  const level = Math.min(intensities.length - 1, Math.max(ownLevel, oldLevel + (conditionsStack && !steady ? 1 : 0)));
  // It costs as many turns as it has rounds, so this round counts only if the victim's turn is still to come.
  const until = round + duration.total - (turn > creature.turn ? 0 : 1);
  if (steady && old?.until && oldLevel > ownLevel) {
    // A mild cause must not prolong a worse intensity. It takes over when that one ends.
    const after = { intensity: intensities[ownLevel], rounds: until - old.until };
    if (after.rounds > 0) state.conditions = withCondition(state.conditions, { ...old, easesTo: [after] });
    return;
  }
  const condition: Condition = { id, intensity: intensities[level], until: Math.max(until, old?.until ?? until) };
  const stages = easesTo && rollStages(sim, by, creature, easesTo, condition);
  if (stages) condition.until = until;
  else if (old?.easesTo) condition.easesTo = old.easesTo;
  state.conditions = withCondition(state.conditions, condition);
  expiresAfter(sim, until);
  if (steady && level === oldLevel) return;
  sim.events?.push({
    type: "condition",
    rule: level > oldLevel && old ? "condition-again" : "condition",
    by: by.id,
    on: creature.id,
    condition,
    rounds: steady ? undefined : duration,
    stages,
  });
}

/** Rolls how long each milder stage lasts, and gives the condition those stages. */
function rollStages(
  sim: Simulation,
  by: Keyed,
  creature: Creature,
  easesTo: NonNullable<ConditionSpec["easesTo"]>,
  condition: Condition,
): Roll[] {
  const stages = easesTo.map((stage) => roll(sim, ROLLS.duration, stage.rounds, by, creature));
  condition.easesTo = easesTo.map((stage, i) => ({ intensity: stage.intensity, rounds: stages[i].total }));
  return stages;
}

export function endCondition(
  sim: Simulation,
  state: CreatureState,
  id: string,
  rule: RecoverEvent["rule"],
  rolled?: Roll,
): void {
  state.conditions = withoutCondition(state.conditions, id);
  sim.events?.push({ type: "recover", rule, on: state.id, condition: id, roll: rolled });
}

export function endClimbing(sim: Simulation, state: CreatureState): void {
  if (has(state, CLIMBING)) endCondition(sim, state, CLIMBING, "off-the-wall");
}

/** Ends the conditions whose time is up, or moves them to their next stage. */
export function expireConditions(sim: Simulation): void {
  const { round, creatures } = sim.world;
  sim.nextExpiry = NEVER_EXPIRES;
  for (let i = 0; i < creatures.length; i++) {
    const { conditions } = creatures[i];
    for (let j = 0; j < conditions.length; j++) {
      const { until } = conditions[j];
      if (until === null) continue;
      if (until < round) wearOff(sim, creatures[i], conditions[j]);
      else expiresAfter(sim, until);
    }
  }
}

const NEVER_EXPIRES = 2 ** 30 - 1;

/** Whatever gives a condition its `until` has to call this. */
function expiresAfter(sim: Simulation, until: number): void {
  if (until < sim.nextExpiry) sim.nextExpiry = until + 1;
}

function wearOff(sim: Simulation, state: CreatureState, { id, easesTo }: Condition): void {
  if (!easesTo?.length) {
    endCondition(sim, state, id, "wears-off");
    return;
  }
  const [{ intensity, rounds }, ...later] = easesTo;
  const condition = { id, intensity, until: sim.world.round + rounds - 1, easesTo: later };
  expiresAfter(sim, condition.until);
  state.conditions = withCondition(state.conditions, condition);
  sim.events?.push({ type: "condition", rule: "eases", on: state.id, condition });
}

/** The moves that the creature has this turn. The worst of its conditions decides. */
export function movesOf(rules: Rules, state: CreatureState): number {
  if (isHelpless(rules, state)) return 0;
  let allowed = FULL_MOVES;
  for (let i = 0; i < state.conditions.length; i++) {
    const { id, intensity } = state.conditions[i];
    const byLevel = rules.moves[id];
    if (!Array.isArray(byLevel)) continue;
    const level = Math.max(0, levelOf(rules.intensities, intensity));
    allowed = Math.min(allowed, byLevel[Math.min(level, byLevel.length - 1)]);
  }
  return (allowed * turnRulesOf(rules).moves) / FULL_MOVES;
}
