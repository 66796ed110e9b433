import { Container, Sprite, type Texture } from "pixi.js";
import { painted } from "../drawing/canvas.ts";
import { textureOf } from "../drawing/textures.ts";
import { paintingScale } from "../drawing/tiles.ts";
import type { Frame } from "../frame.ts";
import type { Layout } from "../layout.ts";
import type { paintMap } from "./paint-map.ts";

/** Every device that has WebGL takes a texture of this size. */
const MOST_PIXELS = 4096;

/**
 * What never changes on a map, as one picture that is painted no finer than the screen shows it. Its lengths are in
 * cells.
 */
export class StaticLayer {
  readonly root = new Container();
  private readonly layout: Layout;
  private readonly paint: typeof paintMap;
  private readonly margin: number;
  /** By scale. Each is painted when it is first needed, since a fine one of a large map takes long. */
  private readonly pictures = new Map<number, { sprite: Sprite; texture: Texture }>();

  constructor(layout: Layout, paint: typeof paintMap) {
    const { extent, scenario } = layout;
    const { walls, windows, lowWalls } = scenario.map;
    const overhang = [...walls, ...windows, ...lowWalls]
      .flatMap(({ from, to }) => [from, to])
      .reduce((most, { x, y }) => Math.max(most, -x, -y, x - extent.x, y - extent.y), 0);
    this.layout = layout;
    this.paint = paint;
    this.margin = Math.ceil(overhang) + 1;
  }

  draw({ camera }: Frame): void {
    const { layout, margin } = this;
    const [width, height] = [layout.extent.x + 2 * margin, layout.extent.y + 2 * margin];
    const wanted = paintingScale(camera);
    const scale = Math.min(wanted, Math.floor(MOST_PIXELS / Math.max(width, height)));
    if (!this.pictures.has(scale)) {
      const canvas = painted(Math.ceil(width * scale), Math.ceil(height * scale), (brush) => {
        brush.setTransform(scale, 0, 0, scale, margin * scale, margin * scale);
        this.paint(brush, layout);
      });
      const sprite = new Sprite({ texture: textureOf(canvas), x: -margin, y: -margin, scale: 1 / scale });
      this.pictures.set(scale, { sprite: this.root.addChild(sprite), texture: sprite.texture });
    }
    for (const [its, { sprite }] of this.pictures) sprite.visible = its === scale;
  }

  destroy(): void {
    for (const { texture } of this.pictures.values()) texture.destroy(true);
  }
}
