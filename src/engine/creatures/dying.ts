import { degreeOf } from "../perils/contest.ts";
import type { Roll } from "../rolls/names.ts";
import type { Rules } from "../rules.ts";
import type { Creature } from "../setup.ts";
import type { CreatureState, Dying } from "../world.ts";
import { WOUNDED } from "./condition-ids.ts";

// The ways in which games decide who dies.

/** All the damage of one hit. */
export interface Blow {
  /** The victim's hit points before it. */
  readonly before: number;
  /** Overkill included. */
  readonly lethal: number;
  readonly critical: boolean;
}

interface DyingRules {
  /** Hit points do not go below 0, and a creature that does not linger dies there. */
  readonly stopsAtZero: boolean;
  /** Whether hit points this low are death, however they were lost. `nonlethal` is the part of the loss that was. */
  isFatalHp(rules: Rules, creature: Creature, hp: number, nonlethal: number): boolean;
  /** Whether a blow kills outright, by its size. */
  isMassive(rules: Rules, creature: Creature, blow: Blow): boolean;
  /** Starts or worsens the dying of a creature that lethal damage has left at 0 or fewer. */
  worsen(state: CreatureState, blow: Blow): void;
  /** The dying value at which a creature dies, for a house rule that borrows this way of dying and gives none. */
  readonly limit: number;
  readonly healingStabilises?: boolean;
  /** Each time that a creature stops dying, it is wounded once more. */
  readonly wounds?: boolean;
  /** The roll of a dying creature's turn. `apply` returns the hit points that it gains or loses. */
  readonly recovery?: {
    bonus(creature: Creature, state: CreatureState): number;
    target(dc: number, dying: Dying): number;
    apply(rules: Rules, dying: Dying, rolled: Roll, target: number): number;
  };
}

function startDying(state: CreatureState): Dying {
  if (!state.dying || state.dying.stable) state.dying = { dyingValue: 0, saves: 0, stable: false };
  return state.dying;
}

export function woundedValue({ conditions }: CreatureState): number {
  const wounded = conditions.find(({ id }) => id === WOUNDED);
  return wounded ? Number(wounded.intensity) || 1 : 0;
}

const RECOVERY_CHANGES = { "critical-success": -2, success: -1, failure: 1, "critical-failure": 2 };

const DYING_RULES: Record<Rules["dying"], DyingRules> = {
  threshold: {
    stopsAtZero: false,
    isFatalHp: (rules, creature, hp) => hp <= -rules.deathAt * creature.hp,
    isMassive: () => false,
    worsen() {},
    limit: Infinity,
  },

  // Nonlethal damage is a total of its own here, so it does not count towards death.
  bleeding: {
    stopsAtZero: false,
    isFatalHp: (rules, creature, hp, nonlethal) => hp + nonlethal <= -rules.deathAt * creature.constitution,
    isMassive: () => false,
    worsen(state) {
      if (state.hp + state.nonlethal < 0) startDying(state);
    },
    limit: Infinity,
    healingStabilises: true,
    recovery: {
      bonus: (creature, state) => (creature.constitution >> 1) - 5 + state.hp + state.nonlethal,
      target: (dc) => dc,
      apply(_rules, dying, { shown, total }, target) {
        dying.stable = shown === 20 || total >= target;
        return dying.stable ? 0 : -1;
      },
    },
  },

  "recovery-checks": {
    stopsAtZero: true,
    isFatalHp: () => false,
    isMassive: (rules, creature, { lethal }) => lethal >= rules.deathAt * creature.hp,
    worsen(state, { critical }) {
      const dying = startDying(state);
      dying.dyingValue += (critical ? 2 : 1) + (dying.dyingValue === 0 ? woundedValue(state) : 0);
    },
    limit: 4,
    wounds: true,
    recovery: {
      bonus: () => 0,
      target: (dc, { dyingValue }) => dc + dyingValue,
      apply(rules, dying, rolled, target) {
        dying.dyingValue = Math.max(0, dying.dyingValue + RECOVERY_CHANGES[degreeOf(rules, rolled, target, false)]);
        dying.stable = dying.dyingValue === 0;
        return 0;
      },
    },
  },

  "death-saves": {
    stopsAtZero: true,
    isFatalHp: () => false,
    isMassive: (rules, creature, { before, lethal }) => lethal - before >= rules.deathAt * creature.hp,
    worsen(state, { before, critical }) {
      const dying = startDying(state);
      if (before === 0) dying.dyingValue += critical ? 2 : 1;
    },
    limit: 3,
    recovery: {
      bonus: () => 0,
      target: (dc) => dc,
      apply(_rules, dying, { shown, total }, target) {
        if (shown === 20) return 1;
        if (total >= target && (shown > 1 || target <= 1)) dying.stable = ++dying.saves >= 3;
        else dying.dyingValue += shown === 1 ? 2 : 1;
        return 0;
      },
    },
  },
};

export function dyingRulesOf(rules: Rules): DyingRules {
  return DYING_RULES[rules.dying];
}

/** Whether its hit points or its dying value have reached the point of death. */
export function isPastSaving(rules: Rules, creature: Creature, state: CreatureState): boolean {
  const { isFatalHp, limit } = dyingRulesOf(rules);
  if (state.hp > 0) return false;
  return (
    isFatalHp(rules, creature, state.hp, state.nonlethal) ||
    (state.dying !== null && state.dying.dyingValue >= (rules.dyingLimit ?? limit))
  );
}

/** Whether a blow that has left a creature at 0 or fewer kills it at once. */
export function killsOutright(rules: Rules, creature: Creature, blow: Blow): boolean {
  const { stopsAtZero, isMassive } = dyingRulesOf(rules);
  return blow.lethal > 0 && ((stopsAtZero && !creature.lingers) || isMassive(rules, creature, blow));
}
