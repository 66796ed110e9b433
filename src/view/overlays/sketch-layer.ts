import { Graphics } from "pixi.js";
import { flat } from "../drawing/pixi.ts";
import type { Frame } from "../frame.ts";
import type { Layout } from "../layout.ts";
import { ACCENT, HARM, INK, PAPER } from "../palette.ts";
import { routeAhead } from "./courses.ts";

/** The sketch, and while editing the routes that creatures are to take. It is drawn in pixels. */
export class SketchLayer {
  readonly root = new Graphics();
  private readonly layout: Layout;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  draw({ sketch, editing, pose, toScreen }: Frame): void {
    const { root, layout } = this;
    root.clear();
    for (const i of editing ? layout.creatures.keys() : []) {
      const points = routeAhead(layout, pose, i).map(toScreen);
      if (points.length < 2) continue;
      root.poly(flat(points), false).stroke({ color: PAPER, width: 2, alpha: 0.7 });
      for (const { x, y } of points.slice(1)) root.rect(x - 3, y - 3, 6, 6).fill(PAPER);
    }
    const color = sketch?.erases ? HARM : ACCENT;
    for (const cell of sketch?.cells ?? [])
      root.poly(flat(layout.grid.corners(cell).map(toScreen))).fill({ color, alpha: 0.5 });
    for (const outline of sketch?.outlines ?? [])
      root.poly(flat(outline.map(toScreen)), false).stroke({ color, width: 3, cap: "round", join: "round" });
    if (!sketch?.line) return;
    const line = sketch.line.map(toScreen);
    if (line.length > 1) {
      root.poly(flat(line), false).stroke({ color: INK, width: 7, cap: "round", join: "round" });
      root.poly(flat(line), false).stroke({ color, width: 4, cap: "round", join: "round" });
    }
    root.circle(line[0].x, line[0].y, 5).fill(color);
  }
}
