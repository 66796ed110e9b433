import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutCaches } from "../../src/cache/cache.ts";
import { playOut } from "../../src/engine/round.ts";
import { loadScenario } from "../../src/index.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { arranged } from "../../src/scenario/variants/arrangement.ts";
import { hutMap } from "../ground/support.ts";
import { PLAIN } from "../hazards/support.ts";
import { cellIn } from "../support/arbitrary.ts";

const SEEDS = ["1", "2", "3", "4", "5", "6"];
const endings = (scenario) => SEEDS.map((seed) => playOut(compile(scenario), seed, scenario.rounds));

const yard = (hazard, more = {}) => ({
  rules: "square-d20",
  rounds: 4,
  houseRules: { settings: { wallHp: 7 } },
  map: hutMap({}, { objects: [{ kind: "tree", at: [7, 9] }], elevation: [{ from: [0, 0], to: [4, 23], height: 1 }] }),
  creatures: [
    { id: "a", at: [11, 14], hp: 200 },
    { id: "b", at: [11, 11], hp: 200 },
  ],
  hazards: [hazard],
  ...more,
});

test("a hazard of any shape and way ends each fight as it does without the caches", () => {
  const keys = fc.record(
    {
      across: fc.constant(4),
      spreads: fc.constant(1),
      stopsAtWalls: fc.constant(true),
      trail: fc.constantFrom({ damage: 1 }, { damage: 1, lasts: 2, hides: true }),
      mph: fc.constant(125),
      lasts: fc.constant("1d4"),
    },
    { requiredKeys: [] },
  );
  const way = fc.oneof(
    fc.constantFrom(...["random", "drift", "chase", "straight", "downhill"].map((moves) => ({ moves }))),
    fc.array(cellIn(9, 15), { minLength: 1, maxLength: 2 }).map((path) => ({ path })),
  );
  fc.assert(
    fc.property(keys, way, (own, course) => {
      const file = yard({ ...PLAIN, at: [7, 11], speed: 3, damage: "2d6", ...own, ...course });
      const expected = withoutCaches(() => endings(loadScenario(file)));
      const scenario = loadScenario(file);
      // Most values are kept only from their second use.
      for (let pass = 0; pass < 3; pass++) expect(endings(scenario)).toEqual(expected);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("a remembered move breaks a wall only in the fights whose blow is hard enough", () => {
  const ram = { ...PLAIN, at: [7, 10], speed: 5, damage: "2d6", stopsAtWalls: true, path: [[14, 10]] };
  const file = yard(ram, { rounds: 1 });
  const expected = withoutCaches(() => endings(loadScenario(file)));
  expect(new Set(expected.map(({ funnels }) => String(funnels[0].at)))).toEqual(new Set(["9,10", "12,10"]));
  const scenario = loadScenario(file);
  for (let pass = 0; pass < 3; pass++) expect(endings(scenario)).toEqual(expected);
});

test("a variant shares the compiled ground, and each hazard that it leaves alone", () => {
  const scenario = loadScenario(yard({ ...PLAIN, at: [7, 11] }));
  const moved = compile(arranged(scenario, { creatures: [{ index: 0, at: [2, 2] }] }));
  const rerouted = compile(arranged(scenario, { hazards: [{ index: 0, at: [7, 11], path: [[3, 3]] }] }));
  const { ground, hazards } = compile(scenario);
  expect(moved.hazards[0]).toBe(hazards[0]);
  expect(rerouted.ground).toBe(ground);
  expect(rerouted.hazards[0].cacheId).not.toBe(hazards[0].cacheId);
});
