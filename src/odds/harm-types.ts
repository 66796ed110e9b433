import { ON_FIRE } from "../engine/creatures/condition-ids.ts";
import { typesIn } from "../engine/creatures/damage-types.ts";
import { areEnemies } from "../engine/creatures/sides.ts";
import type { EffectSpec } from "../engine/perils/spec.ts";
import { lastStep } from "../scenario/game/game.ts";
import { isDice } from "../scenario/house-rules/changes.ts";
import type { Scenario, ScenarioCreature } from "../scenario/scenario.ts";
import { groundPerilsIn } from "../scenario/variants/knobs.ts";
import { mayAttack } from "../tactics/index.ts";

/** The types of damage, and the conditions, that something in the scenario can deal to this creature. */
export function harmTo(scenario: Scenario, victim: ScenarioCreature): Set<string> {
  const { hazards, weather, creatures, interventions, book, map, game } = scenario;
  const found = new Set<string>();
  const isOrdered = ({ id }: ScenarioCreature): boolean =>
    interventions.some((one) => one.on === id && one.do === "attack");
  const attacks = creatures
    .filter((one) => mayAttack(one.tactic) || isOrdered(one))
    // An area falls on friends too.
    .flatMap((one) => one.attacks.filter(({ radius }) => radius !== undefined || areEnemies(one, victim)));
  const rings = hazards.map(({ rules }) => rules.ring && book.weather[rules.ring.weather]);
  collect([hazards.map(({ rules }) => rules), weather.map(({ rules }) => rules), rings, attacks], found);
  for (const key of groundPerilsIn(scenario)) {
    if (key === "drop") found.add("fall");
    else collect(book.settings[key], found);
  }
  for (const change of interventions.filter(({ on }) => on === victim.id)) {
    if (change.do === "damage") for (const type of typesIn(change.damageType)) found.add(type);
    if (change.do === "add") found.add(change.condition.id);
  }
  if (game) collect(lastStep(game).world.creatures[creatures.indexOf(victim)], found);
  if (found.has(ON_FIRE) || map.fire.length > 0) found.add("fire");
  return found;
}

/** An effect may lie at any depth in a kind's numbers. */
function collect(value: unknown, found: Set<string>): void {
  if (typeof value !== "object" || value === null || isDice(value)) return;
  const { damage, damageType, fall, collision, conditions } = value as EffectSpec;
  if (isDice(damage))
    for (const { type } of damage.parts ?? [{ type: undefined }])
      for (const one of typesIn(type ?? damageType)) found.add(one);
  if (isDice(fall)) found.add("fall");
  if (isDice(collision)) found.add("bludgeoning");
  if (Array.isArray(conditions)) for (const { id } of conditions) found.add(id);
  for (const inner of Object.values(value)) collect(inner, found);
}
