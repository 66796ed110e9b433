import { expect, test } from "vitest";
import { parse } from "yaml";
import { loadScenario, run } from "../src/index.ts";
import { blocksIn, RULE_PAGES, read } from "./support/docs.ts";

// `docs.test.ts` plays every example. These check that they do what the text beside them says.

/** Plays the first example under a heading, with these keys added to it. */
function play(page, heading, more = {}) {
  const [, section] = read(`docs/${page}.md`).split(`# ${heading}\n`);
  const { rounds } = run(loadScenario({ ...parse(blocksIn(section, "yaml")[0]), ...more }));
  const events = rounds.flatMap(({ round, events }) => events.map((event) => ({ round, ...event })));
  const where = (rule) => events.filter((event) => event.rule === rule);
  return { rounds, where, roundsOf: (rule) => where(rule).map(({ round }) => round) };
}

const saveShows = (value) => ({ rounds: 1, pins: [{ roll: "check", value }] });

test("the first tornado reaches Mira in round 1, and throws her only if she fails a Strength save", () => {
  const failed = play("rules", "Rules", saveShows(1));
  expect(failed.where("save")).toMatchObject([{ round: 1, on: "mira", skill: "strength" }]);
  expect(failed.roundsOf("throw")).toEqual([1]);
  expect(play("rules", "Rules", saveShows(20)).roundsOf("throw")).toEqual([]);
});

test("the pinned snow stops after round 3", () => {
  expect(play("rules", "Durations").roundsOf("weather-over")).toEqual([4]);
});

test.each([1, 100])("a tornado of 120 mph fells the oak and the barn's walls, at a quality of %i", (value) => {
  const { rounds } = play("ground", "Buildings, objects and height", { pins: [{ roll: "quality", value }] });
  expect(rounds.at(-1).buildings).toMatchObject([{ id: "barn", wallsDown: true }]);
  expect(rounds.at(-1).objects[0]).toMatchObject({ id: "oak", status: "toppled" });
});

test("the stairs lead up the plateau with no climb", () => {
  const { rounds, where } = play("ground", "Height");
  expect(rounds.at(-1).creatures[0].at).toEqual([12, 4]);
  expect(where("climb")).toEqual([]);
});

test("the boulder bounces back off the wall", () => {
  const { rounds } = play("hazards", "Hazards of any shape");
  const [first, second] = [1, 2].map((round) => rounds[round].hazards[0].at);
  expect(first).toEqual([14, 10]);
  expect(second).toEqual([10, 10]);
});

test("the fire grows by 2 cells a round, and by 6 in all", () => {
  const growth = play("hazards", "Spreading", { rounds: 4 }).where("stays");
  expect(growth.map(({ spread = 0 }) => spread)).toEqual([2, 2, 2, 0]);
});

test("a knight's hit points follow its level", () => {
  const [usual, young] = play("party", "House rules").rounds[0].creatures;
  expect([usual.hp, young.hp]).toEqual([76, 20]);
});

test("the mud devil leaves Mira mired for 2 rounds", () => {
  const { where } = play("house-rules", "What a condition does", saveShows(1));
  expect(where("condition")).toMatchObject([{ on: "mira", condition: { id: "mired", until: 2 } }]);
});

test("a failed save has the whole effect, and a passed one only half of the damage", () => {
  const withSave = (value) =>
    play("house-rules", "Rolls and effects", {
      rounds: 1,
      pins: [
        { roll: "check", value },
        { roll: "damage", value: 10 },
        { roll: "throw-distance", value: 3 },
        { roll: "throw-direction", value: 1 },
        { roll: "fall", value: 18 },
      ],
    }).rounds[1].creatures[0];
  expect(withSave(1)).toMatchObject({ at: [10, 3], hp: 40 - 10 - 18, conditions: [{ id: "dazed" }, { id: "prone" }] });
  expect(withSave(20)).toMatchObject({ at: [10, 9], hp: 40 - 5, conditions: [] });
});

test("the dam burst washes Mira 8 cells downstream", () => {
  expect(play("house-rules", "Hazards", saveShows(1)).rounds[1].creatures[0].at).toEqual([18, 9]);
});

test("the ash storm chokes on every second turn, and drops a cinder every 3 rounds", () => {
  const { where, roundsOf } = play("house-rules", "Weather", { rounds: 6, pins: [{ roll: "onset", value: 3 }] });
  expect(roundsOf("exposure")).toEqual([2, 4, 6]);
  expect(where("strike").flatMap(({ type, round }) => (type === "attack" ? round : []))).toEqual([3, 6]);
});

test("the windstorms blow the goblin away, and make the fighter check to walk upwind", () => {
  expect(play("rulesets/pf1e", "pf1e", saveShows(1)).where("blown")).toMatchObject([{ on: "goblin" }]);
  expect(play("rulesets/pf2e-kingmaker", "pf2e-kingmaker", { rounds: 1 }).where("headwind")).toMatchObject([
    { on: "fighter", skill: "athletics" },
  ]);
});

test("the pin on Kingmaker's page brings an hourly strike in round 2", () => {
  const [, pins] = read("docs/rulesets/pf2e-kingmaker.md").match(/`(pins: [^`]+)`/);
  const { roundsOf } = play("rulesets/pf2e-kingmaker", "pf2e-kingmaker", { weather: "hailstorm", ...parse(pins) });
  expect(roundsOf("strike-all")).toEqual([2, 2]);
});

const map = { width: 30, height: 30 };
const mira = { id: "mira", at: [1, 1] };
const biteAndClaw = ["bite", "claw"].map((name) => ({ name, attack: 5, damage: 1 }));
const tornado = (keys) => ({ hazards: [{ kind: "tornado", at: [9, 9], ...keys }] });

/** Each place in a scenario where a key can stand. */
const PLACES = [
  (keys) => keys,
  (keys) => ({ map: { ...map, ...keys } }),
  (keys) => ({ creatures: [{ ...mira, ...keys }] }),
  (keys) => ({ houseRules: { settings: keys } }),
  tornado,
  (keys) => ({ weather: [{ kind: "thunderstorm", ...keys }] }),
  (keys) => ({ houseRules: { settings: { conditions: { mired: keys } } } }),
  (keys) => ({ creatures: [{ ...mira, attacks: [{ attack: 5, damage: 1, ...keys }] }] }),
  (keys) => ({ creatures: [{ ...mira, kind: "fighter", flying: true, attacks: biteAndClaw, ...keys }] }),
  (keys) => tornado({ path: [[20, 9]], ...keys }),
  (keys) => tornado({ check: "balance", dc: 15, ...keys }),
  (keys) => tornado({ onMiss: keys }),
  (keys) => tornado({ conditions: [{ id: "dazed", ...keys }] }),
  (keys) => ({ hazards: [{ kind: "flash-flood", at: [0, 9], path: [[20, 9]], ...keys }] }),
  (keys) => ({ weather: [{ kind: "cold", exposure: keys }] }),
  (keys) => ({ weather: [{ kind: "storm-wind", gust: keys }] }),
  (keys) => ({ weather: [{ kind: "thunderstorm", strike: keys }] }),
  (keys) => ({ weather: [{ kind: "thunderstorm", strike: { flatCheck: keys } }] }),
  (keys) => ({ weather: [{ kind: "subsidence", ...keys }] }),
  (keys) => ({ weather: [{ kind: "subsidence", pit: keys }] }),
  (keys) => ({ weather: [{ kind: "subsidence", shelter: keys }] }),
  (keys) => ({ houseRules: { settings: { snow: keys } } }),
  (keys) => ({ houseRules: { weather: { fog: keys } } }),
  (keys) => ({ interventions: [{ round: 1, do: "walk", on: "mira", to: [2, 2], ...keys }] }),
];

function loadsSomewhere(keys) {
  const creatures = [{ ...mira, team: "villagers" }];
  return PLACES.some((place) =>
    ["square-d20", "dnd5e", "pf1e", "pf2e-kingmaker"].some((rules) => {
      try {
        // Version 1 forgives a key that needs another beside it, and still refuses a wrong name or form.
        return loadScenario({ version: 1, rules, map, creatures, ...place(keys) });
      } catch {
        return false;
      }
    }),
  );
}

test("each `key: value` in the text of the rule pages loads", () => {
  const pages = RULE_PAGES.filter((page) => page !== "docs/scenario.md");
  const shown = new Set(pages.flatMap((page) => [...read(page).matchAll(/`(\w+: [^`]+)`/g)].map(([, text]) => text)));
  expect(shown.size).toBeGreaterThan(100);
  expect([...shown].filter((text) => !loadsSomewhere(parse(text)))).toEqual([]);
  expect(["colisionCap: 2", "sight: far"].filter((text) => loadsSomewhere(parse(text)))).toEqual([]);
});
