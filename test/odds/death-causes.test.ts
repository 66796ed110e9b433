import { describe, expect, test } from "vitest";
import { loadScenario, odds, oddsSentences } from "../../src/index.ts";
import { gamble } from "../support/gamble.ts";

describe("the cause of a death", () => {
  const causes = async (text) => (await odds(loadScenario(text), { trials: 200 })).party.deathsByCause;

  test("is what killed, and not what dealt the most", async () => {
    const text = `${gamble("11, start: 2", 99).replace("rounds: 1", "rounds: 2").replace("hp: 10", "hp: 20")}houseRules: {settings: {deathAt: 0.5}}\nweather: {kind: rain, end: 1, strike: {onAll: true, damage: 19}}`;
    const scenario = loadScenario(text);
    const answer = await odds(scenario, { trials: 200 });
    expect(answer.party.byCause[0].id).toBe("rain");
    expect(answer.party.deathsByCause).toMatchObject([{ id: "t", share: 1 }]);
    expect(oddsSentences(scenario, answer)).toContain("Every such death comes from the dust devil.");
  });

  test("after failed death saves is what brought the creature down", async () => {
    const found = await causes(`rules: dnd5e
rounds: 8
map: {width: 3, height: 1}
weather: {kind: heavy-rain, end: 1, strike: {onAll: true, damage: 10}}
creatures: [{at: [0, 0], hp: 10, lingers: true, tactic: still}]`);
    expect(found).toMatchObject([{ id: "heavy-rain", share: 1 }]);
  });

  test("is the GM, if they set its hit points", async () => {
    const found = await causes(
      `${gamble().replace("rounds: 1", "rounds: 2")}interventions: [{round: 2, do: set-hp, on: ada, hp: -50}]`,
    );
    expect(found).toMatchObject([{ kind: "gm", mean: 1 }]);
  });
});
