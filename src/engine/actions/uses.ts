import type { Ability } from "../creatures/sheet.ts";
import { D6, ROLLS } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import type { Creature } from "../setup.ts";
import { type Actor, type Simulation, stateOf } from "../simulation.ts";
import type { CreatureState } from "../world.ts";
import type { Refusal } from "./rules.ts";

// Abilities that run out, or have to recharge.

type Limited = Ability & { readonly recharge?: number };

export function usesLeft({ used }: { readonly used: readonly string[] }, { name, uses, recharge }: Limited): number {
  if (uses === undefined && recharge === undefined) return Infinity;
  return Math.max(
    0,
    used.reduce((left, one) => left - Number(one === name), uses ?? 1),
  );
}

export function whySpent(state: CreatureState, ability: Limited): Refusal | undefined {
  if (usesLeft(state, ability) > 0) return undefined;
  return ability.recharge ? `${ability.name} has not recharged` : `no use of ${ability.name} is left`;
}

export function useUp({ sim, creature, state }: Actor, ability: Limited): void {
  sim.observer?.used(creature, ability);
  if (usesLeft(state, ability) < Infinity) state.used = [...state.used, ability.name];
}

/** The abilities that an action's `with` names, by name or by index. If it is absent, they all count. */
export function abilitiesNamed<One extends Ability>(
  all: readonly One[],
  wanted: string | number | undefined,
): readonly One[] {
  return wanted === undefined ? all : all.filter(({ name }, index) => wanted === name || wanted === index);
}

/** How an action's `with` names each ability: by its name or, where two share that, by its index. */
export function namesOrIndexes(all: readonly Ability[]): (string | number)[] {
  return all.map(({ name }, index) => (abilitiesNamed(all, name).length === 1 ? name : index));
}

/** At the start of a turn. */
export function rollRecharges(sim: Simulation, creature: Creature): void {
  const state = stateOf(sim, creature);
  for (const { name, recharge } of creature.attacks) {
    if (!recharge || !state.used.includes(name)) continue;
    const rolled = roll(sim, ROLLS.recharge, D6, creature, creature);
    if (rolled.total >= recharge) state.used = state.used.filter((one) => one !== name);
    sim.events?.push({
      type: "recharge",
      rule: "recharge",
      by: creature.id,
      source: name,
      roll: rolled,
      target: recharge,
    });
  }
}
