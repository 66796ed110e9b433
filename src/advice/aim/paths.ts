import { boundCrossed } from "../../engine/hazards/moves/mover.ts";
import { mostWallDamage, Obstacles } from "../../engine/hazards/moves/obstacles.ts";
import { FLOOD_DEPTH, LONGEST_CHANNEL, waterLevels } from "../../engine/hazards/shapes/channel.ts";
import { newWorld } from "../../engine/new-world.ts";
import type { Hazard, Setup } from "../../engine/setup.ts";
import { countsDouble } from "../../engine/space/distance.ts";
import type { Snapshot } from "../../engine/world.ts";
import { type Area, type Cell, cellsIn, inArea, type Point, sameCell } from "../../grid/cell.ts";
import type { Direction, Grid } from "../../grid/grid.ts";
import { IMPASSABLE, STEP, wayTo } from "../../grid/search/way.ts";
import { compile } from "../../scenario/compile/compile.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { movesLeft, ownWayOf } from "./aimed.ts";
import { cosine, crossesItself, distance, middleOf, minus } from "./geometry.ts";

/** Where a hazard starts, and then each cell that it goes to. */
export type Path = readonly Cell[];

const MOST_BENDS = 4;
const SHORTEST_LEG = 3;
// Each angle is given as its cosine, so a smaller number is a wider angle.
/** The sharpest bend: a little over 90 degrees for a hazard that turns freely, and a little over 45 for any other. */
const [SHARP, GENTLE] = [-0.2, 0.69];
/** The widest angle at which it comes in over an edge: 60 degrees. */
const WIDEST_ENTRY = 0.5;
/** A bend that is too slight to be worth a waypoint: 8 degrees. */
const STRAIGHT = 0.99;
/** The widest angle between any two legs: 135 degrees. */
const TURNED_BACK = -0.72;
/** A new start leaves at least this many cells between the hazard and anyone. */
const CLEARANCE = 3;
/** A way round walls is looked for only if it is at most this many times as long as the straight one. */
const LONGEST_DETOUR = 3;

/** The paths that would look right for one hazard: where it may start, how it may bend, and how far it gets. */
export class Paths {
  readonly setup: Setup;
  readonly world: Snapshot;
  readonly map: Scenario["map"];
  readonly grid: Grid;
  readonly hazard: Hazard;
  /** Where it stands, and the other places where it could come in. */
  readonly start: Cell;
  readonly entries: readonly Cell[];
  /** The cells that it can cover in what is left of the fight. */
  readonly range: number;
  /** From its middle to its side. */
  readonly halfWidth: number;
  readonly mostBends: number;
  /** It lifts or stays at its path's end, which can therefore come early. Any other would roam from there. */
  readonly canEndEarly: boolean;
  /** How many steps it has tested, which is most of its work. */
  stepsTested = 0;
  private readonly within: Area | undefined;
  private readonly moves: number;
  private readonly sharpest: number;
  private readonly neverClimbs: boolean;
  private readonly wind: Point | undefined;
  private readonly toMiddle: Point;
  private readonly obstacles: Obstacles | undefined;
  /** How far past the map its path goes on, so that it seldom roams back. */
  private readonly overrun: number;

  constructor(scenario: Scenario, index: number, keepsStart: boolean) {
    const setup = compile(scenario);
    const { course, within } = scenario.hazards[index];
    const [hazard, way] = [setup.hazards[index], ownWayOf(scenario.hazards[index])];
    const { rules, footprint } = hazard;
    const { grid } = footprint;
    [this.setup, this.map, this.hazard, this.grid, this.within] = [setup, scenario.map, hazard, grid, within];
    this.world = setup.standing ?? newWorld(setup, scenario.seed);
    this.start = this.world.funnels[index].at;
    this.moves = movesLeft(scenario, index);
    this.range = this.moves * rules.speed;
    this.halfWidth = Math.max(rules.across ?? 0, Math.sqrt(footprint.offsets.length)) / 2;
    this.toMiddle = minus(middleOf(footprint.cells([0, 0]).map((cell) => grid.center(cell))), grid.center([0, 0]));

    const keepsHeading = way === "straight" || way === "downhill";
    this.mostBends = keepsHeading && !hazard.isShaped ? 0 : rules.across ? 2 : MOST_BENDS;
    this.sharpest = keepsHeading || rules.across || way === "drift" || way === "flood" ? GENTLE : SHARP;
    this.neverClimbs = way === "downhill";
    const wind = way === "drift" ? windOf(scenario, this.world) : undefined;
    this.wind = wind && minus(grid.center(grid.step([0, 0], grid.towards(wind))), grid.center([0, 0]));
    const end = course.moves === "path" ? course.afterPath : "wander";
    this.canEndEarly = way !== "flood" && (end === "lift" || end === "stay");
    this.overrun = !this.canEndEarly && ["random", "chase", "fire"].includes(way) ? rules.speed : 0;
    // A front that flows is stopped only where all of it meets a wall.
    const isStopped = rules.stopsAtWalls && !(rules.across && "whenBlocked" in rules && rules.whenBlocked === "flow");
    this.obstacles = isStopped ? new Obstacles(setup, this.world, () => mostWallDamage(hazard)) : undefined;
    this.entries = keepsStart || scenario.game ? [] : this.findEntries();
  }

  middle(at: Cell): Point {
    const { x, y } = this.grid.center(at);
    return { x: x + this.toMiddle.x, y: y + this.toMiddle.y };
  }

  /** The place that puts its middle over a point. */
  cellUnder(point: Point): Cell {
    const [x, y] = this.grid.cellAt(minus(point, this.toMiddle));
    return [x | 0, y | 0];
  }

  /**
   * The path that it would follow through these cells, cut where it stops or the fight ends, if that looks right.
   * With `runsOn`, the last leg goes on in its line for as long as it can.
   */
  through(cells: Path, runsOn: boolean): Path | undefined {
    const { grid } = this;
    let path: Path = this.withDetours(cells.filter((cell, i) => i === 0 || !sameCell(cell, cells[i - 1])));
    path = this.withoutSlightBends(path);
    if (path.length < 2) return undefined;
    if (runsOn || !this.canEndEarly) {
      const [from, to] = path.slice(-2);
      path = path.with(-1, grid.step(from, grid.offset(from, to), Math.ceil(LONGEST_CHANNEL / grid.steps(from, to))));
    }
    // A line that is cut short can round to other cells, so it is followed again.
    for (let tries = 0; tries < 3; tries++) {
      const { ends, cells: passed } = this.follow(path);
      const isWhole = ends.length === path.length && sameCell(ends[ends.length - 1], path[path.length - 1]);
      if (isWhole) return this.looksRight(path, passed) ? path : undefined;
      if (ends.length < 2) return undefined;
      path = ends;
    }
    return undefined;
  }

  private withoutSlightBends(path: Path): Path {
    const leg = (i: number): Point => minus(this.grid.center(path[i + 1]), this.grid.center(path[i]));
    const slight = path.findIndex((_, i) => i > 0 && i < path.length - 1 && cosine(leg(i - 1), leg(i)) > STRAIGHT);
    return slight < 0 ? path : this.withoutSlightBends(path.toSpliced(slight, 1));
  }

  /** Each place that it passes through. */
  cellsAlong(path: Path): Cell[] {
    const { cells } = this.follow(path);
    return cells.slice(0, this.range + 1);
  }

  /** `ends` has the end of each leg, as far as it gets. */
  private follow(path: Path): { ends: Cell[]; cells: Cell[] } {
    const { grid, hazard, setup } = this;
    const [ends, cells] = [[path[0]], [path[0]]];
    const fullMove = hazard.rules.speed * STEP + 1;
    // A flood's channel is drawn to its end, however far the water gets.
    let [left, moves] = [fullMove, hazard.type === "flood" ? Infinity : this.moves];
    let stepsOffMap = this.isOnMap(path[0]) ? 0 : -Infinity;
    for (let leg = 1, at = path[0]; leg < path.length; leg++) {
      while (!sameCell(at, path[leg]) && stepsOffMap <= this.overrun && cells.length < LONGEST_CHANNEL) {
        const direction = grid.along(path[leg - 1], path[leg], at, () => true) as Direction;
        const cost = countsDouble(setup, direction) ? STEP + 1 : STEP;
        if (cost > left) [left, moves] = [fullMove, moves - 1];
        if (moves === 0 || !this.canStep(at, direction)) break;
        left -= cost;
        at = grid.step(at, direction);
        cells.push(at);
        stepsOffMap = this.isOnMap(at) ? 0 : stepsOffMap + 1;
      }
      if (!sameCell(at, path[leg - 1])) ends.push(at);
      if (!sameCell(at, path[leg])) break;
    }
    return { ends, cells };
  }

  private canStep(from: Cell, direction: Direction): boolean {
    const { hazard, setup, obstacles } = this;
    const { footprint } = hazard;
    const { terrain } = setup;
    const to = this.grid.step(from, direction);
    this.stepsTested++;
    if (!this.isInBounds(to)) return false;
    if (this.neverClimbs && terrain.heights.under(footprint, to) > terrain.heights.under(footprint, from)) return false;
    return !obstacles?.stops(terrain.passage(hazard.isShaped ? 1 : footprint.size), from, direction);
  }

  private isInBounds(at: Cell): boolean {
    const { hazard, setup } = this;
    if (hazard.type === "funnel") return !boundCrossed(hazard, at);
    return !setup.terrain.walled || hazard.footprint.whollyIn(at, setup.terrain.area);
  }

  private isOnMap([x, y]: Cell): boolean {
    const [{ before, after }, { to }] = [this.hazard.footprint, this.setup.terrain.area];
    return x + after >= 0 && y + after >= 0 && x - before <= to[0] && y - before <= to[1];
  }

  private looksRight(path: Path, cells: readonly Cell[]): boolean {
    const { grid, hazard, wind } = this;
    const points = path.map((cell) => grid.center(cell));
    const legs = points.slice(1).map((point, i) => minus(point, points[i]));
    const shortest = Math.min(SHORTEST_LEG, this.range);
    const onMap = cells.filter((cell) => this.isOnMap(cell));
    if (legs.length > this.mostBends + 1 || onMap.length <= shortest || crossesItself(points)) return false;
    if (legs.some((_, i) => grid.steps(path[i], path[i + 1]) < shortest)) return false;
    if (
      legs.some((leg, i) => (i > 0 && cosine(leg, legs[i - 1]) < this.sharpest) || (wind && cosine(leg, wind) < GENTLE))
    )
      return false;
    if (legs.some((leg) => legs.some((other) => cosine(leg, other) < TURNED_BACK))) return false;
    if (!sameCell(path[0], this.start) && !this.comesIn(path[0], legs[0])) return false;
    if (hazard.type !== "flood") return true;
    const { heights } = this.setup.terrain;
    const levels = waterLevels(cells, hazard.footprint, heights, hazard.rules.flood.depth ?? FLOOD_DEPTH);
    return heights.isFlat || cells.every((cell, step) => heights.lowestUnder(hazard.footprint, cell) < levels[step]);
  }

  /** For one that walls stop and that can turn: the corners of a way round them, where a leg is blocked. */
  private withDetours(cells: Path): Path {
    const { grid, setup } = this;
    if (!this.obstacles || this.sharpest !== SHARP) return cells;
    const isClear = (from: Cell, to: Cell): boolean => sameCell(this.follow([from, to]).ends.at(-1) as Cell, to);
    const path = [cells[0]];
    for (const to of cells.slice(1)) {
      const from = path[path.length - 1];
      const goal = { stepsLeft: (at: Cell) => grid.steps(at, to), isMet: (at: Cell) => sameCell(at, to) };
      const cost = (at: Cell, direction: Direction): number => (this.canStep(at, direction) ? STEP : IMPASSABLE);
      const budget = Math.min(this.range, LONGEST_DETOUR * grid.steps(from, to), 100) * STEP;
      const isSearched = inArea(from, setup.pathfinder.area) && !isClear(from, to);
      const found = isSearched
        ? setup.pathfinder.find(from, goal, { costs: { grid, of: cost }, shuns: undefined }, STEP, budget)
        : undefined;
      for (let way = found ? wayTo(found).map(({ at }) => at) : []; way.length > 2; ) {
        const [corner] = way;
        way = way.slice(
          Math.max(
            1,
            way.findLastIndex((cell) => isClear(corner, cell)),
          ),
        );
        if (way.length > 1) path.push(way[0]);
      }
      path.push(to);
    }
    return path;
  }

  /** Whether all of it is on the map, and in any area that it is kept within. */
  private isInside(at: Cell): boolean {
    const { footprint } = this.hazard;
    return footprint.whollyIn(at, this.setup.terrain.area) && (!this.within || footprint.whollyIn(at, this.within));
  }

  private findEntries(): Cell[] {
    const { hazard, setup, grid } = this;
    const { footprint, rules } = hazard;
    const { terrain, creatures } = setup;
    const clearance = CLEARANCE + (rules.reach ?? 0);
    return cellsIn(terrain.area).filter(
      (at) =>
        this.isInside(at) &&
        grid.directions.some((direction) => !this.isInside(grid.step(at, direction))) &&
        (!rules.stopsAtWalls || terrain.passage(footprint.size).fits(at, this.world)) &&
        creatures.every((one) => footprint.gap(at, one.footprint, one.at) > clearance),
    );
  }

  /** It heads in from the edge, and does not just appear there. Nor does a front's wing land on anyone. */
  private comesIn(at: Cell, heading: Point): boolean {
    const { grid, hazard, halfWidth } = this;
    const outside = grid.neighbours(at).filter((cell) => !this.isInside(cell));
    const inwards = minus(grid.center(at), middleOf(outside.map((cell) => grid.center(cell))));
    if (!hazard.rules.across) return cosine(heading, inwards) >= WIDEST_ENTRY;
    const middle = this.middle(at);
    const isClear = (place: Point): boolean => {
      const away = distance(place, middle);
      const ahead = away * cosine(minus(place, middle), heading);
      return away > halfWidth + CLEARANCE || ahead > CLEARANCE + Math.sqrt(hazard.footprint.offsets.length) / 2;
    };
    return cosine(heading, inwards) >= GENTLE && this.setup.creatures.every((one) => isClear(grid.center(one.at)));
  }
}

/** Where it is known before the dice are rolled. */
function windOf({ wind, weather }: Scenario, world: Snapshot): Scenario["wind"] {
  return world.wind ?? weather.findLast((one) => one.start <= 1 && one.wind)?.wind ?? wind;
}
