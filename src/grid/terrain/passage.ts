import { cachesAreOn } from "../../cache/cache.ts";
import { newId } from "../../cache/ids.ts";
import type { Cell } from "../cell.ts";
import type { Direction } from "../grid.ts";
import type { Segment } from "../segment.ts";
import type { Footprint } from "../shapes/footprint.ts";
import type { Block, Gates } from "./map-data.ts";
import { FILLED, markerFor, markSolid, markWall, widen } from "./marks.ts";
import { OUTSIDE, type Region } from "./region.ts";

/** What is in the way of a single cell. */
export interface Barriers {
  readonly region: Region;
  /** For good: walls, solid cells and a walled edge. */
  readonly stops: Uint16Array;
  /** On foot: low walls, and difficult ground as `FILLED`. */
  readonly slows: Uint16Array;
  readonly walled: boolean;
  /** While they are shut and whole. */
  readonly gates: readonly (Segment | Block | undefined)[];
}

const MASK_BITS = 9;
const BY_A_GATE = 1 << MASK_BITS;
const LINE_BITS = 12;

/** Where one footprint can stand and step. Where `gates` is left out, every one of them counts as gone. */
export class Passage {
  readonly footprint: Footprint;
  /** For keys. */
  readonly id = newId();
  /** No step that starts further than this from a cell or a gate can be altered by it. */
  readonly reach: number;
  private readonly region: Region;
  private readonly stops: Uint16Array;
  private readonly slows: Uint16Array;
  private readonly hasSlows: boolean;
  private readonly beyond: number;
  /**
   * A cache for `joins`, of lines that pass no gate. A slot is two numbers: one end's index plus 1, and twice the other
   * end's index plus 1 if the line is clear.
   */
  private readonly lines = new Int32Array(2 << LINE_BITS);
  private hasMetGate = false;
  /**
   * The bits that shut gates add to the masks, place after place. Each entry has the gate's number above its
   * `MASK_BITS`.
   */
  private readonly gateMarks: Int32Array;
  /** By index, where a place's marks begin. */
  private readonly firstMarks: Int32Array;

  constructor({ region, stops, slows, walled, gates }: Barriers, footprint: Footprint) {
    this.footprint = footprint;
    this.reach = 2 + footprint.after;
    this.region = region;
    this.beyond = walled ? FILLED : 0;
    this.stops = this.widened(stops);
    this.slows = this.widened(slows);
    this.hasSlows = slows.some(Boolean);
    const marks = marksOfGates(region, footprint, gates);
    this.firstMarks = new Int32Array(marks.size > 0 ? region.length + 1 : 0);
    const all: number[] = [];
    for (let index = 0; index < this.firstMarks.length; index++) {
      this.firstMarks[index] = all.length;
      const own = marks.get(index);
      if (!own) continue;
      all.push(...own);
      this.stops[index] |= BY_A_GATE;
    }
    this.gateMarks = Int32Array.from(all);
  }

  fits(at: Cell, gates?: Gates): boolean {
    return !this.has(this.region.indexOf(at), FILLED, gates);
  }

  canStep(from: Cell, direction: Direction, gates?: Gates): boolean {
    const { region } = this;
    const q = region.grid.q(from);
    const r = region.grid.r(from);
    if (this.has(region.indexAt(q, r), 1 << direction.index, gates)) return false;
    return !this.has(region.indexAt(q + direction.q, r + direction.r), FILLED, gates);
  }

  /** How many steps of a straight run are made before one is blocked. */
  run(from: Cell, direction: Direction, distance: number, gates?: Gates): number {
    const { region } = this;
    let q = region.grid.q(from);
    let r = region.grid.r(from);
    let steps = 0;
    // Outside the region every place is alike, and a line that has left it does not come back.
    for (; region.indexAt(q, r) === OUTSIDE; q += direction.q, r += direction.r, steps++)
      if (steps >= distance || this.has(region.indexAt(q + direction.q, r + direction.r), FILLED, gates))
        return Math.min(steps, distance);
    const last = Math.min(distance, steps + region.stepsInside(q, r, direction));
    const stride = region.stride(direction);
    const wall = 1 << direction.index;
    let index = region.indexAt(q, r);
    for (; steps < last; steps++) {
      if (this.has(index, wall, gates)) return steps;
      index += stride;
      if (this.has(index, FILLED, gates)) return steps;
    }
    return steps < distance && (this.has(index, wall, gates) || this.beyond) ? steps : distance;
  }

  /** Whether the steps that keep closest to the straight line are all clear, starting from one end or the other. */
  joins(a: Cell, b: Cell, gates: Gates): boolean {
    const from = this.region.indexOf(a);
    const to = this.region.indexOf(b);
    const isKept = from !== OUTSIDE && to !== OUTSIDE && cachesAreOn();
    const slot = 2 * (Math.imul(Math.imul(from, 0x9e3779b1) ^ to, 0x85ebca6b) >>> (32 - LINE_BITS));
    const { lines } = this;
    if (isKept && lines[slot] === from + 1 && lines[slot + 1] >> 1 === to) return (lines[slot + 1] & 1) === 1;
    this.hasMetGate = false;
    const isClear = this.lineIsClear(a, b, gates) || this.lineIsClear(b, a, gates);
    if (isKept && !this.hasMetGate) {
      lines[slot] = from + 1;
      lines[slot + 1] = 2 * to + Number(isClear);
    }
    return isClear;
  }

  /** Whether a step on foot crosses a low wall or ends on difficult ground. */
  isSlow(from: Cell, direction: Direction): boolean {
    const index = this.hasSlows ? this.region.indexOf(from) : OUTSIDE;
    if (index === OUTSIDE) return false;
    const ahead = this.slows[index + this.region.stride(direction)];
    return (this.slows[index] & (1 << direction.index)) !== 0 || (ahead & FILLED) !== 0;
  }

  /** The gates that are in the way of a step. */
  gatesAcross(from: Cell, direction: Direction, gates: Gates): number[] {
    const index = this.region.indexOf(from);
    const shut = (at: number, bit: number): number[] =>
      [...this.gateMarks.subarray(this.firstMarks[at] ?? 0, this.firstMarks[at + 1] ?? 0)]
        .filter((mark) => mark & bit && blocks(gates, mark >> MASK_BITS))
        .map((mark) => mark >> MASK_BITS);
    return [...new Set([...shut(index, 1 << direction.index), ...shut(index + this.region.stride(direction), FILLED)])];
  }

  private lineIsClear(from: Cell, to: Cell, gates: Gates): boolean {
    const { grid } = this.region;
    const { first, second, firstSteps, secondSteps } = grid.split(from, to);
    const steps = firstSteps + secondSteps;
    let q = grid.q(from);
    let r = grid.r(from);
    let index = this.region.indexAt(q, r);
    for (let step = 0, owed = steps >> 1; step < steps; step++) {
      owed += secondSteps;
      const direction = owed >= steps ? second : first;
      if (owed >= steps) owed -= steps;
      if (this.has(index, 1 << direction.index, gates)) return false;
      q += direction.q;
      r += direction.r;
      index = this.region.indexAt(q, r);
      if (this.has(index, FILLED, gates)) return step === steps - 1;
    }
    return true;
  }

  /** Whether a place's mask has this bit. */
  private has(index: number, bit: number, gates: Gates | undefined): boolean {
    const mask = index === OUTSIDE ? this.beyond : this.stops[index];
    return (mask & bit) !== 0 || ((mask & BY_A_GATE) !== 0 && gates !== undefined && this.gateAdds(index, bit, gates));
  }

  private gateAdds(index: number, bit: number, gates: Gates): boolean {
    for (let i = this.firstMarks[index]; i < this.firstMarks[index + 1]; i++) {
      if ((this.gateMarks[i] & bit) === 0) continue;
      this.hasMetGate = true;
      if (blocks(gates, this.gateMarks[i] >> MASK_BITS)) return true;
    }
    return false;
  }

  private widened(cellMasks: Uint16Array): Uint16Array {
    const masks = new Uint16Array(cellMasks.length);
    const mark = widen(this.region, this.footprint, markerFor(masks));
    for (let index = 0; index < cellMasks.length; index++) if (cellMasks[index]) mark(index, cellMasks[index]);
    return masks;
  }
}

function marksOfGates(region: Region, footprint: Footprint, gates: Barriers["gates"]): Map<number, number[]> {
  const marks = new Map<number, number[]>();
  let gate = 0;
  const markGate = widen(region, footprint, (index, bits) => {
    const own = marks.get(index) ?? [];
    const last = own.length - 1;
    if (last >= 0 && own[last] >> MASK_BITS === gate) own[last] |= bits;
    else own.push((gate << MASK_BITS) | bits);
    marks.set(index, own);
  });
  for (const line of gates) {
    if (line && "cells" in line) for (const cell of line.cells) markSolid(region, cell, markGate);
    else if (line) markWall(region, line, markGate);
    gate++;
  }
  return marks;
}

function blocks({ doors, broken }: Gates, gate: number): boolean {
  return !(gate < doors.length && doors[gate]) && !broken[gate];
}
