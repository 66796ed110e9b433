import type { SafetyBlocks } from "./blocks.ts";
import { NONE, type SafetyCells } from "./cells.ts";
import { type SafetyCounts, scoreOf } from "./counts.ts";

/** A cell, and the number of fights to bring it up to. */
export interface Task {
  readonly cell: number;
  readonly to: number;
}

/** A cell's fights in the rough first picture, its first fights after that, and the most that it is given at a time. */
const FIGHTS = { rough: 2, first: 8, most: 1000 };
/** A pass has half as many fights as all before it, within these bounds. */
const PASS = { least: 400, most: 25_000 };
/** The first picture has this many blocks. No zone counts for less than one of them. */
const FIRST_BLOCKS = 64;
/** How wrong an estimate is taken to be where all around it agree, as a squared score. */
const LEAST_ERROR = 0.1;

/**
 * The next fights to play: those that cut the squared error of the whole picture most for their cost. That is a cell's
 * first fights where the map changes quickly, or twice as many where they scatter. It depends on the counts alone.
 */
export function nextPass(cells: SafetyCells, blocks: SafetyBlocks, counts: SafetyCounts, heavy: number): Task[] {
  const { order, parents, areas } = blocks;
  const { fights } = counts;
  const sources = blocks.sources(fights, cells.obstacles);
  const { shown, contrast, variance } = surroundings(cells, sources, counts, heavy);
  const block = order.length / FIRST_BLOCKS;
  const options: (Task & { gain: number })[] = [];
  let played = 0;
  for (const cell of order) {
    const [had, parent, source] = [fights[cell], parents[cell], sources[cell]];
    played += had;
    if (cells.obstacles[cell] !== NONE) continue;
    if (had > 0) {
      const to = Math.max(FIGHTS.first, had + Math.min(had, FIGHTS.most));
      options.push({ cell, to, gain: (shown[cell] * variance[cell]) / had / to });
    } else if (source === NONE || source === parent) {
      const area = parent === NONE ? Math.max(areas[cell], block) : areas[cell];
      const error = source === NONE ? 1 : LEAST_ERROR + contrast[source];
      const isReady = parent === NONE || source === parent || area >= block / 2 || cells.obstacles[parent] !== NONE;
      if (isReady) options.push({ cell, to: FIGHTS.first, gain: (area * error) / FIGHTS.first });
    }
  }
  options.sort((a, b) => b.gain - a.gain);
  if (played === 0) return options.slice(0, FIRST_BLOCKS).map(({ cell }) => ({ cell, to: FIGHTS.rough }));
  let left = Math.min(PASS.most, Math.max(PASS.least, played / 2));
  const tasks: Task[] = [];
  for (const { cell, to } of options) {
    if (left <= 0) break;
    tasks.push({ cell, to });
    left -= to - fights[cell];
  }
  return tasks;
}

/** For each cell that has fights: the cells that show its figures, its greatest squared difference from a neighbour, and one fight's variance there. */
function surroundings(
  { width }: SafetyCells,
  sources: Int32Array,
  counts: SafetyCounts,
  heavy: number,
): Record<"shown" | "contrast" | "variance", Float64Array> {
  const [shown, contrast, total, sides] = Array.from({ length: 4 }, () => new Float64Array(sources.length));
  const own = shown.map((_, cell) => (sources[cell] === cell ? varianceOf(counts, cell, heavy) : 0));
  const meet = (a: number, b: number): void => {
    const apart = scoreOf(counts, a, heavy) - scoreOf(counts, b, heavy);
    contrast[a] = Math.max(contrast[a], apart * apart);
    total[a] += own[b];
    sides[a]++;
  };
  const border = (a: number, b: number): void => {
    if (b === NONE || b === a) return;
    meet(a, b);
    meet(b, a);
  };
  for (let cell = 0; cell < sources.length; cell++) {
    if (sources[cell] === NONE) continue;
    shown[sources[cell]]++;
    // In every layout the next column and the next row are neighbours.
    if ((cell + 1) % width !== 0) border(sources[cell], sources[cell + 1]);
    if (cell + width < sources.length) border(sources[cell], sources[cell + width]);
  }
  // Judged by its own fights alone, a cell that began with luck would get no more, and go on looking safe.
  return { shown, contrast, variance: own.map((one, cell) => (one + total[cell]) / (1 + sides[cell])) };
}

/** Of the three measures together. It is never 0, since what has not happened yet still may. */
function varianceOf({ fights, damage, squares, down, dead }: SafetyCounts, cell: number, heavy: number): number {
  const n = fights[cell];
  const of = (sum: number, ofSquares: number): number => ofSquares / n - (sum / n) * (sum / n);
  const ofDamage = of(damage[cell], squares[cell]) / (heavy * heavy);
  return ofDamage + of(down[cell], down[cell]) + of(dead[cell], dead[cell]) + 2 / n;
}
