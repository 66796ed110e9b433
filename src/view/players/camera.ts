import { inArea, mapArea, type Point } from "../../grid/cell.ts";
import { type Camera, framing, LEGIBLE, type Screen, wholeMap } from "../camera.ts";
import { boundsOf } from "../hazards/extents.ts";
import type { Pose } from "../playback/pose.ts";
import type { Timeline } from "../playback/timeline.ts";
import { shownAt } from "./shown.ts";

/** Cells that are kept in view around each of the party. */
const AROUND = 6;
/** In pixels a cell: the closest that it comes, and the furthest that it pulls back to take in anything but the party. */
const [CLOSEST, FURTHEST] = [40, 10];

/** Keeps the party in view, with as much else that is shown as fits. The GM's camera would go to whoever acts unseen. */
export function playersCamera(timeline: Timeline, screen: Screen, pose: Pose): Camera {
  const { layout } = timeline;
  const whole = wholeMap(timeline, screen);
  if (whole.scale >= LEGIBLE) return whole;
  const { party, creatures, hazards } = shownAt(layout, pose);
  const isOnMap = (point: Point): boolean => inArea(layout.grid.cellAt(point), mapArea(layout.scenario.map));
  const around = (isWanted: (index: number) => boolean, cells: number): Point[][] =>
    pose.creatures.flatMap(({ point }, i) =>
      creatures[i] && isWanted(i) && isOnMap(point)
        ? [[-cells, cells].map((by) => ({ x: point.x + by, y: point.y + by }))]
        : [],
    );
  let points = around((i) => party.has(i), AROUND).flat();
  if (points.length === 0) return whole;
  const others = [
    ...pose.funnels.flatMap((one, i) => (hazards[i] ? [boundsOf(layout, pose.world, i, one)] : [])),
    ...around((i) => !party.has(i), 2),
  ];
  for (const more of others)
    if (framing([...points, ...more], screen, 0, CLOSEST).scale >= FURTHEST) points = [...points, ...more];
  const close = framing(points, screen, 0, CLOSEST);
  return close.scale > whole.scale ? close : whole;
}
