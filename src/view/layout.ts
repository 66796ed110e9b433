import type { Cell, Point } from "../grid/cell.ts";
import { Grid } from "../grid/grid.ts";
import { Footprint } from "../grid/shapes/footprint.ts";
import { Heights } from "../grid/terrain/heights.ts";
import type { Scenario } from "../scenario/scenario.ts";

/** A creature's or a funnel's place in the picture. Lengths are in cells. */
export class Body {
  readonly footprint: Footprint;
  /** Of the circle that stands for it. */
  readonly radius: number;
  private readonly shift: Point;

  constructor(grid: Grid, size: number) {
    this.footprint = new Footprint(grid, size);
    this.radius = grid.hex ? Math.sqrt(size) * (size === 1 ? 0.5 : 0.48) : size / 2;
    const origin = grid.center([0, 0]);
    const centres = this.footprint.cells([0, 0]).map((cell) => grid.center(cell));
    const mean = (axis: "x" | "y"): number => centres.reduce((sum, point) => sum + point[axis], 0) / centres.length;
    this.shift = { x: mean("x") - origin.x, y: mean("y") - origin.y };
  }

  /** The middle of its cells. For three hexes, that is the corner that they share. */
  middle(at: Cell): Point {
    const { x, y } = this.footprint.grid.center(at);
    return { x: x + this.shift.x, y: y + this.shift.y };
  }

  /** Its middle after a number of steps along a path, which need not be whole. */
  along(path: readonly Cell[], steps: number): Point {
    const whole = Math.min(Math.floor(steps), path.length - 1);
    return between(this.middle(path[whole]), this.middle(path[Math.min(whole + 1, path.length - 1)]), steps - whole);
  }
}

export class Layout {
  readonly scenario: Scenario;
  readonly grid: Grid;
  /** The far corner of the map. */
  readonly extent: Point;
  readonly creatures: readonly Body[];
  readonly funnels: readonly Body[];
  readonly objects: readonly Body[];
  readonly heights: Heights;
  /** The map is painted without the doors, objects and labels that the GM hides. */
  readonly forPlayers: boolean = false;
  private readonly indexes: Map<string, number>;

  constructor(scenario: Scenario) {
    const grid = new Grid(scenario.map.layout);
    this.scenario = scenario;
    this.grid = grid;
    this.extent = grid.extent(scenario.map.width, scenario.map.height);
    this.creatures = scenario.creatures.map(({ footprint }) => new Body(grid, footprint));
    this.funnels = scenario.hazards.map(({ size }) => new Body(grid, size));
    const bodies = new Map<number, Body>();
    this.objects = scenario.map.objects.map(({ footprint }) => {
      const body = bodies.get(footprint) ?? new Body(grid, footprint);
      bodies.set(footprint, body);
      return body;
    });
    this.heights = new Heights(grid, scenario.map);
    this.indexes = new Map([scenario.creatures, scenario.hazards].flatMap((list) => list.map(({ id }, i) => [id, i])));
  }

  /** A creature's place among the creatures, or a funnel's among the funnels. */
  indexOf(id: string): number {
    return this.indexes.get(id) ?? -1;
  }
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function clamp(value: number, min = 0, max = 1): number {
  return Math.min(max, Math.max(min, value));
}

export function smooth(share: number): number {
  const t = clamp(share);
  return t * t * (3 - 2 * t);
}

/** The index of the last item that starts at or before `time`, or -1. The items are in order of time. */
export function lastStarted(items: readonly { readonly start: number }[], time: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].start <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
