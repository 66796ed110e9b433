import type { Cell } from "../cell.ts";

export const NOT_IN = -1;

/** What is stored for each row: its first and last columns, and where its slots begin. */
const FIRST = 0;
const LAST = 1;
const START = 2;
const ROW = 3;

/**
 * Gives each of a set of cells an index. A row has a slot for every column between its ends, so a look-up needs no
 * hash.
 */
export class CellIndex {
  /** In the order in which they came, without repeats. */
  readonly cells: readonly Cell[];
  private readonly top: number;
  private readonly height: number;
  private readonly rows: Int32Array;
  /** One more than the cell's number, or 0. */
  private readonly slots: Int32Array;

  constructor(cells: readonly Cell[]) {
    let top = cells.length > 0 ? cells[0][1] : 0;
    let bottom = top - 1;
    for (let i = 0; i < cells.length; i++) {
      top = Math.min(top, cells[i][1]);
      bottom = Math.max(bottom, cells[i][1]);
    }
    this.top = top;
    this.height = bottom - top + 1;
    this.rows = new Int32Array(ROW * this.height);
    this.slots = new Int32Array(this.layOut(cells));
    const distinct: Cell[] = [];
    for (let i = 0; i < cells.length; i++) {
      const slot = this.slotOf(cells[i][0], cells[i][1]);
      if (this.slots[slot] === 0) this.slots[slot] = distinct.push(cells[i]);
    }
    this.cells = distinct;
  }

  /** Roughly, in memory. */
  get bytes(): number {
    return 400 + 72 * this.cells.length + this.rows.byteLength + this.slots.byteLength;
  }

  /** Its place in `cells`, or `NOT_IN`. */
  indexAt(column: number, row: number): number {
    const slot = this.slotOf(column, row);
    return slot === NOT_IN ? NOT_IN : this.slots[slot] - 1;
  }

  inReadingOrder(): Cell[] {
    const sorted: Cell[] = [];
    for (let i = 0; i < this.slots.length; i++) if (this.slots[i] > 0) sorted.push(this.cells[this.slots[i] - 1]);
    return sorted;
  }

  private slotOf(column: number, row: number): number {
    const y = row - this.top;
    if (y < 0 || y >= this.height) return NOT_IN;
    const { rows } = this;
    const first = rows[ROW * y + FIRST];
    return column < first || column > rows[ROW * y + LAST] ? NOT_IN : rows[ROW * y + START] + column - first;
  }

  /** Returns how many slots the rows need. */
  private layOut(cells: readonly Cell[]): number {
    const { rows } = this;
    // A row is empty while it ends before it begins.
    for (let at = 0; at < rows.length; at += ROW) rows[at + LAST] = -1;
    for (let i = 0; i < cells.length; i++) {
      const column = cells[i][0];
      const at = ROW * (cells[i][1] - this.top);
      const isEmpty = rows[at + LAST] < rows[at + FIRST];
      if (isEmpty || column < rows[at + FIRST]) rows[at + FIRST] = column;
      if (isEmpty || column > rows[at + LAST]) rows[at + LAST] = column;
    }
    let count = 0;
    for (let at = 0; at < rows.length; at += ROW) {
      rows[at + START] = count;
      count += rows[at + LAST] - rows[at + FIRST] + 1;
    }
    return count;
  }
}
