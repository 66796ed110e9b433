import fc from "fast-check";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { die, pool, shownRange } from "../../src/dice/dice.ts";
import { keyed, luckOf, show, streamAt } from "../../src/dice/luck.ts";
import { dice } from "../../src/dice/notation.ts";
import { check } from "../support/arbitrary.ts";

const rollAt = (kind, { seed = "s", round = 1, by = "t", on = "a", name = "attack", nth = 1 }) =>
  show(kind, luckOf(seed), streamAt(luckOf(seed), round, keyed(by).key, keyed(on).key, keyed(name).key, nth));

function chiSquared(chances, draw, draws = 32_000) {
  const counts = chances.map(() => 0);
  for (let i = 0; i < draws; i++) counts[draw(i)]++;
  return counts.reduce((sum, count, i) => sum + (count - chances[i] * draws) ** 2 / (chances[i] * draws), 0);
}

test.each([
  ["seeds", (i) => [{ seed: `s/${2 * i}` }, { seed: `s/${2 * i + 1}` }]],
  ["rounds", (i) => [{ round: 2 * i }, { round: 2 * i + 1 }]],
  [
    "creatures",
    (i) => [
      { seed: `${i}`, on: "c0" },
      { seed: `${i}`, on: "c1" },
    ],
  ],
  ["occurrences", (i) => [{ round: i }, { round: i, nth: 2 }]],
  ["names", (i) => [{ seed: `${i}` }, { seed: `${i}`, name: "damage" }]],
  ["swapped ids", (i) => [{ seed: `${i}` }, { seed: `${i}`, by: "a", on: "t" }]],
])("d8s at neighbouring %s are fair and independent", (_, pair) => {
  const both = (i) => pair(i).reduce((code, address) => code * 8 + rollAt(die(8), address) - 1, 0);
  // Fair dice pass 103.4 once in a thousand times, with 63 degrees of freedom.
  expect(chiSquared(Array(64).fill(1 / 64), both)).toBeLessThan(103.4);
});

test("2d6 has its triangle of chances", () => {
  const chances = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways) => ways / 36);
  expect(chiSquared(chances, (round) => rollAt(dice("2d6"), { round }) - 2)).toBeLessThan(29.6);
});

test("each die of a pool succeeds half of the time", () => {
  const chances = [1, 4, 6, 4, 1].map((ways) => ways / 16);
  expect(chiSquared(chances, (round) => rollAt(pool(4, 12, 7), { round }))).toBeLessThan(18.5);
});

test("dice stay in their range, and one more die adds to the same first ones", () => {
  check(
    fc.property(
      fc.string(),
      fc.integer({ min: 1, max: 30 }),
      fc.integer({ min: 1, max: 1000 }),
      (seed, count, sides) => {
        const [fewer, more] = [count, count + 1].map((n) => rollAt(dice(`${n}d${sides}`), { seed }));
        expect(fewer).toBeGreaterThanOrEqual(count);
        expect(fewer).toBeLessThanOrEqual(shownRange(dice(`${count}d${sides}`)).max);
        expect(more - fewer).toBeGreaterThanOrEqual(1);
        expect(more - fewer).toBeLessThanOrEqual(sides);
      },
    ),
    500,
  );
});

test("any text gives the first two numbers of seedrandom's Tyche-i", () => {
  check(
    fc.property(fc.string({ unit: "binary" }), (seed) => {
      const stream = seedrandom.tychei(seed);
      expect(luckOf(seed)).toEqual({ high: stream.int32(), low: stream.int32() });
    }),
  );
});
