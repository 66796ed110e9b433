import { describe, expect, test } from "vitest";
import { formatDice } from "../../src/dice/dice.ts";
import { planOf } from "../../src/forecast/plan.ts";
import { placeWords } from "../../src/narrate/forecast/forecast.ts";
import { climateAlmanac } from "../../src/rules/pf1e/almanac.ts";
import { begun, daysWith, distinct, expectShare, expectShares, lengthOf, only, rangeOf, rollsOf } from "./support.ts";

// The figures here are the book's, written out apart from the almanac's.

const { weights } = climateAlmanac;
const steady = (climate) => ({ [climate]: only(weights[climate], "usual") });
const climate = (name, more = {}) => daysWith("pf1e", { climate: name, ...more });
const isWet = ({ rolls }) => rolls.some(({ what }) => what === "hours of precipitation");
const begins = (kind) => (day) => begun([day], kind).length > 0;
const always = (frequency) => ({ chances: { [frequency]: 100 } });
const meanOf = (numbers) => numbers.reduce((sum, one) => sum + one, 0) / numbers.length;

describe("temperature", () => {
  test.each([
    ["cold", "lowland", [], [30, 40, 30, 20]],
    ["temperate", "lowland", [], [60, 80, 60, 30]],
    ["tropical", "lowland", [], [75, 95, 75, 50]],
    ["temperate", "sea level", [], [70, 90, 70, 40]],
    ["temperate", "highland", [], [50, 70, 50, 20]],
    ["temperate", "highland", ["mountains"], [40, 60, 40, 10]],
    ["temperate", "highland", ["desert"], [70, 90, 70, 40]],
  ])("in a %s climate at %s %j starts from %j", (name, elevation, terrain, degrees) => {
    const tables = { weights: { ...steady(name.replace("tropical", "hot")), clouds: { overcast: 0 } } };
    const days = climate(name, { elevation, terrain, tables, days: 365 });
    expect([...new Set(days.map(({ season, temperature }) => `${season} ${temperature}`))]).toEqual(
      ["spring", "summer", "autumn", "winter"].map((season, i) => `${season} ${degrees[i]}`),
    );
  });

  // Each row is its chance, its number of d10s, and its mean length in days.
  test.each([
    [
      "cold",
      40,
      [
        [20, -3, 2.5],
        [20, -2, 4.5],
        [20, -1, 5.5],
        [20, 0, 5.5],
        [15, 1, 4.5],
        [4, 2, 2.5],
        [1, 3, 1.5],
      ],
    ],
    [
      "temperate",
      80,
      [
        [5, -3, 1.5],
        [10, -2, 2.5],
        [20, -1, 3.5],
        [30, 0, 4.5],
        [20, 1, 3.5],
        [10, 2, 2.5],
        [5, 3, 1.5],
      ],
    ],
    [
      "hot",
      95,
      [
        [10, -2, 1.5],
        [15, -1, 1.5],
        [30, 0, 2.5],
        [30, 1, 2.5],
        [15, 2, 1.5],
      ],
    ],
  ])("varies in a %s climate for as long as its table says", (name, baseline, rows) => {
    const tables = { weights: { clouds: { overcast: 0 } } };
    const days = climate(name, { elevation: "lowland", season: "summer", tables, days: 20_000 });
    const total = (of) => rows.reduce((sum, row) => sum + row[0] * of(row), 0);
    const length = total(([, , days]) => days);
    expect(days.length / rollsOf(days, "temperature variation").length / (length / 100)).toBeCloseTo(1, 1);
    const mean = total(([, dice, days]) => dice * 5.5 * days) / length;
    expect(Math.abs(meanOf(days.map(({ temperature }) => temperature - baseline)) - mean)).toBeLessThan(0.6);
    const results = Object.keys(weights[name]).map((row, i) => [row, rows[i][0] / 100]);
    expectShares(rollsOf(days, "temperature variation"), ({ result }) => result, Object.fromEntries(results));
    for (const [i, day] of days.entries())
      if (day.temperature !== (days[i - 1] ?? day).temperature) expect(day.rolls[0].what).toBe("temperature variation");
  });

  test("falls by 2d6+3 at night, and by 10 under a dry overcast sky in summer, but rises in winter", () => {
    const days = climate("temperate", { tables: { weights: steady("temperate") } });
    expect(rangeOf(days.map(({ temperature, night }) => temperature - night))).toEqual([5, 15]);
    const overcast = days.filter(({ weather }) => weather.includes("overcast"));
    expect(distinct(overcast.map(({ season, temperature }) => `${season} ${temperature}`))).toEqual([
      "autumn 80",
      "spring 60",
      "summer 80",
      "winter 50",
    ]);
    expect(overcast.filter(isWet)).toEqual([]);
    expectShares(rollsOf(days, "cloud cover"), ({ result }) => result, {
      none: 0.5,
      light: 0.2,
      medium: 0.15,
      overcast: 0.15,
    });
  });

  test.each([
    [45, [], ["cold 0-6", "cold 18-24"]],
    [-15, [], ["extreme-cold 0-6", "freezing 6-18", "extreme-cold 18-24"]],
    [90, [], []],
    [111, [], ["heat 0-6", "scorching 6-18", "heat 18-24"]],
    [15, [{ kind: "blizzard", start: 9, hours: 2 }], ["blizzard 9-11", "cold 0-9", "freezing 9-11", "cold 11-24"]],
  ])("of %i with %j brings %j", (temperature, weather, spells) => {
    const [day] = climate("cold", { days: 1, tables: { night: 10 }, locks: [{ day: 1, temperature, weather }] });
    expect(day.spells.map(({ kind, start, end }) => `${kind} ${start}-${end}`)).toEqual(spells);
  });
});

describe("precipitation", () => {
  test.each([
    ["cold", "sea-level", [], [15, 30, 15, 5], ["medium", "medium", "medium", "light"]],
    ["cold", "highland", [], [5, 15, 5, 5], ["light", "light", "light", "light"]],
    ["temperate", "sea-level", [], [30, 60, 30, 15], ["heavy", "heavy", "heavy", "heavy"]],
    ["temperate", "highland", [], [15, 30, 15, 5], ["medium", "medium", "medium", "light"]],
    ["temperate", "sea-level", ["desert"], [5, 5, 5, 5], ["light", "light", "light", "light"]],
    ["hot", "sea-level", [], [95, 60, 95, 30], ["torrential", "torrential", "torrential", "torrential"]],
    ["hot", "lowland", ["desert"], [15, 15, 15, 15], ["heavy", "heavy", "heavy", "heavy"]],
  ])(
    "in a %s climate at %s %j comes on %j days in 100, and is %j",
    (name, elevation, terrain, chances, intensities) => {
      const days = climate(name, { elevation, terrain, days: 7300 });
      for (const [i, season] of ["spring", "summer", "autumn", "winter"].entries()) {
        const its = days.filter((day) => day.season === season);
        expectShare(its, isWet, chances[i] / 100, season);
        expect(distinct(rollsOf(its, /frozen precipitation/).map(({ what }) => what.split(" ")[0]))).toEqual([
          intensities[i],
        ]);
      }
    },
  );

  test.each([
    ["light", 60, "20 light-fog 1d8, 40 fog 1d6, 50 drizzle 1d4, 75 drizzle 2d12, 90 light-rain 1d4, 100 light-rain 1"],
    [
      "light",
      20,
      "20 light-fog 1d6, 40 light-fog 1d8, 50 fog 1d4, 60 light-snow 1, 75 light-snow 1d4, 100 light-snow 2d12",
    ],
    ["medium", 60, "10 fog 1d8, 20 fog 1d12, 30 heavy-fog 1d4, 35 rain 1d4, 70 rain 1d8, 90 rain 2d12, 100 rain 1d4"],
    ["medium", 33, "10 fog 1d8, 20 fog 1d12, 30 heavy-fog 1d4, 35 rain 1d4, 70 rain 1d8, 90 rain 2d12, 100 sleet 1d4"],
    ["medium", 32, "10 fog 1d6, 20 fog 1d8, 30 heavy-fog 1d4, 50 snow 1d4, 90 snow 1d8, 100 snow 2d12"],
    [
      "heavy",
      40,
      "10 heavy-fog 1d8, 20 heavy-fog 2d6, 50 heavy-rain 1d12, 70 heavy-rain 2d12, 85 heavy-rain 1d8, 90 thunderstorm 1, 100 thunderstorm 1d3",
    ],
    ["heavy", 20, "10 fog 1d8, 20 heavy-fog 2d6, 60 light-snow 2d12, 90 snow 1d8, 100 heavy-snow 1d6"],
    [
      "torrential",
      39,
      "5 heavy-fog 1d8, 10 heavy-fog 2d6, 30 heavy-rain 2d6, 60 heavy-rain 2d12, 80 sleet 2d6, 95 thunderstorm 1d3, 100 thunderstorm 1d6",
    ],
    ["torrential", 20, "5 heavy-fog 1d8, 10 heavy-fog 2d6, 50 heavy-snow 1d4, 90 heavy-snow 1d8, 100 heavy-snow 2d12"],
  ])("that is %s at %i °F takes its form and hours from the d100", (intensity, degrees, table) => {
    const rows = table.split(", ").map((row) => row.split(" "));
    const tables = {
      weights: steady("temperate"),
      baseline: { temperate: { summer: degrees } },
      night: 0,
      intensity: { lowland: intensity },
      chances: { common: 100, blizzard: 0 },
    };
    const days = climate("temperate", { elevation: "lowland", season: "summer", tables, days: 900 });
    const seen = days.map((day) => {
      const [clock, half, form] = rollsOf([day], /starts at|afternoon|frozen/).map(({ roll }) => roll.total);
      const [, kind, dice] = rows.find(([upTo]) => form <= Number(upTo));
      const [hours] = rollsOf([day], "hours of precipitation");
      const start = (clock % 12) + (half > 3 ? 12 : 0);
      expect(hours?.roll.dice ?? "1").toBe(dice);
      expect(day.spells).toContainEqual(
        expect.objectContaining({ kind, start, end: start + (hours?.roll.total ?? 1) }),
      );
      return form;
    });
    expect(rangeOf(seen)).toEqual([1, 100]);
  });

  test("that starts on a freezing night is snow, though the day is mild", () => {
    const tables = { weights: steady("temperate"), night: 10, ...always("rare") };
    const days = climate("temperate", { season: "winter", tables, days: 300 });
    const isNight = ({ start }) => start < 6 || start >= 18;
    expect(
      [begun(days, "light-snow"), begun(days, "heavy-rain")].map((spells) => distinct(spells.map(isNight))),
    ).toEqual([[true], [false]]);
  });

  test("stops at midnight if the next day is too warm for it", () => {
    const kindsAfter = (temperature) => {
      const locks = [
        { day: 1, temperature: 20, weather: { kind: "snow", start: 20, hours: 10 } },
        { day: 2, temperature },
      ];
      return climate("cold", { days: 2, locks })[1]
        .spells.filter(({ start }) => start < 0)
        .map(({ kind }) => kind);
    };
    expect([kindsAfter(20), kindsAfter(70)]).toEqual([["snow"], []]);
  });

  test.each([
    ["light-snow", 2],
    ["snow", 4],
    ["blizzard", 16],
    ["sleet", undefined],
  ])("leaves, after 4 hours of %s, %s inches", (kind, inches) => {
    const locks = [
      { day: 1, temperature: 10, weather: { kind, hours: 4 } },
      { day: 2, temperature: 70, weather: [] },
    ];
    const [cold, warm] = climate("cold", { days: 2, locks });
    expect([cold.snow?.[24], warm.snow?.[24]]).toEqual([inches, inches && Math.max(0, inches - 12)]);
  });
});

describe("wind and storms", () => {
  const days = climate("hot", { days: 60_000, season: "spring" });
  const storms = days.filter(begins("thunderstorm"));
  const windOf = ({ spells }) =>
    spells.find(({ kind, start, end }) => /wind/.test(kind) && start === 0 && end === 24).kind;

  test("a foggy day has a light wind, a thunderstorm its own, and any other day the usual table", () => {
    const [foggy, others] = [true, false].map((fog) =>
      days.filter((day) => day.weather.includes("heavy-fog") === fog && !begins("thunderstorm")(day)),
    );
    expect(distinct(foggy.map(windOf))).toEqual(["light-wind"]);
    expectShares(storms, windOf, { "strong-wind": 0.5, "severe-wind": 0.4, windstorm: 0.1 });
    expectShares(others, windOf, {
      "light-wind": 0.5,
      "moderate-wind": 0.3,
      "strong-wind": 0.1,
      "severe-wind": 0.05,
      windstorm: 0.05,
    });
    expect(storms.filter(({ weather }) => weather.includes("heavy-fog"))).toEqual([]);
  });

  test("in a tropical spring, a thunderstorm comes on 19 days in 100, and a tornado on 19 in 10,000", () => {
    expectShare(days, begins("thunderstorm"), 0.95 * 0.2);
    expectShare(days, ({ weather }) => weather.includes("tornado"), 0.95 * 0.2 * 0.1 * 0.1);
    for (const { spells, weather } of days.filter(({ weather }) => weather.includes("tornado"))) {
      const { start } = spells.find(({ kind }) => kind === "tornado");
      expect(spells.some((one) => one.kind === "thunderstorm" && one.start <= start && start < one.end)).toBe(true);
      expect(weather).toContain("windstorm");
    }
    expect((begun(days, "hail").length + begun(days, "large-hail").length) / storms.length).toBeCloseTo(0.4, 1);
    expectShare(rollsOf(days, "large hailstones"), ({ result }) => result.startsWith("yes"), 0.05);
  });

  test("a hurricane follows one windstorm in five that starts above 85 °F", () => {
    const degreesOf = (day) => {
      const [{ start }] = begun([day], "thunderstorm");
      return start >= 6 && start < 18 ? day.temperature : day.night;
    };
    const windstorms = storms.filter((day) => windOf(day) === "windstorm");
    const brews = (day) => rollsOf([day], "hours of hurricane").length > 0;
    expectShare(
      windstorms.filter((day) => degreesOf(day) > 85),
      brews,
      0.2,
    );
    expect(windstorms.filter((day) => degreesOf(day) <= 85).filter(brews)).toEqual([]);
    expect(begun(days, "hurricane").length).toBe(windstorms.filter(brews).length);
    expect(begun(days, "hurricane").every((spell) => lengthOf(spell) >= 24 && lengthOf(spell) <= 48)).toBe(true);
    expect(formatDice(climateAlmanac.mph.hurricane)).toBe("1d100+74");
  });

  test("over a temperate year by the sea, thunderstorms come as often as the tables work out", () => {
    // It takes a temperature above 32 at the starting hour. Only winter's, from 40, is ever below that by much.
    const sums = (count, sides) =>
      count === 0 ? [0] : sums(count - 1, sides).flatMap((sum) => Array.from({ length: sides }, (_, i) => sum + i + 1));
    const rows = [
      [5, -3, 1.5],
      [10, -2, 2.5],
      [20, -1, 3.5],
      [30, 0, 4.5],
      [20, 1, 3.5],
      [10, 2, 2.5],
      [5, 3, 1.5],
    ];
    const drops = [...sums(2, 6).map((sum) => sum + 3), ...Array(36).fill(0)];
    const thawed = (baseline) =>
      rows.reduce((total, [chance, dice, length]) => {
        const degrees = sums(Math.abs(dice), 10).flatMap((sum) =>
          drops.map((drop) => baseline + Math.sign(dice) * sum - drop),
        );
        return total + (chance * length * meanOf(degrees.map((one) => Number(one > 32)))) / 340;
      }, 0);
    const exact = (0.15 * (183 * 0.3 * thawed(70) + 92 * 0.6 * thawed(90) + 90.25 * 0.15 * thawed(40))) / 365.25;
    expectShare(climate("temperate", { days: 40_000 }), begins("thunderstorm"), exact);
  });

  test("heavy snow thunders one time in ten, and in a severe wind is a blizzard four times in ten", () => {
    const tables = {
      intensity: { "sea-level": "torrential" },
      steps: { cold: 0 },
      baseline: { cold: { winter: -20 } },
      ...always("rare"),
    };
    const snowy = climate("cold", { season: "winter", tables }).filter((day) => rollsOf([day], "thundersnow").length);
    expectShare(snowy, begins("thundersnow"), 0.1);
    const isSevere = (day) => /severe|storm/.test(windOf(day));
    expectShare(snowy.filter(isSevere), begins("blizzard"), 0.4);
    expect(snowy.filter((day) => !isSevere(day)).filter(begins("blizzard"))).toEqual([]);
    expectShare(snowy.filter(begins("blizzard")), (day) => rollsOf([day], "hours of blizzard").length > 0, 0.2);
  });

  test("a desert has a sandstorm in a dry, severe wind, and in one thunderstorm in five", () => {
    const desert = climate("hot", { terrain: "desert", season: "spring" });
    const dry = desert.filter((day) => rollsOf([day], "cloud cover").length > 0);
    expect(dry.map(begins("sandstorm"))).toEqual(dry.map((day) => /severe|storm/.test(windOf(day))));
    expectShare(desert.filter(begins("thunderstorm")), begins("sandstorm"), 0.2);
    expect(days.filter(begins("sandstorm"))).toEqual([]);
  });

  test("a place that can have no tornado says so", () => {
    const said = (elevation) => placeWords(planOf({ rules: "pf1e", climate: "temperate", elevation })).join(" ");
    expect(said("lowland")).toMatch(
      /medium precipitation on 30% of days in spring, 60% in summer.*no tornado comes here/,
    );
    expect(said("sea-level")).not.toMatch(/tornado/);
  });
});
