import { expect, test } from "vitest";
import { loadScenario, odds, vary } from "../../src/index.ts";
import { RULESETS } from "../ground/support.ts";

/** The Enhanced Fujita scale's lower bound, expected gust and upper bound, in mph. */
const SCALE = {
  "shed roofLost": [77, 93, 114],
  "shed wallsDown": [81, 97, 119],
  "timber roofLost": [104, 122, 142],
  "timber wallsDown": [113, 132, 153],
  "stone roofLost": [103, 121, 143],
  "stone wallsDown": [132, 156, 180],
  "tree toppled": [76, 91, 118],
};

/** Four huts of one cell and a tree, all under a funnel that stands still. */
const huts = ["shed", "timber", "stone", "keep"].map((build, i) => ({ build, x: 1 + 3 * (i % 2), y: i < 2 ? 1 : 4 }));
const scenario = loadScenario({
  rules: "dnd5e",
  seed: "scale",
  rounds: 1,
  map: {
    width: 8,
    height: 8,
    walls: huts.map(({ x, y }) => [
      [x, y],
      [x + 1, y],
      [x + 1, y + 1],
      [x, y + 1],
      [x, y],
    ]),
    roofs: huts.map(({ x, y }) => [x, y]),
    buildings: huts.map(({ build, x, y }) => ({ id: build, build, from: [x, y], to: [x, y] })),
    objects: [{ id: "tree", kind: "tree", at: [7, 7] }],
  },
  hazards: [{ id: "t", kind: "tornado", at: [0, 0], size: 8, speed: 0 }],
});

async function chancesAt(mph, which, trials) {
  const { buildings, objects } = await odds(vary(which, { "t.mph": mph }), { trials, assumptions: false });
  const entries = [...buildings, ...objects].flatMap(({ id, ...parts }) =>
    Object.entries(parts).map(([part, { p }]) => [`${id} ${part}`, p]),
  );
  return Object.fromEntries(entries);
}

test("a sweep of the wind speed recovers the scale's table", async () => {
  const middling = loadScenario({ ...scenario.source, pins: [{ roll: "quality", value: 50 }] });
  const [free, pinned] = [new Map(), new Map()];
  for (let mph = 74; mph <= 182; mph++) {
    free.set(mph, await chancesAt(mph, scenario, 200));
    pinned.set(mph, await chancesAt(mph, middling, 1));
  }
  for (const [part, row] of Object.entries(SCALE)) {
    const least = (swept, holds) => [...swept.keys()].find((mph) => holds(swept.get(mph)[part]));
    const [lower, upper] = [least(free, (p) => p > 0) - 1, least(free, (p) => p === 1)];
    const expected = least(pinned, (p) => p === 1);
    expect([lower, expected, upper], part).toEqual(row);
    // With free dice the expected gust is an even chance, here to three standard errors.
    expect(Math.abs(free.get(expected)[part] - 0.5), part).toBeLessThan(0.106);
  }
});

test("a keep never falls", async () => {
  expect(await chancesAt(1000, scenario, 200)).toMatchObject({
    "stone wallsDown": 1,
    "keep roofLost": 0,
    "keep wallsDown": 0,
  });
});

test.each(RULESETS)("in %s, each tornado of the preset has a wind within its band", (rules) => {
  const bands = [65, 86, 111, 136, 166, 201];
  const { hazards } = loadScenario({
    rules,
    houseRules: "ef-scale",
    map: { width: 20, height: 20 },
    hazards: bands.map((_, ef) => ({ kind: `ef${ef}`, at: [9, 9] })),
  });
  expect(hazards.map(({ rules: { mph } }) => bands.findLastIndex((least) => mph >= least))).toEqual([0, 1, 2, 3, 4, 5]);
});
