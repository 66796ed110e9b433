import type { Cell } from "../cell.ts";
import { OUTSIDE } from "../terrain/region.ts";
import { doubled } from "./int-rows.ts";
import { lookUpCost, type Steps } from "./steps.ts";
import { Surroundings } from "./surroundings.ts";
import { IMPASSABLE, STEP } from "./way.ts";

/**
 * It is called for each place, cheapest first, from the start on. It returns true to stop after the places of this
 * cost.
 */
export type Visit = (at: Cell, cost: number, place: number) => boolean;

/** No search goes further than this from its start, which lets all of them share one scratch table. */
const REACH = 255;
const SIDE = 2 * REACH + 1;
let costs: Float64Array | undefined;
/**
 * Each search stores its costs on top of a higher floor, so that `costs` need not be cleared. Lower entries are stale.
 */
let floor = 1;

/** The steps still to be looked at are rows of one array, in a list for each cost. */
const FIELDS = 5;
const X = 0;
const Y = 1;
const PREVIOUS = 2;
const DIRECTION = 3;
const NEXT = 4;
const END = -1;
let queue = new Int32Array(1024 * FIELDS);
const firsts: number[] = [];
const lasts: number[] = [];

const found = new Surroundings();

/**
 * Looks at the places around one, nearest first: Dijkstra's search. What it returns is overwritten by the next one,
 * so `steps` and `visit` must not start another.
 */
export function search(from: Cell, budget: number, { costs: rules, shuns }: Steps, visit?: Visit): Surroundings {
  const { grid } = rules;
  const table = rules.table?.();
  costs ??= new Float64Array(SIDE * SIDE);
  const known = costs;
  const base = floor;
  floor += Math.max(0, budget) + 1;
  const startQ = grid.q(from) - REACH;
  const startR = grid.r(from) - REACH;
  let [queued, highestCost] = [0, -1];
  const enqueue = (x: number, y: number, cost: number, previous: number, direction: number): void => {
    if (queued === queue.length) queue = doubled(queue);
    while (highestCost < cost) firsts[++highestCost] = lasts[highestCost] = END;
    if (lasts[cost] === END) firsts[cost] = queued;
    else queue[lasts[cost] + NEXT] = queued;
    lasts[cost] = queued;
    queue[queued + X] = x;
    queue[queued + Y] = y;
    queue[queued + PREVIOUS] = previous;
    queue[queued + DIRECTION] = direction;
    queue[queued + NEXT] = END;
    queued += FIELDS;
    known[y * SIDE + x] = base + cost;
  };
  found.count = 0;
  found.isComplete = false;
  enqueue(REACH, REACH, 0, 0, 0);

  for (let cost = 0; cost <= highestCost; cost++) {
    const first = found.count;
    let isEnough = false;
    for (let row = firsts[cost]; row !== END; row = queue[row + NEXT]) {
      // A cheaper way there may have been found since.
      if (known[queue[row + Y] * SIDE + queue[row + X]] !== base + cost) continue;
      const at = grid.cell(startQ + queue[row + X], startR + queue[row + Y]);
      found.add(at[0], at[1], cost, queue[row + PREVIOUS], queue[row + DIRECTION]);
      if (visit?.(at, cost, found.count - 1)) isEnough = true;
    }
    if (isEnough) return found;
    if (cost + STEP > budget) continue;
    // Straight steps go first, so that a path zigzags only where it must.
    for (let kind = 0; kind < (grid.hex ? 1 : 2); kind++) {
      const directions = grid.straightFirst[kind];
      for (let place = first; place < found.count; place++) {
        const at = found.cellOf(place);
        const x = grid.q(at) - startQ;
        const y = grid.r(at) - startR;
        if (x === 0 || y === 0 || x === SIDE - 1 || y === SIDE - 1) continue;
        const index = table ? table.region.indexAt(startQ + x, startR + y) : OUTSIDE;
        for (let i = 0; i < directions.length; i++) {
          const direction = directions[i];
          const best = known[(y + direction.r) * SIDE + x + direction.q] - base;
          if (best >= 0 && best <= cost + STEP) continue;
          const step = lookUpCost(rules, table, index, at, direction);
          const total = cost + step;
          if (step === IMPASSABLE || total > budget || (best >= 0 && total >= best)) continue;
          if (!shuns?.(at, grid.step(at, direction)))
            enqueue(x + direction.q, y + direction.r, total, place, direction.index);
        }
      }
    }
  }
  found.isComplete = true;
  return found;
}
