import { type Cell, cellsIn, clampTo, widened } from "../../grid/cell.ts";
import { CellSweep, type Sweep } from "../../grid/shapes/sweep.ts";
import { CLIFF } from "../../grid/terrain/heights.ts";
import { BURIED } from "../creatures/condition-ids.ts";
import { has } from "../creatures/conditions.ts";
import { difficultyOf, tryToCatch } from "../perils/catching.ts";
import type { Peril } from "../perils/peril.ts";
import { isAvoidable, isHit } from "../perils/resolve.ts";
import { facePeril, runReactions } from "../reactions.ts";
import type { Creature, Hazard } from "../setup.ts";
import { formOf, heightOf, queueFall, type Simulation, type Situation, stateOf } from "../simulation.ts";
import { displace } from "../space/displace.ts";
import { budgetFor, costOfStep, rangeBetween } from "../space/distance.ts";
import { backUpToFree, takesRoom } from "../space/room.ts";
import { isAirborne } from "../weather/current.ts";
import { whySpared } from "./meetings/spared.ts";
import { extentOf } from "./shapes/extent.ts";
import { canReach, nearestStep } from "./shapes/water.ts";

/** How far a creature at this place is from the hazard's edge, if the hazard would pull at it there. */
export function rangeOfPull(situation: Situation, hazard: Hazard, creature: Creature, at: Cell): number | undefined {
  const { pull } = hazard;
  const { phase, spent } = situation.world.funnels[hazard.index];
  if (!pull || phase !== "down" || spent || (pull.test && !isAvoidable(pull, creature.size))) return undefined;
  const edge = extentOf(situation, hazard).closestCell(at);
  const range = rangeInReach(situation, hazard, edge, creature.footprint.closestCell(at, edge));
  if (range === undefined) return undefined;
  const isSpared =
    hazard.type === "funnel" ? whySpared(situation, hazard, creature, at) : !canReach(situation, hazard, creature);
  return isSpared ? undefined : range;
}

/** The range from a cell of its edge to another cell, if that is in its reach and behind no wall that stops it. */
function rangeInReach({ setup, world }: Situation, { rules }: Hazard, edge: Cell, cell: Cell): number | undefined {
  const range = rangeBetween(setup, edge, cell);
  return range <= (rules.reach ?? 0) && (!rules.stopsAtWalls || setup.terrain.shots.joins(edge, cell, world))
    ? range
    : undefined;
}

/** The cells of the map that it pulls at, for the danger map. */
export function cellsInReach(situation: Situation, hazard: Hazard): Pick<Sweep, "forEachCell"> {
  const { area } = situation.setup.terrain;
  const { reach = 0 } = hazard.rules;
  return {
    forEachCell(visit) {
      const extent = extentOf(situation, hazard);
      const { from, to } = widened(CellSweep.of(extent.cells()).box, reach);
      for (const cell of cellsIn({ from: clampTo(from, area), to: clampTo(to, area) }))
        if (rangeInReach(situation, hazard, extent.closestCell(cell), cell) !== undefined) visit(cell[0], cell[1]);
    },
  };
}

/** At the start of a creature's turn. */
export function applyPulls(sim: Simulation, creature: Creature): void {
  const state = stateOf(sim, creature);
  for (const original of sim.setup.pulls) {
    const hazard = original.type === "funnel" ? formOf(sim, original) : original;
    if (!takesRoom(state) || has(state, BURIED) || rangeOfPull(sim, hazard, creature, state.at) === undefined) continue;
    const pull = hazard.pull as Peril;
    if (!stepInwards(sim, hazard, creature, state.at) || !isHit(facePeril(sim, hazard, creature, pull, "pull")))
      continue;
    state.caught = true;
    const tried = tryToCatch(sim, hazard, creature, difficultyOf(sim.setup.rules, pull));
    if (tried?.outcome !== "held") drag(sim, hazard, creature);
    if (tried?.outcome === "dragged") drag(sim, hazard, tried.catcher);
    runReactions(sim);
  }
}

/** The next place on the way to the hazard's centre, or to the middle of a flood's channel. There is none at the centre. */
function stepInwards(
  situation: Situation,
  hazard: Hazard,
  { footprint: theirs }: Creature,
  at: Cell,
  start = at,
): Cell | undefined {
  const { grid, minQ, maxQ, minR, maxR } = hazard.footprint;
  const state = situation.world.funnels[hazard.index];
  const own = hazard.type === "flood" ? hazard.channel[nearestStep(hazard, state.waypoint, start)] : state.at;
  // Between two cells, the centre is the one on the creature's side.
  const from = grid.offset(own, start);
  const middle = (doubled: number, side: number): number =>
    2 * side > doubled ? Math.ceil(doubled / 2) : Math.floor(doubled / 2);
  const centre = grid.step(own, {
    q: middle(minQ + maxQ - theirs.minQ - theirs.maxQ, from.q),
    r: middle(minR + maxR - theirs.minR - theirs.maxR, from.r),
  });
  const direction = grid.along(start, centre, at, () => true);
  return direction && grid.step(at, direction);
}

/** It goes over other creatures until a step is blocked, and backs up to the last place that is free. */
function drag(sim: Simulation, hazard: Hazard, creature: Creature): void {
  const { setup, world } = sim;
  const { grid, heights } = setup.terrain;
  const height = heightOf(sim, creature);
  const path = [stateOf(sim, creature).at];
  for (let left = budgetFor(hazard.rules.pull ?? 0); ; ) {
    const at = path[path.length - 1];
    const to = stepInwards(sim, hazard, creature, at, path[0]);
    if (!to) break;
    const direction = grid.stepBetween(at, to);
    left -= costOfStep(setup, direction);
    if (left < 0 || !creature.passage.canStep(at, direction, world)) break;
    if (heights.under(creature.footprint, to) >= height + CLIFF) break;
    path.push(to);
  }
  backUpToFree(sim, creature, path);
  const event = { type: "walk", rule: "pulled", by: hazard.id, on: creature.id, path } as const;
  if (path.length === 1) {
    sim.events?.push(event);
    return;
  }
  displace(sim, creature, path[path.length - 1], "shifted", event);
  if (!isAirborne(sim, creature) && height - heightOf(sim, creature) >= CLIFF) queueFall(sim, hazard, creature, height);
}
