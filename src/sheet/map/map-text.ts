import { type Area, areaAround, type Cell, inArea } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import { lengthOf, pointAlong, type Segment, touches } from "../../grid/segment.ts";
import type { Barrier, Fill, MapFigure, Rose } from "../model.ts";

// A map in characters. Each cell is one, and what lies between two cells is between their characters.

/** A later one lies over an earlier. */
const FILLS: Record<Fill, string> = {
  sand: "'",
  roofs: "^",
  warmth: "%",
  difficult: ",",
  rubble: ";",
  water: "~",
  trail: "$",
  stairs: "<",
  cellars: ">",
  fire: "!",
  solid: "#",
};
const BARRIERS: Record<Barrier, string> = { "low-wall": ":", "open-door": "?", door: "+", window: "=", wall: "" };
const [OPEN, PATH, MANY] = [".", "*", "@"];

type Place = readonly [column: number, line: number];

/** Where each cell goes, in an area of the map. Squares are `pitch` characters apart, and hexes three or four. */
function placer({ layout }: Grid, { from }: Area, pitch: number): (cell: Cell) => Place {
  const shift = (line: number): number => Number((line & 1) === (layout.startsWith("odd") ? 1 : 0));
  return ([x, y]) => {
    const [column, row] = [x - from[0], y - from[1]];
    if (layout === "square") return [1 + column * pitch, 1 + row * 2];
    if (layout.endsWith("r")) return [2 + column * 4 + shift(y) * 2, 1 + row * 2];
    return [2 + column * Math.max(3, pitch), 1 + row * 2 + shift(x)];
  };
}

class Canvas {
  private readonly lines = new Map<number, string[]>();

  put([column, line]: Place, text: string): void {
    const chars = this.lines.get(line) ?? [];
    this.lines.set(line, chars);
    for (const [i, char] of [...text].entries()) if (column + i >= 0) chars[column + i] = char;
  }

  /** A line with nothing on it is left out. */
  text(labelOf: (line: number) => string): string[] {
    return [...this.lines]
      .sort(([a], [b]) => a - b)
      .map(([line, chars]) => (labelOf(line) + Array.from(chars, (char) => char ?? " ").join("")).trimEnd());
  }
}

/** The cells of an area with the numbers of their columns, written downwards, and of their rows. */
function framed(
  grid: Grid,
  area: Area,
  scale: number,
  pitch: number,
  draw: (canvas: Canvas, placeOf: (cell: Cell) => Place) => void,
): string[] {
  const canvas = new Canvas();
  const placeOf = placer(grid, area, pitch);
  draw(canvas, placeOf);
  const numberOf = (n: number, axis: 0 | 1): string => String(area.from[axis] + (n - area.from[axis]) * scale);
  const digits = numberOf(area.to[0], 0).length;
  const evenRow = grid.layout === "even-r" ? 1 : 0;
  for (let x = area.from[0]; x <= area.to[0]; x++) {
    const [column] = placeOf([x, evenRow]);
    const number = numberOf(x, 0);
    if (placeOf([x + 1, evenRow])[0] - column > digits) canvas.put([column + 1 - number.length, -1], number);
    else for (const [i, digit] of [...number.padStart(digits)].entries()) canvas.put([column, i - digits], digit);
  }
  const width = numberOf(area.to[1], 1).length;
  const rowOn = (line: number): string =>
    line > 0 && line % 2 === 1 && area.from[1] + (line >> 1) <= area.to[1]
      ? numberOf(area.from[1] + (line >> 1), 1)
      : "";
  return canvas.text((line) => `${rowOn(line).padStart(width)} `);
}

/** The pairs of neighbours whose step a line crosses, and the cells whose centre it goes through. */
function crossings(grid: Grid, line: Segment): { between: [Cell, Cell][]; through: Cell[] } {
  const samples = Math.ceil(lengthOf(line) * 2) + 1;
  const near = new Map<string, Cell>();
  for (let i = 0; i <= samples; i++) {
    const cell = grid.cellAt(pointAlong(line, i / samples));
    for (const one of [cell, ...grid.neighbours(cell)]) near.set(String(one), one);
  }
  const meets = (a: Cell, b: Cell): boolean => touches(line, { from: grid.center(a), to: grid.center(b) });
  const through = [...near.values()].filter((cell) =>
    touches({ from: grid.center(cell), to: grid.center(cell) }, line),
  );
  const isFilled = new Set(through.map(String));
  const [sides] = grid.straightFirst;
  const between = [...near.values()].flatMap((cell) =>
    sides
      .slice(0, sides.length / 2)
      .map((direction): [Cell, Cell] => [cell, grid.step(cell, direction)])
      .filter(([a, b]) => !isFilled.has(String(a)) && !isFilled.has(String(b)) && meets(a, b)),
  );
  return { between, through };
}

function drawSide(canvas: Canvas, a: Place, b: Place, barrier: Barrier): void {
  const [across, down] = [b[0] - a[0], b[1] - a[1]];
  const wall = down === 0 ? "|" : across === 0 ? "-" : across * down > 0 ? "/" : "\\";
  const char = BARRIERS[barrier] || wall;
  const [column, line] = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  if (across === 0 && barrier === "wall") canvas.put([column - 1, line], "---");
  // Between flat-topped hexes a side is half a line up, so it goes beside the lower cell.
  else canvas.put([(across * down > 0 ? Math.ceil : Math.floor)(column), Math.ceil(line)], char);
}

export function mapLines(figure: MapFigure): string[] {
  const { area: whole, scale, fills, barriers, tokens, paths } = figure;
  const full = new Grid(figure.layout);
  // One mark for several hexes has no sides to show, so it is drawn as a square.
  const grid = scale > 1 ? new Grid("square") : full;
  const shrunk = (cell: Cell): Cell =>
    [0, 1].map((axis) => whole.from[axis] + Math.floor((cell[axis] - whole.from[axis]) / scale)) as unknown as Cell;
  const area = { from: whole.from, to: shrunk(whole.to) };
  return framed(grid, area, scale, 2, (canvas, placeOf) => {
    const mark = (cells: readonly Cell[], char: string): void => {
      for (const cell of cells) if (inArea(cell, whole)) canvas.put(placeOf(shrunk(cell)), char);
    };
    for (let y = area.from[1]; y <= area.to[1]; y++)
      for (let x = area.from[0]; x <= area.to[0]; x++) canvas.put(placeOf([x, y]), OPEN);
    for (const fill of Object.keys(FILLS) as Fill[])
      mark(fills.find((one) => one.fill === fill)?.cells ?? [], FILLS[fill]);
    for (const { barrier, line } of barriers) {
      const { between, through } = crossings(full, line);
      const filled = scale > 1 ? [...through, ...between.map(([cell]) => cell)] : through;
      mark(filled, BARRIERS[barrier] || FILLS.solid);
      for (const [a, b] of scale > 1 ? [] : between)
        if (inArea(a, whole) || inArea(b, whole)) drawSide(canvas, placeOf(a), placeOf(b), barrier);
    }
    for (const { cells } of paths) mark(cells, PATH);
    for (const { cells, mark: letter } of tokens) mark(cells, letter.length === 1 ? letter : MANY);
  });
}

/** The heights in cells, over the part of the figure that has any. */
export function heightLines({ heights, layout, scale }: MapFigure): string[] {
  const cells = heights.flatMap((level) => level.cells);
  if (cells.length === 0) return [];
  const { from, to: last } = areaAround(cells);
  const shrunk = ([x, y]: Cell): Cell => [
    from[0] + Math.floor((x - from[0]) / scale),
    from[1] + Math.floor((y - from[1]) / scale),
  ];
  const area = { from, to: shrunk(last) };
  const pitch = Math.max(...heights.map(({ height }) => String(height).length)) + 1;
  return framed(new Grid(scale > 1 ? "square" : layout), area, scale, pitch, (canvas, placeOf) => {
    for (let y = from[1]; y <= area.to[1]; y++)
      for (let x = from[0]; x <= area.to[0]; x++) canvas.put(placeOf([x, y]), OPEN);
    for (const { height, cells: own } of heights)
      for (const cell of own) {
        const [column, line] = placeOf(shrunk(cell));
        const text = String(height).padStart(Math.min(pitch - 1, column + 1));
        canvas.put([Math.max(0, column + 1 - text.length), line], text);
      }
  });
}

export function keyOf({ key, objects, tokens, scale, layout }: MapFigure): (readonly [symbol: string, text: string])[] {
  const walls = scale > 1 ? FILLS.solid : layout === "square" ? "| -" : "| - / \\";
  const symbols: Record<string, string> = { ...FILLS, ...BARRIERS, wall: walls, path: PATH };
  return [
    ...key.flatMap(({ symbol, text }) =>
      Object.hasOwn(symbols, symbol)
        ? [[symbols[symbol], symbol === "path" ? "the course of a hazard's place" : text] as const]
        : [],
    ),
    ...objects.map(({ mark, text }) => [mark, text] as const),
    ...(tokens.some(({ mark }) => mark.length > 1)
      ? [[MANY, "one with a longer mark: see its place below"] as const]
      : []),
  ];
}

const POINTS: Record<string, Place> = {
  north: [10, 0],
  "north-east": [17, 0],
  east: [20, 1],
  "south-east": [17, 2],
  south: [10, 2],
  "south-west": [3, 2],
  west: [0, 1],
  "north-west": [3, 0],
};

export function roseLines({ directions }: Rose): string[] {
  const canvas = new Canvas();
  canvas.put([11, 1], "+");
  for (const [i, name] of directions.entries())
    canvas.put(POINTS[name], `${i + 1} ${name.replace(/(\w)\w+-?/g, "$1").toUpperCase()}`);
  return canvas.text(() => "");
}
