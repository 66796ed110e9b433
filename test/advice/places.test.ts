import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { Places } from "../../src/narrate/places.ts";

const farm = (rules = "dnd5e", more = {}) =>
  new Places(
    loadScenario({
      rules,
      map: {
        width: 40,
        height: 30,
        roofs: [{ from: [12, 2], to: [18, 6] }],
        cellars: [[13, 3], { from: [30, 10], to: [31, 11] }],
        difficult: [{ from: [1, 15], to: [8, 15] }],
        elevation: [{ from: [20, 24], to: [22, 26], height: 2 }],
        objects: [
          { id: "oak", kind: "tree", at: [20, 15] },
          { kind: "tree", at: [30, 20] },
        ],
        labels: [
          { at: [16, 3.2], text: "Barn (hayloft)" },
          { at: [31, 9.5], text: "Root cellar" },
          { at: [4, 16.5], text: "Ditch" },
          { at: [4.5, 25.5], text: "Old Anke's Well" },
        ],
        ...more,
      },
    }),
  );

test.each([
  [[8, 15], "in the ditch"],
  [[17, 6], "in the barn"],
  [[13, 3], "in the cellar of the barn"],
  [[30, 11], "in the root cellar"],
  [[19, 15], "at the oak"],
  [[29, 20], "at a tree"],
  [[21, 25], "on the high ground"],
  [[5, 25], "at Old Anke's Well"],
  [[15, 7], "just south of the barn"],
  [[15, 9], "15 feet south of the barn"],
  [[39, 0], "in the north-east of the map"],
  [[-20, 0], "20 squares west of the map"],
])("%j is %s", (at, words) => {
  expect(farm().name(at)).toBe(words);
});

test("a large creature is in a place only if all of it is", () => {
  expect(farm().name([30, 10], 2)).toBe("in the root cellar");
  expect(farm().name([31, 10], 2)).toBe("at the edge of the root cellar");
});

test("a way is in the game's own units", () => {
  expect(farm().way([0, 3], [3, 0])).toBe("15 feet north-east");
  expect(farm("square-d20").way([0, 3], [0, 4])).toBe("1 square south");
  expect(farm("hex-pool").way([0, 3], [2, 3])).toBe("2 hexes east");
});
