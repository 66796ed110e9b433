import { CanvasRenderer, type Container, isWebGLSupported, type Renderer, Ticker, WebGLRenderer } from "pixi.js";
import { type Camera, type Size, toScreen } from "../camera.ts";
import type { Box } from "../drawing/box.ts";
import { painted } from "../drawing/canvas.ts";
import { makeStencils } from "../drawing/textures.ts";
import type { Frame, Picture } from "../frame.ts";
import { checkDrawn } from "./pixels.ts";

/** A picture of exactly a box of the map, at so many pixels to a cell. */
export function framed({ x, y, width, height }: Box, scale: number): { camera: Camera; screen: Size } {
  const screen = { width: Math.round(width * scale), height: Math.round(height * scale) };
  return { screen, camera: { x: x + screen.width / 2 / scale, y: y + screen.height / 2 / scale, scale } };
}

export function frameOf(picture: Picture, clock: number): Frame {
  return { ...picture, clock, toScreen: (point) => toScreen(picture.camera, picture.screen, point) };
}

/** Puts layers whose lengths are in cells where the frame's camera has them. */
export function placeInCells(frame: Frame, roots: readonly Container[]): void {
  for (const root of roots) {
    root.position.copyFrom(frame.toScreen({ x: 0, y: 0 }));
    root.scale.set(frame.camera.scale);
  }
}

let opened: ExportStage | undefined;

/** Draws layers off the screen, on a transparent background. The page keeps one, as a browser allows only a few WebGL contexts. */
export class ExportStage {
  readonly stencils = makeStencils();
  private readonly renderer: Renderer;
  private readonly canvas: HTMLCanvasElement;

  private constructor(renderer: Renderer, canvas: HTMLCanvasElement) {
    this.renderer = renderer;
    this.canvas = canvas;
  }

  static async open(): Promise<ExportStage> {
    if (opened) return opened;
    const canvas = document.createElement("canvas");
    const renderer = isWebGLSupported() ? new WebGLRenderer() : new CanvasRenderer();
    await renderer.init({ canvas, antialias: true, backgroundAlpha: 0, skipExtensionImports: true });
    // Each new renderer starts Pixi's own loop, which would keep a paused page busy.
    Ticker.system.stop();
    canvas.addEventListener("webglcontextlost", () => {
      opened = undefined;
    });
    opened = new ExportStage(renderer, canvas);
    return opened;
  }

  /** The picture is the caller's to keep. */
  render(root: Container, { width, height }: Size): HTMLCanvasElement {
    const { renderer } = this;
    if (renderer.screen.width !== width || renderer.screen.height !== height) renderer.resize(width, height, 1);
    renderer.render(root);
    return painted(width, height, (brush) => brush.drawImage(checkDrawn(this.canvas), 0, 0));
  }

  /** Gives back the memory of a large picture. */
  shrink(): void {
    this.renderer.resize(1, 1, 1);
  }
}
