import { expect, test } from "vitest";
import { playOut } from "../../src/engine/round.ts";
import { fightIn } from "../../src/forecast/fight/fight.ts";
import { forecast, loadForecast, loadScenario, run } from "../../src/index.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { actorAt } from "../../src/table/actor.ts";
import { labelledRolls } from "../../src/table/labels.ts";
import { offersFor } from "../../src/table/offers.ts";
import { preview } from "../../src/table/play.ts";
import { poseAt, worldAt } from "../../src/view/playback/pose.ts";
import { gameOf } from "../game/support.ts";
import { timelineOf } from "../support/timeline.ts";

const CAMP = {
  rules: "pf2e-kingmaker",
  rounds: 5,
  optionalRules: ["durations", "spotting", "pits"],
  map: { width: 16, height: 9, objects: [{ kind: "shelter", at: [1, 1] }] },
  weather: ["thunderstorm", "subsidence"],
  creatures: [
    { id: "mira", team: "party", tactic: "fight", at: [5, 5], prepared: true },
    { id: "bram", team: "party", tactic: "skirmish", at: [4, 7] },
    { id: "ogre", kind: "ogre", team: "foes", tactic: "fight", at: [13, 5] },
  ],
};
const SINKS = { ...CAMP, pins: [{ by: "subsidence", roll: "check", value: 7 }] };
const offered = ({ scenario }) => offersFor(scenario, actorAt(scenario)).find(({ name }) => name === "Defend");

test("the table asks for the weather's time and for the spotting check by name", () => {
  const { scenario } = gameOf(CAMP);
  expect(labelledRolls(scenario, preview(scenario).steps[0].events).map(({ label }) => label)).toEqual([
    "Rounds gone by for the thunderstorm (1d4800)",
    "Perception to spot, Mira (1d20)",
  ]);
});

test("Defend is offered once a turn to one who has prepared, and to another with the reason against it", () => {
  const mira = gameOf(CAMP).accept();
  const defending = mira.move(offered(mira).options[0].entry);
  expect([defending.world.acting.used, offered(defending).refusal]).toEqual([1, "it is defending already"]);
  expect(offered(defending.accept()).refusal).toBe("it has not prepared for the storm");
});

test("pits, durations and what was noticed outlast a save and an edit, even one that ends the rules", () => {
  const played = gameOf(SINKS).playTo(2);
  expect(played.world.pits).toHaveLength(2);
  expect(played.edit(() => {}).world).toEqual(played.world);
  const plain = played.edit((file) => Object.assign(file, { optionalRules: [], weather: [], pins: [] }));
  expect(plain.world.pits).toEqual(played.world.pits);
  const bram = plain.accept().move({ do: "stand-up", on: "bram" }).move({ do: "get-out", on: "bram" });
  expect(bram.game.steps.at(-1).lines[0].text).toMatch(/Athletics roll to climb out of the pit.*against 22/);
});

test("durations can be asked for in the middle of a game, and given up again", () => {
  const file = {
    rules: "square-d20",
    map: { width: 3, height: 3 },
    weather: ["heavy-snow"],
    wind: "east",
    creatures: [{ at: [0, 0] }],
  };
  const timed = gameOf(file)
    .playTo(2)
    .edit((one) => Object.assign(one, { optionalRules: "durations" }));
  expect(timed.told).toEqual([]);
  const later = timed.playTo(4);
  expect(later.world.weather[0].span.until).toBeGreaterThan(2);
  expect(later.edit((one) => delete one.optionalRules).told).toEqual([]);
});

test("the odds play the same fight as a run, and the view ends each round with its pits", () => {
  for (let seed = 0; seed < 12; seed++) {
    const scenario = loadScenario({ ...CAMP, seed });
    expect(playOut(compile(scenario), String(seed), 5)).toEqual(run(scenario).snapshots.at(-1));
    const timeline = timelineOf(scenario);
    for (const { end, world } of timeline.rounds.slice(1))
      expect(worldAt(poseAt(timeline, end - 1e-6)).pits).toEqual(world.pits);
  }
});

test.each([
  ["plains", "subsidence"],
  ["hills", { kind: "subsidence", pit: { slide: 40 } }],
])("a fight in a forecast's subsidence asks for pits, and in %s is what the calendar tells of", (terrain, entry) => {
  const locks = [{ day: 1, weather: ["subsidence"] }];
  const file = { ...CAMP, optionalRules: "durations", forecast: { days: 1, terrain, locks } };
  const plan = loadForecast(file);
  const [day] = forecast(plan).days;
  const { source } = fightIn(loadScenario(file), plan, day, day.spells[0].start);
  expect(source).toMatchObject({ weather: [entry], optionalRules: ["shelters", "pits"] });
});
