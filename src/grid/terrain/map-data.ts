import type { Area, Cell } from "../cell.ts";
import type { Layout } from "../grid.ts";
import type { Segment } from "../segment.ts";

export interface Door {
  readonly id: string;
  readonly line: Segment;
  /** At the start of the fight. */
  readonly open: boolean;
  /** Creatures cannot open it; the GM still can. */
  readonly locked: boolean;
  /** The damage that breaks it, if any does. */
  readonly hp: number | undefined;
  /** The index of the building that it is part of. */
  readonly building?: number;
}

/** Up to a cell's length of a wall or a window that can break: under a blow of its `hp`, or with its `building`. */
export interface Section {
  readonly line: Segment;
  readonly window: boolean;
  readonly hp: number | undefined;
  readonly building?: number;
  /** It is part of a fence, and only slows. */
  readonly low?: boolean;
}

/** Cells that are solid until a storm clears them: a building's wall, or an object. Both are given by index. */
export interface Block {
  readonly cells: readonly Cell[];
  /** It stops sight and attacks too. */
  readonly hides: boolean;
  readonly building?: number;
  readonly object?: number;
}

/** What a cell can be, beside open ground. A cell may be several at once. */
export const LAYERS = ["solid", "fire", "difficult", "roofs", "cellars", "warmth", "water", "stairs", "sand"] as const;
export type Layer = (typeof LAYERS)[number];

/** A map as plain data. `Terrain` compiles it for quick look-ups. */
export interface MapData extends Readonly<Record<Layer, readonly Cell[]>> {
  readonly layout: Layout;
  readonly width: number;
  readonly height: number;
  readonly edge: "open" | "wall";
  readonly walls: readonly Segment[];
  readonly lowWalls: readonly Segment[];
  readonly windows: readonly Segment[];
  readonly doors: readonly Door[];
  readonly sections: readonly Section[];
  /** As gates, they come after the doors and the sections. */
  readonly blocks: readonly Block[];
  /** A later area lies over an earlier one. */
  readonly elevation: readonly (Area & { readonly height: number })[];
  /** The cells of objects that are difficult ground. */
  readonly clutter: readonly Cell[];
}

/** What may cease to block in mid-fight. The doors come first, so that a door has one index. */
export function gatesOf({ doors, sections }: MapData): readonly (Door | Section)[] {
  return [...doors, ...sections];
}

export function allSegments(map: MapData): Segment[] {
  return [...map.walls, ...map.windows, ...map.lowWalls, ...gatesOf(map).map(({ line }) => line)];
}

/** The state of a map's gates, by index. */
export interface Gates {
  /** Whether each door is open. */
  readonly doors: readonly boolean[];
  readonly broken: Readonly<Record<number, true>>;
}

/** A cellar has a roof, so it counts among the roofs too. */
export function cellsOfLayer(map: MapData, layer: Layer): readonly Cell[] {
  return layer === "roofs" ? [...map.roofs, ...map.cellars] : map[layer];
}

/** The layers that can keep a hazard off. */
export type Cover = "cellars" | "roofs";
