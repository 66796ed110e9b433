import { describe, expect, test } from "vitest";
import { planOf } from "../../src/forecast/plan.ts";
import {
  choosing,
  compareFronts,
  finished,
  forecast,
  manyJourneys,
  meetingFronts,
  playersView,
} from "../../src/index.ts";
import { arrivalByWords, costs } from "../../src/narrate/forecast/forecast.ts";
import { frontsSentences, frontsTable } from "../../src/narrate/forecast/fronts.ts";

const FAIR = { weights: { weather: { change: 0, precipitation: 0, storm: 0 } }, lost: { fair: 0, storm: 0 } };
const road = (more) => planOf({ rules: "osr", distance: 96, ...more });
const travels = (plan) => forecast(plan).days.map(({ travel }) => [travel.conduct, travel.miles]);
const compared = (more, count = 1500) => finished(compareFronts(road(more), count));
/** A hotter first day, whose storm comes on the third. */
const STORM_ON_3 = { tables: { ...FAIR, front: { days: 2 } }, locks: [{ day: 1, weather: "hotter" }] };
const GO = [undefined, 24];
const within = ({ value, lo, hi }, exact) => expect(Math.abs(value - exact)).toBeLessThanOrEqual(hi - lo);

describe("before a storm", () => {
  test("a party presses on unless the forecast says otherwise, at half speed in the storm", () => {
    expect(travels(road(STORM_ON_3))).toEqual([GO, GO, [undefined, 12], GO, [undefined, 12]]);
  });

  test("one that waits stays in camp from the sign until the storm is over", () => {
    const plan = road({ ...STORM_ON_3, fronts: "wait" });
    expect(travels(plan)).toEqual([["wait", 0], ["wait", 0], ["wait", 0], GO, GO, GO, GO]);
    expect(costs(plan, forecast(plan).days[2])).toEqual(["they wait in camp", "0 miles (0 of 96)"]);
  });

  test("it does not wait for rain, unless a house rule says so", () => {
    const colder = { locks: [{ day: 1, weather: "colder" }], fronts: "wait" };
    expect(travels(road({ ...colder, tables: FAIR }))[0]).toEqual(GO);
    expect(travels(road({ ...colder, tables: { ...FAIR, heedsRain: true } }))[0]).toEqual(["wait", 0]);
  });

  test("a sudden storm catches it out, but one that still blows next morning does not", () => {
    const locks = [{ day: 1, weather: { kind: "storm", start: 20, hours: 12 } }];
    expect(travels(road({ tables: FAIR, locks, fronts: "wait" })).slice(0, 3)).toEqual([
      [undefined, 12],
      ["wait", 0],
      GO,
    ]);
  });

  test("one that marches does so on the day that a march would bring it in", () => {
    const plan = road({ ...STORM_ON_3, fronts: "march", distance: 60 });
    expect(travels(plan)).toEqual([GO, ["march", 36]]);
    expect(arrivalByWords(finished(manyJourneys(plan, 20)), 2)).toMatch(/by day 2 is 100%/);
  });

  test("a choice holds for its day, and a forced march is followed by a day of rest whatever is chosen", () => {
    const choices = [1, 2].map((day) => ({ day, do: "forced march" })).concat({ day: 3, do: "press on" });
    expect(travels(road({ ...STORM_ON_3, fronts: "wait", choices })).slice(0, 4)).toEqual([
      ["march", 36],
      ["rest", 0],
      [undefined, 12],
      GO,
    ]);
    expect(choosing(road({ choices }), 2).choices.map(({ day }) => day)).toEqual([1, 3]);
    expect(() => road({ choices: [...choices, choices[0]] })).toThrow(/day 1 has two choices/);
  });
});

test("the party acts on what the players' view shows that morning, and on nothing else", () => {
  const plan = road({ distance: 12_000, fronts: "wait" });
  const { days } = forecast(plan);
  const mornings = days.map((day) => playersView({ ...plan, today: day.day }, [day])[0]);
  expect(days.map(({ travel }) => travel.conduct === "wait")).toEqual(
    mornings.map(({ signs }) => signs.some((sign) => sign.includes("storm"))),
  );
  expect(days.filter(({ weather, travel }) => weather.includes("storm") && !travel.conduct).length).toBeGreaterThan(10);
  const dry = mornings.filter(({ weather }) => !weather.includes("precipitation"));
  expect(new Set(dry.map(({ weather }) => String(weather)))).toEqual(new Set(["normal", "hotter", "colder"]));
});

test("no choice changes the weather", () => {
  const skies = (fronts) => forecast(road({ distance: 2000, days: 60, fronts })).days.map(({ spells }) => spells);
  expect([skies("wait"), skies("march")]).toEqual([skies("press-on"), skies("press-on")]);
});

test.each(["press-on", "wait"])("a party that gives up %s today keeps its past", (fronts) => {
  const entry = { distance: 2000, today: 30, fronts };
  const changed = road({ ...entry, ...meetingFronts(road(entry), fronts === "wait" ? "press-on" : "wait") });
  expect(travels(changed).slice(0, 29)).toEqual(travels(road(entry)).slice(0, 29));
  expect(travels(changed)).not.toEqual(travels(road(entry)));
});

describe("the comparison", () => {
  test("gives exact figures for weather that is certain", () => {
    const answer = compared(STORM_ON_3, 200);
    expect(frontsTable(answer).map((row) => row.slice(0, 3).map((cell) => cell.replace(/ \(.*/, "")))).toEqual([
      ["Before a storm", "Press on", "Wait"],
      ["Days taken", "5", "7"],
      ["Days lost", "1", "3"],
      ["Days in camp", "0", "3"],
      ["Lose their way", "0%", "0%"],
      ["Days out in a storm", "1", "0"],
      ["Caught in a storm", "100%", "0%"],
    ]);
    expect(frontsSentences(answer)[0]).toMatch(/costs 2 days \(2 to 2\).*from 100% to 0%/);
  });

  test("has the runs of the summary, when today shows no sign", () => {
    const entry = { seed: "road", fronts: "wait" };
    const { signs, ways } = compared(entry, 200);
    expect([signs, ways[1].days.value]).toEqual([[], finished(manyJourneys(road(entry), 200)).days.mean.value]);
  });

  test("pairs its runs, so a difference is known better than either side of it", () => {
    const [, , march] = compared({ seed: "road", distance: 60 }).ways;
    const width = ({ lo, hi }) => hi - lo;
    expect(width(march.difference.days)).toBeLessThan(width(march.days) * 0.75);
    expect(march.difference.days.hi).toBeLessThan(0);
  });

  // The journey ends on the day after the first, and only the first day's storm can fall on it.
  const SHORT = { distance: 24.5, tables: { lost: { fair: 0, storm: 0, precipitation: 0 } } };
  const seedWith = (holds) =>
    Array.from({ length: 400 }, (_, i) => `s${i}`).find((seed) =>
      holds(forecast(road({ ...SHORT, seed, days: 4 })).days),
    );

  test("keeps this morning's sign, and not the day that its storm was rolled for", () => {
    const seed = seedWith(([first]) => first.weather.includes("hotter") && first.weather.includes("storm"));
    const { signs, ways } = compared({ ...SHORT, distance: 1, seed });
    expect(signs).toHaveLength(1);
    within(ways[0].caught, 1 / 4);
    expect(ways[1].daysInCamp.value).toBeGreaterThan(2.4);
  });

  test("knows that yesterday's storm has not come yet", () => {
    const seed = seedWith(
      ([first, second]) =>
        first.weather.includes("hotter") && /in 3 days/.test(first.notes[0]) && String(second.weather) === "normal",
    );
    // It comes on one of three days. A day with no change has a sudden storm on 1 face of 14.
    within(compared({ ...SHORT, seed, today: 2 }).ways[0].caught, 1 - (2 / 3) * (13 / 14));
  });
});
