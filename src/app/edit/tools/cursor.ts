import { signal } from "@preact/signals";
import type { Point } from "../../../grid/cell.ts";
import { clamp } from "../../../view/layout.ts";
import { type Gesture, sketch } from "../../board/gesture.ts";
import { fight, playback } from "../../current.ts";
import { mode } from "../../mode.ts";
import { grab } from "./gestures.ts";
import { tool } from "./tool-state.ts";

// The keyboard's stand-in for the pointer: arrows move it, Enter clicks, and arrows with Shift drag.

export const ARROWS = new Map(
  Object.entries({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }),
);
/** In cells. Half of one reaches middles, sides and corners alike. */
const STEP = 0.5;
/** It keeps just off the lines, so that it is always in one cell. */
const NUDGE = 0.02;

export const cursor = signal<Point | undefined>(undefined);

/** `pieceAt` gives the id of the creature or hazard at a point of the map. */
export function editByKeys(canvas: HTMLElement, pieceAt: (point: Point) => string | undefined): void {
  let drag: Gesture | undefined;
  const letGo = (): void => {
    drag?.end();
    drag = sketch.value = undefined;
  };
  canvas.addEventListener("keydown", (event) => {
    const extent = fight.value?.timeline.layout.extent;
    const arrow = ARROWS.get(event.key);
    const movesPiece = arrow && tool.value === "select" && playback().selected.value !== undefined;
    if (mode.value !== "edit" || !extent || movesPiece || !(arrow || event.key === "Enter")) return;
    event.preventDefault();
    const from = cursor.value ?? {
      x: Math.floor(extent.x / 2) + STEP + NUDGE,
      y: Math.floor(extent.y / 2) + STEP + NUDGE,
    };
    const [right, down] = arrow ?? [0, 0];
    cursor.value = {
      x: clamp(from.x + right * STEP, NUDGE, extent.x + NUDGE),
      y: clamp(from.y + down * STEP, NUDGE, extent.y + NUDGE),
    };
    if (!arrow || event.shiftKey) drag ??= grab(from, pieceAt(from));
    drag?.move(cursor.value);
    if (!arrow) letGo();
  });
  canvas.addEventListener("keyup", ({ key }) => key === "Shift" && letGo());
  for (const type of ["blur", "pointerdown"]) {
    canvas.addEventListener(type, () => {
      drag = cursor.value = undefined;
    });
  }
}
