import type { Axial, Cell } from "../../../grid/cell.ts";
import type { Direction } from "../../../grid/grid.ts";
import { STEP } from "../../../grid/search/way.ts";
import { CellSet } from "../../../grid/shapes/cell-set.ts";
import { CellSweep, type Sweep, TrackSweep } from "../../../grid/shapes/sweep.ts";
import { type Track, trackThrough } from "../../../grid/shapes/track.ts";
import type { Funnel } from "../../setup.ts";
import type { Situation } from "../../simulation.ts";
import { budgetFor, costOfStep, rangeBetween } from "../../space/distance.ts";
import type { FunnelMoveEvent } from "../events.ts";
import type { Position } from "../shapes/extent.ts";
import { fittingCells, shapeCells } from "../shapes/shape.ts";
import { type Growth, growthOf } from "../shapes/spreading.ts";
import { Obstacles } from "./obstacles.ts";

/** At this speed or less it seeps in behind a wall, as lava and gas do. */
export const SEEPS_UP_TO = 3;

type Stop = NonNullable<FunnelMoveEvent["stoppedBy"]>;

/** The area that a funnel at this place would stick out of. */
export function boundCrossed({ bounds, footprint }: Funnel, at: Cell): "edge" | "area" | undefined {
  for (let i = 0; i < bounds.length; i++) if (!footprint.whollyIn(at, bounds[i].area)) return bounds[i].name;
  return undefined;
}

/** Works out one move of a funnel, a step at a time. It changes nothing, so creatures use it to judge a move to come. */
export class Mover {
  readonly situation: Situation;
  readonly funnel: Funnel;
  readonly path: Cell[];
  /** For a shaped one: its cells at the start, and after each step. */
  readonly covers: CellSet[] = [];
  readonly bounces: number[] = [];
  readonly obstacles: Obstacles | undefined;
  facing: Axial | null;
  stoppedBy: Stop | undefined;
  /** The next point of its path. */
  waypoint: number;
  growth: Growth = [];
  private cells: CellSet | null;
  private swept: CellSweep | undefined;
  private left: number;

  constructor(situation: Situation, funnel: Funnel, { at, facing, cells }: Position, blow: () => number) {
    this.situation = situation;
    this.funnel = funnel;
    this.path = [at];
    this.facing = facing;
    this.cells = null;
    this.waypoint = situation.world.funnels[funnel.index].waypoint;
    this.left = budgetFor(funnel.rules.speed);
    this.obstacles = funnel.rules.stopsAtWalls ? new Obstacles(situation.setup, situation.world, blow) : undefined;
    if (cells) this.cover(cells);
  }

  get at(): Cell {
    return this.path[this.path.length - 1];
  }

  get position(): Position {
    return { at: this.at, facing: this.facing, cells: this.cells };
  }

  get hasMovementLeft(): boolean {
    return this.left >= STEP;
  }

  get track(): Track {
    return trackThrough(this.funnel.footprint.grid, this.path);
  }

  get sweep(): Sweep {
    return this.swept ?? new TrackSweep(this.track, this.funnel.footprint);
  }

  /** A front swings round at once, and sweeps nothing on the way. */
  face(facing: Axial): void {
    const { situation, funnel, cells, at } = this;
    if (this.facing?.q === facing.q && this.facing.r === facing.r) return;
    this.facing = facing;
    if (!cells || !funnel.rules.across) return;
    const turned = fittingCells(situation, funnel, at, facing);
    const kept = funnel.rules.spreads ? cells.cells() : turned.filter((cell) => cells.has(cell));
    this.covers.pop();
    this.cover(
      this.obstacles
        ? this.filledFrom(kept.length > 0 ? kept : cells.cells(), turned, Infinity)
        : new CellSet(cells.grid, [...kept, ...turned]),
    );
  }

  /** What would stop a step in this direction. */
  whatStops(direction: Direction, breaks = true): Stop | undefined {
    const { situation, funnel, obstacles, cells, at } = this;
    const { terrain } = situation.setup;
    const bound = boundCrossed(funnel, terrain.grid.step(at, direction));
    if (bound || !obstacles) return bound;
    if (!cells) return obstacles.stops(terrain.passage(funnel.footprint.size), at, direction, breaks);
    const stopOf = (cell: Cell): Stop | undefined => obstacles.stops(terrain.narrowest, cell, direction, breaks);
    if (funnel.rules.whenBlocked !== "flow") {
      const stops = this.ownCells(at)
        .filter((cell) => cells.has(cell))
        .map(stopOf);
      return stops.includes("wall") ? "wall" : stops.find(Boolean);
    }
    const stops = cells
      .cells()
      .filter((cell) => !cells.has(terrain.grid.step(cell, direction)))
      .map(stopOf);
    return stops.includes(undefined)
      ? undefined
      : stops.includes("cliff") && !stops.includes("wall")
        ? "cliff"
        : "wall";
  }

  /** Returns whether it took the step. If it did not, it is out of movement or `stoppedBy` something. */
  step(direction: Direction): boolean {
    const { situation, funnel, obstacles, cells, at } = this;
    const cost = costOfStep(situation.setup, direction);
    if (cost > this.left) {
      this.left = 0;
      return false;
    }
    this.stoppedBy = this.whatStops(direction);
    if (this.stoppedBy) return false;
    const { terrain } = situation.setup;
    this.left -= cost;
    this.path.push(terrain.grid.step(at, direction));
    if (cells) this.cover(this.moved(cells, direction));
    else obstacles?.pass(terrain.passage(funnel.footprint.size), at, direction, this.path.length - 1);
    return true;
  }

  /** It grows once it has moved. */
  grow(grown: number): void {
    const { situation, funnel, cells, covers } = this;
    if (!cells || !funnel.rules.spreads) return;
    this.growth = growthOf(situation, funnel, cells, grown, this.obstacles?.gates ?? situation.world);
    for (const [i, taken] of this.growth.entries()) this.swept?.add(taken, covers.length + i);
    this.cells = cells.with(this.growth.flat());
  }

  private cover(cells: CellSet): void {
    this.cells = cells;
    this.swept ??= new CellSweep();
    this.swept.add(cells.cells(), this.covers.length);
    this.covers.push(cells);
  }

  private ownCells(at: Cell): Cell[] {
    return shapeCells(this.situation.setup, this.funnel, at, this.facing);
  }

  /** Its shape with all that it would have spread over in the open, unless something steers that. */
  private grownCells(): readonly Cell[] {
    const { situation, funnel } = this;
    const own = new CellSet(funnel.footprint.grid, this.ownCells(this.at));
    const { grown } = situation.world.funnels[funnel.index];
    if (grown === 0 || funnel.rules.steeredBy?.length || !this.cells) return own.cells();
    const beside = this.cells.edge.flatMap((cell) => [cell, ...own.grid.neighbours(cell)]);
    const isInside = (cell: Cell): boolean => rangeBetween(situation.setup, own.closestCell(cell), cell) <= grown;
    return new CellSet(own.grid, beside).cells().filter(isInside);
  }

  /**
   * Whatever a wall holds back is lost, and it fills out its own shape again from the sides. A fast one does so on every
   * second step, and never right behind a wall, which leaves a lee.
   */
  private moved(cells: CellSet, direction: Direction): CellSet {
    const { obstacles } = this;
    const { grid } = cells;
    if (!obstacles)
      return new CellSet(
        grid,
        cells.cells().map((cell) => grid.step(cell, direction)),
      );
    const passage = this.situation.setup.terrain.narrowest;
    const passing = cells.cells().filter((cell) => !obstacles.stops(passage, cell, direction));
    for (const cell of passing) obstacles.pass(passage, cell, direction, this.path.length - 1);
    const moved = passing.map((cell) => grid.step(cell, direction));
    if (this.funnel.rules.whenBlocked === "flow" && this.funnel.rules.speed <= SEEPS_UP_TO)
      return this.filledFrom(moved, this.grownCells(), 1);
    const back = grid.turn(direction, grid.directions.length / 2);
    const exposed = this.ownCells(this.at).filter((cell) => passage.canStep(cell, back, obstacles.gates));
    return this.filledFrom(moved, exposed, this.path.length % 2);
  }

  /** These cells, and those of `shape` that are at most so many open steps from them. */
  private filledFrom(start: readonly Cell[], shape: readonly Cell[], steps: number): CellSet {
    const { grid } = this.funnel.footprint;
    const passage = this.situation.setup.terrain.narrowest;
    let cells = new CellSet(grid, start);
    const isReached = (to: Cell): boolean =>
      grid.directions.some((direction) => {
        const from = grid.step(to, direction, -1);
        return cells.has(from) && !this.obstacles?.stops(passage, from, direction, false);
      });
    for (let step = 0; step < steps; step++) {
      const reached = shape.filter((cell) => !cells.has(cell) && isReached(cell));
      if (reached.length === 0) break;
      cells = cells.with(reached);
    }
    return cells;
  }
}
