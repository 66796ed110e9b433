import type { Cell } from "../../grid/cell.ts";
import { pointsBeside } from "../../grid/segment.ts";
import { type Brush, fillAll, pathOf, placed, strokeAll } from "../drawing/canvas.ts";
import { includesOf, outerSides, strips } from "../drawing/outline.ts";
import type { Scene } from "../drawing/patch.ts";
import { paintTear, paintWaysIn } from "../map/paint-roofs.ts";
import { paintSlopes } from "../map/paint-slopes.ts";
import type { Piece } from "../map/paint-walls.ts";
import { INK, MATERIALS } from "../palette.ts";
import type { Cover, Covering } from "./cover.ts";
import type { Interior } from "./interiors.ts";

const DIM = `${INK}80`;

/** Paints over these cells of the players' map. `openings` are the doors and windows near them. */
export function paintCover(
  brush: Brush,
  scene: Scene,
  cover: Cover,
  cells: readonly Cell[],
  openings: readonly Piece[],
): void {
  const { grid } = scene.layout;
  const under = (covering: Covering): Cell[] => cells.filter((cell) => cover.at(cell) === covering);
  const seal = (sealed: readonly Cell[], colour: string): void => {
    fillAll(brush, colour, strips(grid, sealed));
    // The soft edge of a fill would let a hair of what is under it through.
    strokeAll(brush, colour, 0.08, outerSides(grid, sealed, includesOf(sealed)));
  };
  fillAll(brush, DIM, strips(grid, under("dim")));

  const [edge, planks] = MATERIALS.planks.wall;
  const lids = under("lid");
  seal(lids, planks);
  const joints = lids.flatMap((cell) => {
    const { x, y } = grid.center(cell);
    return [-0.17, 0.17].map((by) => ({ from: { x: x + by, y: y - 0.45 }, to: { x: x + by, y: y + 0.45 } }));
  });
  strokeAll(brush, edge, 0.03, joints);
  strokeAll(brush, edge, 0.09, outerSides(grid, lids, includesOf(lids)));

  const roofed = under("roof");
  const roofs = new Map<Interior | undefined, Cell[]>();
  for (const cell of roofed) {
    const interior = cover.interiors.at(cell);
    roofs.get(interior)?.push(cell) ?? roofs.set(interior, [cell]);
  }
  for (const [interior, own] of roofs) {
    const [look, shape] = [interior?.look ?? "stone", strips(grid, own)];
    placed(brush, { x: 0.3, y: 0.36 }, 0, () => fillAll(brush, "#0b0f1448", shape));
    const tear = outerSides(grid, own, (cell) => !scene.damage.isRoofless(cell));
    if (scene.isDetailed) paintTear(brush, tear, look);
    seal(own, MATERIALS[look].roof[0]);
    brush.save();
    brush.clip(pathOf(shape));
    paintSlopes(brush, scene, interior?.wings ?? [], look);
    brush.restore();
  }
  seal(under("dark"), INK);

  const leadsOut = (piece: Piece): boolean => {
    const sides = piece.kind === "block" ? [] : pointsBeside(piece.line, 0.4).map((point) => grid.cellAt(point));
    return (
      sides.some((cell) => cover.isOpaque(cell)) &&
      sides.some((cell) => !cover.isOpaque(cell)) &&
      !sides.some(cover.interiors.isHidden)
    );
  };
  paintWaysIn(brush, scene, openings.filter(leadsOut));
}
