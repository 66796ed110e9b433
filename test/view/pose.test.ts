import fc from "fast-check";
import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { following, toScreen } from "../../src/view/camera.ts";
import { poseAt, worldAt } from "../../src/view/playback/pose.ts";
import { onShoulder, tokenAt } from "../../src/view/tokens/riding.ts";
import { anyFight, check } from "../support/arbitrary.ts";
import { anyRescue } from "../support/heroes.ts";
import { SHIPPED } from "../support/shipped.ts";
import { timelineOf } from "../support/timeline.ts";

const rounded = ({ x, y }) => [x, y].map((value) => Math.round(value * 1e6) + 0);
const groundOf = ({ roofless, rubble, objects }) => ({
  roofless,
  rubble,
  objects: objects.map(({ quality: _, ...state }) => state),
});
const shown = (pose, { creatures, funnels, doors, broken } = pose) => ({
  ...groundOf(worldAt(pose)),
  creatures: creatures.map((creature) => ({
    ...creature,
    point: rounded(creature.point),
    conditions: creature.conditions.map(({ id, intensity }) => [id, intensity]),
  })),
  funnels: funnels.map(({ at, point, presence, form, formed, hasDebris }) => ({
    at,
    point: rounded(point),
    presence,
    form,
    formed,
    hasDebris,
  })),
  doors,
  broken,
});

function expectEventsToReachSnapshots(scenario) {
  const timeline = timelineOf(scenario);
  for (const { end } of timeline.rounds.slice(1))
    expect(shown(poseAt(timeline, end - 1e-6))).toEqual(shown(poseAt(timeline, end)));
  for (const [i, { moment, round }] of timeline.lines.entries()) if (round > 0) expect(timeline.lineAt(moment)).toBe(i);
  return timeline;
}

test("animating a round's events ends exactly on its snapshot, and each line's moment shows that line", () => {
  for (const { scenario } of SHIPPED) expectEventsToReachSnapshots(scenario);
  check(fc.property(anyFight, (file) => void expectEventsToReachSnapshots(loadScenario(file))));
});

test("so does a round with areas, aid and rescues, and a load is on its carrier at every step", () => {
  const seen = new Set();
  const property = fc.property(anyRescue, (file) => {
    const timeline = expectEventsToReachSnapshots(loadScenario(file));
    for (const { start, duration, act } of timeline.rounds.flatMap(({ beats }) => beats)) {
      seen.add(act.rule);
      const time = start + duration / 2;
      expect(following(timeline, { width: 400, height: 400 }, time, false).x).not.toBeNaN();
      const { creatures } = poseAt(timeline, time);
      for (const { point, carriedBy } of creatures.filter(({ ride }) => ride === 1 && act.type !== "attack")) {
        expect(rounded(point)).toEqual(rounded(creatures[timeline.layout.indexOf(carriedBy)].point));
        if (act.on === carriedBy) seen.add(`laden ${act.type}`);
      }
    }
  });
  check(property, 120);
  const wanted = "area heal teleport first-aid pick-up put-down dropped escort rope rope-lost held dragged".split(" ");
  expect([...wanted, "laden walk"].filter((rule) => !seen.has(rule))).toEqual([]);
});

function isAccepted(file) {
  try {
    return Boolean(loadScenario(file));
  } catch (error) {
    if (error.name === "ScenarioError") return false;
    throw error;
  }
}

/** Its buildings have walls and roofs, which those of `anyGround` seldom have. Only its climbers start aloft. */
const anyStorm = anyFight
  .filter(({ map }) => map.objects)
  .map(({ map, ...file }) => {
    const corners = ({ from: [left, top], to: [right, bottom] }) => [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
      [left, top],
    ];
    const roofs = map.buildings.map(({ from, to }) => ({ from, to }));
    return { ...file, map: { ...map, roofs, walls: roofs.map(corners) } };
  });

test("so does a round that wrecks the map, and nothing is in the air when it ends", () => {
  const seen = new Set();
  const property = fc.property(anyStorm, (file) => {
    fc.pre(isAccepted(file));
    const { rounds, wreckage } = expectEventsToReachSnapshots(loadScenario(file));
    for (const { act } of rounds.flatMap(({ beats }) => beats)) seen.add(act.rule);
    for (const { start, end } of [...wreckage.flights.values(), ...wreckage.scraps])
      expect(end).toBeLessThan(rounds.find((round) => round.end > start).end);
  });
  check(property, 100);
  const wanted = "torn collapse roof-falls felled hurled overturned falls climbs form".split(" ");
  expect(wanted.filter((rule) => !seen.has(rule))).toEqual([]);
});

test("a load hops with its carrier's dodge", () => {
  const timeline = expectEventsToReachSnapshots(
    loadScenario(
      `rules: square-d20
rounds: 2
map: { width: 30, height: 12 }
creatures: [{ id: ann, at: [14, 6], tactic: still }, { id: tam, at: [15, 6], tactic: still }]
hazards: [{ id: t, kind: tornado, at: [0, 5], path: [[25, 5]] }]
interventions: [{ round: 1, do: pick-up, on: ann, target: tam }]
pins: [{ roll: attack, value: 1 }]`.replaceAll("still", "still, defenses: { physical: 90 }"),
    ),
  );
  const { start, duration } = timeline.rounds[2].beats.find(({ act }) => act.type === "dodge" && act.on === "ann");
  const [ann, tam] = poseAt(timeline, start + duration / 2).creatures;
  expect(ann.height).toBeGreaterThan(0.5);
  expect(tam).toMatchObject({ carriedBy: "ann", point: ann.point, height: ann.height });
});

test.each([20, 1])("a funnel waits over a catch that rolls %d, and goes on afterwards", (value) => {
  const timeline = expectEventsToReachSnapshots(
    loadScenario(`rules: dnd5e
rounds: 1
map: { width: 16, height: 12 }
creatures:
  - { id: kit, at: [8, 9], hp: 200, tactic: still, ropedTo: lou }
  - { id: lou, at: [8, 6], hp: 200, tactic: still }
hazards: [{ kind: tornado, size: 1, at: [4, 9], path: [[12, 9]] }]
pins: [{ roll: check, on: kit, value: 1 }, { roll: check, on: lou, value: ${value} }]`),
  );
  const beats = timeline.rounds[1].beats.filter(({ act }) => "on" in act);
  expect(beats.map(({ act }) => act.rule)).toContain(value === 20 ? "held" : "dragged");
  for (const { start } of beats) expect(poseAt(timeline, start).funnels[0].at).toEqual([8, 9]);
});

test.each([7, 30])("a click finds a rider, and its carrier of radius %d", (radius) => {
  const carrier = { at: { x: 100, y: 100 }, radius };
  const rider = onShoulder(carrier, carrier, 1);
  const nearEdge = { x: rider.at.x - rider.radius * 0.65, y: rider.at.y + rider.radius * 0.65 };
  const points = [carrier.at, rider.at, nearEdge, { x: 0, y: 0 }];
  expect(points.map((point) => tokenAt([carrier, rider], point))).toEqual([0, 1, 1, -1]);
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
