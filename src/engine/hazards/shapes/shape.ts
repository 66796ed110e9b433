import { Cache } from "../../../cache/cache.ts";
import type { Axial, Cell } from "../../../grid/cell.ts";
import { frontOffsets } from "../../../grid/shapes/front.ts";
import type { Hazard, Setup } from "../../setup.ts";
import type { Situation } from "../../simulation.ts";
import { lengthOf } from "../../space/distance.ts";

const fronts = new Cache<readonly Axial[]>({ bytesOf: ({ length }) => 48 * length, keepsAll: true });

/** Its own shape, before walls or spreading change that. A front with no heading yet is just its footprint. */
export function shapeCells(setup: Setup, hazard: Hazard, at: Cell, facing: Axial | null): Cell[] {
  const { footprint } = hazard;
  const { across } = hazard.rules;
  if (!across || !facing) return footprint.cells(at);
  const offsets = fronts.recall([hazard.cacheId, facing.q, facing.r], () =>
    frontOffsets(footprint, across, facing, (line) => lengthOf(setup, line)),
  );
  return offsets.map((offset) => footprint.grid.step(at, offset));
}

/** The same, less any cells that are solid to it. */
export function fittingCells({ setup, world }: Situation, hazard: Hazard, at: Cell, facing: Axial | null): Cell[] {
  const cells = shapeCells(setup, hazard, at, facing);
  return hazard.rules.stopsAtWalls ? cells.filter((cell) => setup.terrain.narrowest.fits(cell, world)) : cells;
}
