import { describe, expect, test } from "vitest";
import { loadScenario, odds, oddsSentences, run } from "../../src/index.ts";
import { checkRecording, readRecording, recordingOf } from "../../src/replay/recording.ts";
import { stepsOf } from "../../src/replay/rerun.ts";
import { play, scenarioOf } from "../support/table.ts";
import { attackOf } from "../support/weather.ts";

const fighter = (team) => ({ team, tactic: "fight", speed: 0, attacks: [attackOf("bow")] });
const slain = (on, round = 1) => ({ round, do: "damage", on, amount: 400 });
const blows = (fight) => fight.all("attack").map(({ by, on }) => `${by} at ${on}`);

test.each([
  ["partty", "party"],
  ["party.", "party"],
  ["nuetral", "neutral"],
  ["neutrals", "neutral"],
  ["party 2", undefined],
  ["pirates", undefined],
])("beside the party, a team called %s is taken for a slip for: %s", (team, meant) => {
  const { warnings } = play("a . b", { a: { team: "party" }, b: { team } }).replay;
  expect(warnings.map(({ message }) => message.match(/did you mean "(.*)"/)[1])).toEqual(meant ? [meant] : []);
});

describe("a creature that arrives", () => {
  test("is listed from the start of its round, and acts in it", () => {
    const fight = play("a . b", { rounds: 2, a: fighter("party"), b: { ...fighter("foes"), arrives: 2 } });
    expect(fight.replay.rounds.map(({ creatures }) => creatures.length)).toEqual([1, 1, 2]);
    expect([fight.replay.rounds[1].events, blows(fight)]).toEqual([[], ["a at b", "b at a"]]);
  });

  test("is until then out of reach of funnels and weather", () => {
    const weather = { kind: "rain", strike: { every: 1, onAll: true, damage: 1 } };
    const t = { size: 1, path: [[9, 0]], afterPath: "lift", speed: 9 };
    const fight = play("T . a", { rounds: 3, a: { arrives: 3 }, t, weather, dice: { attack: 20 } });
    expect([fight.a.hp, fight.a.at]).toEqual([199, [2, 0]]);
  });

  test("is until then no quarry for a funnel that chases", () => {
    const t = { size: 1, speed: 1, moves: "chase" };
    expect(play("a T . . b", { a: { arrives: 2 }, t }).t.at).toEqual([2, 0]);
  });

  test("takes up no room before, and takes the nearest free place if its own is taken", () => {
    const fight = play("a b .", {
      rounds: 2,
      map: { edge: "wall" },
      a: { tactic: "route", route: [[2, 0]] },
      b: { at: [2, 0], arrives: 2 },
    });
    expect([fight.a.at, fight.b.at]).toEqual([
      [2, 0],
      [1, 0],
    ]);
  });

  test("cannot be changed by the GM before, and is warned of if the fight is over by then", () => {
    expect(() => play("a", { a: { arrives: 2 }, interventions: [slain("a")] })).toThrow(
      "does not arrive until round 2",
    );
    expect(play("a", { a: { arrives: 2 } }).replay.warnings[0].message).toBe("the fight ends before round 2");
  });

  test("arrives in a saved replay too", () => {
    const text = "{rules: dnd5e, rounds: 2, map: {rows: [...]}, creatures: [{id: a, at: [1, 0], arrives: 2}]}";
    const scenario = loadScenario(text);
    const saved = readRecording(JSON.stringify(recordingOf(text, run(scenario).snapshots, [[], [], []])), "replay");
    checkRecording(saved, scenario);
    const steps = stepsOf(saved, scenario);
    expect(steps.map(({ world }) => world.creatures[0].status)).toEqual(["absent", "absent", "up"]);
    expect(steps[2].events[0]).toEqual({ type: "place", rule: "arrival", on: "a", to: [1, 0] });
  });

  test("counts in the odds only if it comes before the end", async () => {
    const wiped = async (arrives) => {
      const scenario = scenarioOf("a b", { rounds: 2, b: { arrives }, interventions: [slain("a")] });
      return (await odds(scenario, { trials: 3 })).party.allDown.p;
    };
    expect([await wiped(2), await wiped(3)]).toEqual([0, 1]);
  });
});

describe("neutrals", () => {
  test.each([
    ["the team neutral", { b: fighter("neutral") }],
    ["a team that is named as neutral", { b: fighter("Farmers"), neutral: "farmers" }],
    ["one with no team that does not fight", {}],
  ])("%s is not attacked, and attacks nobody", (_, options) => {
    expect(blows(play("a b . c", { a: fighter("party"), c: { team: "foes" }, ...options }))).toEqual(["a at c"]);
  });

  test("one with no team that fights is everyone's enemy", () => {
    expect(blows(play("a b", { a: fighter("party"), b: fighter(undefined) }))).toEqual(["a at b", "b at a"]);
  });

  test("an attack on one that a scenario lists is not made", () => {
    const interventions = [{ round: 1, do: "attack", on: "a", target: "b" }];
    const fight = play("a b", { a: fighter("party"), b: { team: "neutral" }, interventions });
    expect(fight.all("not-allowed")).toMatchObject([{ reason: "the target is no enemy" }]);
  });

  test("the party cannot be neutral, and neither can a team that is not there", () => {
    expect(() => play("a", { a: { team: "x" }, party: "x", neutral: "x" })).toThrow("the party, x, is not neutral");
    expect(() => play("a", { a: { team: "x" }, neutral: "y" })).toThrow('neutral[0]: unknown team "y"');
  });

  test("they have odds of their own, and are no part of the party's even when they come first", async () => {
    const scenario = scenarioOf("a b c d", {
      map: { roofs: [[1, 0]] },
      a: { team: "neutral" },
      c: { team: "farmers" },
      d: { team: "guards" },
      neutral: ["farmers"],
      interventions: [slain("a")],
    });
    const answer = await odds(scenario, { trials: 4 });
    expect(answer.party).toMatchObject({ id: "guards", anyDead: { p: 0 }, damage: { mean: 0 } });
    expect(answer.neutrals).toMatchObject({ count: 3, alive: { mean: 2 }, sheltered: { mean: 1 } });
    expect(oddsSentences(scenario, answer)).toContain(
      "Of 3 neutral creatures, 2 (2 to 2) survive on average, and 1 (1 to 1) are saved: alive, and in shelter.",
    );
  });

  test("one that is still standing does not keep the party from winning", async () => {
    const scenario = scenarioOf("a b c", { a: fighter("party"), c: { team: "foes" }, interventions: [slain("c")] });
    expect((await odds(scenario, { trials: 3 })).party.wins.p).toBe(1);
  });

  test("where nobody has a team, all are the party and nobody is neutral", async () => {
    const answer = await odds(scenarioOf("a b", { interventions: [slain("b")] }), { trials: 3 });
    expect([answer.party.anyDead.p, answer.neutrals]).toEqual([1, undefined]);
  });
});
