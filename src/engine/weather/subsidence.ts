import type { Cell } from "../../grid/cell.ts";
import type { Direction } from "../../grid/grid.ts";
import { BURIED, IN_A_PIT } from "../creatures/condition-ids.ts";
import { addCondition } from "../creatures/conditions.ts";
import { pitHolding } from "../ground/pits.ts";
import type { PerilOutcome } from "../perils/peril.ts";
import { runReactions } from "../reactions.ts";
import { directionDie, ROLLS, type Roll } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import type { Creature } from "../setup.ts";
import { type Simulation, stateOf } from "../simulation.ts";
import { displace } from "../space/displace.ts";
import { stepsFor } from "../space/distance.ts";
import { backUpToFree, takesRoom } from "../space/room.ts";
import type { PitSpec } from "./spec.ts";
import type { Weather } from "./weather.ts";

/** What the ground does to one who has failed against it, beside the damage. */
export function openGroundUnder(
  sim: Simulation,
  by: Weather,
  creature: Creature,
  pit: PitSpec,
  outcome: PerilOutcome,
): void {
  const state = stateOf(sim, creature);
  if (outcome === "criticalHit") {
    if (takesRoom(state)) addCondition(sim, by, creature, { id: BURIED });
  } else if (outcome === "hit" && state.held === null && state.carriedBy === null) {
    if (pit.slide) slide(sim, by, creature, pit.slide);
    else openPit(sim, by, creature, pit);
  }
  runReactions(sim);
}

/** The failed save's damage is that of the fall. */
function openPit(sim: Simulation, by: Weather, creature: Creature, { depth: dice, dc }: PitSpec): void {
  const state = stateOf(sim, creature);
  const rolled = roll(sim, ROLLS.depth, dice, by, creature);
  if (rolled.setAside) return;
  const depth = Math.max(1, rolled.total) + (pitHolding(sim, creature)?.depth ?? 0);
  const pit = { cells: creature.footprint.cells(state.at), depth, dc };
  sim.world.pits = [...(sim.world.pits ?? []), pit];
  sim.history.cellsChanged("pit", pit.cells);
  sim.events?.push({ type: "pit", rule: "pit", by: by.id, on: creature.id, roll: rolled, ...pit });
  if (state.status !== "dead") addCondition(sim, by, creature, { id: IN_A_PIT });
}

/** It goes downhill until a wall or rising ground stops it. */
function slide(sim: Simulation, by: Weather, creature: Creature, cells: number): void {
  const { grid, heights } = sim.setup.terrain;
  const { direction, rolled } = downhill(sim, by, creature, cells);
  const path: Cell[] = [stateOf(sim, creature).at];
  const open = rolled?.setAside
    ? 0
    : creature.passage.run(path[0], direction, stepsFor(sim.setup, direction, cells), sim.world);
  while (path.length <= open) {
    const [here, next] = [path[path.length - 1], grid.step(path[0], direction, path.length)];
    if (heights.under(creature.footprint, next) > heights.under(creature.footprint, here)) break;
    path.push(next);
  }
  backUpToFree(sim, creature, path);
  const event = { type: "walk", rule: "slide", by: by.id, on: creature.id, path, roll: rolled } as const;
  displace(sim, creature, path[path.length - 1], "thrown", event);
}

/** The way to the nearest lower ground. Where there is none, one roll serves for everyone. */
function downhill(
  sim: Simulation,
  by: Weather,
  creature: Creature,
  reach: number,
): { direction: Direction; rolled?: Roll } {
  const { grid, heights } = sim.setup.terrain;
  const { at } = stateOf(sim, creature);
  const own = heights.under(creature.footprint, at);
  const straightFirst = grid.directions.toSorted((a, b) => Number(a.diagonal) - Number(b.diagonal));
  for (let steps = 1; steps <= reach && !heights.isFlat; steps++) {
    const direction = straightFirst.find((one) => heights.under(creature.footprint, grid.step(at, one, steps)) < own);
    if (direction) return { direction };
  }
  const rolled = roll(sim, ROLLS.direction, directionDie(grid), by);
  return { direction: grid.directions[rolled.shown - 1], rolled };
}
