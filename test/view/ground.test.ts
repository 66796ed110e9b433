import { describe, expect, test } from "vitest";
import { cellsIn } from "../../src/grid/cell.ts";
import { Grid } from "../../src/grid/grid.ts";
import { narrator, run } from "../../src/index.ts";
import { following } from "../../src/view/camera.ts";
import { strips } from "../../src/view/drawing/outline.ts";
import { Layout } from "../../src/view/layout.ts";
import { figureCells } from "../../src/view/map/figure-cells.ts";
import { floodedCells } from "../../src/view/map/flooded-cells.ts";
import { roofsOf } from "../../src/view/map/roofs.ts";
import { damageIn } from "../../src/view/playback/damage.ts";
import { airborneAt } from "../../src/view/playback/flight.ts";
import { poseAt, worldAt } from "../../src/view/playback/pose.ts";
import { stancesIn } from "../../src/view/playback/stance.ts";
import { Timeline } from "../../src/view/playback/timeline.ts";
import { LAYOUTS } from "../support/arbitrary.ts";
import { D8, scenarioOf } from "../support/table.ts";
import { timelineOf } from "../support/timeline.ts";

const FIELD = (row, other = "..............") => [other, other, row, other, other, other].join("\n");
const EAST = { size: 1, speed: 12, path: [[12, 2]] };
const area = (from, to, more = {}) => ({ from, to, ...more });
const beatOf = ({ rounds }, rule) => rounds.flatMap(({ beats }) => beats).find(({ act }) => act.rule === rule);
const instants = ({ duration }) => Array.from({ length: 400 }, (_, i) => (duration * i) / 399);

describe("a funnel", () => {
  const barn = {
    walls: [
      [
        [4, 1],
        [9, 1],
        [9, 4],
        [4, 4],
        [4, 1],
      ],
    ],
    roofs: [area([4, 1], [8, 3])],
    buildings: [area([4, 1], [8, 3], { build: "shed" })],
  };

  test("tears each cell of a roof off as it reaches it, and has debris from the first", () => {
    const timeline = timelineOf(scenarioOf(FIELD("T............."), { map: barn, t: EAST }));
    const { map } = timeline.layout.scenario;
    const poses = instants(timeline).map((time) => poseAt(timeline, time));
    for (const x of [4, 5, 6, 7, 8]) {
      const [funnel] = poses.find((pose) => damageIn(map, pose).isRoofless([x, 2])).funnels;
      expect(funnel).toMatchObject({ at: [x, 2], hasDebris: true });
    }
    expect(poses.filter(({ funnels }) => funnels[0].at[0] < 3).some(({ funnels }) => funnels[0].hasDebris)).toBe(false);
    expect(damageIn(map, poses.at(-1)).isRoofless([6, 1])).toBe(false);
  });

  test("leaves a wall standing until the throw that it stops has hit it", () => {
    const dice = { check: 1, "throw-direction": D8.west };
    const timeline = timelineOf(
      scenarioOf(FIELD("T......a......"), { rules: "pf2e-kingmaker", map: barn, t: EAST, dice }),
    );
    const { act, start, duration } = beatOf(timeline, "throw");
    const gate = timeline.layout.scenario.map.sections.findIndex(
      ({ line }) => line.from.x === 4 && line.from.y + line.to.y === 5,
    );
    expect(act).toMatchObject({ stoppedBy: "wall", reached: [4, 2] });
    expect([start + duration - 0.01, timeline.duration].map((time) => poseAt(timeline, time).broken.has(gate))).toEqual(
      [false, true],
    );
  });

  test.each([
    ["cart", [5, 1]],
    ["tree", [5, 2]],
  ])("brings a %s down on someone just as the blow is rolled", (kind, at) => {
    const drawing = `${FIELD("T.............")}\n.....a........`;
    const dice = { "throw-direction": D8.south, "throw-distance": 9 };
    const timeline = timelineOf(scenarioOf(drawing, { map: { objects: [{ kind, at }] }, t: EAST, dice }));
    const flight = timeline.wreckage.flights.get(0);
    const blow = beatOf(timeline, "wreckage").start;
    expect(poseAt(timeline, flight.start).funnels[0].at).toEqual([5, 2]);
    expect(blow - flight.end).toBeCloseTo(0.05);
    expect([flight.end - 0.01, blow].map((time) => worldAt(poseAt(timeline, time)).objects[0].status)).toEqual([
      "standing",
      "toppled",
    ]);
  });

  test("takes a cart up its column and throws it off the map, and the camera stays", () => {
    const dice = { "throw-direction": D8.north, "throw-distance": 40 };
    const [timeline, bare] = [[{ kind: "cart", at: [5, 1] }], []].map((objects) =>
      timelineOf(scenarioOf(FIELD("T............."), { map: { objects }, t: EAST, dice })),
    );
    const flight = timeline.wreckage.flights.get(0);
    expect(flight.to.y).toBeLessThan(-30);
    expect(airborneAt(flight, flight.start)).toEqual({ point: flight.from, height: 0 });
    expect(airborneAt(flight, flight.release).height).toBeGreaterThanOrEqual(0.5);
    expect(airborneAt(flight, flight.end)).toEqual({ point: flight.to, height: 0 });
    const screen = { width: 900, height: 600 };
    for (const time of [flight.release, flight.end, timeline.duration])
      expect(following(timeline, screen, time, false)).toEqual(following(bare, screen, bare.duration, false));
  });

  test("is not shown to wreck what a later edit has removed", () => {
    const played = scenarioOf(FIELD("T............."), {
      map: { ...barn, objects: [{ kind: "tree", at: [2, 2] }] },
      t: EAST,
    });
    const edited = scenarioOf(FIELD("T............."), { t: EAST });
    const { rounds } = timelineOf(edited);
    const timeline = new Timeline(new Layout(edited));
    run(played, {}, (step) =>
      timeline.add({ ...step, world: rounds[step.world.round].world }, narrator(played)(step.events)),
    );
    expect(beatOf(timeline, "felled")).toBeDefined();
    expect([timeline.wreckage.scraps, [...timeline.wreckage.flights]]).toEqual([[], []]);
    expect(poseAt(timeline, timeline.duration - 0.01).broken.size).toBe(0);
  });
});

test("a wind fells a wood in one gust, and its many lines take a few seconds", () => {
  const objects = cellsIn(area([0, 0], [13, 5])).map((at) => ({ kind: "tree", at }));
  const timeline = timelineOf(
    scenarioOf(FIELD(".............."), {
      map: { objects },
      weather: [{ kind: "strong-wind", mph: 200, wind: "east" }],
      houseRules: [{ settings: { windRounds: 1 } }],
    }),
  );
  const starts = [...timeline.wreckage.flights.values()].map(({ start }) => start);
  expect(starts).toHaveLength(84);
  expect(Math.max(...starts) - Math.min(...starts)).toBeLessThan(0.3);
  expect(timeline.duration).toBeLessThan(5);
});

test("a fall is drawn from its height down to the ground", () => {
  const timeline = timelineOf(
    scenarioOf(FIELD("..a..........."), {
      a: { flying: true, altitude: 6 },
      interventions: [{ round: 1, do: "add", on: "a", condition: "prone" }],
    }),
  );
  const { start, duration } = beatOf(timeline, "falls");
  const altitudes = [0, 0.5, 1].map((share) => poseAt(timeline, start + duration * share).creatures[0].altitude);
  expect(altitudes).toEqual([6, expect.closeTo(4.5), 0]);
});

test("one holds on to a tree until it falls, and another lies flat in a ditch", () => {
  const timeline = timelineOf(
    scenarioOf(
      `.b............
                .......a......
                T.............
                ..............`,
      {
        rounds: 2,
        map: { objects: [{ kind: "tree", at: [7, 2] }], elevation: [{ from: [1, 0], height: -1 }] },
        t: { ...EAST, start: 2 },
        dice: { "throw-direction": D8.south },
        interventions: ["a", "b"].map((on) => ({ round: 1, do: "brace", on })),
      },
    ),
  );
  const after = (round) => stancesIn(timeline.layout, poseAt(timeline, timeline.rounds[round].end));
  expect(after(0)).toEqual([undefined, undefined]);
  expect(after(1)).toEqual([{ is: "holding on", to: { x: 7.5, y: 2.5 } }, { is: "lying flat" }]);
  expect(after(2)).toEqual([undefined, { is: "lying flat" }]);
});

test("a flood leaves dry the ground that is as high as its water, and each height has one figure", () => {
  const layout = new Layout(
    scenarioOf(FIELD("T............."), {
      rules: "pf2e-kingmaker",
      map: { elevation: [area([4, 2], [4, 2], { height: 1 }), area([7, 0], [9, 2], { height: 2 })] },
      t: { kind: "flash-flood", size: 1, path: [[11, 2]] },
    }),
  );
  const { wet, dry } = floodedCells(layout, 0);
  expect(wet.map(([x]) => x)).toEqual([0, 1, 2, 3, 4, 5, 6, 10, 11]);
  expect(dry.toSorted()).toEqual(cellsIn(area([7, 1], [9, 2])).toSorted());
  expect(figureCells(layout)).toEqual([
    [8, 1],
    [4, 2],
  ]);
});

test("an L has two wings, and the roof over a cellar is no cell that a wind can take", () => {
  const cells = [area([0, 0], [5, 1]), area([0, 2], [1, 4])];
  const [roof] = roofsOf(
    new Layout(
      scenarioOf(FIELD(".............."), { map: { roofs: cells, cellars: [[5, 1]], buildings: [{ cells }] } }),
    ),
  );
  expect(roof.wings).toEqual([area([0, 0], [5, 1]), area([0, 0], [1, 4])]);
  expect([roof.cells.length, roof.overCellar]).toEqual([17, [[5, 1]]]);
});

test.each(LAYOUTS)("on %s, strips cover as much ground as their cells", (layout) => {
  const grid = new Grid(layout);
  const sizeOf = (shape) => shape.reduce((sum, a, i) => sum + a.x * shape.at(i - 1).y - a.y * shape.at(i - 1).x, 0) / 2;
  const cells = cellsIn(area([0, 0], [5, 5])).filter(([x, y]) => (x * y) % 5 !== 2);
  const covered = strips(grid, cells).reduce((sum, shape) => sum + Math.abs(sizeOf(shape)), 0);
  expect(covered).toBeCloseTo(cells.length * Math.abs(sizeOf(grid.corners([0, 0]))));
});
