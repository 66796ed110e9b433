import { actorOf, newTurn } from "../../engine/actions/turn.ts";
import { isCliff, riseOf } from "../../engine/actions/walking/climb.ts";
import { WalkingCosts } from "../../engine/actions/walking/step-costs.ts";
import { entersHazard, placesInReach } from "../../engine/actions/walking/ways.ts";
import { coversFire } from "../../engine/ground/fire.ts";
import { isRoofed } from "../../engine/ground/state.ts";
import type { Creature } from "../../engine/setup.ts";
import type { Actor, Simulation } from "../../engine/simulation.ts";
import { countsDouble, rangeBetween } from "../../engine/space/distance.ts";
import { occupant } from "../../engine/space/room.ts";
import type { TurnState } from "../../engine/world.ts";
import { type Cell, sameCell } from "../../grid/cell.ts";
import { search } from "../../grid/search/search.ts";
import { IMPASSABLE, type Reached, STEP, wayTo } from "../../grid/search/way.ts";
import type { Scenario } from "../../scenario/scenario.ts";

// The other places that a creature could get to and stand in. Both lists have the nearest first.

export interface Place {
  readonly at: Cell;
  /** The way there goes up or down a cliff. */
  readonly climbs: boolean;
}

/**
 * Before the fight: along a way of so many cells, counted as the game counts diagonals, with a climb's height added.
 * The places of those who `mayMove` are among them.
 */
export function startingPlaces(
  scenario: Scenario,
  sim: Simulation,
  creature: Creature,
  within: number,
  mayMove: (other: Creature) => boolean,
): Place[] {
  const { setup } = sim;
  const { footprint } = creature;
  const actor = actorOf(sim, creature, newTurn(sim, creature));
  const isOnMap = (at: Cell): boolean => footprint.whollyIn(at, setup.terrain.area);
  const { grid } = setup.terrain;
  const walking = new WalkingCosts(actor);
  const reached = search(creature.at, within * STEP + 1, {
    costs: {
      grid,
      of: (from, direction, to) =>
        walking.of(from, direction, to) === IMPASSABLE
          ? IMPASSABLE
          : STEP +
            Number(countsDouble(setup, direction)) +
            (isCliff(actor, from, to) ? Math.abs(riseOf(actor, from, to)) * STEP : 0),
    },
    shuns: (from, to) => entersHazard(actor, from, to) || (isOnMap(from) && !isOnMap(to)),
  }).ways(grid);
  const creatures = sim.world.creatures.map((state, i) =>
    mayMove(setup.creatures[i]) ? { ...state, status: "absent" as const } : state,
  );
  const others = { setup, world: { ...sim.world, creatures } };
  const objects = new Set(scenario.map.objects.flatMap(({ rules, cells }) => (rules.shelter ? [] : cells)).map(String));
  const hasRoom = (at: Cell): boolean =>
    creature.passage.fits(at, sim.world) &&
    !occupant(others, creature, at) &&
    !coversFire(sim, footprint, at) &&
    !footprint.cells(at).some((cell) => objects.has(String(cell))) &&
    // It would keep its height, and be above the roof.
    !(creature.altitude > 0 && isRoofed(sim, footprint, at));
  return reached
    .filter(({ at }) => !sameCell(at, creature.at) && isOnMap(at) && hasRoom(at))
    .map((end) => placeOf(actor, end));
}

/** At the table: where the rules let it walk in this turn. */
export function walkingPlaces(sim: Simulation, creature: Creature, turn: TurnState, within: number): Place[] {
  const actor = actorOf(sim, creature, turn);
  return placesInReach(actor, true)
    .filter(
      ({ at, previous }) =>
        creature.footprint.whollyIn(at, sim.setup.terrain.area) &&
        rangeBetween(sim.setup, actor.state.at, at) <= within &&
        !entersHazard(actor, previous?.at ?? at, at),
    )
    .map((end) => placeOf(actor, end));
}

function placeOf(actor: Actor, end: Reached): Place {
  const climbs =
    !actor.sim.setup.terrain.heights.isFlat &&
    wayTo(end).some(({ previous, at }) => previous && isCliff(actor, previous.at, at));
  return { at: end.at, climbs };
}
