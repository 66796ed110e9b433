import { Cache } from "../../cache/cache.ts";
import { type Cell, packed } from "../../grid/cell.ts";
import { CLIFF } from "../../grid/heights.ts";
import { nearerTo } from "../../grid/nearest.ts";
import { search } from "../../grid/search.ts";
import type { Sweep } from "../../grid/sweep.ts";
import { NEVER } from "../../grid/track.ts";
import { IMPASSABLE, type Reached, STEP, type StepCosts, wayTo } from "../../grid/way.ts";
import { pitTrapping } from "../actions/leave-pit.ts";
import { displace } from "../displace.ts";
import { pitUnder } from "../ground/pits.ts";
import { isTaken } from "../room.ts";
import type { Creature, Funnel } from "../setup.ts";
import { type Simulation, stateOf } from "../simulation.ts";
import { isAirborne } from "../weather/current.ts";
import type { DodgeEvent } from "./events.ts";

/** Most dodges are no longer than this. */
const FEW_STEPS = 2;
const PLACE_BYTES = 130;

const surroundings = new Cache<readonly Reached[]>({ bytesOf: ({ length }) => length * PLACE_BYTES });

/** The places within so many steps: those of the fewest steps first and, among those, the nearest. */
function placesAround(
  sim: Simulation,
  { footprint, passage }: Creature,
  from: Cell,
  steps: number,
  isLevel: boolean,
): Reached[] {
  const { grid, heights } = sim.setup.terrain;
  const isSteep = (a: Cell, b: Cell): boolean =>
    Math.abs(heights.under(footprint, a) - heights.under(footprint, b)) >= CLIFF;
  const of: StepCosts["of"] = (at, direction, to) =>
    passage.canStep(at, direction, sim.world) && (isLevel || !isSteep(at, to)) ? STEP : IMPASSABLE;
  return search(from, steps * STEP, { costs: { grid, of }, shuns: undefined })
    .ways(grid)
    .sort((a, b) => a.cost - b.cost || nearerTo(grid, from, a.at, b.at));
}

function placeOutside(sim: Simulation, sweep: Sweep, creature: Creature): Reached | undefined {
  const { footprint } = creature;
  const { at: from, altitude } = stateOf(sim, creature);
  // Nobody dodges up a cliff, or off one.
  const isFlying = isAirborne(sim, creature);
  const isLevel = isFlying || sim.setup.terrain.heights.isFlat;
  const isStuck = (altitude > 0 && !isFlying) || pitTrapping(sim, creature);
  for (let steps = isStuck ? 0 : FEW_STEPS, tried = 0; ; steps *= 2) {
    const key = [sim.history.gates, footprint.size, from[0], from[1], steps, isLevel ? 1 : 0];
    const places = surroundings.recall(key, () => placesAround(sim, creature, from, steps, isLevel));
    for (; tried < places.length; tried++) {
      const { at } = places[tried];
      if (sweep.stepOver(footprint, at) === NEVER && !pitUnder(sim, footprint, at) && !isTaken(sim, creature, at))
        return places[tried];
    }
    if (isStuck || places[places.length - 1].cost < steps * STEP) return undefined;
  }
}

/** Moves a creature to the free place outside the sweep that takes the fewest steps; among those, the nearest. */
export function dodge(sim: Simulation, funnel: Funnel, sweep: Sweep, creature: Creature): void {
  const best = placeOutside(sim, sweep, creature);
  const event: DodgeEvent | undefined = sim.events && {
    type: "dodge",
    rule: best ? "dodge" : "cornered",
    by: funnel.id,
    on: creature.id,
    path: best ? wayTo(best).map(({ at }) => packed(at)) : [stateOf(sim, creature).at],
  };
  if (best) displace(sim, creature, packed(best.at), "shifted", event);
  else if (event) sim.events?.push(event);
}
