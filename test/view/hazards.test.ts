import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rangeOfPull } from "../../src/engine/hazards/pull.ts";
import { extentOf } from "../../src/engine/hazards/shapes/extent.ts";
import { cellsIn } from "../../src/grid/cell.ts";
import { Grid, HEX_LAYOUTS } from "../../src/grid/grid.ts";
import { loadScenario } from "../../src/index.ts";
import { LOOKS } from "../../src/rules/ruleset.ts";
import { following, toScreen } from "../../src/view/camera.ts";
import { windOf } from "../../src/view/drawing/vectors.ts";
import { rolledDirection } from "../../src/view/funnels/rolled-direction.ts";
import { artOf } from "../../src/view/hazards/art/looks.ts";
import { boundsOf, firstMoveOf } from "../../src/view/hazards/extents.ts";
import { flowOf, hazardFrameOf } from "../../src/view/hazards/hazard-frame.ts";
import { HazardShapes } from "../../src/view/hazards/hazard-shapes.ts";
import { impactsIn } from "../../src/view/hazards/impacts.ts";
import { cellsOfRuns, columnOf } from "../../src/view/hazards/places.ts";
import { encloses, Shape } from "../../src/view/hazards/shape.ts";
import { cellsOfTrail } from "../../src/view/hazards/trail-changes.ts";
import { poseAt } from "../../src/view/playback/pose.ts";
import { situationOf } from "../../src/view/playback/situation.ts";
import { check } from "../support/arbitrary.ts";
import { timelineOf } from "../support/timeline.ts";

const LAYOUTS = ["square", ...HEX_LAYOUTS];
const KINDS = ["boulder", "avalanche", "lava-flow", "wildfire", "sand-wall", "whirlpool", "poison-cloud"];
const gridOf = (layout) => (layout === "square" ? {} : { grid: "hex", layout });
const names = (cells) => cells.map(String).sort();
const beatsOf = ({ rounds }, type) => rounds.flatMap(({ beats }) => beats).filter(({ act }) => act.type === type);

function fight(hazard, map = {}, more = {}) {
  const creatures = [{ id: "ann", at: [18, 14], hp: 900, tactic: "still" }];
  const file = { rules: "dnd5e", seed: "a", rounds: 3, wind: "east", creatures, hazards: [hazard], ...more };
  return timelineOf(loadScenario({ ...file, map: { width: 24, height: 16, ...map } }));
}

/** All that the first hazard's look draws at an instant. */
function stampsAt(timeline, time, covers = new HazardShapes(timeline.layout, 0)) {
  const { layout } = timeline;
  const pose = poseAt(timeline, time);
  const [art, progress, stamps] = [artOf(layout.scenario.hazards[0]), timeline.tracks[0].at(time), []];
  const drawStamp = (stamp, { x, y, size, height, turn = 0, alpha }) => {
    if (alpha > 0.01) stamps.push({ stamp, numbers: [x, y, size, height ?? size, turn, alpha] });
  };
  const view = { x: -5, y: -5, width: layout.extent.x + 10, height: layout.extent.y + 10 };
  const flow = flowOf(layout, 0, progress.heading);
  const options = { ...pose.funnels[0], ...progress, morph: covers.body(pose), view, flow, clock: time, scale: 20 };
  art.draw(
    { ground: drawStamp, air: drawStamp },
    hazardFrameOf(layout, 0, art, { ...options, wind: windOf(pose.wind) }),
  );
  return stamps;
}

describe("a look", () => {
  const shapes = {
    footprint: (look) => [{ kind: "tornado", look, at: [3, 5], speed: 4, path: [[20, 9]] }],
    front: (look) => [{ kind: "tornado", look, at: [3, 5], speed: 4, path: [[20, 9]], across: 7 }],
    spread: (look) => [{ kind: "tornado", look, at: [8, 8], speed: 0, spreads: 2 }],
    channel: (look) => [
      { kind: "flash-flood", look, at: [3, 5], speed: 6, path: [[20, 9]] },
      { rules: "pf2e-kingmaker" },
    ],
  };

  test.each(Object.keys(shapes))("is drawn over a %s on any grid, and the same after a seek as in play", (shape) => {
    for (const [i, look] of LOOKS.entries()) {
      const [hazard, more] = shapes[shape](look);
      const timeline = fight(hazard, gridOf(LAYOUTS[i % LAYOUTS.length]), { rounds: 1, ...more });
      const [{ start, duration }] = beatsOf(timeline, "travel");
      const covers = new HazardShapes(timeline.layout, 0);
      for (const share of [0.1, 0.37, 0.8, 1]) {
        const stamps = stampsAt(timeline, start + duration * share, covers);
        expect(stamps.length, look).toBeGreaterThan(3);
        expect(stamps.filter(({ numbers }) => !numbers.every(Number.isFinite))).toEqual([]);
        expect(stamps, look).toEqual(stampsAt(timeline, start + duration * share));
      }
    }
  });

  test("of the seven has a set of pictures that no other has, so none is told by its colour alone", () => {
    const sets = KINDS.map((kind) => {
      const timeline = fight({ kind, at: [8, 6], speed: 1 });
      const stamps = stampsAt(timeline, timeline.rounds[2].end).map(({ stamp }) => stamp);
      expect(stamps, kind).not.toEqual([]);
      return names([...new Set(stamps)]).join();
    });
    expect(new Set(sets).size).toBe(KINDS.length);
  });

  test("draws a fire of ten thousand cells with no more than a few thousand pictures", () => {
    const timeline = fight(
      { kind: "wildfire", at: [60, 60], spreads: 25, steeredBy: ["fuel"] },
      { width: 120, height: 120 },
      { rounds: 2 },
    );
    expect(
      new HazardShapes(timeline.layout, 0).body(poseAt(timeline, timeline.duration)).from.cells.length,
    ).toBeGreaterThan(1e4);
    expect(stampsAt(timeline, timeline.duration).length).toBeLessThan(2500);
  });

  test("leans a fire's smoke with the wind", () => {
    const lean = (wind) => {
      const timeline = fight({ kind: "wildfire", at: [10, 6], spreadLimit: 1, steeredBy: ["fuel"] }, {}, { wind });
      const smoke = stampsAt(timeline, timeline.duration).filter(({ stamp }) => stamp === "murk");
      return smoke.reduce((sum, { numbers: [x] }) => sum + x - 11.5, 0) / smoke.length;
    };
    expect(lean("east")).toBeGreaterThan(1);
    expect(lean("west")).toBeLessThan(-1);
  });
});

test("a shape's outlines enclose its cells and no others, whatever its holes and islands", () => {
  const all = cellsIn({ from: [-2, -2], to: [3, 3] });
  const property = fc.property(fc.constantFrom(...LAYOUTS), fc.subarray(all), (layout, cells) => {
    const grid = new Grid(layout);
    const { polygons } = new Shape(grid, cells, [1, 1]);
    const isIn = (point) =>
      polygons.some(({ outer, holes }) => encloses(outer, point) && !holes.some((hole) => encloses(hole, point)));
    expect(all.filter((cell) => isIn(grid.center(cell)))).toEqual(cells);
  });
  check(property, 200);
});

describe.each(LAYOUTS)("on %s", (layout) => {
  test("a round's events end on the cells and the trail that the rules have", () => {
    for (const kind of KINDS) {
      const hazard = { kind, at: [4, 6], lasts: 3, trail: { lasts: 2, slows: true } };
      const timeline = fight(
        hazard,
        {
          ...gridOf(layout),
          walls: [
            [
              [12, 0],
              [12, 7],
            ],
          ],
        },
        { rounds: 5 },
      );
      for (const { end, world } of timeline.rounds.slice(1)) {
        const [pose, situation] = [poseAt(timeline, end - 1e-6), situationOf(timeline.layout, world)];
        const [rules] = situation.setup.hazards;
        expect(names(cellsOfTrail(pose.funnels[0].trail)), kind).toEqual(
          names([...new Set(world.funnels[0].trail.flatMap(({ cells }) => names(cellsOfRuns(cells))))]),
        );
        expect(pose.funnels[0].warning).toBe(poseAt(timeline, end).funnels[0].warning);
        if (world.funnels[0].phase !== "down") continue;
        expect(names(new HazardShapes(timeline.layout, 0).body(pose).from.cells), kind).toEqual(
          names(extentOf(situation, rules).cells()),
        );
      }
    }
  });

  test.each(["dnd5e", "pf1e"])("the reach that is shown is where %s pulls, and a wall cuts it", (rules) => {
    const map = {
      ...gridOf(layout),
      walls: [
        [
          [13, 0],
          [13, 8],
        ],
      ],
    };
    const timeline = fight({ kind: "whirlpool", at: [9, 6], reach: 4, stopsAtWalls: true }, map, { rules, rounds: 1 });
    const [pose, covers] = [poseAt(timeline, timeline.duration), new HazardShapes(timeline.layout, 0)];
    const situation = situationOf(timeline.layout, pose.world);
    const [{ hazards, creatures }, all] = [situation.setup, cellsIn({ from: [0, 0], to: [23, 15] })];
    const { from } = covers.reach(pose, covers.body(pose));
    expect(all.filter((cell) => from.has(cell))).toEqual(
      all.filter((cell) => rangeOfPull(situation, hazards[0], creatures[0], cell) !== undefined),
    );
  });
});

test("a trail appears a step at a time behind the hazard, and fades when the rules clear it", () => {
  const timeline = fight(
    { kind: "lava-flow", size: 1, across: 3, speed: 4, at: [2, 5], heading: "east", trail: { lasts: 1 } },
    {},
    { rounds: 1 },
  );
  const trailAt = (time) => poseAt(timeline, time).funnels[0].trail;
  const [{ start, duration }] = beatsOf(timeline, "travel");
  const columns = [0.5, 1.5, 2.5, 3.5].map((step) => [
    ...new Set(cellsOfTrail(trailAt(start + (duration * step) / 4)).map(([x]) => x)),
  ]);
  expect(columns).toEqual([[2], [2, 3], [2, 3, 4], [2, 3, 4, 5]]);
  const fade = beatsOf(timeline, "trail").find(({ act }) => act.rule === "fades");
  const { from, to, share } = new HazardShapes(timeline.layout, 0).trail(
    poseAt(timeline, fade.start + fade.duration / 2),
  );
  expect([from.cells.length, to.cells.length, share]).toEqual([12, 0, expect.closeTo(0.5)]);
});

test("a warning shows the cells that the hazard then comes on, and all of a flood's channel", () => {
  const timeline = fight({ kind: "avalanche", at: [2, 7], heading: "east" });
  const pose = poseAt(timeline, timeline.rounds[1].end);
  expect(pose.funnels[0]).toMatchObject({ warning: 1, presence: 0 });
  const ahead = new HazardShapes(timeline.layout, 0).ahead(pose).from.cells;
  const [move] = beatsOf(timeline, "travel");
  expect(ahead).toHaveLength(33);
  expect(names(ahead)).toEqual(
    names(new HazardShapes(timeline.layout, 0).body(poseAt(timeline, move.start)).from.cells),
  );

  const flood = fight(
    { kind: "flash-flood", size: 1, at: [0, 3], path: [[9, 3]], warning: true },
    {},
    { rules: "pf2e-kingmaker" },
  );
  expect(new HazardShapes(flood.layout, 0).ahead(poseAt(flood, flood.rounds[1].end)).from.has([9, 3])).toBe(true);
});

test("the editor lays a front that has no heading as its first move will", () => {
  const timeline = fight({ kind: "lava-flow", at: [10, 7] });
  const { covers } = firstMoveOf(timeline, poseAt(timeline, 0), 0);
  expect(covers).toBe(beatsOf(timeline, "funnel-move")[0].act.covers);
  expect(cellsOfRuns(covers[0]).length).toBeGreaterThan(4);
  const tornado = fight({ kind: "tornado", at: [10, 7] });
  expect(firstMoveOf(tornado, poseAt(tornado, 0), 0)).toBeUndefined();
});

test("only a real funnel has a column and scars the ground", () => {
  const marks = (hazard) => {
    const { scars, layout } = fight({ at: [3, 5], path: [[20, 5]], ...hazard });
    return [columnOf(layout.scenario.hazards[0]) !== undefined, scars.length > 0];
  };
  expect(marks({ kind: "tornado" })).toEqual([true, true]);
  for (const hazard of [{ kind: "boulder" }, { kind: "tornado", across: 5 }, { kind: "tornado", look: "cloud" }])
    expect(marks(hazard)).toEqual([false, false]);
});

test("a boulder turns as far as it rolls, and strikes the wall that stops it", () => {
  const timeline = fight(
    { kind: "boulder", at: [2, 5], heading: "east" },
    {
      walls: [
        [
          [8, 0],
          [8, 12],
        ],
      ],
    },
  );
  const [{ start, duration }] = beatsOf(timeline, "travel");
  const impacts = (time) => impactsIn(timeline.layout, poseAt(timeline, time).played);
  expect(impacts(start + duration - 0.05)).toEqual([]);
  expect(impacts(start + duration + 0.05)).toMatchObject([{ at: { x: 8, y: 6 }, way: { x: 1, y: 0 } }]);
  // Its radius is 1, and it goes 4 cells east. What was on top goes over the front.
  const top = timeline.tracks[0].at(start + duration).attitude[2];
  expect(top).toEqual([Math.sin(4), 0, Math.cos(4)].map((value) => expect.closeTo(value)));
});

test.each(LAYOUTS)("on %s, the compass rose has the rolled direction of a hazard that cannot move", (layout) => {
  const timeline = fight(
    { kind: "boulder", at: [0, 0], size: 1, within: { from: [0, 0], to: [0, 0] } },
    gridOf(layout),
  );
  const [{ act }] = beatsOf(timeline, "funnel-move");
  const { grid } = timeline.layout;
  expect(act.heading).toBeUndefined();
  expect(rolledDirection(grid, act).index).toBe(act.roll.shown - 1);
});

test("the camera does not follow an avalanche that runs far off the map", () => {
  const timeline = fight({ kind: "avalanche", at: [2, 7], heading: "east", speed: 100 });
  const [{ start }] = beatsOf(timeline, "travel");
  expect(following(timeline, { width: 390, height: 330 }, start, true).scale).toBeGreaterThan(10);
});

test("a pull is a drag through the cells between, with the hazard in sight", () => {
  const creatures = [{ id: "ann", at: [16, 7], hp: 900, tactic: "still" }];
  const timeline = fight(
    { kind: "whirlpool", at: [8, 6] },
    { width: 60, height: 40 },
    { creatures, pins: [{ roll: "check", value: 1 }] },
  );
  const { start, duration } = beatsOf(timeline, "walk").find(({ act }) => act.rule === "pulled");
  const xs = [0, 0.5, 0.8, 1].map((share) => poseAt(timeline, start + duration * share).creatures[0].point.x);
  expect([xs[0], xs[3], new Set(xs).size]).toEqual([16.5, 13.5, 4]);
  const screen = { width: 390, height: 330 };
  expect(toScreen(following(timeline, screen, start + duration, false), screen, { x: 8, y: 7 }).x).toBeGreaterThan(0);
});

test.each(["tornado", "boulder", "poison-cloud"])(
  "a phone shows all of a %s or none of it, whoever walks nearby",
  (kind) => {
    const creatures = [9, 12, 15].map((x) => ({
      id: `c${x}`,
      at: [x + 12, 18],
      hp: 900,
      tactic: "route",
      route: [[x + 12, 39]],
      speed: 2,
    }));
    const timeline = fight(
      { kind, at: [14, 14], speed: 2, path: [[50, 14]] },
      { width: 60, height: 40 },
      { creatures },
    );
    const screen = { width: 390, height: 330 };
    let seen = 0;
    for (const { moment, text } of timeline.lines.filter(({ round }) => round > 0)) {
      const [pose, camera] = [poseAt(timeline, moment), following(timeline, screen, moment, false)];
      const [from, to] = boundsOf(timeline.layout, pose.world, 0, pose.funnels[0]).map((corner) =>
        toScreen(camera, screen, corner),
      );
      if (to.x <= 0 || to.y <= 0 || from.x >= screen.width || from.y >= screen.height) continue;
      seen++;
      expect(Math.min(from.x, from.y, screen.width - to.x, screen.height - to.y), text).toBeGreaterThan(-1);
    }
    expect(seen).toBeGreaterThan(3);
  },
);
