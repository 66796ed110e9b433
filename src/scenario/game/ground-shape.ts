import type { Point } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import { pointAlong, type Segment } from "../../grid/segment.ts";
import { valueAt } from "../keys.ts";
import type { Scenario } from "../scenario.ts";
import type { GroundShape, PartShape, Shape, ThingShape } from "./game.ts";
import { hashOf, idOf, placesIn } from "./matching.ts";

// What a map's gates, buildings and objects were in one version of a scenario, and which they are in another.

/** The same for a stretch of wall whichever way it was drawn, and however long the wall that it was cut from. */
export function hashOfLine({ from, to }: Segment): number {
  const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x * 1e6) / 1e6, y: Math.round(y * 1e6) / 1e6 });
  const [first, second] = [from, to].map(rounded).sort((a, b) => a.x - b.x || a.y - b.y);
  return hashOf({ from: first, to: second });
}

export function groundShapeOf({ map, source }: Scenario): GroundShape {
  const grid = new Grid(map.layout);
  const thing = (
    list: string,
    i: number,
    id: string,
    name: string | undefined,
  ): Pick<ThingShape, "id" | "name" | "hasOwnId"> => {
    const entries = valueAt(valueAt(source, "map"), list);
    const hasOwnId = name !== undefined || valueAt(Array.isArray(entries) ? entries[i] : entries, "id") !== undefined;
    return { id, ...(name !== undefined && { name }), ...(hasOwnId && { hasOwnId }) };
  };
  const buildings = map.buildings.map(({ id, name, build, cells: listed }, i) => {
    const cells = listed.toSorted((a, b) => grid.r(a) - grid.r(b) || grid.q(a) - grid.q(b));
    const [at] = cells;
    const outline = hashOf(cells.map((cell) => [grid.q(cell) - grid.q(at), grid.r(cell) - grid.r(at)]));
    return { ...thing("buildings", i, id, name), kind: build, at, outline };
  });
  const parts = buildings.map((): PartShape[] => []);
  for (const [gate, part] of [...map.doors, ...map.sections, ...map.blocks].entries()) {
    if (part.building === undefined) continue;
    const middle = "line" in part ? pointAlong(part.line, 0.5) : grid.center(part.cells[0]);
    const origin = grid.center(buildings[part.building].at);
    const [x, y] = [middle.x - origin.x, middle.y - origin.y].map((far) => Math.round(far * 100) / 100 + 0);
    parts[part.building].push([gate, x, y]);
  }
  const lists = {
    buildings,
    objects: map.objects.map(({ id, name, kind, at }, i) => ({ ...thing("objects", i, id, name), kind, at })),
    parts,
    solids: map.blocks.filter(({ object }) => object === undefined).map(({ cells: [cell] }) => cell),
    blocking: map.blocks.flatMap(({ object }) => object ?? []),
    elevation: map.elevation.map(({ from, to, height }) => ({ from, to, height })),
  };
  return Object.fromEntries(Object.entries(lists).filter(([, all]) => all.length > 0));
}

/** For each of today's, its place in the old version, or -1. */
export interface GroundMatch {
  readonly buildings: readonly number[];
  readonly objects: readonly number[];
  readonly doors: readonly number[];
  readonly gates: readonly number[];
  /** The buildings that were moved whole, with their walls. */
  readonly moved: readonly number[];
}

/** An id that was made up for an entry follows from its place in the list, so it counts for less than a place on the map. */
function thingsIn(was: readonly ThingShape[] = [], now: readonly ThingShape[] = []): number[] {
  return placesIn(
    was,
    now,
    ({ id, hasOwnId, kind, at }) => (hasOwnId ? `${kind} ${at} ${id}` : undefined),
    ({ id, name, hasOwnId }) => (hasOwnId && name === undefined ? id : undefined),
    ({ kind, at, outline }) => `${kind} ${at} ${outline}`,
    ({ at, outline }) => (outline === undefined ? undefined : `${at} ${outline}`),
    idOf,
  );
}

/** On hexes a moved wall's ends are rounded and it may be cut into other lengths, so each takes the nearest old one. */
function gateFinder(parts: readonly PartShape[]): (x: number, y: number) => number {
  const byCell = new Map<string, PartShape[]>();
  for (const part of parts) {
    const key = String([Math.floor(part[1]), Math.floor(part[2])]);
    if (!byCell.get(key)?.push(part)) byCell.set(key, [part]);
  }
  return (x, y) => {
    const away = ([, px, py]: PartShape): number => (px - x) * (px - x) + (py - y) * (py - y);
    const around = [-0.5, 0.5].flatMap((dx) =>
      [-0.5, 0.5].flatMap((dy) => byCell.get(String([Math.floor(x + dx), Math.floor(y + dy)])) ?? []),
    );
    const [nearest] = around.filter((part) => away(part) <= 0.25).sort((a, b) => away(a) - away(b));
    return nearest?.[0] ?? -1;
  };
}

const matches = new WeakMap<Shape, { now: Shape; match: GroundMatch }>();

/** `now` is the shape of `scenario`. */
export function matchGround(was: Shape, now: Shape, scenario: Scenario): GroundMatch {
  const known = matches.get(was);
  if (known?.now === now) return known.match;
  const [buildings, objects] = [thingsIn(was.buildings, now.buildings), thingsIn(was.objects, now.objects)];
  const doors = placesIn(
    was.doors,
    now.doors,
    ({ id, line }) => `${line} ${id}`,
    ({ line }) => line,
    idOf,
  );
  const sections = placesIn(was.sections, now.sections, Number);
  // A stored game may know a wall by the hash of its line as it was drawn.
  const asDrawn = placesIn(
    was.sections,
    sections.includes(-1) ? scenario.map.sections.map(({ line }) => hashOf(line)) : [],
    Number,
  );
  const blocking = new Map(was.blocking?.map((object, i) => [object, i]));
  const after = (first: number, places: readonly number[]): number[] => places.map((i) => (i < 0 ? i : first + i));
  const lines = was.doors.length + was.sections.length;
  const gates = [
    ...doors,
    ...after(
      was.doors.length,
      sections.map((from, i) => (from < 0 ? asDrawn[i] : from)),
    ),
    ...after(lines, placesIn(was.solids ?? [], now.solids ?? [], String)),
    ...after(
      lines + (was.solids?.length ?? 0),
      (now.blocking ?? []).map((object) => blocking.get(objects[object]) ?? -1),
    ),
  ];
  const moved = buildings.flatMap((from, i) => {
    const [old, own] = [was.buildings?.[from], now.buildings?.[i]];
    const [oldParts = [], parts = []] = [was.parts?.[from], now.parts?.[i]];
    const isMoved = old?.outline === own?.outline && String(old?.at) !== String(own?.at);
    // Where only its area has moved, it has the walls that were there.
    const hasNewWalls =
      parts.length === 0 ||
      parts.some(
        ([gate]) => gates[gate] < 0 || (gate < doors.length && was.doors[gates[gate]].line !== now.doors[gate].line),
      );
    if (!old || !own || !isMoved || !hasNewWalls) return [];
    const gateNear = gateFinder(oldParts);
    for (const [gate, x, y] of parts) gates[gate] = gateNear(x, y);
    return [i];
  });
  const match = { buildings, objects, doors, gates, moved };
  matches.set(was, { now, match });
  return match;
}
