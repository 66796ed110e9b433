import { expect, test } from "vitest";
import { bestByHalving } from "../../src/advice/halving.ts";
import { Candidate, Sampler } from "../../src/advice/sampler.ts";
import { loadScenario, odds, run, vary } from "../../src/index.ts";
import { encodeGame } from "../../src/scenario/game/encoding.ts";
import { arranged, variationOf } from "../../src/scenario/variants/arrangement.ts";
import { accept, atTable, newGame, setSelfPlaying } from "../../src/table/play.ts";

const field = (rules, more = {}) =>
  loadScenario({
    rules,
    rounds: 4,
    map: { width: 16, height: 16 },
    creatures: [
      { id: "mira", at: [6, 6], route: [[1, 1]] },
      { id: "bram", at: [9, 9] },
    ],
    hazards: [{ id: "twister", kind: "tornado", at: [1, 6], heading: "east" }],
    ...more,
  });

function expectSameFights(scenario, arrangement) {
  const [quick, loaded] = [arranged(scenario, arrangement), vary(scenario, variationOf(scenario, arrangement))];
  for (const seed of [1, 2, 3]) expect(run(quick, { seed }).digest).toBe(run(loaded, { seed }).digest);
  expect(loaded.creatures.map(({ neutral }) => neutral)).toEqual(scenario.creatures.map(({ neutral }) => neutral));
}

test.each(["square-d20", "hex-pool", "pf1e"])("an arrangement plays the fights of its variation in %s", (rules) => {
  const scenario = field(rules);
  for (const [i, tactic] of ["still", "flee", "shelter", "skirmish", "rescue", undefined].entries()) {
    const path = i % 2 ? [] : [[12, 3 + i]];
    expectSameFights(scenario, {
      creatures: [{ index: i % 2, at: [2 + i, 12 - i * 2], tactic }],
      hazards: i > 1 ? [{ index: 0, at: [2, i], path }] : [],
    });
  }
});

test("a player with no team who stops fighting is still one of the party", () => {
  const creatures = [
    { id: "mira", at: [6, 6], tactic: "fight" },
    { id: "bram", at: [6, 8], tactic: "fight" },
    { id: "orc", at: [9, 9], team: "raiders", tactic: "fight" },
  ];
  expectSameFights(field("square-d20", { creatures }), { creatures: [{ index: 0, tactic: "flee" }] });
});

test("in a game, a creature is set down where the game stands, and what was played stays", async () => {
  const plain = field("square-d20");
  let table = atTable(plain, setSelfPlaying(newGame(plain, "1"), "", true));
  table = atTable(plain, accept(table));
  const scenario = loadScenario({ ...plain.source, game: { record: encodeGame(table.game) } });
  const arrangement = { creatures: [{ index: 1, at: [12, 6], tactic: "still" }] };
  const quick = arranged(scenario, arrangement);
  expect(quick.game.steps.slice(0, -1)).toEqual(scenario.game.steps);
  expect(quick.game.steps.at(-1).world.creatures[1].at).toEqual([12, 6]);
  const damage = async (one) => (await odds(one, { trials: 30, assumptions: false })).creatures[1].damage.mean;
  expect(await damage(quick)).toBe(await damage(vary(scenario, variationOf(scenario, arrangement))));
  expect(await damage(quick)).toBeGreaterThan(await damage(scenario));
});

test("an arrangement shares the map, the rules and the untouched creatures", () => {
  const scenario = field("square-d20");
  const { map, book, creatures } = arranged(scenario, { creatures: [{ index: 0, at: [2, 2] }] });
  expect([map === scenario.map, book === scenario.book, creatures[1] === scenario.creatures[1]]).not.toContain(false);
});

test("halving finds the cell out of the tornado's way within its budget, on the seeds of the odds", async () => {
  const scenario = field("square-d20", { creatures: [{ id: "mira", at: [6, 6], tactic: "still" }] });
  const sampler = new Sampler(scenario, ["party damage"], "1", {});
  const candidates = [6, 7, 8, 15, 9].map((row) => new Candidate({ creatures: [{ index: 0, at: [6, row] }] }));
  const [best] = await bestByHalving(sampler, candidates, { budget: 200, score: ([damage]) => damage });
  expect(best).toBe(candidates[3]);
  expect(sampler.played).toBeLessThanOrEqual(200);
  const { creatures } = await odds(scenario, { trials: candidates[0].trials, assumptions: false });
  expect(sampler.reading(candidates[0], 0).value).toBeCloseTo(creatures[0].damage.mean);
});
