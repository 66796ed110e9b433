import type { Cell } from "./cell.ts";
import { OUTSIDE } from "./region.ts";
import { costOfStep } from "./step-table.ts";
import { IMPASSABLE, type Reached, STEP, type Steps, standingAt } from "./way.ts";

interface Search {
  readonly from: Cell;
  readonly budget: number;
  readonly steps: Steps;
  /** Gets all the places of one cost, cheapest first and the start first of all. Returns true to stop. */
  visit(places: readonly Reached[]): boolean;
}

/** No search goes further than this from its start, which lets all of them share one scratch table. */
const REACH = 255;
const SIDE = 2 * REACH + 1;
let costs: Float64Array | undefined;
/** Entries below this are left over from earlier searches. */
let floor = 1;

/**
 * Looks at the places around one, nearest first: Dijkstra's search, with a list for each cost.
 * `steps` and `visit` must not start another search.
 */
export function search({ from, budget, steps: { costs: rules, shuns }, visit }: Search): void {
  const { grid } = rules;
  const table = rules.table?.();
  costs ??= new Float64Array(SIDE * SIDE);
  const known = costs;
  const base = floor;
  floor += budget + 1;
  const startQ = grid.q(from) - REACH;
  const startR = grid.r(from) - REACH;
  known[REACH * SIDE + REACH] = base;
  const queue: (Reached[] | undefined)[] = [[standingAt(from)]];
  let improved = false;

  for (let cost = 0; cost < queue.length; cost++) {
    const listed = queue[cost];
    if (!listed) continue;
    const places = improved
      ? listed.filter(({ at }) => known[(grid.r(at) - startR) * SIDE + grid.q(at) - startQ] === base + cost)
      : listed;
    if (places.length > 0 && visit(places)) return;
    if (cost + STEP > budget) continue;
    // Straight steps go first, so that a path zigzags only where it must.
    for (const directions of grid.straightFirst) {
      for (let i = 0; i < places.length; i++) {
        const place = places[i];
        const x = grid.q(place.at) - startQ;
        const y = grid.r(place.at) - startR;
        if (x === 0 || y === 0 || x === SIDE - 1 || y === SIDE - 1) continue;
        const index = table ? table.region.indexAt(startQ + x, startR + y) : OUTSIDE;
        for (let j = 0; j < directions.length; j++) {
          const direction = directions[j];
          const slot = (y + direction.r) * SIDE + x + direction.q;
          const best = known[slot] - base;
          if (best >= 0 && best <= cost + STEP) continue;
          const step = costOfStep(rules, table, index, place.at, direction);
          const total = cost + step;
          if (step === IMPASSABLE || total > budget || (best >= 0 && total >= best)) continue;
          const at = grid.cell(startQ + x + direction.q, startR + y + direction.r);
          if (shuns?.(place.at, at)) continue;
          if (best >= 0) improved = true;
          known[slot] = base + total;
          while (queue.length <= total) queue.push(undefined);
          const reached = { at, cost: total, previous: place, direction };
          const list = queue[total];
          if (list) list.push(reached);
          else queue[total] = [reached];
        }
      }
    }
  }
}
