import { type Cell, cellNumber } from "../../grid/cell.ts";
import { ON_FIRE } from "../creatures/condition-ids.ts";
import { endCondition, has } from "../creatures/conditions.ts";
import { isRoofed } from "../ground/state.ts";
import { D100, ROLLS } from "../rolls/names.ts";
import { roll, totalsOf } from "../rolls/roll.ts";
import { type Simulation, stateOf } from "../simulation.ts";
import { isExposed, isInRing, mapWeather, weatherOn } from "./current.ts";
import type { Weather } from "./weather.ts";

// Rain and snow put out fires, on the map and on creatures.

/** The one that is most likely to put out a fire, if any can. */
export function wettestOf(all: readonly Weather[]): Weather | undefined {
  return all.reduce(wetter, undefined);
}

function wetter(first: Weather | undefined, second: Weather): Weather | undefined {
  return (second.rules.douses ?? 0) > (first?.rules.douses ?? 0) ? second : first;
}

export function douseCells(sim: Simulation, acting: readonly Weather[]): void {
  const { terrain, rings } = sim.setup;
  const { map, singleCell } = terrain;
  const { doused } = sim.world;
  const everywhere = wettestOf(mapWeather(sim));
  const rollEverywhere = everywhere && totalsOf(sim, ROLLS.douse, D100, everywhere);
  const putOut: Cell[] = [];
  const putOutBy: Weather[] = [];
  for (let i = 0; i < map.fire.length; i++) {
    const cell = map.fire[i];
    const number = cellNumber(map, cell);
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
  for (let i = putOut.length - 1; i >= 0; i--) now[cellNumber(map, putOut[i])] = true;
  sim.world.doused = now;
  sim.history.cellsChanged("doused", putOut);
  for (const weather of sim.events ? acting : []) {
    const cells = putOut.filter((_, i) => putOutBy[i] === weather);
    const chance = weather.rules.douses ?? 0;
    if (cells.length > 0) sim.events?.push({ type: "douse", rule: "douse", by: weather.id, chance, cells });
  }
}

export function douseCreatures(sim: Simulation): void {
  for (const creature of sim.setup.creatures) {
    const state = stateOf(sim, creature);
    const weather = has(state, ON_FIRE) && isExposed(sim, creature) && wettestOf(weatherOn(sim, creature));
    if (!weather) continue;
    const rolled = roll(sim, ROLLS.douse, D100, weather, creature);
    if (rolled.total <= (weather.rules.douses ?? 0)) endCondition(sim, state, ON_FIRE, "douse", rolled);
  }
}
