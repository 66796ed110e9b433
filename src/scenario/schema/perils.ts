import type * as z from "zod";
import { SIZES } from "../../engine/creatures/size.ts";
import type { ConditionSpec, EffectSpec, PerilSpec } from "../../engine/perils/spec.ts";
import { LIMITS } from "../limits.ts";
import {
  bonusOrPool,
  changes,
  damageNotation,
  decimal,
  either,
  flag,
  isRecord,
  keys,
  list,
  modifier,
  notation,
  oneOf,
  several,
  text,
  whole,
  withoutUnit,
} from "./fields.ts";

// The keys of a peril, as a scenario or a rules file can change them. `none` takes one away.

/** A reader for each key of one of the engine's shapes, less those of another. A key too few or too many does not compile. */
export type Readers<Shape, Less = object> = Record<Exclude<keyof Shape, keyof Less>, z.ZodType>;

export const size = oneOf("size", SIZES);
export const cells = whole(0, LIMITS.throwDistance);
export const rounds = whole(1, 1_000_000);
export const each = <Value>(names: readonly string[], value: z.ZodType<Value>): Record<string, z.ZodType<Value>> =>
  Object.fromEntries(names.map((name) => [name, value]));

export const mph = withoutUnit(/\s*mph\s*$/i, whole(0, LIMITS.mph));

export const check = changes("a check, as {check: balance, dc: 15}", { check: text(), dc: modifier });

export const condition: z.ZodType<ConditionSpec> = either(
  isRecord,
  keys("a condition, such as {id: dazed, intensity: moderate}", {
    id: text(),
    intensity: text().optional(),
    rounds: notation.optional(),
    easesTo: list(
      "stages",
      keys("a stage, as {intensity, rounds}", { intensity: text(), rounds: notation }),
      10,
    ).optional(),
    when: oneOf("occasion", ["hurt", "down", "below-zero"]).optional(),
    steady: flag.optional(),
  } satisfies Readers<ConditionSpec>),
  text().transform((id) => ({ id })),
);

const EFFECT = {
  throw: notation,
  downwind: flag,
  bowls: check,
  damage: damageNotation,
  damageType: text(),
  nonlethal: flag,
  lethalAtZero: flag,
  stopsAtZero: flag,
  fall: notation,
  fallPer: whole(1, LIMITS.throwDistance),
  fallOnImpact: flag,
  collision: notation,
  collisionCap: cells,
  conditions: several("conditions", condition, 10),
  endsTurn: flag,
} satisfies Readers<Omit<EffectSpec, "share">>;
export const effect = changes("an effect, such as {damage: 2d6}", { ...EFFECT, share: decimal(0, 10) });

export const PERIL = {
  ...EFFECT,
  source: text(),
  attack: bonusOrPool,
  against: text(),
  check: text(),
  dc: modifier,
  ignoresWind: flag,
  sizePenalties: changes("penalties by size", each(SIZES, modifier)),
  upTo: size,
  liftsUpTo: size,
  onMiss: effect,
  onCritical: effect,
} satisfies Readers<Omit<PerilSpec, "share">>;

export const peril = changes("a roll and its effect", PERIL);
