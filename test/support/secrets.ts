import { loadScenario } from "../../src/index.ts";
import { poseAt } from "../../src/view/playback/pose.ts";
import { playersPicture } from "../../src/view/players/index.ts";
import { timelineOf } from "./timeline.ts";

const VIEW = { camera: { x: 0, y: 0, scale: 20 }, screen: { width: 400, height: 300 }, calm: false };

export function playersAt(timeline, time, more = {}) {
  return playersPicture({ timeline, time, pose: poseAt(timeline, time), ...VIEW, ...more });
}

/** The ids of the creatures and hazards in a picture. */
export function idsIn({ timeline, pose }) {
  const { creatures, hazards } = timeline.layout.scenario;
  return [
    ...creatures.filter((_, i) => pose.creatures[i].status !== "absent"),
    ...hazards.filter((_, i) => pose.funnels[i].presence + pose.funnels[i].warning > 0),
  ].map(({ id }) => id);
}

const MARKS = { clear: ".", dim: "~", roof: "^", lid: "o", dark: "X" };

/** What the players see of a fight at the end of a round. */
export function playersSee(file, round = 0) {
  const timeline = timelineOf(loadScenario({ rules: "square-d20", rounds: Math.max(1, round), ...file }));
  const picture = playersAt(timeline, timeline.rounds[round].end);
  const { width, height } = timeline.layout.scenario.map;
  const row = (y) => Array.from({ length: width }, (_, x) => MARKS[picture.cover.at([x, y])]).join("");
  return { timeline, picture, ids: idsIn(picture), rows: Array.from({ length: height }, (_, y) => row(y)) };
}
