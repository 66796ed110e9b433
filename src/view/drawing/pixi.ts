import { type Container, Sprite, Text, type TextStyleOptions, type Texture } from "pixi.js";
import type { Point } from "../../grid/cell.ts";
import { FONT, INK, PAPER } from "../palette.ts";

/** Reuses display objects between frames. A frame takes what it needs, and the rest are hidden. */
export class Pool<Item extends Container> {
  private readonly parent: Container;
  private readonly make: () => Item;
  private readonly items: Item[] = [];
  private taken = 0;

  constructor(parent: Container, make: () => Item) {
    this.parent = parent;
    this.make = make;
  }

  take(): Item {
    if (this.taken === this.items.length) this.items.push(this.parent.addChild(this.make()));
    return this.items[this.taken++];
  }

  finish(): void {
    for (const [i, item] of this.items.entries()) item.visible = i < this.taken;
    this.taken = 0;
  }
}

export function centred(texture: Texture): Sprite {
  return new Sprite({ texture, anchor: 0.5 });
}

/**
 * Light letters with a dark rim, which can be read on any ground. Colour them by `style.fill`: without WebGL, a `tint`
 * can bring back the words that the same texture held before.
 */
export function lettering(fontSize: number, style: TextStyleOptions = {}): Text {
  const rim = { color: INK, width: Math.max(3, fontSize / 4.5), join: "round" } as const;
  return new Text({
    anchor: 0.5,
    roundPixels: true,
    style: { fontFamily: FONT, fontSize, fontWeight: "700", fill: PAPER, stroke: rim, align: "center", ...style },
  });
}

/** Points as x, y, x, y…, which is how `Graphics.poly` takes them. */
export function flat(points: readonly Point[]): number[] {
  return points.flatMap(({ x, y }) => [x, y]);
}
