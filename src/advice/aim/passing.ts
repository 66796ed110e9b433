import { isInPlay } from "../../engine/world.ts";
import { type Area, type Cell, inArea } from "../../grid/cell.ts";
import { CellSweep } from "../../grid/shapes/sweep.ts";
import { THREAT_RANGE } from "../../odds/counting/threats.ts";
import { cellsOfThing, type Things } from "../../odds/outcomes/ground.ts";
import type { Subject } from "../../odds/outcomes/subjects.ts";
import { distance } from "./geometry.ts";
import type { Path, Paths } from "./paths.ts";

/** Something that lies on a path or close beside it, before anyone moves. */
export interface Passed {
  readonly what: "creatures" | Things;
  /** A label's is its text. */
  readonly id: string;
  readonly isInTheWay: boolean;
}

/** In the order in which it comes to them. Of objects and labels, only those that are among the subjects count. */
export function passedBy(paths: Paths, path: Path, subjects: readonly Subject[]): Passed[] {
  const { setup, world, hazard, grid, map } = paths;
  const places = paths.cellsAlong(path);
  const margin = 2 * paths.halfWidth + THREAT_RANGE + 1;
  const gapTo = (at: Cell, cell: Cell): number =>
    hazard.rules.across
      ? Math.max(0, distance(paths.middle(at), grid.center(cell)) - paths.halfWidth)
      : hazard.footprint.gap(at, setup.terrain.singleCell, cell);
  const passed = (what: Passed["what"], id: string, cells: readonly Cell[]): (Passed & { step: number })[] => {
    const { from, to } = CellSweep.of(cells).box;
    const near: Area = { from: [from[0] - margin, from[1] - margin], to: [to[0] + margin, to[1] + margin] };
    const gaps = places.map((at) =>
      inArea(at, near) ? cells.reduce((least, cell) => Math.min(least, gapTo(at, cell)), Infinity) : Infinity,
    );
    const least = Math.min(...gaps);
    return least > THREAT_RANGE ? [] : [{ what, id, isInTheWay: least === 0, step: gaps.indexOf(least) }];
  };
  const isNamed = (things: Subject["things"], i: number): boolean =>
    subjects.some((one) => one.things === things && one.members.includes(i));
  return [
    ...setup.creatures.flatMap(({ id, footprint }, i) =>
      isInPlay(world.creatures[i]) ? passed("creatures", id, footprint.cells(world.creatures[i].at)) : [],
    ),
    ...setup.ground.buildings.flatMap(({ id, cells }, i) =>
      passed("buildings", id, cells).filter(({ isInTheWay }) => isInTheWay || isNamed("buildings", i)),
    ),
    ...setup.ground.objects.flatMap(({ id, footprint }, i) =>
      isNamed("objects", i) ? passed("objects", id, footprint.cells(world.objects[i].at)) : [],
    ),
    ...map.labels.flatMap(({ text }, i) =>
      isNamed("labels", i) ? passed("labels", text, cellsOfThing(map, "labels", i)) : [],
    ),
  ]
    .sort((a, b) => a.step - b.step)
    .map(({ step: _, ...one }) => one);
}
