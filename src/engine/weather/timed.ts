import { wreckByWind } from "../ground/wrecking.ts";
import { ROLLS } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import type { Ring } from "../setup.ts";
import type { Simulation } from "../simulation.ts";
import { INCH, mapWeather } from "./current.ts";
import { douseCells, douseCreatures, wettestOf } from "./dousing.ts";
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
