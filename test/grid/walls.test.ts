import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsIn } from "../../src/grid/cell.ts";
import { Terrain } from "../../src/grid/terrain/terrain.ts";
import { loadScenario } from "../../src/index.ts";
import { anyMap, check } from "../support/arbitrary.ts";
import { slowRules } from "../support/slow-walls.ts";
import { D8, play } from "../support/table.ts";

/** A funnel that stands on `a` and throws her at once. */
const push = (at, direction, cells, map, a = {}) =>
  play("........\n".repeat(6), {
    map,
    a: { at, ...a },
    t: { kind: "dust-devil", at, size: 1, speed: 0, throw: cells, collision: 1 },
    dice: { attack: 20, "throw-direction": direction },
  });

test("a diagonal step does not slip between two blocks that touch at a corner", () => {
  expect(
    push([0, 0], D8.southEast, 1, {
      solid: [
        [1, 0],
        [0, 1],
      ],
    }).a.at,
  ).toEqual([0, 0]);
  expect(
    push([0, 0], D8.southEast, 1, {
      walls: [
        [
          [1, 0],
          [1, 1],
        ],
        [
          [0, 1],
          [1, 1],
        ],
      ],
    }).a.at,
  ).toEqual([0, 0]);
  expect(push([0, 0], D8.southEast, 1, {}).a.at).toEqual([1, 1]);
});

test("a long throw stops at a thin wall, with one collision", () => {
  const fight = push([1, 2], D8.east, 6, {
    walls: [
      [
        [4, 0],
        [4, 5],
      ],
    ],
  });
  expect(fight.a.at).toEqual([3, 2]);
  expect(fight.log).toContain("A wall stops her after 2.");
  expect(fight.all("collision")).toHaveLength(1);
});

test("an open door lets a throw through; a closed door and a window do not", () => {
  const [from, to] = [
    [2, 0],
    [2, 1],
  ];
  expect(push([1, 0], D8.east, 1, { doors: [{ from, to, open: true }] }).a.at).toEqual([2, 0]);
  expect(push([1, 0], D8.east, 1, { doors: [{ from, to }] }).log).toContain(
    "A door stops her at once. She lands at [1, 0].",
  );
  expect(push([1, 0], D8.east, 1, { windows: [[from, to]] }).a.at).toEqual([1, 0]);
});

test("a low wall does not stop a throw", () => {
  expect(
    push([1, 2], D8.east, 6, {
      lowWalls: [
        [
          [4, 0],
          [4, 5],
        ],
      ],
    }).a.at,
  ).toEqual([7, 2]);
});

test("a wall through a cell's centre makes the cell solid", () => {
  expect(
    push([1, 2], D8.east, 6, {
      walls: [
        [
          [4.5, 2.4],
          [4.5, 2.6],
        ],
      ],
    }).a.at,
  ).toEqual([3, 2]);
});

test("a large creature is not thrown onto the end of a wall", () => {
  expect(
    push(
      [0, 1],
      D8.east,
      6,
      {
        walls: [
          [
            [4, 2],
            [8, 2],
          ],
        ],
      },
      { size: "large" },
    ).a.at,
  ).toEqual([2, 1]);
});

test("a wall that runs on past the map's edge still stops a throw there", () => {
  expect(
    push([7, 2], D8.east, 30, {
      walls: [
        [
          [20, 0],
          [20, 5],
        ],
      ],
    }).a.at,
  ).toEqual([19, 2]);
});

test("the compiled masks agree with testing every step against every wall", () => {
  const cells = cellsIn({ from: [-2, -2], to: [17, 17] });
  check(
    fc.property(anyMap, fc.nat(2), (map, pick) => {
      const plan = loadScenario({ rules: "square-d20", map }).map;
      const terrain = new Terrain(plan);
      const passage = terrain.passage(terrain.grid.hex ? [1, 3, 7][pick] : pick + 1);
      const doors = plan.doors.map(({ open }) => open);
      const gates = { doors, broken: {} };
      const slow = slowRules(plan, gates, passage.footprint);
      const wrong = cells.filter(
        (at) =>
          passage.fits(at, gates) !== slow.fits(at) ||
          (slow.fits(at) &&
            terrain.grid.directions.some((to) => passage.canStep(at, to, gates) !== slow.canStep(at, to))),
      );
      expect(wrong).toEqual([]);
    }),
    40,
  );
});
