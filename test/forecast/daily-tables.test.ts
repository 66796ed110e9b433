import { describe, expect, test } from "vitest";
import { squareAlmanac } from "../../src/rules/square-d20/almanac.ts";
import { begun, daysWith, distinct, expectShare, expectShares, lengthOf, only, rangeOf, rollsOf } from "./support.ts";

const { weights } = squareAlmanac;
const resultOf = ({ result }) => result;
const NO_DISASTERS = { disasters: only(weights.disasters, "none") };
const forced = (more) => ({ tables: { weights: { ...NO_DISASTERS, ...more } } });
const HEAVY = { precipitation: only(weights.precipitation, "precipitation"), strength: { light: 0 } };
const severe = (row) =>
  forced({ precipitation: only(weights.precipitation, "severe"), severe: only(weights.severe, row) });

describe("square-d20", () => {
  const days = daysWith("square-d20", { days: 20_000 });

  test.each([
    ["temperature", "1d12", { freezing: 1 / 12, cold: 2 / 12, normal: 6 / 12, heat: 2 / 12, scorching: 1 / 12 }],
    ["precipitation", "1d8", { none: 5 / 8, precipitation: 2 / 8, severe: 1 / 8 }],
    ["strength", "1d4", { light: 3 / 4, heavy: 1 / 4 }],
    ["severe weather", "1d6", { heavy: 4 / 6, "thunder or hail": 1 / 6, "great storm": 1 / 6 }],
    ["natural disasters", "1d100", { none: 0.95, one: 0.04, two: 0.01 }],
    ["heavy snow turns to", "1d12", { snow: 1 / 12, "no change": 9 / 12, thunderstorm: 1 / 12, blizzard: 1 / 12 }],
  ])("the table for %s is a %s", (table, die, chances) => {
    const rolls = rollsOf(days, table);
    expect(distinct(rolls.map(({ roll }) => roll.dice))).toEqual([die]);
    expectShares(rolls, resultOf, chances);
  });

  test("the days have the tables' exact chances", () => {
    expectShares(days, ({ weather }) => weather, {
      freezing: 1 / 12,
      cold: 1 / 6,
      heat: 1 / 6,
      scorching: 1 / 12,
      rain: (3 / 4) * (3 / 16),
      "heavy-rain": (3 / 4) * (1 / 16 + 5 / 48),
      "heavy-snow": (1 / 4) * (1 / 16 + 4 / 48),
      hail: 1 / 4 / 48,
      tornado: (3 / 4) * (0.04 / 2 + 0.01) + (1 / 4) * (0.04 / 3 + 0.02 / 3),
      sandstorm: 0,
    });
  });

  test("the temperature lies in its band", () => {
    const bandOf = (degrees) =>
      degrees < -20
        ? "freezing"
        : degrees < 40
          ? "cold"
          : degrees > 140
            ? "scorching"
            : degrees > 90
              ? "heat"
              : "normal";
    expect(days.filter(({ temperature, rolls }) => bandOf(temperature) !== rolls[0].result)).toEqual([]);
  });

  test.each([
    ["thunder-or-hail", "normal", "plains", ["heavy-rain", "thunderstorm"]],
    ["thunder-or-hail", "cold", "plains", ["cold", "hail"]],
    ["great-storm", "freezing", "desert", ["freezing", "blizzard"]],
    ["great-storm", "normal", "desert", ["sandstorm"]],
    ["great-storm", "normal", "plains", ["hurricane"]],
    ["heavy", "heat", "plains", ["heat", "heavy-rain"]],
  ])("severe %s when %s in %s", (row, band, terrain, weather) => {
    expect(daysWith("square-d20", { days: 1, band, terrain, ...severe(row) })[0].weather).toEqual(weather);
  });

  test("two disasters differ, and a blizzard needs the cold", () => {
    const two = forced({
      precipitation: only(weights.precipitation, "none"),
      disasters: only(weights.disasters, "two"),
    });
    const on = (band) => daysWith("square-d20", { days: 900, band, ...two }).map(({ weather }) => weather);
    expect(distinct(on("normal").map((ids) => ids.toSorted().join()))).toEqual(["hurricane,tornado"]);
    expectShares(on("cold"), (ids) => ids, { hurricane: 2 / 3, tornado: 2 / 3, blizzard: 2 / 3 });
  });

  test("durations", () => {
    const diceOf = (kind) => distinct(rollsOf(days, `hours of ${kind}`).map(({ roll }) => roll.dice));
    expect(["snow", "heavy snow", "blizzard", "hurricane"].flatMap(diceOf)).toEqual(["2d6", "2d8", "2d12", "2d6"]);
    expect(rangeOf(begun(days, "hurricane").map(lengthOf))).toEqual([2, 12]);
    expect(Math.max(...begun(days, "rain").map(({ end }) => end))).toBe(24);
  });

  test.each([
    [
      "snow",
      [
        ["heavy-snow", 0, 2],
        ["snow", 2, 6],
      ],
    ],
    ["no-change", [["heavy-snow", 0, 6]]],
    [
      "thunderstorm",
      [
        ["heavy-snow", 0, 6],
        ["thunderstorm", 2, 4],
        ["thunderstorm", 4, 6],
      ],
    ],
    [
      "blizzard",
      [
        ["heavy-snow", 0, 2],
        ["blizzard", 2, 11],
      ],
    ],
  ])("every two hours, heavy snow can turn: %s", (turn, course) => {
    const { tables } = forced({ ...HEAVY, heavySnow: only(weights.heavySnow, turn) });
    const hours = { "heavy-snow": 6, blizzard: 9 };
    const [, ...spells] = daysWith("square-d20", { days: 1, band: "cold", tables: { ...tables, hours } })[0].spells;
    expect(spells.map(({ kind, start, end }) => [kind, start - spells[0].start, end - spells[0].start])).toEqual(
      course,
    );
  });
});

describe.each(["square-d20", "hex-pool"])("snow in %s", (rules) => {
  const lock = (day, temperature, ...weather) => ({ day, temperature, weather });

  test("it piles up an inch in two hours, stays in the cold, and melts when it is warmer", () => {
    const locks = [lock(1, 10, { kind: "snow", start: 2, hours: 10 }), lock(2, 10), lock(3, 60), lock(4, 60)];
    const [first, second, third, fourth] = daysWith(rules, { days: 4, locks }).map(({ snow }) => snow);
    expect([first[2], first[4], first[24], second[24], third[4], third[24], fourth]).toEqual([
      0,
      1,
      5,
      5,
      3,
      0,
      undefined,
    ]);
  });

  test.each(["heavy-snow", "blizzard"])("%s leaves 1d4 inches an hour", (kind) => {
    const [{ snow }] = daysWith(rules, { days: 1, locks: [lock(1, 10, kind)] });
    expect(distinct(snow.slice(1).map((depth, hour) => depth - snow[hour]))).toEqual([1, 2, 3, 4]);
  });
});

describe("hex-pool", () => {
  test.each([
    ["freezing", -31, 2, -5, 30],
    ["cold", -9, 12, -15, 15],
    ["normal", 45, 90, -10, 10],
    ["heat", 89, 117, -30, 15],
    ["scorching", 104, 140, -60, 20],
  ])("the formula for %s, and its climates", (band, least, most, cold, hot) => {
    const degrees = (climate) =>
      daysWith("hex-pool", { days: 1500, band, climate }).map(({ temperature }) => temperature);
    const plain = degrees("temperate");
    expect(plain.filter((one) => one < least || one > most)).toEqual([]);
    expect(plain.reduce((sum, one) => sum + one) / plain.length).toBeCloseTo((least + most) / 2, 0);
    expect(degrees("cold")).toEqual(plain.map((one) => one + cold));
    expect(degrees("hot")).toEqual(plain.map((one) => one + hot));
  });

  test("the temperature decides the condition", () => {
    const locks = [-23, -22, 40, 41, 90, 91, 113, 114].map((temperature, i) => ({
      day: i + 1,
      temperature,
      weather: [],
    }));
    const conditions = daysWith("hex-pool", { days: 8, locks }).map(({ weather }) => weather.join());
    expect(conditions).toEqual(["freezing", "cold", "cold", "", "", "heat", "heat", "scorching"]);
  });

  test("it borrows the band and the precipitation, and has its own durations", () => {
    const days = daysWith("hex-pool");
    expectShares(rollsOf(days, "temperature"), resultOf, { freezing: 1 / 12, normal: 1 / 2, heat: 1 / 6 });
    expectShare(rollsOf(days, "precipitation"), ({ result }) => result === "none", 5 / 8);
    const diceOf = (kind) => distinct(rollsOf(days, `hours of ${kind}`).map(({ roll }) => roll.dice));
    expect(["snow", "heavy snow", "blizzard", "hurricane"].flatMap(diceOf)).toEqual(["2d6", "2d8", "2d12", "2d12"]);
    expect(rollsOf(days, /turns to|disaster/)).toEqual([]);
  });
});

describe("pf1e", () => {
  const days = daysWith("pf1e");

  test.each([
    ["light-wind", 0.5, [0, 10]],
    ["moderate-wind", 0.3, [11, 20]],
    ["strong-wind", 0.1, [21, 30]],
    ["severe-wind", 0.05, [31, 50]],
    ["windstorm", 0.05, [51, 74]],
  ])("%s", (kind, chance, mph) => {
    expectShare(days, ({ weather }) => weather.includes(kind), chance);
    expect(rangeOf(days.filter(({ weather }) => weather.includes(kind)).map(({ windSpeed }) => windSpeed))).toEqual(
      mph,
    );
  });

  test("fog means no wind, whether it is rolled or put in", () => {
    const locks = [{ day: 1, weather: ["windstorm", "fog"] }];
    const foggy = daysWith("pf1e", { days: 400, locks, tables: { weights: { sky: { fog: 1 } } } }).filter(
      ({ weather }) => weather.includes("fog"),
    );
    expect(foggy[0].day).toBe(1);
    expect(foggy.length).toBeGreaterThan(150);
    expect(distinct(foggy.map(({ weather, windSpeed }) => `${weather} ${windSpeed}`))).toEqual(["fog 0"]);
  });
});
