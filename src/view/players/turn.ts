import type { Pose } from "../playback/pose.ts";
import type { Timeline } from "../playback/timeline.ts";
import { shownAt } from "./shown.ts";

/** The id of the creature whose turn is open at the table, once playing has come to that turn and if it is shown. */
export function turnShown(timeline: Timeline, time: number, pose: Pose): string | undefined {
  const { layout, rounds } = timeline;
  const { acting, turn } = rounds[rounds.length - 1].world;
  if (!acting || time < timeline.timeBefore(rounds.length - 1, turn)) return undefined;
  return shownAt(layout, pose).creatures[layout.indexOf(acting.id)] ? acting.id : undefined;
}
