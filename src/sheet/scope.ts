import { BURIED, IN_A_PIT, ON_FIRE, PRONE, UNCONSCIOUS } from "../engine/creatures/condition-ids.ts";
import { areEnemies } from "../engine/creatures/sides.ts";
import { type WindLimits, windLimitFor } from "../engine/ground/spec.ts";
import type { Peril } from "../engine/perils/peril.ts";
import type { EffectStep } from "../engine/perils/steps.ts";
import type { Creature, Funnel, Hazard } from "../engine/setup.ts";

import type { Rulebook } from "../rules/ruleset.ts";
import { hindersSight } from "../scenario/resolve/optional-rules.ts";
import { mayAttack } from "../tactics/index.ts";
import { type Fight, hasCliffs, hasDrops } from "./fight.ts";
import { present } from "./model.ts";
import { partsThatAct } from "./stat-blocks/weather.ts";

/** What can happen in a fight, which decides the rules that its sheet needs. */
export interface Scope {
  /** The winds that test buildings and objects, in mph, strongest first. There are none if nothing can fail. */
  readonly winds: readonly number[];
  /** The weights of the buildings that can collapse, and of the objects that can strike. */
  readonly collapses: readonly Weighed[];
  readonly wreckage: readonly Weighed[];
  readonly conditions: readonly string[];
  readonly skills: readonly string[];
  readonly defenses: readonly string[];
  readonly has: (what: Happening) => boolean;
}

export interface Weighed {
  readonly weight: number;
  readonly names: readonly string[];
}

export type Happening =
  | "attacks"
  | "enemies"
  | "combat"
  | "damage"
  | "nonlethal"
  | "throws"
  | "collisions"
  | "breaking"
  | "catching"
  | "ropes"
  | "carrying"
  | "bracing"
  | "falls"
  | "cliffs"
  | "debris"
  | "weather"
  | "mixed-weather"
  | "gales"
  | "snow"
  | "spotting"
  | "resistances";

/** For a rulebook by itself. */
export function scopeOfAll({ settings }: Rulebook): Scope {
  const whole = [{ weight: 1, names: [] }];
  const conditions = [
    PRONE,
    ON_FIRE,
    BURIED,
    ...Object.keys(settings.conditions ?? {}),
    ...Object.keys(settings.moves),
  ];
  return {
    winds: [],
    collapses: whole,
    wreckage: whole,
    conditions: [...new Set(conditions)],
    skills: [],
    defenses: [],
    has: () => true,
  };
}

/** The highest quality that fails in this wind: 0 if none does, and 100 if all do. */
export function failsUpTo(limits: WindLimits | undefined, mph: number): number {
  let quality = 100;
  while (quality > 0 && !(limits && mph >= windLimitFor(limits, quality))) quality--;
  return quality;
}

/** It has an enemy, and one of the two would start something. At the table, any player might. */
export function canAttack({ creatures, scenario, isGame }: Fight, creature: Creature): boolean {
  const wouldFight = (other: Creature): boolean => isGame || mayAttack(creature.tactic) || mayAttack(other.tactic);
  return (
    creatures.some((other) => areEnemies(creature, other) && wouldFight(other)) ||
    scenario.interventions.some((one) => one.do === "attack" && one.on === creature.id)
  );
}

function withForms(hazard: Hazard): Hazard[] {
  return hazard.type === "funnel" ? [hazard, ...hazard.forms.map(({ funnel }) => funnel)] : [hazard];
}

function byWeight(things: readonly { readonly weight: number; readonly name: string }[]): Weighed[] {
  const weights = [...new Set(things.map(({ weight }) => weight))].filter(Boolean).sort((a, b) => b - a);
  return weights.map((weight) => ({
    weight,
    names: [...new Set(things.filter((one) => one.weight === weight).map(({ name }) => name))],
  }));
}

export function scopeOf(fight: Fight): Scope {
  const { scenario, setup, world, creatures, idiom, voice } = fight;
  const { rules, ground } = setup;
  const hazards = fight.hazards.flatMap(withForms);
  const funnels = hazards.filter((one): one is Funnel => one.type === "funnel");
  const weather = fight.weather.map((one) => partsThatAct({ idiom, weather: one, fight }));
  const mphOf = (all: readonly { rules: { mph?: number } }[]): number[] => all.flatMap(({ rules }) => rules.mph ?? []);
  const winds = [...new Set(mphOf([...funnels, ...weather]))].sort((a, b) => b - a);
  const mayFail = (limits: WindLimits | undefined, among = winds): boolean =>
    among.some((mph) => failsUpTo(limits, mph) > 0);
  const standing = ground.objects.filter(({ index }) => world.objects[index].status === "standing");
  const toppling = standing.filter(({ rules }) => mayFail(rules.topples));
  const collapsing = ground.buildings.filter(
    ({ rules, walls }) => mayFail(rules.walls) || walls.some(({ gate }) => setup.terrain.gates[gate]?.hp !== undefined),
  );
  const loose = ground.roofs.filter(({ building }) => !building);
  const limits = [
    ...ground.buildings.flatMap(({ rules }) => [rules.openings, rules.roof, rules.walls]),
    ...standing.map(({ rules }) => rules.topples),
  ];
  const hasDebris = limits.some((one) => mayFail(one, mphOf(funnels)));
  const attacks = creatures
    .filter((one) => canAttack(fight, one))
    .flatMap((one) => one.attacks.map(({ peril }) => peril));
  const forces = present<Peril>(
    ...hazards.flatMap(({ peril, trail, pull }) => [peril, trail, pull]),
    ...weather.flatMap((one) => [
      one.gust,
      one.flyers,
      one.climbers,
      one.headwind,
      one.flyersHeadwind,
      one.exposure,
      one.respite,
      ...one.strikes.map(({ peril }) => peril),
    ]),
    ...[...collapsing, ...loose].map(({ collapse }) => collapse),
    ...toppling.map(({ impact }) => impact),
    hasDebris && ground.debris,
  );
  const perils = [...forces, ...attacks];
  const steps: EffectStep[] = [
    ...perils.flatMap(({ effects }) => Object.values(effects).flat()),
    ...funnels.flatMap(({ whileHeld }) => whileHeld),
  ];
  const hasStep = (type: EffectStep["type"]): boolean => steps.some((step) => step.type === type);
  const floods = hazards.flatMap((one) => (one.type === "flood" ? [one.rules.flood] : []));
  const lifts = forces.some((peril) => peril.lifts) || floods.length > 0;
  const falls =
    hasCliffs(fight) ||
    (hasStep("throw") && (hasDrops(fight) || (setup.optional.pits && weather.some(({ rules }) => rules.pit)))) ||
    creatures.some(({ altitude }) => altitude > 0);
  const scripted = scenario.interventions;
  const hasRopes = world.creatures.some(({ ropedTo }) => ropedTo) || scripted.some((one) => one.do === "rope");
  const isHurt =
    creatures.some(({ index }) => world.creatures[index].hp <= 0) ||
    scripted.some((one) => one.do === "damage" || one.do === "set-hp");
  const damage = hasStep("damage") || hasStep("fall") || hasStep("collide") || falls || isHurt;
  const pits = setup.optional.pits ? weather.flatMap(({ rules }) => rules.pit ?? []) : [];
  const conditions = new Set([
    ...pits.flatMap(({ slide }) => (slide ? [BURIED] : [IN_A_PIT, BURIED])),
    ...(damage ? [PRONE] : []),
    ...steps.flatMap((step) =>
      step.type === "condition" ? [step.condition.id] : step.type === "throw" && step.bowls ? [PRONE] : [],
    ),
    ...creatures.flatMap(({ index }) => world.creatures[index].conditions.map(({ id }) => id)),
    ...scripted.flatMap((one) => (one.do === "add" ? [one.condition.id] : [])),
    ...(damage && rules.conditions?.[UNCONSCIOUS] ? [UNCONSCIOUS] : []),
  ]);
  const happenings: Record<Happening, unknown> = {
    attacks: perils.some(({ test }) => test?.type === "attack"),
    enemies: creatures.some((one) => creatures.some((other) => areEnemies(one, other))),
    combat: attacks.length,
    damage: damage || conditions.has(ON_FIRE),
    nonlethal: steps.some((step) => "rule" in step && step.rule === "nonlethal"),
    throws: hasStep("throw"),
    collisions: hasStep("collide"),
    breaking: setup.breakables.length,
    catching: lifts && (hasRopes || creatures.some(({ catches }) => catches)),
    ropes: hasRopes,
    carrying:
      creatures.some(
        ({ tactic, neutral, index }) =>
          tactic === "rescue" || (neutral && creatures.length > 1) || world.creatures[index].carrying,
      ) || scripted.some((one) => one.do === "pick-up" || one.do === "escort"),
    bracing: lifts && ground.hasLastResorts,
    falls,
    cliffs: hasCliffs(fight) || creatures.some(({ climbing, altitude }) => climbing && altitude > 0),
    debris: hasDebris,
    weather: weather.length,
    "mixed-weather": weather.filter(({ rules }) => rules.penalties).length > 1,
    gales: limits.some((one) => mayFail(one, mphOf(weather))),
    spotting: setup.optional.spotting && weather.some(({ rules }) => hindersSight(rules)),
    snow: world.snow > 0 || weather.some(({ rules }) => rules.snowfall),
    resistances: damage && creatures.some(({ resist, vulnerable }) => resist || vulnerable),
  };
  const has = (what: Happening): boolean => Boolean(happenings[what]);
  const skills = present(
    ...perils.map(({ test }) => test?.type === "check" && test.skill),
    ...steps.map((step) => step.type === "throw" && step.bowls?.check),
    ...floods.flatMap(({ notice, holdOn, getOut }) => [notice, holdOn.check, getOut.check]),
    has("catching") && rules.catching.check,
    (has("cliffs") || conditions.has(IN_A_PIT)) && rules.climbing.check,
    has("spotting") && rules.spotting.sight,
    has("spotting") && rules.spotting.hearing,
    conditions.has(BURIED) && rules.digging.check,
    damage && rules.firstAid?.check,
  );
  return {
    winds: limits.some((one) => mayFail(one)) ? winds : [],
    collapses: byWeight([
      ...collapsing.map(({ id, rules }) => ({ weight: rules.weight, name: voice.cause(id) })),
      ...loose.map(() => ({ weight: 1, name: "a roof of no building" })),
    ]),
    wreckage: byWeight(
      toppling.map(({ index, rules }) => ({ weight: rules.weight, name: scenario.map.objects[index].rules.name })),
    ),
    conditions: [...conditions],
    skills: [...new Set(skills)],
    defenses: [...new Set(present(...perils.map(({ test }) => test?.type === "attack" && test.against)))],
    has,
  };
}
