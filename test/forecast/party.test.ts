import { describe, expect, test } from "vitest";
import { forecast } from "../../src/forecast/forecast.ts";
import { loadForecast } from "../../src/forecast/load.ts";
import { daysWith, distinct, expectShare, rollsOf } from "./support.ts";

/** It notices nothing, and outlasts anything. */
const OBLIVIOUS = {
  name: "Mira",
  hp: 1_000_000,
  ranks: { survival: "untrained" },
  skills: { survival: -100, reflex: 15 },
};
const MASTER = { ...OBLIVIOUS, ranks: { survival: "master" }, skills: { survival: 100, perception: 100, reflex: 15 } };
const member = (base, skills, more = {}) => ({ ...base, skills: { ...base.skills, ...skills }, ...more });

/** The same weather on each of many days. */
const enduring = (weather, party, { days = 300, ...more } = {}) =>
  daysWith("pf2e-kingmaker", {
    days,
    party: [party].flat(),
    locks: Array.from({ length: days }, (_, i) => ({ day: i + 1, weather: [weather].flat() })),
    tables: { dcs: { event: 21 } },
    ...more,
  });
const anHour = (kind, level?) => ({ kind, hours: 1, level });
const harmed = ({ toll }) => toll.damage[0] > 0;
const dcs = (days, what) => distinct(rollsOf(days, what).map(({ dc }) => dc));
const bonuses = (days, what) => distinct(rollsOf(days, what).map(({ roll }) => roll.plus));

/** For each degree of the save, the damage dice that follow it and what they are multiplied by. */
function outcomes(days) {
  const found = {};
  for (const { rolls } of days) {
    for (const [i, { what, result }] of rolls.entries()) {
      if (!what.startsWith("reflex")) continue;
      const next = rolls[i + 1]?.what.startsWith("damage") && rolls[i + 1];
      const share = next && Math.round((2 * Number.parseInt(next.result, 10)) / next.roll.total + 0.2) / 2;
      if (!next || next.roll.total > 5)
        found[result] = next ? `${next.roll.dice}${next.roll.plus ? `+${next.roll.plus}` : ""}×${share}` : "";
    }
  }
  return ["critical success", "success", "failure", "critical failure"].map((degree) => found[degree]);
}
const basic = (dice) => ["", `${dice}×0.5`, `${dice}×1`, `${dice}×2`];

describe("noticing and preparing", () => {
  test.each([
    ["fog", 0, 16, "untrained", []],
    ["heavy-downpour", 0, 16, "untrained", []],
    ["cold-snap", 1, 16, "trained", [16]],
    ["windstorm", 1, 19, "expert", [16]],
    ["hailstorm", 2, 18, "trained", [18]],
    ["blizzard", 6, 25, "expert", [21]],
    ["supernatural-storm", 6, 25, "expert", [25]],
    ["supernatural-storm", 10, 32, "expert", [32]],
    ["flash-flood", 7, 27, "expert", [21]],
    ["wildfire", 10, 22, "trained", [18]],
    ["subsidence", 5, 22, "expert", [22]],
    ["subsidence", 12, 32, "expert", [32]],
    ["thunderstorm", 7, 27, "expert", [23]],
    ["thunderstorm", 13, 37, "expert", [32]],
    ["tornado", 12, 27, "expert", [35]],
    ["tornado", 17, 34, "expert", [43]],
  ])("%s %i is noticed at DC %i if %s, and prepared for at %j", (kind, level, dc, rank, prepare) => {
    const ranks = ["untrained", "trained", "expert", "master"];
    const party = ranks.map((survival) => ({ ...MASTER, name: survival, ranks: { survival } }));
    const days = enduring(anHour(kind, level), party, { days: 1 });
    expect(rollsOf(days, /to notice/).map(({ who }) => who)).toEqual(ranks.slice(ranks.indexOf(rank)));
    expect(dcs(days, /to notice/)).toEqual([dc]);
    expect(rollsOf(days, /to prepare/).flatMap((roll) => (roll.who === "master" ? roll.dc : []))).toEqual(prepare);
  });

  test("one without the rank rolls only if watchful, and a failure leaves no time to prepare", () => {
    const storm = (party) => enduring(anHour("hailstorm"), party, { days: 20 });
    expect(rollsOf(storm(OBLIVIOUS), /to notice/)).toEqual([]);
    const watched = storm({ ...OBLIVIOUS, watchful: true });
    expect([rollsOf(watched, /to notice/).length, rollsOf(watched, /to prepare/).length]).toEqual([20, 0]);
  });

  test("one warning serves all, and a critical one gives them +4", () => {
    const days = enduring(anHour("hailstorm"), [
      member(MASTER, { survival: 12 }),
      member(OBLIVIOUS, { perception: 3 }, { name: "Tam" }),
    ]);
    const after = days.map(
      (day) =>
        `${rollsOf([day], /to notice/)[0].result}: ${rollsOf([day], /^perception to prepare/).find(({ who }) => who === "Tam")?.roll.plus}`,
    );
    expect(distinct(after)).toEqual([
      "critical failure: undefined",
      "critical success: 7",
      "failure: undefined",
      "success: 3",
    ]);
  });

  test("a shelter is built at the Survival DC unless one is at hand, and keeps off all harm", () => {
    const ranger = member(MASTER, { survival: 8, perception: 0 });
    const days = enduring(anHour("hailstorm"), ranger);
    expect(dcs(days, /to build/)).toEqual([18]);
    const built = (day) => rollsOf([day], /to build/).some(({ result }) => result.endsWith("success"));
    expect(distinct(days.map((day) => `${built(day)} ${rollsOf([day], /^reflex/).length}`))).toEqual([
      "false 1",
      "true 0",
    ]);
    const housed = enduring(anHour("hailstorm"), MASTER, { shelter: "sturdy" });
    expect([rollsOf(housed, /to build/).length, housed.some(harmed)]).toEqual([0, false]);
  });

  test("a downpour adds 2 to another storm's DCs", () => {
    const days = enduring(["heavy-downpour", anHour("hailstorm")], MASTER, { days: 1 });
    expect(
      [/notice the hail/, /to prepare/, /to build/, /notice the heavy/].flatMap((what) => dcs(days, what)),
    ).toEqual([20, 20, 20, 16]);
  });
});

describe("Predict Weather", () => {
  const seer = member(MASTER, { survival: 14, perception: -50 }, { predictWeather: true });
  const days = enduring({ kind: "hailstorm", start: 14, hours: 1 }, seer, { days: 600 });
  const predicted = (degree) => days.filter((day) => rollsOf([day], "Predict Weather")[0].result === degree);
  const plainlyWarned = (some) => some.filter((day) => rollsOf([day], /to notice/)[0].result === "success");

  test.each([
    ["critical success", "Mira expects: dry, not cold, and calm; hailstorm in the afternoon.", 16],
    ["success", "Mira expects: dry, not cold, and calm; an event of some kind.", 15],
    ["failure", "Mira cannot read the sky.", 14],
    ["critical failure", "Mira expects: rain, not cold, and calm; no event.", 14],
  ])("a %s", (degree, sign, bonus) => {
    expect(distinct(predicted(degree).flatMap(({ signs }) => signs))).toEqual([sign]);
    expect(bonuses(plainlyWarned(predicted(degree)), /to prepare/)).toEqual([bonus]);
  });

  test("its DC is 20, or 15 with a wide view, or 30 in murk", () => {
    const foggy = enduring([], seer, {
      days: 2,
      wideView: true,
      locks: [{ day: 1, weather: [{ kind: "fog", start: 22, hours: 4 }] }],
    });
    expect([...dcs(days, "Predict Weather"), ...rollsOf(foggy, "Predict Weather").map(({ dc }) => dc)]).toEqual([
      20, 15, 30,
    ]);
  });
});

describe("routines", () => {
  test.each([
    ["windstorm", 1, 16, basic("2d6")],
    ["hailstorm", 2, 18, basic("2d6")],
    ["supernatural-storm", 6, 25, basic("4d8+18")],
    ["supernatural-storm", 12, 35, basic("6d10+27")],
    ["flash-flood", 7, 25, basic("6d6")],
    ["wildfire", 4, 21, ["", "", "6d6×1", "12d6×1"]],
    ["wildfire", 10, 29, ["", "", "12d6×1", "24d6×1"]],
    ["subsidence", 5, 22, ["", "4d6×1", "8d6×1", "16d6×1"]],
    ["subsidence", 12, 32, ["", "8d6×1", "16d6×1", "32d6×1"]],
    ["thunderstorm", 7, 25, basic("8d8")],
    ["thunderstorm", 13, 33, basic("14d8")],
    ["tornado", 12, 32, ["", "4d6+4d6×1", "8d6+8d6×1", "8d6+8d6×1"]],
    ["tornado", 17, 38, ["", "4d6+4d6×1", "8d6+8d6×1", "8d6+8d6×1"]],
  ])("%s %i is Reflex %i", (kind, level, dc, damage) => {
    const days = enduring(anHour(kind, level), member(OBLIVIOUS, { reflex: dc - 10, perception: -100 }), { days: 800 });
    expect([dcs(days, /^reflex/), outcomes(days)]).toEqual([[dc], damage]);
  });

  test("fog and a downpour do no harm", () => {
    expect(enduring(["fog", "heavy-downpour"], OBLIVIOUS).some(harmed)).toBe(false);
  });

  test.each([
    ["hailstorm", /^reflex/, 24],
    ["windstorm", /^flat check/, 3],
    ["thunderstorm", /^flat check/, 24],
    ["subsidence", /^reflex/, 1],
    ["blizzard", /damage from the blizzard/, 24],
    ["blizzard", /flying debris$/, 3],
    ["blizzard", /late shelter/, 24],
  ])("a whole day of %s has %s %i times", (kind, what, times) => {
    const rolls = rollsOf(enduring(kind, OBLIVIOUS, { days: 1 }), what);
    expect(distinct(rolls.map(({ hour }) => hour))).toHaveLength(times);
  });

  test.each([
    ["windstorm", 1, OBLIVIOUS, "none", 0.15, 1],
    ["thunderstorm", 7, OBLIVIOUS, "none", 0.25, 1],
    ["thunderstorm", 13, OBLIVIOUS, "none", 0.45, 4],
    ["tornado", 12, OBLIVIOUS, "underground", 0.75, 1],
    ["tornado", 17, OBLIVIOUS, "none", 0.75, 4],
    ["tornado", 12, MASTER, "sturdy", 0.25, 1],
  ])("the flat check of %s %i (%#)", (kind, level, party, shelter, chance, most) => {
    const days = enduring(anHour(kind, level), party, { shelter, days: 800 });
    expectShare(rollsOf(days, /^flat check/), ({ result }) => result.endsWith("strikes"), chance);
    expect(Math.max(...days.map((day) => rollsOf([day], /^flat check/).length))).toBe(most);
  });

  test("only underground is safe from a tornado; any failure saves again, and a critical one is thrown for 60", () => {
    expect(enduring("tornado", MASTER, { shelter: "underground" }).some(harmed)).toBe(false);
    const days = enduring(anHour("tornado"), member(OBLIVIOUS, { reflex: 18 }));
    const saves = days
      .map((day) => rollsOf([day], /^reflex/).map(({ result }) => result))
      .filter((all) => all.length < 10);
    expect(distinct(saves.flatMap((all) => all.slice(0, -1)))).toEqual(["critical failure", "failure"]);
    expect(saves.map((all) => all.at(-1)).filter((last) => last?.includes("failure"))).toEqual([]);
    const thrown = rollsOf(days, "damage from being thrown");
    expect(distinct(thrown.map(({ result }) => result))).toEqual(["60 damage"]);
    expect(thrown).toHaveLength(rollsOf(days, /^reflex/).filter(({ result }) => result === "critical failure").length);
  });

  test.each([
    [["cold-snap"], "spring", false, []],
    [["cold-snap"], "winter", false, Array(24).fill("1d6")],
    [["cold-snap"], "winter", true, []],
    [["blizzard"], "winter", false, Array(24).fill("1d6")],
    [["cold-snap", "blizzard"], "winter", false, Array(144).fill("2d6")],
    [["cold-snap", "blizzard"], "winter", true, Array(24).fill("1d6")],
  ])("the cold of %j in %s, with gear %s", (weather, season, winterGear, dice) => {
    const days = enduring(weather, { ...OBLIVIOUS, winterGear }, { season, days: 1 });
    expect(rollsOf(days, /from (severe|extreme) cold/).map(({ roll }) => roll.dice)).toEqual(dice);
  });

  test("a late shelter in a blizzard takes an hour a try at DC 25", () => {
    const days = enduring("blizzard", member(OBLIVIOUS, { survival: 100 }), { days: 1 });
    expect([dcs(days, /late shelter/), rollsOf(days, /from the blizzard/).length]).toEqual([[25], 1]);
  });

  test.each([
    [4, 0.75],
    [10, 0.5],
  ])("wildfire %i burns a temporary shelter, but no sturdy one", (level, chance) => {
    expectShare(
      rollsOf(enduring(anHour("wildfire", level), MASTER), "the shelter stands"),
      ({ result }) => result.includes("burns"),
      chance,
    );
    expect(enduring(anHour("wildfire", level), MASTER, { shelter: "sturdy" }).some(harmed)).toBe(false);
  });

  test("a flood spares the prepared; others climb clear if they act first, or are washed away until they get out", () => {
    expect(enduring(anHour("flash-flood"), MASTER).some(harmed)).toBe(false);
    expect(enduring(anHour("flash-flood"), member(OBLIVIOUS, { perception: 100, athletics: 100 })).some(harmed)).toBe(
      false,
    );
    const days = enduring(anHour("flash-flood"), member(OBLIVIOUS, { perception: -100, athletics: 14 }));
    expect([bonuses(days, "the flood's initiative"), dcs(days, /hold on/), dcs(days, /get out/)]).toEqual([
      [17],
      [30],
      [25],
    ]);
    expectShare(rollsOf(days, /hold on/), ({ result }) => result.includes("200 feet"), 0.75);
    expectShare(days, (day) => rollsOf([day], /^reflex/).length === 1, 0.5);
  });

  test("each avoids subsidence alone, and the others fall into a pit or are buried", () => {
    const days = enduring("subsidence", [MASTER, member(OBLIVIOUS, { perception: -100, reflex: 8 }, { name: "Tam" })]);
    expect(distinct(rollsOf(days, /^reflex/).map(({ who }) => who))).toEqual(["Tam"]);
    expectShare(days, (day) => rollsOf([day], /pit/).length > 0, 9 / 20);
    expectShare(days, ({ rolls }) => rolls.at(-1).result.includes("buried"), 4 / 20);
  });

  test("lightning spares one who has prepared and is defending", () => {
    const walker = member(MASTER, { survival: 12 });
    const open = (party) =>
      enduring(anHour("thunderstorm"), party).filter((day) =>
        rollsOf([day], /to build/)[0]?.result.endsWith("failure"),
      );
    expect(rollsOf(open(walker), /^flat check/).length).toBeGreaterThan(5);
    expect(rollsOf(open({ ...walker, defending: true }), /^flat check/)).toEqual([]);
  });

  test("one who is down takes no more that day, and those indoors take nothing", () => {
    const [day] = enduring("supernatural-storm", member(OBLIVIOUS, { reflex: -100 }, { hp: 5 }), { days: 1 });
    expect([rollsOf([day], /^damage/).length, day.toll.down]).toEqual([1, [true]]);
    expect(enduring("tornado", OBLIVIOUS, { shelter: "indoors" }).some(harmed)).toBe(false);
  });

  test("a file's house rules change the routines", () => {
    const locks = [{ day: 1, weather: ["tornado"] }];
    const plan = loadForecast({
      rules: "pf2e-kingmaker",
      houseRules: "survivable",
      forecast: { days: 1, party: [OBLIVIOUS], locks },
    });
    expect(dcs(forecast(plan).days, /^reflex/)).toEqual([20]);
  });
});

test.each([
  ["perception", 7],
  ["athletics", 2],
  ["acrobatics", 9],
])("a flood that is noticed with %s gives initiative at +%i", (notice, bonus) => {
  const party = [member(OBLIVIOUS, { survival: 7, perception: 4, athletics: 2 })];
  const plan = loadForecast({
    rules: "pf2e-kingmaker",
    houseRules: { hazards: { "flash-flood": { flood: { notice } } } },
    forecast: { days: 1, partyLevel: 5, party, locks: [{ day: 1, weather: anHour("flash-flood") }] },
  });
  expect(bonuses(forecast(plan).days, "initiative")).toEqual([bonus]);
});
