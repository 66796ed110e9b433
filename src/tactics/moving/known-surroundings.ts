import { Cache, type Key } from "../../cache/cache.ts";
import type { Cell } from "../../grid/cell.ts";
import { search, type Visit } from "../../grid/search/search.ts";
import type { Steps } from "../../grid/search/steps.ts";
import type { Surroundings } from "../../grid/search/surroundings.ts";
import type { Answer, Asker } from "./known-ways.ts";

/** The furthest search so far for one key, and what it asked. */
interface Known {
  found: Surroundings | undefined;
  budget: number;
  asked: readonly Answer[];
}

const ANSWER_BYTES = 130;

const known = new Cache<Known>();

/** As `search`, but the places come from an earlier one if they can. The order of the nearer ones is the same at any budget. */
export function recallSurroundings(
  key: Key,
  asker: Asker,
  from: Cell,
  budget: number,
  steps: Steps,
  visit: Visit,
): Surroundings {
  const kept = known.recallIfRepeated(key, () => ({ found: undefined, budget: 0, asked: [] }));
  if (!kept?.asked.every(({ at, isYes }) => asker.isTaken(at) === isYes)) return search(from, budget, steps, visit);
  let seen = 0;
  if (kept.found) {
    const { found } = kept;
    let limit = budget;
    for (; seen < found.count && found.costOf(seen) <= limit; seen++)
      if (visit(found.cellOf(seen), found.costOf(seen), seen)) limit = found.costOf(seen);
    if (limit <= (found.isComplete ? kept.budget : found.costOf(found.count - 1))) return found;
  }
  const asked: Answer[] = [];
  asker.asked = asked;
  const found = search(from, budget, steps, (at, cost, place) => {
    asker.asked = undefined;
    const isEnough = place >= seen && visit(at, cost, place);
    asker.asked = asked;
    return isEnough;
  }).copy();
  asker.asked = undefined;
  known.grow(found.bytes + asked.length * ANSWER_BYTES - (kept.found?.bytes ?? 0) - kept.asked.length * ANSWER_BYTES);
  Object.assign(kept, { found, budget, asked });
  return found;
}
