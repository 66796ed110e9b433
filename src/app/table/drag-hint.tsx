import type { JSX } from "preact";
import { toScreen } from "../../view/camera.ts";
import { clamp } from "../../view/layout.ts";
import { camera, screen } from "../board/viewpoint.ts";
import { dragHint } from "./drag.ts";

/** In pixels: half of its widest, and how far above the pointer it stays, clear of a finger. */
const [HALF, ABOVE] = [130, 44];

export function DragHint(): JSX.Element | null {
  const hint = dragHint.value;
  if (!hint?.words) return null;
  const { x, y } = toScreen(camera.value, screen.value, hint.at);
  const style = { left: `${clamp(x, HALF, screen.value.width - HALF)}px`, top: `${Math.max(60, y - ABOVE)}px` };
  return (
    <p class={hint.warns ? "drag-hint warns" : "drag-hint"} role="status" style={style}>
      {hint.words}
    </p>
  );
}
