import { expect, test } from "vitest";
import { defaultBudget, LEAST_BUDGET } from "../../src/advice/budget.ts";
import { loadScenario } from "../../src/index.ts";

const budgetFor = (count, rounds, more = {}) => {
  const crowd = Array.from({ length: count }, (_, i) => ({ at: [i % 20, 1 + Math.floor(i / 20)], ...more }));
  const creatures = [{ at: [0, 0], team: "party" }, ...crowd];
  return defaultBudget(loadScenario({ rules: "dnd5e", rounds, map: { width: 20, height: 20 }, creatures }), 30_000);
};

test("a light fight gets the whole default budget, and a heavy one fewer fights for the same number of turns", () => {
  expect(budgetFor(1, 3)).toBe(30_000);
  const usual = budgetFor(9, 6, { team: "party" });
  expect(usual).toBeLessThan(10_000);
  expect(budgetFor(9, 12, { team: "party" }) / usual).toBeCloseTo(0.5, 1);
  expect(budgetFor(19, 6, { team: "party" }) / usual).toBeCloseTo(0.5, 1);
  expect(budgetFor(200, 100, { team: "party" })).toBe(LEAST_BUDGET);
});

test("bystanders who stay still take little from it", () => {
  expect(budgetFor(40, 6, { team: "neutral", tactic: "still" })).toBe(30_000);
});
