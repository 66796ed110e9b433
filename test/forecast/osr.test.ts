import { expect, test } from "vitest";
import { forecast } from "../../src/forecast/forecast.ts";
import { manyJourneys } from "../../src/forecast/journeys.ts";
import { planOf } from "../../src/forecast/plan.ts";
import { finished } from "../../src/forecast/summary.ts";
import { osrAlmanac } from "../../src/rules/osr/almanac.ts";
import { begun, daysWith, distinct, expectShare, expectShares, lengthOf, only, rangeOf, rollsOf } from "./support.ts";

const days = daysWith("osr", { days: 20_000 });
const always = (row, more = {}) => ({ weights: { weather: only(osrAlmanac.weights.weather, row), ...more } });

test("a d20 is rolled every day, even while a front is on its way", () => {
  const rolls = rollsOf(days, "weather");
  expect(rolls).toHaveLength(days.length);
  const faces = (result) => rangeOf(rolls.filter((one) => one.result === result).map(({ roll }) => roll.total));
  expect(["normal", "change", "precipitation", "storm"].map(faces)).toEqual([
    [1, 10],
    [11, 16],
    [17, 19],
    [20, 20],
  ]);
});

test("the days have the exact chances, with each front on its own timer", () => {
  const front = 0.15 / 4;
  const chance = (sudden) => 1 - (1 - sudden - front) * (1 - front) ** 3;
  const shares = { normal: 0.5, hotter: 0.15, colder: 0.15, storm: chance(0.05), precipitation: chance(0.15) };
  expectShares(days, ({ weather }) => weather, shares);
  const timers = rollsOf(days, "days until the front arrives");
  expectShares(timers, ({ roll }) => roll.total, { 0: 0.25, 1: 0.25, 2: 0.25, 3: 0.25 });
});

test.each([
  ["precipitation", [2, 12], "colder"],
  ["storm", [2, 8], "hotter"],
])("%s lasts %j hours, and twice that after it turns %s", (kind, [least, most], change) => {
  const lengths = (tables) => begun(daysWith("osr", { days: 600, tables }), kind).map(lengthOf);
  expect(rangeOf(lengths(always(kind)))).toEqual([least, most]);
  const doubled = lengths(always("change", { change: only(osrAlmanac.weights.change, change) }));
  expect(rangeOf(doubled)).toEqual([2 * least, 2 * most]);
  expect(doubled.filter((hours) => hours % 2)).toEqual([]);
});

test.each([0, 1, 3])("a timer of %i brings the storm so many days later, and the signs show until then", (timer) => {
  const tables = { ...always("change", { change: { colder: 0 } }), front: { days: timer } };
  const week = daysWith("osr", { days: 5, tables });
  expect(week.findIndex(({ weather }) => weather.includes("storm"))).toBe(timer);
  expect(week[0].signs).toEqual([expect.stringContaining("A long storm is on its way")]);
});

test("it snows in winter, and rains in the other seasons", () => {
  const names = (winter) =>
    distinct(
      days
        .filter(({ season }) => (season === "winter") === winter)
        .flatMap(({ spells }) => spells.filter(({ kind }) => kind in osrAlmanac.hours).map(({ name }) => name)),
    );
  expect([names(true), names(false)]).toEqual([
    ["gentle snow", "snowstorm"],
    ["gentle rain", "thunderstorm"],
  ]);
});

test.each([
  [["normal"], 100, 1],
  [["precipitation"], 75, 2],
  [["storm"], 50, 3],
  [["storm", "precipitation"], 50, 3],
])("in %j travel is at %i%%, and lost on %i in 6", (weather, speed, lostInSix) => {
  expect(daysWith("osr", { days: 1, locks: [{ day: 1, weather }] })[0].travel).toEqual({ speed, lostInSix });
});

test("a journey ends when its miles are made, and a lost day makes none", () => {
  const trip = forecast(planOf({ rules: "osr", distance: 12_000, tables: always("precipitation") }));
  expectShare(trip.days, ({ travel }) => travel.lost, 2 / 6);
  expect(distinct(trip.days.slice(0, -1).map(({ travel }) => `${travel.lost} ${travel.miles}`))).toEqual([
    "false 18",
    "true 0",
  ]);
  expect(trip.days.at(-1)).toMatchObject({ day: trip.arrival, travel: { covered: 12_000, arrived: true } });
  expect(forecast(planOf({ rules: "osr", distance: 12_000, days: 3, tables: always("precipitation") })).arrival).toBe(
    trip.arrival,
  );
});

test("the spread of arrivals is the negative binomial, where only getting lost delays them", () => {
  const { arrivals, days } = finished(
    manyJourneys(planOf({ rules: "osr", distance: 48, tables: always("normal") }), 5000),
  );
  for (const { day, share } of arrivals.slice(0, 3))
    expect(Math.abs(share - (day - 1) * (5 / 6) ** 2 * (1 / 6) ** (day - 2))).toBeLessThan(0.025);
  expect(days.mean.value).toBeCloseTo(2.4, 1);
});

test("a journey that can never end is given up", () => {
  const plan = planOf({ rules: "osr", distance: 48, tables: { lost: { fair: 6 } } });
  expect(forecast(plan).arrival).toBeUndefined();
  expect(finished(manyJourneys(plan, 3))).toMatchObject({ gaveUp: 3, arrivals: [] });
});

test("a colder day is colder than the day before, and a hotter one hotter", () => {
  const steps = (kind) =>
    distinct(
      days
        .slice(1)
        .filter(({ weather }) => weather.includes(kind))
        .map(({ day, temperature }) => Math.sign(temperature - days[day - 2].temperature)),
    );
  expect([steps("colder"), steps("hotter")]).toEqual([[-1], [1]]);
});
