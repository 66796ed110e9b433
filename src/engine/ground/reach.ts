import { type Area, type Cell, comesWithin, inArea } from "../../grid/cell.ts";
import { NEVER } from "../../grid/shapes/track.ts";
import type { Terrain } from "../../grid/terrain/terrain.ts";
import type { Setup } from "../setup.ts";
import type { Building, MapObject, Part } from "./pieces.ts";
import type { WindLimits } from "./spec.ts";

// What a wind gets to, and when. It takes no account of what has gone already, so all fights can share it.

/** Where a wind blows. */
export interface WindArea {
  /** It reaches nothing outside this. */
  readonly box: Area | undefined;
  /** The step at which it reaches a cell, or `NEVER`. */
  stepAt(cell: Cell): number;
}

export interface ReachedPart extends Part {
  readonly step: number;
}

export interface ReachedBuilding {
  readonly index: number;
  readonly openings: readonly ReachedPart[];
  readonly walls: readonly ReachedPart[];
  readonly roof: readonly { readonly at: Cell; readonly step: number }[];
}

/**
 * The buildings and objects that a wind could break, if they were of the poorest quality. It holds indexes and not the
 * pieces, so that a cached one keeps no map in memory.
 */
export interface Reach {
  readonly buildings: readonly ReachedBuilding[];
  readonly objects: readonly { readonly index: number; readonly step: number }[];
}

export function reachOf({ ground, terrain }: Setup, mph: number, wind: WindArea): Reach {
  const buildings: ReachedBuilding[] = [];
  for (const building of ground.buildings) {
    const reached = (!wind.box || comesWithin(building.box, 0, wind.box)) && partsReached(building, mph, wind);
    if (reached && partsIn(reached) > 0) buildings.push(reached);
  }
  const objects: Reach["objects"][number][] = [];
  for (const object of ground.objects) {
    const step = mayBreak(mph, object.rules.topples) ? stepOnto(terrain, object, wind) : NEVER;
    if (step !== NEVER) objects.push({ index: object.index, step });
  }
  return { buildings, objects };
}

export function partsIn({ openings, walls, roof }: ReachedBuilding): number {
  return openings.length + walls.length + roof.length;
}

export function firstStepAt(wind: WindArea, cells: readonly Cell[]): number {
  let first = NEVER;
  for (let i = 0; i < cells.length; i++) {
    const step = stepIn(wind, cells[i]);
    if (step !== NEVER && (first === NEVER || step < first)) first = step;
  }
  return first;
}

function stepIn(wind: WindArea, cell: Cell): number {
  return !wind.box || inArea(cell, wind.box) ? wind.stepAt(cell) : NEVER;
}

function partsReached(building: Building, mph: number, wind: WindArea): ReachedBuilding {
  const reached = (parts: readonly Part[], limits: WindLimits | undefined): ReachedPart[] =>
    mayBreak(mph, limits)
      ? parts
          .map(({ gate, beside }) => ({ gate, beside, step: firstStepAt(wind, beside) }))
          .filter(({ step }) => step !== NEVER)
      : [];
  const { rules } = building;
  return {
    index: building.index,
    openings: reached(building.openings, rules.openings),
    walls: reached(building.walls, rules.walls),
    roof: mayBreak(mph, rules.roof)
      ? building.roof.map((at) => ({ at, step: stepIn(wind, at) })).filter(({ step }) => step !== NEVER)
      : [],
  };
}

function stepOnto(terrain: Terrain, { cells, footprint, at }: MapObject, wind: WindArea): number {
  const step = firstStepAt(wind, cells);
  return step === NEVER || terrain.whollyInLayer("cellars", footprint, at) ? NEVER : step;
}

function mayBreak(mph: number, limits: WindLimits | undefined): boolean {
  return limits !== undefined && mph >= limits[0];
}
