import { expect, test } from "vitest";
import { planOf } from "../../src/forecast/plan.ts";
import { arrivalBy, finished, forecast, manyJourneys } from "../../src/index.ts";
import { arrivalByWords, journeysSentences } from "../../src/narrate/forecast/forecast.ts";

const FAIR = { weights: { weather: { change: 0, precipitation: 0, storm: 0 } } };
const road = (more) => planOf({ rules: "osr", distance: 96, tables: FAIR, ...more });
const journeys = (more, count = 2000) => finished(manyJourneys(road(more), count));
/** One on which they lose their way on just one of the first three days. */
const seed = Array.from({ length: 50 }, (_, i) => `s${i}`).find(
  (seed) => forecast(road({ seed })).days[2].travel.covered === 48,
);

test("the chance of arriving counts from the miles that were made before today", () => {
  const answer = journeys({ seed, today: 4 });
  expect(answer).toMatchObject({ today: 4, covered: 48, fairDays: 5 });
  expect(arrivalBy(answer, 4).p).toBe(0);
  expect(arrivalBy(answer, 5).p).toBeCloseTo((5 / 6) ** 2, 1);
  expect(arrivalBy(answer, 500).p).toBe(1);
  expect(arrivalByWords(answer, 4)).toBe("They cannot arrive by day 4: day 5 is the soonest.");
});

test("a reroll of a past day counts, and one of a day to come does not", () => {
  const rerolls = [{ day: 1, seed, onward: true }];
  const answer = journeys({ today: 4, rerolls }, 50);
  expect(answer.covered).toBe(48);
  expect(journeys({ today: 4, rerolls: [...rerolls, { day: 5, seed: "x" }] }, 50)).toEqual(answer);
});

test("a storm that is locked on a day to come slows them, and they may still lose their way in it", () => {
  const answer = journeys({ distance: 12, locks: [{ day: 1, seed: "x", weather: "storm" }] });
  expect(arrivalBy(answer, 1).p).toBeCloseTo(0.5, 1);
});

test("a journey that is over says so", () => {
  const { arrival } = forecast(road({}));
  expect(journeysSentences(road({}), journeys({ today: 40 }, 3))).toEqual([`They arrived on day ${arrival}.`]);
});
