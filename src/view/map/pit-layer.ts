import { Graphics } from "pixi.js";
import type { Cell } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import { blob } from "../drawing/canvas.ts";
import { flat } from "../drawing/pixi.ts";
import { scatter } from "../drawing/scatter.ts";
import type { Frame } from "../frame.ts";
import { INK } from "../palette.ts";

/** From the rim inwards. The rim is wider than a cell, so that it shows around a token. */
const RINGS = [
  { radius: 0.86, colour: "#a8895c" },
  { radius: 0.74, colour: "#4a3722" },
  { radius: 0.6, colour: "#0c0906" },
];
const CRACKS = 5;

/** The pits that have opened. Its lengths are in cells. */
export class PitLayer {
  readonly root = new Graphics();
  private readonly grid: Grid;
  private drawn = "";

  constructor(grid: Grid) {
    this.grid = grid;
  }

  draw({ pose }: Frame): void {
    const cells = pose.pits.flatMap((pit) => pit.cells);
    if (String(cells) === this.drawn) return;
    this.drawn = String(cells);
    this.root.clear();
    for (const cell of cells) this.drawCracks(cell);
    for (const { radius, colour } of RINGS)
      for (const cell of cells)
        this.root.poly(flat(blob(this.grid.center(cell), radius, seedOf(cell), 11))).fill(colour);
  }

  private drawCracks(cell: Cell): void {
    const { x, y } = this.grid.center(cell);
    for (let i = 0; i < CRACKS; i++) {
      const angle = ((i + scatter(seedOf(cell), i)) * 2 * Math.PI) / CRACKS;
      const at = (reach: number, turn: number): [number, number] => [
        x + Math.cos(angle + turn) * reach,
        y + Math.sin(angle + turn) * reach,
      ];
      this.root
        .moveTo(...at(0.5, 0))
        .lineTo(...at(0.9, 0.1))
        .lineTo(...at(1.15, -0.06));
    }
    this.root.stroke({ color: INK, width: 0.05, alpha: 0.8 });
  }
}

function seedOf([x, y]: Cell): number {
  return Math.abs(x * 31 + y * 17);
}
