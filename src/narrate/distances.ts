import type { Grid } from "../grid/grid.ts";
import type { Rulebook } from "../rules/ruleset.ts";
import { cellsWords } from "./words.ts";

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
