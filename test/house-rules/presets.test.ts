import { describe, expect, test } from "vitest";
import { playOut } from "../../src/engine/round.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { scenarioOf } from "../support/table.ts";

test.each([
  ["survivable", "tornado"],
  ["ef-scale", "ef3"],
])("under %s, Kingmaker's %s still deals half its dice as piercing", (houseRules, kind) => {
  const { damage, onMiss } = scenarioOf("T", { rules: "pf2e-kingmaker", houseRules, t: { kind } }).hazards[0].rules;
  for (const { parts } of [damage, onMiss.damage]) {
    expect(parts.map(({ type }) => type)).toEqual(["bludgeoning", "piercing"]);
    expect(parts[0].dice).toEqual(parts[1].dice);
  }
});

const FIGHTS = 200;

/** A tornado crosses a typical adventurer in a walled yard, and the dying have time to die. */
function toll(rules, houseRules, kind) {
  const setup = compile(
    scenarioOf(".", {
      rules,
      houseRules,
      map: { width: 30, height: 30, edge: "wall" },
      a: { at: [15, 15], hp: undefined },
      t: { kind, at: [9, 14], path: [[17, 14]], lasts: 2, speed: 6 },
    }),
  );
  const ends = Array.from({ length: FIGHTS }, (_, i) => playOut(setup, `yard/${i}`, 12).creatures[0]);
  return {
    dead: ends.filter(({ status }) => status === "dead").length / FIGHTS,
    lost: ends.reduce((sum, { hp }) => sum + setup.creatures[0].hp - hp, 0) / FIGHTS,
  };
}

describe.each(RULESETS.map(({ id }) => id))("%s", (rules) => {
  test("survivable makes the tornado much less deadly, though it still hurts", () => {
    const [written, gentle] = [toll(rules, [], "tornado"), toll(rules, "survivable", "tornado")];
    expect(written.dead).toBeGreaterThan(0);
    expect(gentle.dead).toBeLessThanOrEqual(Math.min(0.03, written.dead / 4));
    expect(gentle.lost).toBeLessThan(written.lost / 2);
    expect(gentle.lost).toBeGreaterThan(1);
  });

  test("ef-scale adds six tornadoes, marked as ours, each worse than the last", () => {
    const kinds = [0, 1, 2, 3, 4, 5].map((ef) => `ef${ef}`);
    const { book } = scenarioOf(".", { rules, houseRules: "ef-scale" });
    expect(kinds.map((kind) => book.hazards[kind].ours)).toEqual(Array(6).fill(true));
    const lost = kinds.map((kind) => toll(rules, "ef-scale", kind).lost);
    for (let ef = 1; ef < 6; ef++) expect(lost[ef], kinds[ef]).toBeGreaterThan(lost[ef - 1]);
  });
});

test.each(["cold", "freezing", "heat", "scorching", "blizzard", "hurricane"])(
  "survivable square-d20 %s does less than half the harm in two minutes",
  (weather) => {
    const lost = (houseRules) => {
      const setup = compile(scenarioOf("a", { houseRules, weather, a: { hp: 1000 } }));
      return Array.from({ length: 50 }, (_, i) => 1000 - playOut(setup, String(i), 20).creatures[0].hp).reduce(
        (a, b) => a + b,
      );
    };
    expect(lost("survivable")).toBeLessThan(lost([]) / 2);
  },
);
