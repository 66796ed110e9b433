import { Cache } from "../../../cache/cache.ts";
import { type Cell, sameCell } from "../../../grid/cell.ts";
import { nearerTo } from "../../../grid/nearest.ts";
import { search } from "../../../grid/search/search.ts";
import type { StepCosts } from "../../../grid/search/steps.ts";
import { IMPASSABLE, type Reached, STEP, wayTo } from "../../../grid/search/way.ts";
import type { Sweep } from "../../../grid/shapes/sweep.ts";
import { NEVER } from "../../../grid/shapes/track.ts";
import { CLIFF } from "../../../grid/terrain/heights.ts";
import { pitTrapping } from "../../actions/leave-pit.ts";
import { pitUnder } from "../../ground/pits.ts";
import type { Creature, Funnel } from "../../setup.ts";
import { type Simulation, stateOf } from "../../simulation.ts";
import { displace } from "../../space/displace.ts";
import { isTaken } from "../../space/room.ts";
import { isAirborne } from "../../weather/current.ts";
import type { DodgeEvent } from "../events.ts";

/** Most dodges are no longer than this. */
const FEW_STEPS = 2;

/** Columns and rows lie in one array, since following a pointer to each place took longer than all the rest. */
const surroundings = new Cache<readonly number[]>({ bytesOf: ({ length }) => 8 * length });

/** The places within so many steps: those of the fewest steps first and, among those, the nearest. */
function placesAround(sim: Simulation, creature: Creature, steps: number): Reached[] {
  const { footprint, passage } = creature;
  const from = stateOf(sim, creature).at;
  const isLevel = ignoresCliffs(sim, creature);
  const { grid, heights } = sim.setup.terrain;
  const isSteep = (a: Cell, b: Cell): boolean =>
    Math.abs(heights.under(footprint, a) - heights.under(footprint, b)) >= CLIFF;
  const of: StepCosts["of"] = (at, direction, to) =>
    passage.canStep(at, direction, sim.world) && (isLevel || !isSteep(at, to)) ? STEP : IMPASSABLE;
  return search(from, steps * STEP, { costs: { grid, of }, shuns: undefined })
    .ways(grid)
    .sort((a, b) => a.cost - b.cost || nearerTo(grid, from, a.at, b.at));
}

/** Nobody dodges up a cliff, or off one. */
function ignoresCliffs(sim: Simulation, creature: Creature): boolean {
  return sim.setup.terrain.heights.isFlat || isAirborne(sim, creature);
}

/** The columns and rows of `placesAround`. */
function recallPlaces(sim: Simulation, creature: Creature, steps: number): readonly number[] {
  const { at } = stateOf(sim, creature);
  const key = [sim.history.gates, creature.footprint.size, at[0], at[1], steps, ignoresCliffs(sim, creature) ? 1 : 0];
  return surroundings.recall(key, () => {
    const numbers: number[] = [];
    for (const place of placesAround(sim, creature, steps)) numbers.push(place.at[0], place.at[1]);
    return numbers;
  });
}

/** The place to dodge to, and a number of steps that it is within. */
function placeOutside(sim: Simulation, sweep: Sweep, creature: Creature): { at: Cell; steps: number } | undefined {
  const { footprint } = creature;
  const isStuck = (stateOf(sim, creature).altitude > 0 && !isAirborne(sim, creature)) || pitTrapping(sim, creature);
  for (let steps = isStuck ? 0 : FEW_STEPS, tried = 0; ; steps *= 2) {
    const places = recallPlaces(sim, creature, steps);
    if (tried === places.length) return undefined;
    const at: [number, number] = [places[0], places[1]];
    for (; tried < places.length; tried += 2) {
      at[0] = places[tried];
      at[1] = places[tried + 1];
      if (sweep.stepOver(footprint, at) === NEVER && !pitUnder(sim, footprint, at) && !isTaken(sim, creature, at))
        return { at, steps };
    }
  }
}

function pathTo(sim: Simulation, creature: Creature, to: Cell, steps: number): Cell[] {
  const place = placesAround(sim, creature, steps).find(({ at }) => sameCell(at, to)) as Reached;
  return wayTo(place).map(({ at }) => at);
}

/** Moves a creature to the free place outside the sweep that takes the fewest steps; among those, the nearest. */
export function dodge(sim: Simulation, funnel: Funnel, sweep: Sweep, creature: Creature): void {
  const best = placeOutside(sim, sweep, creature);
  const event: DodgeEvent | undefined = sim.events && {
    type: "dodge",
    rule: best ? "dodge" : "cornered",
    by: funnel.id,
    on: creature.id,
    path: best ? pathTo(sim, creature, best.at, best.steps) : [stateOf(sim, creature).at],
  };
  if (best) displace(sim, creature, best.at, "shifted", event);
  else if (event) sim.events?.push(event);
}
