import { computed } from "@preact/signals";
import type { Point } from "../grid/cell.ts";
import type { Sketch } from "../view/frame.ts";
import { worldAt } from "../view/pose.ts";
import { fight, playback } from "./current.ts";
import { thingAt, thingOf } from "./edit/things.ts";

// Picking and marking buildings and objects. The stage does so for creatures and hazards.

export function thingIdAt(point: Point): string | undefined {
  const [scenario, pose] = [fight.value?.timeline.layout.scenario, playback().pose.value];
  return scenario && pose && thingAt(scenario, point, worldAt(pose))?.id;
}

/** The selected building's or object's cells. */
export const selectionSketch = computed((): Sketch | undefined => {
  const layout = fight.value?.timeline.layout;
  const thing = layout && thingOf(layout.scenario, playback().selected.value);
  if (!thing || "build" in thing) return thing && { cells: thing.cells };
  const [index, pose] = [layout.scenario.map.objects.indexOf(thing), playback().pose.value];
  const { at } = pose?.toppled.get(index) ?? pose?.world.objects[index] ?? thing;
  return { cells: layout.objects[index].footprint.cells(at) };
});
