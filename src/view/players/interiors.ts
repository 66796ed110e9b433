import { type Area, type Cell, cellsIn, inArea, widened } from "../../grid/cell.ts";
import { patchFrom } from "../../grid/patch.ts";
import { Rooms } from "../../grid/search/rooms.ts";
import { keyOfCell } from "../../grid/shapes/cell-set.ts";
import type { Gates } from "../../grid/terrain/map-data.ts";
import type { Terrain } from "../../grid/terrain/terrain.ts";
import type { BuildKind } from "../../rules/ruleset.ts";
import { compile } from "../../scenario/compile/compile.ts";
import { includesOf } from "../drawing/outline.ts";
import type { Layout } from "../layout.ts";
import { wingsOf } from "../map/roofs.ts";

/** Cells under one roof, whether or not they are a building's. */
export interface Interior {
  /** With its cellars and its inner walls. */
  readonly cells: readonly Cell[];
  /** The open ground from which its roof can be seen. */
  readonly around: readonly Cell[];
  readonly look: BuildKind["look"];
  readonly wings: readonly Area[];
}

/** What is indoors on a map. None of it changes in a fight. */
export class Interiors {
  readonly isHidden: (cell: Cell) => boolean;
  readonly isCellar: (cell: Cell) => boolean;
  private readonly terrain: Terrain;
  /** Every door is shut and every wall stands, but no object is in the way. */
  private readonly gates: Gates;
  private readonly rooms: Rooms;
  private readonly outside: ReadonlySet<number>;
  private readonly interiors = new Map<number, Interior>();
  private readonly cellars = new Map<number, readonly Cell[]>();

  constructor({ scenario, grid }: Layout) {
    const { map } = scenario;
    const { terrain } = compile(scenario);
    const objects = map.blocks.flatMap(({ object }, i) => (object === undefined ? [] : [terrain.gates.length + i]));
    const area = widened(terrain.area, 1);
    this.terrain = terrain;
    this.isHidden = includesOf(map.hidden);
    this.isCellar = includesOf(map.cellars);
    this.gates = { doors: map.doors.map(() => false), broken: Object.fromEntries(objects.map((gate) => [gate, true])) };
    this.rooms = new Rooms(terrain, terrain.region, area, terrain.narrowest, this.gates);
    this.outside = new Set(terrain.walled ? [] : rimOf(area).map((cell) => this.rooms.at(cell)));

    for (const start of map.cellars) {
      const cellar = this.cellars.has(keyOfCell(start)) ? [] : patchFrom(grid, start, this.isCellar);
      for (const cell of cellar) this.cellars.set(keyOfCell(cell), cellar);
    }
    const hasRoof = includesOf(map.roofs);
    const isRoofed = (cell: Cell): boolean => hasRoof(cell) || (this.isCellar(cell) && this.isEnclosed(cell));
    const floorAround = (cell: Cell): Cell[] => grid.neighbours(cell).filter((next) => !this.isWall(next));
    const isUnderIt = (cell: Cell): boolean => {
      if (!inArea(cell, terrain.area) || !this.isWall(cell)) return isRoofed(cell);
      const floor = floorAround(cell);
      return floor.length > 0 ? floor.every(isRoofed) : hasRoof(cell);
    };
    const looks = new Map(
      map.buildings.flatMap(({ cells, rules }) =>
        rules.fence ? [] : cells.map((one) => [keyOfCell(one), rules.look]),
      ),
    );
    for (const start of map.roofs) {
      if (this.interiors.has(keyOfCell(start)) || this.isWall(start)) continue;
      const cells = patchFrom(grid, start, isUnderIt);
      const near = cells.flatMap((cell) => grid.neighbours(cell).filter((next) => !isUnderIt(next)));
      const around = near.flatMap((cell) => (this.isWall(cell) ? floorAround(cell) : [cell]));
      const interior = {
        cells,
        around: around.filter((cell) => !isRoofed(cell)),
        look: looks.get(keyOfCell(start)) ?? "stone",
        wings: wingsOf(cells),
      };
      for (const cell of cells) this.interiors.set(keyOfCell(cell), interior);
    }
  }

  at(cell: Cell): Interior | undefined {
    return this.interiors.get(keyOfCell(cell));
  }

  /** All the cells of the cellar that this one is in. */
  cellarAt(cell: Cell): readonly Cell[] | undefined {
    return this.cellars.get(keyOfCell(cell));
  }

  /** A solid cell, or one that a wall or a door runs through the middle of. */
  isWall(cell: Cell): boolean {
    return !this.terrain.narrowest.fits(cell, this.gates);
  }

  /** With the doors shut, nobody could walk to it from beyond the map's edge. */
  isEnclosed(cell: Cell): boolean {
    return inArea(cell, this.terrain.area) ? !this.outside.has(this.rooms.at(cell)) : this.terrain.walled;
  }
}

function rimOf({ from: [left, top], to: [right, bottom] }: Area): Cell[] {
  return [
    ...[top, bottom].flatMap((y) => cellsIn({ from: [left, y], to: [right, y] })),
    ...[left, right].flatMap((x) => cellsIn({ from: [x, top], to: [x, bottom] })),
  ];
}

const known = new WeakMap<Layout, Interiors>();

export function interiorsOf(layout: Layout): Interiors {
  const interiors = known.get(layout) ?? new Interiors(layout);
  known.set(layout, interiors);
  return interiors;
}
