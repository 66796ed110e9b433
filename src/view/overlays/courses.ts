import type { Point } from "../../grid/cell.ts";
import type { Layout } from "../layout.ts";
import type { Pose } from "../playback/pose.ts";

/** From where a creature stands, through what is left of its route. */
export function routeAhead(layout: Layout, pose: Pose, index: number): Point[] {
  const { route } = layout.scenario.creatures[index];
  const passed = pose.world.creatures[index].waypoint;
  return [pose.creatures[index].at, ...route.slice(passed)].map((cell) => layout.creatures[index].middle(cell));
}

/** From where a hazard stands, through what is left of its path. With no pose, all of it. */
export function pathAhead(layout: Layout, pose: Pose | undefined, index: number): Point[] {
  const { type, at, course } = layout.scenario.hazards[index];
  if (course.moves !== "path") return [];
  const { path, afterPath } = course;
  let cells = [at, ...path];
  // A flood stands in all of its channel, from the source down.
  if (pose && type !== "flood") {
    const { waypoint } = pose.world.funnels[index];
    const next = afterPath === "loop" ? waypoint % path.length : waypoint;
    cells = [pose.funnels[index].at, ...path.slice(next), ...(afterPath === "loop" ? path.slice(0, next) : [])];
  }
  return cells.map((cell) => layout.funnels[index].middle(cell));
}
