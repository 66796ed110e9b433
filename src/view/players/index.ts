import type { Picture } from "../frame.ts";
import { poseFor } from "./pose.ts";
import { shownAt } from "./shown.ts";
import { timelineFor } from "./timeline.ts";

/**
 * The picture that the players may see: what the party has in sight, less what the GM hides. `Stage.draw` applies it
 * to every picture that is `forPlayers`. It keeps the camera, so use `playersCamera` for one that moves.
 */
export function playersPicture(picture: Picture): Picture {
  const { timeline, time, pose, camera, screen, calm, acting, coordinates, ruler } = picture;
  const { layout } = timeline;
  if (layout.forPlayers) return picture;
  const shown = shownAt(layout, pose);
  // Each key is named, so that one that is added for the GM does not reach the players.
  return {
    timeline: timelineFor(timeline, time, shown),
    pose: poseFor(layout, pose, shown),
    cover: shown.cover,
    acting: shown.creatures[layout.indexOf(acting ?? "")] ? acting : undefined,
    forPlayers: true,
    time,
    camera,
    screen,
    calm,
    coordinates,
    ruler,
  };
}
