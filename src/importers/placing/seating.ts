import type { Size } from "../../engine/creatures/size.ts";
import { type Cell, clampTo, inArea, type Point } from "../../grid/cell.ts";
import { nearerTo, nearest } from "../../grid/nearest.ts";
import { Footprint } from "../../grid/shapes/footprint.ts";
import { CLIFF } from "../../grid/terrain/heights.ts";
import type { Gates } from "../../grid/terrain/map-data.ts";
import { Terrain } from "../../grid/terrain/terrain.ts";
import { footprintOf } from "../../scenario/resolve/creatures.ts";
import type { Scenario } from "../../scenario/scenario.ts";

/** Finds creatures a place on a map where they touch no wall and no other creature. */
export class Seating {
  private readonly scenario: Scenario;
  private readonly terrain: Terrain;
  private readonly gates: Gates;
  private readonly shut: Gates = { doors: [], broken: {} };
  private readonly taken = new Set<string>();

  constructor(scenario: Scenario) {
    this.scenario = scenario;
    this.terrain = new Terrain(scenario.map);
    this.gates = { doors: scenario.map.doors.map(({ open }) => open), broken: {} };
    for (const { at, size } of scenario.creatures) this.occupy(at, size);
    // Nobody is put down inside a funnel.
    for (const { at, size } of scenario.hazards)
      for (const cell of new Footprint(this.terrain.grid, size).cells(at)) this.taken.add(String(cell));
  }

  /** The `at` cell that puts a creature's middle closest to a point. */
  cellFor(middle: Point, size: Size): Cell {
    const { grid } = this.terrain;
    const centres = this.cellsOf([0, 0], size).map((cell) => grid.center(cell));
    const shifted = (axis: "x" | "y"): number =>
      middle[axis] + grid.center([0, 0])[axis] - centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
    const [x, y] = grid.cellAt({ x: shifted("x"), y: shifted("y") });
    return [x + 0, y + 0];
  }

  /** Takes that very place, if it is free. */
  take(at: Cell, size: Size): boolean {
    const free = this.isFree(at, size);
    if (free) this.occupy(at, size);
    return free;
  }

  /** Takes the nearest free place, if the map has one. */
  takeNear(wanted: Cell, size: Size): Cell | undefined {
    const { grid, area, map } = this.terrain;
    const at = nearest(grid, clampTo(wanted, area), Math.max(map.width, map.height), (at) => this.isFree(at, size));
    if (at) this.occupy(at, size);
    return at;
  }

  /** Takes the free place that is the shortest walk away, so that no wall comes between. A full room overflows by its doors. */
  takeBeside(from: Cell, size: Size): Cell | undefined {
    for (const gates of [this.shut, undefined]) {
      for (const cells of this.walksFrom(from, gates)) {
        const at = cells.find((cell) => this.take(cell, size));
        if (at) return at;
      }
    }
    return this.takeNear(from, size);
  }

  /** The free cell nearest to `wanted` whose room holds creatures of all these sizes. */
  roomFor(sizes: readonly Size[], wanted: Cell): Cell {
    const { grid, map } = this.terrain;
    const needed = sizes.reduce((sum, size) => sum + this.cellsOf([0, 0], size).length, 0);
    const hasRoom = new Map<string, boolean>();
    const measure = (start: Cell): boolean => {
      const room: Cell[] = [];
      for (const cells of this.walksFrom(start, this.shut))
        if (room.push(...cells.filter((cell) => this.isFree(cell, "medium"))) >= needed) break;
      for (const cell of room) hasRoom.set(String(cell), room.length >= needed);
      return room.length >= needed;
    };
    const suits = (at: Cell): boolean => this.isFree(at, "medium") && (hasRoom.get(String(at)) ?? measure(at));
    return nearest(grid, wanted, Math.max(map.width, map.height), suits) ?? wanted;
  }

  leave(at: Cell, size: Size): void {
    for (const cell of this.cellsOf(at, size)) this.taken.delete(String(cell));
  }

  occupy(at: Cell, size: Size): void {
    for (const cell of this.cellsOf(at, size)) this.taken.add(String(cell));
  }

  /** The cells of the map that are no steps away, then one, and so on. Without `gates`, every door is open and every cliff climbed. */
  private *walksFrom(start: Cell, gates: Gates | undefined): Generator<Cell[]> {
    const { grid, area, heights } = this.terrain;
    const passage = this.terrain.narrowest;
    const seen = new Set([String(start)]);
    for (let cells = [start]; cells.length > 0; ) {
      yield cells;
      const further: Cell[] = [];
      for (const cell of cells) {
        for (const direction of grid.directions) {
          const next = grid.step(cell, direction);
          if (!inArea(next, area) || seen.has(String(next)) || !passage.canStep(cell, direction, gates)) continue;
          if (gates && Math.abs(heights.at(next) - heights.at(cell)) >= CLIFF) continue;
          seen.add(String(next));
          further.push(next);
        }
      }
      cells = further.sort((a, b) => nearerTo(grid, start, a, b));
    }
  }

  private isFree(at: Cell, size: Size): boolean {
    const { terrain } = this;
    const passage = terrain.passage(this.footprintOf(size));
    return (
      passage.footprint.whollyIn(at, terrain.area) &&
      passage.fits(at, this.gates) &&
      !terrain.touchesLayer("fire", passage.footprint, at) &&
      this.cellsOf(at, size).every((cell) => !this.taken.has(String(cell)))
    );
  }

  private cellsOf(at: Cell, size: Size): Cell[] {
    return this.terrain.passage(this.footprintOf(size)).footprint.cells(at);
  }

  private footprintOf(size: Size): number {
    return footprintOf(size, this.terrain.grid.hex, this.scenario.book.settings);
  }
}
