import { Cache } from "../../../cache/cache.ts";
import type { Axial, Cell } from "../../../grid/cell.ts";
import { CellSet, type Extent, PlacedFootprint } from "../../../grid/shapes/cell-set.ts";
import { shortestVector } from "../../../grid/shapes/front.ts";
import type { Funnel, Hazard } from "../../setup.ts";
import type { Situation } from "../../simulation.ts";
import { steepestWay } from "../moves/slope.ts";
import { stateKey } from "../moves/state-key.ts";
import { fittingCells } from "./shape.ts";
import { waterOf } from "./water.ts";

// Which cells a hazard covers.

/** Where a funnel is, and how it lies. */
export interface Position {
  readonly at: Cell;
  /** The way that it is heading, if it has one. */
  readonly facing: Axial | null;
  /** Null for one that is just its footprint. */
  readonly cells: CellSet | null;
}

const shapes = new Cache<CellSet>({ bytesOf: ({ bytes }) => bytes });
const facings = new Cache<Axial | false>();

export function extentOf(situation: Situation, hazard: Hazard): Extent {
  if (hazard.type === "flood") return waterOf(situation, hazard);
  return (
    cellsCovered(situation, hazard) ?? new PlacedFootprint(hazard.footprint, situation.world.funnels[hazard.index].at)
  );
}

export function positionOf(situation: Situation, funnel: Funnel): Position {
  const { at } = situation.world.funnels[funnel.index];
  return { at, facing: facingOf(situation, funnel), cells: cellsCovered(situation, funnel) };
}

function cellsCovered(situation: Situation, funnel: Funnel): CellSet | null {
  if (!funnel.isShaped) return null;
  const { at, cells } = situation.world.funnels[funnel.index];
  const { grid } = funnel.footprint;
  if (cells) return CellSet.fromRuns(grid, cells);
  return shapes.recall(
    stateKey(situation, funnel),
    () => new CellSet(grid, fittingCells(situation, funnel, at, facingOf(situation, funnel))),
  );
}

/** Stores a shaped funnel's cells in the world, if the world has none for it yet. */
export function storeCells(situation: Situation, funnel: Funnel): void {
  situation.world.funnels[funnel.index].cells = cellsCovered(situation, funnel)?.runs ?? null;
}

export function facingOf(situation: Situation, funnel: Funnel): Axial | null {
  const { facing } = situation.world.funnels[funnel.index];
  return (
    facing ??
    (facings.recall(stateKey(situation, funnel, false), () => firstFacing(situation, funnel) ?? false) || null)
  );
}

/** Until it has moved, it faces along its path, the wind, its `heading` or the slope. */
function firstFacing({ setup, world }: Situation, { course, heading, footprint, index }: Funnel): Axial | null {
  const { at } = world.funnels[index];
  const { grid, heights } = setup.terrain;
  const legs = course.moves === "path" ? course.path.map((to) => grid.offset(at, to)) : [];
  const compass = course.moves === "drift" ? (world.wind ?? heading) : heading;
  const first =
    legs.find(({ q, r }) => q !== 0 || r !== 0) ??
    (compass ? grid.towards(compass) : course.moves === "downhill" && steepestWay(heights, footprint, at, null));
  return first ? shortestVector(first) : null;
}
