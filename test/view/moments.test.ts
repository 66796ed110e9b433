import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { logVoice } from "../../src/app/log/aloud.ts";
import { inArea, mapArea } from "../../src/grid/cell.ts";
import { loadScenario } from "../../src/index.ts";
import { following, toScreen } from "../../src/view/camera.ts";
import { poseAt } from "../../src/view/playback/pose.ts";
import { anyFight, check } from "../support/arbitrary.ts";
import { openText } from "../support/encounter.ts";
import { SHIPPED } from "../support/shipped.ts";
import { timelineOf } from "../support/timeline.ts";

/** Each line after the start, with the events that it tells. */
function linesWithEvents({ lines, rounds }) {
  return lines.flatMap((line, i) => {
    const end = lines[i + 1]?.round === line.round ? lines[i + 1].event : undefined;
    return line.round === 0 ? [] : [{ line, events: rounds[line.round].events.slice(line.event, end) }];
  });
}

const rounded = ({ x, y }) => [x, y].map((value) => Math.round(value * 1e6) + 0);

function expectPicturesToMatchLines(scenario) {
  const timeline = timelineOf(scenario);
  const { layout } = timeline;
  // Only what the lines so far have told, so that nothing shows early either.
  const told = timeline.rounds[0].world.creatures.map(({ hp, status }) => ({ hp, status }));
  const all = linesWithEvents(timeline);
  for (const [i, { line, events }] of all.entries()) {
    const pose = poseAt(timeline, line.moment);
    const places = new Map();
    for (const event of events.filter(({ on }) => on !== undefined)) {
      const index = layout.indexOf(event.on);
      told[index].hp = event.hp ?? told[index].hp;
      told[index].status = event.rule === "arrival" ? "up" : (event.status ?? told[index].status);
      if (event.to ?? event.path) places.set(index, event.to ?? event.path.at(-1));
    }
    expect(
      pose.creatures.map(({ hp, status }) => ({ hp, status })),
      line.text,
    ).toEqual(told);
    for (const [index, to] of places) {
      const { at, point, height, carriedBy } = pose.creatures[index];
      // A load goes on with its carrier.
      if (carriedBy) continue;
      expect([at, rounded(point), height], line.text).toEqual([to, rounded(layout.creatures[index].middle(to)), 0]);
    }
    const unfinished = pose.played.filter(({ progress }) => progress < 1);
    expect(unfinished, line.text).toEqual([]);

    const [first] = events;
    const funnel = pose.funnels[layout.indexOf(first.by)];
    if (first.type === "touch-down" || first.type === "lift")
      expect(funnel.presence).toBe(first.type === "lift" ? 0 : 1);
    if (first.type !== "funnel-move") continue;
    // One that meets someone on the way waits there, with the rest of its move marked.
    const meeting = first.rule === "flood-move" ? undefined : all[i + 1]?.events[0].step;
    expect(funnel.at, line.text).toEqual(first.path[meeting] ?? first.path.at(-1));
    if (first.covers) expect(funnel.cells, line.text).toEqual(first.covers.at(meeting ?? -1));
    if (meeting < (first.covers ?? first.path).length - 1) expect(pose.move.event).toBe(first);
  }
}

describe("at a line's moment", () => {
  test.each(SHIPPED)("$name shows what the line says", ({ scenario }) => expectPicturesToMatchLines(scenario));

  test("so does any fight", () => {
    check(
      fc.property(anyFight, (file) => expectPicturesToMatchLines(loadScenario(file))),
      40,
    );
  });

  test.each([
    { width: 320, height: 200 },
    { width: 290, height: 230 },
    { width: 1000, height: 700 },
  ])("a screen of $width by $height has whoever it is about in sight", (screen) => {
    let deaths = 0;
    for (const timeline of SHIPPED.map(({ scenario }) => timelineOf(scenario))) {
      const { layout } = timeline;
      for (const { line, events } of linesWithEvents(timeline)) {
        if (events[0].on === undefined) continue;
        const { at, point } = poseAt(timeline, line.moment).creatures[layout.indexOf(events[0].on)];
        // An arrow at the edge stands for one who only walks or shivers out there.
        if (line.isMinor && !inArea(at, mapArea(layout.scenario.map))) continue;
        if (line.rules.includes("dead")) deaths++;
        const { x, y } = toScreen(following(timeline, screen, line.moment, false), screen, point);
        expect(Math.min(x, y, screen.width - x, screen.height - y), line.text).toBeGreaterThan(0);
      }
    }
    expect(deaths).toBeGreaterThan(0);
  });
});

test("each line of the start can be picked, and stepped through", async ({ onTestFinished }) => {
  logVoice.value = "rolls";
  onTestFinished(() => {
    logVoice.value = "aloud";
  });
  const { encounter } = await openText(`rules: square-d20
map: {width: 30, height: 30}
creatures: [{id: mira, at: [29, 29]}]
hazards: [{kind: tornado, at: [2, 2]}, {kind: tornado, at: [12, 2]}, {kind: tornado, at: [2, 12]}]`);
  const { playback } = encounter;
  const { lines } = encounter.fight.value.timeline;
  expect(lines.slice(0, 4).map(({ round }) => round)).toEqual([0, 0, 0, 1]);
  playback.showLine(lines[0]);
  const seen = [playback.line.value];
  for (const way of [1, 1, 1, -1, -1, -1, -1]) {
    playback.stepLine(way);
    seen.push(playback.line.value);
  }
  expect(seen).toEqual([0, 1, 2, 3, 2, 1, 0, 0]);
  playback.seek(lines[4].moment);
  expect(playback.line.value).toBe(4);
});
