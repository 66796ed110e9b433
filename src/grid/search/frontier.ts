import type { Area, Cell } from "../cell.ts";
import { doubled } from "./int-rows.ts";

export const NONE = -1;

const FIELDS = 7;
const X = 0;
const Y = 1;
const COST = 2;
const PREVIOUS = 3;
const DIRECTION = 4;
const NEXT = 5;
const LEFT = 6;

/**
 * The open list of A*: the places that a search has reached, and a stack of those still to expand for each estimate.
 * They are rows of one reused array, since an object for each made much garbage.
 */
export class Frontier {
  private rows = new Int32Array(1024 * FIELDS);
  private count = 0;
  private readonly tops: number[] = [];
  /** The lowest estimate that may still have places, and one past the highest. */
  lowest = 0;
  private end = 0;

  clear(): void {
    this.count = this.lowest = this.end = 0;
  }

  add(estimate: number, cell: Cell, cost: number, stepsLeft: number, previous: number, direction: number): void {
    const at = this.count * FIELDS;
    if (at === this.rows.length) this.rows = doubled(this.rows);
    const { rows, tops } = this;
    while (this.end <= estimate) tops[this.end++] = NONE;
    rows[at + X] = cell[0];
    rows[at + Y] = cell[1];
    rows[at + LEFT] = stepsLeft;
    rows[at + COST] = cost;
    rows[at + PREVIOUS] = previous;
    rows[at + DIRECTION] = direction;
    rows[at + NEXT] = tops[estimate];
    tops[estimate] = this.count++;
  }

  /** The place with the lowest estimate, or `NONE`. Last in is first out, which runs straight at the goal among equals. */
  take(): number {
    const { tops } = this;
    while (this.lowest < this.end && tops[this.lowest] === NONE) this.lowest++;
    if (this.lowest === this.end) return NONE;
    const place = tops[this.lowest];
    tops[this.lowest] = this.rows[place * FIELDS + NEXT];
    return place;
  }

  /** The smallest area that holds every place that the search has come to. */
  extent(): Area {
    const { rows } = this;
    let [left, top, right, bottom] = [rows[X], rows[Y], rows[X], rows[Y]];
    for (let at = FIELDS; at < this.count * FIELDS; at += FIELDS) {
      left = Math.min(left, rows[at + X]);
      right = Math.max(right, rows[at + X]);
      top = Math.min(top, rows[at + Y]);
      bottom = Math.max(bottom, rows[at + Y]);
    }
    return { from: [left, top], to: [right, bottom] };
  }

  cellOf(place: number): [number, number] {
    return [this.rows[place * FIELDS + X], this.rows[place * FIELDS + Y]];
  }

  costOf(place: number): number {
    return this.rows[place * FIELDS + COST];
  }

  stepsLeftOf(place: number): number {
    return this.rows[place * FIELDS + LEFT];
  }

  previousOf(place: number): number {
    return this.rows[place * FIELDS + PREVIOUS];
  }

  directionOf(place: number): number {
    return this.rows[place * FIELDS + DIRECTION];
  }
}
