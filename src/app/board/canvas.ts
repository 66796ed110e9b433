import { effect, signal } from "@preact/signals";
import type { Point } from "../../grid/cell.ts";
import { toScreen } from "../../view/camera.ts";
import { shownAt } from "../../view/players/shown.ts";
import { type Picture, Stage } from "../../view/stage.ts";
import { aimedSketch } from "../advice/aim-state.ts";
import { pickAt, pickByKeys, safetyOverlay } from "../advice/safety-state.ts";
import { encounter, fight, forPlayers, playback } from "../current.ts";
import { cursor, editByKeys } from "../edit/tools/cursor.ts";
import { grab } from "../edit/tools/gestures.ts";
import { isHiding } from "../edit/tools/hide-tool.tsx";
import { calm } from "../encounter/playback.ts";
import { backdrop, tokenPicturesShown } from "../import/pictures.ts";
import { mode } from "../mode.ts";
import { overlay } from "../odds/current.ts";
import { pointer } from "../odds/danger-map.tsx";
import { turnOnShow } from "../players/controls.tsx";
import { pixelRatio } from "../players/true-scale.ts";
import { hasPlayersWindow } from "../players/window.ts";
import { aimSketch } from "../table/aim.ts";
import { actingId } from "../table/moves.ts";
import { type Gesture, sketch } from "./gesture.ts";
import { coordinates, measureByKeys, measureFrom, ruler } from "./measuring.ts";
import { reachable, selectionSketch, thingIdAt } from "./selection.ts";
import { camera, freezeCamera, pointAt, screen, steerWith } from "./viewpoint.ts";

let mounted: { stage: Stage; canvas: HTMLCanvasElement } | undefined;
const redraws = signal(0);
export const underRoofs = signal(false);

/** Borrows the stage for another picture, which is there only until `use` returns. */
export function drawAside(picture: Picture, use: (canvas: HTMLCanvasElement) => void): void {
  if (!mounted) throw new Error("This browser cannot draw the map.");
  mounted.stage.draw(picture);
  use(mounted.canvas);
  clearTimeout(restoring);
  restoring = setTimeout(() => redraws.value++, 100);
}
let restoring: ReturnType<typeof setTimeout> | undefined;

export async function mount(canvas: HTMLCanvasElement, buttons: HTMLElement): Promise<void> {
  const sizes = new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = canvas;
    const corner = { width: width - buttons.offsetLeft, height: buttons.offsetTop + buttons.offsetHeight };
    screen.value = { width, height, buttons: corner };
  });
  for (const element of [canvas, buttons]) sizes.observe(element);
  const stage = await Stage.on(canvas);
  mounted = { stage, canvas };
  listen(canvas, stage);
  editByKeys(canvas, (point) => pieceAt(stage, toScreen(camera.value, screen.value, point)));
  for (const pictures of [backdrop, tokenPicturesShown]) pictures.subscribe(() => redraws.value++);
  pixelRatio.subscribe(() => redraws.value++);
  watchPixelRatio();
  // Pixi uploads its textures again, but a paused scene would stay blank.
  canvas.addEventListener("webglcontextrestored", () => redraws.value++);
  // It runs again only when something that it reads has changed, so a paused scene draws nothing.
  effect(() => {
    const pose = playback().pose.value;
    if (!fight.value || !pose || redraws.value < 0 || screen.value.width * screen.value.height === 0) return;
    const { timeline } = fight.value;
    // Looking back at an earlier round, it is not this creature's turn.
    const acting = playback().round.value === timeline.rounds.length - 1 ? actingId.value : undefined;
    const marksUnseen = mode.value === "table" && (hasPlayersWindow.value || isHiding.value);
    stage.draw({
      timeline,
      time: playback().time.value,
      pose,
      camera: camera.value,
      screen: screen.value,
      selected: playback().selected.value,
      acting: forPlayers ? turnOnShow.value : acting,
      calm: calm.value,
      danger: overlay.value,
      safety: safetyOverlay.value,
      sketch:
        sketch.value ??
        aimSketch.value ??
        (cursor.value && { line: [cursor.value] }) ??
        selectionSketch.value ??
        aimedSketch.value,
      editing: mode.value === "edit" && playback().time.value === encounter().present,
      underRoofs: underRoofs.value || safetyOverlay.value !== undefined,
      forPlayers,
      shown: marksUnseen ? shownAt(timeline.layout, pose) : undefined,
      coordinates: coordinates.value,
      ruler: ruler.value,
    });
  });
}

function watchPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
}

/** The creature or the hazard at a pixel. */
function pieceAt(stage: Stage, pixel: Point, isPress = false): string | undefined {
  const point = pointAt(pixel);
  return stage.pick(pixel) ?? reachable(stage.pickCover(point), point, isPress);
}

function cursorAt(stage: Stage, pixel: Point): string {
  if (ruler.value) return "crosshair";
  if (!forPlayers && pieceAt(stage, pixel)) return "pointer";
  return mode.value === "edit" || isHiding.value ? "crosshair" : "";
}

function listen(canvas: HTMLCanvasElement, stage: Stage): void {
  const pixelOf = ({ offsetX: x, offsetY: y }: MouseEvent): Point => ({ x, y });
  let gesture: Gesture | undefined;
  /** What the press does if it turns out to be a click. */
  let onClick: "select" | Gesture | undefined;
  let unfreeze: (() => void) | undefined;
  canvas.addEventListener("pointerdown", (event) => {
    // A second finger means that the first was the start of a pinch.
    const isFirst = event.isPrimary && event.button === 0;
    sketch.value = undefined;
    unfreeze?.();
    unfreeze = freezeCamera();
    const grabbed = isFirst
      ? (measureFrom(pointAt(pixelOf(event))) ??
        grab(pointAt(pixelOf(event)), pieceAt(stage, pixelOf(event), true), event.shiftKey))
      : undefined;
    gesture = grabbed?.isTap ? undefined : grabbed;
    onClick = gesture ? undefined : (grabbed ?? "select");
    if (gesture) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    pointer.value = pixelOf(event);
    canvas.style.cursor = cursorAt(stage, pixelOf(event));
    gesture?.move(pointAt(pixelOf(event)));
  });
  for (const type of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(type, () => {
      sketch.value = undefined;
      if (type === "pointerup") gesture?.end();
      unfreeze?.();
      gesture = unfreeze = undefined;
    });
  }
  canvas.addEventListener("click", (event) => {
    pointer.value = pixelOf(event);
    if (onClick !== "select") onClick?.end();
    else if (!forPlayers && !pickAt(pointAt(pixelOf(event))))
      playback().selected.value = pieceAt(stage, pixelOf(event)) ?? thingIdAt(pointAt(pixelOf(event)));
  });
  canvas.addEventListener("keydown", measureByKeys, { capture: true });
  canvas.addEventListener("keydown", pickByKeys);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  steerWith(canvas, () => gesture === undefined);
}
