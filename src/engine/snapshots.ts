import { freeze, type Immutable } from "immer";
import type { FightEvent } from "./events.ts";
import { beginFight } from "./round.ts";
import { type DiceLog, newSimulation, type PlayableSetup, type Simulation } from "./simulation.ts";
import { newWorld, type World } from "./world.ts";

/** A frozen world. It shares all that did not change with the snapshot before it. */
export type Snapshot = Immutable<World>;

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
  // The fires that are out can be very many, so the engine replaces that record and never changes it.
  const world = { ...copyOf({ ...from, doused: {} }), doused: from.doused } as World;
  play(newSimulation(setup, world, { events, stops, diceLog }));
  return { world: freeze(sharing(from, world), true), events: freeze(copyOf(events), true), stops };
}

/** A deep copy of plain data, without the keys that JSON would drop. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = {} as Value;
  for (const key in value) if (value[key] !== undefined) copy[key] = copyOf(value[key]);
  return copy;
}

/**
 * A copy of `now` in which each part that equals the one in `old` is that one.
 * Playing on a bare copy and sharing afterwards is several times as quick as playing on an immer draft.
 */
function sharing<Value>(old: unknown, now: Value): Value {
  if (old === now || typeof now !== "object" || now === null) return now;
  if (typeof old !== "object" || old === null) return copyOf(now);
  const before = old as Value;
  const copy = (Array.isArray(now) ? [] : {}) as Value;
  let [isSame, keys] = [true, 0];
  for (const key in now) {
    copy[key] = sharing(before[key], now[key]);
    isSame &&= copy[key] === before[key];
    keys++;
  }
  return isSame && keys === Object.keys(old).length ? before : copy;
}
