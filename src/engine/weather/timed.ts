import type { Cell } from "../../grid/cell.ts";
import { ON_FIRE } from "../condition-ids.ts";
import { endCondition, has } from "../conditions.ts";
import { fireNumber } from "../fire.ts";
import { isRoofed } from "../ground/state.ts";
import { wreckByWind } from "../ground/wrecking.ts";
import { roll } from "../roll.ts";
import { D100, ROLLS } from "../rolls.ts";
import { type Simulation, stateOf } from "../simulation.ts";
import { INCH, isExposed, isInRing, mapWeather, weatherOn } from "./current.ts";
import { playDurations } from "./durations.ts";
import { ROUNDS_AN_HOUR } from "./spec.ts";
import { dropDueStrikes } from "./strikes.ts";
import type { Weather } from "./weather.ts";

/** At the start of a round. Weather that is there from round 1 starts in round 0. */
export function changeWeather(sim: Simulation): void {
  const { round } = sim.world;
  for (const { id, end } of sim.setup.weather) {
    if (end === round - 1) sim.events?.push({ type: "weather", rule: "weather-ends", by: id });
  }
  for (const { id, start, wind } of sim.setup.weather) {
    if (round !== (start === 1 ? 0 : start)) continue;
    if (wind) sim.world.wind = wind;
    sim.events?.push({ type: "weather", rule: "weather-starts", by: id, wind });
  }
  if (round > 0 && sim.setup.timedWeather.length > 0) playDurations(sim);
}

/** At the end of a round. */
export function applyTimedWeather(sim: Simulation): void {
  const everywhere = mapWeather(sim);
  const rings = sim.setup.rings.filter(({ hazard }) => sim.world.funnels[hazard.index].phase === "down");
  for (const weather of everywhere) dropDueStrikes(sim, weather, false);
  for (const { weather } of rings) dropDueStrikes(sim, weather, true);
  for (const weather of everywhere) wreckByWind(sim, weather);
  for (const ring of rings) wreckByWind(sim, ring.weather, ring);
  let snow = 0;
  for (const weather of everywhere) snow = Math.max(snow, snowfall(sim, weather));
  if (snow > 0) sim.world.snow += snow;
  const acting = rings.length > 0 ? [...everywhere, ...rings.map(({ weather }) => weather)] : everywhere;
  if (!wettestOf(acting)) return;
  douseCells(sim, acting);
  douseCreatures(sim);
}

/** What falls this round. The rate is rolled for each stretch of hours, and spread evenly over it. */
function snowfall(sim: Simulation, weather: Weather): number {
  const { snowfall: inches, snowHours = 1 } = weather.rules;
  if (!inches) return 0;
  const state = sim.world.weather[weather.index];
  const rounds = snowHours * ROUNDS_AN_HOUR;
  if (state.snowRate === null || (sim.world.round - weather.start) % rounds === 0) {
    const rolled = roll(sim, ROLLS.snowfall, inches, weather);
    state.snowRate = (Math.max(0, rolled.total) * INCH) / rounds;
    sim.events?.push({ type: "snowfall", rule: "snowfall", by: weather.id, roll: rolled, hours: snowHours });
  }
  return state.snowRate;
}

/** The one that is most likely to put out a fire, if any can. */
function wettestOf(all: readonly Weather[]): Weather | undefined {
  return all.reduce(wetter, undefined);
}

function wetter(first: Weather | undefined, second: Weather): Weather | undefined {
  return (second.rules.douses ?? 0) > (first?.rules.douses ?? 0) ? second : first;
}

function douseCells(sim: Simulation, acting: readonly Weather[]): void {
  const { terrain, rings } = sim.setup;
  const { doused } = sim.world;
  const everywhere = wettestOf(mapWeather(sim));
  const putOut: { weather: Weather; cell: Cell }[] = [];
  for (const cell of terrain.map.fire) {
    const number = fireNumber(terrain.map, cell);
    if (doused[number] || isRoofed(sim, terrain.singleCell, cell)) continue;
    let weather = everywhere;
    for (const ring of rings)
      if (isInRing(sim, ring, terrain.singleCell, cell)) weather = wetter(weather, ring.weather);
    if (!weather || roll(sim, ROLLS.douse, D100, weather, number).total > (weather.rules.douses ?? 0)) continue;
    putOut.push({ weather, cell });
  }
  if (putOut.length === 0) return;
  const now = { ...doused };
  for (const { cell } of putOut) now[fireNumber(terrain.map, cell)] = true;
  sim.world.doused = now;
  sim.history.cellsChanged(
    "doused",
    putOut.map(({ cell }) => cell),
  );
  for (const weather of sim.events ? acting : []) {
    const cells = putOut.filter((one) => one.weather === weather).map(({ cell }) => cell);
    const chance = weather.rules.douses ?? 0;
    if (cells.length > 0) sim.events?.push({ type: "douse", rule: "douse", by: weather.id, chance, cells });
  }
}

function douseCreatures(sim: Simulation): void {
  for (const creature of sim.setup.creatures) {
    const state = stateOf(sim, creature);
    const weather = has(state, ON_FIRE) && isExposed(sim, creature) && wettestOf(weatherOn(sim, creature));
    if (!weather) continue;
    const rolled = roll(sim, ROLLS.douse, D100, weather, creature);
    if (rolled.total <= (weather.rules.douses ?? 0)) endCondition(sim, state, ON_FIRE, "douse", rolled);
  }
}
