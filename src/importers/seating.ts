import { FOOTPRINTS, type Size } from "../engine/size.ts";
import { type Cell, clampTo, type Point } from "../grid/cell.ts";
import { Footprint } from "../grid/footprint.ts";
import type { Gates } from "../grid/map-data.ts";
import { nearest } from "../grid/nearest.ts";
import { Terrain } from "../grid/terrain.ts";
import type { Scenario } from "../scenario/scenario.ts";

/** Finds creatures a place on a map where they touch no wall and no other creature. */
export class Seating {
  private readonly scenario: Scenario;
  private readonly terrain: Terrain;
  private readonly gates: Gates;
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

  leave(at: Cell, size: Size): void {
    for (const cell of this.cellsOf(at, size)) this.taken.delete(String(cell));
  }

  occupy(at: Cell, size: Size): void {
    for (const cell of this.cellsOf(at, size)) this.taken.add(String(cell));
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
    if (!this.terrain.grid.hex) return FOOTPRINTS[size].square;
    return size === "immense" ? this.scenario.book.settings.immenseHexes : FOOTPRINTS[size].hex;
  }
}
