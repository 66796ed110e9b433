import { type Area, type Cell, cellsIn, type Point } from "../../../grid/cell.ts";
import type { Segment } from "../../../grid/segment.ts";
import { LAYERS, type Layer, type MapData } from "../../../grid/terrain/map-data.ts";
import { writtenPlan } from "../../../importers/maps/rooms.ts";
import { valueAt, withKeys } from "../../../scenario/keys.ts";
import { fold } from "../../../scenario/names.ts";
import { Findings } from "../../../scenario/problems.ts";
import { resolveMap } from "../../../scenario/resolve/map.ts";
import type { Scenario, ScenarioMap } from "../../../scenario/scenario.ts";
import { cellOrArea, isRecord, point } from "../../../scenario/schema/fields.ts";
import { parse } from "../../../scenario/schema/parse.ts";
import { mapSchema } from "../../../scenario/schema/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";

// The map's entries as the file has them. They come from the loaded scenario, so nothing is read or checked again.

export type LineKind = "walls" | "windows" | "lowWalls";
export const LINE_KINDS: readonly LineKind[] = ["walls", "windows", "lowWalls"];

export function listInMap({ source }: Scenario, key: string): unknown[] {
  const list = valueAt(valueAt(source, "map"), key);
  return Array.isArray(list) ? list : [];
}

function pointOf(typed: unknown): Point {
  const [x, y] = Array.isArray(typed) ? typed.map(Number) : [];
  return Number.isFinite(x + y) ? { x, y } : point.parse(typed);
}

export interface WrittenLine {
  readonly points: readonly Point[];
  /** Set if the entry is a record, which has the points under `line`. */
  readonly record: object | undefined;
}

export function linesOf(scenario: Scenario, kind: LineKind): WrittenLine[] {
  return listInMap(scenario, kind).map((entry) => {
    const record = isRecord(entry) ? entry : undefined;
    return { points: ((record ? valueAt(record, "line") : entry) as unknown[]).map(pointOf), record };
  });
}

/** A list of cells that the editor paints. */
export type Paintable = Layer | "hidden";

export function areasIn(scenario: Scenario, layer: Paintable): Area[] {
  return listInMap(scenario, layer).map((entry) => cellOrArea.parse(entry));
}

/** The lines of a map that is drawn in characters, blank ones included. */
export function rowsOf({ source }: Scenario): string[] {
  const rows = valueAt(valueAt(source, "map"), "rows");
  return Array.isArray(rows) ? rows : typeof rows === "string" && rows ? rows.split("\n") : [];
}

export const writtenPoint = ({ x, y }: Point): number[] => [x, y].map((value) => Number(value.toFixed(4)));

/** A layer's cells. The solid ones include buildings' walls, which a loaded map keeps apart. */
export function paintedCells(map: ScenarioMap, layer: Paintable): readonly Cell[] {
  if (layer !== "solid") return map[layer];
  return [...map.solid, ...map.blocks.flatMap(({ cells, building }) => (building === undefined ? [] : cells))];
}

/** All the segments of one kind, including those that can break, which a loaded map keeps apart. */
export function segmentsIn(map: MapData, kind: LineKind): Segment[] {
  const own = map.sections.filter(({ low, window }) => kind === (low ? "lowWalls" : window ? "windows" : "walls"));
  return [...map[kind], ...own.map(({ line }) => line)];
}

/** The scenario with its map as the file has it in the middle of an edit, when the pieces may not yet fit it. */
export function withMapNow(file: Editable, scenario: Scenario, without: object = {}): Scenario {
  const entry = file.get(["map"]);
  const grid = valueAt(entry, "grid");
  const findings = new Findings();
  const map = resolveMap(parse(mapSchema, withKeys(entry, without), ["map"], findings), (id, name) => id ?? name, {
    book: scenario.book,
    hex: grid ? fold(String(grid)) === "hex" : scenario.map.layout !== "square",
    path: ["map"],
    findings,
    unusedKeys: undefined,
  });
  return { ...scenario, source: withKeys(scenario.source, { map: entry }), map };
}

export function setPlan(file: Editable, building: number, cells: readonly Cell[]): void {
  const plan = writtenPlan(cells);
  for (const key of ["from", "to", "cells"] as const) file.set(["map", "buildings", building, key], plan[key]);
}

/** Every cell that the map says something about, but for its lines. */
export function cellsInUse(map: ScenarioMap): Cell[] {
  return [
    ...LAYERS.flatMap((layer) => paintedCells(map, layer)),
    ...[...map.buildings, ...map.objects].flatMap(({ cells }) => cells),
    ...map.elevation.flatMap(cellsIn),
  ];
}
