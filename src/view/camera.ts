import type { Point } from "../grid/cell.ts";
import { between, clamp, lastStarted, smooth } from "./layout.ts";
import { poseAt } from "./playback/pose.ts";
import { hazardsIn, type Shot, shotsOf } from "./playback/shots.ts";
import type { Timeline } from "./playback/timeline.ts";

/** The point at the middle of the screen, and the pixels to a cell. */
export interface Camera extends Point {
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Screen extends Size {
  /** The top right corner that the page's buttons cover. */
  readonly buttons?: Size;
}

export const SCALES = { min: 0.2, max: 160 };
/** Below this many pixels to a cell, the whole map is too small to watch a fight on. */
export const LEGIBLE = 17;
const CLOSE_UP = 26;
/** The camera stays put for what it already shows at this scale, and this many pixels from the edge. */
const GOOD_ENOUGH = { scale: 12, margin: 40 };

/** To show all of a hazard, it goes down to this scale and this margin. */
const WITH_HAZARD = { scale: 9, margin: 30 };

/** Device pixels to draw for each CSS pixel. Past two, only a small canvas gets them all. */
export function resolutionFor({ width, height }: Screen, pixelRatio: number): number {
  return Math.min(pixelRatio, Math.max(2, Math.floor(Math.sqrt(4e6 / (width * height)))));
}

export function toScreen(camera: Camera, screen: Screen, { x, y }: Point): Point {
  return { x: (x - camera.x) * camera.scale + screen.width / 2, y: (y - camera.y) * camera.scale + screen.height / 2 };
}

export function fromScreen(camera: Camera, screen: Screen, { x, y }: Point): Point {
  return { x: (x - screen.width / 2) / camera.scale + camera.x, y: (y - screen.height / 2) / camera.scale + camera.y };
}

export function framing(points: readonly Point[], screen: Screen, margin: number, closest: number): Camera {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const room = (pixels: number): number => Math.max(pixels - 2 * margin, pixels / 2);
  const scale = Math.min(room(screen.width) / (right - left || 1), room(screen.height) / (bottom - top || 1));
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale: clamp(scale, SCALES.min, closest) };
}

export function wholeMap({ layout }: Timeline, screen: Screen, andAlso: readonly Point[] = []): Camera {
  const around = andAlso.flatMap(({ x, y }) => {
    const near = x >= 0 && y >= 0 && x <= layout.extent.x && y <= layout.extent.y ? 0 : 1.5;
    return [
      { x: x - near, y: y - near },
      { x: x + near, y: y + near },
    ];
  });
  return framing([{ x: 0, y: 0 }, layout.extent, ...around], screen, 14, 72);
}

function shows(camera: Camera, screen: Screen, points: readonly Point[]): boolean {
  const { scale, margin } = GOOD_ENOUGH;
  const isInside = ({ x, y }: Point): boolean => Math.min(x, y, screen.width - x, screen.height - y) >= margin;
  return camera.scale >= scale && points.every((point) => isInside(toScreen(camera, screen, point)));
}

/** Whether the edge of the screen goes through the box with these corners. */
function cuts(camera: Camera, screen: Screen, corners: readonly Point[]): boolean {
  const [from, to] = corners.map((corner) => toScreen(camera, screen, corner));
  if (!to || to.x <= 0 || to.y <= 0 || from.x >= screen.width || from.y >= screen.height) return false;
  return from.x < -1 || from.y < -1 || to.x > screen.width + 1 || to.y > screen.height + 1;
}

/** Takes in each hazard that the camera would show only a part of, unless all would then be too small to see. */
function withWholeHazards(
  camera: Camera,
  screen: Screen,
  points: readonly Point[],
  hazards: readonly (readonly Point[])[],
): Camera {
  for (const corners of hazards.filter((one) => cuts(camera, screen, one))) {
    const more = [...points, ...corners];
    const wider = framing(more, screen, WITH_HAZARD.margin, camera.scale);
    const others = hazards.filter((one) => one !== corners);
    if (wider.scale >= Math.min(camera.scale, WITH_HAZARD.scale)) return withWholeHazards(wider, screen, more, others);
  }
  return camera;
}

function shotCamera(timeline: Timeline, screen: Screen, shot: Shot | undefined): Camera {
  if (!shot) return wholeMap(timeline, screen);
  const points = shot.points();
  const before = shot.within && shotCamera(timeline, screen, shot.within);
  if (before && shows(before, screen, points) && !shot.hazards().some((one) => cuts(before, screen, one)))
    return before;
  const wide = wholeMap(timeline, screen, points);
  if (wide.scale >= LEGIBLE || points.length === 0) return wide;
  const close = framing(points, screen, Math.min(110, screen.width / 6, screen.height / 6), CLOSE_UP);
  return withWholeHazards(close, screen, points, shot.hazards());
}

/** Where a camera that follows the action is. Like the pose, it depends on the time alone. */
export function following(timeline: Timeline, screen: Screen, time: number, calm: boolean): Camera {
  const shots = shotsOf(timeline);
  const index = lastStarted(shots, time);
  const to = shotCamera(timeline, screen, shots[index]);
  if (index < 0 || calm || time >= shots[index].settled) return to;
  const from = shotCamera(timeline, screen, shots[index - 1]);
  const { start, settled } = shots[index];
  const share = smooth((time - start) / (settled - start));
  // Blending the width in view, not the scale, keeps what both shots show on the screen all the way.
  return { ...between(from, to, share), scale: 1 / ((1 - share) / from.scale + share / to.scale) };
}

/** Shows the creature whose turn it is at the table, with room around it to drag it into. */
export function onTurnOf(id: string, timeline: Timeline, screen: Screen): Camera {
  const index = timeline.layout.indexOf(id);
  const pose = poseAt(timeline, timeline.duration);
  const { point } = pose.creatures[index];
  const wide = wholeMap(timeline, screen, [point]);
  if (wide.scale >= LEGIBLE) return wide;
  const reach = timeline.layout.scenario.creatures[index].speed + 1;
  const close = { ...point, scale: clamp(Math.min(screen.width, screen.height) / (2 * reach), LEGIBLE, CLOSE_UP) };
  const near = [-2, 2].map((by) => ({ x: point.x + by, y: point.y + by }));
  const wider = withWholeHazards(close, screen, near, hazardsIn(timeline.layout, pose));
  // Its token must stay large enough to drag.
  return wider.scale >= GOOD_ENOUGH.scale ? wider : close;
}
