import seedrandom from "seedrandom";
import { type Cell, type Point, sameCell } from "../../grid/cell.ts";
import { THREAT_RANGE } from "../../odds/threats.ts";
import { distance, distanceToLine, middleOf, minus, plus } from "./geometry.ts";
import type { Path, Paths } from "./paths.ts";
import type { Target, Targets } from "./targets.ts";

/** Changes that are tried on a path, by its shape alone, before any fight is played on it. */
const IMPROVEMENTS = 24;
/** A hazard may have few paths or none, so the looking for each one ends after this many tries. */
const TRIES = 25;

/** Draws paths that might do, and paths that differ a little from a good one. It never gives the same path twice. */
export class Proposals {
  private readonly paths: Paths;
  private readonly targets: Targets;
  private readonly random: () => number;
  private readonly given = new Set<string>();

  constructor(paths: Paths, targets: Targets, seed: string) {
    this.paths = paths;
    this.targets = targets;
    this.random = seedrandom.tychei(`${seed}/paths`);
  }

  /** Two in three are bent towards what the wish is about. The rest are left as they fall, since shape is only a guess. */
  fresh(): Path | undefined {
    return this.unused(() => {
      const path = this.drawn();
      return path && this.random() < 2 / 3 ? this.improved(path) : path;
    });
  }

  near(path: Path): Path | undefined {
    return this.unused(() => this.changed(path));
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
  private stop(): Point {
    const { paths, targets } = this;
    const { width, height } = paths.setup.terrain.map;
    if (targets.reached.length === 0 || this.random() < 0.15)
      return paths.grid.center([Math.floor(this.random() * width), Math.floor(this.random() * height)]);
    const target = this.pick(this.pick(targets.reached));
    const point = this.random() < 0.5 ? middleOf(target) : this.pick(target);
    return plus(point, this.shift(paths.halfWidth + THREAT_RANGE + 1));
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

  private drawn(): Path | undefined {
    const { paths } = this;
    const stops = Array.from({ length: 1 + Math.floor(this.random() * Math.min(3, paths.mostBends + 1)) }, () =>
      this.stop(),
    );
    const cells = [this.startFor(stops[0])];
    while (stops.length > 0) {
      const here = paths.middle(cells[cells.length - 1]);
      stops.sort((a, b) => distance(b, here) - distance(a, here));
      cells.push(paths.cellUnder(stops.pop() as Point));
    }
    return paths.through(cells, this.random() < 0.8);
  }

  private changed(path: Path): Path | undefined {
    const { paths } = this;
    const moved = (cell: Cell, by: Point): Cell => paths.cellUnder(plus(paths.middle(cell), by));
    const entryNear = (cell: Cell): Cell =>
      paths.entries.reduce(
        (best, one) => (paths.grid.distanceSquared(one, cell) < paths.grid.distanceSquared(best, cell) ? one : best),
        paths.start,
      );
    const [i, by, kind] = [1 + Math.floor(this.random() * (path.length - 1)), this.shift(5), this.random()];
    const runsOn = this.random() < 0.6;
    if (kind < 0.35) return paths.through(path.with(i, moved(path[i], by)), runsOn);
    if (kind < 0.5) {
      const start = sameCell(path[0], paths.start) ? path[0] : entryNear(moved(path[0], by));
      return paths.through([start, ...path.slice(1).map((cell) => moved(cell, by))], runsOn);
    }
    if (kind < 0.6) return paths.through(path.with(0, entryNear(moved(path[0], plus(by, by)))), runsOn);
    if (kind < 0.65) return paths.through(path.with(0, this.startFor(paths.middle(path[1]))), runsOn);
    if (kind < 0.73) return paths.through(path.toSpliced(i, 1), runsOn);
    const [from, to] = [paths.middle(path[i - 1]), paths.middle(path[i])];
    const onLeg = plus(from, minus(to, from), this.random());
    if (kind < 0.83) return paths.through(path.toSpliced(i, 0, paths.cellUnder(plus(onLeg, by))), runsOn);
    const stop = paths.cellUnder(this.stop());
    if (kind < 0.9) return paths.through(path.toSpliced(i, this.random() < 0.5 ? 0 : 1, stop), runsOn);
    return paths.through([...path.slice(0, i), paths.cellUnder(onLeg), ...(runsOn ? [stop] : [])], runsOn);
  }

  /** Each has its own idea of how closely to pass, and of how much it matters to keep clear, so that they differ. */
  private improved(first: Path): Path {
    const { paths, targets } = this;
    const [passing, caution] = [this.random() * THREAT_RANGE, this.random()];
    const merit = (path: Path): number => {
      const line = path.map((cell) => paths.middle(cell));
      const closeness = (part: readonly Target[], within: number): number =>
        meanOf(part, (target) =>
          meanOf(target, (point) => {
            const gap = distanceToLine(point, line) - paths.halfWidth - (target.length > 1 ? 0 : within);
            return gap <= 0 ? 1 : 0.5 / (1 + gap / 3);
          }),
        );
      const reached = meanOf(targets.reached, (part) => closeness(part, passing));
      return reached - 0.5 * caution * meanOf(targets.spared, (part) => closeness(part, 0)) - 0.01 * path.length;
    };
    let [best, most] = [first, merit(first)];
    for (let i = 0; i < IMPROVEMENTS; i++) {
      const other = this.changed(best);
      const value = other ? merit(other) : -Infinity;
      if (other && value > most) [best, most] = [other, value];
    }
    return best;
  }
}

function meanOf<One>(list: readonly One[], value: (one: One) => number): number {
  return list.reduce((sum, one) => sum + value(one), 0) / (list.length || 1);
}
