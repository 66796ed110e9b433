import type { Axial, Cell } from "../../../grid/cell.ts";
import type { Direction } from "../../../grid/grid.ts";
import type { Footprint } from "../../../grid/shapes/footprint.ts";
import type { Heights } from "../../../grid/terrain/heights.ts";

/** A slope is drawn as terraces, so a hazard feels a drop that is some cells off: further, if it has no heading yet. */
const NEAR = 6;
const FAR = 50;

/** Of two ways that are as steep, it takes the one that is closer to its heading. */
export function steepestWay(
  heights: Heights,
  footprint: Footprint,
  at: Cell,
  facing: Axial | null,
  isOpen?: (direction: Direction) => boolean,
): Direction | undefined {
  if (heights.isFlat) return undefined;
  const { grid } = footprint;
  const here = heights.under(footprint, at);
  const ahead = facing ? grid.step(at, facing) : at;
  let best: { direction: Direction; slope: number; turn: number } | undefined;
  for (const direction of grid.directions) {
    let [steps, drop] = [0, 0];
    while (drop === 0 && steps < (facing ? NEAR : FAR))
      drop = here - heights.under(footprint, grid.step(at, direction, ++steps));
    if (drop <= 0 || isOpen?.(direction) === false) continue;
    const slope = (drop * drop) / grid.distanceSquared(at, grid.step(at, direction, steps));
    const turn = grid.distanceSquared(ahead, grid.step(at, direction));
    if (!best || slope > best.slope || (slope === best.slope && turn < best.turn)) best = { direction, slope, turn };
  }
  return best?.direction;
}
