import type { Snapshot, Step } from "../engine/snapshots.ts";
import type { Condition, ObjectState, Status } from "../engine/world.ts";
import type { Cell } from "../grid/cell.ts";

export interface CreatureReport {
  readonly id: string;
  readonly at: Cell;
  readonly hp: number;
  readonly status: Status;
  readonly conditions: readonly { readonly id: string; readonly intensity?: string }[];
}

/** Where everything stands. This much, and no more, goes into a fight's digest. */
export interface Outcome {
  /** Only those that have arrived. */
  readonly creatures: readonly CreatureReport[];
  /** Only those that are on the ground. */
  readonly hazards: readonly { readonly id: string; readonly at: Cell }[];
  /** Each is absent from a scenario that has none. */
  readonly buildings?: readonly BuildingReport[];
  readonly objects?: readonly Readonly<Pick<ObjectState, "id" | "at" | "status">>[];
}

export interface BuildingReport {
  readonly id: string;
  /** Whether any of it has gone. */
  readonly openingsLost: boolean;
  readonly roofLost: boolean;
  readonly wallsDown: boolean;
}

export interface RoundReport extends Outcome {
  readonly round: number;
  readonly events: Step["events"];
}

function conditionReport({ id, intensity }: Pick<Condition, "id" | "intensity">): CreatureReport["conditions"][0] {
  return intensity === null ? { id } : { id, intensity };
}

export function outcomeOf({ creatures, funnels, buildings, objects }: Snapshot): Outcome {
  return {
    creatures: creatures.flatMap(({ id, at, hp, status, conditions }) =>
      status === "absent" ? [] : [{ id, at, hp, status, conditions: conditions.map(conditionReport) }],
    ),
    hazards: funnels.filter(({ phase }) => phase === "down").map(({ id, at }) => ({ id, at })),
    ...(buildings.length > 0 && {
      buildings: buildings.map(({ id, openingsLost, roofLost, wallsDown }) => ({
        id,
        openingsLost: openingsLost > 0,
        roofLost: roofLost > 0,
        wallsDown: wallsDown > 0,
      })),
    }),
    ...(objects.length > 0 && { objects: objects.map(({ id, at, status }) => ({ id, at, status })) }),
  };
}

export function reportOf({ world, events }: Step): RoundReport {
  return { round: world.round, events, ...outcomeOf(world) };
}
