import type { Point } from "../../grid/cell.ts";
import { Grid, type Layout } from "../../grid/grid.ts";
import { LIMITS } from "../../scenario/limits.ts";
import type { Account } from "../account.ts";
import { type MapDraft, type Pair, pairOf } from "../draft.ts";
import { cellsOver } from "./walls.ts";

/** How a grid lies on a picture, in the picture's pixels. */
export interface Alignment {
  /** From one cell's centre to the next. */
  readonly cell: number;
  /** The top-left corner of the box around any one cell of an unshifted line. */
  readonly corner: Point;
}

/** The pixels to a cell that map makers export at, the commonest first. */
const USUAL_CELLS = [140, 70, 100, 200, 150, 256, 128, 72, 300, 50, 64];
const GUESSED_COLUMNS = 30;

/** A first try, from a name such as `mill-30x20.jpg` or `mill 140ppi.png`, or else from the picture's size. */
export function guessCell([width, height]: Pair, file: string): { cell: number; why: string } {
  const counts = [...file.matchAll(/(\d+)\s*[x×]\s*(\d+)/gi)]
    .map(([, columns, rows]) => [Number(columns), Number(rows)])
    .find(([columns, rows]) => width / columns >= 8 && Math.abs(height / (width / columns) - rows) < 0.5);
  if (counts) return { cell: width / counts[0], why: `its name says ${counts.join(" by ")}` };
  const fits = (cell: number): boolean => Math.max(width, height) / cell <= LIMITS.mapSide && width / cell >= 5;
  const named = Number(/(\d+)\s*(?:ppi|dpi|ppg)/i.exec(file)?.[1]);
  if (fits(named)) return { cell: named, why: `its name says ${named} pixels to a cell` };
  const usual = USUAL_CELLS.find((cell) => width % cell === 0 && height % cell === 0 && fits(cell));
  if (usual) return { cell: usual, why: `its sides are multiples of ${usual} pixels` };
  return { cell: Math.max(width, height) / GUESSED_COLUMNS, why: "nothing in it gives the scale" };
}

/** The map that covers a picture, and where the picture lies on it. */
export function layOn(
  pixels: Pair,
  { cell, corner }: Alignment,
  layout: Layout,
  account: Account,
): Pick<MapDraft, "width" | "height"> & { from: Pair; to: Pair } {
  const grid = new Grid(layout);
  const [first, third] = [grid.center([0, 0]), grid.center([2, 2])];
  const place = (axis: "x" | "y", length: number): { from: number; to: number; cells: number } => {
    const stride = (third[axis] - first[axis]) / 2;
    // Lines of hexes come round again only after two.
    const period = stride < 0.99 ? 2 * stride : 1;
    const lead = corner[axis] / cell;
    const from = Math.ceil((lead - 0.05) / period) * period - lead;
    const to = from + length / cell;
    return { from, to, cells: cellsOver(to / stride, account) };
  };
  const [x, y] = [place("x", pixels[0]), place("y", pixels[1])];
  return { width: x.cells, height: y.cells, from: pairOf({ x: x.from, y: y.from }), to: pairOf({ x: x.to, y: y.to }) };
}
