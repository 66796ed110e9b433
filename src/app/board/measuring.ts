import { computed, signal } from "@preact/signals";
import * as z from "zod";
import type { Cell, Point } from "../../grid/cell.ts";
import { toScreen } from "../../view/camera.ts";
import { onScreen } from "../../view/frame.ts";
import type { Ruler } from "../../view/overlays/ruler.ts";
import { encounter, fight, forPlayers, playback } from "../current.ts";
import { ARROWS } from "../edit/tools/cursor.ts";
import { tool } from "../edit/tools/tool-state.ts";
import { tab } from "../mode.ts";
import { remembered } from "../remembered.ts";
import { actingId } from "../table/moves.ts";
import type { Gesture } from "./gesture.ts";
import { camera, lookAt, screen } from "./viewpoint.ts";

// The map's coordinates and its ruler.

export const coordinates = remembered(forPlayers ? "players-coordinates" : "coordinates", z.boolean(), false);
/** While there is one, a drag on the map measures and does nothing else. */
export const ruler = signal<Ruler | undefined>(undefined);

export function toggleCoordinates(): void {
  coordinates.value = !coordinates.value;
}

/** It starts at the creature that is selected or whose turn it is, or else in the middle of the screen. */
export function toggleRuler(): void {
  const layout = fight.value?.timeline.layout;
  if (ruler.value || !layout) {
    ruler.value = undefined;
    return;
  }
  const id = playback().selected.value ?? actingId.value;
  const index = layout.scenario.creatures.findIndex((one) => one.id === id);
  const from = playback().pose.value?.creatures[index]?.at ?? layout.grid.cellAt(camera.value);
  ruler.value = { from, to: from };
  document.querySelector<HTMLElement>("main > canvas")?.focus();
}

export function measureFrom(point: Point): Gesture | undefined {
  const grid = fight.value?.timeline.layout.grid;
  if (!grid || !ruler.value) return undefined;
  const from = grid.cellAt(point);
  const move = (to: Point): void => {
    if (ruler.value) ruler.value = { from, to: grid.cellAt(to) };
  };
  move(point);
  return { move, end() {} };
}

/** The arrows move its end, Enter starts it again from there, and Escape puts it away. */
export function measureByKeys(event: KeyboardEvent): void {
  const [now, grid, arrow] = [ruler.value, fight.value?.timeline.layout.grid, ARROWS.get(event.key)];
  if (!now || !grid || !(arrow || event.key === "Enter" || event.key === "Escape")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const to: Cell = arrow ? [now.to[0] + arrow[0], now.to[1] + arrow[1]] : now.to;
  ruler.value = event.key === "Escape" ? undefined : { from: arrow ? now.from : to, to };
  if (arrow && !onScreen(toScreen(camera.value, screen.value, grid.center(to)), screen.value)) lookAt(grid.center(to));
}

// It would otherwise keep the pointer from whatever the user has turned to. The players' encounter changes unasked.
for (const other of [tab, computed(() => forPlayers || encounter()), tool])
  other.subscribe(() => {
    ruler.value = undefined;
  });
