import { Container, Rectangle, Sprite, Texture } from "pixi.js";
import { type Cell, cellsIn, clampTo, mapArea, type Point } from "../../grid/cell.ts";
import type { Camera } from "../camera.ts";
import { type Frame, viewOf } from "../frame.ts";
import type { Layout } from "../layout.ts";
import type { Box } from "./box.ts";
import { type Brush, painted } from "./canvas.ts";
import { textureOf } from "./textures.ts";

/** The scales that tiles are painted at, in pixels a cell. */
const SCALES = [2, 4, 8, 16, 32, 64, 128];
/** Pixels a side, and how many more are painted around that so that no seam shows. */
const [TILE, BLEED] = [504, 4];
/** How many tiles are kept while they are out of sight. */
const MOST_KEPT = 40;

/** The coarsest scale that is at least as fine as the screen shows. */
export function paintingScale({ scale }: Camera): number {
  return SCALES.find((one) => one >= scale * Math.min(2, devicePixelRatio)) ?? Math.max(...SCALES);
}

/** The map's cells that could paint anything in a box. */
export function cellsNear({ grid, scenario }: Layout, { x, y, width, height }: Box): Cell[] {
  const corner = (point: Point): Cell => clampTo(grid.cellAt(point), mapArea(scenario.map));
  return cellsIn({ from: corner({ x: x - 2, y: y - 2 }), to: corner({ x: x + width + 2, y: y + height + 2 }) });
}

/**
 * What is in a part of the map. It is painted again when its key changes. An empty key means that there is nothing to
 * paint.
 */
export interface Content {
  readonly key: string;
  paint(brush: Brush): void;
}

/** A picture that changes here and there. Only the squares of it that are in sight are painted. Its lengths are in cells. */
export class Tiles {
  readonly root = new Container();
  /** The one that was seen longest ago is first. */
  private readonly tiles = new Map<string, { sprite: Sprite | undefined; key: string; version: string }>();

  /** Nothing is asked for again while the `version` stays the same. */
  draw(frame: Frame, version: string, contentOf: (box: Box, scale: number) => Content): void {
    const scale = paintingScale(frame.camera);
    const [side, bleed] = [TILE / scale, BLEED / scale];
    const view = viewOf(frame);
    let shown = 0;
    for (const sprite of this.root.children) sprite.visible = false;
    for (let row = Math.floor(view.y / side); row * side < view.y + view.height; row++)
      for (let column = Math.floor(view.x / side); column * side < view.x + view.width; column++, shown++) {
        const name = [scale, column, row].join();
        const tile = this.tiles.get(name) ?? { sprite: undefined, key: "", version: "" };
        this.tiles.delete(name);
        this.tiles.set(name, tile);
        if (tile.version !== version) {
          const box = {
            x: column * side - bleed,
            y: row * side - bleed,
            width: side + 2 * bleed,
            height: side + 2 * bleed,
          };
          const { key, paint } = contentOf(box, scale);
          if (key !== tile.key) {
            discard(tile.sprite);
            tile.sprite = key ? this.root.addChild(spriteOf(box, scale, paint)) : undefined;
          }
          Object.assign(tile, { key, version });
        }
        if (tile.sprite) tile.sprite.visible = true;
      }
    for (const [name, { sprite }] of this.tiles) {
      if (this.tiles.size <= shown + MOST_KEPT) break;
      discard(sprite);
      this.tiles.delete(name);
    }
  }

  destroy(): void {
    for (const { sprite } of this.tiles.values()) discard(sprite);
  }
}

function spriteOf({ x, y }: Box, scale: number, paint: Content["paint"]): Sprite {
  const canvas = painted(TILE + 2 * BLEED, TILE + 2 * BLEED, (brush) => {
    brush.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    brush.lineCap = brush.lineJoin = "round";
    paint(brush);
  });
  const texture = new Texture({ source: textureOf(canvas).source, frame: new Rectangle(BLEED, BLEED, TILE, TILE) });
  return new Sprite({ texture, x: x + BLEED / scale, y: y + BLEED / scale, scale: 1 / scale });
}

function discard(sprite: Sprite | undefined): void {
  sprite?.destroy({ texture: true, textureSource: true });
}
