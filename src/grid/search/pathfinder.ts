import { type Area, type Cell, inArea, widened } from "../cell.ts";
import type { Direction, Grid } from "../grid.ts";
import type { Passage } from "../terrain/passage.ts";
import { Region } from "../terrain/region.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { Frontier, NONE } from "./frontier.ts";
import { Rooms } from "./rooms.ts";
import { lookUpCost, type Steps } from "./steps.ts";
import { IMPASSABLE, type Reached, STEP, standingAt } from "./way.ts";

/** Paths are searched on the map and this far around it. */
const MARGIN = 8;
export const NO_WAY = -1;
/** Marks the cells of the region that lie outside the area. */
const BEYOND = -1;

/**
 * A search that cannot succeed looks at all that it can reach. So once it has looked at this many places, or at as many as
 * could meet its goal, it checks that one of those does, and is not walled off.
 */
const PLACES_BEFORE_CHECK = 60;

export interface Goal {
  /** No more than the steps still to go from here, or `NO_WAY`. */
  stepsLeft(at: Cell): number;
  /** It is asked only where no steps are left. */
  isMet(at: Cell): boolean;
  /** Every place that could meet it, and about how many those are. */
  readonly places?: { readonly count: number; list(): readonly Cell[] };
}

/** Finds cheapest ways across a whole map, by A*. */
export class Pathfinder {
  readonly area: Area;
  private readonly grid: Grid;
  readonly region: Region;
  private readonly terrain: Terrain;
  /** Diagonals come first, so that straight steps are taken from the queue first. */
  private readonly steps: readonly { direction: Direction; stride: number }[];
  private readonly openRooms = new Map<Passage, Rooms>();
  private readonly shutRooms = new Map<Passage, Rooms>();
  private readonly frontier = new Frontier();
  private costs: Float64Array | undefined = undefined;
  /**
   * Each search stores its costs on top of a higher floor, so that `costs` need not be cleared. Lower entries are
   * stale.
   */
  private floor = 0;

  constructor(terrain: Terrain) {
    const { grid } = terrain;
    this.terrain = terrain;
    this.grid = grid;
    this.area = widened(terrain.area, MARGIN);
    this.region = new Region(grid, this.area, 1);
    this.steps = grid.straightFirst
      .toReversed()
      .flat()
      .map((direction) => ({ direction, stride: this.region.stride(direction) }));
  }

  /** `pace` is what a step is expected to cost at least. A way that would cost more than `budget` is not looked for. */
  find(from: Cell, goal: Goal, { costs: rules, shuns }: Steps, pace = STEP, budget = Infinity): Reached | undefined {
    const { grid, region, steps } = this;
    const least = goal.stepsLeft(from) * pace;
    if (least < 0 || least > budget) return undefined;
    // After so many searches, costs would soon be too large to be exact.
    if (!this.costs || this.floor > 2 ** 52) {
      this.costs = Float64Array.from({ length: region.length }, (_, index) =>
        inArea(region.cellOf(index), this.area) ? 0 : BEYOND,
      );
      this.floor = 0;
    }
    this.floor += 2 ** 24;
    const { costs, floor } = this;
    costs[region.indexOf(from)] = floor;
    const { frontier } = this;
    frontier.clear();
    frontier.add(0, from, 0, least / pace, NONE, 0);
    const table = rules.table?.();
    let untilCheck = Math.max(PLACES_BEFORE_CHECK, goal.places?.count ?? Infinity);
    for (let place = frontier.take(); place !== NONE; place = frontier.take()) {
      const cell = frontier.cellOf(place);
      const spent = frontier.costOf(place);
      const here = region.indexOf(cell);
      if (costs[here] !== floor + spent) continue;
      if (frontier.stepsLeftOf(place) === 0 && goal.isMet(cell)) return this.wayTo(place, from);
      if (
        --untilCheck === 0 &&
        goal.places?.list().every((at) => rules.mayConnect?.(from, at) === false || !goal.isMet(at))
      )
        return undefined;
      for (let i = 0; i < steps.length; i++) {
        const { direction, stride } = steps[i];
        const entry = costs[here + stride];
        if (entry === BEYOND || (entry >= floor && entry <= floor + spent + STEP)) continue;
        const step = lookUpCost(rules, table, here, cell, direction);
        const cost = spent + step;
        if (step === IMPASSABLE || (entry >= floor && entry <= floor + cost)) continue;
        const at = grid.step(cell, direction);
        const left = goal.stepsLeft(at);
        if (left === NO_WAY || cost + left * pace > budget || shuns?.(cell, at)) continue;
        costs[here + stride] = floor + cost;
        frontier.add(Math.max(frontier.lowest, cost + left * pace - least), at, cost, left, place, direction.index);
      }
    }
    return undefined;
  }

  /** After a search that has found a way: nothing further than a step from this area had a part in that. */
  lastExtent(): Area {
    return this.frontier.extent();
  }

  private wayTo(end: number, from: Cell): Reached {
    const { frontier, grid } = this;
    const places: number[] = [];
    for (let place = end; frontier.previousOf(place) !== NONE; place = frontier.previousOf(place)) places.push(place);
    let reached = standingAt(from);
    for (let i = places.length - 1; i >= 0; i--) {
      const direction = grid.directions[frontier.directionOf(places[i])];
      reached = { at: frontier.cellOf(places[i]), cost: frontier.costOf(places[i]), previous: reached, direction };
    }
    return reached;
  }

  /** For any place, the steps to the nearest of these if no gate were shut. */
  stepsTo(goals: readonly Cell[], passage: Passage): (at: Cell) => number {
    const { grid, region, area } = this;
    const steps = new Int32Array(region.length).fill(NO_WAY);
    const queue = [...goals];
    for (const at of goals) steps[region.indexOf(at)] = 0;
    for (const at of queue) {
      for (const direction of grid.directions) {
        const to = grid.step(at, direction);
        if (!inArea(to, area) || steps[region.indexOf(to)] !== NO_WAY || !passage.canStep(at, direction)) continue;
        steps[region.indexOf(to)] = steps[region.indexOf(at)] + 1;
        queue.push(to);
      }
    }
    return (at) => steps[region.indexOf(at)];
  }

  /** Whether a way could exist at all, if no gate were shut. It saves searching a whole room for a door that it lacks. */
  connects(from: Cell, to: Cell, passage: Passage): boolean {
    const { terrain, region, area } = this;
    if (!inArea(from, area) || !inArea(to, area)) return true;
    const rooms = this.openRooms.get(passage) ?? new Rooms(terrain, region, area, passage);
    this.openRooms.set(passage, rooms);
    return rooms.at(from) === rooms.at(to);
  }

  /** The rooms while nothing is broken, and every door is open that is not locked. */
  roomsFor(passage: Passage): Rooms {
    const { terrain, region, area } = this;
    let rooms = this.shutRooms.get(passage);
    if (!rooms) {
      const doors = terrain.map.doors.map(({ locked }) => !locked);
      rooms = new Rooms(terrain, region, area, passage, { doors, broken: {} });
      this.shutRooms.set(passage, rooms);
    }
    return rooms;
  }
}
