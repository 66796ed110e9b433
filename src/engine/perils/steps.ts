import { type Dice, repeated, totalRange } from "../../dice/dice.ts";
import type { Keyed } from "../../dice/luck.ts";
import { mayRoll, type PossibleRoll, ROLLS } from "../rolls/names.ts";
import type { Rules } from "../rules.ts";
import type { CheckSpec, ConditionSpec, EffectSpec } from "./spec.ts";

export interface ThrowStep {
  readonly type: "throw";
  readonly distance: Dice;
  readonly downwind: boolean;
  readonly bowls: CheckSpec | undefined;
  /** For each blocked cell, up to the cap. */
  readonly collision: Dice | undefined;
  readonly collisionCap: number;
  /** The dice for the first few numbers of blocked cells, from 0. */
  readonly collisions: readonly Dice[];
}

export interface DamageStep {
  readonly type: "damage";
  readonly dice: Dice;
  readonly share: number | undefined;
  readonly damageType: string | undefined;
  /** How it counts on a creature that has hit points, and on one that has none. */
  readonly rule: "damage" | "nonlethal" | "stops-at-zero";
  readonly ruleAtZero: DamageStep["rule"];
}

/** Damage for the flight of the throw before it. */
export interface FallStep {
  readonly type: "fall";
  readonly rollName: Keyed;
  readonly dice: Dice;
  readonly perCells: number | undefined;
  readonly onlyOnImpact: boolean;
  readonly rule: "fall" | "nonlethal";
  readonly longestFlight: number;
}

/** One thing that an effect does. `collide` deals the damage of the walls that the throw hit. */
export type EffectStep =
  | ThrowStep
  | DamageStep
  | FallStep
  | { readonly type: "collide" }
  | { readonly type: "condition"; readonly condition: ConditionSpec }
  | { readonly type: "end-turn" };

export type Effect = readonly EffectStep[];

const FEW_CELLS = 4;

/** Every key is named here, so a key that is added to `EffectSpec` and given no step does not compile. */
export function compileEffect(spec: EffectSpec): Effect {
  const { throw: distance, downwind = false, bowls, collision, collisionCap = Infinity, ...afterThrow } = spec;
  const { damage, share, damageType, nonlethal, lethalAtZero, stopsAtZero, ...afterDamage } = afterThrow;
  const { fall, fallPer, fallOnImpact = false, conditions = [], endsTurn, ...unread } = afterDamage;
  unread satisfies Record<string, never>;

  const steps: EffectStep[] = [];
  if (distance) {
    const length = collision ? Math.min(collisionCap, FEW_CELLS) + 1 : 0;
    const collisions = Array.from({ length }, (_, cells) => repeated(collision as Dice, cells));
    steps.push({ type: "throw", distance, downwind, bowls, collision, collisionCap, collisions });
  }
  if (damage) {
    const lethal = stopsAtZero ? "stops-at-zero" : "damage";
    const rule = nonlethal ? "nonlethal" : lethal;
    steps.push({ type: "damage", dice: damage, share, damageType, rule, ruleAtZero: lethalAtZero ? lethal : rule });
  }
  if (distance && fall)
    steps.push({
      type: "fall",
      // With no other damage, the fall's roll is named `damage`, so that a pin finds it.
      rollName: damage ? ROLLS.fall : ROLLS.damage,
      dice: fall,
      perCells: fallPer,
      onlyOnImpact: fallOnImpact,
      rule: nonlethal ? "nonlethal" : "fall",
      longestFlight: longest(distance),
    });
  if (distance && collision) steps.push({ type: "collide" });
  for (const condition of conditions) steps.push({ type: "condition", condition });
  if (endsTurn) steps.push({ type: "end-turn" });
  return steps;
}

function longest(distance: Dice): number {
  return Math.max(1, totalRange(distance).max);
}

/** The rolls that a step may make, so that a pin can be checked before any fight. */
export function possibleRollsOfStep(step: EffectStep, rules: Rules, directionDie: Dice): PossibleRoll[] {
  switch (step.type) {
    case "throw": {
      const { distance, collision, collisionCap } = step;
      const cells = Math.max(1, Math.min(longest(distance), collisionCap));
      return [
        ...mayRoll(ROLLS.throwDirection, step.downwind ? undefined : directionDie),
        ...mayRoll(ROLLS.throwDistance, distance),
        ...mayRoll(ROLLS.collision, collision && repeated(collision, cells), collision),
      ];
    }
    case "damage":
      return [step.dice, ...(step.dice.parts ?? []).map(({ dice }) => dice)].flatMap((dice) =>
        mayRoll(ROLLS.damage, dice),
      );
    case "fall":
      return mayRoll(step.rollName, repeated(step.dice, step.longestFlight), step.dice);
    case "condition":
      return possibleRollsOfCondition(step.condition, rules);
    case "collide":
    case "end-turn":
      return [];
  }
}

export function possibleRollsOfCondition(condition: ConditionSpec, rules: Rules): PossibleRoll[] {
  const { intensity, rounds = rules.conditionRounds, easesTo = [] } = condition;
  const durations = intensity === undefined ? [] : [rounds, ...easesTo.map((stage) => stage.rounds)];
  return durations.flatMap((dice) => mayRoll(ROLLS.duration, dice));
}
