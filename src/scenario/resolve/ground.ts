import { type Area, type Cell, cellsIn, distinctCells, inArea, mapArea } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import { Footprint } from "../../grid/shapes/footprint.ts";
import type { MapData } from "../../grid/terrain/map-data.ts";
import { rulesetOf } from "../../rules/index.ts";
import type { BuildKind, ObjectKind } from "../../rules/ruleset.ts";
import { changesFrom, type Patch, patched } from "../house-rules/changes.ts";
import { idleUnless } from "../house-rules/idle-keys.ts";
import { LIMITS } from "../limits.ts";
import { lookUp, unknownName } from "../names.ts";
import type { Path } from "../problems.ts";
import type { ScenarioBuilding, ScenarioObject } from "../scenario.ts";
import type { BuildingEntry, ObjectEntry } from "../schema/ground.ts";
import type { MapEntry } from "../schema/scenario.ts";
import { footprintOf } from "./creatures.ts";
import { needs, noteUnusedKeys, type Place, within } from "./place.ts";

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
    cells: distinctCells(areas.flatMap(cellsIn)),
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
