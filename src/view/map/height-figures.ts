import { Container, type Text } from "pixi.js";
import type { Cell, Point } from "../../grid/cell.ts";
import { signed } from "../../narrate/words.ts";
import { type Box, boxAround, overlap } from "../drawing/box.ts";
import { lettering, Pool } from "../drawing/pixi.ts";
import { type Frame, onScreen } from "../frame.ts";
import type { Layout } from "../layout.ts";
import { INK, PAPER } from "../palette.ts";
import { figureCells } from "./figure-cells.ts";

const MOST_FIGURES = 300;
/** Pixels a cell. */
const FROM_SCALE = 8;

/** A small figure on each stretch of high or low ground. It is drawn in pixels. */
export class HeightFigures {
  readonly root = new Container({ alpha: 0.9 });
  private readonly texts: Pool<Text> = new Pool(this.root, () =>
    lettering(11, { fill: INK, stroke: { color: PAPER, width: 3, join: "round" } }),
  );
  private readonly figures: { cell: Cell; at: Point; text: string }[];

  constructor(layout: Layout) {
    this.figures = figureCells(layout).map((cell) => {
      const height = layout.heights.at(cell);
      return { cell, at: layout.grid.center(cell), text: height > 0 ? `+${height}` : signed(height) };
    });
  }

  /** It keeps clear of the tokens' labels, whose hit points it could be read as part of. */
  draw({ toScreen, screen, camera, cover }: Frame, taken: readonly Box[]): void {
    const inSight =
      camera.scale >= FROM_SCALE
        ? this.figures.filter(({ cell, at }) => onScreen(toScreen(at), screen) && !cover?.isOpaque(cell))
        : [];
    for (const { at, text } of inSight.slice(0, MOST_FIGURES)) {
      const position = toScreen(at);
      if (!taken.some((box) => overlap(box, boxAround(position, 10)) > 0))
        Object.assign(this.texts.take(), { text, position });
    }
    this.texts.finish();
  }
}
