import { CLIMBING } from "../../engine/creatures/condition-ids.ts";
import { addCondition, endClimbing, has } from "../../engine/creatures/conditions.ts";
import { setAltitude } from "../../engine/ground/falls.ts";
import type { Creature } from "../../engine/setup.ts";
import { type Simulation, stateOf } from "../../engine/simulation.ts";
import { takesRoom } from "../../engine/space/room.ts";
import { isAirborne } from "../../engine/weather/current.ts";
import { type Cell, inArea } from "../../grid/cell.ts";
import { cellsWords } from "../words.ts";
import type { Shape, Tell } from "./game.ts";
import { idOf, placesIn } from "./matching.ts";

// An edit hurts nobody, so one who has lost what held it up is set down, and does not fall.

const heightAt = ({ elevation }: Shape, cell: Cell): number =>
  elevation?.findLast((area) => inArea(cell, area))?.height ?? 0;

export function fitHeights(sim: Simulation, was: Shape, now: Shape, tell: Tell): void {
  const { terrain, creatures } = sim.setup;
  const isReshaped = was !== now && JSON.stringify(was.elevation) !== JSON.stringify(now.elevation);
  const cells = (n: number): string => cellsWords(terrain.grid, n);
  for (const [i, from] of placesIn(was.creatures, now.creatures, idOf).entries()) {
    const [creature, old, { name }] = [creatures[i], was.creatures[from], now.creatures[i]];
    const state = stateOf(sim, creature);
    if (!old || !takesRoom(state)) continue;
    const covered = creature.footprint.cells(state.at);
    const [before, after] = [was, now].map((shape) => (isReshaped ? highest(shape, covered) : 0));
    if (before !== after) tell(`The ground under ${name} is now at height ${after}.`);
    let { altitude } = state;
    const canStayUp = creature.flying || has(state, CLIMBING);
    if ((old.altitude ?? 0) !== creature.altitude && state.status === "up") {
      if (!canStayUp && creature.altitude > 0) addCondition(sim, creature, creature, { id: CLIMBING });
      altitude = has(state, CLIMBING) || isAirborne(sim, creature) ? creature.altitude : 0;
    } else if (!canStayUp) altitude = 0;
    else if (isReshaped && altitude > 0 && has(state, CLIMBING)) altitude = climbed(sim, creature, was, now);
    if (altitude === state.altitude) continue;
    setAltitude(sim, creature, altitude, altitude > state.altitude ? "rises" : "swoops");
    if (altitude === 0) endClimbing(sim, state);
    tell(altitude > 0 ? `${name} is now ${cells(altitude)} above the ground.` : `${name} is set down on the ground.`);
  }
}

function highest(shape: Shape, cells: readonly Cell[]): number {
  return Math.max(...cells.map((cell) => heightAt(shape, cell)));
}

/** A climber stays as high as it was, if its cliff still reaches that far. One on a wall or a tree goes with the ground. */
function climbed(sim: Simulation, creature: Creature, was: Shape, now: Shape): number {
  const { at, altitude } = stateOf(sim, creature);
  const covered = creature.footprint.cells(at);
  const beside = covered.flatMap((cell) => sim.setup.terrain.grid.neighbours(cell));
  const height = highest(was, covered) + altitude;
  if (highest(was, beside) < height) return altitude;
  return highest(now, beside) < height ? 0 : Math.max(0, height - highest(now, covered));
}
