import { expect, test } from "vitest";
import { loadScenario, odds, oddsSentences, run } from "../../src/index.ts";
import { saved, stormgrid } from "../support/cli.ts";

/** Round 1 has been played: hail fell, and the archer was not told to shoot. In round 2 one shot kills the foe. */
const GAME = {
  rules: "square-d20",
  seed: "friday",
  rounds: 2,
  map: { rows: ["....."] },
  weather: { kind: "rain", end: 1, strike: { onAll: true, damage: "1d100" } },
  creatures: [
    {
      id: "archer",
      at: [0, 0],
      hp: 200,
      team: "party",
      tactic: "fight",
      attacks: { attack: 99, damage: 999, range: 9 },
    },
    { id: "foe", at: [4, 0], hp: 200, team: "foes", tactic: "still" },
  ],
  table: { round: 2, turn: 0 },
};
const scenario = loadScenario(GAME);

test("with its own seed, a game at the table has only what was entered", () => {
  expect(run(scenario).rounds[2].creatures[1].status).toBe("up");
});

test("with another seed it keeps its past, dice and all, and plays on by tactics", () => {
  const { rounds } = run(scenario, { seed: "other" });
  expect(rounds.slice(0, 2)).toEqual(run(scenario).rounds.slice(0, 2));
  expect(rounds[2].creatures[1].status).toBe("dead");
});

test("a turn that has passed in the round in progress is not played again", () => {
  const later = loadScenario({ ...GAME, table: { round: 2, turn: 1 } });
  expect(run(later, { seed: "other" }).rounds[2].creatures[1].status).toBe("up");
});

test("its odds are those from where it stands, and say so", async () => {
  const answer = await odds(scenario, { trials: 20 });
  const lost = 200 - run(scenario).rounds[1].creatures[0].hp;
  expect(answer).toMatchObject({
    table: { round: 2, turn: 0 },
    party: { wins: { p: 1 }, damage: { mean: lost, sd: 0 } },
  });
  expect(oddsSentences(scenario, answer).at(-1)).toContain("from where the game at the table stands, in round 2");
});

test("a game that has been put aside leaves the odds alone", async () => {
  const answer = await odds(loadScenario({ ...GAME, table: { ...GAME.table, active: false } }), { trials: 20 });
  expect([answer.table, answer.party.damage.sd > 0]).toEqual([undefined, true]);
});

test("run --seed says that it plays on by tactics, and cannot be saved as a replay of the game", () => {
  const file = saved(JSON.stringify(GAME));
  expect(stormgrid("run", file, "--seed", "other").stdout).toContain("played on by tactics from round 2");
  const { status, stdout, stderr } = stormgrid("run", file, "--seed", "other", "--replay");
  expect([status === 0, stdout]).toEqual([false, ""]);
  expect(stderr).toContain("leave out --seed");
});
