import type { Direction, Grid } from "../../grid/grid.ts";
import type { MoveEvent } from "../hazards/places.ts";

/** The direction that was rolled for a move. One that is blocked, bounces or turns has a roll but no `heading`. */
export function rolledDirection(grid: Grid, { roll, heading }: MoveEvent): Direction | undefined {
  if (!roll) return undefined;
  if (roll.name === "direction") return grid.directions[roll.shown - 1];
  return grid.directions.find(({ name }) => name === heading);
}
