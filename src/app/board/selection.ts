import { computed } from "@preact/signals";
import type { Point } from "../../grid/cell.ts";
import { includesOf, outlines } from "../../view/drawing/outline.ts";
import type { Sketch } from "../../view/frame.ts";
import { isFootprint } from "../../view/hazards/places.ts";
import { worldAt } from "../../view/playback/pose.ts";
import { fight, playback } from "../current.ts";
import { thingAt, thingOf } from "../edit/changes/things.ts";
import { tool } from "../edit/tools/tool-state.ts";
import { mode } from "../mode.ts";
import { doorAt } from "./gesture.ts";

// Picking and marking buildings and objects. The stage does so for creatures and hazards.

export function thingIdAt(point: Point): string | undefined {
  const [scenario, pose] = [fight.value?.timeline.layout.scenario, playback().pose.value];
  return scenario && pose && thingAt(scenario, point, worldAt(pose))?.id;
}

/** A hazard that covers a point, unless it is meant for something else. A hazard can be wider than the screen. */
export function reachable(id: string | undefined, point: Point, isPress: boolean): string | undefined {
  const layout = fight.value?.timeline.layout;
  if (id === undefined || !layout || doorAt(layout, point) >= 0) return undefined;
  const { map, hazards } = layout.scenario;
  const hazard = hazards[layout.indexOf(id)];
  if (!hazard || isFootprint(hazard)) return hazard?.id;
  const thing = thingIdAt(point);
  if (map.objects.some((object) => object.id === thing)) return undefined;
  if (!isPress) return id;
  // In a fight, a drag on a wide one pans the map until it is selected.
  if (mode.value !== "edit") return playback().selected.value === id ? id : undefined;
  // The other tools work on the ground in a channel, and take a flood only by its source.
  const source = layout.funnels[layout.indexOf(id)].footprint.cells(hazard.at);
  return hazard.type !== "flood" || tool.value === "select" || includesOf(source)(layout.grid.cellAt(point))
    ? id
    : undefined;
}

/** The selected object's cell changes far less often than the pose. */
const objectCell = computed(() => {
  const pose = playback().pose.value;
  const index = pose?.world.objects.findIndex(({ id }) => id === playback().selected.value) ?? -1;
  return (pose?.toppled.get(index) ?? pose?.world.objects[index])?.at;
});

/** A line around the selected building or object, or along a fence. */
export const selectionSketch = computed((): Sketch | undefined => {
  const layout = fight.value?.timeline.layout;
  const thing = layout && thingOf(layout.scenario, playback().selected.value);
  if (!thing) return undefined;
  const { buildings, objects, sections } = layout.scenario.map;
  const isFence = "build" in thing && thing.rules.fence;
  const rails = isFence ? sections.filter(({ building = -1 }) => buildings[building] === thing) : [];
  if (rails.length > 0) return { outlines: rails.map(({ line }) => [line.from, line.to]) };
  const cells =
    "build" in thing
      ? thing.cells
      : layout.objects[objects.indexOf(thing)].footprint.cells(objectCell.value ?? thing.at);
  return { outlines: outlines(layout.grid, cells).map((loop) => [...loop, loop[0]]) };
});
