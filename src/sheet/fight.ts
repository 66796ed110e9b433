import { thawed } from "../engine/copy.ts";
import { newWorld } from "../engine/new-world.ts";
import type { Creature, Hazard } from "../engine/setup.ts";
import type { PlayableSetup } from "../engine/simulation.ts";
import type { Weather } from "../engine/weather/weather.ts";
import type { World } from "../engine/world.ts";
import { type Cell, cellsIn } from "../grid/cell.ts";
import { CLIFF } from "../grid/terrain/heights.ts";
import type { Terrain } from "../grid/terrain/terrain.ts";
import { Voice } from "../narrate/voice.ts";
import { start, stepTurn } from "../replay/steps.ts";
import { compile } from "../scenario/compile/compile.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { Idiom } from "./idiom.ts";

/** The fight that a sheet is of: at its start or, for a game at the table, where that stands. */
export interface Fight {
  readonly scenario: Scenario;
  readonly setup: PlayableSetup;
  readonly world: World;
  readonly isGame: boolean;
  /** The round that is being played, or comes next. */
  readonly round: number;
  readonly idiom: Idiom;
  readonly voice: Voice;
  /** What can still take part: the living in the order of their turns, and what has not ended or has left a trail. */
  readonly creatures: readonly Creature[];
  readonly hazards: readonly Hazard[];
  readonly weather: readonly Weather[];
}

const roundOf = ({ round, inRound }: Pick<World, "round" | "inRound">): number => (inRound ? round : round + 1);

function worldOf(scenario: Scenario, setup: PlayableSetup): World {
  if (setup.standing) return thawed(setup.standing);
  const { table, seed } = scenario;
  const brought = setup.weather.findLast(({ start, wind }) => start === 1 && wind)?.wind;
  if (!table)
    return { ...newWorld(setup, seed), wind: brought ?? (setup.wind === "roll" ? null : (setup.wind ?? null)) };
  let { world } = start(scenario);
  while (roundOf(world) < table.round || (roundOf(world) === table.round && world.turn < table.turn))
    world = stepTurn(scenario, world).world;
  return thawed(world);
}

export function fightOf(scenario: Scenario): Fight {
  const setup = compile(scenario);
  const world = worldOf(scenario, setup);
  const round = roundOf(world);
  const isGame = setup.standing !== undefined || scenario.table !== undefined;
  // A game goes on for as long as its players like.
  const isInTime = (first = 1): boolean => isGame || first <= scenario.rounds;
  const isThere = ({ index }: Hazard): boolean => world.funnels[index].phase !== "gone";
  const hazards = setup.hazards.filter(
    (one) => (isThere(one) && isInTime(one.start)) || world.funnels[one.index].trail.length > 0,
  );
  const acting = setup.weatherChanges.flatMap(({ start, weather }, i, all) =>
    isInTime(start) && (all[i + 1]?.start ?? Infinity) > round ? weather : [],
  );
  // Where weather ends by itself, any that it stands in for may get its turn.
  const timed = setup.timedWeather.flatMap(({ weather, isLater }) => {
    const last = weather.end ?? world.weather[weather.index].span?.until ?? Infinity;
    const isListed = isLater && setup.weather.some(({ id }) => id === weather.id);
    return isInTime(weather.start) && (isLater || last >= round || weather.rules.leavesDrifts) && !isListed
      ? [weather]
      : [];
  });
  const sizes = setup.creatures.map(({ size }) => size);
  return {
    scenario,
    setup,
    world,
    isGame,
    round,
    idiom: new Idiom(scenario.book, setup.terrain.grid.hex, sizes),
    voice: new Voice(scenario),
    creatures: setup.creatures
      .filter(({ index, arrives }) => world.creatures[index].status !== "dead" && isInTime(arrives))
      .sort((a, b) => a.turn - b.turn),
    hazards,
    weather: [
      ...(setup.timedWeather.length > 0 ? timed : setup.weather.filter((one) => acting.includes(one))),
      ...setup.rings.filter(({ hazard }) => hazards.includes(hazard) && isThere(hazard)).map(({ weather }) => weather),
    ],
  };
}

/** A, B and so on to Z, and then AA. */
export function letterOf(index: number): string {
  return (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** What stands for it on the map and in the tables. */
export function markOf({ creatures, hazards }: Fight, one: Creature | Hazard): string {
  return one.type === "creature" ? letterOf(creatures.indexOf(one)) : String(hazards.indexOf(one) + 1);
}

export function hasThings({ setup: { ground } }: Fight): boolean {
  return ground.buildings.length + ground.objects.length > 0;
}

/** Whether any two places differ in height by enough to fall from. */
export function hasDrops({ scenario: { map } }: Fight): boolean {
  const heights = [0, ...map.elevation.map(({ height }) => height)];
  return heights.reduce((a, b) => Math.max(a, b)) - heights.reduce((a, b) => Math.min(a, b)) >= CLIFF;
}

const cliffs = new WeakMap<Terrain, boolean>();

/** Whether any two neighbours do. */
export function hasCliffs(fight: Fight): boolean {
  const { terrain } = fight.setup;
  const { grid, heights, area } = terrain;
  const isAtATop = (cell: Cell): boolean =>
    grid.neighbours(cell).some((next) => heights.at(cell) - heights.at(next) >= CLIFF);
  if (!cliffs.has(terrain)) cliffs.set(terrain, hasDrops(fight) && cellsIn(area).some(isAtATop));
  return cliffs.get(terrain) === true;
}
