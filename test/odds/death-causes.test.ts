import { describe, expect, test } from "vitest";
import { loadScenario, odds, oddsSentences } from "../../src/index.ts";
import { gamble } from "../support/gamble.ts";
import { D8, scenarioOf } from "../support/table.ts";

describe("the cause of a death", () => {
  const causes = async (text) => (await odds(loadScenario(text), { trials: 200 })).party.deathsByCause;

  test("is what killed, and not what dealt the most", async () => {
    const text = `${gamble("11, start: 2", 99).replace("rounds: 1", "rounds: 2").replace("hp: 10", "hp: 20")}houseRules: {settings: {deathAt: 0.5}}\nweather: {kind: rain, end: 1, strike: {onAll: true, damage: 19}}`;
    const scenario = loadScenario(text);
    const answer = await odds(scenario, { trials: 200 });
    expect(answer.party.byCause[0].id).toBe("rain");
    expect(answer.party.deathsByCause).toMatchObject([{ id: "t", share: 1 }]);
    expect(oddsSentences(scenario, answer)).toContain(
      "Of those who die, all were felled by the dust devil; all were killed outright.",
    );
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

describe("what felled the dead, and how they died", () => {
  /** The tornado deals 6 and its throw 7, and then it is gone. Every death save fails. */
  const thrown = async (hp, more = {}) => {
    const t = { at: [0, 0], size: 1, speed: 0, lasts: 1, damage: 6, throw: 4, fall: 7, fallPer: 4 };
    const dice = { check: 1, recovery: 5, "throw-direction": D8.east };
    const scenario = scenarioOf("a.....", { rules: "dnd5e", rounds: 4, a: { hp }, t, dice, ...more });
    const answer = await odds(scenario, { trials: 3, assumptions: false });
    return { ...answer.party, sentences: oddsSentences(scenario, answer) };
  };
  const tornado = [{ kind: "hazard", id: "t", mean: 1, share: 1 }];
  const blow = (round, amount) => ({ round, do: "damage", on: "a", amount });

  test("one who is thrown and bleeds out was felled by the tornado, and not by the fall", async () => {
    const party = await thrown(10);
    expect(party.byCause[0].kind).toBe("fall");
    expect(party).toMatchObject({ felledBy: tornado, deathsByCause: tornado, deathsByManner: [{ manner: "bledOut" }] });
    expect(party.sentences).toContain(
      "Of those who die, all were felled by the tornado; all bled out with no help in time.",
    );
  });

  test("a blow of twice its hit points kills outright, and the cause is its larger part", async () => {
    expect(await thrown(6)).toMatchObject({
      felledBy: tornado,
      deathsByCause: [{ kind: "fall" }],
      deathsByManner: [{ manner: "outright", share: 1 }],
    });
  });

  test("one who is hit again while down keeps what felled it, even if a failed save is the end", async () => {
    expect(await thrown(10, { interventions: [blow(2, 1)] })).toMatchObject({
      felledBy: tornado,
      deathsByCause: [{ kind: "gm" }],
      deathsByManner: [{ manner: "hitWhileDown" }],
    });
  });

  test("one who is healed starts afresh", async () => {
    const interventions = [blow(2, 1), { round: 2, do: "heal", on: "a", amount: 2 }, blow(2, 3)];
    expect(await thrown(10, { interventions })).toMatchObject({
      felledBy: [{ kind: "gm" }],
      deathsByManner: [{ manner: "bledOut" }],
    });
  });
});
