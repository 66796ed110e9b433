import { Cache, cachesAreOn, type Key } from "../../../cache/cache.ts";
import { StepTable } from "../../../grid/search/steps.ts";
import type { Passage } from "../../../grid/terrain/passage.ts";
import type { GroundHistory } from "../../ground/history.ts";
import type { Simulation } from "../../simulation.ts";

/** A table of step costs, and the ground that it is right for: that after the first `changes` of `history`. */
interface Kept {
  readonly table: StepTable;
  history: GroundHistory;
  changes: number;
  ground: number;
}

const tables = new Cache<Kept>({ keepsAll: true, bytesOf: ({ table }) => table.bytes });

/**
 * The table for one way of going, which `key` stands for. One serves all fights on a map: it forgets the steps around
 * whatever has changed, in this fight or in the one that last used it.
 */
export function stepTableFor({ setup, history }: Simulation, passage: Passage, key: Key): StepTable | undefined {
  if (!cachesAreOn()) return undefined;
  const kept = tables.recall(key, () => ({
    table: new StepTable(setup.pathfinder.region),
    history,
    changes: history.places.length,
    ground: history.now,
  }));
  const { table } = kept;
  if (kept.ground === history.now) return table;
  const forget = ({ places }: GroundHistory, from: number, to: number): void => {
    for (let i = from; i < to; i++) table.forget(places[i], passage.reach);
  };
  if (kept.history === history) forget(history, kept.changes, history.places.length);
  else if (kept.history.start !== history.start) table.forgetAll();
  else {
    forget(kept.history, 0, kept.changes);
    forget(history, 0, history.places.length);
  }
  kept.history = history;
  kept.changes = history.places.length;
  kept.ground = history.now;
  return table;
}
