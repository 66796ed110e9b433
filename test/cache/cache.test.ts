import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Cache, MOST_BYTES, withoutCaches } from "../../src/cache/cache.ts";
import { check } from "../support/arbitrary.ts";

function timesMade(cache, key, asks) {
  const make = vi.fn(() => "value");
  for (let i = 0; i < asks; i++) cache.recall(key, make);
  return make.mock.calls.length;
}

test("a value is kept from its second use, or from its first if the cache keeps all", () => {
  expect(timesMade(new Cache(), [1, 2], 5)).toBe(2);
  expect(timesMade(new Cache({ keepsAll: true }), [1, 2], 5)).toBe(1);
});

test("without the caches, nothing is recalled or kept", () => {
  const cache = new Cache({ keepsAll: true });
  expect(withoutCaches(() => timesMade(cache, [1], 3))).toBe(3);
  expect(timesMade(cache, [1], 3)).toBe(1);
  expect(withoutCaches(() => timesMade(cache, [1], 3))).toBe(3);
});

test("a key never finds another's value, even if it has fractions or huge numbers", () => {
  const number = fc.constantFrom(0, 1, -1, 0.5, 2 ** 31, 2 ** 32, 2 ** 32 + 1, -(2 ** 31));
  check(
    fc.property(fc.array(fc.array(number, { maxLength: 2 }), { minLength: 50, maxLength: 100 }), (keys) => {
      const cache = new Cache({ keepsAll: true });
      for (const key of keys) expect(cache.recall(key, () => String(key))).toBe(String(key));
    }),
  );
});

test("a cache stays within its bound, and goes on keeping values once it has been full", () => {
  const cache = new Cache({ keepsAll: true, bytesOf: () => MOST_BYTES / 10 });
  for (let key = 0; key < 50; key++) {
    expect(timesMade(cache, [key], 2)).toBe(1);
    expect(cache.bytes).toBeLessThanOrEqual(MOST_BYTES);
  }
  cache.grow(MOST_BYTES);
  expect([cache.bytes, timesMade(cache, [49], 2)]).toEqual([0, 1]);
});

test("a value that is larger than the bound is not kept", () => {
  expect(timesMade(new Cache({ keepsAll: true, bytesOf: () => MOST_BYTES }), [1], 3)).toBe(3);
});
