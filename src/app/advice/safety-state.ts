import { computed, effect } from "@preact/signals";
import { type Cell, clampTo, inArea, mapArea, type Point } from "../../grid/cell.ts";
import { presentCell } from "../../narrate/advice/safety.ts";
import { toScreen } from "../../view/camera.ts";
import { type Frame, onScreen } from "../../view/frame.ts";
import { camera, lookAt, pointAt, screen } from "../board/viewpoint.ts";
import { encounter, fight, table } from "../current.ts";
import { ARROWS } from "../edit/tools/cursor.ts";
import { tab } from "../mode.ts";
import { openOdds } from "../odds/current.ts";
import { pointer } from "../odds/danger-map.tsx";
import { crew } from "../odds/workers.ts";
import { EncounterSafety } from "./encounter-safety.ts";
import { forOpenEncounter } from "./for-encounter.ts";
import { adviceOnShow } from "./page.ts";

// The page reads the open encounter's safety map from here.

export const openSafety = forOpenEncounter("safety", () => new EncounterSafety(encounter(), table(), crew));

// Only one of the two maps is on: the one that was asked for last.
effect(() => {
  const odds = openOdds.peek();
  if (openSafety.value?.isOn.value && odds) odds.layer.value = undefined;
});
effect(() => {
  const safety = openSafety.peek();
  if (openOdds.value?.layer.value && safety) safety.isOn.value = false;
});
// It stays on in other tabs, so that a token can be dragged over it, but gives way to the marks of other advice.
effect(() => {
  if (openSafety.value) openSafety.value.isHidden.value = (adviceOnShow.value ?? "Safety map") !== "Safety map";
});

export const safetyShading = computed(() => openSafety.value?.shading.value);

function cellOnMap(point: Point | undefined): Cell | undefined {
  const [cell, shading] = [point && fight.value?.timeline.layout.grid.cellAt(point), safetyShading.value];
  return cell && shading && inArea(cell, mapArea(shading.map)) ? cell : undefined;
}

/** As text, so that a move of the pointer within a cell draws nothing. */
const pointedKey = computed(() => safetyShading.value && cellOnMap(pointer.value && pointAt(pointer.value))?.join());
export const pointedCell = computed((): Cell | undefined => {
  const [x, y] = pointedKey.value?.split(",").map(Number) ?? [];
  return x === undefined ? undefined : [x, y];
});

/** The cell that the tab reads out, which is the creature's own until another is picked. */
export const pickedCell = computed(() => {
  const { scenario, map, picked } = openSafety.value ?? {};
  if (adviceOnShow.value !== "Safety map" || !scenario?.value || !map?.value) return undefined;
  return clampTo(picked?.value ?? presentCell(scenario.value, map.value), mapArea(map.value));
});

export const safetyOverlay = computed((): Frame["safety"] => {
  const shading = safetyShading.value;
  return shading && { shading, picked: pickedCell.value, pointed: pointedCell.value };
});

/** Returns whether it picked a cell. It does only while the tab reads that out. */
export function pickAt(point: Point): boolean {
  const [cell, safety] = [pickedCell.value && cellOnMap(point), openSafety.value];
  if (cell && safety) safety.picked.value = cell;
  return cell !== undefined;
}

export function pickAndLookAt(cell: Cell): void {
  const point = fight.value?.timeline.layout.grid.center(cell);
  if (!point || !pickAt(point)) return;
  // The legend would go on reading the cell under a mouse that lies still.
  pointer.value = undefined;
  if (!onScreen(toScreen(camera.value, screen.value, point), screen.value, -20)) lookAt(point);
}

export function putCreatureAt(cell: Cell): void {
  // A move into a hazard waits for its rolls, which have to be seen.
  if (openSafety.value?.put(cell) && table().scenario.value?.game.pending) tab.value = "Table";
}

/** Arrows move the pick, and on the map Enter puts the creature there. */
export function pickByKeys(event: KeyboardEvent): void {
  const [at, arrow] = [pickedCell.value, ARROWS.get(event.key)];
  if (!at) return;
  if (arrow) pickAndLookAt([at[0] + arrow[0], at[1] + arrow[1]]);
  else if (event.key === "Enter" && event.target instanceof HTMLCanvasElement) putCreatureAt(at);
  else return;
  event.preventDefault();
}
