import { type Cell, cellNumber, cellsIn, type Point } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import { lengthOf, piecesOf, type Segment, segmentsOf } from "../../grid/segment.ts";
import { allSegments, type Layer, type Section } from "../../grid/terrain/map-data.ts";
import { LIMITS } from "../limits.ts";
import type { Findings, Path } from "../problems.ts";
import type { ScenarioMap } from "../scenario.ts";
import type { MapEntry } from "../schema/scenario.ts";
import { AreaReader, type NewId, resolveBuilding, resolveElevation, resolveObject } from "./ground.ts";
import { Owners } from "./owners.ts";
import { type Place, within } from "./place.ts";
import { readRows } from "./rows.ts";

export function resolveMap(entry: MapEntry, newId: NewId, place: Place): ScenarioMap {
  const { hex, findings, book } = place;
  const { wallHp } = book.settings;
  if (entry.layout && !hex) findings.warn(["map", "layout"], 'does nothing on squares; add "grid: hex" for hexes');
  const grid = new Grid(hex ? (entry.layout ?? "odd-r") : "square");
  const drawing = entry.rows === undefined ? undefined : readRows(entry.rows, grid, findings);
  const side = (key: "width" | "height"): number => {
    const cells =
      entry[key] ?? drawing?.[key] ?? findings.refuse(["map", key], 'is missing; give it, or draw the map in "rows"');
    if (drawing && cells < drawing[key])
      findings.refuse(["map", key], `is ${cells}, but the rows need ${drawing[key]}`);
    return cells;
  };
  const size = { width: side("width"), height: side("height") };
  const extent = grid.extent(size.width, size.height);

  const areas = new AreaReader(size);
  const listed = (key: Layer | "hidden"): Cell[] =>
    entry[key].flatMap(({ from, to }, i) => cellsIn(areas.area(from, to, within(place, key, i))));
  const layer = (key: Layer): Cell[] => [...(drawing?.[key] ?? []), ...listed(key)];
  const buildings = entry.buildings.map((one, i) => resolveBuilding(one, areas, newId, within(place, "buildings", i)));
  const objects = entry.objects.map((one, i) => resolveObject(one, grid, size, newId, within(place, "objects", i)));
  const owners = new Owners(grid, buildings);

  const checkPoint = ({ x, y }: Point, path: Path): void => {
    if (Math.max(-x, -y, x - extent.x, y - extent.y) <= LIMITS.wallOverhang) return;
    findings.error(
      path,
      `[${x}, ${y}] is more than ${LIMITS.wallOverhang} cells off the map; points are measured in cells`,
    );
  };
  const sections: Section[] = [];
  /** Those that can break go to `sections`, a cell's length at a time. */
  const lines = (key: "walls" | "lowWalls" | "windows"): Segment[] => {
    const given = entry[key].flatMap(({ line, hp }, i) => {
      for (const [j, point] of line.entries()) checkPoint(point, ["map", key, i, j]);
      if (hp && key === "lowWalls")
        findings.error(["map", key, i, "hp"], "a low wall stops no throw, so it does not break");
      return segmentsOf(line).map((segment) => ({ segment, hp }));
    });
    const drawn = key === "walls" ? [] : (drawing?.[key] ?? []).map((segment) => ({ segment, hp: undefined }));
    return [...given, ...drawn].flatMap(({ segment, hp = wallHp }) => {
      const low = key === "lowWalls";
      if ((owners.isEmpty && (hp === undefined || low)) || findings.errors.length > 0) return [segment];
      const pieces = piecesOf(segment).map((line) => ({ line, building: owners.ofPiece(line, low) }));
      const breaks = ({ building }: (typeof pieces)[number]): boolean =>
        building !== undefined || (hp !== undefined && !low);
      if (!pieces.some(breaks)) return [segment];
      for (const { line, building } of pieces.filter(breaks))
        sections.push({ line, hp: low ? undefined : hp, window: key === "windows", building, ...(low && { low }) });
      if (sections.length > LIMITS.wallSegments)
        findings.refuse(["map", key], `walls that break can be at most ${LIMITS.wallSegments} cells long in all`);
      return pieces.filter((piece) => !breaks(piece)).map(({ line }) => line);
    });
  };
  const doors = entry.doors.map(({ id, from, to, open, locked, hp }, i) => {
    checkPoint(from, ["map", "doors", i, "from"]);
    checkPoint(to, ["map", "doors", i, "to"]);
    return { id: id ?? `door-${i + 1}`, line: { from, to }, open, locked, hp };
  });

  const roofs = layer("roofs");
  const roofed = new Set(owners.isEmpty ? [] : roofs.map(String));
  const solid = layer("solid").map((cell) => ({
    cell,
    building: owners.ofSolid(cell, (one) => roofed.has(String(one))),
  }));
  const map: ScenarioMap = {
    layout: grid.layout,
    ...size,
    edge: entry.edge,
    walls: lines("walls"),
    lowWalls: lines("lowWalls"),
    windows: lines("windows"),
    doors: [...doors, ...(drawing?.doors ?? [])].map((door, i) => ({
      id: door.id,
      line: door.line,
      open: door.open,
      locked: door.locked,
      hp: door.hp ?? wallHp,
      building: owners.ofPiece(door.line),
      ...(entry.doors[i]?.hidden && { hidden: true }),
    })),
    sections,
    solid: solid.filter(({ building }) => building === undefined).map(({ cell }) => cell),
    blocks: [
      ...solid.flatMap(({ cell, building }) =>
        building === undefined ? [] : [{ cells: [cell], hides: true, building }],
      ),
      ...objects.flatMap(({ cells, rules }, object) =>
        rules.blocks ? [{ cells, hides: rules.hides ?? false, object }] : [],
      ),
    ],
    clutter: objects.flatMap(({ cells, rules }) => (rules.slows && !rules.blocks ? cells : [])),
    buildings,
    objects,
    elevation: resolveElevation(entry, areas, place),
    stairs: layer("stairs"),
    sand: layer("sand"),
    fire: [...new Map(layer("fire").map((cell) => [cellNumber(size, cell), cell])).values()],
    difficult: layer("difficult"),
    roofs,
    cellars: layer("cellars"),
    warmth: layer("warmth"),
    water: layer("water"),
    ground: entry.ground,
    picture: entry.picture,
    labels: entry.labels,
    hidden: listed("hidden"),
  };
  checkWallLimits(map, findings);
  warnOfEmptyBuildings(map, roofed, findings);
  return map;
}

function warnOfEmptyBuildings(map: ScenarioMap, roofed: ReadonlySet<string>, findings: Findings): void {
  const built = new Set([...map.doors, ...map.sections, ...map.blocks].map(({ building }) => building));
  for (const [i, { cells, rules }] of map.buildings.entries())
    if (!built.has(i) && (rules.fence || !cells.some((cell) => roofed.has(String(cell)))))
      findings.warn(
        ["map", "buildings", i],
        rules.fence ? "has no low wall in or around it" : "has no wall, door, window or roof in or around it",
      );
}

function checkWallLimits(map: ScenarioMap, findings: Findings): void {
  const segments = allSegments(map);
  const length = segments.reduce((sum, segment) => sum + lengthOf(segment), 0);
  const path = ["map", "walls"];
  if (map.doors.length > LIMITS.doors) findings.error(["map", "doors"], `a map takes at most ${LIMITS.doors} doors`);
  if (segments.length > LIMITS.wallSegments)
    findings.error(path, `a map takes at most ${LIMITS.wallSegments} wall segments`);
  if (length > LIMITS.wallLength)
    findings.error(path, `a map's walls can be at most ${LIMITS.wallLength} cells long in all`);
  const long = map.doors.findIndex(({ line }) => lengthOf(line) > LIMITS.doorLength);
  if (long >= 0) findings.error(["map", "doors", long], `a door is at most ${LIMITS.doorLength} cells wide`);
}
