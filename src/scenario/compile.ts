import { idOf, newId } from "../cache/ids.ts";
import { keyed, luckOf } from "../dice/luck.ts";
import type { OptionalRule } from "../engine/optional-rules.ts";
import { compilePeril } from "../engine/perils/peril.ts";
import type { Rules } from "../engine/rules.ts";
import type { Attack, Creature, Hazard, Intervention, ScenarioMark } from "../engine/setup.ts";
import type { AttackSpec } from "../engine/sheet.ts";
import { relationsAmong } from "../engine/sides.ts";
import type { PlayableSetup } from "../engine/simulation.ts";
import { isLeftAlone } from "../engine/start-of-turn.ts";
import { INCH } from "../engine/weather/current.ts";
import { actingIn, compileWeather, weatherInFight } from "../engine/weather/weather.ts";
import { packed } from "../grid/cell.ts";
import type { Terrain } from "../grid/terrain.ts";
import { FOLLOWING, TACTICS } from "../tactics/index.ts";
import { compileGround } from "./compile-ground.ts";
import { compileHazards } from "./compile-hazards.ts";
import { compileMap } from "./compile-map.ts";
import { ringsOf, timedWeatherOf, windMatters } from "./compile-weather.ts";
import { laterWeatherOf, rulesThatApply } from "./optional-rules.ts";
import { sameShape } from "./same-shape.ts";
import type { Scenario, ScenarioHazard } from "./scenario.ts";

const setups = new WeakMap<Scenario, PlayableSetup>();

/** Hands the engine its map, rules and tactics. The work is done once for each scenario. */
export function compile(scenario: Scenario): PlayableSetup {
  const setup = setups.get(scenario) ?? build(scenario);
  setups.set(scenario, setup);
  return setup;
}

type Script = Pick<Scenario, "pins" | "interventions" | "table" | "seed" | "game">;

/**
 * The scenario with other pins, interventions, seed or game. None of those bears on its map or its pieces, so it shares
 * what was compiled of them.
 */
export function rescripted(
  scenario: Scenario,
  keys: Partial<Script & Pick<Scenario, "rounds" | "whatIf" | "source" | "warnings">>,
): Scenario {
  const changed = { ...scenario, ...keys };
  const setup = compile(scenario);
  setups.set(changed, { ...setup, ...scriptOf(changed, setup.terrain) });
  return changed;
}

function scriptOf(
  { pins, interventions, table, seed, game }: Script,
  terrain: Terrain,
): Pick<PlayableSetup, "pins" | "interventions" | "isScripted" | "table" | "standing" | "groundAtStart"> {
  const standing = game?.steps.at(-1)?.world;
  const byRound = new Map<number, Intervention[]>();
  for (const intervention of interventions) {
    const due = byRound.get(intervention.round) ?? [];
    due.push(intervention);
    byRound.set(intervention.round, due);
  }
  return {
    pins,
    interventions: byRound,
    isScripted: byRound.size > 0 || table !== undefined,
    table: table && { ...table, seed, luck: luckOf(seed) },
    standing,
    groundAtStart: standing ? newId() : idOf(terrain),
  };
}

function build(scenario: Scenario): PlayableSetup {
  const rules = sameShape.rules(scenario.book.settings);
  const { terrain, pathfinder, breakables } = compileMap(scenario.map);
  const compiled = compileHazards(scenario, terrain, pathfinder.area);
  const { hazards } = compiled;
  const creatures = creaturesOf(scenario, terrain);
  const weather = scenario.weather.map((one, i) =>
    weatherInFight(one.id, i, one, compileWeather(sameShape.weather(one.rules), rules)),
  );
  const changes = [...new Set([1, ...weather.flatMap(({ start, end }) => [start, (end ?? 0) + 1])])].sort(
    (a, b) => a - b,
  );
  const byId = new Map([...hazards, ...creatures].map((one) => [one.id, one]));
  const rings = ringsOf(scenario, hazards);
  const plays = (rule: OptionalRule): boolean => scenario.optionalRules.includes(rule);
  const optional = {
    durations: plays("durations"),
    spotting: plays("spotting") && rulesThatApply(scenario).includes("spotting"),
    shelters: plays("shelters"),
    pits: plays("pits"),
  };
  const hasWeather = weather.length + rings.length > 0;
  const tactics = scenario.creatures.map(({ tactic }) => TACTICS[tactic]);
  const order = turnOrder(scenario).map((id) => byId.get(id) as Hazard | Creature);
  const surroundings = { ...compiled, hasWeather, optional };
  return {
    mark: markOf(scenario),
    rules,
    terrain,
    pathfinder,
    breakables,
    ground: compileGround(scenario.map, terrain, scenario.book.settings),
    creatures,
    creaturesById: new Map(creatures.map((creature) => [creature.id, creature])),
    relations: relationsAmong(creatures),
    widest: creatures.reduce((most, { footprint }) => Math.max(most, footprint.after), 0),
    latecomers: creatures.filter(({ arrives }) => arrives !== undefined),
    catchers: creatures.filter(({ catches }) => catches),
    following: FOLLOWING,
    tactics,
    idlers: order.map((one) =>
      one.type === "creature" && !tactics[one.index] && isLeftAlone(surroundings, one) ? one.index : -1,
    ),
    ...compiled,
    weather,
    weatherChanges: changes.map((round) => ({ start: round, weather: actingIn(weather, round) })),
    timedWeather: timedWeatherOf(scenario, weather, weather.length + rings.length, rules),
    optional,
    rings,
    hasWeather,
    snow: Math.round(scenario.snow * INCH),
    order,
    wind:
      scenario.wind ??
      (windMatters({ ...scenario, weather: [...scenario.weather, ...laterWeatherOf(scenario)] }) ? "roll" : undefined),
    skipsUnfitPins: scenario.version === 1,
    ...scriptOf(scenario, terrain),
  };
}

function markOf(scenario: Scenario): ScenarioMark {
  const { name, book, map, creatures, hazards, weather } = scenario;
  const ids = [creatures, hazards, weather, map.doors].map((all) => all.map(({ id }) => id));
  const rings = hazards.map(({ rules }) => rules.ring?.weather);
  const shape = [book.id, map.layout, map.width, map.height, map.sections.length, ids, rings, turnOrder(scenario)];
  // Only where there are any, so that the mark of a stored world stays as it was.
  const things = [...map.buildings, ...map.objects].map(({ id }) => id);
  if (things.length > 0) shape.push(map.blocks.length, things);
  shape.push(...laterWeatherOf(scenario).map(({ id }) => id));
  const { high, low } = luckOf(JSON.stringify(shape));
  return { name, key: [high, low].map((bits) => (bits >>> 0).toString(16).padStart(8, "0")).join("") };
}

/** What a creature that has no initiative counts as, against a hazard's count. */
export const USUAL_INITIATIVE = 10;

/**
 * Ids in the order of their turns. Creatures go by the highest initiative, and those without one follow. A hazard goes
 * before the first creature whose count it beats or, if it has none, before them all. Ties keep the file's order.
 */
export function turnOrder({ creatures, hazards }: Pick<Scenario, "creatures" | "hazards">): string[] {
  const countOf = ({ rules }: ScenarioHazard): number => rules.initiative ?? 1e9;
  const waiting = hazards.toSorted((a, b) => countOf(b) - countOf(a));
  const order: { id: string }[] = [];
  for (const creature of creatures.toSorted((a, b) => (b.initiative ?? -1e9) - (a.initiative ?? -1e9))) {
    const beatIt = waiting.filter((hazard) => countOf(hazard) > (creature.initiative ?? USUAL_INITIATIVE));
    order.push(...waiting.splice(0, beatIt.length), creature);
  }
  return [...order, ...waiting].map(({ id }) => id);
}

export function attackOf(spec: AttackSpec, rules: Rules): Attack {
  const { name, weapon: _, range: _range, uses: _uses, actions: _actions, ...afterAbility } = spec;
  const { radius: _radius, recharge: _recharge, agile: _agile, threat, multiplier, ...peril } = afterAbility;
  // With degrees of success, a critical hit deals double, and so does a critically failed save for half.
  const doubles = rules.naturals === "degrees" && (peril.attack !== undefined || peril.onMiss?.share !== undefined);
  const onCritical = peril.onCritical ?? (doubles ? { ...peril, share: 2 } : undefined);
  return { ...spec, peril: compilePeril({ ...peril, source: name, onCritical }, rules, { threat, multiplier }) };
}

function creaturesOf(scenario: Scenario, terrain: Terrain): Creature[] {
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
