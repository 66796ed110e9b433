import { idOf, newId } from "../../cache/ids.ts";
import { luckOf } from "../../dice/luck.ts";
import { relationsAmong } from "../../engine/creatures/sides.ts";
import type { OptionalRule } from "../../engine/optional-rules.ts";
import type { Creature, Hazard, Intervention, ScenarioMark } from "../../engine/setup.ts";
import type { PlayableSetup } from "../../engine/simulation.ts";
import { isLeftAlone } from "../../engine/start-of-turn.ts";
import { INCH } from "../../engine/weather/current.ts";
import { actingIn, compileWeather, weatherInFight } from "../../engine/weather/weather.ts";
import type { Terrain } from "../../grid/terrain/terrain.ts";
import { FOLLOWING, TACTICS } from "../../tactics/index.ts";
import { laterWeatherOf, rulesThatApply } from "../resolve/optional-rules.ts";
import type { Scenario } from "../scenario.ts";
import { compileCreatures } from "./creatures.ts";
import { compileGround } from "./ground.ts";
import { compileHazards } from "./hazards.ts";
import { compileMap } from "./map.ts";
import { sameShape } from "./same-shape.ts";
import { turnOrder } from "./turn-order.ts";
import { ringsOf, timedWeatherOf, windMatters } from "./weather.ts";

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
export function withScript(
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
  const creatures = compileCreatures(scenario, terrain);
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
