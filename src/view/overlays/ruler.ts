import { rangeBetween } from "../../engine/space/distance.ts";
import type { Cell } from "../../grid/cell.ts";
import { distanceWords, feetInCell } from "../../narrate/distances.ts";
import { compile } from "../../scenario/compile/compile.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { cellsWords } from "../../scenario/words.ts";

export interface Ruler {
  readonly from: Cell;
  readonly to: Cell;
}

/** The range from one cell to another as the game counts it, diagonals and all: "35 feet (7 squares)" or "7 hexes". */
export function rulerWords(scenario: Scenario, { from, to }: Ruler): string {
  const setup = compile(scenario);
  const [{ grid }, cells] = [setup.terrain, rangeBetween(setup, from, to)];
  const words = distanceWords(scenario.book, grid, cells);
  return feetInCell(scenario.book) ? `${words} (${cellsWords(grid, cells)})` : words;
}
