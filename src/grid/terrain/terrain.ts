import { type Area, areaAround, type Cell, inArea, mapArea, packed } from "../cell.ts";
import { Grid } from "../grid.ts";
import type { Segment } from "../segment.ts";
import { Footprint } from "../shapes/footprint.ts";
import { Heights } from "./heights.ts";
import {
  allSegments,
  type Block,
  cellsOfLayer,
  type Door,
  gatesOf,
  LAYERS,
  type Layer,
  type MapData,
  type Section,
} from "./map-data.ts";
import { FILLED, markCrossings, markerFor, markSolid, markWall } from "./marks.ts";
import { type Barriers, Passage } from "./passage.ts";
import { OUTSIDE, Region } from "./region.ts";

/** Room for the widest creature to stand clear of every wall. */
const MARGIN = 10;

/** A map compiled into masks, so that a step costs the same however many walls there are. */
export class Terrain {
  readonly map: MapData;
  readonly grid: Grid;
  readonly area: Area;
  readonly walled: boolean;
  readonly region: Region;
  readonly gates: readonly (Door | Section)[];
  /** The footprint of one cell. */
  readonly singleCell: Footprint;
  readonly heights: Heights;
  /** The passage of one cell. */
  readonly narrowest: Passage;
  private readonly barriers: Barriers;
  private readonly layers: Record<Layer, Uint8Array>;
  private readonly passages = new Map<number, Passage>();
  private readonly gateCorners: (readonly Cell[] | undefined)[];
  private knownSight: Passage | undefined = undefined;
  private knownShots: Passage | undefined = undefined;

  constructor(map: MapData) {
    this.map = map;
    this.grid = new Grid(map.layout);
    this.area = mapArea(map);
    this.walled = map.edge === "wall";
    this.gates = gatesOf(map);
    this.gateCorners = Array(this.gates.length + map.blocks.length).fill(undefined);
    this.singleCell = new Footprint(this.grid, 1);
    this.heights = new Heights(this.grid, map);
    const region = new Region(this.grid, builtArea(this.grid, map), MARGIN);
    this.region = region;
    this.layers = Object.fromEntries(
      LAYERS.map((layer) => {
        const cells = new Uint8Array(region.length);
        for (const cell of cellsOfLayer(map, layer)) cells[region.indexOf(cell)] = 1;
        return [layer, cells];
      }),
    ) as Record<Layer, Uint8Array>;

    const slows = new Uint16Array(region.length);
    const slow = markerFor(slows);
    // A fence that has fallen is as hard to cross as it was.
    const lowWalls = [...map.lowWalls, ...map.sections.filter(({ low }) => low).map(({ line }) => line)];
    const cluttered = lowWalls.flatMap((wall) => markCrossings(region, wall, slow));
    for (const cell of [...map.difficult, ...map.clutter, ...cluttered]) slow(region.indexOf(cell), FILLED);
    const stops = this.stopsOf([...map.walls, ...map.windows]);
    this.barriers = { region, stops, slows, walled: this.walled, gates: this.gatesThat(() => true) };
    this.narrowest = this.passage(1);
  }

  /** How the map looks to a creature of this footprint size. */
  passage(size: number): Passage {
    const passage = this.passages.get(size) ?? new Passage(this.barriers, new Footprint(this.grid, size));
    this.passages.set(size, passage);
    return passage;
  }

  /** The map as a line of sight finds it: without its windows. */
  get sight(): Passage {
    if (!this.knownSight) {
      const gates = this.gatesThat((gate) => !("window" in gate && gate.window) && !("hides" in gate && !gate.hides));
      this.knownSight = new Passage({ ...this.barriers, stops: this.stopsOf(this.map.walls), gates }, this.singleCell);
    }
    return this.knownSight;
  }

  /** The map as an attack or a hand finds it: without the objects that can be reached over. */
  get shots(): Passage {
    this.knownShots ??= this.map.blocks.every(({ hides }) => hides)
      ? this.narrowest
      : new Passage(
          { ...this.barriers, gates: this.gatesThat((gate) => !("hides" in gate) || gate.hides) },
          this.singleCell,
        );
    return this.knownShots;
  }

  /** Two corners of the area in which a gate lies. */
  cornersOfGate(gate: number): readonly Cell[] {
    if (!this.gateCorners[gate]) {
      const line = this.gates[gate]?.line;
      const { from, to } = areaAround(
        line
          ? [line.from, line.to].map((end) => this.grid.cellAt(end))
          : this.map.blocks[gate - this.gates.length].cells,
      );
      this.gateCorners[gate] = [packed(from), packed(to)];
    }
    return this.gateCorners[gate];
  }

  private gatesThat(block: (gate: Door | Section | Block) => boolean): Barriers["gates"] {
    return [...this.gates, ...this.map.blocks].map((gate) =>
      !block(gate) || ("low" in gate && gate.low) ? undefined : "line" in gate ? gate.line : gate,
    );
  }

  touchesLayer(layer: Layer, footprint: Footprint, at: Cell): boolean {
    return this.anyCellIs(1, layer, footprint, at);
  }

  whollyInLayer(layer: Layer, footprint: Footprint, at: Cell): boolean {
    return !this.anyCellIs(0, layer, footprint, at);
  }

  /** Whether the map has a fire in the cell at these axial coordinates. */
  isLit(q: number, r: number): boolean {
    const index = this.region.indexAt(q, r);
    return index !== OUTSIDE && this.layers.fire[index] === 1;
  }

  private anyCellIs(wanted: 0 | 1, layer: Layer, footprint: Footprint, at: Cell): boolean {
    // Roofs are asked about at almost every step, and a property is found far more quickly by a fixed name.
    const cells = layer === "roofs" ? this.layers.roofs : this.layers[layer];
    const q = this.grid.q(at);
    const r = this.grid.r(at);
    for (let i = 0; i < footprint.offsets.length; i++) {
      const offset = footprint.offsets[i];
      const index = this.region.indexAt(q + offset.q, r + offset.r);
      if ((index === OUTSIDE ? 0 : cells[index]) === wanted) return true;
    }
    return false;
  }

  private stopsOf(walls: readonly Segment[]): Uint16Array {
    const { region } = this;
    const stops = new Uint16Array(region.length);
    const stop = markerFor(stops);
    for (const cell of this.map.solid) markSolid(region, cell, stop);
    for (const wall of walls) markWall(region, wall, stop);
    for (let i = 0; this.walled && i < region.length; i++) if (!inArea(region.cellOf(i), this.area)) stop(i, FILLED);
    return stops;
  }
}

/** The map, and any walls that stick out of it. */
function builtArea(grid: Grid, map: MapData): Area {
  const ends = allSegments(map).flatMap(({ from, to }) => [grid.cellAt(from), grid.cellAt(to)]);
  return areaAround([[0, 0], [map.width - 1, map.height - 1], ...ends]);
}
