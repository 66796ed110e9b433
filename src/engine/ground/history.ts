import { Cache } from "../../cache/cache.ts";
import { newId } from "../../cache/ids.ts";
import { type Area, areaAround, type Cell } from "../../grid/cell.ts";
import type { Terrain } from "../../grid/terrain.ts";

const CHANGES = { opened: 0, shut: 1, broken: 2, rubble: 3, roofless: 4, doused: 5, pit: 6, unsheltered: 7 };
type GateChange = "opened" | "shut" | "broken";
type CellChange = Exclude<keyof typeof CHANGES, GateChange>;

const successors = new Cache<number>();

/**
 * What has happened to the ground in one simulation, for the caches. Two simulations that have the same number for it
 * have the same ground. The functions of `state.ts` keep it up to date.
 */
export class GroundHistory {
  /** The ground's number as the simulation began. It stands for the map too. */
  readonly start: number;
  /** Its number now, and a number for the state of its gates alone. */
  now: number;
  gates: number;
  /** Where each change was, in order. */
  readonly places: Area[] = [];

  constructor(start = newId()) {
    this.start = this.now = this.gates = start;
  }

  gatesChanged(terrain: Terrain, how: GateChange, gates: readonly number[]): void {
    if (gates.length === 0) return;
    const key = [this.gates, CHANGES[how]];
    const corners: Cell[] = [];
    for (let i = 0; i < gates.length; i++) {
      const own = terrain.cornersOfGate(gates[i]);
      key.push(gates[i]);
      corners.push(own[0], own[1]);
    }
    this.gates = successors.recall(key, newId);
    this.now = successors.recall([this.now, CHANGES[how], this.gates], newId);
    this.places.push(areaAround(corners));
  }

  cellsChanged(how: CellChange, cells: readonly Cell[]): void {
    if (cells.length === 0) return;
    const key = [this.now, CHANGES[how]];
    for (let i = 0; i < cells.length; i++) key.push(cells[i][0], cells[i][1]);
    this.now = successors.recall(key, newId);
    this.places.push(areaAround(cells));
  }
}
