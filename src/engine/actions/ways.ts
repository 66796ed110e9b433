import { type Cell, inArea, sameCell } from "../../grid/cell.ts";
import { nearerTo } from "../../grid/nearest.ts";
import { search } from "../../grid/search.ts";
import { type Reached, type StepCost, wayTo } from "../../grid/way.ts";
import { entersFunnel, whySpared } from "../hazards/capture.ts";
import { floodAt } from "../hazards/water.ts";
import { isTaken } from "../room.ts";
import { ropeLimit } from "../ropes.ts";
import type { Actor } from "../simulation.ts";
import type { WalkAction } from "./action.ts";
import { stepCosts } from "./step-costs.ts";
import { movementLeft } from "./turn.ts";

// The ways that a creature can take this turn.

/** Whether a step takes the creature into a funnel that will hit it, or into a flood. A walk ends there. */
export function entersHazard({ sim, creature }: Actor, from: Cell, to: Cell): boolean {
  for (const funnel of sim.setup.funnels)
    if (entersFunnel(sim, funnel, creature, from, to) && !whySpared(sim, funnel, creature, to)) return true;
  return floodAt(sim, creature, to) !== undefined;
}

export function canStopAt(actor: Actor, { at, cost }: Reached): boolean {
  return cost <= movementLeft(actor, at) && !isTaken(actor.sim, actor.creature, at);
}

/** The last place of a way at which the creature can stop this turn, and wants to. At worst that is its start. */
export function lastStop(actor: Actor, end: Reached, wants?: (at: Cell) => boolean): Reached {
  const onRope = ropeLimit(actor.sim, actor.creature);
  let stop = end;
  while (stop.previous && (!canStopAt(actor, stop) || wants?.(stop.at) === false || onRope?.(stop.at) === false))
    stop = stop.previous;
  return stop;
}

export function walkAlong(end: Reached): WalkAction {
  return { do: "walk", to: end.at, path: wayTo(end).map(({ at }) => at) };
}

/** Step costs for a player, who goes into a hazard only on the last step. */
function aroundHazards(actor: Actor): StepCost {
  const start = actor.state.at;
  return stepCosts(actor, (from) => !sameCell(from, start) && entersHazard(actor, start, from));
}

/** Every other place at which the creature could end a walk now, by its cheapest way, nearest first. */
export function placesInReach(actor: Actor): Reached[] {
  const { sim, creature, state, turn } = actor;
  const places: Reached[] = [];
  const onRope = ropeLimit(sim, creature);
  search(sim.setup.terrain.grid, {
    from: state.at,
    // A grounded flyer may get further under a roof.
    budget: Math.max(
      0,
      2 * Math.ceil((turn.moves - turn.used) * Math.max(creature.speed, creature.walkSpeed)) + 1 - turn.spent,
    ),
    stepCost: aroundHazards(actor),
    visit(reached) {
      for (const place of reached)
        if (place.previous && canStopAt(actor, place) && onRope?.(place.at) !== false) places.push(place);
      return false;
    },
  });
  return places;
}

/** A walk to a place or, if that is too far for this turn, as far towards it as the creature can get. */
export function walkTowards(actor: Actor, to: Cell): WalkAction {
  const { pathfinder, terrain } = actor.sim.setup;
  const { grid } = terrain;
  const from = actor.state.at;
  let end: Reached | undefined;
  if (inArea(from, pathfinder.area) && inArea(to, pathfinder.area)) {
    const goal = { stepsLeft: (at: Cell) => grid.steps(at, to), isMet: (at: Cell) => sameCell(at, to) };
    const way = pathfinder.find(from, goal, aroundHazards(actor));
    end = way && lastStop(actor, way);
  } else [end] = placesInReach(actor).sort((a, b) => nearerTo(grid, to, a.at, b.at));
  // With no step to take, the walk as it was asked for is refused with its reason.
  return end?.previous ? walkAlong(end) : { do: "walk", to };
}
