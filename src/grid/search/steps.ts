import type { Area, Cell } from "../cell.ts";
import type { Direction, Grid } from "../grid.ts";
import { OUTSIDE, type Region } from "../terrain/region.ts";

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

const UNKNOWN = 0;
const HIGHEST_COST = 254;
/** Room for each direction, on squares or hexes. */
const DIRECTIONS = 8;

/** The cost of each step that a search has asked about, so that the rules price it only once. */
export class StepTable {
  readonly region: Region;
  /** One more than the cost. */
  private readonly costs: Uint8Array;

  constructor(region: Region) {
    this.region = region;
    this.costs = new Uint8Array(region.length * DIRECTIONS);
  }

  get bytes(): number {
    return this.costs.length;
  }

  /** `index` is that of `from` in the region. */
  costOf(index: number, from: Cell, direction: Direction, rules: StepCosts): number {
    const known = this.costs[index * DIRECTIONS + direction.index];
    if (known !== UNKNOWN) return known - 1;
    const cost = rules.of(from, direction, this.region.grid.step(from, direction));
    if (cost <= HIGHEST_COST) this.costs[index * DIRECTIONS + direction.index] = cost + 1;
    return cost;
  }

  /** Forgets the steps that start in an area, or within a margin of it. */
  forget(area: Area, margin: number): void {
    this.region.forEachRun(area, margin, (first, end) =>
      this.costs.fill(UNKNOWN, first * DIRECTIONS, end * DIRECTIONS),
    );
  }

  forgetAll(): void {
    this.costs.fill(UNKNOWN);
  }
}

/** From the table, if there is one and it has that place. */
export function lookUpCost(
  rules: StepCosts,
  table: StepTable | undefined,
  index: number,
  from: Cell,
  direction: Direction,
): number {
  if (table && index !== OUTSIDE) return table.costOf(index, from, direction, rules);
  return rules.of(from, direction, rules.grid.step(from, direction));
}
