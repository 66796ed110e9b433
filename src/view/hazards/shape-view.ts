import { Container, Graphics, Matrix, type Texture } from "pixi.js";
import { flat } from "../drawing/pixi.ts";
import { textureOf } from "../drawing/textures.ts";
import { between } from "../layout.ts";
import { INK } from "../palette.ts";
import { SURFACE_PIXELS, SURFACE_TILE, type Surface, tileOf } from "./art/surfaces.ts";
import type { Shape } from "./shape.ts";
import { type Morph, originOf } from "./spots.ts";

/** A way to draw a shape. It is drawn again only when the shape or the `key` changes. */
export interface Style {
  readonly key: unknown;
  readonly alpha: number;
  paint(graphics: Graphics, shape: Shape): void;
}

interface Slot {
  readonly graphics: Graphics;
  shape?: Shape;
  key?: unknown;
}

/** A shape that slides, and fades into the next. However large it is, a frame costs the same. Its lengths are in cells. */
export class ShapeView {
  readonly root = new Container();
  private readonly slots: Slot[] = [0, 1].map(() => ({ graphics: this.root.addChild(new Graphics()) }));

  draw(morph: Morph | undefined, style: Style | undefined, presence = 1): void {
    this.root.visible = morph !== undefined && style !== undefined && presence > 0;
    if (!morph || !style || presence === 0) return;
    const { slots } = this;
    if (slots[1].shape === morph.from) this.root.addChild(slots.reverse()[1].graphics);
    const alpha = style.alpha * presence;
    const over = morph.from === morph.to ? 0 : alpha * morph.share;
    // Where the two overlap, they are together as dense as one.
    const alphas = [over < 1 ? (alpha - over) / (1 - over) : 0, over];
    const origin = originOf(morph);
    for (const [i, shape] of [morph.from, morph.to].entries()) {
      const { graphics } = slots[i];
      graphics.visible = alphas[i] > 0;
      if (!graphics.visible) continue;
      if (slots[i].shape !== shape || slots[i].key !== style.key) style.paint(graphics.clear(), shape);
      Object.assign(slots[i], { shape, key: style.key });
      graphics.alpha = alphas[i];
      graphics.position.set(origin.x - shape.origin.x, origin.y - shape.origin.y);
    }
  }
}

const textures = new Map<Surface, Texture>();

function textureFor(surface: Surface): Texture {
  const texture = textures.get(surface) ?? textureOf(tileOf(surface));
  texture.source.addressMode = "repeat";
  textures.set(surface, texture);
  return texture;
}

export function surfaceStyle(surface: Surface): Style {
  return {
    key: surface,
    alpha: surface.alpha,
    paint(graphics, { polygons, origin, isIntricate }) {
      const matrix = new Matrix()
        .scale(SURFACE_TILE / SURFACE_PIXELS, SURFACE_TILE / SURFACE_PIXELS)
        .translate(origin.x, origin.y);
      for (const { outer, holes } of polygons) {
        graphics.poly(flat(outer)).fill({ texture: textureFor(surface), textureSpace: "global", matrix });
        for (const hole of holes) graphics.poly(flat(hole));
        if (holes.length > 0) graphics.cut();
      }
      for (const [color, width, alpha] of surface.rims.slice(isIntricate ? -1 : 0)) {
        for (const { outer, holes } of polygons) for (const line of [outer, ...holes]) graphics.poly(flat(line));
        graphics.stroke({ color, width, alpha, join: "bevel" });
      }
    },
  };
}

/** When one pixel is more than this share of a cell, lines are thinner and never dashed. */
const FINE = 0.1;

/** A line along the very sides of its cells, about so many pixels wide. */
export function lineStyle(color: string, width: number, scale: number, dashes = false): Style {
  // The scale is rounded, so that a zoom redraws the line only now and then.
  const pixel = 2 ** (-Math.round(Math.log2(scale) * 2) / 2);
  // On small cells a bold or broken line would be all that is seen.
  const [isDashed, pixels] = pixel > FINE ? [false, Math.ceil(width / 2)] : [dashes, width];
  return {
    key: [color, pixels, pixel, isDashed].join(),
    alpha: 1,
    paint(graphics, { loops }) {
      for (const pen of [
        { color: INK, width: (pixels + 2) * pixel, alpha: 0.45 },
        { color, width: pixels * pixel },
      ]) {
        for (const loop of loops) {
          if (!isDashed) graphics.poly(flat(loop));
          else
            for (const [i, corner] of loop.entries()) {
              const [before, after] = [loop[(i || loop.length) - 1], loop[(i + 1) % loop.length]];
              graphics.poly(flat([between(corner, before, 0.3), corner, between(corner, after, 0.3)]), false);
            }
        }
        graphics.stroke(pen);
      }
    },
  };
}
