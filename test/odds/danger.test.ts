import { expect, test } from "vitest";
import { loadScenario, odds } from "../../src/index.ts";

test("the danger map leaves out a cellar that a funnel passes over", async () => {
  const covered = async (more = "") => {
    const text = `rules: square-d20
rounds: 1
map: {width: 2, height: 1, cellars: [[1, 0]]}
hazards: [{kind: dust-devil, at: [0, 0], path: [[1, 0]]}]
${more}`;
    return [...(await odds(loadScenario(text), { trials: 20, danger: true })).danger.covered];
  };
  expect(await covered()).toEqual([20, 0]);
  expect(await covered("houseRules: {settings: {funnelShelter: nothing}}")).toEqual([20, 20]);
});
