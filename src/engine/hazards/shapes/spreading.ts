import { type Cell, clampTo, inArea } from "../../../grid/cell.ts";
import type { Direction } from "../../../grid/grid.ts";
import { type CellSet, keyOfCell, type Runs } from "../../../grid/shapes/cell-set.ts";
import { CLIFF } from "../../../grid/terrain/heights.ts";
import type { Gates } from "../../../grid/terrain/map-data.ts";
import type { Hazard } from "../../setup.ts";
import type { Situation } from "../../simulation.ts";
import { countsDouble } from "../../space/distance.ts";

/** It spreads once in so many steps: straight downwind, one direction to the side, and two. */
const PACES_IN_WIND = [1, 2, 4];
const NO_FUEL = ["water", "sand", "cellars"] as const;

/** The cells that a hazard takes in each step of one turn's spreading. */
export type Growth = readonly (readonly Cell[])[];

/** It has `grown` by so many steps already. It spreads on the map and the margin around that, where `accepts` lets it. */
export function growthOf(
  situation: Situation,
  hazard: Hazard,
  cells: CellSet,
  grown: number,
  gates: Gates,
  accepts?: (cell: Cell) => boolean,
): Growth {
  const { spreads = 0, spreadLimit = Infinity } = hazard.rules;
  const steps = Math.min(spreads, spreadLimit - grown);
  if (steps <= 0) return [];
  const { grid } = cells;
  const paceOfStep = pacesOf(situation, hazard, gates);
  const added = new Set<number>();
  const isFree = (cell: Cell): boolean => !cells.has(cell) && !added.has(keyOfCell(cell));
  const waysFrom = (from: Cell): { to: Cell; pace: number }[] =>
    grid.directions.flatMap((direction) => {
      const to = grid.step(from, direction);
      const pace = isFree(to) && accepts?.(to) !== false ? paceOfStep(from, direction, to) : Infinity;
      return pace < Infinity ? { to, pace } : [];
    });
  const growth: Cell[][] = [];
  let ways = cells.edge.flatMap(waysFrom);
  for (let nth = grown + 1; nth <= grown + steps; nth++) {
    const taken: Cell[] = [];
    for (const { to, pace } of ways) {
      if (Math.ceil(nth / pace) === Math.ceil((nth - 1) / pace) || added.has(keyOfCell(to))) continue;
      added.add(keyOfCell(to));
      taken.push(to);
    }
    growth.push(taken);
    if (growth.length < steps)
      ways = ways.filter(({ to }) => !added.has(keyOfCell(to))).concat(taken.flatMap(waysFrom));
  }
  return growth;
}

/** For an event: the cells at each step of a move, and then after each step of its growth. */
export function cellsAtEachStep(moved: readonly CellSet[], growth: Growth): Runs[] {
  const covers = [...moved];
  for (const taken of growth) covers.push(covers[covers.length - 1].with(taken));
  return covers.map(({ runs }) => runs);
}

/** For a step to a neighbour: once in how many steps of its growth it is taken, or `Infinity` for never. */
function pacesOf(
  situation: Situation,
  hazard: Hazard,
  gates: Gates,
): (from: Cell, direction: Direction, to: Cell) => number {
  const { terrain, pathfinder } = situation.setup;
  const { grid, heights, singleCell } = terrain;
  const { stopsAtWalls, steeredBy = [] } = hazard.rules;
  const passage = terrain.narrowest;
  const areas = [pathfinder.area, ...(hazard.type === "funnel" ? hazard.bounds.map(({ area }) => area) : [])];
  const [climbs, sinks, burns] = (["uphill", "downhill", "fuel"] as const).map((one) => steeredBy.includes(one));
  const paces = grid.directions.map((direction) => paceOnTheLevel(situation, hazard, direction));
  // Past the edge the ground goes on as it is there, so a stream that leaves the map still holds a fire.
  const hasFuel = (cell: Cell): boolean => {
    const near = clampTo(cell, terrain.area);
    return passage.fits(cell) && !NO_FUEL.some((layer) => terrain.touchesLayer(layer, singleCell, near));
  };
  return (from, direction, to) => {
    if (!areas.every((area) => inArea(to, area))) return Infinity;
    const rise = heights.at(to) - heights.at(from);
    if (stopsAtWalls && (rise >= CLIFF || !passage.canStep(from, direction, gates))) return Infinity;
    // A fire does not slip through the corner of a firebreak.
    if (burns && !(hasFuel(to) && (!direction.diagonal || hasFuel([to[0], from[1]]) || hasFuel([from[0], to[1]]))))
      return Infinity;
    const pace = paces[direction.index];
    // A liquid never climbs. Fire races up a slope, even against the wind, and creeps down one.
    if (sinks) return rise > 0 ? Infinity : rise < 0 ? pace : 2 * pace;
    return !climbs || rise === 0 ? pace : rise > 0 ? 1 : 2 * pace;
  };
}

function paceOnTheLevel({ setup, world }: Situation, { rules }: Hazard, direction: Direction): number {
  const { grid } = setup.terrain;
  const isLong = countsDouble(setup, direction);
  if (!world.wind || !rules.steeredBy?.includes("wind")) return isLong ? 2 : 1;
  const turns = Math.abs(direction.index - grid.towards(world.wind).index);
  const pace = PACES_IN_WIND[Math.min(turns, grid.directions.length - turns)] ?? Infinity;
  return isLong ? pace * 1.5 : pace;
}
