import fc from "fast-check";
import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { following, toScreen } from "../../src/view/camera.ts";
import { poseAt } from "../../src/view/pose.ts";
import { anyFight, check } from "../support/arbitrary.ts";
import { SHIPPED } from "../support/shipped.ts";
import { timelineOf } from "../support/timeline.ts";

const rounded = ({ x, y }) => [x, y].map((value) => Math.round(value * 1e6) + 0);
const shown = ({ creatures, funnels, doors, broken }) => ({
  creatures: creatures.map((creature) => ({
    ...creature,
    point: rounded(creature.point),
    conditions: creature.conditions.map(({ id, intensity }) => [id, intensity]),
  })),
  funnels: funnels.map(({ at, point, presence }) => ({ at, point: rounded(point), presence })),
  doors,
  broken,
});

function expectEventsToReachSnapshots(scenario) {
  const timeline = timelineOf(scenario);
  for (const { end } of timeline.rounds.slice(1))
    expect(shown(poseAt(timeline, end - 1e-6))).toEqual(shown(poseAt(timeline, end)));
  for (const [i, { moment, round }] of timeline.lines.entries()) if (round > 0) expect(timeline.lineAt(moment)).toBe(i);
}

test("animating a round's events ends exactly on its snapshot, and each line's moment shows that line", () => {
  for (const { scenario } of SHIPPED) expectEventsToReachSnapshots(scenario);
  check(fc.property(anyFight, (file) => expectEventsToReachSnapshots(loadScenario(file))));
});

test.each([
  { width: 1000, height: 700 },
  { width: 360, height: 400 },
])("at $width pixels the camera keeps a thrown creature in sight, off the map too", (screen) => {
  for (const timeline of SHIPPED.map(({ scenario }) => timelineOf(scenario))) {
    for (const { start, duration, act } of timeline.rounds.flatMap(({ beats }) => beats)) {
      if (act.type !== "throw") continue;
      const { point } = poseAt(timeline, start + duration).creatures[timeline.layout.indexOf(act.on)];
      const { x, y } = toScreen(following(timeline, screen, start + duration - 1e-6, false), screen, point);
      expect([x > 0, x < screen.width, y > 0, y < screen.height]).toEqual([true, true, true, true]);
    }
  }
});
