import { type Cell, inArea, type Point } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import { keyOfCell } from "../../grid/shapes/cell-set.ts";
import { CLIFF } from "../../grid/terrain/heights.ts";
import type { Fill, MapFigure } from "../model.ts";
import { lines, outline, pathOf, rounded, sidesOf, text, xy } from "./svg.ts";

/** Each is drawn from the centre of a cell. They are lines and not patterns, which a PDF would hold as blurred pictures. */
export const GLYPHS: Record<Fill, string> = {
  solid: "",
  roofs: "m-.33 .33l.66 -.66",
  cellars: "m-.33 .33l.66 -.66m-.66 0l.66 .66",
  difficult: "m-.3 0l.1 -.22l.1 .22m.2 .3l.1 -.22l.1 .22",
  rubble: "m-.3 -.25h.2v.2h-.2zm.38 .3h.2v.2h-.2z",
  water: "m-.36 0q.18 -.22 .36 0t.36 0",
  fire: "m-.15 .3q-.25 -.25 -.03 -.45l.1 .17q.12 -.2 .05 -.37q.45 .35 .18 .65z",
  warmth: "m-.16 0a.16 .16 0 1 0 0 -.01z",
  stairs: "m-.3 .3v-.2h.2v-.2h.2v-.2h.2",
  sand: "m-.25 -.15h.05m.35 .1h.05m-.25 .3h.05",
  trail: "m-.2 0h.4m-.2 -.2v.4",
};

/** Each glyph stands for `scale` columns and rows. */
export function fillSvg(fill: Fill, around: string, centres: readonly Point[], scale: number): string {
  const glyphs = centres.map(({ x, y }) => `M${xy({ x: x / scale, y: y / scale })}${GLYPHS[fill]}`).join("");
  if (fill === "solid") return pathOf("solid", around);
  return pathOf("fill", around) + pathOf(`glyph ${fill}`, glyphs, scale > 1 ? ` transform="scale(${scale})"` : "");
}

export function fillsSvg(grid: Grid, { fills, scale }: MapFigure): string[] {
  return fills.map(({ fill, cells }) => {
    const sampled = cells.filter(([x, y]) => x % scale === 0 && y % scale === 0).map((cell) => grid.center(cell));
    return fillSvg(fill, outline(grid, cells), sampled, scale);
  });
}

/** Cells that touch, each group with the cell that is nearest to its middle and that nothing else is drawn on. */
function middlesOf(grid: Grid, cells: readonly Cell[], taken: ReadonlySet<number>): Cell[] {
  const left = new Map(cells.map((cell) => [keyOfCell(cell), cell]));
  const middles: Cell[] = [];
  for (const [key, start] of left) {
    const group = [start];
    left.delete(key);
    for (const cell of group)
      for (const next of grid.neighbours(cell)) if (left.delete(keyOfCell(next))) group.push(next);
    const [x, y] = [0, 1].map((axis) => group.reduce((sum, cell) => sum + cell[axis], 0) / group.length);
    const cost = (cell: Cell): number =>
      Math.abs(cell[0] - x) + Math.abs(cell[1] - y) + (taken.has(keyOfCell(cell)) ? 1000 : 0);
    middles.push(group.reduce((best, cell) => (cost(cell) < cost(best) ? cell : best)));
  }
  return middles;
}

/** More labels than this would hide the ground that they tell of. */
const MOST_HEIGHT_LABELS = 400;

export function heightsSvg(
  grid: Grid,
  { heights, area, tokens, paths, fills }: MapFigure,
  letter: number,
): [under: string, over: string] {
  const levels = new Map(
    heights.flatMap(({ height, cells }) => cells.map((cell) => [keyOfCell(cell), height] as const)),
  );
  const rise = (beyond: Cell, cell: Cell): number =>
    inArea(beyond, area) ? (levels.get(keyOfCell(cell)) ?? 0) - (levels.get(keyOfCell(beyond)) ?? 0) : 0;
  const all = heights.flatMap(({ cells }) => cells);
  // A side between two heights is drawn once: from the higher, unless the other is at 0.
  const edges = (isSuch: (step: number) => boolean): string =>
    lines(
      sidesOf(
        grid,
        all,
        (beyond, cell) =>
          (rise(beyond, cell) > 0 || !levels.has(keyOfCell(beyond))) && isSuch(Math.abs(rise(beyond, cell))),
      ),
    );
  const solid = fills.filter(({ fill }) => fill === "solid");
  const courses = paths.map(({ cells, toMiddle }) => ({
    cells: cells.map((cell) =>
      grid.cellAt({ x: grid.center(cell).x + toMiddle.x, y: grid.center(cell).y + toMiddle.y }),
    ),
  }));
  const taken = new Set([...tokens, ...courses, ...solid].flatMap(({ cells }) => cells.map(keyOfCell)));
  const labels = heights.flatMap(({ label, cells }) =>
    middlesOf(grid, cells, taken).map((cell) => text(grid.center(cell), label, letter * 0.85, "halo height")),
  );
  const top = Math.max(1, ...heights.map(({ height }) => Math.abs(height)));
  const shades = heights.map(({ height, cells }) =>
    pathOf("level", outline(grid, cells), ` fill-opacity="${rounded(0.03 + (0.08 * Math.abs(height)) / top)}"`),
  );
  return [
    shades.join("") +
      pathOf(
        "slope",
        edges((step) => step > 0 && step < CLIFF),
      ) +
      pathOf(
        "cliff",
        edges((step) => step >= CLIFF),
      ),
    labels.slice(0, MOST_HEIGHT_LABELS).join(""),
  ];
}
