import type { Cell, Point } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import { keyOfCell } from "../../grid/shapes/cell-set.ts";
import { escapedHtml } from "../formats/escape.ts";

// The shapes that a map is drawn with. Lengths are in cells.

export const rounded = (n: number): number => Math.round(n * 100) / 100;
export const xy = ({ x, y }: Point): string => `${rounded(x)} ${rounded(y)}`;

/** The sides of these cells that pass a test of the cell beyond, each clockwise. */
export function sidesOf(
  grid: Grid,
  cells: readonly Cell[],
  isEdge: (beyond: Cell, cell: Cell) => boolean,
): [Point, Point][] {
  return cells.flatMap((cell) =>
    grid.straightFirst[0].flatMap((direction, i): [Point, Point][] => {
      if (!isEdge(grid.step(cell, direction), cell)) return [];
      const corners = grid.corners(cell);
      return [[corners[i], corners[(i + 1) % corners.length]]];
    }),
  );
}

/** The closed lines around a set of cells. */
export function outline(grid: Grid, all: readonly Cell[]): string {
  const cells = new Map(all.map((cell) => [keyOfCell(cell), cell]));
  const pointKey = ({ x, y }: Point): string => `${Math.round(x * 20)} ${Math.round(y * 20)}`;
  const next = new Map<string, [Point, Point][]>();
  for (const side of sidesOf(grid, [...cells.values()], (beyond) => !cells.has(keyOfCell(beyond))))
    next.set(pointKey(side[0]), [...(next.get(pointKey(side[0])) ?? []), side]);
  let path = "";
  for (const sides of next.values())
    while (sides.length > 0) {
      path += `M${xy(sides[sides.length - 1][0])}`;
      for (let side = sides.pop(); side; side = next.get(pointKey(side[1]))?.pop()) path += `L${xy(side[1])}`;
      path += "Z";
    }
  return path;
}

export const lines = (sides: readonly (readonly [Point, Point])[]): string =>
  sides.map(([a, b]) => `M${xy(a)}L${xy(b)}`).join("");
export const pathOf = (style: string, d: string, more = ""): string =>
  d ? `<path class="${style}" d="${d}"${more}/>` : "";

export function text({ x, y }: Point, words: string, size: number, style = ""): string {
  return `<text x="${rounded(x)}" y="${rounded(y + size * 0.35)}" font-size="${rounded(size)}"${style && ` class="${style}"`} stroke-width="${rounded(size / 4)}">${escapedHtml(words)}</text>`;
}
