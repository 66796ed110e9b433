import type { Cell } from "../../grid/cell.ts";
import { displace } from "../displace.ts";
import type { Funnel } from "../setup.ts";
import { type Simulation, stateOf } from "../simulation.ts";

/** The GM lifts a funnel and sets it down elsewhere, with all that it holds. It meets nobody until its next move. */
export function placeHazard(sim: Simulation, funnel: Funnel, to: Cell): void {
  const { grid } = sim.setup.terrain;
  const state = sim.world.funnels[funnel.index];
  const shift = grid.offset(state.at, to);
  sim.events?.push({ type: "funnel-move", rule: "placed", by: funnel.id, path: [state.at, to] });
  state.at = to;
  state.lastMove = null;
  for (const creature of sim.setup.creatures) {
    const { at, held } = stateOf(sim, creature);
    if (held?.funnel === funnel.index) displace(sim, creature, grid.step(at, shift), "carried");
  }
}
