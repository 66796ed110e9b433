import { Cache, type Key } from "../../../cache/cache.ts";
import type { Axial, Cell } from "../../../grid/cell.ts";
import type { CellSet } from "../../../grid/shapes/cell-set.ts";
import { CellSweep, type Sweep } from "../../../grid/shapes/sweep.ts";
import { endOf, placeAt, stepsOf, type Track } from "../../../grid/shapes/track.ts";
import type { Funnel } from "../../setup.ts";
import type { Simulation } from "../../simulation.ts";
import type { HazardState } from "../../world.ts";
import type { FunnelMoveEvent, WreckEvent } from "../events.ts";
import { positionOf } from "../shapes/extent.ts";
import { cellsAtEachStep } from "../shapes/spreading.ts";
import { WallDamage } from "./breaking.ts";
import { Mover } from "./mover.ts";
import { stateKey } from "./state-key.ts";

// Making a funnel's move step by step, or recalling it from another fight.

export type MoveDetails = Pick<FunnelMoveEvent, "rule" | "roll" | "heading" | "target">;

export interface Move {
  readonly track: Track;
  readonly sweep: Sweep;
  readonly end: Cell;
  /** What anyone can see of it afterwards. */
  readonly seen: NonNullable<HazardState["lastMove"]>;
  readonly stoppedBy?: FunnelMoveEvent["stoppedBy"];
}

/** A move as it was worked out. It holds nothing of the fight that it came up in. */
interface WorkedOutMove extends Move {
  readonly waypoint: number;
  readonly facing: Axial | null;
  readonly cells: CellSet | null;
  readonly spread: number;
  readonly hasBounced: boolean;
  /** What it rolled against walls, if it met one that can break, and those that broke. */
  readonly blow: number | undefined;
  readonly broken: WreckEvent["broken"] | undefined;
}

const moves = new Cache<WorkedOutMove>({
  bytesOf: ({ track, sweep, cells }) =>
    600 + 96 * track.length + (sweep instanceof CellSweep ? 48 * sweep.size : 0) + (cells?.bytes ?? 0),
});

/**
 * Makes a move that `drive` steps through, or recalls it from another fight. `choice` is the part of the cache's key
 * that stands for whatever `drive` depends on, beside the funnel's own state.
 */
export function steer(
  sim: Simulation,
  funnel: Funnel,
  details: MoveDetails,
  choice: Key,
  drive: (mover: Mover) => void,
): Move {
  const state = sim.world.funnels[funnel.index];
  const blow = new WallDamage(sim, funnel);
  const workOut = (): WorkedOutMove => {
    const mover = new Mover(sim, funnel, positionOf(sim, funnel), () => blow.total());
    drive(mover);
    mover.grow(state.grown);
    const { track, sweep, stoppedBy, waypoint, facing } = mover;
    sim.events?.push(eventOf(mover, track, details));
    const { grid } = funnel.footprint;
    return {
      track,
      sweep,
      end: endOf(grid, track),
      seen: { from: track[0].from, halfway: placeAt(grid, track, stepsOf(track) >> 1) },
      stoppedBy,
      waypoint,
      facing,
      cells: mover.position.cells,
      spread: mover.growth.length,
      hasBounced: mover.bounces.length > 0,
      blow: blow.known,
      broken: mover.obstacles?.broken,
    };
  };
  // An event needs each step's cells.
  const move = sim.events ? workOut() : recall(stateKey(sim, funnel), choice, blow, workOut);
  blow.breaks(move.broken);
  state.waypoint = move.waypoint;
  if (!funnel.isPlain) {
    state.facing = move.facing;
    state.cells = move.cells?.runs ?? null;
    state.grown += move.spread;
    state.deflected ||= move.hasBounced;
  }
  return move;
}

/**
 * A move that meets a breakable wall depends on the damage rolled, so it is kept under a second key that has the total.
 */
function recall(key: number[], choice: Key, blow: WallDamage, workOut: () => WorkedOutMove): WorkedOutMove {
  key.push(choice.length);
  for (let i = 0; i < choice.length; i++) key.push(choice[i]);
  const move = moves.recall(key, workOut);
  return move.blow === undefined || move.blow === blow.total() ? move : moves.recall([...key, blow.total()], workOut);
}

function eventOf(mover: Mover, track: Track, details: MoveDetails): FunnelMoveEvent {
  const { funnel, path, stoppedBy, obstacles, bounces, covers, growth } = mover;
  return {
    type: "funnel-move",
    by: funnel.id,
    heading: track.length === 1 && path.length > 1 ? track[0].direction.name : undefined,
    path,
    ...details,
    stoppedBy,
    ...(stoppedBy === "wall" && obstacles?.lastMet && { against: obstacles.lastMet }),
    ...(bounces.length > 0 && { bounces }),
    ...(mover.position.cells && { covers: cellsAtEachStep(covers, growth) }),
    ...(growth.length > 0 && { spread: growth.length }),
  };
}
