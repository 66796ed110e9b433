import { poseAt } from "../playback/pose.ts";
import type { Timeline } from "../playback/timeline.ts";
import { shownAt } from "./shown.ts";

/** The ids of the creatures and hazards that are on the players' screen at none of these times. */
export function unseenAt(timeline: Timeline, times: readonly number[]): string[] {
  const { layout } = timeline;
  const { creatures, hazards } = layout.scenario;
  const shown = times.map((time) => shownAt(layout, poseAt(timeline, time)));
  return [
    ...creatures.filter((_, i) => !shown.some((one) => one.creatures[i])),
    ...hazards.filter((_, i) => !shown.some((one) => one.hazards[i])),
  ].map(({ id }) => id);
}
