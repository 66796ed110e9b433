import type { Scenario } from "../../../scenario/scenario.ts";
import { isRecord } from "../../../scenario/schema/fields.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { dropEmptied } from "./buildings.ts";

// Turning all of a map's lines of one kind into another kind.

function listIn(file: Editable, key: string): unknown[] {
  const list = file.get(["map", key]);
  return Array.isArray(list) ? list : [];
}

function add(file: Editable, key: string, entries: readonly unknown[]): void {
  file.splice(["map", key], undefined, 0, ...entries);
}

export function raiseLowWalls(file: Editable, scenario: Scenario): void {
  add(file, "walls", listIn(file, "lowWalls"));
  file.set(["map", "lowWalls"], undefined);
  dropEmptied(file, scenario);
}

export function windowsToDoors(file: Editable): void {
  const doors = listIn(file, "windows").flatMap((entry, i) => {
    const part = (key: string): unknown => (isRecord(entry) ? file.get(["map", "windows", i, key]) : undefined);
    const line = (part("line") ?? entry) as unknown[];
    return line.slice(1).map((to, j) => ({ from: line[j], to, open: true, hp: part("hp") }));
  });
  add(file, "doors", doors);
  file.set(["map", "windows"], undefined);
}

export function doorsToWindows(file: Editable, { map }: Scenario): void {
  const listed = map.doors.slice(0, listIn(file, "doors").length);
  const windows = listed.flatMap(({ open, line: { from, to }, hp }) => {
    const line = [from, to].map(({ x, y }) => [x, y]);
    return open ? [hp ? { line, hp } : line] : [];
  });
  for (const [i, { open }] of [...listed.entries()].reverse()) if (open) file.splice(["map", "doors"], i, 1);
  add(file, "windows", windows);
}
