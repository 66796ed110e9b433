import seedrandom from "seedrandom";
import { type Cell, type Point, sameCell } from "../../grid/cell.ts";
import { THREAT_RANGE } from "../../odds/counting/threats.ts";
import { distance, middleOf, minus, plus } from "./geometry.ts";
import type { Path, Paths } from "./paths.ts";
import { closeness, type PartTargets, touching } from "./targets.ts";

/** Changes that are tried on a path, by its shape alone, before any fight is played on it. */
const IMPROVEMENTS = 24;
/** A hazard may have few paths or none, so the looking for each one ends after this many tries. */
const TRIES = 25;

/** Draws paths that might do, and paths that differ a little from a good one. It never gives the same path twice. */
export class Proposals {
  private readonly paths: Paths;
  private readonly goals: readonly PartTargets[];
  private readonly random: () => number;
  private readonly given = new Set<string>();
  private drawnSoFar = 0;

  constructor(paths: Paths, goals: readonly PartTargets[], seed: string) {
    this.paths = paths;
    this.goals = goals;
    this.random = seedrandom.tychei(`${seed}/paths`);
  }

  /**
   * A new path. Of every four, two are improved towards the whole wish. One serves a single part, which shows whether
   * that part can be met at all. One is left as it was drawn, since a path's shape is only a guess at its odds.
   */
  fresh(): Path | undefined {
    const { goals } = this;
    const turn = this.drawnSoFar++;
    const alone = turn % 4 === 1 ? goals[(turn >> 2) % goals.length] : undefined;
    return this.unused(() => {
      const path = this.drawn(alone ? [alone] : goals);
      if (!path || turn % 4 === 3) return path;
      if (alone)
        return this.improved(
          path,
          goals.map((goal) => Number(goal === alone)),
          IMPROVEMENTS,
          0,
        );
      // Whether to keep clear of something is left to chance, since the wish may also want it reached.
      return this.improved(
        path,
        goals.map(({ needsHarm }) => (needsHarm ? 1 : this.random() / 2)),
        IMPROVEMENTS,
      );
    });
  }

  /** `isMissed` has each part of the wish that this path fails. Half of the changes are made to mend those. */
  near(path: Path, isMissed: readonly boolean[] = []): Path | undefined {
    const weights = this.goals.map(({ needsHarm }, i) => (needsHarm ? 1 : 0.1) + (isMissed[i] ? this.random() / 2 : 0));
    const mends = isMissed.includes(true) && this.random() < 0.5;
    return this.unused(() => (mends ? this.improved(path, weights, IMPROVEMENTS / 2) : this.changed(path)));
  }

  private unused(make: () => Path | undefined): Path | undefined {
    for (let tries = 0; tries < TRIES; tries++) {
      const path = make();
      if (!path || this.given.has(path.join(" "))) continue;
      this.given.add(path.join(" "));
      return path;
    }
    return undefined;
  }

  private pick<One>(list: readonly One[]): One {
    return list[Math.floor(this.random() * list.length)];
  }

  /** Small shifts are the likelier. */
  private shift(most: number): Point {
    const part = (): number => (this.random() - this.random()) * most;
    return { x: part(), y: part() };
  }

  /** A point at or beside something that the wish wants reached, or now and then anywhere. */
  private waypoint(goals = this.goals): Point {
    const { paths } = this;
    const { width, height } = paths.map;
    const reached = goals.filter(({ needsHarm, targets }) => needsHarm && targets.length > 0);
    if (reached.length === 0 || this.random() < 0.15)
      return paths.grid.center([Math.floor(this.random() * width), Math.floor(this.random() * height)]);
    const target = this.pick(this.pick(reached).targets);
    const point = this.random() < 0.5 ? middleOf(target) : this.pick(target);
    return this.random() < 0.3 ? point : plus(point, this.shift(paths.halfWidth + THREAT_RANGE + 1));
  }

  /** Its own start, or an entry from which the point is in range. */
  private startFor(point: Point): Cell {
    const { start, entries, range } = this.paths;
    if (entries.length === 0 || this.random() < 0.35) return start;
    const away = (cell: Cell): number => distance(this.paths.middle(cell), point);
    let best = this.pick(entries);
    for (let tries = 0; tries < TRIES && away(best) > range * 0.6; tries++) {
      const other = this.pick(entries);
      if (away(other) < away(best)) best = other;
    }
    return best;
  }

  private drawn(goals: readonly PartTargets[]): Path | undefined {
    const { paths } = this;
    const waypoints = Array.from({ length: 1 + Math.floor(this.random() * Math.min(3, paths.mostBends + 1)) }, () =>
      this.waypoint(goals),
    );
    const cells = [this.startFor(waypoints[0])];
    while (waypoints.length > 0) {
      const here = paths.middle(cells[cells.length - 1]);
      waypoints.sort((a, b) => distance(b, here) - distance(a, here));
      cells.push(paths.cellUnder(waypoints.pop() as Point));
    }
    return paths.through(cells, this.random() < 0.8);
  }

  /** The path with one random change: a waypoint or its start moved, a waypoint added or dropped, or a new end. */
  private changed(path: Path): Path | undefined {
    const { paths } = this;
    const moved = (cell: Cell, by: Point): Cell => paths.cellUnder(plus(paths.middle(cell), by));
    const entryNear = (cell: Cell): Cell =>
      paths.entries.reduce(
        (best, one) => (paths.grid.distanceSquared(one, cell) < paths.grid.distanceSquared(best, cell) ? one : best),
        paths.start,
      );
    const [i, by, roll] = [1 + Math.floor(this.random() * (path.length - 1)), this.shift(5), this.random()];
    const runsOn = this.random() < 0.6;
    if (paths.canEndEarly && this.random() < 0.15) return paths.through(this.cutShort(path), false);
    if (roll < 0.35) return paths.through(path.with(i, moved(path[i], by)), runsOn);
    if (roll < 0.5) {
      const start = sameCell(path[0], paths.start) ? path[0] : entryNear(moved(path[0], by));
      return paths.through([start, ...path.slice(1).map((cell) => moved(cell, by))], runsOn);
    }
    if (roll < 0.6) return paths.through(path.with(0, entryNear(moved(path[0], plus(by, by)))), runsOn);
    if (roll < 0.65) return paths.through(path.with(0, this.startFor(paths.middle(path[1]))), runsOn);
    if (roll < 0.73) return paths.through(path.toSpliced(i, 1), runsOn);
    const [from, to] = [paths.middle(path[i - 1]), paths.middle(path[i])];
    const onLeg = plus(from, minus(to, from), this.random());
    if (roll < 0.83) return paths.through(path.toSpliced(i, 0, paths.cellUnder(plus(onLeg, by))), runsOn);
    const waypoint = paths.cellUnder(this.waypoint());
    if (roll < 0.9) return paths.through(path.toSpliced(i, this.random() < 0.5 ? 0 : 1, waypoint), runsOn);
    return paths.through([...path.slice(0, i), paths.cellUnder(onLeg), ...(runsOn ? [waypoint] : [])], runsOn);
  }

  private cutShort(path: Path): Path {
    const [from, to] = path.slice(-2).map((cell) => this.paths.middle(cell));
    return path.with(-1, this.paths.cellUnder(plus(from, minus(to, from), this.random())));
  }

  /** The best by its shape after a few changes. `weights` says how much each goal counts. */
  private improved(first: Path, weights: readonly number[], changes: number, passing = this.passing()): Path {
    const { paths, goals } = this;
    const merit = (path: Path): number =>
      goals.reduce((sum, { targets, needsHarm }, i) => {
        if (weights[i] === 0) return sum;
        return (
          sum + weights[i] * (needsHarm ? closeness(paths, path, targets, passing) : -touching(paths, path, targets))
        );
      }, -0.02 * path.length);
    let [best, most] = [first, merit(first)];
    for (let i = 0; i < changes; i++) {
      const other = this.changed(best);
      const value = other ? merit(other) : -Infinity;
      if (other && value > most) [best, most] = [other, value];
    }
    return best;
  }

  /** The cells by which a path may miss its targets, so that some paths cross them and some only threaten them. */
  private passing(): number {
    return this.random() < 0.4 ? 0 : this.random() * (THREAT_RANGE + 0.5);
  }
}
