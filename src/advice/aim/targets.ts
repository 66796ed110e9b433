import type { Point } from "../../grid/cell.ts";
import { cellsOfThing } from "../../odds/outcomes/ground.ts";
import type { Subject } from "../../odds/outcomes/subjects.ts";
import { distanceToLine, middleOf } from "./geometry.ts";
import type { Path, Paths } from "./paths.ts";

/** A creature, a building, an object or a place, as points that a path can cross. */
export type Target = readonly Point[];

/** What one part of a wish is about: either to be reached, or else to be left alone. */
export interface PartTargets {
  readonly targets: readonly Target[];
  readonly needsHarm: boolean;
}

/** Of a crowd or a large building, a few stand for all. */
const MOST = 12;

function someOf<One>(all: readonly One[]): readonly One[] {
  return all.length <= MOST
    ? all
    : Array.from({ length: MOST }, (_, i) => all[Math.floor(((i + 0.5) * all.length) / MOST)]);
}

export function targetsOf({ setup, world, grid, map }: Paths, subjects: readonly Subject[]): readonly Target[] {
  const all = subjects.flatMap(({ things, members }) =>
    members.flatMap((i): Target[] => {
      if (!things && world.creatures[i].status === "dead") return [];
      const cells = things ? cellsOfThing(map, things, i) : setup.creatures[i].footprint.cells(world.creatures[i].at);
      // The first and the last are corners, which a path can clip.
      const points = [...new Set([...cells.slice(0, 1), ...someOf(cells), ...cells.slice(-1)])].map((cell) =>
        grid.center(cell),
      );
      return [things === "buildings" ? points : [middleOf(points)]];
    }),
  );
  return someOf(all.filter((target) => target.length > 0));
}

/** From 0 to 1, which is when it covers all of them. A small target counts as covered from `passing` cells off. */
export function closeness(paths: Paths, path: Path, targets: readonly Target[], passing = 0): number {
  const line = path.map((cell) => paths.middle(cell));
  return meanOf(targets, (target) =>
    meanOf(target, (point) => {
      const gap = distanceToLine(point, line) - paths.halfWidth - (target.length > 1 ? 0 : passing);
      return gap <= 0 ? 1 : 0.5 / (1 + gap / 3);
    }),
  );
}

/** From 0 to about 1, which is when it comes beside some part of each of them. */
export function touching(paths: Paths, path: Path, targets: readonly Target[]): number {
  const line = path.map((cell) => paths.middle(cell));
  return meanOf(targets, (target) => {
    const gap = Math.min(...target.map((point) => distanceToLine(point, line))) - paths.halfWidth - 1;
    return gap <= 0 ? 1 - gap / 20 : 0.5 / (1 + gap);
  });
}

function meanOf<One>(list: readonly One[], value: (one: One) => number): number {
  return list.reduce((sum, one) => sum + value(one), 0) / (list.length || 1);
}
