import { type Area, type Cell, cellsIn, inArea } from "../../grid/cell.ts";
import { includesOf } from "../drawing/outline.ts";
import type { Layout } from "../layout.ts";

/** A building's roof, as it is drawn. */
export interface Roof {
  readonly building: number;
  /** Those that a wind can tear off, and those over a cellar, which go when their neighbours have. */
  readonly cells: readonly Cell[];
  readonly overCellar: readonly Cell[];
  /** Each has a ridge of its own.  */
  readonly wings: readonly Area[];
}

/** A building that needs more rectangles than this, such as a round tower, has one roof over all of it. */
const MOST_WINGS = 4;

export function roofsOf({ scenario: { map } }: Layout): Roof[] {
  if (map.buildings.length === 0) return [];
  const [isRoofed, isCellar, isSolid] = [map.roofs, map.cellars, map.solid].map(includesOf);
  const taken = new Set(map.blocks.flatMap(({ building, cells }) => (building === undefined ? [] : cells.map(String))));
  return map.buildings.flatMap(({ cells: all, rules }, building) => {
    const own = rules.fence ? [] : all.filter((cell) => isRoofed(cell) && !isSolid(cell) && !taken.has(String(cell)));
    for (const cell of own) taken.add(String(cell));
    const cells = own.filter((cell) => !isCellar(cell));
    return cells.length > 0 ? [{ building, cells, overCellar: own.filter(isCellar), wings: wingsOf(own) }] : [];
  });
}

/** Rectangles that cover the cells, each grown as far as it goes. */
export function wingsOf(cells: readonly Cell[]): Area[] {
  const includes = includesOf(cells);
  const wings: Area[] = [];
  for (const cell of cells) {
    if (wings.some((wing) => inArea(cell, wing))) continue;
    if (wings.length === MOST_WINGS) return [boundsOf(cells)];
    let [[left, top], [right, bottom]] = [cell, cell];
    const isFull = (from: Cell, to: Cell): boolean => cellsIn({ from, to }).every(includes);
    while (isFull([right + 1, top], [right + 1, bottom])) right++;
    while (isFull([left - 1, top], [left - 1, bottom])) left--;
    while (isFull([left, bottom + 1], [right, bottom + 1])) bottom++;
    while (isFull([left, top - 1], [right, top - 1])) top--;
    wings.push({ from: [left, top], to: [right, bottom] });
  }
  // A strip of single cells is a ragged edge and no wing.
  return wings.some(({ from, to }) => from[0] === to[0] || from[1] === to[1]) ? [boundsOf(cells)] : wings;
}

function boundsOf(cells: readonly Cell[]): Area {
  const end = (pick: typeof Math.min): Cell => cells.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]);
  return { from: end(Math.min), to: end(Math.max) };
}
