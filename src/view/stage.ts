// This swaps Pixi's generated code for plain functions, so that the page can forbid `eval`.
import "pixi.js/unsafe-eval";
import { CanvasRenderer, isWebGLSupported, type Renderer, Ticker, WebGLRenderer } from "pixi.js";
import type { Point } from "../grid/cell.ts";
import { resolutionFor, toScreen } from "./camera.ts";
import { makeStencils } from "./drawing/textures.ts";
import type { Picture } from "./frame.ts";
import { Layers } from "./layers.ts";
import { INK } from "./palette.ts";
import { playersPicture } from "./players/index.ts";

export type { Picture };

/** Draws a picture when it is given one, and does nothing in between. */
export class Stage {
  private readonly renderer: Renderer;
  private readonly stencils = makeStencils();
  private layers: Layers | undefined;

  private constructor(renderer: Renderer) {
    this.renderer = renderer;
  }

  static async on(canvas: HTMLCanvasElement): Promise<Stage> {
    // Naming the two renderers keeps the one for WebGPU out of the page.
    const renderer = isWebGLSupported() ? new WebGLRenderer() : new CanvasRenderer();
    await renderer.init({ canvas, antialias: true, background: INK, skipExtensionImports: true });
    // Pixi's own loop would keep a paused page busy, as would its pointer handling, which is one of those extensions.
    Ticker.system.stop();
    // After a lost context Pixi takes the textures of its higher units to be still bound, and they would be drawn black.
    canvas.addEventListener("webglcontextrestored", () => renderer.resetState());
    return new Stage(renderer);
  }

  draw(given: Picture): void {
    const { timeline, ...picture } = given.forPlayers ? playersPicture(given) : given;
    const { camera, screen, calm, time } = picture;
    if (this.layers?.layout !== timeline.layout) {
      this.layers?.destroy();
      this.layers = new Layers(timeline, this.stencils);
    }
    const { renderer } = this;
    const resolution = resolutionFor(screen, devicePixelRatio);
    if (
      renderer.screen.width !== screen.width ||
      renderer.screen.height !== screen.height ||
      renderer.resolution !== resolution
    )
      renderer.resize(screen.width, screen.height, resolution);
    this.layers.draw(
      { ...picture, clock: calm ? 0 : time, toScreen: (point) => toScreen(camera, screen, point) },
      timeline,
    );
    renderer.render(this.layers.root);
  }

  /** The id of the creature or funnel at a pixel of the last picture. */
  pick(point: Point): string | undefined {
    return this.layers?.pick(point);
  }

  /** The id of the hazard that covered a point of the map in the last picture. */
  pickCover(point: Point): string | undefined {
    return this.layers?.pickCover(point);
  }
}
