import { type Cell, inArea, mapArea } from "../../grid/cell.ts";
import { type Cover, NONE, OBSTACLES, type Obstacle } from "./cells.ts";
import { type Harm, type HarmMeasure, harmOf, type SafetyCounts } from "./counts.ts";

export interface SafePlace extends Harm {
  readonly at: Cell;
  readonly cover: Cover;
  /** The cells that join it and are about as safe, with itself. */
  readonly size: number;
  /** Its figures are from fresh seeds. Otherwise they are the map's own, which favour the places that they made it pick. */
  readonly isChecked: boolean;
}

/** The harm that one creature can expect from starting on each cell. Read a cell with `safetyAt`. */
export interface SafetyMap {
  readonly creature: string;
  readonly seed: string;
  /** The fights that were played in all, and the most that could be. */
  readonly trials: number;
  readonly budget: number;
  readonly ended: "running" | "cancelled" | "budget";
  readonly width: number;
  readonly height: number;
  /** The cells on which it has room, and those of them that have fights of their own. */
  readonly open: number;
  readonly measured: number;
  /** Best first. */
  readonly safest: readonly SafePlace[];
  /** Each list is by cell, in reading order. */
  readonly data: SafetyCounts & {
    readonly obstacles: Int8Array;
    readonly sources: Int32Array;
    /** The damage of a bad fight. */
    readonly heavy: number;
  };
}

/** An `estimated` cell has no fights yet. Its figures are those of the cell `from`, which is near it and has the same cover. */
export type CellSafety =
  | { readonly state: "blocked"; readonly by: Obstacle }
  | { readonly state: "unknown" }
  | ({ readonly state: "measured" } & Harm)
  | ({ readonly state: "estimated"; readonly from: Cell } & Harm);

export function safetyAt(map: SafetyMap, at: Cell): CellSafety {
  if (!inArea(at, mapArea(map))) return { state: "blocked", by: "edge" };
  const { data, width } = map;
  const cell = at[1] * width + at[0];
  const source = data.sources[cell];
  if (data.obstacles[cell] !== NONE) return { state: "blocked", by: OBSTACLES[data.obstacles[cell]] };
  if (source === NONE) return { state: "unknown" };
  const harm = harmOf(data, source, data.heavy);
  if (source === cell) return { state: "measured", ...harm };
  return { state: "estimated", from: [source % width, Math.floor(source / width)], ...harm };
}

/** One measure of a map, cut into bands for drawing. */
export interface SafetyShading {
  readonly map: SafetyMap;
  readonly measure: HarmMeasure;
  /** Band 0 is no harm in any fight, band 1 is less than this, band 2 less than twice this, and so on. The last has no end. */
  readonly step: number;
  /** By cell. Where there is no figure, the value is NaN and the band is `NONE`. */
  readonly values: Float64Array;
  readonly bands: Int8Array;
}

export const BANDS = 7;
const CHANCE_STEPS = [0.02, 0.05, 0.1, 0.15];
const DAMAGE_STEPS = [0.2, 0.5, ...[1, 10, 100, 1000, 1e4, 1e5].flatMap((unit) => [1, 2, 3, 5].map((n) => n * unit))];

export function shadingOf(map: SafetyMap, measure: HarmMeasure): SafetyShading {
  const { sources, fights, heavy, [measure]: sums } = map.data;
  const values = sums.map((_, cell) =>
    sources[cell] === NONE ? Number.NaN : sums[sources[cell]] / fights[sources[cell]],
  );
  // A few cells that are far worse than the rest would leave all others in one band.
  const harmful = values.filter((value, cell) => value > 0 && sources[cell] === cell).sort();
  // And where nothing does much harm, the worst band stays empty.
  const top = Math.max(harmful[Math.floor(harmful.length * 0.95)] ?? 0, (measure === "damage" ? heavy : 1) / 10);
  const steps = measure === "damage" ? DAMAGE_STEPS : CHANCE_STEPS;
  const step = steps.find((one) => one * BANDS > top) ?? steps[steps.length - 1];
  // The small addition keeps 3 in 10 from falling short of three steps of 0.1.
  const bandOf = (value: number): number =>
    value > 0 ? Math.min(BANDS - 1, 1 + Math.floor(value / step + 1e-9)) : value === 0 ? 0 : NONE;
  const bands = new Int8Array(values.length).map((_, cell) => bandOf(values[cell]));
  return { map, measure, step, values, bands };
}
