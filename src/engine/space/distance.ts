import type { Axial, Cell } from "../../grid/cell.ts";
import type { Direction } from "../../grid/grid.ts";
import { STEP } from "../../grid/search/way.ts";
import type { Creature, Setup } from "../setup.ts";
import { type Actor, type Situation, stateOf } from "../simulation.ts";

export function countsDouble({ rules }: Setup, direction: Direction): boolean {
  return direction.diagonal && rules.diagonals === "alternate";
}

/** What a step over open ground costs, in half cells. */
export function costOfStep(setup: Setup, direction: Direction): number {
  return countsDouble(setup, direction) ? STEP + 1 : STEP;
}

/** What a distance can pay for such steps. The odd half cell makes the first diagonal count as one. */
export function budgetFor(cells: number): number {
  return cells * STEP + 1;
}

/** The whole steps in one direction that a distance pays for. */
export function stepsFor(setup: Setup, direction: Direction, cells: number): number {
  return countsDouble(setup, direction) ? ((2 * cells + 1) / 3) | 0 : cells;
}

/** The distance that these steps in one direction use up. */
export function cellsFor(setup: Setup, direction: Direction, steps: number): number {
  return countsDouble(setup, direction) ? steps + (steps >> 1) : steps;
}

export function rangeBetween({ terrain: { grid }, rules }: Setup, from: Cell, to: Cell): number {
  const steps = grid.steps(from, to);
  if (grid.hex || rules.diagonals === "one") return steps;
  return steps + (Math.min(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])) >> 1);
}

/** The length of a line, with no rounding. */
export function lengthOf({ terrain: { grid }, rules }: Pick<Setup, "terrain" | "rules">, { q, r }: Axial): number {
  const steps = Math.max(Math.abs(q), Math.abs(r), grid.hex ? Math.abs(q + r) : 0);
  return grid.hex || rules.diagonals === "one" ? steps : steps + Math.min(Math.abs(q), Math.abs(r)) / 2;
}

/** The steps between the nearest cells of two creatures, if the first stood at a place. */
export function gapFrom(situation: Situation, creature: Creature, at: Cell, other: Creature): number {
  return creature.footprint.gap(at, other.footprint, stateOf(situation, other).at);
}

export function gapTo({ sim, creature, state }: Actor, other: Creature, from: Cell = state.at): number {
  return gapFrom(sim, creature, from, other);
}
