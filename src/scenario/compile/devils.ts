import type { Form } from "../../engine/ground/events.ts";
import { isFloodSpec } from "../../engine/hazards/spec.ts";
import type { EffectSpec } from "../../engine/perils/spec.ts";
import type { FunnelKind, Rulebook } from "../../rules/ruleset.ts";
import { SHAPE } from "../schema/hazards.ts";

const DEVILS = {
  fire: { kind: "fire-devil", name: "fire devil", look: "fire", damageType: "fire" },
  snow: { kind: "snow-devil", name: "snow devil", look: "snow", damageType: "cold" },
  sand: { kind: "dust-devil", name: "dust devil", look: "dust", damageType: "bludgeoning" },
} as const;

/** All that decides where it is and what is around it. */
const KEPT = [
  "size",
  "speed",
  "ring",
  "moves",
  "whenBlocked",
  "height",
  "shelter",
  ...(Object.keys(SHAPE) as (keyof typeof SHAPE)[]),
] as const;

/**
 * The numbers of the devil that a funnel becomes: its game's, or where that has none, its own with the devil's type of
 * damage and no throw. It keeps its shape and its way of moving.
 */
export function devilOf(funnel: FunnelKind, form: Form, { hazards }: Rulebook): FunnelKind {
  const { kind, name, look, damageType } = DEVILS[form];
  const own = Object.hasOwn(hazards, kind) ? hazards[kind] : undefined;
  if (own && !isFloodSpec(own)) return { ...own, ...Object.fromEntries(KEPT.map((key) => [key, funnel[key]])) };
  const asDevil = <Effect extends EffectSpec | undefined>(effect: Effect): Effect =>
    effect && {
      ...effect,
      ...(effect.damage && { damage: { ...effect.damage, parts: undefined } }),
      damageType,
      throw: undefined,
      conditions: [],
    };
  const { onMiss, onCritical } = funnel;
  return {
    ...asDevil(funnel),
    name,
    look,
    carries: undefined,
    onMiss: asDevil(onMiss),
    onCritical: asDevil(onCritical),
  };
}
