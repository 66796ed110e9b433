import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { planOf } from "../../src/forecast/plan.ts";
import { forecast, loadForecast, locking, lockOf, playersView } from "../../src/index.ts";
import { daysWith } from "./support.ts";

const COLD_ONLY = ["snow", "heavy-snow", "hail", "blizzard"];
const WARM_ONLY = ["rain", "heavy-rain", "sandstorm"];
const DAYS = 40;

const isCold = ({ weather }) => weather.includes("cold") || weather.includes("freezing");

/** The kinds on a day that its temperature rules out. */
const misfits = (day) =>
  day.weather.filter((kind) =>
    kind === "thunderstorm"
      ? isCold(day) && !day.weather.includes("heavy-snow")
      : (isCold(day) ? WARM_ONLY : COLD_ONLY).includes(kind),
  );

/** A forecast with much long weather, and locks and rerolls of every sort. */
function randomEntry(rules, seed) {
  const random = seedrandom(seed);
  const upTo = (most) => 1 + Math.floor(random() * most);
  const oneOf = (list) => list[upTo(list.length) - 1];
  const someDays = () => [...new Set(Array.from({ length: 8 }, () => upTo(DAYS)))];
  const kinds = [...COLD_ONLY, ...WARM_ONLY];
  const lockOn = (day) => ({
    day,
    temperature: oneOf([undefined, -30, 39, 40, 41, 95]),
    weather: oneOf([undefined, undefined, ["cold"], [{ kind: oneOf(kinds), start: upTo(23), hours: upTo(60) }]]),
  });
  return {
    rules,
    seed,
    days: DAYS,
    terrain: oneOf(["plains", "desert"]),
    tables: {
      weights: { precipitation: { none: 1, severe: 3 }, temperature: { cold: 8 }, heavySnow: { thunderstorm: 3 } },
      hours: oneOf([{}, Object.fromEntries([...kinds, "thunderstorm"].map((kind) => [kind, "2d30"]))]),
    },
    locks: someDays().map(lockOn),
    rerolls: someDays().map((day) => ({ day, seed: `again-${day}`, onward: random() < 0.3 })),
  };
}

describe.each(["square-d20", "hex-pool"])("in %s", (rules) => {
  const entries = Array.from({ length: 100 }, (_, i) => randomEntry(rules, `midnight-${i}`));
  const runs = entries.map((entry) => ({ entry, plan: planOf(entry), days: daysWith(rules, entry) }));

  test("no day has weather that its temperature rules out, unless its lock lists it", () => {
    for (const { entry, days } of runs) {
      const listed = entry.locks.filter(({ weather }) => weather).map(({ day }) => day);
      const wrong = days.filter((day) => !listed.includes(day.day) && misfits(day).length > 0);
      expect(wrong.map(({ day, weather }) => `${entry.seed}, day ${day}: ${weather}`)).toEqual([]);
    }
  });

  test("weather stops at midnight only where the day turns cold or warm", () => {
    let [stopped, continued] = [0, 0];
    for (const { days } of runs) {
      for (const [i, next] of days.slice(1).entries()) {
        if (days[i].locked || next.locked) continue;
        for (const { kind, start, end } of days[i].spells.filter(({ end }) => end > 24)) {
          if (next.spells.some((one) => one.kind === kind && one.start === start - 24 && one.end === end - 24))
            continued++;
          else {
            stopped++;
            expect(isCold(next)).toBe(!isCold(days[i]));
          }
        }
      }
    }
    expect(Math.min(stopped, continued)).toBeGreaterThan(100);
  });

  test("a day's temperature changes nothing before it", () => {
    for (const { entry, plan, days } of runs.slice(0, 40)) {
      for (const temperature of [0, 70]) {
        const changed = daysWith(rules, { ...entry, ...locking(plan, { day: 20, temperature }) });
        expect(changed.slice(0, 19)).toEqual(days.slice(0, 19));
      }
    }
  });

  test("locking the day after long weather changes no weather", () => {
    const weatherOf = (days) => days.map(({ weather, snow }) => [weather.toSorted(), snow]);
    for (const { entry, plan, days } of runs.slice(0, 40)) {
      const day = days.find((one, i) => !one.locked && days[i - 1]?.spells.some(({ end }) => end > 24));
      if (day) expect(weatherOf(daysWith(rules, { ...entry, ...locking(plan, lockOf(day)) }))).toEqual(weatherOf(days));
    }
  });

  test("the players see only weather that came, and no hour past midnight", () => {
    for (const { plan, days } of runs.slice(0, 20)) {
      for (let today = 1; today <= DAYS; today++) {
        const seen = playersView({ ...plan, today }, days);
        expect(seen.at(-1).weather.filter((kind) => !days[today - 1].weather.includes(kind))).toEqual([]);
        expect(seen.flatMap(({ spells }) => spells).filter(({ end }) => end > 24)).toEqual([]);
      }
    }
  });

  test("a locked temperature, not the rolled one, decides whether snow goes on", () => {
    const first = { day: 1, temperature: 10, weather: [{ kind: "snow", start: 20, hours: 10 }] };
    const dry = { weights: { precipitation: { precipitation: 0, severe: 0 }, disasters: { one: 0, two: 0 } } };
    const second = (band, temperature) =>
      daysWith(rules, { days: 2, band, tables: dry, locks: [first, { day: 2, temperature }] })[1];
    expect([second("normal", 10).weather, second("normal", 10).snow[24]]).toEqual([["cold", "snow"], 5]);
    expect([second("cold", 70).weather, Math.max(...second("cold", 70).snow)]).toEqual([[], 2]);
  });

  test("a day locked warm has rain for its rolled snow", () => {
    const tables = { weights: { precipitation: { none: 0, severe: 0 }, strength: { heavy: 0 } } };
    const weatherAt = (temperature) =>
      daysWith(rules, { days: 1, band: "cold", tables, locks: [{ day: 1, temperature }] })[0].weather;
    expect([weatherAt(10), weatherAt(70)]).toEqual([["cold", "snow"], ["rain"]]);
  });

  test("a house rule's kind of snow needs the cold too", () => {
    const locks = [{ day: 1, weather: [{ kind: "sleet", hours: 40 }] }];
    const houseRules = { weather: { sleet: { extends: "snow" } } };
    const secondDay = (band) => forecast(loadForecast({ rules, houseRules, forecast: { band, locks } })).days[1];
    expect(["cold", "heat"].map((band) => secondDay(band).weather.includes("sleet"))).toEqual([true, false]);
  });
});
