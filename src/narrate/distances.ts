import type { Cell } from "../grid/cell.ts";
import type { Grid } from "../grid/grid.ts";
import type { Rulebook } from "../rules/ruleset.ts";
import { bearing, cellsWords } from "./words.ts";

const GAMES_IN_FEET = ["pf1e", "pf2e-kingmaker", "dnd5e"];

/** Nothing for a game that counts in cells. */
export function feetInCell({ id }: Rulebook): number | undefined {
  return GAMES_IN_FEET.includes(id) ? 5 : undefined;
}

/** "15 feet", "3 squares" or "3 hexes". */
export function distanceWords(book: Rulebook, grid: Grid, cells: number): string {
  const feet = feetInCell(book);
  return feet ? `${cells * feet} feet` : cellsWords(grid, cells);
}

/** "15 feet north-east". */
export function wayWords(book: Rulebook, grid: Grid, from: Cell, to: Cell): string {
  return `${distanceWords(book, grid, grid.steps(from, to))} ${bearing(grid, from, to)}`;
}
