import type { Point } from "../../grid/cell.ts";
import { cellsOfThing } from "../../odds/ground-outcomes.ts";
import type { Subject } from "../../odds/subjects.ts";
import { middleOf } from "./geometry.ts";
import type { Paths } from "./paths.ts";

/** A creature, a building, an object or a place, as points that a path can cross. */
export type Target = readonly Point[];

/** For each part of a wish, what it is about: either to be reached, or else to be left alone. */
export interface Targets {
  readonly reached: readonly (readonly Target[])[];
  readonly spared: readonly (readonly Target[])[];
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
      const points = someOf(cells).map((cell) => grid.center(cell));
      return [things === "buildings" ? points : [middleOf(points)]];
    }),
  );
  return someOf(all.filter((target) => target.length > 0));
}
