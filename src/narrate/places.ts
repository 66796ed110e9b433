import { rangeBetween } from "../engine/space/distance.ts";
import type { Snapshot } from "../engine/world.ts";
import { type Cell, inArea, mapArea } from "../grid/cell.ts";
import { Grid } from "../grid/grid.ts";
import { Footprint } from "../grid/shapes/footprint.ts";
import { compile } from "../scenario/compile/compile.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { distanceWords } from "./distances.ts";
import { type Landmark, landmarksOf } from "./landmarks.ts";
import { bearing, offMapWords } from "./words.ts";

/** A landmark that is further off than this does not help to find a place. */
const NEAR = 5;
export const ENCLOSURE = /\b(wall|fence|palisade|hedge)s?$/i;

interface Sighting {
  readonly landmark: Landmark;
  /** Its nearest cell, and the steps from there to the nearest of the body's. */
  readonly cell: Cell;
  readonly gap: number;
  readonly isInside: boolean;
}

/** Names places as a GM would, with no cell numbers. `size` is a creature's `footprint`. */
export class Places {
  readonly grid: Grid;
  private readonly scenario: Scenario;
  private readonly landmarks: readonly Landmark[];

  /** The world is by default that of the scenario's game, if it has one. */
  constructor(scenario: Scenario, world: Snapshot | undefined = scenario.game?.steps.at(-1)?.world) {
    this.scenario = scenario;
    this.grid = new Grid(scenario.map.layout);
    this.landmarks = landmarksOf(scenario, this.grid, world);
  }

  /** Any place: "in the ditch", "15 feet north of the barn", or "in the north-west of the map". */
  name(at: Cell, size = 1): string {
    return this.landmark(at, size) ?? this.near(at, size) ?? this.onMap(at);
  }

  /** "in the root cellar", "on the high ground", "at the oak" or "just north of the barn", if it is in or beside anything. */
  landmark(at: Cell, size = 1): string | undefined {
    const seen = this.sightings(at, size, 1);
    const [inner, ...outer] = seen
      .filter(({ isInside }) => isInside)
      .map(({ landmark }) => landmark)
      .sort((a, b) => rankOf(a) - rankOf(b) || a.cells.length - b.cells.length);
    const building = inner?.isCellar && !inner.isNamed && outer.find(({ isNamed, word }) => isNamed && word === "in");
    if (building) return `in the cellar of ${building.name}`;
    // Nobody stands in a wall.
    if (inner) return `${inner.word === "in" && ENCLOSURE.test(inner.name) ? "inside" : inner.word} ${inner.name}`;
    const [beside] = seen.filter(({ landmark }) => landmark.isNamed || landmark.word === "at");
    if (!beside) return undefined;
    const { landmark, cell, gap } = beside;
    if (landmark.word === "at") return `at ${landmark.name}`;
    return `${gap === 0 ? "at the edge" : `just ${bearing(this.grid, cell, at)}`} of ${landmark.name}`;
  }

  /** "15 feet north of the barn", if something with a name is close enough. */
  near(at: Cell, size = 1): string | undefined {
    const seen = this.sightings(at, size, NEAR).find(({ landmark, gap }) => landmark.isNamed && gap > 0);
    return seen && `${this.distance(seen.gap)} ${bearing(this.grid, seen.cell, at)} of ${seen.landmark.name}`;
  }

  /** "15 feet north-east", with diagonals as the game counts them. */
  way(from: Cell, to: Cell): string {
    return `${this.distance(rangeBetween(compile(this.scenario), from, to))} ${bearing(this.grid, from, to)}`;
  }

  distance(cells: number): string {
    return distanceWords(this.scenario.book, this.grid, cells);
  }

  private onMap(at: Cell): string {
    const { map } = this.scenario;
    if (!inArea(at, mapArea(map))) return `${offMapWords(this.grid, map, at)} of the map`;
    const third = (place: number, length: number): number => Math.floor(((place + 0.5) * 3) / length);
    const part = [["north", "", "south"][third(at[1], map.height)], ["west", "", "east"][third(at[0], map.width)]];
    return `in the ${part.filter(Boolean).join("-") || "middle"} of the map`;
  }

  /** The nearest first. */
  private sightings(at: Cell, size: number, reach: number): Sighting[] {
    const { grid } = this;
    const [body, single] = [new Footprint(grid, size), new Footprint(grid, 1)];
    return this.landmarks
      .flatMap((landmark) => {
        let [cell, gap, covered] = [at, Infinity, 0];
        for (const one of landmark.cells) {
          const steps = body.gap(at, single, one);
          if (steps === 0) covered++;
          if (steps < gap || (steps === gap && grid.distanceSquared(one, at) < grid.distanceSquared(cell, at)))
            [cell, gap] = [one, steps];
        }
        return gap <= reach ? [{ landmark, cell, gap, isInside: covered === body.offsets.length }] : [];
      })
      .sort((a, b) => a.gap - b.gap || rankOf(a.landmark) - rankOf(b.landmark));
  }
}

/** A cellar matters most, since it is shelter. */
export function rankOf({ isCellar, isNamed }: Landmark): number {
  return isCellar ? 0 : isNamed ? 1 : 2;
}
