import type { Cell } from "./cell.ts";
import type { Direction, Grid } from "./grid.ts";
import type { StepTable } from "./step-table.ts";

/** Costs are in half cells, so that a diagonal can cost one and a half. This is a plain step. */
export const STEP = 2;
export const IMPASSABLE = 0;

/** What the rules charge one mover for its steps. */
export interface StepCosts {
  readonly grid: Grid;
  /** A whole number from `STEP` up, or `IMPASSABLE`. */
  of(from: Cell, direction: Direction, to: Cell): number;
  /** A table of the same, if the costs can be kept from one search to the next. */
  table?(): StepTable | undefined;
  /** False only if walls leave no way from the one to the other. */
  mayConnect?(from: Cell, to: Cell): boolean;
}

export type StepTest = (from: Cell, to: Cell) => boolean;

/** The steps that a search may take. */
export interface Steps {
  readonly costs: StepCosts;
  /** Those that whoever chooses the way does not want. */
  readonly shuns: StepTest | undefined;
}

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
