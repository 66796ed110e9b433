import type { Cell } from "../grid/cell.ts";
import type { Footprint } from "../grid/footprint.ts";
import type { MapData } from "../grid/map-data.ts";
import type { Situation } from "./simulation.ts";

/** Cells count from 1 in reading order. This is also the `nth` of a cell's roll to go out. */
export function fireNumber({ width }: Pick<MapData, "width">, cell: Cell): number {
  return cell[1] * width + cell[0] + 1;
}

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
      !world.doused[fireNumber(map, grid.cell(q + offset.q, r + offset.r))]
    )
      return true;
  }
  return false;
}
