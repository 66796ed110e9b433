import { Graphics } from "pixi.js";
import { covers, typesIn } from "../../engine/creatures/damage-types.ts";
import type { Cell } from "../../grid/cell.ts";
import { cellsOfArea } from "../../table/aim.ts";
import { outlines } from "../drawing/outline.ts";
import { flat } from "../drawing/pixi.ts";
import { scatter } from "../drawing/scatter.ts";
import { type Frame, onScreen } from "../frame.ts";
import { clamp } from "../layout.ts";
import { INK, PAPER } from "../palette.ts";
import { poseAt, worldAt } from "../playback/pose.ts";
import { situationOf } from "../playback/situation.ts";
import type { Beat, Timeline } from "../playback/timeline.ts";

/** Seconds for which an area stays up, while its saves are rolled. */
const SHOWN_FOR = 3;
/** In pixels. Smaller cells get no marks. */
const LEAST_CELL = 8;

function star(points: number, inner: number): number[] {
  return Array.from({ length: 2 * points }, (_, i) => {
    const [angle, reach] = [(i * Math.PI) / points, i % 2 ? inner : 1];
    return [Math.sin(angle) * reach, -Math.cos(angle) * reach];
  }).flat();
}

/** Each has the outline of its own mark, as well as its colour. */
const LOOKS: [types: string, colour: string, mark: number[]][] = [
  ["fire", "#ff7a1f", [0.1, -1.2, 0.7, 0.2, 0.45, 0.8, -0.45, 0.8, -0.7, 0.2, -0.45, -0.5, -0.2, -0.1]],
  ["cold", "#6cc4ff", star(6, 0.3)],
  ["lightning", "#ffe94d", [0.4, -1.2, 0.1, -0.2, 0.6, -0.2, -0.4, 1.2, -0.1, 0.2, -0.6, 0.2]],
  ["acid poison", "#9be02f", star(6, 1).map((part) => part * 0.6)],
  ["radiant holy vitality positive", "#fff3b8", star(4, 0.25)],
  ["necrotic void negative unholy psychic mental", "#a66be0", star(3, 0.25)],
  ["thunder force", "#8fa8ff", star(10, 0.6)],
];
const PLAIN: (typeof LOOKS)[number] = ["", "#d8d2c4", star(2, 0.4)];

/** Areas as they burst over their cells. It is drawn in pixels, under the tokens. */
export class AreaLayer {
  readonly root = new Graphics();
  private readonly known = new WeakMap<Beat, { cells: Cell[]; rims: ReturnType<typeof outlines> }>();

  draw({ pose, camera, screen, calm, toScreen }: Frame, timeline: Timeline): void {
    const { root } = this;
    const { grid } = timeline.layout;
    root.clear();
    for (const { beat, age } of pose.played) {
      const { act } = beat;
      if (act.type !== "area" || age > SHOWN_FOR) continue;
      let shape = this.known.get(beat);
      if (!shape) {
        // The doors and walls are those of the instant at which it burst.
        const world = worldAt(poseAt(timeline, beat.start));
        const cells = cellsOfArea(situationOf(timeline.layout, world), act.at, act.radius);
        shape = { cells, rims: outlines(grid, cells) };
        this.known.set(beat, shape);
      }
      const [type] = typesIn(act.damageType);
      const [, color, mark] = LOOKS.find(([types]) => types.split(" ").some((one) => covers(one, type))) ?? PLAIN;
      const alpha = clamp((SHOWN_FOR - age) / 0.6);
      for (const [i, cell] of shape.cells.entries()) {
        const { x, y } = toScreen(grid.center(cell));
        // It spreads from the middle, flares, and dies down.
        const since = calm ? 1 : age - (0.35 * grid.steps(act.at, cell)) / (act.radius + 1);
        if (since < 0 || !onScreen({ x, y }, screen, camera.scale)) continue;
        const flare = Math.exp(-since * 2.5);
        root.poly(flat(grid.corners(cell).map(toScreen))).fill({ color, alpha: (0.4 + 0.5 * flare) * alpha });
        if (camera.scale < LEAST_CELL) continue;
        const size = camera.scale * (0.16 + 0.1 * scatter(i) + 0.25 * flare);
        root.poly(mark.map((part, axis) => part * size + (axis % 2 ? y : x)));
        root.fill({ color: PAPER, alpha: 0.85 * alpha }).stroke({ color: INK, width: 1, alpha: 0.4 * alpha });
      }
      for (const rim of shape.rims) root.poly(flat(rim.map(toScreen))).stroke({ color, width: 3, alpha });
    }
  }
}
