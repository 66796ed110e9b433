import type { Cell } from "../cell.ts";
import type { Direction } from "../grid.ts";

/** Costs are in half cells, so that a diagonal can cost one and a half. This is a plain step. */
export const STEP = 2;
export const IMPASSABLE = 0;

/** A place that a search has reached, and the cheapest way there. */
export interface Reached {
  readonly at: Cell;
  readonly cost: number;
  readonly previous: Reached | undefined;
  /** Of the step from `previous`. */
  readonly direction: Direction | undefined;
}

export function standingAt(at: Cell): Reached {
  return { at, cost: 0, previous: undefined, direction: undefined };
}

/** Every place on the way, from the start to this one. */
export function wayTo(place: Reached): Reached[] {
  let length = 0;
  for (let step: Reached | undefined = place; step; step = step.previous) length++;
  const way = new Array<Reached>(length);
  for (let step: Reached | undefined = place; step; step = step.previous) way[--length] = step;
  return way;
}
