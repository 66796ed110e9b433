import { type Dice, mapParts, repeated } from "../../dice/dice.ts";
import { PRONE } from "../creatures/condition-ids.ts";
import type { Size } from "../creatures/size.ts";
import { mayRoll, type PossibleRoll, ROLLS } from "../rolls/names.ts";
import type { Rules } from "../rules.ts";
import { contestDice, naturalCritical } from "./contest.ts";
import type { CheckSpec, EffectSpec, PerilSpec } from "./spec.ts";
import { compileEffect, type Effect, possibleRollsOfStep } from "./steps.ts";

export interface AttackTest {
  readonly type: "attack";
  readonly bonus: number;
  readonly against: string;
  /** The lowest face of the d20 that can be a critical hit. */
  readonly threat: number;
}

export interface CheckTest {
  readonly type: "check";
  readonly skill: string;
  readonly dc: number;
  readonly ignoresWind: boolean;
  readonly sizePenalties: PerilSpec["sizePenalties"];
}

/** How a peril went, from its own side: a passed check is a miss, and a critically failed one a critical hit. */
export type PerilOutcome = "criticalMiss" | "miss" | "hit" | "criticalHit";

/** A peril compiled for play: one roll, and what each of its outcomes does. */
export interface Peril<Spec extends PerilSpec = PerilSpec> {
  /** As it was written, for describing it and for the keys that say when it acts. */
  readonly spec: Spec;
  readonly source: string | undefined;
  /** With none, it always hits. */
  readonly test: AttackTest | CheckTest | undefined;
  readonly upTo: Size | undefined;
  readonly liftsUpTo: Size | undefined;
  /** It can throw or carry off its victim, so bracing helps against it. */
  readonly lifts: boolean;
  readonly effects: Readonly<Record<PerilOutcome, Effect>>;
  /** What it does, with no roll, to a creature larger than `liftsUpTo`. */
  readonly tooHeavy: Effect;
}

/** As in `compileEffect`, a key that nothing here reads does not compile. */
export function compilePeril<Spec extends PerilSpec>(
  spec: Spec,
  rules: Rules,
  { threat = 20, multiplier = 2 }: { threat?: number; multiplier?: number } = {},
): Peril<Spec> {
  const { source, attack, against, check, dc, ignoresWind, sizePenalties, ...afterTest }: PerilSpec = spec;
  const { upTo, liftsUpTo, onMiss, onCritical, ...plain } = afterTest;
  ({}) satisfies Required<Omit<typeof plain, keyof EffectSpec>>;
  const test: Peril["test"] =
    attack !== undefined
      ? { type: "attack", bonus: attack, against: against ?? rules.armor, threat }
      : check !== undefined && dc !== undefined
        ? compileCheck({ check, dc }, ignoresWind, sizePenalties)
        : undefined;
  const critical = onCritical
    ? inheriting(plain, onCritical)
    : attack === undefined
      ? plain
      : multiplied(plain, rules, multiplier);
  return {
    spec,
    source,
    test,
    upTo,
    liftsUpTo,
    lifts: [plain, critical].some((one) => one.throw) || ("carries" in spec && spec.carries === true),
    effects: {
      criticalMiss: [],
      miss: onMiss ? compileEffect(inheriting(plain, onMiss)) : [],
      hit: compileEffect(plain),
      criticalHit: compileEffect(critical),
    },
    tooHeavy: compileEffect({
      ...plain,
      throw: undefined,
      conditions: plain.conditions?.filter(({ id }) => id !== PRONE),
    }),
  };
}

export function compileCheck(
  { check, dc }: CheckSpec,
  ignoresWind = false,
  sizePenalties?: PerilSpec["sizePenalties"],
): CheckTest {
  return { type: "check", skill: check, dc, ignoresWind, sizePenalties };
}

/** `onMiss` and `onCritical` deal the same sort of damage as a plain hit, and a `share` is of its dice. */
export function inheriting({ damage, damageType, nonlethal, stopsAtZero }: EffectSpec, own: EffectSpec): EffectSpec {
  return { damageType, nonlethal, stopsAtZero, damage: own.share === undefined ? undefined : damage, ...own };
}

/** A plain hit with the damage of the game's critical hit. */
function multiplied(hit: EffectSpec, rules: Rules, multiplier: number): EffectSpec {
  const critical = naturalCritical(rules);
  if (!hit.damage || !critical) return hit;
  // A confirmed hit multiplies the weapon's own dice and bonus, and leaves extra dice of another type as they are.
  const damage = mapParts(hit.damage, (dice, index) => {
    if (critical === "confirmed") return index === 0 ? repeated(dice, multiplier) : dice;
    return { ...repeated(dice, multiplier), plus: dice.plus };
  });
  return { ...hit, damage };
}

/** What decides which dice a peril can roll, beside the peril itself. */
export interface RollBounds {
  readonly rules: Rules;
  readonly directionDie: Dice;
  /** The highest skill of any creature, since in a pool a skill is a number of dice. */
  readonly bestSkill: number;
}

/** `mostBonus` is the most that can be added to its attack. */
export function possibleRollsOfPeril(peril: Peril, bounds: RollBounds, mostBonus = 0): PossibleRoll[] {
  const { test, effects } = peril;
  const attack = test?.type === "attack" ? contestDice(bounds.rules, test.bonus + mostBonus) : undefined;
  return [
    ...mayRoll(ROLLS.attack, attack),
    ...mayRoll(ROLLS.confirm, naturalCritical(bounds.rules) === "confirmed" ? attack : undefined),
    ...(test?.type === "check" ? possibleCheck(bounds) : []),
    ...[effects.hit, effects.miss, effects.criticalHit].flatMap((effect) => possibleRollsOfEffect(effect, bounds)),
  ];
}

export function possibleRollsOfEffect(effect: Effect, bounds: RollBounds): PossibleRoll[] {
  return effect.flatMap((step) => [
    ...possibleRollsOfStep(step, bounds.rules, bounds.directionDie),
    ...(step.type === "throw" && step.bowls ? possibleCheck(bounds) : []),
  ]);
}

export function possibleCheck({ rules, bestSkill }: RollBounds): PossibleRoll[] {
  return mayRoll(ROLLS.check, contestDice(rules, bestSkill));
}
