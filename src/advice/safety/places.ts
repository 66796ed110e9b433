import { NONE, type SafetyCells } from "./cells.ts";
import { type SafetyCounts, scoreOf } from "./counts.ts";

/** A stretch of one zone in which the harm is much the same. */
export interface Patch {
  /** It has fights of its own, and lies as far from worse cells as any. */
  readonly cell: number;
  readonly size: number;
}

export const MOST_PLACES = 3;
/** Scores that differ by less than this count as alike. */
const ALIKE = 0.02;
const [FREE, TAKEN, OWN, VISITED] = [0, 1, 2, 3];

/** The safest patches, best first. The fringe of a better one is no place of its own, nor is one that is no better than most of the map. */
export function safestPatches(cells: SafetyCells, sources: Int32Array, counts: SafetyCounts, heavy: number): Patch[] {
  const scores = new Float64Array(sources.length).map((_, cell) =>
    sources[cell] === NONE ? Infinity : scoreOf(counts, sources[cell], heavy),
  );
  const measured: number[] = [];
  for (let cell = 0; cell < sources.length; cell++) if (sources[cell] === cell) measured.push(cell);
  const sorted = Float64Array.from(measured, (cell) => scores[cell]).sort();
  const isGood = (cell: number): boolean =>
    scores[cell] < sorted[sorted.length >> 1] || scores[cell] <= sorted[0] + ALIKE;
  // No harm in a few fights may be luck, and in a cellar it seldom is.
  const rank = (cell: number): number =>
    scores[cell] + (cells.covers[cells.zones[cell]] === "cellar" ? 0 : 1 / counts.fights[cell]);
  const marks = new Uint8Array(sources.length);
  const patches: Patch[] = [];
  for (const first of measured.filter(isGood).sort((a, b) => rank(a) - rank(b))) {
    if (patches.length === MOST_PLACES) break;
    if (marks[first] !== FREE) continue;
    const rim = new Set<number>();
    let isFringe = false;
    marks[first] = OWN;
    const patch = cells.spread([first], (next, from) => {
      isFringe ||= marks[next] === TAKEN;
      const isAlike = scores[next] <= scores[first] + ALIKE;
      if (!isAlike) rim.add(from);
      if (!isAlike || marks[next] !== FREE) return false;
      marks[next] = OWN;
      return true;
    });
    for (const cell of rim) marks[cell] = VISITED;
    const inwards = cells.spread([...rim], (next) => {
      if (marks[next] !== OWN) return false;
      marks[next] = VISITED;
      return true;
    });
    for (const cell of patch) marks[cell] = TAKEN;
    const deepest = inwards.findLast((cell) => sources[cell] === cell && scores[cell] <= scores[first]);
    if (!isFringe) patches.push({ cell: deepest ?? first, size: patch.length });
  }
  return patches;
}
