import type { SafetyShading } from "../advice/safety/map.ts";
import type { Cell, Point } from "../grid/cell.ts";
import type { Camera, Screen } from "./camera.ts";
import type { Box } from "./drawing/box.ts";
import type { Ruler } from "./overlays/ruler.ts";
import type { Pose } from "./playback/pose.ts";
import type { Timeline } from "./playback/timeline.ts";
import type { Cover } from "./players/cover.ts";
import type { Shown } from "./players/shown.ts";

/** What a gesture would do if it ended now. */
export interface Sketch {
  readonly cells?: readonly Cell[];
  readonly line?: readonly Point[];
  /** Thin lines, around what is selected. */
  readonly outlines?: readonly (readonly Point[])[];
  readonly erases?: boolean;
  /** The ids of the creatures that it would fall on. */
  readonly marked?: readonly string[];
}

/** All that a layer needs to draw one picture. */
export interface Frame {
  readonly time: number;
  /** Drives whirling and flickering. It stands still for those who ask for less motion. */
  readonly clock: number;
  /** The user asks for less motion. */
  readonly calm: boolean;
  readonly pose: Pose;
  readonly camera: Camera;
  readonly screen: Screen;
  readonly selected?: string;
  /** The creature whose turn it is at the table. */
  readonly acting?: string;
  /** A chance for each cell in reading order, to lay over the map. */
  readonly danger?: Float64Array;
  /** A safety map, and the places on it that are picked and pointed at. */
  readonly safety?: { readonly shading: SafetyShading; readonly picked?: Cell; readonly pointed?: Cell };
  readonly sketch?: Sketch;
  /** Shows every hazard and its path, even one that has yet to come. */
  readonly editing?: boolean;
  /** Makes the roofs see-through. */
  readonly underRoofs?: boolean;
  /** Leaves out the GM's numbers, and all that the players may not see. */
  readonly forPlayers?: boolean;
  /** For the players: what lies over the ground. */
  readonly cover?: Cover;
  /** For the GM: what the players are shown, so that the rest can be marked. */
  readonly shown?: Shown;
  /** Numbers the columns and the rows. */
  readonly coordinates?: boolean;
  readonly ruler?: Ruler;
  toScreen(point: Point): Point;
}

/** What a stage is asked to draw. */
export type Picture = Omit<Frame, "clock" | "toScreen"> & { readonly timeline: Timeline };

/** What the screen shows of the ground, and so many cells around that. */
export function viewOf({ camera, screen }: Frame, margin = 0): Box {
  const [width, height] = [screen.width / camera.scale + 2 * margin, screen.height / camera.scale + 2 * margin];
  return { x: camera.x - width / 2, y: camera.y - height / 2, width, height };
}

export function onScreen({ x, y }: Point, { width, height }: Screen, margin = 0): boolean {
  return x >= -margin && y >= -margin && x <= width + margin && y <= height + margin;
}
