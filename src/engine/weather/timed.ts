import type { Cell } from "../../grid/cell.ts";
import { ON_FIRE } from "../condition-ids.ts";
import { endCondition, has } from "../conditions.ts";
import { fireNumber } from "../fire.ts";
import { isRoofed } from "../ground/state.ts";
import { wreckByWind } from "../ground/wrecking.ts";
import { roll, totalsOf } from "../roll.ts";
import { D100, ROLLS } from "../rolls.ts";
import type { Ring } from "../setup.ts";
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
  const rings = sim.setup.rings.length > 0 ? ringsNow(sim) : sim.setup.rings;
  for (let i = 0; i < everywhere.length; i++) dropDueStrikes(sim, everywhere[i], false);
  for (let i = 0; i < rings.length; i++) dropDueStrikes(sim, rings[i].weather, true);
  for (let i = 0; i < everywhere.length; i++) wreckByWind(sim, everywhere[i]);
  for (let i = 0; i < rings.length; i++) wreckByWind(sim, rings[i].weather, rings[i]);
  let snow = 0;
  for (let i = 0; i < everywhere.length; i++) snow = Math.max(snow, snowfall(sim, everywhere[i]));
  if (snow > 0) sim.world.snow += snow;
  const acting = rings.length > 0 ? [...everywhere, ...rings.map(({ weather }) => weather)] : everywhere;
  if (!wettestOf(acting)) return;
  if (sim.setup.terrain.map.fire.length > 0) douseCells(sim, acting);
  douseCreatures(sim);
}

function ringsNow({ setup, world }: Simulation): Ring[] {
  return setup.rings.filter(({ hazard }) => world.funnels[hazard.index].phase === "down");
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
  const { map, singleCell } = terrain;
  const { doused } = sim.world;
  const everywhere = wettestOf(mapWeather(sim));
  const rollEverywhere = everywhere && totalsOf(sim, ROLLS.douse, D100, everywhere);
  const putOut: Cell[] = [];
  const putOutBy: Weather[] = [];
  for (let i = 0; i < map.fire.length; i++) {
    const cell = map.fire[i];
    const number = fireNumber(map, cell);
    if (doused[number] !== undefined || isRoofed(sim, singleCell, cell)) continue;
    let weather = everywhere;
    for (let j = 0; j < rings.length; j++)
      if (isInRing(sim, rings[j], singleCell, cell)) weather = wetter(weather, rings[j].weather);
    if (weather === undefined) continue;
    const total =
      rollEverywhere && weather === everywhere
        ? rollEverywhere(number)
        : roll(sim, ROLLS.douse, D100, weather, number).total;
    if (total > (weather.rules.douses ?? 0)) continue;
    putOut.push(cell);
    if (sim.events) putOutBy.push(weather);
  }
  if (putOut.length === 0) return;
  const now = { ...doused };
  // From the last, so that the record grows only once.
  for (let i = putOut.length - 1; i >= 0; i--) now[fireNumber(map, putOut[i])] = true;
  sim.world.doused = now;
  sim.history.cellsChanged("doused", putOut);
  for (const weather of sim.events ? acting : []) {
    const cells = putOut.filter((_, i) => putOutBy[i] === weather);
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
