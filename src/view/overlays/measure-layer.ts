import { Container, Graphics, type Text } from "pixi.js";
import { clampTo, mapArea, type Point } from "../../grid/cell.ts";
import { fromScreen } from "../camera.ts";
import { boxAround } from "../drawing/box.ts";
import { middleOf, placeCallout, rightEdge } from "../drawing/labels.ts";
import { flat, lettering, Pool } from "../drawing/pixi.ts";
import { Tag } from "../drawing/tag.ts";
import type { Frame } from "../frame.ts";
import type { Layout } from "../layout.ts";
import { ACCENT, INK, PAPER } from "../palette.ts";
import { rulerWords } from "./ruler.ts";

/** Every so many columns and rows have a number: the fewest that leave this many pixels between two. */
const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200];
const [APART, INSET] = [21, 11];

/** The numbers of the columns and rows, and the ruler. It is drawn in pixels. */
export class MeasureLayer {
  readonly root = new Container();
  private readonly layout: Layout;
  private readonly pen = this.root.addChild(new Graphics());
  private readonly numbers: Pool<Text> = new Pool(this.root.addChild(new Container()), () => lettering(11));
  private readonly length = this.root.addChild(new Tag());

  constructor(layout: Layout) {
    this.layout = layout;
  }

  draw(frame: Frame): void {
    this.pen.clear();
    if (frame.coordinates) this.drawCoordinates(frame);
    this.numbers.finish();
    this.drawRuler(frame);
  }

  /** They lie along the map's top and left, or the screen's. On hexes each is in line with its cell at that edge. */
  private drawCoordinates({ camera, screen, toScreen }: Frame): void {
    const { grid, scenario } = this.layout;
    const cellAt = (pixel: Point) => clampTo(grid.cellAt(fromScreen(camera, screen, pixel)), mapArea(scenario.map));
    const [[left, top], [right, bottom]] = [cellAt({ x: 0, y: 0 }), cellAt({ x: screen.width, y: screen.height })];
    const corner = toScreen({ x: 0, y: 0 });
    const edge = { x: Math.max(INSET, corner.x - INSET), y: Math.max(INSET - 2, corner.y - INSET + 2) };
    const room = APART * (Math.max(right, bottom) >= 100 ? 1.3 : 1);
    const stride = STRIDES.find((one) => one * camera.scale * (grid.hex ? 0.87 : 1) >= room) ?? 500;
    const put = (n: number, x: number, y: number): unknown =>
      Object.assign(this.numbers.take(), { text: String(n), x, y });
    for (let column = Math.ceil(left / stride) * stride; column <= right; column += stride) {
      const { x } = toScreen(grid.center([column, top]));
      if (x > edge.x + INSET && x < rightEdge(screen, edge.y)) put(column, x, edge.y);
    }
    for (let row = Math.ceil(top / stride) * stride; row <= bottom; row += stride) {
      const { y } = toScreen(grid.center([left, row]));
      if (y > edge.y + INSET / 2) put(row, edge.x, y);
    }
  }

  private drawRuler({ ruler, toScreen, screen, camera }: Frame): void {
    const { pen, layout } = this;
    this.length.visible = ruler !== undefined;
    if (!ruler) return;
    const cells = [ruler.from, ruler.to];
    const ends = cells.map((cell) => toScreen(layout.grid.center(cell)));
    for (const stroke of [
      { color: INK, width: 6 },
      { color: ACCENT, width: 3 },
    ]) {
      for (const cell of cells) pen.poly(flat(layout.grid.corners(cell).map(toScreen)), true);
      pen.poly(flat(ends), false).stroke({ ...stroke, cap: "round", join: "round" });
    }
    const size = this.length.write(rulerWords(layout.scenario, ruler), PAPER);
    // It keeps a finger's width above the end that is being dragged.
    const end = boxAround(ends[1], Math.max(24, camera.scale / 2));
    this.length.position.copyFrom(middleOf(placeCallout(end, size, [], screen)));
  }
}
