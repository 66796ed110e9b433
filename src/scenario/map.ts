import { fireNumber } from "../engine/fire.ts";
import type { Rules } from "../engine/rules.ts";
import { type Cell, cellsIn, inArea, mapArea, type Point } from "../grid/cell.ts";
import { Grid } from "../grid/grid.ts";
import { allSegments, type Layer, type Section } from "../grid/map-data.ts";
import { lengthOf, piecesOf, type Segment, segmentsOf } from "../grid/segment.ts";
import { LIMITS } from "./limits.ts";
import type { Findings, Path } from "./problems.ts";
import { readRows } from "./rows.ts";
import type { ScenarioMap } from "./scenario.ts";
import type { MapEntry } from "./schema/scenario.ts";

export function resolveMap(entry: MapEntry, hex: boolean, { wallHp }: Rules, findings: Findings): ScenarioMap {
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

  let painted = 0;
  const layer = (key: Layer): Cell[] => [
    ...(drawing?.[key] ?? []),
    ...entry[key].flatMap(({ from, to }, i) => {
      const outside = [from, to].find((cell) => !inArea(cell, mapArea(size)));
      if (outside) findings.refuse(["map", key, i], offTheMap(outside, size));
      painted += (to[0] - from[0] + 1) * (to[1] - from[1] + 1);
      if (painted > LIMITS.paintedCells)
        findings.refuse(["map", key, i], `a map's areas cover at most ${LIMITS.paintedCells} cells in all`);
      return cellsIn({ from, to });
    }),
  ];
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
      if (hp === undefined || key === "lowWalls" || findings.errors.length > 0) return [segment];
      for (const line of piecesOf(segment)) sections.push({ line, hp, window: key === "windows" });
      if (sections.length > LIMITS.wallSegments)
        findings.refuse(["map", key], `walls that break can be at most ${LIMITS.wallSegments} cells long in all`);
      return [];
    });
  };
  const doors = entry.doors.map(({ id, from, to, open, locked, hp }, i) => {
    checkPoint(from, ["map", "doors", i, "from"]);
    checkPoint(to, ["map", "doors", i, "to"]);
    return { id: id ?? `door-${i + 1}`, line: { from, to }, open, locked, hp };
  });

  const map: ScenarioMap = {
    layout: grid.layout,
    ...size,
    edge: entry.edge,
    walls: lines("walls"),
    lowWalls: lines("lowWalls"),
    windows: lines("windows"),
    doors: [...doors, ...(drawing?.doors ?? [])].map((door) => ({ ...door, hp: door.hp ?? wallHp })),
    sections,
    solid: layer("solid"),
    fire: [...new Map(layer("fire").map((cell) => [fireNumber(size, cell), cell])).values()],
    difficult: layer("difficult"),
    roofs: layer("roofs"),
    cellars: layer("cellars"),
    warmth: layer("warmth"),
    water: layer("water"),
    ground: entry.ground,
    picture: entry.picture,
    labels: entry.labels,
  };
  checkWallLimits(map, findings);
  return map;
}

export function offTheMap([x, y]: Cell, { width, height }: { width: number; height: number }): string {
  return `[${x}, ${y}] is off the map, whose cells run from [0, 0] to [${width - 1}, ${height - 1}]`;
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
