import { computed, effect, signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Point } from "../grid/cell.ts";
import {
  type Camera,
  following,
  fromScreen,
  onTurnOf,
  SCALES,
  type Screen,
  toScreen,
  wholeMap,
} from "../view/camera.ts";
import { clamp } from "../view/layout.ts";
import { encounter, fight, playback } from "./current.ts";
import { calm } from "./encounter/playback.ts";
import { actingId } from "./table/moves.ts";

export const screen = signal<Screen>({ width: 0, height: 0 });

/** The camera follows the action, or shows the whole map, or is where the user has put it. */
const choice = signal<"follow" | "whole" | Camera>("follow");
export const isFollowing = computed(() => choice.value === "follow");

export const camera = computed((): Camera => {
  const timeline = fight.value?.timeline;
  if (typeof choice.value === "object") return choice.value;
  if (!timeline) return { x: 0, y: 0, scale: 1 };
  if (choice.value === "whole") return wholeMap(timeline, screen.value);
  const time = playback().time.value;
  return actingId.value && time >= timeline.duration
    ? onTurnOf(actingId.value, timeline, screen.value)
    : following(timeline, screen.value, time, calm.value);
});

export function toggleFollow(): void {
  choice.value = isFollowing.value ? camera.value : "follow";
}

export function showWholeMap(): void {
  choice.value = "whole";
}

export function zoomBy(factor: number): void {
  choice.value = { ...camera.value, scale: clamp(camera.value.scale * factor, SCALES.min, SCALES.max) };
}

export function panBy(right: number, down: number): void {
  const { x, y, scale } = camera.value;
  choice.value = { x: x + right / scale, y: y + down / scale, scale };
}

export function lookAt({ x, y }: { x: number; y: number }): void {
  choice.value = { x, y, scale: camera.value.scale };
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
computed(encounter).subscribe(() => {
  choice.value = holding ? "whole" : "follow";
});

/** Lets a mouse, a wheel and fingers move the camera, while no tool has the pointer. */
export function steerWith(element: HTMLElement, isFree: () => boolean): void {
  const surface = select(element);
  let syncing = false;
  const gestures = zoom<HTMLElement, unknown>()
    .scaleExtent([SCALES.min, SCALES.max])
    .filter((event: Event) => event.type === "wheel" || isFree())
    .clickDistance(4)
    .on("zoom", ({ sourceEvent, transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (!sourceEvent || syncing) return;
      const [x, y] = transform.invert([screen.value.width / 2, screen.value.height / 2]);
      choice.value = { x, y, scale: transform.k };
    });
  surface.call(gestures).on("dblclick.zoom", null);
  // A gesture starts from d3's own copy of the camera, so that copy is kept up to date.
  effect(() => {
    const { x, y } = toScreen(camera.value, screen.value, { x: 0, y: 0 });
    syncing = true;
    gestures.transform(surface, zoomIdentity.translate(x, y).scale(camera.value.scale));
    syncing = false;
  });
}
