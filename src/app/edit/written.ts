import type { Area, Point } from "../../grid/cell.ts";
import { asAreas, type Cell, sameCell } from "../../grid/cell.ts";
import type { Layer } from "../../grid/map-data.ts";
import { valueAt } from "../../scenario/keys.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { cellOrArea, isRecord, point } from "../../scenario/schema/fields.ts";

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

export function areasIn(scenario: Scenario, layer: Layer): Area[] {
  return listInMap(scenario, layer).map((entry) => cellOrArea.parse(entry));
}

/** The lines of a map that is drawn in characters, blank ones included. */
export function rowsOf({ source }: Scenario): string[] {
  const rows = valueAt(valueAt(source, "map"), "rows");
  return Array.isArray(rows) ? rows : typeof rows === "string" && rows ? rows.split("\n") : [];
}

export const written = ({ x, y }: Point): number[] => [x, y].map((value) => Number(value.toFixed(4)));

/** An area of one cell is written as that cell. */
export function writtenAreas(cells: readonly Cell[]): unknown[] {
  return asAreas(cells).map((area) => (sameCell(area.from, area.to) ? area.from : area));
}
