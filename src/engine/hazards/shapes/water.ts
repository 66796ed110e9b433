import { Cache } from "../../../cache/cache.ts";
import type { Cell } from "../../../grid/cell.ts";
import { CellSet } from "../../../grid/shapes/cell-set.ts";
import { NEVER } from "../../../grid/shapes/track.ts";
import { affects } from "../../perils/resolve.ts";
import type { Creature, Flood } from "../../setup.ts";
import type { Situation } from "../../simulation.ts";
import { isAirborne } from "../../weather/current.ts";
import { mostWallDamage, Obstacles } from "../moves/obstacles.ts";
import { stateKey } from "../moves/state-key.ts";
import { FLOOD_DEPTH } from "./channel.ts";
import { type Growth, growthOf } from "./spreading.ts";

// Where a flood is. All of its channel behind the front is under water.

export interface Water {
  /** The step of its channel that it has reached. */
  readonly front: number;
  /** For one that is a front or spreads: all that it covers on the map and the margin around that. */
  readonly cells: CellSet | null;
}

export interface Surge extends Water {
  /** For the same: its cells before the move and after each step, and then what it spreads to. */
  readonly covers: readonly CellSet[];
  readonly growth: Growth;
  readonly stoppedBy: "wall" | "cliff" | undefined;
  readonly broken: Readonly<Obstacles["broken"]>;
}

export function waterNow({ world }: Situation, flood: Flood): Water {
  const { waypoint, cells } = world.funnels[flood.index];
  return { front: waypoint, cells: cells && CellSet.fromRuns(flood.footprint.grid, cells) };
}

const surges = new Cache<Surge>({
  bytesOf: ({ covers, cells }) => covers.reduce((sum, { bytes }) => sum + bytes, 300 + (cells?.bytes ?? 0)),
  keepsAll: true,
});
const NONE: readonly never[] = [];

/** The water after its next move. It changes nothing. `blow` is its damage to walls, which onlookers take to be the worst. */
export function nextSurge(situation: Situation, flood: Flood, blow?: () => number): Surge {
  const { stopsAtWalls, speed } = flood.rules;
  if (!stopsAtWalls && !flood.isShaped) {
    const front = situation.world.funnels[flood.index].waypoint + speed;
    return { front, cells: null, covers: NONE, growth: NONE, stoppedBy: undefined, broken: NONE };
  }
  if (blow && stopsAtWalls && situation.setup.breakables.length > 0) return surgeOf(situation, flood, blow);
  return surges.recall(stateKey(situation, flood), () => surgeOf(situation, flood, () => mostWallDamage(flood)));
}

function surgeOf(situation: Situation, flood: Flood, blow: () => number): Surge {
  const { setup, world } = situation;
  const { grid, heights } = setup.terrain;
  const { channel, rules, footprint, levels } = flood;
  const now = waterNow(situation, flood);
  const obstacles = rules.stopsAtWalls ? new Obstacles(setup, world, blow) : undefined;
  let front = now.front + rules.speed;
  let stoppedBy: Surge["stoppedBy"];
  for (let step = now.front; obstacles && step < Math.min(front, channel.length - 1); step++) {
    const [passage, direction] = [
      setup.terrain.passage(footprint.size),
      grid.stepBetween(channel[step], channel[step + 1]),
    ];
    stoppedBy = obstacles.stops(passage, channel[step], direction);
    if (stoppedBy) front = step;
    else obstacles.pass(passage, channel[step], direction, step + 1 - now.front);
  }
  const covers: CellSet[] = [];
  const broken = obstacles?.broken ?? NONE;
  if (!flood.isShaped) return { front, cells: null, covers, growth: NONE, stoppedBy, broken };

  let cells = waterOf(situation, flood);
  for (let step = now.front; step <= Math.min(front, channel.length - 1); step++) {
    cells = cells.with(flood.bed()[step]);
    covers.push(cells);
  }
  const isLow = (cell: Cell): boolean => heights.isFlat || heights.at(cell) < levels[nearestStep(flood, front, cell)];
  const growth = growthOf(situation, flood, cells, world.funnels[flood.index].grown, obstacles?.gates ?? world, isLow);
  return { front, cells: cells.with(growth.flat()), covers, growth, stoppedBy, broken };
}

/** The step of the channel, up to the front, that is closest to a cell. */
export function nearestStep({ channel, footprint: { grid } }: Flood, front: number, to: Cell): number {
  let best = 0;
  for (let step = 1; step <= Math.min(front, channel.length - 1); step++)
    if (grid.distanceSquared(channel[step], to) < grid.distanceSquared(channel[best], to)) best = step;
  return best;
}

/** The step of the channel whose water covers a creature at this place, or `NEVER`. */
export function stepUnder(flood: Flood, { front, cells }: Water, { footprint }: Creature, at: Cell): number {
  const step = flood.stepOver(footprint, at);
  if (step !== NEVER && step <= front) return step;
  return cells?.touches(footprint, at) ? nearestStep(flood, front, at) : NEVER;
}

export function isUnderWater(flood: Flood, water: Water, creature: Creature, at: Cell): boolean {
  return stepUnder(flood, water, creature, at) !== NEVER;
}

const wetCells = new Cache<CellSet>({ bytesOf: ({ bytes }) => bytes, keepsAll: true });

/** What it covers now, on the map and the margin around that. */
export function waterOf(situation: Situation, flood: Flood): CellSet {
  const { front, cells } = waterNow(situation, flood);
  if (cells) return cells;
  const wet = (): Cell[] =>
    flood
      .bed()
      .slice(0, front + 1)
      .flat();
  return wetCells.recall([flood.cacheId, front], () => new CellSet(flood.footprint.grid, wet()));
}

/** A flood passes under a flyer and one who has climbed clear, and leaves alone a creature that is too large for it. */
export function canReach(situation: Situation, flood: Flood, creature: Creature): boolean {
  const { altitude } = situation.world.creatures[creature.index];
  const isClear = altitude > 0 && altitude >= (flood.rules.flood.depth ?? FLOOD_DEPTH);
  return affects(flood.peril, creature.size) && !isClear && !isAirborne(situation, creature);
}

/** The flood in whose water the creature would be at this place. */
export function floodAt(situation: Situation, creature: Creature, at: Cell): Flood | undefined {
  for (const flood of situation.setup.floods) {
    const { phase, waypoint, cells } = situation.world.funnels[flood.index];
    if (phase !== "down" || (waypoint === 0 && !cells) || !canReach(situation, flood, creature)) continue;
    if (isUnderWater(flood, waterNow(situation, flood), creature, at)) return flood;
  }
  return undefined;
}
