import { describe, expect, test } from "vitest";
import { dungeon } from "../../bench/dungeon.mjs";
import { loadScenario } from "../../src/index.ts";

const WALKER = { id: "a", at: [5, 5], route: [[490, 490]] };
const LOCKED = { doors: [{ from: [9, 9], to: [9, 10], locked: true }] };
const FIRE = { fire: [[9, 9]] };
const load = (rounds, { map, ...more }) =>
  loadScenario({
    rules: "pf2e-kingmaker",
    rounds,
    map: { width: 500, height: 500, ...map },
    creatures: [WALKER],
    ...more,
  });

describe.each([
  ["fire", { map: FIRE }],
  ["a headwind", { weather: "windstorm" }],
])("on the largest map, where %s may leave no way and every turn search all of it", (_, file) => {
  test("ten minutes are allowed, and an hour is refused before it begins", () => {
    expect(load(100, file).rounds).toBe(100);
    expect(() => load(600, file)).toThrow("too much work");
  });
});

test.each([
  ["nothing", {}],
  ["only a locked door", { map: LOCKED }],
  [
    "only walls that can break",
    {
      map: {
        walls: [
          [
            [9, 9],
            [9, 10],
          ],
        ],
      },
      houseRules: { settings: { wallHp: 20 } },
    },
  ],
])("with %s to bar the way, an hour is allowed there", (_, file) => {
  expect(load(600, file).rounds).toBe(600);
});

test("forty fighters among a hundred locked doors may fight for ten minutes", () => {
  expect(loadScenario({ ...dungeon({ locked: true }), rounds: 100 }).rounds).toBe(100);
});

test("each walk that a scenario lists counts as a search", () => {
  const walks = (count) => ({
    map: FIRE,
    creatures: [{ id: "a", at: [5, 5], tactic: "still" }],
    interventions: Array(count).fill({ round: 1, do: "walk", on: "a", to: [490, 490] }),
  });
  expect(load(1, walks(100)).rounds).toBe(1);
  expect(() => load(1, walks(1000))).toThrow("too much work");
});
