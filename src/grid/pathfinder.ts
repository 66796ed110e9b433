import { type Area, type Cell, inArea } from "./cell.ts";
import { Frontier, NONE } from "./frontier.ts";
import type { Direction, Grid } from "./grid.ts";
import type { Passage } from "./passage.ts";
import { Region } from "./region.ts";
import { IMPASSABLE, type Reached, STEP, type StepCost, standingAt } from "./way.ts";

/** Paths are searched on the map and this far around it. */
const MARGIN = 8;
export const NO_WAY = -1;
/** Marks the cells of the region that lie outside the area. */
const BEYOND = -1;

export interface Goal {
  /** No more than the steps still to go from here, or `NO_WAY`. */
  stepsLeft(at: Cell): number;
  isMet(at: Cell): boolean;
}

/** Finds cheapest ways across a whole map, by A*. */
export class Pathfinder {
  readonly area: Area;
  private readonly grid: Grid;
  private readonly region: Region;
  /** Diagonals come first, so that straight steps are taken from the queue first. */
  private readonly steps: readonly { direction: Direction; stride: number }[];
  private readonly rooms = new Map<Passage, Int32Array>();
  private readonly frontier = new Frontier();
  private costs: Float64Array | undefined;
  /** Entries of `costs` below this are left over from earlier searches. */
  private floor = 0;

  constructor(grid: Grid, { from, to }: Area) {
    this.grid = grid;
    this.area = { from: [from[0] - MARGIN, from[1] - MARGIN], to: [to[0] + MARGIN, to[1] + MARGIN] };
    this.region = new Region(grid, this.area, 1);
    this.steps = grid.straightFirst
      .toReversed()
      .flat()
      .map((direction) => ({ direction, stride: this.region.stride(direction) }));
  }

  /** `pace` is what a step is expected to cost at least. A way that would cost more than `budget` is not looked for. */
  find(from: Cell, goal: Goal, stepCost: StepCost, pace = STEP, budget = Infinity): Reached | undefined {
    const { grid, region, steps } = this;
    const least = goal.stepsLeft(from) * pace;
    if (least < 0 || least > budget) return undefined;
    this.costs ??= Float64Array.from({ length: region.length }, (_, index) =>
      inArea(region.cellOf(index), this.area) ? 0 : BEYOND,
    );
    this.floor += 2 ** 24;
    const { costs, floor } = this;
    costs[region.indexOf(from)] = floor;
    const { frontier } = this;
    frontier.clear();
    frontier.add(0, from[0], from[1], 0, NONE, 0);
    for (let place = frontier.take(); place !== NONE; place = frontier.take()) {
      const cell = frontier.cellOf(place);
      const spent = frontier.costOf(place);
      const here = region.indexOf(cell);
      if (costs[here] !== floor + spent) continue;
      if (goal.isMet(cell)) return this.wayTo(place, from);
      for (let i = 0; i < steps.length; i++) {
        const { direction, stride } = steps[i];
        const entry = costs[here + stride];
        if (entry === BEYOND || (entry >= floor && entry <= floor + spent + STEP)) continue;
        const at = grid.step(cell, direction);
        const left = goal.stepsLeft(at);
        if (left === NO_WAY || spent + STEP + left * pace > budget) continue;
        const step = stepCost(cell, direction, at);
        const cost = spent + step;
        if (step === IMPASSABLE || (entry >= floor && entry <= floor + cost) || cost + left * pace > budget) continue;
        costs[here + stride] = floor + cost;
        frontier.add(Math.max(frontier.lowest, cost + left * pace - least), at[0], at[1], cost, place, direction.index);
      }
    }
    return undefined;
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
    const steps = new Int32Array(this.region.length).fill(NO_WAY);
    this.spread(steps, goals, passage, 0, 1);
    return (at) => steps[this.region.indexOf(at)];
  }

  /** Whether a way could exist at all, if no gate were shut. It saves searching a whole room for a door that it lacks. */
  connects(from: Cell, to: Cell, passage: Passage): boolean {
    const { region, area } = this;
    if (!inArea(from, area) || !inArea(to, area)) return true;
    const rooms = this.rooms.get(passage) ?? new Int32Array(region.length).fill(NO_WAY);
    this.rooms.set(passage, rooms);
    const index = region.indexOf(from);
    if (rooms[index] === NO_WAY) this.spread(rooms, [from], passage, index, 0);
    return rooms[index] === rooms[region.indexOf(to)];
  }

  /** Marks all that can be reached from these places, starting at `first` and adding `more` with each step. */
  private spread(marks: Int32Array, starts: readonly Cell[], passage: Passage, first: number, more: number): void {
    const { grid, region, area } = this;
    const queue = [...starts];
    for (const at of starts) marks[region.indexOf(at)] = first;
    for (const at of queue) {
      for (const direction of grid.directions) {
        const to = grid.step(at, direction);
        if (!inArea(to, area) || marks[region.indexOf(to)] !== NO_WAY || !passage.canStep(at, direction)) continue;
        marks[region.indexOf(to)] = marks[region.indexOf(at)] + more;
        queue.push(to);
      }
    }
  }
}
