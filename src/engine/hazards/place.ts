import type { Cell } from "../../grid/cell.ts";
import { CellSet } from "../../grid/shapes/cell-set.ts";
import type { Funnel } from "../setup.ts";
import { type Simulation, stateOf } from "../simulation.ts";
import { displace } from "../space/displace.ts";
import { positionOf } from "./shapes/extent.ts";
import { fittingCells } from "./shapes/shape.ts";

/** The GM lifts a funnel and sets it down elsewhere, with all that it holds. It meets nobody until its next move. */
export function placeHazard(sim: Simulation, funnel: Funnel, to: Cell): void {
  const { grid } = sim.setup.terrain;
  const state = sim.world.funnels[funnel.index];
  const shift = grid.offset(state.at, to);
  const { cells, facing } = positionOf(sim, funnel);
  const moved = funnel.rules.spreads ? cells?.cells().map((cell) => grid.step(cell, shift)) : undefined;
  const covers = cells && [cells.runs, new CellSet(grid, moved ?? fittingCells(sim, funnel, to, facing)).runs];
  sim.events?.push({
    type: "funnel-move",
    rule: "placed",
    by: funnel.id,
    path: [state.at, to],
    ...(covers && { covers }),
  });
  state.at = to;
  state.cells = covers?.[1] ?? null;
  state.lastMove = null;
  for (const creature of sim.setup.creatures) {
    const { at, held } = stateOf(sim, creature);
    if (held?.funnel === funnel.index) displace(sim, creature, grid.step(at, shift), "carried");
  }
}
