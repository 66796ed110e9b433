import type { Cell } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import type { Segment } from "../../grid/segment.ts";
import type { Door, Layer } from "../../grid/terrain/map-data.ts";
import { LIMITS } from "../limits.ts";
import type { Findings } from "../problems.ts";

const LAYER_MARKS: Readonly<Record<string, readonly Layer[]>> = {
  ".": [],
  "#": ["solid"],
  "^": ["fire"],
  "~": ["difficult"],
  _: ["roofs"],
  o: ["cellars"],
  "*": ["warmth"],
  w: ["water", "difficult"],
};

/** These are drawn as a wall through the cell's centre, which fills the cell. */
const [DOOR, OPEN_DOOR, WINDOW, LOW_WALL] = ["+", "/", "=", "-"];
const WALL_MARKS = [DOOR, OPEN_DOOR, WINDOW, LOW_WALL];

interface Drawing extends Record<Layer, Cell[]> {
  width: number;
  height: number;
  lowWalls: Segment[];
  windows: Segment[];
  doors: Door[];
}

/** Reads a map drawn in characters. Spaces only lay it out, so hex rows can be staggered. */
export function readRows(rows: string | readonly string[], grid: Grid, findings: Findings): Drawing {
  const marks = splitRows(rows, findings);
  const drawing: Drawing = {
    width: marks[0].length,
    height: marks.length,
    solid: [],
    fire: [],
    difficult: [],
    roofs: [],
    cellars: [],
    warmth: [],
    water: [],
    stairs: [],
    sand: [],
    lowWalls: [],
    windows: [],
    doors: [],
  };
  marks.forEach((row, y) => {
    row.forEach((mark, x) => {
      const at: Cell = [x, y];
      for (const layer of LAYER_MARKS[mark] ?? []) drawing[layer].push(at);
      if (mark === LOW_WALL) drawing.lowWalls.push(...fence(grid, marks, at));
      if (mark === WINDOW) drawing.windows.push(across(grid, marks, at));
      if (mark === DOOR || mark === OPEN_DOOR) {
        drawing.doors.push({
          id: `door-${x}-${y}`,
          line: across(grid, marks, at),
          open: mark === OPEN_DOOR,
          locked: false,
          hp: undefined,
        });
      }
    });
  });
  return drawing;
}

function splitRows(rows: string | readonly string[], findings: Findings): string[][] {
  const path = ["map", "rows"];
  const typed = typeof rows === "string" ? rows.split("\n") : rows;
  const marks: string[][] = [];
  typed.forEach((line, i) => {
    const row = [...line.toLowerCase().replace(/\s/g, "").replaceAll("|", LOW_WALL)];
    if (row.length === 0) return;
    const refuse = (message: string): never => findings.refuse([...path, i], `row ${marks.length} ${message}`);
    const column = row.findIndex((mark) => !Object.hasOwn(LAYER_MARKS, mark) && !WALL_MARKS.includes(mark));
    const legend = [...Object.keys(LAYER_MARKS), ...WALL_MARKS, "|"].join(" ");
    if (column >= 0) refuse(`has "${row[column]}" in column ${column}; a map is drawn with ${legend}`);
    if (row.length !== (marks[0] ?? row).length) {
      refuse(
        `has ${row.length} cells, but the first has ${marks[0].length}; spaces do not count, and open ground is "."`,
      );
    }
    if (Math.max(row.length, marks.length + 1) > LIMITS.mapSide)
      refuse(`is past the limit of ${LIMITS.mapSide} cells a side`);
    marks.push(row);
  });
  if (marks.length === 0) findings.refuse(path, "has no cells");
  if (typeof rows === "string" && typed.length === 1 && /[^\s]{2}\s+[^\s]{2}/.test(rows)) {
    findings.refuse(path, 'the rows have run together into one line; write "rows: |" above them');
  }
  return marks;
}

/** The halves of the steps from a cell to those of its neighbours that are built on. */
function halfStepsFrom(grid: Grid, marks: string[][], at: Cell): { segment: Segment; built: boolean }[] {
  const from = grid.center(at);
  return grid.straightFirst[0].map((direction) => {
    const next = grid.step(at, direction);
    const { x, y } = grid.center(next);
    const mark = marks[next[1]]?.[next[0]];
    return {
      segment: { from, to: { x: (from.x + x) / 2, y: (from.y + y) / 2 } },
      built: mark === "#" || WALL_MARKS.includes(mark),
    };
  });
}

/** From side to side of a cell, in line with the wall that it is part of. */
function across(grid: Grid, marks: string[][], at: Cell): Segment {
  const all = halfStepsFrom(grid, marks, at);
  const half = all.length / 2;
  const support = (i: number): number => Number(all[i].built) + Number(all[i + half].built);
  let best = 1;
  for (let i = 0; i < half; i++) if (support(i) > support(best)) best = i;
  return { from: all[best + half].segment.to, to: all[best].segment.to };
}

function fence(grid: Grid, marks: string[][], at: Cell): Segment[] {
  const joined = halfStepsFrom(grid, marks, at).filter(({ built }) => built);
  return joined.length >= 2 ? joined.map(({ segment }) => segment) : [across(grid, marks, at)];
}
