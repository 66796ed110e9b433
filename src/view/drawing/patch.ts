import type { Cell } from "../../grid/cell.ts";
import type { Layout } from "../layout.ts";
import type { Damage } from "../playback/damage.ts";
import type { Box } from "./box.ts";
import type { Brush } from "./canvas.ts";

/** From this many pixels a cell, walls and roofs have their patterns. */
export const DETAILED_FROM = 16;

/** The map at one instant. */
export interface Scene {
  readonly layout: Layout;
  readonly damage: Damage;
  readonly doors: readonly boolean[];
  /** Cells are large enough on the screen for a pattern to be seen. */
  readonly isDetailed: boolean;
  /** For the players: whether a cell is covered over. */
  readonly isCovered?: (cell: Cell) => boolean;
}

/** A part of the map that a fight can change: a building's walls or its roof. */
export interface Patch {
  /** It paints nothing outside this. */
  readonly box: Box;
  /** The patch needs painting again only when this changes. */
  key(scene: Scene): string;
  paint(brush: Brush, scene: Scene): void;
}
