import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDice, totalRange } from "../../src/dice/dice.ts";
import { damageDice, dice, NotationError } from "../../src/dice/notation.ts";
import { check } from "../support/arbitrary.ts";

test.each([
  ["1d20+-5", -4, 15],
  ["1d6 + -1", 0, 5],
  ["1d20 -5", -4, 15],
  ["2D20 × 5", 10, 200],
  ["5*2d20", 10, 200],
  ["9+2d6", 11, 21],
  ["2d6 − 2", 0, 10],
  ["d%", 1, 100],
  ["(1d4+1)x10", 20, 50],
  ["2d20x5+10", 20, 210],
  ["5 - 3d12", -31, 2],
  ["1d6+1d4", 2, 10],
  ["15", 15, 15],
])("%s ranges from %i to %i", (text, min, max) => {
  expect(totalRange(dice(text))).toEqual({ min, max });
});

test.each([
  "",
  "2d",
  "d",
  "2d6+",
  "2d6 3",
  "1.5d6",
  "2d0",
  "1d6x1d6",
  "1d6+1d4x5",
  "(2d6",
  "1001d6",
  "1d1001",
  "9999999",
])("%j is refused", (text) => expect(() => dice(text)).toThrow(NotationError));

test("any text gives dice that survive being written out, or a clear error", () => {
  const piece = fc.constantFrom("d", "2", "6", "0", "10", "d6", "+", "-", "x", "(", ")", " ", "%", "−", "é");
  let read = 0;
  check(
    fc.property(fc.string({ unit: piece, maxLength: 6 }), (text) => {
      let parsed: unknown;
      try {
        parsed = dice(text);
      } catch (error) {
        expect(error).toBeInstanceOf(NotationError);
        return;
      }
      read++;
      expect(dice(formatDice(parsed))).toEqual(parsed);
    }),
    5000,
  );
  expect(read).toBeGreaterThan(200);
});

test.each([
  ["7 (1d6 + 4) piercing damage plus 17 (5d6) poison damage", "1d6+4 piercing + 5d6 poison"],
  ["7 (1d6 + 4) Piercing damage, plus 17 (5d6) Poison damage.", "1d6+4 piercing + 5d6 poison"],
  ["1D8+3 Slashing, 1d6 FIRE and 2 cold", "1d8+3 slashing + 1d6 fire + 2 cold"],
  ["1d8+3 plus 1d6 fire", "1d8+3 plus 1d6 fire"],
  ["1d6 plus 1d4", "1d6+1d4"],
  ["5 (d8 + 1) (slashing)", "1d8+1 slashing"],
  ["2d6[fire] + 1d4[cold]", "2d6 fire + 1d4 cold"],
  ["2 (1d6\u00a0− 1) damage", "1d6-1"],
  ["2x(1d6+1)", "1d6×2+2"],
])("the damage %j is %s", (text, expected) => {
  expect(formatDice(damageDice(text))).toBe(expected);
  expect(damageDice(expected)).toEqual(damageDice(text));
});

test.each([
  ["1,000", 'cannot read "1,000"'],
  ["1,5 fire", 'cannot read "1,5'],
  ["2(1d6+4)", "2 is not the average of 1d6+4"],
  ["1d6 fire plus", 'cannot read "1d6 fire plus"'],
  ["1d6 + fire", 'cannot read "1d6 + fire"'],
  ["2d6 persistent fire", 'cannot read "2d6 persistent fire"'],
  ["600d6 fire + 600d6 cold", "at most 1000 dice"],
])("the damage %j is refused", (text, message) => {
  expect(() => damageDice(text)).toThrow(message);
});

test("damage that names no type is read just as other dice are", () => {
  const piece = fc.constantFrom("d", "2", "6", "10", "d6", "d%", "+", "-", "x", "(", ")", " ");
  let read = 0;
  check(
    fc.property(fc.string({ unit: piece, maxLength: 7 }), (text) => {
      let plain: unknown;
      try {
        plain = dice(text);
      } catch {
        return;
      }
      read++;
      expect(damageDice(text)).toEqual(plain);
    }),
    5000,
  );
  expect(read).toBeGreaterThan(200);
});
