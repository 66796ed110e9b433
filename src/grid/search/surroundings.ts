import type { Cell } from "../cell.ts";
import type { Grid } from "../grid.ts";
import { doubled } from "./int-rows.ts";
import { type Reached, standingAt } from "./way.ts";

const FIELDS = 5;
const COLUMN = 0;
const ROW = 1;
const COST = 2;
const PREVIOUS = 3;
const DIRECTION = 4;

/** The places that a search has reached, numbered from its start in order of cost. They are rows of one array, which makes no garbage. */
export class Surroundings {
  count: number;
  /** No place within the search's budget is left out. */
  isComplete = false;
  private rows: Int32Array;

  constructor(rows = new Int32Array(1024 * FIELDS), count = 0) {
    this.rows = rows;
    this.count = count;
  }

  get bytes(): number {
    return 200 + this.rows.byteLength;
  }

  add(column: number, row: number, cost: number, previous: number, direction: number): void {
    const at = this.count++ * FIELDS;
    if (at === this.rows.length) this.rows = doubled(this.rows);
    const { rows } = this;
    rows[at + COLUMN] = column;
    rows[at + ROW] = row;
    rows[at + COST] = cost;
    rows[at + PREVIOUS] = previous;
    rows[at + DIRECTION] = direction;
  }

  cellOf(place: number): Cell {
    return [this.rows[place * FIELDS + COLUMN], this.rows[place * FIELDS + ROW]];
  }

  costOf(place: number): number {
    return this.rows[place * FIELDS + COST];
  }

  wayTo(grid: Grid, place: number): Reached {
    if (place === 0) return standingAt(this.cellOf(0));
    return this.after(grid, this.wayTo(grid, this.rows[place * FIELDS + PREVIOUS]), place);
  }

  /** The way to each place, in order. */
  ways(grid: Grid): Reached[] {
    const ways = [this.wayTo(grid, 0)];
    for (let place = 1; place < this.count; place++)
      ways.push(this.after(grid, ways[this.rows[place * FIELDS + PREVIOUS]], place));
    return ways;
  }

  copy(): Surroundings {
    const copy = new Surroundings(this.rows.slice(0, this.count * FIELDS), this.count);
    copy.isComplete = this.isComplete;
    return copy;
  }

  private after(grid: Grid, previous: Reached, place: number): Reached {
    const direction = grid.directions[this.rows[place * FIELDS + DIRECTION]];
    return { at: this.cellOf(place), cost: this.costOf(place), previous, direction };
  }
}
