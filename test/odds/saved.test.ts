import { expect, test } from "vitest";
import { compare, find, odds, sweep, tune } from "../../src/index.ts";
import { Trial } from "../../src/odds/counting/trial.ts";
import { metricOf } from "../../src/odds/outcomes/metric.ts";
import { scenarioOf } from "../support/table.ts";

/** The roof covers a and b. Of the bystanders, a is saved, b dies under the roof, and c and d live in the open. */
const village = (more = {}) =>
  scenarioOf("abcde", {
    map: { roofs: [{ from: [0, 0], to: [1, 0] }] },
    a: { team: "villagers", name: "Little Tom" },
    b: { team: "villagers" },
    c: { team: "villagers" },
    d: { team: "neutral" },
    e: { team: "party" },
    neutral: ["villagers"],
    interventions: [{ round: 1, do: "set-hp", on: "b", hp: -999 }],
    ...more,
  });

function measure(text, scenario = village()) {
  const trial = new Trial(scenario);
  trial.play("s");
  const metric = metricOf(text, scenario);
  return metric.isChance ? metric.of(trial) === 1 : metric.of(trial);
}

test.each([
  ["neutrals saved", 1],
  ["neutrals.saved.mean", 1],
  ["bystanders alive", 3],
  ["villagers alive", 2],
  ["villagers sheltered", 1],
  ["party saved", 0],
  ["number of villagers who die", 1],
  ["how many neutrals are alive and not saved", 2],
  ["at least 3 neutrals survive", true],
  ["at least four of the bystanders survive", false],
  ["exactly 2 villagers survive and fewer than 2 neutrals are saved", true],
  ["neutrals saved >= 2", false],
  ["at least 1 dies", false],
  ["tom reaches shelter", true],
  ["little tom is alive and in shelter", true],
  ["b reaches shelter", false],
  ["c is saved", false],
  ["every neutral is saved", false],
  ["neutrals.allSaved", false],
  ["every neutral survives", false],
  ["everyone in teams.neutral survives", true],
  ["no villager dies", false],
  ["a bystander dies and nobody dies", true],
  ["villagers survive", true],
])("%s comes to %s", (text, expected) => {
  expect(measure(text)).toBe(expected);
});

test("a scenario with no neutrals says so", () => {
  expect(() => measure("every neutral is saved", scenarioOf("a"))).toThrow("this scenario has no neutral creatures");
});

test("the odds count the saved, and the fights in which all are", async () => {
  expect((await odds(village(), { trials: 2 })).neutrals).toMatchObject({
    alive: { mean: 3 },
    saved: { mean: 1 },
    allAlive: { p: 0 },
    allSaved: { p: 0 },
  });
  const roofed = village({ map: { roofs: [{ from: [0, 0], to: [3, 0] }] }, interventions: [] });
  expect((await odds(roofed, { trials: 2, seed: "s" })).neutrals.allSaved).toMatchObject({ p: 1, example: "s/0" });
});

test("each question can ask for the saved", async () => {
  /** They walk 2 squares a round to a cellar, far from a funnel that stays where it is. */
  const walker = { team: "neutral", tactic: "shelter", speed: 1 };
  const walk = (rounds) =>
    scenarioOf(`..a${".".repeat(17)}T\n......b..............\nc....................`, {
      rounds,
      map: { cellars: [{ from: [0, 0], to: [0, 1] }] },
      a: walker,
      b: walker,
      c: { team: "party" },
      t: { size: 1, speed: 0 },
    });
  const [trials, metric, axis] = [2, "neutrals saved", { path: "rounds", values: "1..3" }];
  const { points } = await sweep(walk(1), { trials, metric, vary: [axis] });
  expect(points.map(({ value }) => value)).toEqual([1, 1, 2]);
  expect((await tune(walk(1), { trials, metric, vary: axis, target: 2 })).best.value).toBe("3");
  const { metrics } = await compare(walk(1), walk(3), { trials });
  expect(metrics.find((one) => one.metric === "every neutral is saved").difference.value).toBe(1);
  expect((await find(walk(3), { trials, where: "every neutral is saved" })).seeds).toHaveLength(2);
});
