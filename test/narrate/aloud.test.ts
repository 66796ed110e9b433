import { describe, expect, test } from "vitest";
import { aloudNarrator, loadScenario, readOut, run } from "../../src/index.ts";
import { aloudStep } from "../../src/narrate/aloud/index.ts";
import { creatureName } from "../../src/narrate/aloud/names.ts";
import { gameOf } from "../game/support.ts";
import { readAloud, toldAloud } from "../support/aloud.ts";
import { D8, scenarioOf } from "../support/table.ts";

const FIELD = `
  ..........
  Ta........
  ..........`;
const BARN = {
  walls: [
    [
      [6, 0],
      [9, 0],
      [9, 3],
      [6, 3],
      [6, 0],
    ],
  ],
  roofs: [{ from: [6, 0], to: [8, 2] }],
  buildings: [{ id: "barn", build: "stone", from: [6, 0], to: [8, 2] }],
};
/** A small tornado steps east onto Bram, and throws him east at once. */
const thrown = (options) =>
  scenarioOf(FIELD, {
    a: { name: "Bram", pronoun: "he" },
    t: { size: 1, speed: 1, path: [[1, 1]], throw: "1d8", damage: 5, collisionCap: 1, mph: 10 },
    dice: { attack: 20, "throw-direction": D8.east, "throw-distance": 8, collision: 3 },
    ...options,
  });

const fight = (creatures, more = {}) =>
  loadScenario({ rules: "dnd5e", rounds: 1, map: { width: 20, height: 9 }, creatures, ...more });
const still = (id, y, more = {}) => ({ id, at: [5, y], hp: 20, tactic: "still", ...more });
const hurt = (on, amount) => ({ round: 1, do: "damage", on, amount });

describe("places", () => {
  test("a throw names the building that stops it, and adds up the damage", () => {
    expect(readAloud(thrown({ map: BARN })).join(" ")).toMatch(/slams him into the barn wall\. He takes 8 damage/);
  });

  test("on a map with no names, it gives the way in the game's own units", () => {
    expect(readAloud(thrown({})).join(" ")).toMatch(/Bram 8 squares east/);
    const moved = { interventions: [{ round: 1, do: "move", on: "ann", to: [8, 1] }] };
    expect(readAloud(fight([still("ann", 1)], moved))).toEqual(["Ann ends up 15 feet to the east."]);
  });

  test("a label names a place, unless it is hidden", () => {
    const told = (label) =>
      readAloud(
        fight([still("ann", 1)], {
          map: { width: 20, height: 9, labels: [{ at: [8.5, 2.5], text: "Old well", ...label }] },
          interventions: [{ round: 1, do: "move", on: "ann", to: [8, 1] }],
        }),
      );
    expect(told({})).toEqual(["Ann ends up by the old well."]);
    expect(told({ hidden: true })).toEqual(["Ann ends up 15 feet to the east."]);
  });
});

describe("words", () => {
  test.each([
    ["goat", "Goat", "the goat"],
    ["goblin-2", "Goblin 2", "Goblin 2"],
    ["g2", "goblin-2", "Goblin 2"],
    ["old-tom", "Old-tom", "Old Tom"],
    ["boss", "Goblin Boss", "the goblin boss"],
    ["monk", "Brother Wolf", "Brother Wolf"],
    ["anne-marie", "Anne-Marie", "Anne-Marie"],
    ["x", "The Grey Man", "the Grey Man"],
  ])("%s, named %s, is %s", (id, name, said) => {
    expect(creatureName({ id, name }, fight([]).book)).toBe(said);
  });

  test("the same thing that befalls several is told once, and the same thing twice is told twice", () => {
    const three = [still("mira", 1), still("bram", 3), still("goat", 5)];
    const interventions = [hurt("mira", 3), hurt("bram", 3), hurt("goat", 3), hurt("goat", 3)];
    expect(readAloud(fight(three, { interventions }))).toEqual([
      "Mira, Bram and the goat take 3 damage each.",
      "The goat takes 3 damage.",
    ]);
  });

  test("one who is they takes plural verbs after the pronoun, and singular ones after the name", () => {
    const told = readAloud(thrown({ map: BARN, a: { name: "Pell", pronoun: "they" } })).join(" ");
    expect(told).toMatch(/slams them into the barn wall\. They take 8 damage, and are left prone/);
    expect(readAloud(fight([still("pell", 1)], { interventions: [hurt("pell", 3)] }))).toEqual([
      "Pell takes 3 damage.",
    ]);
  });

  test("a name is never read as anything but text", () => {
    const name = "$& <b>{0}</b> $1";
    expect(readAloud(fight([still("ann", 1, { name })], { interventions: [hurt("ann", 3)] }))).toEqual([
      `${name} takes 3 damage.`,
    ]);
  });
});

describe("what is read out", () => {
  const walker = {
    id: "ann",
    at: [1, 1],
    hp: 20,
    tactic: "route",
    route: [
      [3, 1],
      [3, 3],
    ],
  };

  test("a plain walk is left out, unless the round has nothing else", () => {
    expect(readAloud(fight([walker], { interventions: [hurt("ann", 3)] }))).toEqual(["Ann takes 3 damage."]);
    expect(readAloud(fight([walker]))).toEqual(["Ann moves on."]);
  });

  test("the first tornado is not called so until a second has come", () => {
    const hazards = [1, 2].map((start) => ({ kind: "tornado", at: [2, start * 3], start, lasts: 5, speed: 1 }));
    const [first, second] = toldAloud(fight([], { hazards, rounds: 3 }))
      .slice(1)
      .map(({ lines }) => lines.map(({ text }) => text).join(" "));
    expect(first).toMatch(/^The tornado /);
    expect(second).toMatch(/The first tornado|A second tornado/);
  });

  test("when lightning is due is for the GM alone", () => {
    const lines = toldAloud(scenarioOf("a..", { weather: ["thunderstorm"] })).flatMap((round) => round.lines);
    expect(lines.filter(({ text }) => /is due in round/.test(text)).map(({ kind }) => kind)).toEqual(["gm"]);
  });

  test("a hidden attacker is something unseen, and its own wounds are for the GM", () => {
    const lurker = { id: "lurker", at: [6, 1], hp: 20, team: "foes", tactic: "fight", hidden: true };
    const scenario = fight([still("ann", 1, { team: "party", hp: 200 }), lurker], {
      pins: [{ roll: "attack", value: 19 }],
      interventions: [hurt("lurker", 1)],
    });
    const { lines } = toldAloud(scenario)[1];
    expect(readOut(lines).map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Something unseen \w+ Ann for \d+ /),
    ]);
    expect(lines.filter(({ kind }) => kind === "gm").map(({ text }) => text)).toEqual(["Lurker takes 1 damage."]);
  });

  test("a hidden place keeps those in it from the players, but for their own characters", () => {
    const scenario = fight([still("ann", 1, { team: "party" }), still("cook", 2, { team: "foes" })], {
      map: { width: 20, height: 9, hidden: [{ from: [4, 0], to: [6, 3] }] },
      interventions: [hurt("ann", 3), hurt("cook", 3)],
    });
    expect(readAloud(scenario)).toEqual(["Ann takes 3 damage."]);
  });
});

describe("a game at the table", () => {
  const file = { rules: "dnd5e", map: { width: 20, height: 9 }, creatures: [still("ann", 1), still("bo", 3)] };
  const played = gameOf(file)
    .accept()
    .move({ do: "damage", on: "ann", amount: 3 })
    .move({ do: "damage", on: "bo", amount: 3 });
  const story = ({ scenario }) => {
    const { rounds, snapshots } = run(scenario);
    const tell = aloudNarrator(scenario);
    return rounds.flatMap(({ events }, i) => readOut(tell(snapshots[i - 1], events))).map(({ text }) => text);
  };

  test("a move's words are not joined to those of the next, which would change what was read", () => {
    expect(story(played)).toEqual(["Ann takes 3 damage.", "Bo takes 3 damage."]);
  });

  test("the past keeps the names of those who were later renamed or removed", () => {
    const edited = played.edit(({ creatures }) => {
      creatures[0].name = "Queen Anne";
      creatures.pop();
    });
    const later = edited.move({ do: "damage", on: "ann", amount: 2 });
    expect(story(later)).toEqual(["Ann takes 3 damage.", "Bo takes 3 damage.", "Queen Anne takes 2 damage."]);
  });

  test("a step is put into words once", () => {
    const { scenario, game } = played;
    const last = game.steps.length - 1;
    expect(aloudStep(scenario, game, last)).toBe(aloudStep(scenario, game, last));
  });
});
