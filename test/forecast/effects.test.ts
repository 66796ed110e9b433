import { expect, test } from "vitest";
import { forecast } from "../../src/forecast/forecast.ts";
import { planOf } from "../../src/forecast/plan.ts";
import { costs, weatherEffects } from "../../src/narrate/forecast/forecast.ts";

function told(rules, weather, more = {}) {
  const plan = planOf({ rules, days: 1, locks: [{ day: 1, weather, ...more }] });
  const [day] = forecast(plan).days;
  return [...weatherEffects(plan, day), ...costs(plan, day), ...day.notes].join("\n");
}

test.each([
  ["pf1e", "moderate-wind", /^Moderate wind: 11 to 20 mph\.\n.*lulls/],
  [
    "pf1e",
    "strong-wind",
    /−2 to bows, thrown weapons, fly and hearing; to advance on foot, tiny or smaller: Strength against 10/,
  ],
  [
    "pf1e",
    "severe-wind",
    /−4 to bows.*on foot, tiny or smaller: Strength against 15.*advance on foot, small or smaller/,
  ],
  [
    "pf1e",
    "windstorm",
    /−4 to siege weapons; −8 to fly and hearing; no bows.*in the air, small or smaller: Fly against 25.*advance in the air, medium or smaller: Fly against 20/,
  ],
  ["pf2e-kingmaker", "light-precipitation", /−1 to sight/],
  ["pf2e-kingmaker", "fog", /−2 to sight; concealment beyond 3 squares; sight ends at 100 squares/],
  ["pf2e-kingmaker", "heavy-downpour", /−1 to sight; concealment beyond 20 squares/],
  ["pf2e-kingmaker", "windstorm", /Overland travel counts as difficult/],
  ["pf1e", "thunderstorm", /lightning: Reflex.*every 10 minutes\..*Metal armor.* Only shown: no map or sheet/],
  ["square-d20", "storm-wind", /Stamina.* Only shown: no sheet has Stamina/],
  ["hex-pool", "heavy-rain", /TN \+4 to sight and hearing/],
])("a day in %s lists what %s does", (rules, kind, effects) => {
  expect(told(rules, kind)).toMatch(effects);
});

test.each([
  ["square-d20", 3, "1.5 in. deep"],
  ["square-d20", 4, "2 in. deep (difficult without snow gear)"],
  ["hex-pool", 4, "2 in. deep"],
  ["hex-pool", 5, "2.5 in. deep (difficult without snow gear)"],
  ["hex-pool", 24, "12 in. deep (difficult for all)"],
])("in %s, %i hours of snow lie %s", (rules, hours, depth) => {
  expect(told(rules, { kind: "snow", hours }, { temperature: 10 }).split("\n").at(-1)).toBe(`snow up to ${depth}`);
});
