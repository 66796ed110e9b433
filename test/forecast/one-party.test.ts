import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { editForecast, outlookOf } from "../../src/app/weather/outlook.ts";
import { removeMember, setShared } from "../../src/app/weather/party-edits.ts";
import { fightIn, forecast, loadForecast, loadScenario } from "../../src/index.ts";
import { openText } from "../support/encounter.ts";

const FARM = readFileSync("scenarios/farm.yaml", "utf8");
const FORD = `
rules: pf2e-kingmaker
map: { width: 12, height: 8, walls: [[[3, 0], [3, 8]]] }
creatures:
  - { id: ash, team: party, at: [2, 2], hp: 91, saves: { reflex: 17 }, protected: cold }
  - { id: birch, team: party, at: [2, 3] }
  - { id: wolf, team: foes, at: [9, 3], hp: 24 }
`;

function fought(text) {
  const plan = loadForecast(text);
  return loadScenario(fightIn(loadScenario(text), plan, forecast(plan).days[0], 12).source);
}
const hpOf = (all) => Object.fromEntries(all.map(({ name, hp }) => [name, hp]));

test("a forecast that lists no party has the map's, with its numbers", () => {
  expect(loadForecast(FORD).party).toMatchObject([
    { name: "Ash", hp: 91, skills: { reflex: 17 }, winterGear: true },
    { name: "Birch", hp: 68, winterGear: false },
  ]);
  expect(fought(FORD).creatures).toEqual(loadScenario(FORD).creatures);
  expect(loadForecast(`${FORD}forecast: { party: 0 }`).party).toEqual([]);
});

test("a member's own number comes first, then its creature's, then the level's, in forecast and fight alike", () => {
  const text = `${FORD}forecast: { partyLevel: 9, party: [{ name: Birch }, { name: ash, skills: { reflex: 3 } }] }`;
  const [birch, ash] = loadForecast(text).party;
  expect([ash.hp, ash.skills.reflex, birch.hp, birch.skills.reflex]).toEqual([91, 3, 116, 15]);
  expect(fought(text).creatures).toMatchObject([
    { hp: 91, skills: { reflex: 3 }, defenses: { ac: 26 }, gear: ["cold"] },
    { hp: 116, skills: { reflex: 15 }, defenses: { ac: 26 } },
    { hp: 24, skills: { reflex: 11 }, defenses: { ac: 22 } },
  ]);
});

test("on another game's map the party has its level, and the animals keep their hit points", () => {
  const party = "[{ name: Yew, hp: 130 }, { name: Tobin }]";
  const { creatures, warnings } = fought(`${FARM}forecast: { rules: pf2e-kingmaker, partyLevel: 9, party: ${party} }`);
  expect(hpOf(creatures)).toEqual({ Yew: 130, Bram: 116, Ione: 116, Tobin: 116, Hesper: 40, Ox: 150, Goat: 30 });
  expect(warnings).toEqual([]);
});

test("members who are not on the map join the party, on its side of a wall", () => {
  const joined = fought(`${FORD}forecast: { partyLevel: 2, party: 9 }`).creatures.slice(3);
  expect(joined.map(({ team, hp, at }) => [team, hp, at[0] < 3])).toEqual(
    [32, 26, 24, 30, 32, 26, 24].map((hp) => ["party", hp, true]),
  );
});

test("a number that is set for a member is kept once, on its creature", async () => {
  const { encounter, text } = await openText(`${FORD}forecast: { party: [{ name: Ash, hp: 50 }] }`);
  const edit = (change, ...args) =>
    editForecast(encounter, (file) => change(file, outlookOf(encounter.scenario.value, "1"), ...args));
  edit(setShared, 0, "hp", "77");
  edit(setShared, 0, "reflex", "4");
  edit(setShared, 0, "survival", "19");
  edit(setShared, 0, "winterGear", false);
  expect(text()).toContain("{id: ash, team: party, at: [2, 2], hp: 77, saves: {reflex: 4}}");
  encounter.edit((file) => file.set(["creatures", 0, "hp"], 80));
  expect(loadForecast(text()).party).toMatchObject([{ hp: 80, skills: { reflex: 4, survival: 19 } }]);
  edit(removeMember, 0);
  expect(loadForecast(text()).party).toEqual([]);
});
