import { freeze, type Immutable } from "immer";
import { copyOf, thawed } from "./copy.ts";
import type { FightEvent } from "./events.ts";
import { newWorld } from "./new-world.ts";
import { beginFight } from "./round.ts";
import { type DiceLog, newSimulation, type PlayableSetup, type Simulation } from "./simulation.ts";
import type { Snapshot } from "./world.ts";

export type { Snapshot };

/** A stretch of a fight: what happened, and the world after it. */
export interface Step {
  readonly world: Snapshot;
  readonly events: readonly Immutable<FightEvent>[];
  /** The index of the first event of each turn in it, and then that of the round's end if it got there. */
  readonly stops: readonly number[];
}

export function firstStep(setup: PlayableSetup, seed: string, diceLog?: DiceLog): Step {
  return recordStep(setup, newWorld(setup, seed), beginFight, diceLog);
}

/** Plays on from a snapshot and leaves it as it was. */
export function recordStep(
  setup: PlayableSetup,
  from: Snapshot,
  play: (sim: Simulation) => void,
  diceLog?: DiceLog,
): Step {
  const events: FightEvent[] = [];
  const stops: number[] = [];
  const world = thawed(from);
  play(newSimulation(setup, world, { events, stops, diceLog }));
  return { world: freeze(shareUnchanged(from, world), true), events: freeze(copyOf(events), true), stops };
}

/**
 * A copy of `now` in which each part that equals the one in `old` is that one.
 * Playing on a bare copy and sharing afterwards is several times as quick as playing on an immer draft.
 */
function shareUnchanged<Value>(old: unknown, now: Value): Value {
  if (old === now || typeof now !== "object" || now === null) return now;
  if (typeof old !== "object" || old === null) return copyOf(now);
  const before = old as Value;
  const copy = (Array.isArray(now) ? [] : {}) as Value;
  let [isSame, keys] = [true, 0];
  for (const key in now) {
    copy[key] = shareUnchanged(before[key], now[key]);
    isSame &&= copy[key] === before[key];
    keys++;
  }
  return isSame && keys === Object.keys(old).length ? before : copy;
}
