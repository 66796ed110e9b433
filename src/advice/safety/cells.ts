import { thawed } from "../../engine/copy.ts";
import { isCovered, isRoofed } from "../../engine/ground/state.ts";
import { newWorld } from "../../engine/new-world.ts";
import type { Creature } from "../../engine/setup.ts";
import type { Situation } from "../../engine/simulation.ts";
import { takesRoom } from "../../engine/space/room.ts";
import { type Cell, cellsIn, inArea } from "../../grid/cell.ts";
import { compile } from "../../scenario/compile/compile.ts";
import type { Scenario } from "../../scenario/scenario.ts";

/** Why a creature cannot start on a cell. With `edge` it would stick out of the map, and with `pin` a pinned roll would not fit its dice. */
export const OBSTACLES = ["wall", "solid", "object", "creature", "edge", "pin"] as const;
export type Obstacle = (typeof OBSTACLES)[number];

const COVERS = ["open", "low", "high", "roof", "cellar"] as const;
export type Cover = (typeof COVERS)[number];

export const NONE = -1;

/** The map as one creature finds it. Each list is by cell, in reading order. Where that creature stands plays no part. */
export class SafetyCells {
  readonly width: number;
  readonly height: number;
  /** An index in `OBSTACLES`, or `NONE`. */
  readonly obstacles: Int8Array;
  /** Cells are in one zone if they have the same cover and steps join them. A blocked cell's is `NONE`. */
  readonly zones: Int32Array;
  /** By zone. */
  readonly covers: Cover[] = [];
  private readonly situation: Situation;
  private readonly creature: Creature;
  private readonly isInGame: boolean;
  /** A bit for each direction in which a step stays in the zone. */
  private readonly links: Uint8Array;

  constructor(scenario: Scenario, index: number) {
    const setup = compile(scenario);
    ({ width: this.width, height: this.height } = scenario.map);
    this.situation = { setup, world: setup.standing ? thawed(setup.standing) : newWorld(setup, scenario.seed) };
    this.creature = setup.creatures[index];
    this.isInGame = setup.standing !== undefined && setup.standing.creatures[index].status !== "absent";
    this.obstacles = this.findObstacles();
    this.links = this.findLinks();
    this.zones = new Int32Array(this.obstacles.length).fill(NONE);
    for (let first = 0; first < this.zones.length; first++) {
      if (this.obstacles[first] !== NONE || this.zones[first] !== NONE) continue;
      const zone = this.covers.push(this.coverOf(this.cellOf(first))) - 1;
      this.zones[first] = zone;
      this.spread([first], (next) => {
        const isNew = this.zones[next] === NONE;
        this.zones[next] = zone;
        return isNew;
      });
    }
  }

  cellOf(index: number): Cell {
    return [index % this.width, Math.floor(index / this.width)];
  }

  /** Goes outwards from some cells within their zones, into each neighbour that `enters` allows. Returns all, nearest first. */
  spread(first: readonly number[], enters: (next: number, from: number) => boolean): number[] {
    const { grid } = this.situation.setup.terrain;
    const reached = [...first];
    for (const from of reached) {
      const at = this.cellOf(from);
      const [q, r] = [grid.q(at), grid.r(at)];
      for (const way of grid.directions) {
        if (!(this.links[from] & (1 << way.index))) continue;
        const next = grid.row(q + way.q, r + way.r) * this.width + grid.column(q + way.q, r + way.r);
        if (enters(next, from)) reached.push(next);
      }
    }
    return reached;
  }

  private indexOf([x, y]: Cell): number {
    return y * this.width + x;
  }

  private findObstacles(): Int8Array {
    const { setup, world } = this.situation;
    const { terrain } = setup;
    const { footprint, passage } = this.creature;
    const blocks = new Map<number, Obstacle>();
    for (const [i, { cells, object }] of terrain.map.blocks.entries())
      if (!world.broken[terrain.gates.length + i])
        for (const cell of cells) blocks.set(this.indexOf(cell), object === undefined ? "solid" : "object");
    // One who has yet to arrive is placed in the scenario, where nothing has been opened or broken.
    const atStart = this.isInGame ? world : newWorld(setup, "");
    const obstacleAt = (at: Cell): Obstacle | undefined => {
      if (!footprint.whollyIn(at, terrain.area)) return "edge";
      if (passage.fits(at, world) && passage.fits(at, atStart)) return undefined;
      const block = footprint.cells(at).flatMap((cell) => blocks.get(this.indexOf(cell)) ?? []);
      return block[0] ?? (terrain.touchesLayer("solid", footprint, at) ? "solid" : "wall");
    };
    const obstacles = new Int8Array(this.width * this.height).map((_, i) => {
      const obstacle = obstacleAt(this.cellOf(i));
      return obstacle ? OBSTACLES.indexOf(obstacle) : NONE;
    });
    for (const [other, place] of this.others()) {
      const reach = footprint.after + other.footprint.after + 1;
      for (const at of cellsIn({
        from: [place[0] - reach, place[1] - reach],
        to: [place[0] + reach, place[1] + reach],
      }))
        if (inArea(at, terrain.area) && footprint.overlaps(at, other.footprint, place))
          obstacles[this.indexOf(at)] = OBSTACLES.indexOf("creature");
    }
    return obstacles;
  }

  /** Those whom it may not overlap, and where they are. Before it is in a game, these are the ones that start with it. */
  private others(): [Creature, Cell][] {
    const { setup, world } = this.situation;
    return setup.creatures.flatMap((other): [Creature, Cell][] => {
      const state = world.creatures[other.index];
      if (other === this.creature) return [];
      if (this.isInGame) return takesRoom(state) ? [[other, state.at]] : [];
      return other.arrives === this.creature.arrives ? [[other, other.at]] : [];
    });
  }

  private coverOf(at: Cell): Cover {
    const { footprint } = this.creature;
    if (isCovered(this.situation, "cellars", footprint, at)) return "cellar";
    if (isRoofed(this.situation, footprint, at)) return "roof";
    const height = this.situation.setup.terrain.heights.under(footprint, at);
    return height < 0 ? "low" : height > 0 ? "high" : "open";
  }

  private findLinks(): Uint8Array {
    const { setup, world } = this.situation;
    const { grid, area } = setup.terrain;
    const covers = this.obstacles.map((obstacle, i) =>
      obstacle === NONE ? COVERS.indexOf(this.coverOf(this.cellOf(i))) : NONE,
    );
    const ways = grid.directions.filter(({ diagonal }) => !diagonal);
    const links = new Uint8Array(covers.length);
    // A step is as open one way as the other, so half of the directions will do.
    for (const way of ways.slice(0, ways.length / 2)) {
      const back = grid.turn(way, grid.directions.length / 2);
      for (let from = 0; from < covers.length; from++) {
        if (covers[from] === NONE) continue;
        const at = this.cellOf(from);
        const to = grid.step(at, way);
        if (!inArea(to, area) || covers[this.indexOf(to)] !== covers[from]) continue;
        if (!this.creature.passage.canStep(at, way, world)) continue;
        links[from] |= 1 << way.index;
        links[this.indexOf(to)] |= 1 << back.index;
      }
    }
    return links;
  }
}
