import { type Cell, inArea, sameCell } from "../../../grid/cell.ts";
import { nearerTo } from "../../../grid/nearest.ts";
import { search } from "../../../grid/search/search.ts";
import type { Steps } from "../../../grid/search/steps.ts";
import { type Reached, standingAt, wayTo } from "../../../grid/search/way.ts";
import { entersFunnel } from "../../hazards/meetings/entering.ts";
import { whySpared } from "../../hazards/meetings/spared.ts";
import { floodAt } from "../../hazards/shapes/water.ts";
import type { Actor } from "../../simulation.ts";
import { isTaken } from "../../space/room.ts";
import { ropeLimit } from "../../space/ropes.ts";
import type { WalkAction } from "../action.ts";
import { movementLeft } from "../turn.ts";
import { CLIMB, isCliff, riseOf } from "./climb.ts";
import { WalkingCosts } from "./step-costs.ts";

// The ways that a creature can take this turn.

/** Whether a step takes the creature into a funnel that will hit it, or into a flood. A walk ends there. */
export function entersHazard({ sim, creature }: Actor, from: Cell, to: Cell): boolean {
  for (const funnel of sim.setup.funnels)
    if (entersFunnel(sim, funnel, creature, from, to) && !whySpared(sim, funnel, creature, to)) return true;
  return floodAt(sim, creature, to) !== undefined;
}

/** False if no step of the way can do so, which is quicker to tell than for each. */
export function mayEnterHazard({ sim, creature }: Actor, way: readonly Reached[]): boolean {
  const { funnels, floods } = sim.setup;
  if (floods.length > 0) return true;
  for (const { index, isShaped, footprint } of funnels) {
    const { phase, at } = sim.world.funnels[index];
    if (phase !== "down") continue;
    if (isShaped) return true;
    // A step closes the gap by one at most.
    for (let i = 1, gap = 0; i < way.length; i += gap) {
      gap = footprint.gap(at, creature.footprint, way[i].at);
      if (gap === 0) return true;
    }
  }
  return false;
}

function canStopAt(actor: Actor, { at, cost }: Reached): boolean {
  return cost <= movementLeft(actor, at) && !isTaken(actor.sim, actor.creature, at);
}

/** The last place of a way at which the creature can stop this turn, and wants to. At worst that is its start. */
export function lastStop(actor: Actor, end: Reached, wants?: (at: Cell) => boolean): Reached {
  const onRope = ropeLimit(actor.sim, actor.creature);
  let stop = end;
  // Only a flyer's speed depends on the place.
  const most = actor.creature.walkSpeed === actor.creature.speed ? movementLeft(actor) : Infinity;
  while (stop.previous && stop.cost > most) stop = stop.previous;
  while (stop.previous && (!canStopAt(actor, stop) || wants?.(stop.at) === false || onRope?.(stop.at) === false))
    stop = stop.previous;
  return stop.previous ? stop : (startOfLongClimb(actor, end, wants) ?? stop);
}

/** A first step that is a climb, and too long for what is left of the turn. The creature gets part of the way. */
function startOfLongClimb(actor: Actor, end: Reached, wants?: (at: Cell) => boolean): Reached | undefined {
  if (actor.sim.setup.terrain.heights.isFlat && actor.state.altitude === 0) return undefined;
  const [, first] = wayTo(end);
  return first && isLongClimb(actor, first) && wants?.(first.at) !== false ? first : undefined;
}

export function isLongClimb(actor: Actor, { previous, at, cost }: Reached): boolean {
  const left = movementLeft(actor);
  if (!previous || previous.previous || cost <= left || left < CLIMB) return false;
  return isCliff(actor, previous.at, at) && !isTaken(actor.sim, actor.creature, at);
}

export function walkAlong(end: Reached, climb?: boolean): WalkAction {
  return { do: "walk", to: end.at, path: wayTo(end).map(({ at }) => at), ...(climb && { climb }) };
}

/** What a walk does at the top of a cliff. */
type Descent = "climbs" | "avoids" | "falls";

/** The ways to try, in order. One who does not climb down walks off an edge only if there is no other way. */
function descentsOf({ sim }: Actor, climb: boolean | undefined): Descent[] {
  return climb || sim.setup.terrain.heights.isFlat ? ["climbs"] : ["avoids", "falls"];
}

export function isDrop(actor: Actor, from: Cell, to: Cell): boolean {
  return (
    riseOf(actor, from, to) < 0 &&
    isCliff(actor, from, to) &&
    !(actor.state.altitude > 0 && sameCell(from, actor.state.at))
  );
}

/** The steps of a player, who goes into a hazard only on the last step. */
function aroundHazards(actor: Actor, descent: Descent): Steps {
  const start = actor.state.at;
  const shuns = (from: Cell, to: Cell): boolean =>
    (!sameCell(from, start) && entersHazard(actor, start, from)) || (descent === "avoids" && isDrop(actor, from, to));
  return { costs: new WalkingCosts(actor, descent === "climbs"), shuns };
}

/** Every other place at which the creature could end a walk now, by its cheapest way. A fall ends a walk. */
export function placesInReach(actor: Actor, climb?: boolean): Reached[] {
  const { sim, creature, state, turn } = actor;
  const places = new Map<string, Reached>();
  const onRope = ropeLimit(sim, creature);
  // A grounded flyer may get further under a roof.
  const budget =
    2 * Math.ceil((turn.moves - turn.used) * Math.max(creature.speed, creature.walkSpeed)) + 1 - turn.spent;
  for (const descent of descentsOf(actor, climb)) {
    const hasFallen = (place: Reached | undefined): boolean =>
      descent === "falls" &&
      wayTo(place ?? standingAt(state.at)).some(({ previous, at }) => previous && isDrop(actor, previous.at, at));
    for (const place of search(state.at, budget, aroundHazards(actor, descent)).ways(sim.setup.terrain.grid)) {
      const isNew = place.previous && !places.has(String(place.at)) && !hasFallen(place.previous);
      if (isNew && canStopAt(actor, place) && onRope?.(place.at) !== false) places.set(String(place.at), place);
    }
  }
  return [...places.values()];
}

/** A walk to a place or, if that is too far for this turn, as far towards it as the creature can get. */
export function walkTowards(actor: Actor, to: Cell, climb?: boolean): WalkAction {
  const { pathfinder, terrain } = actor.sim.setup;
  const { grid } = terrain;
  const from = actor.state.at;
  let end: Reached | undefined;
  if (inArea(from, pathfinder.area) && inArea(to, pathfinder.area)) {
    const goal = {
      stepsLeft: (at: Cell) => grid.steps(at, to),
      isMet: () => true,
      places: { count: 1, list: () => [to] },
    };
    let way: Reached | undefined;
    for (const descent of descentsOf(actor, climb)) way ??= pathfinder.find(from, goal, aroundHazards(actor, descent));
    end = way && lastStop(actor, way);
  } else [end] = placesInReach(actor, climb).sort((a, b) => nearerTo(grid, to, a.at, b.at));
  // With no step to take, the walk as it was asked for is refused with its reason.
  return end?.previous ? walkAlong(end, climb) : { do: "walk", to };
}
