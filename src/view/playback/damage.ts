import { type Cell, cellNumber, inArea, mapArea } from "../../grid/cell.ts";
import type { MapData } from "../../grid/terrain/map-data.ts";
import type { Pose } from "./pose.ts";

/** What has been done to the map by one instant. */
export interface Damage {
  readonly broken: ReadonlySet<number>;
  isRoofless(cell: Cell): boolean;
  hasRubble(cell: Cell): boolean;
}

export const UNDAMAGED: Damage = { broken: new Set(), isRoofless: () => false, hasRubble: () => false };

export function damageIn(map: MapData, pose: Pose): Damage {
  const area = mapArea(map);
  const has = (how: "roofless" | "rubble", cell: Cell): boolean => {
    const number = cellNumber(map, cell);
    return (pose.world[how][number] === true || pose[how].has(number)) && inArea(cell, area);
  };
  return { broken: pose.broken, isRoofless: (cell) => has("roofless", cell), hasRubble: (cell) => has("rubble", cell) };
}

const numbers = new WeakMap<Pose["world"], number>();
let counted = 0;

/** Two poses with the same key have the same damage. It is quick to make, however much there is. */
export function groundKey({ world, broken, roofless, rubble }: Pose): string {
  if (!numbers.has(world)) numbers.set(world, counted++);
  return [numbers.get(world), broken.size, roofless.size, rubble.size].join();
}
