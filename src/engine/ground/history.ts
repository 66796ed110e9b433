import { Cache, type Key } from "../../cache/cache.ts";
import { newId } from "../../cache/ids.ts";
import { type Area, areaAround, type Cell } from "../../grid/cell.ts";
import type { Terrain } from "../../grid/terrain/terrain.ts";

const CHANGES = { opened: 0, shut: 1, broken: 2, rubble: 3, roofless: 4, doused: 5, pit: 6, unsheltered: 7 };
type GateChange = "opened" | "shut" | "broken";
type CellChange = Exclude<keyof typeof CHANGES, GateChange>;

const successors = new Cache<number>();

/**
 * The changes to the ground in one simulation, for the caches. Each state of the ground has a number, which follows
 * from the number before and the change. So two simulations with the same number have the same ground. The functions of
 * `state.ts` keep it up to date.
 */
export class GroundHistory {
  /** The ground's number as the simulation began. It stands for the map too. */
  readonly start: number;
  /** Its number now, and a number for the state of its gates alone. */
  now: number;
  gates: number;
  /** Where each change was, in order. */
  readonly places: Area[] = [];
  /** Set once the numbers are new to the cache. All that follow from them are then new too, and need no look-up. */
  private isNowUnique = false;
  private areGatesUnique = false;

  constructor(start = newId()) {
    this.start = this.now = this.gates = start;
  }

  gatesChanged(terrain: Terrain, how: GateChange, gates: readonly number[]): void {
    if (gates.length === 0) return;
    const corners: Cell[] = [];
    for (let i = 0; i < gates.length; i++) {
      const own = terrain.cornersOfGate(gates[i]);
      corners.push(own[0], own[1]);
    }
    this.places.push(areaAround(corners));
    const key = this.areGatesUnique ? undefined : [this.gates, CHANGES[how]];
    for (let i = 0; key && i < gates.length; i++) key.push(gates[i]);
    const known = key && successors.recallIfRepeated(key, newId);
    this.areGatesUnique = known === undefined;
    this.gates = known ?? newId();
    this.moveOn(this.isNowUnique ? undefined : [this.now, CHANGES[how], this.gates]);
  }

  cellsChanged(how: CellChange, cells: readonly Cell[]): void {
    if (cells.length === 0) return;
    this.places.push(areaAround(cells));
    const key = this.isNowUnique ? undefined : [this.now, CHANGES[how]];
    for (let i = 0; key && i < cells.length; i++) key.push(cells[i][0], cells[i][1]);
    this.moveOn(key);
  }

  private moveOn(key: Key | undefined): void {
    const known = key && successors.recallIfRepeated(key, newId);
    this.isNowUnique = known === undefined;
    this.now = known ?? newId();
  }
}
