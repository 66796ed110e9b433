import type { Keyed } from "../../dice/luck.ts";
import type { Area, Cell } from "../../grid/cell.ts";
import type { Footprint } from "../../grid/shapes/footprint.ts";
import type { Passage } from "../../grid/terrain/passage.ts";
import type { PlaceTable } from "../../grid/terrain/place-table.ts";
import type { Peril } from "../perils/peril.ts";
import type { BuildSpec, ObjectSpec } from "./spec.ts";

// What can be wrecked, compiled for play.

/** A door, a window, a cell's length of wall or a solid cell, with the cells that it would fall on. */
export interface Part {
  readonly gate: number;
  readonly beside: readonly Cell[];
}

export interface Building extends Keyed {
  /** Its place in `World.buildings`. */
  readonly index: number;
  readonly rules: BuildSpec;
  readonly openings: readonly Part[];
  readonly walls: readonly Part[];
  /** The cells that it has a roof over, and all of its cells. */
  readonly roof: readonly Cell[];
  readonly cells: readonly Cell[];
  /** It holds every cell named above. */
  readonly box: Area;
  /** One of those is a cellar, which no rubble gets into. */
  readonly hasCellar: boolean;
  readonly collapse: Peril | undefined;
}

/** A roof that rests on walls which can break: a building's, or any other under the setting `wallHp`. */
export interface Roof {
  readonly building: Building | undefined;
  readonly cells: readonly Cell[];
  /** The gates that hold it up, and how many cells' length of wall that never breaks. */
  readonly supports: readonly number[];
  readonly lasting: number;
  readonly collapse: Peril | undefined;
}

export interface MapObject extends Keyed {
  /** Its place in `World.objects`. */
  readonly index: number;
  readonly at: Cell;
  readonly rules: ObjectSpec;
  readonly footprint: Footprint;
  readonly passage: Passage;
  /** Those that it stands on. */
  readonly cells: readonly Cell[];
  /** If it blocks. */
  readonly gate: number | undefined;
  /** What it does to one whom it strikes. */
  readonly impact: Peril | undefined;
}

export interface Ground {
  /** It stands for all of this, and for the map, in a cache's key. */
  readonly cacheId: number;
  readonly buildings: readonly Building[];
  readonly objects: readonly MapObject[];
  readonly roofs: readonly Roof[];
  /** For each gate, the indexes of the roofs that it holds up. */
  readonly roofsOn: ReadonlyMap<number, readonly number[]>;
  /** The objects that can be held on to. */
  readonly anchors: readonly MapObject[];
  /** The index of the first of those that is beside a place and level with it, or -1. */
  readonly firstAnchor: PlaceTable;
  /** 1 for a ditch or a pit. */
  readonly hollows: PlaceTable;
  readonly shelters: readonly MapObject[];
  readonly debris: Peril;
  /** There is an anchor, or a hollow to lie in. */
  readonly hasLastResorts: boolean;
}
