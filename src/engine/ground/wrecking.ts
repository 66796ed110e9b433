import { Cache } from "../../cache/cache.ts";
import { keyed } from "../../dice/luck.ts";
import { type Cell, widened } from "../../grid/cell.ts";
import { NEVER, stepsOf } from "../../grid/shapes/track.ts";
import type { Move } from "../hazards/moves/make-move.ts";
import { extentOf } from "../hazards/shapes/extent.ts";
import { facePeril, runReactions } from "../reactions.ts";
import type { Creature, Funnel, Ring } from "../setup.ts";
import { type Simulation, stateOf } from "../simulation.ts";
import { takesRoom } from "../space/room.ts";
import { isExposed, isInRing } from "../weather/current.ts";
import type { Weather } from "../weather/weather.ts";
import { isLyingLow } from "./bracing.ts";
import { blowOnBuilding } from "./buildings.ts";
import type { Gale } from "./gale.ts";
import { blowOnObject } from "./objects.ts";
import { partsIn, type Reach, reachOf, type WindArea } from "./reach.ts";

// When funnels and winds act on buildings and objects.

/** Stands as the cause of flying debris. */
export const DEBRIS = keyed("debris");

/** A funnel keeps what it has picked up for the move in which it did, and so many more. */
const DEBRIS_MOVES = 1;

const bytesOf = ({ buildings, objects }: Reach): number =>
  64 * buildings.reduce((sum, one) => sum + 4 + partsIn(one), 2 + objects.length);
const reachOfMoves = new Cache<Reach>({ bytesOf });
const reachOfWinds = new Cache<Reach>({ bytesOf });

/** Returns whether anything was wrecked. Each collapse is over before the next begins. */
function blowOn(sim: Simulation, gale: Gale, { buildings, objects }: Reach): boolean {
  let isWrecked = false;
  for (const reached of buildings) {
    if (!blowOnBuilding(sim, gale, reached)) continue;
    isWrecked = true;
    runReactions(sim);
  }
  for (const { index, step } of objects) {
    if (!blowOnObject(sim, gale, sim.setup.ground.objects[index], step)) continue;
    isWrecked = true;
    runReactions(sim);
  }
  return isWrecked;
}

function hasAnythingToWreck({ setup: { ground } }: Simulation): boolean {
  return ground.buildings.length + ground.objects.length > 0;
}

/** At the end of a funnel's move. `met` is those who were in its sweep. */
export function wreckAlong(
  sim: Simulation,
  funnel: Funnel,
  move: Move,
  met: readonly { creature: Creature }[] = [],
): void {
  const { mph, onCritical } = funnel.rules;
  if (mph === undefined || !hasAnythingToWreck(sim)) return;
  const key = move.sweep.addTo([sim.setup.ground.cacheId, mph, Number(move.stoppedBy === "wall")]);
  const reach = reachOfMoves.recall(key, () => reachOf(sim.setup, mph, windAreaOf(sim, funnel, move)));
  const gale: Gale = { by: funnel, mph, throws: funnel.rules.throw ?? onCritical?.throw, isWeather: false };
  const state = sim.world.funnels[funnel.index];
  if (blowOn(sim, gale, reach)) state.debrisUntil = sim.world.round + DEBRIS_MOVES;
  if (sim.world.round <= state.debrisUntil) scatterDebris(sim, funnel, met);
}

/** A funnel's wind is on all that it sweeps, and on whatever has stopped it. */
function windAreaOf(sim: Simulation, funnel: Funnel, { track, sweep, stoppedBy }: Move): WindArea {
  const { singleCell } = sim.setup.terrain;
  const pressed = stoppedBy === "wall" ? extentOf(sim, funnel) : undefined;
  return {
    // On hexes a straight leg zigzags by a column.
    box: widened(sweep.box, pressed ? 2 : 1),
    stepAt(cell) {
      const step = sweep.stepOver(singleCell, cell);
      return step === NEVER && pressed?.gap(singleCell, cell) === 1 ? stepsOf(track) : step;
    },
  };
}

/** One roll for each who is near the funnel's end and was not in its sweep, however much it has picked up. */
function scatterDebris(sim: Simulation, funnel: Funnel, met: readonly { creature: Creature }[]): void {
  const { creatures, ground, rules, terrain } = sim.setup;
  const { at } = sim.world.funnels[funnel.index];
  const extent = extentOf(sim, funnel);
  for (const creature of creatures) {
    const state = stateOf(sim, creature);
    if (!takesRoom(state) || extent.gap(creature.footprint, state.at) > rules.debrisReach) continue;
    if (met.some((one) => one.creature === creature)) continue;
    const isInLine = terrain.shots.joins(
      extent.closestCell(state.at),
      creature.footprint.closestCell(state.at, at),
      sim.world,
    );
    if (isInLine && isExposed(sim, creature) && !isLyingLow(sim, creature))
      facePeril(sim, DEBRIS, creature, ground.debris, "debris");
  }
}

/** At the end of a round. A wind takes some rounds to get to everything, and reaches a strip of the map in each. */
export function wreckByWind(sim: Simulation, weather: Weather, ring?: Ring): void {
  const { mph, gust } = weather.rules;
  if (mph === undefined || !hasAnythingToWreck(sim)) return;
  const { terrain, rules, ground } = sim.setup;
  const { grid, singleCell } = terrain;
  const wind = grid.towards(sim.world.wind ?? "north");
  const strips = rules.windRounds;
  const strip = (sim.world.round - weather.start) % strips;
  const isDue = (cell: Cell): boolean => (grid.q(cell) * wind.q + grid.r(cell) * wind.r - strip) % strips === 0;
  const findReach = (): Reach =>
    reachOf(sim.setup, mph, {
      box: undefined,
      stepAt: (cell) => (isDue(cell) && (!ring || isInRing(sim, ring, singleCell, cell)) ? 0 : NEVER),
    });
  // A ring travels with its hazard.
  const reach = ring ? findReach() : reachOfWinds.recall([ground.cacheId, mph, wind.index, strip], findReach);
  blowOn(sim, { by: weather, mph, throws: gust?.throw, isWeather: true }, reach);
}
