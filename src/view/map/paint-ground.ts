import type { Grid } from "../../grid/grid.ts";
import { glow, painted, stroke } from "../drawing/canvas.ts";
import { scatter } from "../drawing/scatter.ts";
import type { GroundColours } from "../palette.ts";

/** The ground repeats after this many cells. */
export const GROUND_TILE = 24;

export function paintGround({ base, patches, tufts }: GroundColours, pixels: number): HTMLCanvasElement {
  return painted(pixels, pixels, (brush) => {
    brush.scale(pixels / GROUND_TILE, pixels / GROUND_TILE);
    brush.fillStyle = base;
    brush.fillRect(0, 0, GROUND_TILE, GROUND_TILE);
    brush.globalAlpha = 0.5;
    for (let i = 0; i < 90; i++) {
      const [x, y] = [scatter(i, 1) * GROUND_TILE, scatter(i, 2) * GROUND_TILE];
      // A patch near one side goes on at the other, which hides the seams.
      for (const dx of [0, x < GROUND_TILE / 2 ? GROUND_TILE : -GROUND_TILE]) {
        for (const dy of [0, y < GROUND_TILE / 2 ? GROUND_TILE : -GROUND_TILE]) {
          glow(brush, patches[i % patches.length], x + dx, y + dy, 1 + scatter(i, 3) * 3);
        }
      }
    }
    brush.lineCap = "round";
    for (let i = 0; i < 1300; i++) {
      const [x, y] = [scatter(i, 4) * GROUND_TILE, scatter(i, 5) * GROUND_TILE];
      const blades = [
        { x: x - 0.05, y: y - 0.09 },
        { x, y },
        { x: x + 0.06, y: y - 0.12 * scatter(i, 6) },
      ];
      stroke(brush, tufts[i % tufts.length], 0.035, blades);
    }
  });
}

/** One repeat of the grid's lines, and its size in cells. */
export function paintGridTile(grid: Grid): { canvas: HTMLCanvasElement; width: number; height: number } {
  const [origin, across] = [grid.center([0, 0]), grid.center([2, 2])];
  const [width, height] = [across.x - origin.x, across.y - origin.y];
  const canvas = painted(256, 256, (brush) => {
    brush.scale(256 / width, 256 / height);
    for (let y = -2; y <= 3; y++) {
      for (let x = -2; x <= 3; x++) {
        const corners = grid.corners([x, y]);
        stroke(brush, "#0c1016", 0.03, [...corners, corners[0]]);
      }
    }
  });
  return { canvas, width, height };
}
