import { keyed } from "../../dice/luck.ts";
import type { AttackSpec } from "../../engine/creatures/sheet.ts";
import { compilePeril } from "../../engine/perils/peril.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Attack, Creature } from "../../engine/setup.ts";
import { packed } from "../../grid/cell.ts";
import type { Terrain } from "../../grid/terrain/terrain.ts";
import type { Scenario } from "../scenario.ts";
import { sameShape } from "./same-shape.ts";
import { turnOrder } from "./turn-order.ts";

export function attackOf(spec: AttackSpec, rules: Rules): Attack {
  const { name, weapon: _, range: _range, uses: _uses, actions: _actions, ...afterAbility } = spec;
  const { radius: _radius, recharge: _recharge, agile: _agile, threat, multiplier, ...peril } = afterAbility;
  // With degrees of success, a critical hit deals double, and so does a critically failed save for half.
  const doubles = rules.naturals === "degrees" && (peril.attack !== undefined || peril.onMiss?.share !== undefined);
  const onCritical = peril.onCritical ?? (doubles ? { ...peril, share: 2 } : undefined);
  return { ...spec, peril: compilePeril({ ...peril, source: name, onCritical }, rules, { threat, multiplier }) };
}

export function compileCreatures(scenario: Scenario, terrain: Terrain): Creature[] {
  const order = turnOrder(scenario);
  // Each field is named, so that all creatures have one shape and the engine's reads of them stay quick.
  return scenario.creatures.map((sheet, index): Creature => {
    const passage = terrain.passage(sheet.footprint);
    return {
      type: "creature",
      id: sheet.id,
      key: keyed(sheet.id).key,
      index,
      turn: order.indexOf(sheet.id),
      at: packed(sheet.at),
      hp: sheet.hp,
      size: sheet.size,
      speed: sheet.speed,
      walkSpeed: sheet.walkSpeed,
      flying: sheet.flying,
      vision: sheet.vision,
      gear: sheet.gear,
      constitution: sheet.constitution,
      defenses: sheet.defenses,
      skills: sheet.skills,
      attacks: sheet.attacks.map((spec) => sameShape.attack(attackOf(spec, scenario.book.settings))),
      multiattack: sheet.multiattack,
      heals: sheet.heals,
      teleport: sheet.teleport,
      resist: sheet.resist,
      vulnerable: sheet.vulnerable,
      immune: sheet.immune,
      advantage: sheet.advantage,
      disadvantage: sheet.disadvantage,
      bonuses: sheet.bonuses,
      morale: sheet.morale,
      aid: sheet.aid,
      catches: sheet.catches,
      ropedTo: sheet.ropedTo,
      tactic: sheet.tactic,
      team: sheet.team,
      neutral: sheet.neutral,
      lingers: sheet.lingers,
      climbing: sheet.climbing,
      prepared: sheet.prepared,
      altitude: sheet.altitude,
      route: sheet.route.map(packed),
      arrives: sheet.arrives,
      footprint: passage.footprint,
      passage,
    };
  });
}
