import { newId } from "../../cache/ids.ts";
import type { Setup } from "../../engine/setup.ts";
import type { Cell } from "../../grid/cell.ts";
import { type Cover, cellsOfLayer } from "../../grid/terrain/map-data.ts";
import type { Passage } from "../../grid/terrain/passage.ts";

/** For keys. */
export function coverNumber(cover: Cover | undefined): number {
  return cover === undefined ? 0 : cover === "roofs" ? 1 : 2;
}

export interface Refuges {
  /** For keys. */
  readonly id: number;
  readonly places: readonly Cell[];
  readonly stepsLeft: (at: Cell) => number;
  /** The index of the last place that `hasRefuge` found. */
  lastFound: number;
}

/**
 * Whether any of the places passes a test. It starts at the last that did, since a crowd fills the first ones for good.
 */
export function hasRefuge(refuges: Refuges, test: (at: Cell) => boolean): boolean {
  const { places, lastFound } = refuges;
  for (let tried = 0; tried < places.length; tried++) {
    const index = (lastFound + tried) % places.length;
    if (!test(places[index])) continue;
    refuges.lastFound = index;
    return true;
  }
  return false;
}

const known = new WeakMap<Passage, Partial<Record<Cover, Refuges>>>();

/** Where a footprint is wholly under this cover. A creature knows the map, so it is worked out once. */
export function refugesOf({ terrain, pathfinder, ground }: Setup, passage: Passage, cover: Cover): Refuges {
  const byCover = known.get(passage) ?? {};
  known.set(passage, byCover);
  if (!byCover[cover]) {
    const cells = cellsOfLayer(terrain.map, cover);
    const places = cells.filter((at) => passage.fits(at) && terrain.whollyInLayer(cover, passage.footprint, at));
    for (const { footprint, at } of cover === "roofs" ? ground.shelters : []) {
      const isInside = (cell: Cell): boolean => footprint.overlaps(at, terrain.singleCell, cell);
      places.push(
        ...footprint.cells(at).filter((one) => passage.fits(one) && passage.footprint.cells(one).every(isInside)),
      );
    }
    byCover[cover] = { id: newId(), places, stepsLeft: pathfinder.stepsTo(places, passage), lastFound: 0 };
  }
  return byCover[cover];
}
