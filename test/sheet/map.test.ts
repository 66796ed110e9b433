import { expect, test } from "vitest";
import { Grid, HEX_LAYOUTS } from "../../src/grid/grid.ts";
import { loadScenario, sheetHtml, sheetOf } from "../../src/index.ts";
import { markdownOf, partsOf } from "../support/sheet.ts";

const figures = (file) =>
  [...markdownOf({ rules: "square-d20", ...file }).matchAll(/```text\n(.*?)\n```/gs)].map(([, text]) => `\n${text}`);

test("on squares, walls lie between the cells, and everything has its mark", () => {
  const [map, rose] = figures({
    map: {
      width: 8,
      height: 4,
      walls: [
        [
          [6, 1],
          [4, 1],
          [4, 3],
          [7, 3],
          [7, 2],
        ],
      ],
      doors: [{ id: "door", from: [6, 1], to: [7, 1] }],
      windows: [
        [
          [7, 1],
          [7, 2],
        ],
      ],
      roofs: [{ from: [4, 1], to: [6, 2] }],
      solid: [[0, 3]],
      objects: [{ kind: "tree", at: [2, 3] }],
    },
    creatures: [{ id: "mira", at: [5, 2] }],
    hazards: [{ kind: "dust-devil", at: [0, 0], path: [[3, 0]], afterPath: "stay" }],
  });
  expect(map).toBe(`
   0 1 2 3 4 5 6 7
0  1 1 * * . . . .
          -----+
1  1 1 . .|^ ^ ^=.
2  . . . .|^ A ^|.
          -------
3  # . t . . . . .`);
  expect(rose).toBe(`
   8 NW   1 N    2 NE
7 W        +        3 E
   6 SW   5 S    4 SE`);
});

test.each(HEX_LAYOUTS)("in %s, each neighbour is where the rose says that it is", (layout) => {
  const grid = new Grid(layout);
  const creatures = [[3, 3], ...grid.neighbours([3, 3])].map((at, i) => ({ id: `c${i}`, at }));
  const [map, rose] = figures({ map: { width: 7, height: 7, grid: "hex", layout }, creatures });
  const placeIn = (text, mark) =>
    text.split("\n").flatMap((line, y) => (line.includes(mark) ? [line.indexOf(mark), y] : []));
  const [x, y] = placeIn(map, "A");
  for (const [i, mark] of [..."BCDEFG"].entries()) {
    const [across, down] = placeIn(map, mark);
    const point = `${["N", "", "S"][Math.sign(down - y) + 1]}${["W", "", "E"][Math.sign(across - x) + 1]}`;
    expect(rose).toMatch(new RegExp(`${i + 1} ${point}\\b`));
  }
  expect(map.split("\n")[y]).toMatch(layout === "odd-q" ? /^ / : /^3/);
});

test("a few heights are listed, and many are a map of their own", () => {
  const terraces = (count) => Array.from({ length: count }, (_, i) => ({ from: [i, 0], to: [i, 1], height: i - 1 }));
  const map = (count) => ({ width: 12, height: 3, elevation: terraces(count) });
  expect(markdownOf({ rules: "dnd5e", map: map(3) })).toContain(
    "Height in feet: a step up costs double. −5 at [0, 0] to [0, 1]. +5 at [2, 0] to [2, 1].",
  );
  expect(figures({ map: map(12) })[1].split("\n")[2]).toBe("0 -1  .  1  2  3  4  5  6  7  8  9 10");
});

test("a large map has an overview, and a closer view of where the creatures are", () => {
  const file = {
    rules: "square-d20",
    map: {
      width: 300,
      height: 200,
      walls: [
        [
          [0, 100],
          [300, 100],
        ],
      ],
    },
    creatures: [{ id: "a", at: [250, 150] }],
  };
  const [whole, closer] = figures(file);
  expect(Math.max(...whole.split("\n").map(({ length }) => length))).toBeLessThan(130);
  expect(whole).toMatch(/\n150 .* A /);
  expect(whole).toMatch(/\n ?(95|100) +(# ){59}#/);
  expect(closer).toMatch(/\n150 {2}(\. ){8}A( \.){8}\n/);
  expect(sheetHtml(sheetOf(loadScenario(file))).length).toBeLessThan(60_000);
});

test("one that starts off the map is named with its place", () => {
  const { entries } = partsOf(
    markdownOf({ rules: "dnd5e", map: { width: 9, height: 9 }, hazards: [{ kind: "tornado", at: [-16, 3] }] }),
  ).Map;
  expect(entries["Off the map"]).toBe("The tornado (1) is at [-16, 3], 16 squares west of the map.");
});

test("a fire that the wind steers has its course only once the wind is known", () => {
  const course = (wind) =>
    partsOf(
      markdownOf({
        rules: "dnd5e",
        rounds: 1,
        wind,
        map: { width: 30, height: 20 },
        hazards: [{ kind: "wildfire", at: [5, 9] }],
      }),
    )["Wildfire (1)"].entries.Course;
  expect(course("east")).toMatch(/round 1 inside \[5, \d+\] to \[11, \d+\]/);
  expect(course(undefined)).toBeUndefined();
});

const BOUNCING = {
  rules: "dnd5e",
  rounds: 3,
  map: { width: 6, height: 2, edge: "wall" },
  hazards: [{ kind: "boulder", at: [0, 0], heading: "east", speed: 4, whenBlocked: "bounce" }],
};

test("rounds that a hazard ends in one place share a label", () => {
  const labels = [...sheetHtml(sheetOf(loadScenario(BOUNCING))).matchAll(/>(r[\d,]+)</g)].map(([, label]) => label);
  expect(labels).toEqual(["r1,3", "r2"]);
});

test("a hazard that bounces is not said to stop at a wall or at the map's edge", () => {
  expect(markdownOf(BOUNCING)).toMatch(/turn it\. It glances off.*The map's edge acts as a wall\./);
});
