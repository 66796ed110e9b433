import { inArea, mapArea, type Point } from "../../../grid/cell.ts";
import { Grid } from "../../../grid/grid.ts";
import { pointAlong } from "../../../grid/segment.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { count } from "../../../scenario/words.ts";
import { clamp } from "../../../view/layout.ts";
import { cutLines } from "./lines.ts";
import { clearCells, removeDoors } from "./map.ts";
import { cellsInUse } from "./written.ts";

/** Lines end at a narrowed map's new edge. Returns what was cut off, in words. Throws if a piece or a cell would be. */
export function resize(file: Editable, scenario: Scenario, side: "width" | "height", typed?: string): string[] {
  const { map, creatures, hazards } = scenario;
  file.set(["map", side], typed);
  const size = { ...map, [side]: Number(typed ?? map[side]) };
  if (!Number.isInteger(size[side]) || size[side] < 1 || size[side] >= map[side]) return [];
  const held = [...[...creatures, ...hazards].map(({ at }) => at), ...cellsInUse(map)];
  const lost = held.find((cell) => inArea(cell, mapArea(map)) && !inArea(cell, mapArea(size)));
  if (lost) throw new Error(`That would cut off what is at [${lost.join(", ")}]. Move or erase it first.`);

  clearCells(
    file,
    scenario,
    ["hidden"],
    (cell) => !inArea(cell, mapArea(size)),
    () => false,
  );
  const axis = side === "width" ? "x" : "y";
  const edge = new Grid(map.layout).extent(size.width, size.height)[axis];
  const isOutside = (point: Point): boolean => point[axis] > edge + 1e-3;
  const lines = cutLines(file, scenario, ({ from, to }) => {
    const crossing = clamp((edge - from[axis]) / (to[axis] - from[axis]));
    if (!isOutside(from) && !isOutside(to)) return [];
    return [[isOutside(from) ? 0 : crossing, isOutside(to) ? 1 : crossing]];
  });
  const doors = removeDoors(file, scenario, (door) => isOutside(pointAlong(door, 0.5)));
  const labels = [...map.labels.entries()].filter(([, { at }]) => isOutside(at));
  for (const [i] of labels.toReversed()) file.splice(["map", "labels"], i, 1);
  return Object.entries({ wall: lines, door: doors, label: labels.length }).flatMap(([what, n]) =>
    n > 0 ? [count(n, what)] : [],
  );
}
