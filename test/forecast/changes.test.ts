import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { addedWeather, chosenTemperature } from "../../src/forecast/changes.ts";
import { FORECAST_RULES } from "../../src/forecast/forecasters.ts";
import { planOf } from "../../src/forecast/plan.ts";
import {
  fightIn,
  finished,
  forecast,
  loadForecast,
  loadScenario,
  locking,
  lockOf,
  manyYears,
  playersView,
  rerolling,
  run,
  unlocking,
} from "../../src/index.ts";
import { weatherEffects } from "../../src/narrate/forecast/forecast.ts";
import { daysWith, distinct, rangeOf } from "./support.ts";

const skyOf = ({ spells, temperature, wind, windSpeed }) =>
  JSON.stringify([
    spells.map(({ kind, start, end }) => [kind, Math.max(0, start), end]).sort(),
    temperature,
    wind,
    windSpeed,
  ]);
const TWENTY = Array.from({ length: 20 }, (_, i) => `again-${i}`);

describe.each(FORECAST_RULES)("in %s", (rules) => {
  const base = { rules, days: 60, seed: "road", partyLevel: 12 };
  const plan = planOf(base);
  const { days } = forecast(plan);
  const changed = (changes) => forecast(planOf({ ...base, ...changes })).days;

  test("a longer forecast starts with the shorter one", () => {
    expect(changed({ days: 90 }).slice(0, 60)).toEqual(days);
  });

  test("after advancing a day, a reroll varies today and what follows, and not the past", () => {
    const weeks = TWENTY.map((seed) =>
      changed({ days: 7, today: 2, ...rerolling(plan, { day: 2, seed, onward: true }) }),
    );
    for (const week of weeks) expect(week[0]).toEqual(days[0]);
    for (const i of [1, 6]) expect(distinct(weeks.map((week) => skyOf(week[i]))).length).toBeGreaterThan(5);
  });

  test("rerolling or editing one day leaves those before it", () => {
    for (const changes of [
      rerolling(plan, { day: 30, seed: "x", onward: false }),
      locking(plan, { day: 30, weather: [], wind: "east" }),
    ]) {
      expect(changed(changes).slice(0, 29)).toEqual(days.slice(0, 29));
      expect(changed(changes)[29]).not.toEqual(days[29]);
    }
  });

  test("locking a day changes no weather, and it then outlasts any reroll", () => {
    for (const day of days) {
      const locks = locking(plan, lockOf(day));
      expect(changed(locks).map(skyOf)).toEqual(days.map(skyOf));
      expect(skyOf(changed({ ...locks, seed: `other-${day.day}` })[day.day - 1])).toEqual(skyOf(day));
      expect(unlocking(planOf({ ...base, ...locks }), day.day)).toEqual({ locks: [] });
    }
  });

  test("every kind of weather makes a fight that runs, on squares and on hexes", () => {
    for (const map of ["farm", "frozen-pass", "wildfire"]) {
      const scenario = loadScenario(readFileSync(`scenarios/${map}.yaml`, "utf8"));
      for (const kind of Object.keys(plan.kinds)) {
        const one = planOf({ ...base, partyLevel: 17, days: 1, locks: [{ day: 1, weather: [kind] }] });
        const [day] = forecast(one).days;
        expect(run(loadScenario(fightIn(scenario, one, day, 12).source), { rounds: 1 }).rounds).toHaveLength(2);
        expect(weatherEffects(one, day).join()).not.toMatch(/undefined|NaN|: \./);
      }
    }
  });
});

test("an edit takes away the front that a day would have sent, or sends one", () => {
  const calm = { days: 5, tables: { weights: { weather: { change: 0, precipitation: 0, storm: 0 } } } };
  const storms = (more) => daysWith("osr", more).filter(({ weather }) => weather.includes("storm")).length;
  expect(storms({ ...calm, locks: [{ day: 1, weather: "hotter" }] })).toBe(1);
  const hot = {
    days: 2,
    tables: {
      front: { days: 1 },
      weights: { weather: { normal: 0, precipitation: 0, storm: 0 }, change: { colder: 0 } },
    },
  };
  expect([storms(hot), storms({ ...hot, locks: [{ day: 1, weather: "normal" }] })]).toEqual([1, 0]);
});

test("weather of no weight never comes, temperatures keep to their range, and no weight at all is an error", () => {
  expect(
    daysWith("pf1e", { tables: { weights: { sky: { clear: 1, fog: 0 } } } }).filter(({ weather }) =>
      weather.includes("fog"),
    ),
  ).toEqual([]);
  const arctic = daysWith("square-d20", { band: "freezing", tables: { degrees: { freezing: "1d41-50" } } });
  expect(rangeOf(arctic.map(({ temperature }) => temperature))).toEqual([-49, -9]);
  expect(() => planOf({ rules: "pf1e", tables: { weights: { sky: { clear: 0, fog: 0 } } } })).toThrow(
    "tables.weights.sky: every weight is 0",
  );
});

test.each([
  ["rules: dnd5e\nforecast: {}", /dnd5e has no daily weather of its own; give a "climate"/],
  ["forecast:\n  rules: osr\n  dais: 3", /trip.yaml, line 3: forecast.dais: .*"days"/],
  ["forecast: {rules: osr, days: 100001}", /days: must be a whole number from 1 to 100000/],
  ["forecast: {rules: osr, distance: 900000}", /at most 1000 days/],
  ["forecast: {rules: osr, tables: {hours: {storm: 1d4-2}}}", /hours.storm: must roll from 1 to 72/],
  ["forecast: {rules: osr, locks: [{day: 1, weather: strom}]}", /did you mean "storm"/],
  ["forecast: {rules: osr, locks: [{day: 1}, {day: 1}]}", /locked twice/],
  ["forecast: {rules: pf2e-kingmaker, start: 31 Gozran}", /Gozran has days 1 to 30/],
  ["forecast: {rules: pf2e-kingmaker, start: Gozran, season: winter}", /not in winter/],
  ["forecast: {rules: pf2e-kingmaker, party: [{name: A}, {name: A}]}", /used twice/],
  [
    "forecast: {rules: pf2e-kingmaker, tables: {levelsAbove: 0, weights: {event: {fog: 0, heavy-downpour: 0, cold-snap: 0, windstorm: 0}}}}",
    /too far above/,
  ],
])("%s is refused", (text, message) => {
  expect(() => loadForecast(text, { file: "trip.yaml" })).toThrow(message);
});

test("the players see the past, this morning's sky and its signs, and nothing that is to come", () => {
  const locks = [
    { day: 1, weather: [{ kind: "fog", start: 20, hours: 9 }] },
    { day: 2, weather: [{ kind: "fog", hours: 5 }, "light-precipitation", { kind: "tornado", start: 15, hours: 1 }] },
  ];
  const plan = planOf({ rules: "pf2e-kingmaker", seed: "secret", today: 2, party: 2, locks });
  const seen = playersView(plan, forecast(plan).days);
  expect(seen.map(({ weather }) => weather)).toEqual([["fog"], ["fog", "light-precipitation"]]);
  expect(JSON.stringify(seen)).not.toMatch(/tornado|secret|Survival|"end":(5|29)/);
});

describe("fighting in the weather", () => {
  const mill = loadScenario({
    rules: "square-d20",
    map: { width: 30, height: 20 },
    Weather: "fog",
    creatures: [{ id: "mira", at: [15, 10], hp: 99 }],
    hazards: [{ id: "old", kind: "dust-devil", at: [2, 3] }],
    pins: [{ by: "old", roll: "direction", value: 1 }],
  });
  const fight = (forecasting, hour, rules?) => {
    const plan = planOf(forecasting);
    return loadScenario(fightIn(mill, plan, forecast(plan).days[0], hour, rules).source);
  };
  const kinds = (list) => list.map(({ kind }) => kind);

  test("the fight has that hour's weather, wind, snow and funnel", () => {
    const weather = [
      { kind: "snow", hours: 12 },
      { kind: "tornado", start: 10, hours: 1 },
    ];
    const day = { rules: "square-d20", locks: [{ day: 1, temperature: 20, wind: "west", weather }] };
    const [during, later] = [fight(day, 10), fight(day, 14)];
    expect([kinds(during.weather), during.wind, during.snow, kinds(during.hazards)]).toEqual([
      ["cold", "snow"],
      "west",
      5,
      ["tornado"],
    ]);
    expect([kinds(later.weather), later.snow, later.hazards, later.creatures[0].hp]).toEqual([["cold"], 6, [], 99]);
  });

  test("an escalated event keeps its level, in its own ruleset", () => {
    const weather = ["tornado", "thunderstorm", "supernatural-storm"];
    const {
      book,
      hazards,
      weather: sky,
    } = fight({ rules: "pf2e-kingmaker", partyLevel: 17, locks: [{ day: 1, weather }] }, 0);
    expect([book.id, kinds(hazards), sky.map(({ rules }) => rules.strike.dc)]).toEqual([
      "pf2e-kingmaker",
      ["tornado-17"],
      [33, 43],
    ]);
  });

  test("for osr the GM picks the ruleset", () => {
    const day = { rules: "osr", locks: [{ day: 1, weather: "storm" }] };
    expect(kinds(fight(day, 0, "hex-pool").weather)).toEqual(["thunderstorm", "heavy-rain", "strong-wind"]);
    expect(kinds(fight({ ...day, season: "winter" }, 0, "dnd5e").weather)).toEqual(["heavy-snow", "strong-wind"]);
  });

  test.each(readdirSync("scenarios").filter((name) => name.endsWith(".yaml")))(
    "a tornado and a flood fit on %s",
    (name) => {
      const scenario = loadScenario(readFileSync(`scenarios/${name}`, "utf8"));
      const plan = planOf({ rules: "pf2e-kingmaker", locks: [{ day: 1, weather: ["tornado", "flash-flood"] }] });
      expect(kinds(loadScenario(fightIn(scenario, plan, forecast(plan).days[0], 0).source).hazards)).toEqual([
        "tornado",
        "flash-flood",
      ]);
    },
  );
});

test("many years add up the forecasts of their seeds", () => {
  const base = { rules: "pf2e-kingmaker", season: "winter", partyLevel: 9, party: 3 };
  const { kinds, seasons, span } = finished(manyYears(planOf({ ...base, seed: "s" }), 30));
  const winters = Array.from({ length: 30 }, (_, k) => daysWith(base.rules, { ...base, days: 90, seed: `s/${k}` }));
  const tornado = kinds.find(({ kind }) => kind === "tornado");
  const stormy = ({ weather }) => weather.includes("tornado");
  expect([span, tornado.met.p, tornado.days]).toEqual([
    90,
    winters.filter((days) => days.some(stormy)).length / 30,
    winters.flat().filter(stormy).length / 30,
  ]);
  expect(seasons[0].damage.mean.value).toBe(
    winters
      .flat()
      .flatMap(({ toll }) => toll.damage)
      .reduce((a, b) => a + b) / 30,
  );
  expect(() => finished(manyYears(planOf(base), 1e6))).toThrow(/years: must be a whole number from 1 to/);
});

test.each([
  ["pf2e-kingmaker", "hailstorm", { start: 12, hours: 1 }],
  ["pf2e-kingmaker", "subsidence", { start: 12, hours: 1 }],
  ["pf2e-kingmaker", "windstorm", { start: 0, hours: 24 }],
  ["square-d20", "hail", { start: 12, hours: 2 }],
  ["square-d20", "blizzard", { start: 11, hours: 13 }],
  ["osr", "storm", { start: 12, hours: 5 }],
  ["osr", "colder", { start: 0 }],
])("in %s, %s that is added to a day has its usual hours", (rules, kind, hours) => {
  expect(addedWeather(planOf({ rules }), kind)).toEqual({ kind, ...hours });
});

test("a lock's temperature counts as chosen only if the dice did not give it", () => {
  const lock = lockOf(daysWith("osr", { days: 3 })[2]);
  const chosen = (one) => chosenTemperature(planOf({ rules: "osr", locks: [one] }), 3);
  expect([chosen(lock), chosen({ ...lock, temperature: 99 })]).toEqual([undefined, 99]);
});
