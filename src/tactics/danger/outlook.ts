import { Cache } from "../../cache/cache.ts";
import { unlockedGates } from "../../engine/ground/state.ts";
import { wayOf } from "../../engine/hazards/moves/choose-move.ts";
import { goDownhill, goTowards, keepHeading } from "../../engine/hazards/moves/courses.ts";
import { Mover } from "../../engine/hazards/moves/mover.ts";
import { mostWallDamage } from "../../engine/hazards/moves/obstacles.ts";
import { stateKey } from "../../engine/hazards/moves/state-key.ts";
import { type Position, positionOf } from "../../engine/hazards/shapes/extent.ts";
import type { Funnel } from "../../engine/setup.ts";
import type { Situation } from "../../engine/simulation.ts";
import { type Cell, inArea } from "../../grid/cell.ts";
import type { Direction } from "../../grid/grid.ts";
import { CellIndex, NOT_IN } from "../../grid/shapes/cell-index.ts";
import { cellOfKey, keyOfCell } from "../../grid/shapes/cell-set.ts";
import type { Footprint } from "../../grid/shapes/footprint.ts";
import { shortestVector } from "../../grid/shapes/front.ts";

/** How many of a hazard's moves a creature thinks ahead. */
export const MOVES_AHEAD = 4;

export interface Prospect {
  /** Of the moves that the hazard could make next, the share that would sweep the place. */
  readonly share: number;
  /** If it goes on as it is: the move that would sweep the place, from 1, or else `Infinity`. */
  readonly move: number;
  /** The steps from there to a place that none of those moves would sweep. */
  readonly stepsOut: number;
}

/** There is no way out that it can see. */
const TRAPPED = 63;
/** In cells. Safe ground that is larger than this is a refuge. */
const ISLAND = 8;
const CLEAR: Prospect = { share: 0, move: Infinity, stepsOut: 0 };

/**
 * What anyone can tell of a hazard that is no plain funnel: it keeps its heading, rolls downhill, grows, and stops at
 * walls. Nobody knows a roll to come, or where a drawn path bends.
 */
export class Outlook {
  private readonly index: CellIndex;
  private readonly prospects: readonly Prospect[];

  constructor(situation: Situation, funnel: Funnel) {
    const { cells } = new Survey(situation, funnel);
    this.index = new CellIndex([...cells.keys()].map(cellOfKey));
    this.prospects = [...cells.values()];
  }

  get bytes(): number {
    return this.index.bytes + 80 * this.prospects.length;
  }

  /** The worst of the cells that a body would cover. */
  at({ grid, offsets }: Footprint, place: Cell): Prospect {
    if (offsets.length === 1) return this.ofCell(place);
    let worst = CLEAR;
    for (let i = 0; i < offsets.length; i++) worst = worse(worst, this.ofCell(grid.step(place, offsets[i])));
    return worst;
  }

  private ofCell(cell: Cell): Prospect {
    const index = this.index.indexAt(cell[0], cell[1]);
    return index === NOT_IN ? CLEAR : this.prospects[index];
  }
}

function worse(a: Prospect, b: Prospect): Prospect {
  if (a === CLEAR || b === CLEAR) return a === CLEAR ? b : a;
  return {
    share: Math.max(a.share, b.share),
    move: Math.min(a.move, b.move),
    stepsOut: Math.max(a.stepsOut, b.stepsOut),
  };
}

/** Works out the prospect of each cell that is not clear. */
class Survey {
  readonly cells = new Map<number, { share: number; move: number; stepsOut: number }>();

  constructor(situation: Situation, funnel: Funnel) {
    const start = positionOf(situation, funnel);
    const { grown } = situation.world.funnels[funnel.index];
    const play = (from: Position, drive: Drive, spread: number): Mover => {
      const mover = new Mover(situation, funnel, from, () => mostWallDamage(funnel));
      drive(mover);
      mover.grow(spread);
      return mover;
    };
    const { possible, likely } = drivesOf(situation, funnel, start);
    const firsts = new Map([...new Set(possible)].map((drive) => [drive, play(start, drive, grown)]));
    for (const [drive, mover] of firsts) {
      const share = possible.filter((one) => one === drive).length / possible.length;
      for (const key of keysSwept(mover)) this.entry(key).share += share;
    }
    for (let [move, from, spread] = [1, start, grown]; likely && move <= MOVES_AHEAD; move++) {
      const mover = (move === 1 && firsts.get(likely)) || play(from, likely, spread);
      mover.sweep.forEachCell((column, row) => {
        const entry = this.entry(keyOfCell([column, row]));
        entry.move = Math.min(entry.move, move);
      });
      [from, spread] = [mover.position, spread + mover.growth.length];
    }
    if (funnel.trailHarms) this.markIslands(funnel);
    this.findWaysOut(situation, new Set((start.cells?.cells() ?? funnel.footprint.cells(start.at)).map(keyOfCell)));
  }

  private entry(key: number): { share: number; move: number; stepsOut: number } {
    const entry = this.cells.get(key) ?? { share: 0, move: Infinity, stepsOut: TRAPPED };
    this.cells.set(key, entry);
    return entry;
  }

  /** Counts a small patch of safe ground as swept, since a harmful trail would cut it off. */
  private markIslands({ footprint: { grid } }: Funnel): void {
    const seen = new Set<number>();
    const beside = (cell: Cell): number[] =>
      grid
        .neighbours(cell)
        .map(keyOfCell)
        .filter((key) => !this.cells.has(key));
    for (const start of [...this.cells.keys()].flatMap((key) => beside(cellOfKey(key)))) {
      if (seen.has(start)) continue;
      const island = new Set([start]);
      for (const key of island) if (island.size <= ISLAND) for (const next of beside(cellOfKey(key))) island.add(next);
      for (const key of island) seen.add(key);
      if (island.size <= ISLAND) for (const key of island) this.entry(key);
    }
  }

  /** Outwards from the safe ground. No way out leads through the hazard itself, or through a wall. */
  private findWaysOut(situation: Situation, now: ReadonlySet<number>): void {
    const { terrain, rules } = situation.setup;
    const { grid } = terrain;
    const passage = terrain.narrowest;
    const gates = unlockedGates(situation);
    const isAllowed = (cell: Cell): boolean => !rules.keepToMap || inArea(cell, terrain.area);
    let ring = [...this.cells.keys()].filter((key) => {
      const cell = cellOfKey(key);
      return grid.directions.some((direction) => {
        const out = grid.step(cell, direction);
        return !this.cells.has(keyOfCell(out)) && isAllowed(out) && passage.canStep(cell, direction, gates);
      });
    });
    for (const key of ring) this.entry(key).stepsOut = 1;
    for (let steps = 2; ring.length > 0 && steps < TRAPPED; steps++) {
      const next: number[] = [];
      for (const key of ring) {
        const cell = cellOfKey(key);
        for (const direction of grid.directions) {
          const beside = keyOfCell(grid.step(cell, direction));
          const entry = this.cells.get(beside);
          if (!entry || entry.stepsOut <= steps || (now.has(key) && !now.has(beside))) continue;
          if (!passage.canStep(cell, direction, gates)) continue;
          entry.stepsOut = steps;
          next.push(beside);
        }
      }
      ring = next;
    }
  }
}

type Drive = (mover: Mover) => void;

function keysSwept(mover: Mover): Set<number> {
  const keys = new Set<number>();
  mover.sweep.forEachCell((column, row) => keys.add(keyOfCell([column, row])));
  return keys;
}

/** Each move that it could make next, and how it is likely to go on, if there is any telling. */
function drivesOf(situation: Situation, funnel: Funnel, start: Position): { possible: Drive[]; likely?: Drive } {
  const { grid } = funnel.footprint;
  const { course, rules, index } = funnel;
  const way = wayOf(situation, funnel);
  const only = (drive: Drive): { possible: Drive[]; likely: Drive } => ({ possible: [drive], likely: drive });
  const towards =
    (direction: Direction, facing = direction): Drive =>
    (mover) => {
      mover.face(shortestVector(facing));
      goTowards(mover, direction);
    };
  const hasArrived =
    way === "path" &&
    course.moves === "path" &&
    course.afterPath !== "loop" &&
    situation.world.funnels[index].waypoint >= course.path.length;
  if (rules.speed === 0 || hasArrived) return only(() => undefined);
  if (way === "drift") {
    const wind = grid.towards(situation.world.wind ?? "north");
    const [left, likely, right] = [-1, 0, 1].map((turns) => towards(grid.turn(wind, turns), wind));
    // One for each face of the die.
    return { possible: [left, likely, likely, likely, likely, right], likely };
  }
  if (way === "downhill" && start.facing) return only(goDownhill);
  if ((way === "straight" || way === "path") && start.facing) return only(keepHeading);
  const possible = grid.directions.map((direction) => towards(direction));
  return way === "chase" && start.facing ? { possible: [...possible, keepHeading], likely: keepHeading } : { possible };
}

const outlooks = new Cache<Outlook>({ bytesOf: ({ bytes }) => bytes, keepsAll: true });

export function outlookOf(situation: Situation, funnel: Funnel): Outlook {
  // The ways out depend on the gates, even if the hazard passes over them.
  return outlooks.recall(stateKey(situation, funnel, true), () => new Outlook(situation, funnel));
}
