import type { Cell } from "../cell.ts";
import type { Grid } from "../grid.ts";

const UNKNOWN = 0;
const LARGEST = 254;

/** A small whole number for each place within a reach of a centre, filled in as it is needed. */
export class OffsetTable {
  private readonly grid: Grid;
  private readonly reach: number;
  /** One more than the number. */
  private readonly values: Uint8Array;

  constructor(grid: Grid, reach: number) {
    this.grid = grid;
    this.reach = reach;
    this.values = new Uint8Array((2 * reach + 1) * (2 * reach + 1));
  }

  get bytes(): number {
    return 200 + this.values.length;
  }

  /** It is below 0 for a place that is out of reach. */
  indexOf(centre: Cell, place: Cell): number {
    const { grid, reach } = this;
    const q = grid.q(place) - grid.q(centre);
    const r = grid.r(place) - grid.r(centre);
    return Math.abs(q) > reach || Math.abs(r) > reach ? -1 : (r + reach) * (2 * reach + 1) + q + reach;
  }

  get(index: number): number | undefined {
    return this.values[index] === UNKNOWN ? undefined : this.values[index] - 1;
  }

  /** Returns the value. One that is too large is not kept. */
  set(index: number, value: number): number {
    if (value <= LARGEST) this.values[index] = value + 1;
    return value;
  }
}
