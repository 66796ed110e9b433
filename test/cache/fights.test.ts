import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutCaches } from "../../src/cache/cache.ts";
import { playOut } from "../../src/engine/round.ts";
import { loadScenario, run } from "../../src/index.ts";
import { tallyTrials } from "../../src/odds/counting/tally.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { arranged } from "../../src/scenario/variants/arrangement.ts";
import { anyFight, check } from "../support/arbitrary.ts";
import { SHIPPED } from "../support/shipped.ts";

const seeds = (count) => Array.from({ length: count }, (_, i) => `seed-${i}`);
const digests = (scenario, count) => seeds(count).map((seed) => run(scenario, { seed }).digest);
const endings = (scenario, count) => seeds(count).map((seed) => playOut(compile(scenario), seed, scenario.rounds));

test.each(SHIPPED)("$name has the same digests and odds with the caches as without them", ({ text }) => {
  const results = (scenario) => ({
    digests: digests(scenario, 4),
    endings: endings(scenario, 8),
    tally: tallyTrials(scenario, "odds", 0, 8, true),
  });
  const expected = withoutCaches(() => results(loadScenario(text)));
  const scenario = loadScenario(text);
  // Other fights fill the caches first, so a key that leaves something out finds another fight's value.
  tallyTrials(scenario, "other", 0, 60, false);
  expect(results(scenario)).toEqual(expected);
  expect(results(scenario)).toEqual(expected);
});

test("any fight ends as it does without the caches", () => {
  check(
    fc.property(anyFight, (file) => {
      const expected = withoutCaches(() => endings(loadScenario(file), 3));
      const scenario = loadScenario(file);
      // Most values are kept only from their second use.
      for (let pass = 0; pass < 3; pass++) expect(endings(scenario, 3)).toEqual(expected);
    }),
    60,
  );
});

test("variants that share a map do not take each other's ways", () => {
  const { text } = SHIPPED.find(({ name }) => name === "farm.yaml");
  const variants = (scenario) =>
    ["flee", "shelter", "fight", "rescue"].map((tactic) =>
      endings(arranged(scenario, { creatures: [{ index: 0, at: [12, 12], tactic }] }), 4),
    );
  const expected = withoutCaches(() => variants(loadScenario(text)));
  const scenario = loadScenario(text);
  for (let pass = 0; pass < 3; pass++) expect(variants(scenario)).toEqual(expected);
});
