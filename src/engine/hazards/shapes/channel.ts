import { type Area, type Cell, sameCell } from "../../../grid/cell.ts";
import type { Footprint } from "../../../grid/shapes/footprint.ts";
import type { Heights } from "../../../grid/terrain/heights.ts";

/** A channel that leaves the map is followed to this many cells from its source, where the water spreads out. */
export const LONGEST_CHANNEL = 1000;

/**
 * Every cell that a flood's front passes on its way through these points. If the path ends at an open edge of the map,
 * the channel goes on in the same line, so that how far it was drawn makes no difference.
 */
export function channelThrough(points: readonly Cell[], footprint: Footprint, openMap: Area | undefined): Cell[] {
  const { grid } = footprint;
  const cells = [points[0]];
  let lastStretch = 0;
  for (const goal of points) {
    const start = cells[cells.length - 1];
    if (!sameCell(start, goal)) lastStretch = cells.length - 1;
    for (let here = start; !sameCell(here, goal); cells.push(here))
      here = grid.step(here, grid.along(start, goal, here, () => true) ?? grid.directions[0]);
  }
  const [from, to] = [cells[lastStretch], cells[cells.length - 1]];
  if (!openMap || !leadsOut(footprint.cells(to), from, to, openMap)) return cells;
  const shift = grid.offset(from, to);
  for (let i = lastStretch + 1; cells.length <= LONGEST_CHANNEL; i++) cells.push(grid.step(cells[i], shift));
  return cells;
}

/** Whether the water at the end of the last stretch touches a side of the map that the stretch was heading for. */
function leadsOut(water: readonly Cell[], from: Cell, to: Cell, map: Area): boolean {
  return [0, 1].some((axis) =>
    water.some(
      (cell) =>
        (to[axis] > from[axis] && cell[axis] >= map.to[axis]) ||
        (to[axis] < from[axis] && cell[axis] <= map.from[axis]),
    ),
  );
}

/** How deep a flood is, if it does not say. */
export const FLOOD_DEPTH = 2;

/** A bed drops only where the ground stays low for this many steps, so that a pit in the channel does not drain it. */
const STAYS_LOW = 6;

/** The height of the water at each step of a channel. It follows the ground down, and never climbs. */
export function waterLevels(channel: readonly Cell[], water: Footprint, heights: Heights, depth: number): number[] {
  const lowest = channel.map((at) => heights.lowestUnder(water, at));
  let bed = lowest[0];
  return lowest.map((_, step) => {
    bed = Math.min(bed, Math.max(...lowest.slice(step, step + STAYS_LOW)));
    return bed + depth;
  });
}
