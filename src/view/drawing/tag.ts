import { Container, Graphics } from "pixi.js";
import type { Point } from "../../grid/cell.ts";
import type { Size } from "../camera.ts";
import { INK } from "../palette.ts";
import { lettering } from "./pixi.ts";

const HEIGHT = 22;

/** A few words on a dark pill. */
export class Tag extends Container {
  private readonly pill = this.addChild(new Graphics());
  private readonly words = this.addChild(lettering(12, { stroke: undefined, fontWeight: "600" }));
  private half = 0;

  /** Returns its size. */
  write(text: string, colour: string): Size {
    if (this.words.text !== text) {
      this.words.text = text;
      this.half = Math.ceil(this.words.width / 2) + 8;
      this.pill
        .clear()
        .roundRect(-this.half, -HEIGHT / 2, 2 * this.half, HEIGHT, HEIGHT / 2)
        .fill({ color: INK, alpha: 0.88 });
    }
    this.words.style.fill = colour;
    return { width: 2 * this.half, height: HEIGHT };
  }

  covers({ x, y }: Point): boolean {
    return Math.abs(x - this.x) <= this.half && Math.abs(y - this.y) <= HEIGHT / 2;
  }
}
