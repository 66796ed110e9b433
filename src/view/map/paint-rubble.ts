import type { Cell, Point } from "../../grid/cell.ts";
import { lengthOf, pointAlong, type Segment } from "../../grid/segment.ts";
import type { BuildKind } from "../../rules/ruleset.ts";
import { type Brush, blob, box, fill, fillAll, placed, points, stroke, strokeAll } from "../drawing/canvas.ts";
import type { Scene } from "../drawing/patch.ts";
import { scatter, seedOf } from "../drawing/scatter.ts";
import { MATERIALS, SHADOW } from "../palette.ts";
import type { ScrapLook } from "../playback/wreckage.ts";

type Look = BuildKind["look"];

/** One broken piece around the origin, at most `size` long. */
export function paintScrap(brush: Brush, look: ScrapLook, size: number, seed: number): void {
  brush.save();
  brush.scale(size / 2, size / 2);
  if (look === "leaves") {
    stroke(brush, "#4a3320", 0.13, points(-0.9, 0.1, 0, 0, 0.7, -0.2));
    for (let i = 0; i < 5; i++)
      fill(
        brush,
        i % 2 ? "#35632f" : "#6aa548",
        blob({ x: i * 0.26 - 0.4, y: i % 2 ? 0.22 : -0.3 }, 0.27, seed + i, 5),
      );
  } else if (look === "straw") {
    for (let i = 0; i < 6; i++)
      stroke(
        brush,
        i % 2 ? "#b8902f" : "#f0d777",
        0.1,
        points(-0.8, scatter(seed, i) - 0.5, 0.8, scatter(seed, i + 6) - 0.5),
      );
  } else {
    const [build, part] = look.split(" ") as [Look, "roof" | "wall"];
    const isBoard = part === "wall" && build !== "stone";
    const [dark, ...faces] = MATERIALS[isBoard ? "planks" : build][part];
    const shape = isBoard
      ? points(-0.92, -0.14, 0.92, -0.14, 0.7, -0.02, 0.86, 0.14, -0.8, 0.14)
      : part === "wall"
        ? blob({ x: 0, y: 0 }, 0.45, seed, 5)
        : points(-0.62, -0.42, 0.66, -0.42, 0.66, -0.12, 0.4, -0.12, 0.5, 0.42, -0.3, 0.42, -0.3, 0.15, -0.7, 0.15);
    stroke(brush, dark, 0.14, [...shape, shape[0]]);
    fill(brush, faces[seed % 2], shape);
    if (part === "roof") for (const y of [-0.15, 0.12]) box(brush, `${dark}99`, -0.6, y, 1.05, 0.06);
  }
  brush.restore();
}

/** Heaps that make the ground difficult. Each cell has the look of the building that it lies by, if any. */
export function paintRubble(
  brush: Brush,
  scene: Scene,
  cells: readonly Cell[],
  lookAt: (cell: Cell) => Look | undefined,
): void {
  const { grid } = scene.layout;
  const dust = (radius: number): Point[][] => cells.map((cell) => blob(grid.center(cell), radius, seedOf(cell), 9));
  for (const radius of [0.78, 0.64, 0.5]) fillAll(brush, scene.isDetailed ? "#33261724" : "#33261755", dust(radius));
  for (const cell of scene.isDetailed ? cells : []) {
    const [{ x, y }, seed, look] = [grid.center(cell), seedOf(cell), lookAt(cell)];
    for (let i = 0; i < (look ? 5 : 2); i++) {
      const at = { x: x + (scatter(seed, i) - 0.5) * 0.75, y: y + (scatter(seed, i + 7) - 0.5) * 0.75 };
      const scrap: ScrapLook = look ? `${look} ${i % 3 === 1 ? "roof" : "wall"}` : "planks wall";
      const size = (look ? 0.5 : 0.3) + scatter(seed, i + 21) * (i % 3 === 1 ? 0.1 : 0.45);
      placed(brush, at, scatter(seed, i + 14) * 7, () => paintScrap(brush, scrap, size, seed + i));
    }
  }
}

/** What is left where a piece of wall, a door or a window has gone. */
export function paintBreach(brush: Brush, scene: Scene, line: Segment, kind: string, look: Look, seed: number): void {
  const isOverPicture = Boolean(scene.layout.scenario.map.picture?.image);
  // A picture still shows the wall, so earth is heaped over it.
  if (isOverPicture && kind !== "window") {
    const radius = kind === "block" ? 0.55 : kind === "wall" ? 0.34 : 0.22;
    const count = Math.ceil(lengthOf(line) * 3);
    const heaps = (share: number): Point[][] =>
      Array.from({ length: count }, (_, i) => blob(pointAlong(line, (i + 0.5) / count), radius * share, seed * 3 + i));
    fillAll(brush, SHADOW, heaps(1.35));
    fillAll(brush, "#6a5a45", heaps(1));
  } else if (kind === "wall") strokeAll(brush, "#2c221755", 0.22, [line]);
  for (let i = 0; i < (scene.isDetailed ? (kind === "fence" ? 2 : 4) : 0); i++) {
    const { x, y } = pointAlong(line, scatter(seed, i));
    const at = { x: x + (scatter(seed, i + 5) - 0.5) * 0.7, y: y + (scatter(seed, i + 10) - 0.5) * 0.7 };
    placed(brush, at, scatter(seed, i + 15) * 7, () => {
      if (kind === "window") fill(brush, "#bfeaff", points(-0.12, -0.05, 0.14, 0, -0.04, 0.1));
      else
        paintScrap(
          brush,
          `${kind === "door" || kind === "fence" ? "planks" : look} wall`,
          0.45 + scatter(seed, i + 20) * 0.3,
          seed + i,
        );
    });
  }
}
