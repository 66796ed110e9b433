import { Container, type Text } from "pixi.js";
import type { Point } from "../grid/cell.ts";
import { signed } from "../narrate/words.ts";
import { type Frame, lettering, onScreen, Pool } from "./frame.ts";
import { figureCells } from "./high-ground.ts";
import type { Layout } from "./layout.ts";

const MOST_FIGURES = 300;

/** A small figure on each stretch of high or low ground. It is drawn in pixels. */
export class HeightFigures {
  readonly root = new Container({ alpha: 0.9 });
  private readonly texts: Pool<Text> = new Pool(this.root, () => lettering(11));
  private readonly figures: { at: Point; text: string }[];

  constructor(layout: Layout) {
    this.figures = figureCells(layout).map((cell) => {
      const height = layout.heights.at(cell);
      return { at: layout.grid.center(cell), text: height > 0 ? `+${height}` : signed(height) };
    });
  }

  draw({ toScreen, screen }: Frame): void {
    if (!this.root.parent?.visible) return;
    for (const { at, text } of this.figures.filter(({ at }) => onScreen(toScreen(at), screen)).slice(0, MOST_FIGURES))
      Object.assign(this.texts.take(), { text, position: toScreen(at) });
    this.texts.finish();
  }
}
