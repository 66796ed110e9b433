import { computed, effect, signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Point } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import {
  type Camera,
  following,
  fromScreen,
  onTurnOf,
  SCALES,
  type Screen,
  toScreen,
  wholeMap,
} from "../../view/camera.ts";
import { clamp } from "../../view/layout.ts";
import { playersCamera } from "../../view/players/camera.ts";
import { encounter, fight, forPlayers, playback } from "../current.ts";
import { calm } from "../encounter/playback.ts";
import { inchScale, trueScale } from "../players/true-scale.ts";
import { actingId } from "../table/moves.ts";

export const screen = signal<Screen>({ width: 0, height: 0 });

/** The camera follows the action, or shows the whole map, or is where the user has put it. */
const choice = signal<"follow" | "whole" | Camera>("follow");
export const isFollowing = computed(() => choice.value === "follow" && !inchScale.value);

export const camera = computed((): Camera => {
  const timeline = fight.value?.timeline;
  if (inchScale.value && trueScale.value) {
    // The place that is remembered may be from a larger map.
    const { x, y } = timeline?.layout.extent ?? trueScale.value;
    return { x: clamp(trueScale.value.x, 0, x), y: clamp(trueScale.value.y, 0, y), scale: inchScale.value };
  }
  if (typeof choice.value === "object") return choice.value;
  if (!timeline) return { x: 0, y: 0, scale: 1 };
  if (choice.value === "whole") return wholeMap(timeline, screen.value);
  const pose = forPlayers && playback().pose.value;
  if (pose) return playersCamera(timeline, screen.value, pose);
  const time = playback().time.value;
  return actingId.value && time >= timeline.duration
    ? onTurnOf(actingId.value, timeline, screen.value)
    : following(timeline, screen.value, time, calm.value);
});

/** At one inch a cell the scale stays, and the place is remembered, since miniatures stand on it. */
function moveTo({ x, y, scale }: Camera): void {
  if (inchScale.value && trueScale.value) trueScale.value = { ...trueScale.value, x, y };
  else choice.value = { x, y, scale };
}

export function toggleFollow(): void {
  choice.value = isFollowing.value ? camera.value : "follow";
}

export function showWholeMap(): void {
  choice.value = "whole";
}

export function zoomBy(factor: number): void {
  moveTo({ ...camera.value, scale: clamp(camera.value.scale * factor, SCALES.min, SCALES.max) });
}

/** The least move along each axis after which the grid lies on itself. Hexes are staggered, so along one it is two cells. */
function strideOf(grid: Grid): Point {
  const [first, across, down] = [grid.center([0, 0]), grid.center([2, 0]), grid.center([0, 2])];
  const least = (two: number): number => (Math.abs(two - 2) < 1e-6 ? 1 : two);
  return { x: least(across.x - first.x), y: least(down.y - first.y) };
}

export function panBy(right: number, down: number): void {
  const { x, y, scale } = camera.value;
  // Whole cells keep the grid under the miniatures.
  const cells = (pixels: number): number => (inchScale.value ? Math.sign(pixels) : pixels / scale);
  const stride = inchScale.value && fight.value ? strideOf(fight.value.timeline.layout.grid) : { x: 1, y: 1 };
  moveTo({ x: x + cells(right) * stride.x, y: y + cells(down) * stride.y, scale });
}

export function lookAt({ x, y }: { x: number; y: number }): void {
  moveTo({ x, y, scale: camera.value.scale });
}

/** Keeps the map from sliding under a pointer that is down, until the function that it returns is called. */
export function freezeCamera(): () => void {
  if (!isFollowing.peek()) return () => {};
  const frozen = { ...camera.peek() };
  choice.value = frozen;
  return () => {
    if (choice.peek() === frozen) choice.value = "follow";
  };
}

let holding = false;

/** Keeps the camera from following, until the function that it returns is called. */
export function holdStill(): () => void {
  holding = true;
  if (isFollowing.peek()) choice.value = "whole";
  return () => {
    holding = false;
    choice.value = "follow";
  };
}

export function pointAt(pixel: Point): Point {
  return fromScreen(camera.value, screen.value, pixel);
}

// A change to an encounter keeps the user's view of the map. Another encounter does not.
// In the players' window each of the GM's changes opens another.
computed(encounter).subscribe(() => {
  if (!forPlayers) choice.value = holding ? "whole" : "follow";
});

/** Lets a mouse, a wheel and fingers move the camera, while no tool has the pointer. */
export function steerWith(element: HTMLElement, isFree: () => boolean): void {
  const surface = select(element);
  let syncing = false;
  const gestures = zoom<HTMLElement, unknown>()
    .filter((event: Event) => (event.type === "wheel" ? !inchScale.value : isFree()))
    .clickDistance(4)
    .on("zoom", ({ sourceEvent, transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (!sourceEvent || syncing) return;
      const [x, y] = transform.invert([screen.value.width / 2, screen.value.height / 2]);
      moveTo({ x, y, scale: transform.k });
    });
  surface.call(gestures).on("dblclick.zoom", null);
  // A gesture starts from d3's own copy of the camera, so that copy is kept up to date.
  effect(() => {
    const { x, y } = toScreen(camera.value, screen.value, { x: 0, y: 0 });
    gestures.scaleExtent([inchScale.value ?? SCALES.min, inchScale.value ?? SCALES.max]);
    syncing = true;
    gestures.transform(surface, zoomIdentity.translate(x, y).scale(camera.value.scale));
    syncing = false;
  });
}
