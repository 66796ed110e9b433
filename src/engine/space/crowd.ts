import type { Cell } from "../../grid/cell.ts";
import type { Setup } from "../setup.ts";
import type { World } from "../world.ts";

/** With fewer creatures than this, looking at each of them is quicker. */
export const CROWDED = 12;

const NOBODY = -1;

/**
 * A spatial hash of the creatures, so that a test for a free place does not slow down as their number grows. It is made
 * from the world, and is no part of it.
 */
export class Crowd {
  /** A linked list of creatures for each square patch of cells. Patches far apart may share one. */
  private readonly first: number[];
  private readonly next: number[];
  private readonly patches: number[];
  /** There are so many patches each way, a power of 2, before they repeat. */
  private readonly side: number;
  /** Two creatures that overlap have `at` cells no more columns or rows apart than this. */
  private readonly reach: number;
  private readonly shift: number;

  constructor({ creatures }: Setup, world: World) {
    let reach = 0;
    for (let i = 0; i < creatures.length; i++) {
      const { before, after } = creatures[i].footprint;
      reach = Math.max(reach, before + after);
    }
    this.reach = reach;
    this.shift = 32 - Math.clz32(reach);
    let side = 8;
    while (side * side < 4 * creatures.length) side *= 2;
    this.side = side;
    // Plain arrays are several times quicker to make than typed ones, and each fight makes these.
    this.first = new Array(side * side).fill(NOBODY);
    this.next = new Array(creatures.length);
    this.patches = new Array(creatures.length);
    for (let i = 0; i < creatures.length; i++) this.add(i, world.creatures[i].at);
  }

  move(index: number, to: Cell): void {
    const { first, next } = this;
    const patch = this.patches[index];
    if (first[patch] === index) first[patch] = next[index];
    else
      for (let other = first[patch]; other !== NOBODY; other = next[other])
        if (next[other] === index) next[other] = next[index];
    this.add(index, to);
  }

  /** The lowest index of a creature near this cell that passes the test, or -1. */
  lowestNear(at: Cell, test: (index: number) => boolean): number {
    const x = at[0];
    const y = at[1];
    const { reach, shift } = this;
    let lowest = NOBODY;
    for (let row = (y - reach) >> shift; row <= (y + reach) >> shift; row++) {
      for (let column = (x - reach) >> shift; column <= (x + reach) >> shift; column++) {
        for (let index = this.first[this.patchOf(column, row)]; index !== NOBODY; index = this.next[index]) {
          if ((lowest === NOBODY || index < lowest) && test(index)) lowest = index;
        }
      }
    }
    return lowest;
  }

  private add(index: number, at: Cell): void {
    const patch = this.patchOf(at[0] >> this.shift, at[1] >> this.shift);
    this.patches[index] = patch;
    this.next[index] = this.first[patch];
    this.first[patch] = index;
  }

  private patchOf(column: number, row: number): number {
    const { side } = this;
    return (row & (side - 1)) * side + (column & (side - 1));
  }
}
