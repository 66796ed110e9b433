import { Container, Graphics, type Text } from "pixi.js";
import type { SafetyShading } from "../../advice/safety/map.ts";
import type { Cell } from "../../grid/cell.ts";
import { outlines } from "../drawing/outline.ts";
import { flat, lettering, Pool } from "../drawing/pixi.ts";
import { Tiles } from "../drawing/tiles.ts";
import type { Frame } from "../frame.ts";
import type { Layout } from "../layout.ts";
import { ACCENT, INK, PAPER, SAFE } from "../palette.ts";
import { cellsUnder, type Detail, paintSafety } from "./paint-safety.ts";

/** In pixels a cell. */
const FROM_SCALE = { dots: 6, figures: 34 };

/** A creature's harm on each cell. */
export class SafetyLayer {
  /** Its lengths are in cells. */
  readonly root = new Container();
  /** The safest places and the one that is picked, in pixels. */
  readonly marks = new Container();
  private readonly lines = this.marks.addChild(new Graphics());
  private readonly letters: Pool<Text> = new Pool(this.marks, () => lettering(12, { fill: INK, stroke: undefined }));
  private readonly layout: Layout;
  private tiles: Tiles | undefined;
  private drawn: SafetyShading | undefined;
  /** How many it has been given. */
  private shadings = 0;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  draw(frame: Frame): void {
    const { safety, camera, toScreen } = frame;
    this.marks.visible = safety !== undefined;
    if (!safety) {
      this.destroy();
      return;
    }
    const { shading } = safety;
    if (shading !== this.drawn) this.shadings++;
    this.drawn = shading;
    this.tiles ??= new Tiles();
    if (this.root.children.length === 0) this.root.addChild(this.tiles.root);
    this.root.position.copyFrom(toScreen({ x: 0, y: 0 }));
    this.root.scale.set(camera.scale);
    const detail: Detail =
      camera.scale >= FROM_SCALE.figures ? "figures" : camera.scale >= FROM_SCALE.dots ? "dots" : "plain";
    const [{ grid }, version] = [this.layout, `${this.shadings} ${detail}`];
    this.tiles.draw(frame, version, (box) => {
      const [from, to] = cellsUnder(grid, shading, box);
      const isEmpty = from[0] > to[0] || from[1] > to[1];
      return { key: isEmpty ? "" : version, paint: (brush) => paintSafety(brush, this.layout, shading, box, detail) };
    });
    this.drawMarks(frame, safety);
  }

  destroy(): void {
    this.tiles?.destroy();
    this.tiles?.root.destroy();
    this.tiles = this.drawn = undefined;
  }

  private drawMarks({ toScreen }: Frame, { shading: { map }, picked, pointed }: NonNullable<Frame["safety"]>): void {
    const { lines, layout } = this;
    const body = layout.creatures[layout.indexOf(map.creature)];
    const outline = (at: Cell | undefined, color: string, width: number): void => {
      for (const loop of at && body ? outlines(layout.grid, body.footprint.cells(at)) : []) {
        lines.poly(flat(loop.map(toScreen))).stroke({ color: INK, width: width + 3, join: "round" });
        lines.poly(flat(loop.map(toScreen))).stroke({ color, width, join: "round" });
      }
    };
    lines.clear();
    outline(pointed, PAPER, 1.5);
    outline(picked, ACCENT, 3);
    for (const [i, { at }] of (map.ended === "running" ? [] : map.safest).entries()) {
      const position = toScreen(layout.grid.center(at));
      lines.circle(position.x, position.y, 9).fill(SAFE).stroke({ color: INK, width: 2 });
      Object.assign(this.letters.take(), { text: placeLetter(i), position });
    }
    this.letters.finish();
  }
}

/** The safest places are lettered, since a number would be read as the harm in that cell. */
export function placeLetter(rank: number): string {
  return String.fromCharCode("A".charCodeAt(0) + rank);
}
