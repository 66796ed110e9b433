import type { Cell } from "../cell.ts";
import type { Footprint } from "../shapes/footprint.ts";
import { OUTSIDE, type Region } from "./region.ts";

type Measure = (body: Footprint, at: Cell) => number;

/** Each answer is stored this much higher, so that 0 can stand for a place that nobody has asked about. */
const SHIFT = 2;

/** A fact about each place of a body that never changes, as a whole number from -1 up. It is worked out when first asked for. */
export class PlaceTable {
  private readonly region: Region;
  private readonly measure: Measure;
  private readonly measureOutside: Measure;
  private readonly bySize: (Int32Array | undefined)[] = [];

  constructor(region: Region, measure: Measure, measureOutside = measure) {
    this.region = region;
    this.measure = measure;
    this.measureOutside = measureOutside;
  }

  at(body: Footprint, at: Cell): number {
    const index = this.region.indexOf(at);
    if (index === OUTSIDE) return this.measureOutside(body, at);
    this.bySize[body.size] ??= new Int32Array(this.region.length);
    const known = this.bySize[body.size] as Int32Array;
    if (known[index] === 0) known[index] = this.measure(body, at) + SHIFT;
    return known[index] - SHIFT;
  }
}
