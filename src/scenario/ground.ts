import { type Area, type Cell, cellsIn, inArea, mapArea } from "../grid/cell.ts";
import { Footprint } from "../grid/footprint.ts";
import type { Grid } from "../grid/grid.ts";
import type { MapData } from "../grid/map-data.ts";
import { pointsBeside, type Segment } from "../grid/segment.ts";
import { rulesetOf } from "../rules/index.ts";
import type { BuildKind, ObjectKind } from "../rules/ruleset.ts";
import { changesFrom, type Patch, patched } from "./changes.ts";
import { footprintOf } from "./creatures.ts";
import { idleUnless } from "./idle-keys.ts";
import { LIMITS } from "./limits.ts";
import { needs, noteUnusedKeys, type Place, within } from "./place.ts";
import { lookUp, type Path, unknownName } from "./problems.ts";
import type { ScenarioBuilding, ScenarioObject } from "./scenario.ts";
import type { BuildingEntry, ObjectEntry } from "./schema/ground.ts";
import type { MapEntry } from "./schema/scenario.ts";

// A map's buildings, objects and heights.

type Size = Pick<MapData, "width" | "height">;
export type NewId = (id: string | undefined, name: string, path: Path) => string;

export function offTheMap([x, y]: Cell, { width, height }: Size): string {
  return `[${x}, ${y}] is off the map, whose cells run from [0, 0] to [${width - 1}, ${height - 1}]`;
}

export function changeBuild(base: BuildKind, patch: Patch, place: Place): BuildKind {
  const kind = patched(base, patch);
  needs(kind, ["name", "look", "weight"], place);
  const idle = [
    ...idleUnless(!kind.fence, "in a fence", "openings", "roof"),
    ...idleUnless(
      kind.walls ?? (kind.fence ? undefined : kind.roof),
      'without "walls" or a "roof" that can fail',
      "weight",
    ),
  ];
  return noteUnusedKeys(base, kind, patch, idle, place);
}

export function changeObject(base: ObjectKind, patch: Patch, place: Place): ObjectKind {
  const kind = patched(base, patch);
  needs(kind, ["name", "look", "size", "weight"], place);
  const idle = [
    ...idleUnless(!kind.blocks, 'beside "blocks"', "slows"),
    ...idleUnless(kind.blocks, 'without "blocks"', "hides"),
    ...idleUnless(kind.fixed && kind.topples, 'unless it is "fixed" and "topples"', "length"),
    ...idleUnless(kind.topples, 'without "topples"', "weight"),
  ];
  return noteUnusedKeys(base, kind, patch, idle, place);
}

function kindNamed<Kind>(
  typed: string,
  kinds: Readonly<Record<string, Kind>>,
  what: string,
  { path, findings }: Place,
): string {
  const ids = Object.keys(kinds);
  return lookUp(typed, ids) ?? findings.refuse([...path, what], unknownName(what, typed, ids));
}

/** Reads a map's areas: it refuses one that is off the map, and counts the cells of all of them against the limit. */
export class AreaReader {
  private readonly size: Size;
  private painted = 0;

  constructor(size: Size) {
    this.size = size;
  }

  area([ax, ay]: Cell, [bx, by]: Cell, { path, findings }: Pick<Place, "path" | "findings">): Area {
    const area: Area = { from: [Math.min(ax, bx), Math.min(ay, by)], to: [Math.max(ax, bx), Math.max(ay, by)] };
    const outside = [area.from, area.to].find((cell) => !inArea(cell, mapArea(this.size)));
    if (outside) findings.refuse(path, offTheMap(outside, this.size));
    this.painted += (area.to[0] - area.from[0] + 1) * (area.to[1] - area.from[1] + 1);
    if (this.painted > LIMITS.paintedCells)
      findings.refuse(path, `a map's areas cover at most ${LIMITS.paintedCells} cells in all`);
    return area;
  }
}

export function resolveBuilding(
  entry: BuildingEntry,
  reader: AreaReader,
  newId: NewId,
  place: Place,
): ScenarioBuilding {
  const { id, name, build: typed, from, to, cells = [], ...patch } = entry;
  const { book, path, findings } = place;
  const build = kindNamed(typed, book.builds, "build", place);
  if (!from !== !to)
    findings.refuse([...path, from ? "to" : "from"], "is missing; a building needs two opposite corners");
  if (!from && cells.length === 0)
    findings.refuse([...path, "from"], 'is missing; give "from" and "to", or a list of "cells"');
  const areas = [...(from && to ? [{ from, to }] : []), ...cells].map((area) => reader.area(area.from, area.to, place));
  const rules = changeBuild(book.builds[build], patch, place);
  return {
    id: newId(id, name ?? (rules.fence ? "fence" : "building"), path),
    name,
    build,
    rules,
    cells: [...new Map(areas.flatMap(cellsIn).map((cell) => [String(cell), cell])).values()],
    changes: changesFrom(rulesetOf(book.id).builds[rules.base ?? build], rules),
  };
}

export function resolveObject(entry: ObjectEntry, grid: Grid, size: Size, newId: NewId, place: Place): ScenarioObject {
  const { id, name, kind: typed, at, hidden, ...patch } = entry;
  const { book, path, findings } = place;
  const kind = kindNamed(typed, book.objects, "kind", place);
  const rules = changeObject(book.objects[kind], patch, place);
  const footprint = footprintOf(rules.size, grid.hex, book.settings);
  const cells = new Footprint(grid, footprint).cells(at);
  const outside = cells.find((cell) => !inArea(cell, mapArea(size)));
  if (outside) findings.refuse([...path, "at"], offTheMap(outside, size));
  return {
    id: newId(id, name ?? kind, path),
    name,
    kind,
    at,
    rules,
    footprint,
    cells,
    ...(hidden && { hidden }),
    changes: changesFrom(rulesetOf(book.id).objects[rules.base ?? kind], rules),
  };
}

export function resolveElevation({ elevation }: MapEntry, reader: AreaReader, place: Place): MapData["elevation"] {
  return elevation.map(({ from, to = from, height }, i) => ({
    ...reader.area(from, to, within(place, "elevation", i)),
    height,
  }));
}

/** Just over half a cell, so that a wall through the centres of the cells around an area is one of its walls. */
const AROUND = 0.55;

/** Tells which building a piece of the map belongs to. Of two that share it, the first that is listed has it. */
export class Owners {
  private readonly grid: Grid;
  /** Fences apart from the rest, since a yard can have a house in it. */
  private readonly byCell = [new Map<string, number>(), new Map<string, number>()];

  constructor(grid: Grid, buildings: readonly ScenarioBuilding[]) {
    this.grid = grid;
    for (const [index, { cells, rules }] of [...buildings.entries()].reverse())
      for (const cell of cells) this.byCell[Number(rules.fence ?? false)].set(String(cell), index);
  }

  get isEmpty(): boolean {
    return this.byCell.every(({ size }) => size === 0);
  }

  ofCell(cell: Cell, isFence = false): number | undefined {
    return this.byCell[Number(isFence)].get(String(cell));
  }

  ofPiece(piece: Segment, isFence = false): number | undefined {
    if (this.isEmpty) return undefined;
    // An area of hexes has a ragged edge, so a straight wall around it can be a whole cell off.
    const points = [0.01, AROUND, ...(this.grid.hex ? [1] : [])].flatMap((away) => pointsBeside(piece, away));
    return first(points.map((point) => this.ofCell(this.grid.cellAt(point), isFence)));
  }

  /** A solid cell is a wall if it is in the area, or beside a roofed cell of it, as on a map that is drawn in rows. */
  ofSolid(cell: Cell, isRoofed: (cell: Cell) => boolean): number | undefined {
    if (this.isEmpty) return undefined;
    return (
      this.ofCell(cell) ??
      first(this.grid.neighbours(cell).map((one) => (isRoofed(one) ? this.ofCell(one) : undefined)))
    );
  }
}

function first(indexes: readonly (number | undefined)[]): number | undefined {
  const known = indexes.filter((index) => index !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}
