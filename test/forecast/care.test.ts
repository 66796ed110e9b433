import { expect, test } from "vitest";
import { outlookOf } from "../../src/app/weather/outlook.ts";
import { fightIn, forecast, loadForecast, loadScenario } from "../../src/index.ts";
import { costs } from "../../src/narrate/forecast/forecast.ts";
import { openText } from "../support/encounter.ts";
import { distinct, expectShare, rollsOf } from "./support.ts";

const RULES = "pf2e-kingmaker";
const CLUMSY = { reflex: -100, perception: -100, medicine: -100 };

/** The same weather on each of many days, for creatures on a map who notice nothing and build nothing. */
function enduring(weather, creatures, { days = 200, survival = -100, houseRules = [], ...more } = {}) {
  const plan = loadForecast({
    rules: RULES,
    houseRules,
    map: { width: 12, height: 3 },
    creatures: creatures.map((one, i) => ({ at: [i, 0], ...one, skills: { ...CLUMSY, ...one.skills } })),
    forecast: {
      days,
      partyLevel: 5,
      party: creatures.map(({ name }) => ({ name, skills: { survival } })),
      tables: { dcs: { event: 21 } },
      locks: Array.from({ length: days }, (_, i) => ({ day: i + 1, weather: [weather] })),
      ...more,
    },
  });
  return { plan, days: forecast(plan).days };
}
/** Hail that deals just this much each hour, to all. */
const hail = (damage) => ({
  houseRules: [{ weather: { hailstorm: { strike: { damage, damageType: "cold", onCritical: "none" } } } }],
});
const hailFor = (hours) => ({ kind: "hailstorm", hours });
const TOUGH = { name: "Tough", hp: 100_000 };

test("resistance, weakness and immunity come from the map", () => {
  const kinds = [{}, { resist: { cold: 4 } }, { vulnerable: { cold: 3 } }, { immune: "cold" }];
  const party = kinds.map((one, i) => ({ name: `m${i}`, hp: 100, ...one }));
  expect(enduring(hailFor(1), party, { days: 1, ...hail(10) }).days[0].toll.damage).toEqual([10, 6, 13, 0]);
});

test("advantage and a bonus on a save come from the map", () => {
  const { days } = enduring(hailFor(1), [
    { ...TOUGH, skills: { reflex: 5 }, advantage: "reflex", bonuses: { reflex: 2 } },
  ]);
  // Against 18, each die needs an 11.
  expectShare(days, (day) => rollsOf([day], /^reflex/).some(({ result }) => result?.includes("success")), 0.75);
});

test("heals run out, come back each day, and the last is kept for one who is down", () => {
  const party = [
    { name: "Tam", hp: 20 },
    { ...TOUGH, heals: { name: "cure", amount: 8, uses: 3 } },
  ];
  const { plan, days } = enduring(hailFor(3), party, { days: 2, ...hail(12) });
  for (const day of days) {
    expect(rollsOf([day], "Tough's cure").map(({ hour, result }) => `${hour}: ${result}`)).toEqual([
      "0: regains 8, and has 16",
      "1: regains 8, and has 12",
      "2: regains 8, and has 8",
    ]);
    expect(costs(plan, day)[0]).toBe("Tam takes 36, goes down and regains 24");
  }
});

test("first aid saves the dying, who may die without it", () => {
  const after = (helper) =>
    enduring(
      hailFor(1),
      [
        { name: "Tam", hp: 10 },
        { ...TOUGH, ...helper },
      ],
      hail(12),
    ).days;
  const isDead = ({ toll }) => toll.dead[0];
  // From dying 2, the chain of recovery checks ends in death this often.
  const fate = [0, 0, 0, 0, 1, 1];
  for (let n = 0; n < 200; n++)
    for (const d of [1, 2, 3])
      fate[d] =
        (fate[Math.max(0, d - 2)] + (10 - d) * fate[d - 1] + (9 - d) * fate[d + 1] + d * fate[d + 2]) / 20 +
        (d * fate[d + 1]) / 20;
  expectShare(after({}), isDead, fate[2]);
  expectShare(after({ skills: { medicine: 40 }, aid: false }), isDead, fate[2]);
  const helped = after({ skills: { medicine: 40 } });
  expect(helped.filter(isDead)).toEqual([]);
  expect(distinct(rollsOf(helped, /first aid/).map(({ dc }) => dc))).toEqual([16, 17]);
  expect(helped.every(({ toll }) => toll.down[0] && toll.hp[0] > 0)).toBe(true);
});

test.each([
  [6, []],
  [7, [15]],
  [12, [20]],
  [40, [20]],
])("at level 5 with Medicine %i, Treat Wounds has the DCs %j, once an hour while harm is to come", (medicine, dcs) => {
  const party = [
    { name: "Tam", hp: 1000 },
    { ...TOUGH, skills: { medicine } },
  ];
  const [day] = enduring(hailFor(3), party, { days: 1, ...hail(300) }).days;
  const checks = rollsOf([day], "Medicine to treat Tam's wounds");
  expect(distinct(checks.map(({ dc }) => dc))).toEqual(dcs);
  expect(checks.map(({ hour }) => hour)).toEqual(dcs.length > 0 ? [0, 1] : []);
});

test("a party whose shelter burns leaves the fire, and takes no more", () => {
  const { days } = enduring({ kind: "wildfire", hours: 10 }, [TOUGH], { survival: 100 });
  const burnt = days.filter((day) =>
    rollsOf([day], "the shelter stands").some(({ result, hour }) => hour < 9 && /burns/.test(result)),
  );
  expect(burnt.length).toBeGreaterThan(150);
  for (const day of burnt)
    expect([/^reflex/, /lead the way/].map((what) => rollsOf([day], what).length)).toEqual([1, 1]);
});

test("a party that is caught in the open tries for shelter each hour, once it is hurt", () => {
  const hidden = { party: [{ name: "Tough", skills: { survival: 11 }, ranks: { survival: "untrained" } }] };
  const { days } = enduring(hailFor(3), [TOUGH], { ...hail(5), ...hidden });
  // Against 22, each try needs an 11.
  expectShare(days, ({ toll }) => toll.damage[0] === 5, 0.5);
  expectShare(days, ({ toll }) => toll.damage[0] === 15, 0.25);
  expect(
    rollsOf(enduring(hailFor(3), [{ ...TOUGH, immune: "cold" }], { ...hail(5), ...hidden }).days, /late shelter/),
  ).toEqual([]);
});

test("a party that is only a number or a level is the ready party, in the fight too", () => {
  const named = (more) => loadForecast({ rules: RULES, forecast: more }).party.map(({ name, hp }) => `${name} ${hp}`);
  expect(named({ partyLevel: 5 })).toEqual(["Fighter 73", "Healer 58", "Caster 53", "Scout 68"]);
  expect(named({ party: 5 }).at(-1)).toBe("Fighter 2 20");
  expect([named({}), named({ partyLevel: 5, party: 0 })]).toEqual([[], []]);
  const file = { rules: RULES, map: { width: 9, height: 9 }, forecast: { partyLevel: 7 } };
  const plan = loadForecast(file);
  const { creatures } = loadScenario(fightIn(loadScenario(file), plan, forecast(plan).days[0], 12).source);
  expect(creatures.map(({ level, hp, heals }) => [level, hp, heals])).toEqual(
    plan.party.map(({ hp, sheet }) => [7, hp, sheet.heals]),
  );
});

const READY = `
rules: dnd5e
map: { width: 9, height: 9 }
creatures:
  - { id: ekun, kind: scout, level: 8, at: [1, 1] }
  - { id: tris, kind: healer, level: 10, at: [2, 1] }
forecast: { rules: ${RULES}, days: 60, party: [{ name: Tristian }, { name: Ekundayo }] }
`;

test("members are found by a short name, and ready ones have their level in the forecast's game", () => {
  const { party, partyLevel } = loadForecast(READY);
  expect([partyLevel, ...party.map(({ level, hp }) => [level, hp])]).toEqual([9, [10, 118], [8, 104]]);
  expect(party[0].sheet.heals[0].name).toBe("heal");
});

test("a new level on the map leaves the calendar's weather as it was", async () => {
  const { encounter } = await openText(READY);
  const spells = () => outlookOf(encounter.scenario.value, "1").days.map((day) => day.spells);
  const before = spells();
  encounter.edit((file) => file.set(["creatures", 0, "level"], 20));
  expect(spells()).toEqual(before);
  expect(outlookOf(encounter.scenario.value, "1").plan).toMatchObject({
    partyLevel: 9,
    party: [{ level: 10 }, { level: 20 }],
  });
});
