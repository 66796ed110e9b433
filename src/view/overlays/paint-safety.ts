import { NONE } from "../../advice/safety/cells.ts";
import { BANDS, type SafetyShading } from "../../advice/safety/map.ts";
import type { Cell } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import { allSegments } from "../../grid/terrain/map-data.ts";
import { percent } from "../../narrate/figures.ts";
import type { Box } from "../drawing/box.ts";
import { type Brush, strokeAll, trace } from "../drawing/canvas.ts";
import type { Layout } from "../layout.ts";
import { FONT, INK, PAPER } from "../palette.ts";

/** One for each band. They grow steadily darker, and differ from those of the danger map. */
export const SAFETY_COLOURS = ["#e4f7f2", "#fde9a2", "#fbbf67", "#f3844b", "#d84a4a", "#9c2160", "#4d1259"];
export const NO_ROOM = "#2a2f38";

/** The radius of a band's dot, in cells. */
export function dotOf(band: number): number {
  return band === 0 ? 0 : 0.03 + band * 0.042;
}

export function inkOn(band: number): string {
  return band < 4 ? INK : PAPER;
}

/** What a cell is marked with, by the room that it has on the screen. */
export type Detail = "plain" | "dots" | "figures";

/** The cells that reach into a box. */
export function cellsUnder(grid: Grid, { map }: SafetyShading, { x, y, width, height }: Box): [Cell, Cell] {
  const [from, to] = [grid.cellAt({ x, y }), grid.cellAt({ x: x + width, y: y + height })];
  return [
    [Math.max(0, from[0] - 1), Math.max(0, from[1] - 1)],
    [Math.min(map.width - 1, to[0] + 1), Math.min(map.height - 1, to[1] + 1)],
  ];
}

const [BLOCKED, UNKNOWN] = [BANDS, BANDS + 1];

/** Colour gives each cell's band, and so does its dot or its figure. Estimates are striped, and cells with no room are crossed. */
export function paintSafety(brush: Brush, layout: Layout, shading: SafetyShading, box: Box, detail: Detail): void {
  const { grid } = layout;
  const { map, bands, values, measure } = shading;
  const { obstacles, sources } = map.data;
  const [[left, top], [right, bottom]] = cellsUnder(grid, shading, box);
  const paths = (count: number): Path2D[] => Array.from({ length: count }, () => new Path2D());
  const [fills, dots, [estimates, crosses]] = [paths(BANDS + 2), paths(BANDS), paths(2)];
  const figures: [number, Cell][] = [];
  const fillOf = (cell: number): number =>
    obstacles[cell] !== NONE ? BLOCKED : bands[cell] === NONE ? UNKNOWN : bands[cell];
  const isGuess = (cell: number): boolean => obstacles[cell] === NONE && sources[cell] !== cell;
  for (let row = top; row <= bottom; row++)
    for (let column = left, run = 1; column <= right; column += run) {
      const cell = row * map.width + column;
      const [fill, { x, y }] = [fillOf(cell), grid.center([column, row])];
      // From far off, like cells in a row are one box. A large map would otherwise have too many shapes.
      const joins = (next: number): boolean => fillOf(next) === fill && isGuess(next) === isGuess(cell);
      for (run = 1; detail === "plain" && column + run <= right && joins(cell + run); ) run++;
      for (const path of isGuess(cell) ? [fills[fill], estimates] : [fills[fill]]) {
        if (detail === "plain") path.rect(x - 0.5, y - 0.5, grid.center([column + run - 1, row]).x - x + 1, 1);
        else trace(path, grid.corners([column, row]));
      }
      if (detail === "plain" || fill === UNKNOWN) continue;
      if (fill === BLOCKED) {
        for (const way of [-0.2, 0.2])
          trace(crosses, [
            { x: x - way, y: y - 0.2 },
            { x: x + way, y: y + 0.2 },
          ]);
      } else if (detail === "figures" && !isGuess(cell)) figures.push([cell, [column, row]]);
      else if (fill > 0) {
        dots[fill].moveTo(x, y);
        dots[fill].arc(x, y, dotOf(fill), 0, 2 * Math.PI);
      }
    }
  for (const [i, colour] of [...SAFETY_COLOURS, NO_ROOM].entries()) {
    // The map shows best through the cells that have least to say.
    Object.assign(brush, { fillStyle: colour, globalAlpha: i === 0 ? 0.62 : i === BLOCKED ? 0.6 : 0.78 });
    brush.fill(fills[i]);
  }
  brush.globalAlpha = 1;
  paintStripes(brush, estimates, box);
  if (detail !== "plain") uncoverWalls(brush, layout, box);
  for (const [band, path] of dots.entries()) {
    brush.fillStyle = inkOn(band);
    brush.fill(path);
  }
  Object.assign(brush, { strokeStyle: PAPER, lineWidth: 0.06 });
  brush.stroke(crosses);
  // A font of a fraction of a pixel is rounded, however large it is drawn.
  const unit = 40;
  brush.scale(1 / unit, 1 / unit);
  Object.assign(brush, { font: `600 14px ${FONT}`, textAlign: "center", textBaseline: "middle" });
  for (const [cell, at] of figures) {
    const { x, y } = grid.center(at);
    brush.fillStyle = inkOn(bands[cell]);
    brush.fillText(figureOf(values[cell], measure !== "damage"), x * unit, y * unit, unit * 0.9);
  }
}

/** Walls explain much of the picture, so the shading is cut away over them. */
function uncoverWalls(brush: Brush, { scenario }: Layout, { x, y, width, height }: Box): void {
  const crosses = (a: number, b: number, start: number, length: number): boolean =>
    Math.max(a, b) > start - 1 && Math.min(a, b) < start + length + 1;
  const near = allSegments(scenario.map).filter(
    ({ from, to }) => crosses(from.x, to.x, x, width) && crosses(from.y, to.y, y, height),
  );
  brush.globalCompositeOperation = "destination-out";
  strokeAll(brush, INK, 0.26, near);
  brush.globalCompositeOperation = "source-over";
}

/** Only a cell with no harm at all reads 0. */
function figureOf(value: number, isChance: boolean): string {
  if (value > 0 && value < (isChance ? 0.01 : 1)) return isChance ? "<1%" : "<1";
  return isChance ? percent(Math.round(value * 100) / 100) : String(Math.round(value));
}

/** The stripes are as far apart on the screen at any zoom, and meet across tiles. */
function paintStripes(brush: Brush, within: Path2D, { x, y, width, height }: Box): void {
  const gap = (10 * Math.min(2, devicePixelRatio)) / brush.getTransform().a;
  brush.save();
  brush.clip(within);
  brush.beginPath();
  for (let sum = Math.floor((x + y) / gap) * gap; sum < x + y + width + height; sum += gap)
    trace(brush, [
      { x: sum - y, y },
      { x: sum - y - height, y: y + height },
    ]);
  Object.assign(brush, { strokeStyle: `${INK}88`, lineWidth: gap / 7 });
  brush.stroke();
  brush.restore();
}
