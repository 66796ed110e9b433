import { type Cell, cellsIn, clampTo, inArea, type Point } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import { keyOfCell } from "../../grid/shapes/cell-set.ts";

import { escapedHtml } from "../formats/escape.ts";
import type { Fill, MapFigure, Rose, Token } from "../model.ts";
import { fillSvg, fillsSvg, GLYPHS, heightsSvg } from "./ground-svg.ts";
import { lines, outline, pathOf, rounded, sidesOf, text, xy } from "./svg.ts";

// A map for paper. It is black and grey, so that no printer loses any of it. Lengths are in cells.

/** The most that a figure takes of a page, and the size of a cell where there is room, in millimetres. */
const PAPER = { width: 186, height: 170, halfHeight: 115, cell: 7 };
/** Letters stay this large however small the cells are. */
const LETTER_MM = 2.5;

/** The middle of something long and bent may be outside it, and is then the nearest of its cells. */
function middleOf(grid: Grid, cells: readonly Cell[]): Point {
  const centres = cells.map((cell) => grid.center(cell));
  const [x, y] = (["x", "y"] as const).map(
    (axis) => centres.reduce((sum, point) => sum + point[axis], 0) / centres.length,
  );
  const away = (point: Point): number => Math.abs(point.x - x) + Math.abs(point.y - y);
  const nearest = centres.reduce((best, one) => (away(one) < away(best) ? one : best));
  return away(nearest) <= 1 ? { x, y } : nearest;
}

/** One that is outside the figure has a hollow badge at the edge. */
function tokenSvg(grid: Grid, { area }: MapFigure, { type, mark, at, cells: all }: Token, letter: number): string {
  const cells = all.filter((cell) => inArea(cell, area));
  const off = cells.length === 0 ? " off" : "";
  if (off && type === "object") return "";
  const middle = middleOf(grid, off ? [clampTo(at, area)] : cells);
  const around = type === "creature" && cells.length < 2 ? "" : pathOf(type, outline(grid, cells));
  if (type === "object") return around + text(middle, mark, letter);
  const [radius, corner] = [rounded(letter * 0.82), rounded(letter * 1.05)];
  const badge =
    type === "creature"
      ? `m${-radius} 0a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0`
      : `m0 ${-corner}l${corner} ${corner}l${-corner} ${corner}l${-corner} ${-corner}z`;
  const label = text(middle, mark, letter * (mark.length > 1 ? 0.8 : 1.1), off ? "mark" : "mark white");
  return around + pathOf(`badge${off}`, `M${xy(middle)}${badge}`) + label;
}

function coursesSvg(grid: Grid, { paths, area }: MapFigure, letter: number): [lines: string, labels: string] {
  const [drawn, labels]: string[][] = [[], []];
  for (const { cells, swept, stops, toMiddle } of paths) {
    const middleAt = (cell: Cell): Point => ({
      x: grid.center(cell).x + toMiddle.x,
      y: grid.center(cell).y + toMiddle.y,
    });
    drawn.push(
      pathOf("swept", outline(grid, swept)),
      pathOf("course", `M${cells.map((cell) => xy(middleAt(cell))).join("L")}`),
    );
    let covered = new Set<number>();
    // Rounds that end in one place share a label.
    const marks = new Map<string, { point: Point; rounds: number[] }>();
    for (const { round, at, spreadOver } of stops) {
      // What spreads has its number on the furthest of the cells that it has just taken.
      const fresh = spreadOver?.filter((cell) => !covered.has(keyOfCell(cell))) ?? [];
      const away = (cell: Cell): number => grid.distanceSquared(cell, at);
      const point =
        fresh.length > 0
          ? grid.center(fresh.reduce((best, cell) => (away(cell) > away(best) ? cell : best)))
          : middleAt(at);
      if (spreadOver) drawn.push(pathOf("spread", outline(grid, spreadOver)));
      if (inArea(grid.cellAt(point), area))
        marks.set(xy(point), { point, rounds: [...(marks.get(xy(point))?.rounds ?? []), round] });
      covered = new Set(spreadOver?.map(keyOfCell));
    }
    for (const { point, rounds } of marks.values())
      labels.push(text(point, `r${rounds.join(",")}`, letter, "halo mark"));
  }
  return [drawn.join(""), labels.join("")];
}

/** Hexes zigzag, so they carry their own numbers: all of them, if there is room. */
function hexNumbersSvg(grid: Grid, { area, scale }: MapFigure, cellMm: number): string[] {
  if (!grid.hex || scale > 1) return [];
  const every = cellMm >= 5.5 ? 1 : 5;
  return cellsIn(area)
    .filter(([x, y]) => x % every === 0 && y % every === 0)
    .map((cell) =>
      text(
        { x: grid.center(cell).x, y: grid.center(cell).y - (every > 1 ? 0 : 0.25) },
        String(cell),
        1.5 / cellMm,
        "faint",
      ),
    );
}

function gridSvg(grid: Grid, { area, scale }: MapFigure, step: number): string {
  const { from, to } = area;
  if (grid.hex && scale === 1) {
    const isInner = (beyond: Cell, cell: Cell): boolean => keyOfCell(beyond) > keyOfCell(cell) && inArea(beyond, area);
    return pathOf("grid", lines(sidesOf(grid, cellsIn(area), isInner)));
  }
  // Hexes that are too small to draw get lines through their middles.
  const pointOf = (cell: Cell): Point => (grid.hex ? grid.center(cell) : { x: cell[0], y: cell[1] });
  const [first, last] = [pointOf(from), pointOf(grid.hex ? to : [to[0] + 1, to[1] + 1])];
  const ruled = (every: number): string =>
    [0, 1]
      .flatMap((axis) =>
        Array.from({ length: to[axis] - from[axis] }, (_, i) => from[axis] + i + 1)
          .filter((n) => n % every === 0)
          .map((n) =>
            axis === 0
              ? `M${xy({ x: pointOf([n, from[1]]).x, y: first.y })}V${rounded(last.y)}`
              : `M${xy({ x: first.x, y: pointOf([from[0], n]).y })}H${rounded(last.x)}`,
          ),
      )
      .join("");
  return scale > 1
    ? pathOf("grid", ruled(Math.max(5, step)))
    : pathOf("grid", ruled(1)) + pathOf("grid fifth", ruled(5));
}

/** `isOneOfTwo` leaves room on the page for the other. */
export function mapSvg(figure: MapFigure, id: string, isOneOfTwo: boolean): string {
  const { area, barriers, tokens, labels, caption, scale } = figure;
  const grid = new Grid(figure.layout);
  const rim = [0, 1].flatMap((i) =>
    [0, 1].flatMap((j) =>
      [area.from, area.to].flatMap((corner) =>
        grid.corners(
          clampTo([corner[0] + (corner === area.from ? i : -i), corner[1] + (corner === area.from ? j : -j)], area),
        ),
      ),
    ),
  );
  const [left, right, top, bottom] = (["x", "y"] as const).flatMap((axis) =>
    [Math.min, Math.max].map((pick) => pick(...rim.map((point) => point[axis]))),
  );
  const cellMm = Math.min(
    PAPER.cell,
    (PAPER.width - 12) / (right - left),
    ((isOneOfTwo ? PAPER.halfHeight : PAPER.height) - 8) / (bottom - top),
  );
  const letter = Math.max(0.5, LETTER_MM / cellMm);
  const step = [1, 2, 5, 10, 20, 50].find((every) => every * cellMm >= (area.to[0] > 99 ? 5 : 3.4)) ?? 100;
  const [padX, padY] = [6 / cellMm, 4 / cellMm];
  const numbers = (axis: 0 | 1): number[] =>
    Array.from({ length: area.to[axis] - area.from[axis] + 1 }, (_, i) => area.from[axis] + i).filter(
      (n) => n % step === 0,
    );
  const small = (LETTER_MM / cellMm) * 0.9;
  const axes = [
    ...numbers(0).flatMap((x) =>
      [
        [area.from[1], top - padY / 2],
        [area.to[1], bottom + padY / 2],
      ].map(([row, y]) => text({ x: grid.center([x, row]).x, y }, String(x), small)),
    ),
    ...numbers(1).flatMap((y) =>
      [
        [area.from[0], left - padX / 2],
        [area.to[0], right + padX / 2],
      ].map(([column, x]) => text({ x, y: grid.center([column, y]).y }, String(y), small)),
    ),
  ];
  const frame =
    scale > 1 || !grid.hex
      ? `M${xy({ x: left, y: top })}H${rounded(right)}V${rounded(bottom)}H${rounded(left)}Z`
      : outline(grid, cellsIn(area));
  const [ground, heightLabels] = heightsSvg(grid, figure, letter);
  const sorts = [...new Set(barriers.map(({ barrier }) => barrier))];
  const walls = sorts.map((sort) => {
    const d = lines(
      barriers.filter(({ barrier }) => barrier === sort).map(({ line }) => [line.from, line.to] as const),
    );
    return barrierSvg(sort, d);
  });
  const [courses, stops] = coursesSvg(grid, figure, letter);
  const [width, height] = [right - left + 2 * padX, bottom - top + 2 * padY];
  const clip = `<clipPath id="${id}"><rect x="${rounded(left - 0.1)}" y="${rounded(top - 0.1)}" width="${rounded(right - left + 0.2)}" height="${rounded(bottom - top + 0.2)}"/></clipPath>`;
  const drawn = (type: Token["type"]): string[] =>
    tokens.filter((one) => one.type === type).map((one) => tokenSvg(grid, figure, one, letter));
  return [
    `<svg class="map" role="img" aria-label="${escapedHtml(`Map. ${caption}`)}" style="width:${rounded(width * cellMm)}mm;--mm:${Number((1 / cellMm).toFixed(4))}px" viewBox="${rounded(left - padX)} ${rounded(top - padY)} ${rounded(width)} ${rounded(height)}">`,
    clip,
    gridSvg(grid, figure, step),
    ground,
    ...hexNumbersSvg(grid, figure, cellMm),
    ...fillsSvg(grid, figure),
    pathOf("frame", frame),
    `<g clip-path="url(#${id})">${courses}${walls.join("")}</g>`,
    ...drawn("object"),
    heightLabels,
    ...labels.map((label) => text(label, label.text, letter, "halo place")),
    stops,
    ...drawn("hazard"),
    ...drawn("creature"),
    ...axes,
    "</svg>",
  ].join("");
}

/** A window and a door are hollow, so each is two lines. */
function barrierSvg(sort: string, d: string): string {
  return pathOf(sort, d) + (sort === "wall" || sort === "low-wall" ? "" : pathOf(`${sort} inside`, d));
}

function swatchOf(symbol: MapFigure["key"][number]["symbol"]): string {
  const [line, box] = ["M0 .5H2", "M0 0H2V1H0Z"];
  if (symbol === "path") return pathOf("swept", box) + pathOf("course", line);
  if (symbol === "height") return pathOf("level", box, ' fill-opacity=".12"') + pathOf("slope", box);
  if (symbol === "cliff") return pathOf("cliff", line);
  if (!Object.hasOwn(GLYPHS, symbol)) return barrierSvg(symbol, line);
  return fillSvg(
    symbol as Fill,
    box,
    [0.5, 1.5].map((x) => ({ x, y: 0.5 })),
    1,
  );
}

export function swatchSvg(symbol: MapFigure["key"][number]["symbol"]): string {
  return `<svg class="swatch" aria-hidden="true" viewBox="-.1 -.1 2.2 1.2">${swatchOf(symbol)}</svg>`;
}

export function roseSvg({ layout, directions, caption }: Rose): string {
  const grid = new Grid(layout);
  const home: Cell = [2, 2];
  const { x, y } = grid.center(home);
  const cells = grid.neighbours(home);
  const label = `${caption}. ${directions.map((name, i) => `${i + 1} is ${name}`).join(", ")}.`;
  return [
    `<svg class="rose" role="img" aria-label="${escapedHtml(label)}" viewBox="${rounded(x - 1.6)} ${rounded(y - 1.6)} 3.2 3.2">`,
    ...cells.map(
      (cell, i) => pathOf("frame", outline(grid, [cell])) + text(grid.center(cell), String(i + 1), 0.55, "mark"),
    ),
    pathOf("badge", `M${xy({ x, y: y - 0.42 })}l.14 .3h-.28z`),
    text({ x, y: y + 0.15 }, "N", 0.4),
    "</svg>",
  ].join("");
}
