import { Cache } from "../../cache/cache.ts";
import type { Axial, Cell } from "../../grid/cell.ts";
import type { Extent } from "../../grid/shapes/cell-set.ts";
import type { Setup } from "../setup.ts";
import type { Situation } from "../simulation.ts";
import { extentOf } from "./shapes/extent.ts";
import { trailOf } from "./trail.ts";

const lines = new Cache<readonly Axial[]>({ bytesOf: ({ length }) => 48 * length });

/** Whether a hazard or a trail that blocks sight lies on the line between two cells. Neighbours always see each other. */
export function isScreened(situation: Situation, from: Cell, to: Cell): boolean {
  const { grid, singleCell } = situation.setup.terrain;
  if (grid.steps(from, to) <= 1) return false;
  const screens: Pick<Extent, "touches">[] = [];
  for (const hazard of situation.setup.screens) {
    const trail = hazard.rules.trail?.hides && trailOf(situation, hazard);
    if (trail) screens.push(trail);
    if (hazard.rules.blocksSight && situation.world.funnels[hazard.index].phase === "down")
      screens.push(extentOf(situation, hazard));
  }
  const isBlocked = (start: Cell, goal: Cell): boolean =>
    lineBetween(situation.setup, start, goal).some((offset) => {
      const at = grid.step(start, offset);
      return screens.some((screen) => screen.touches(singleCell, at));
    });
  return screens.length > 0 && isBlocked(from, to) && isBlocked(to, from);
}

/** Its cells, both ends included, as offsets from its start. They are the same wherever that is. */
function lineBetween({ terrain: { grid }, ground }: Setup, start: Cell, goal: Cell): readonly Axial[] {
  const { q, r } = grid.offset(start, goal);
  return lines.recall([ground.cacheId, q, r], () => {
    const line: Axial[] = [];
    for (let at: Cell | undefined = start; at; ) {
      line.push(grid.offset(start, at));
      const direction = grid.along(start, goal, at, () => true);
      at = direction && grid.step(at, direction);
    }
    return line;
  });
}
