import { type Cell, sameCell } from "../../grid/cell.ts";
import type { Footprint } from "../../grid/shapes/footprint.ts";
import { IN_A_PIT } from "../creatures/condition-ids.ts";
import { has } from "../creatures/conditions.ts";
import type { Body } from "../setup.ts";
import { type Situation, stateOf } from "../simulation.ts";
import type { Pit } from "../world.ts";

// The pits that have opened in a fight. `weather/subsidence.ts` opens them.

/** The shallowest pit under a body, if all of it is over one. A larger body steps across. */
export function pitUnder({ world: { pits } }: Situation, footprint: Footprint, at: Cell): Pit | undefined {
  if (!pits) return undefined;
  let shallowest: Pit | undefined;
  for (const offset of footprint.offsets) {
    const cell = footprint.grid.step(at, offset);
    const pit = pits.findLast(({ cells }) => cells.some((one) => sameCell(one, cell)));
    if (!pit) return undefined;
    if (!shallowest || pit.depth < shallowest.depth) shallowest = pit;
  }
  return shallowest;
}

/** The pit that it is at the bottom of. */
export function pitHolding(situation: Situation, body: Body): Pit | undefined {
  const state = stateOf(situation, body);
  return situation.world.pits && has(state, IN_A_PIT) ? pitUnder(situation, body.footprint, state.at) : undefined;
}

/** How far a pit puts one of the two below the other, if the first were at `from`. */
export function depthBetween(situation: Situation, body: Body, from: Cell, other: Body): number {
  if (!situation.world.pits) return 0;
  const own = sameCell(from, stateOf(situation, body).at) ? pitHolding(situation, body) : undefined;
  return Math.abs((own?.depth ?? 0) - (pitHolding(situation, other)?.depth ?? 0));
}
