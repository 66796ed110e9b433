import { expect, test } from "vitest";
import { find, sweep } from "../../src/index.ts";
import { Trial } from "../../src/odds/counting/trial.ts";
import { metricOf } from "../../src/odds/outcomes/metric.ts";
import { hutMap } from "../ground/support.ts";
import { scenarioOf } from "../support/table.ts";

function valuesIn(scenario, ...texts) {
  const [trial, metrics] = [new Trial(scenario), texts.map((text) => metricOf(text, scenario))];
  for (const metric of metrics) metric.prepare(trial);
  trial.play("s");
  return metrics.map((metric) => metric.of(trial));
}
const threatened = (scenario) =>
  scenario.creatures.map(({ id }) => id).filter((id) => valuesIn(scenario, `${id} is threatened`)[0]);
const EAST = { size: 1, path: [[8, 0]], afterPath: "stay" };

test("a hazard threatens those within two cells of its way, at any part of their bodies", () => {
  const drawing = `
    T . . . . . . . . . . .
    . . . . . . . . . . . c
    . . . a . . . . . d . .
    . . . . . b . . . . . .
    . . . . . . . . . . . .`;
  expect(threatened(scenarioOf(drawing, { t: EAST }))).toEqual(["a", "d"]);
  const above = { t: { ...EAST, at: [0, 4], path: [[4, 4]] }, a: { at: [3, 1], size: "large" }, b: { at: [0, 1] } };
  expect(threatened(scenarioOf(drawing, above))).toEqual(["a"]);
});

test("on hexes the two cells are steps", () => {
  const map = { layout: "odd-r", rows: undefined, width: 12, height: 6 };
  const scenario = scenarioOf(".", {
    rules: "hex-pool",
    map,
    t: { at: [0, 0], ...EAST, speed: 8, onlySmaller: false },
    a: { at: [9, 1] },
    b: { at: [10, 1] },
  });
  expect(threatened(scenario)).toEqual(["a"]);
});

test("one who has left is threatened if it crosses where it started, and not if it only comes near that", () => {
  const runs = (x) => ({ tactic: "route", route: [[x, 6]] });
  const drawing = `T . a . . . . . .\n. . . . b . . . .${"\n. . . . . . . . .".repeat(5)}`;
  expect(threatened(scenarioOf(drawing, { rounds: 2, t: { ...EAST, start: 2 }, a: runs(2), b: runs(4) }))).toEqual([
    "a",
  ]);
});

test("it does not threaten one in a cellar, nor one behind a wall that stops it", () => {
  const drawing = "T . . . . . . . .\n. . a . . . b . .";
  expect(threatened(scenarioOf(drawing, { t: EAST, map: { cellars: [[2, 1]] } }))).toEqual(["b"]);
  const walls = [
    [
      [0, 1],
      [5, 1],
    ],
  ];
  const shutOut = scenarioOf(drawing, { t: { ...EAST, stopsAtWalls: true }, map: { walls }, a: { at: [1, 1] } });
  expect(threatened(shutOut)).toEqual(["b"]);
});

test("find and sweep take the word, and each fight starts afresh", async () => {
  const scenario = scenarioOf(".", {
    map: { rows: undefined, width: 20, height: 20 },
    t: { at: [9, 9], size: 1 },
    a: { at: [16, 9] },
  });
  const { seeds } = await find(scenario, { where: "someone is threatened", trials: 80, count: 80 });
  const { points } = await sweep(scenario, {
    vary: [{ path: "speed", values: "1,10" }],
    metric: "a is threatened",
    trials: 80,
  });
  expect(seeds.length).toBeGreaterThan(0);
  expect(seeds.length).toBeLessThan(25);
  expect(points.map(({ value }) => value)).toEqual([0, seeds.length / 80]);
});

test("a building goes when walls are down and half of it is lost, which a clipped corner is not", () => {
  const hit = (t) =>
    valuesIn(
      scenarioOf(".", { rules: "dnd5e", map: hutMap(), t: { at: [8, 8], speed: 0, mph: 300, ...t } }),
      ...["hut falls", "the hut goes", "share of the hut lost"],
    );
  expect(hit({ size: 7 })).toEqual([1, 1, 1]);
  const [falls, goes, share] = hit({ size: 3 });
  expect([falls, goes]).toEqual([1, 0]);
  expect(share).toBeGreaterThan(0);
});

test("several names share what is said of them, and a wipe is everyone down", () => {
  const scenario = scenarioOf("T . a . . . . . . . . . . b", {
    t: { ...EAST, throw: "0" },
    a: { hp: 1 },
    dice: { attack: 20 },
  });
  const cases = {
    "a and b are hurt": 0,
    "a or b is hurt": 1,
    "a and b do not hit a wall": 1,
    "b is unhurt": 1,
    "a wipe": 0,
    "no wipe": 1,
    "damage over 0": 1,
  };
  expect(valuesIn(scenario, ...Object.keys(cases))).toEqual(Object.values(cases));
});

test("a building, an object or a labelled place is crossed, or threatened from two cells off", () => {
  const map = {
    objects: [{ kind: "rock", at: [3, 2] }],
    labels: [
      { at: [5.5, 0.5], text: "The Ford" },
      { at: [6.5, 3.5], text: "Mill pond" },
      { at: [6.5, 3.5], text: "Rock" },
    ],
  };
  const scenario = scenarioOf(`T . . . . . . . .${"\n. . . . . . . . .".repeat(3)}`, {
    t: EAST,
    map,
    a: { at: [0, 3] },
  });
  const cases = {
    "the ford is crossed": 1,
    "the rock is crossed": 0,
    "the rock is threatened but not crossed": 1,
    "the mill pond is threatened": 0,
  };
  expect(valuesIn(scenario, ...Object.keys(cases))).toEqual(Object.values(cases));
  expect(() => metricOf("the ford falls", scenario)).toThrow("what befalls a place");
});
