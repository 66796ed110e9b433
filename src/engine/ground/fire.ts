import { type Cell, cellNumber } from "../../grid/cell.ts";
import type { Footprint } from "../../grid/shapes/footprint.ts";
import type { Situation } from "../simulation.ts";

/** Whether the footprint covers a cell that still burns. */
export function coversFire({ setup: { terrain }, world }: Situation, footprint: Footprint, at: Cell): boolean {
  const { grid, map } = terrain;
  if (map.fire.length === 0) return false;
  const q = grid.q(at);
  const r = grid.r(at);
  for (let i = 0; i < footprint.offsets.length; i++) {
    const offset = footprint.offsets[i];
    if (
      terrain.isLit(q + offset.q, r + offset.r) &&
      !world.doused[cellNumber(map, grid.cell(q + offset.q, r + offset.r))]
    )
      return true;
  }
  return false;
}
