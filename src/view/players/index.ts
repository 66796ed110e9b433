import type { Picture } from "../frame.ts";

/** The picture that the players may see. `Stage.draw` applies it to every picture that is `forPlayers`. */
export function playersPicture({ timeline, time, pose, camera, screen, calm, acting }: Picture): Picture {
  const { creatures, hazards } = timeline.layout.scenario;
  const shown = {
    ...pose,
    creatures: pose.creatures.map((one, i) => (creatures[i].hidden ? { ...one, status: "absent" as const } : one)),
    funnels: pose.funnels.map((one, i) => (hazards[i].hidden ? { ...one, presence: 0, warning: 0 } : one)),
    move: undefined,
  };
  return { timeline, time, pose: shown, camera, screen, calm, acting, forPlayers: true };
}
