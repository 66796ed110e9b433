import { FLOOD_DEPTH, waterLevels } from "../../engine/hazards/shapes/channel.ts";
import type { Cell } from "../../grid/cell.ts";
import { keyOfCell } from "../../grid/shapes/cell-set.ts";
import { channelOf } from "../../scenario/compile/flood.ts";
import type { Layout } from "../layout.ts";

/** The cells of a flood's channel that its water covers, and those in and beside it that stand clear. None on flat ground. */
export function floodedCells(
  { scenario, grid, funnels, heights }: Layout,
  index: number,
): Record<"wet" | "dry", Cell[]> {
  const hazard = scenario.hazards[index];
  if (heights.isFlat || hazard.type !== "flood") return { wet: [], dry: [] };
  const channel = channelOf(hazard, scenario.map);
  const { footprint } = funnels[index];
  const levels = waterLevels(channel, footprint, heights, hazard.rules.flood.depth ?? FLOOD_DEPTH);
  const met = new Map<number, { cell: Cell; level: number }>();
  const meet = (cell: Cell, level: number): void => {
    const key = keyOfCell(cell);
    if (!met.has(key)) met.set(key, { cell, level });
  };
  for (const [step, at] of channel.entries()) for (const cell of footprint.cells(at)) meet(cell, levels[step]);
  const wet = [...met.values()].flatMap(({ cell, level }) => (heights.at(cell) < level ? [cell] : []));
  // The water is drawn as a band, which overlaps the cells beside it.
  for (const { cell, level } of [...met.values()]) for (const near of grid.neighbours(cell)) meet(near, level);
  return { wet, dry: [...met.values()].flatMap(({ cell, level }) => (heights.at(cell) >= level ? [cell] : [])) };
}
