import { describe, expect, test } from "vitest";
import { outlookOf } from "../../src/app/weather/outlook.ts";
import { planOf } from "../../src/forecast/plan.ts";
import { COMPASS } from "../../src/grid/compass.ts";
import {
  fightIn,
  finished,
  forecast,
  loadForecast,
  loadScenario,
  locking,
  lockOf,
  manyJourneys,
  playersView,
  run,
} from "../../src/index.ts";
import {
  headingOf,
  journeysSentences,
  onlyShownWords,
  skyWords,
  weatherEffects,
} from "../../src/narrate/forecast/forecast.ts";
import { daysSheet } from "../../src/narrate/forecast/tables.ts";
import { rulesetOf } from "../../src/rules/index.ts";
import { daysWith, distinct } from "./support.ts";

const GAMES = ["pf1e", "dnd5e"];
const field = (rules, entry) => ({
  rules,
  rounds: 12,
  map: { width: 30, height: 30 },
  creatures: [{ at: [15, 15] }],
  forecast: entry,
});
function fightAt(file, hour, day = 1) {
  const plan = loadForecast(file);
  const { source, leftOut } = fightIn(loadScenario(file), plan, forecast(plan).days[day - 1], hour);
  expect(leftOut).toEqual([]);
  return loadScenario(source);
}
const kindsOf = (list) => list.map(({ kind }) => kind);

describe.each(GAMES)("%s with a climate", (rules) => {
  test("opens a tornado's hour as a fight in its storm", () => {
    const entry = { climate: "tropical", days: 3000 };
    const { day, spells } = daysWith(rules, { ...entry, seed: "1" }).find(({ weather }) => weather.includes("tornado"));
    const fight = fightAt(
      field(rules, { ...entry, seed: "1" }),
      spells.find(({ kind }) => kind === "tornado").start,
      day,
    );
    expect(kindsOf(fight.weather)).toEqual(
      expect.arrayContaining(["thunderstorm", rules === "pf1e" ? "windstorm" : "strong-wind"]),
    );
    expect(run(fight).rounds[1].hazards.map(({ id }) => id)).toEqual(["tornado"]);
  });

  test("rolls nothing that its fights lack", () => {
    const places = [
      { climate: "hot", terrain: "desert" },
      { climate: "temperate" },
      { climate: "cold", elevation: "lowland" },
    ];
    const kinds = distinct(
      places.flatMap((place) => daysWith(rules, { ...place, days: 4000 }).flatMap(({ weather }) => weather)),
    );
    expect(kinds.length).toBeGreaterThan(10);
    expect(kinds.filter((kind) => !(kind in rulesetOf(rules).weather) && !/overcast|tornado/.test(kind))).toEqual([]);
  });

  test("makes the ground of a fight difficult once 2 inches of snow lie", () => {
    const file = field(rules, {
      climate: "cold",
      locks: [{ day: 1, temperature: 20, weather: { kind: "snow", hours: 3 } }],
    });
    const slows = (hour) => fightAt(file, hour).weather.some(({ rules }) => rules.slowsWalkers);
    expect([slows(1), slows(2), slows(20)]).toEqual([false, true, true]);
  });

  test("meets a tornado on a journey as often as its days say", () => {
    const tables = {
      weights: { "thunderstorm-wind": { windstorm: 90 } },
      chances: { tornado: 100 },
      hours: { "torrential-unfrozen": { "short-thunderstorm": 1, "long-thunderstorm": 1 } },
      slows: { poorSight: 1, windstorm: 1 },
    };
    // A tornado's hour is lost, so they take two days however it goes.
    const plan = planOf({
      rules,
      climate: "hot",
      season: "spring",
      distance: 25,
      tables: { ...tables, degrees: { hurricaneAbove: 200 } },
    });
    const answer = finished(manyJourneys(plan, 2000));
    const { met } = answer.kinds.find(({ kind }) => kind === "tornado");
    expect(Math.abs(met.p - (1 - (1 - 0.95 * 0.2 * 0.5) ** 2))).toBeLessThan(met.hi - met.lo);
    expect(journeysSentences(plan, answer).join()).toMatch(/A tornado comes on 1\d% of journeys/);
  });

  test("locks a day without changing any, and keeps its rolls", () => {
    const plan = planOf({
      rules,
      climate: "hot",
      days: 40,
      tables: { weights: { "thunderstorm-wind": { windstorm: 500 } }, chances: { hurricane: 60, tornado: 50 } },
      season: "summer",
    });
    const { days } = forecast(plan);
    expect(days.flatMap(({ spells }) => spells.map(({ name }) => name))).toContain("hurricane");
    for (const day of days) {
      const locked = forecast({ ...plan, ...locking(plan, lockOf(day)) }).days;
      expect(locked.map((one) => ({ ...one, locked: false }))).toEqual(days);
    }
  });

  test("shows players neither tonight's cold nor a storm to come", () => {
    const plan = planOf({
      rules,
      climate: "hot",
      locks: [{ day: 1, weather: { kind: "tornado", start: 15, hours: 1 } }],
    });
    expect(playersView(plan, forecast(plan).days)).toEqual([expect.not.objectContaining({ night: expect.anything() })]);
    expect(playersView(plan, forecast(plan).days)[0].weather).not.toContain("tornado");
  });
});

test.each([
  [[], 24],
  [["heavy-rain", "strong-wind"], 24],
  [["heavy-fog"], 12],
  [[{ kind: "heavy-fog", start: 4, hours: 6 }], 21],
  [[{ kind: "tornado", start: 9, hours: 1 }], 21],
  [["windstorm", "sandstorm"], 6],
  [[{ kind: "snow", hours: 2 }], 12],
  [[{ kind: "blizzard", hours: 3 }], 8],
  [["hurricane"], 0],
])("a day's march of 24 miles in %j makes %i", (weather, miles) => {
  const [day] = daysWith("pf1e", {
    climate: "cold",
    distance: 100,
    days: 1,
    locks: [{ day: 1, temperature: 20, weather }],
  });
  expect(day.travel.miles).toBe(miles);
});

test.each(COMPASS)("a wide tornado touches down upwind and clear of the party, in a wind to the %s", (wind) => {
  const [{ at }] = fightAt(
    field("pf1e", { climate: "hot", locks: [{ day: 1, wind, weather: "tornado" }] }),
    12,
  ).hazards;
  const gaps = at.map((corner) => Math.max(corner - 15, 15 - (corner + 7)));
  expect(Math.max(...gaps)).toBeGreaterThanOrEqual(3);
  expect([at[0] + 7 < 15, at[1] + 7 < 15]).toEqual([/east/.test(wind), /south/.test(wind)]);
});

test("large hail strikes everyone in a fight each minute", () => {
  const fight = fightAt(field("pf1e", { climate: "hot", locks: [{ day: 1, weather: "large-hail" }] }), 12);
  expect(run(fight).rounds.at(-1).creatures[0].hp).toBeLessThan(42);
});

describe("dnd5e", () => {
  const entry = { climate: "temperate", days: 2000, seed: "same" };

  test("has pf1e's days under its own ids", () => {
    const [own, lent] = ["dnd5e", "pf1e"].map((rules) => daysWith(rules, entry));
    const facts = ({ temperature, night, windSpeed, snow }) => [temperature, night, windSpeed, snow];
    expect(own.map(facts)).toEqual(lent.map(facts));
    const isWindy = ({ weather }) => weather.some((kind) => /strong|severe|windstorm|hurricane/.test(kind));
    expect(own.map(({ weather }) => weather.includes("strong-wind"))).toEqual(lent.map(isWindy));
    expect(own.map(({ weather }) => weather.includes("scorching"))).toEqual(
      own.map(({ temperature }) => temperature >= 100),
    );
    const storm = own.find(({ spells }) => spells.some(({ name }) => name === "windstorm"));
    expect(storm.notes).toContain("Ours: windstorm counts as strong wind.");
  });

  test("says that the table is ours in the heading, the spreadsheet and the effects", () => {
    const plan = planOf({ rules: "dnd5e", days: 1, locks: [{ day: 1, weather: "thunderstorm" }] });
    const { days } = forecast(plan);
    expect([headingOf(plan)[1], daysSheet(plan, days)[1].at(-1)]).toEqual(
      Array(2).fill(expect.stringMatching(/^Ours: .* borrows/)),
    );
    expect(weatherEffects(plan, days[0])[0]).toMatch(/^Thunderstorm \(ours\): /);
  });

  test("keeps osr's weather in the app until a climate is given", () => {
    const rulesOf = (entry) => outlookOf(loadScenario(field("dnd5e", entry)), "1").plan.rules;
    expect([rulesOf({ today: 3 }), rulesOf({ climate: "cold" })]).toEqual(["osr", "dnd5e"]);
  });
});

test("a pf1e key that needs a climate says so", () => {
  expect(planOf({ rules: "pf1e", distance: 50 }).warnings[0].message).toBe('does nothing in pf1e without a "climate"');
});

test("a cold night is named once", () => {
  const plan = planOf({ rules: "pf1e", climate: "cold", locks: [{ day: 1, temperature: 42, weather: [] }] });
  expect(skyWords(plan, forecast(plan).days[0])).toBe("Cold until 06:00 and from 18:00");
});

describe("what is only shown says why", () => {
  test.each([
    [{ rules: "square-d20" }, "heavy-rain", /have no party, so it acts only in a fight/],
    [{ rules: "osr" }, "storm", /article has no rule for heat or cold.*once the forecast has a distance/s],
    [{ rules: "pf1e" }, "strong-wind", /lulls: the book does not say/],
    [{ rules: "pf1e", climate: "hot" }, "overcast", /higher than a map goes/],
    [{ rules: "pf1e", climate: "hot" }, "hurricane", /floods: the book gives/],
    [{ rules: "pf2e-kingmaker" }, "light-precipitation", /has no party.*Fatigue: /s],
    [{ rules: "pf2e-kingmaker", party: 1 }, "heavy-downpour", /fords: the forecast has no route.*Sight, concealment/s],
    [{ rules: "pf2e-kingmaker" }, "windstorm", /Slow travel/],
    [{ rules: "pf2e-kingmaker" }, "supernatural-storm", /type of damage/],
    [{ rules: "pf2e-kingmaker", party: 8 }, "subsidence", /in a pit or carried off: the forecast has no map/],
  ])("%j, %s", (entry, weather, reason) => {
    const plan = planOf({ ...entry, days: 1, locks: [{ day: 1, weather }] });
    expect(onlyShownWords(plan, forecast(plan).days).join("\n")).toMatch(reason);
  });

  test("and a blizzard's drifts act: they slow a fight until they are gone", () => {
    const locks = [
      { day: 1, weather: { kind: "blizzard", start: 2, hours: 8 } },
      { day: 2, weather: [] },
      { day: 3, weather: [] },
    ];
    const file = field("pf2e-kingmaker", { locks });
    const slows = ([hour, day]) => fightAt(file, hour, day).weather.some(({ rules }) => rules.slowsWalkers);
    expect(
      [
        [1, 1],
        [10, 1],
        [12, 2],
        [12, 3],
      ].map(slows),
    ).toEqual([false, true, true, false]);
  });
});
