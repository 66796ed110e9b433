import { expect, test } from "vitest";
import { givesUpWinning } from "../../src/advice/party/advice.ts";
import { adviceSentences, advise, loadScenario } from "../../src/index.ts";

// Mira kills the rat with one shot, but she stands in the tornado's way. From the north she could shoot it in safety.
const source = {
  rules: "dnd5e",
  rounds: 2,
  map: { width: 12, height: 7 },
  creatures: [
    {
      ...{ id: "mira", at: [3, 3], hp: 4, speed: 1, team: "party", tactic: "fight", initiative: 20 },
      attacks: [{ name: "bow", attack: 30, damage: 20, range: 4 }],
    },
    { id: "rat", at: [7, 0], hp: 1, team: "foes", tactic: "still" },
  ],
  hazards: [{ kind: "tornado", at: [0, 3], size: 2, speed: 12, heading: "east", damage: "9d10", initiative: 1 }],
};
const scenario = loadScenario(source);

test("the goal of winning finds a place from which the party both wins and lives", async () => {
  const advice = await advise(scenario, { goal: "win", within: 3, trials: 2000 });
  expect(advice.effects.winsAlive.before.value).toBeLessThan(0.8);
  expect(advice.effects.winsAlive.after.value).toBeGreaterThan(0.95);
  expect(adviceSentences(scenario, advice)[0]).toMatch(/the chance of winning with nobody dead rises from/);
});

test("advice that gives up the fight says so, and how to ask for advice that does not", async () => {
  // The ogre may kill her first, and cannot follow one who keeps away.
  const club = { name: "club", attack: 0, damage: 50 };
  const duel = loadScenario({
    ...source,
    rounds: 6,
    creatures: [
      { ...source.creatures[0], speed: 6, attacks: [{ name: "sword", attack: 8, damage: 20 }] },
      { id: "ogre", at: [8, 3], hp: 30, speed: 0, team: "foes", tactic: "fight", attacks: [club] },
    ],
    hazards: [],
  });
  const safest = await advise(duel, { within: 0, trials: 2000 });
  expect([safest.after.p, safest.effects.wins.after.value]).toEqual([0, 0]);
  expect(adviceSentences(duel, safest).slice(1, 3)).toEqual([
    expect.stringMatching(/^It has a price: the chance of winning the fight falls from \d+% to 0%\.$/),
    "For advice that keeps fighting, ask again with --goal win, or with --keep-tactics to change only places.",
  ]);
  const winning = await advise(duel, { goal: "win", within: 0, trials: 2000 });
  expect(winning.effects.wins.after.value).toBeGreaterThan(0.5);
  expect(givesUpWinning(winning)).toBe(false);
});

test("with nobody to fight, winning is no goal", async () => {
  const alone = loadScenario({ ...source, creatures: source.creatures.slice(0, 1) });
  await expect(advise(alone, { goal: "win" })).rejects.toThrow(/no fight for the party to win/);
});
