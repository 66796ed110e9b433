import { expect, test } from "vitest";
import { importFiles } from "../../src/index.ts";

const loop = (...points) => [...points, points[0]].map(([x, y]) => ({ x, y }));
const box = (x, y, side) => loop([x, y], [x + side, y], [x + side, y + side], [x, y + side]);

function imported(walls, buildings = true) {
  const resolution = { map_origin: { x: 0, y: 0 }, map_size: { x: 90, y: 90 }, pixels_per_grid: 70 };
  const content = JSON.stringify({ format: 0.3, resolution, line_of_sight: walls, portals: [] });
  return importFiles([{ name: "town.dd2vtt", content }], { buildings });
}

test("rooms of any shape become buildings, with roofs and every length of their walls", () => {
  const ell = loop([1, 1], [7, 1], [7, 6], [4, 6], [4, 4], [1, 4]);
  const tower = loop([14, 2], [17, 2], [19, 4], [19, 7], [17, 9], [14, 9], [12, 7], [12, 4]);
  const skewed = loop([25.3, 2.2], [33.1, 4.6], [31.4, 10.3], [23.6, 7.9]);
  const { scenario, bareRooms } = imported([ell, tower, skewed, loop([1, 20], [9, 20])], "stone");
  const { map } = scenario;
  expect(map.buildings.map(({ build }) => build)).toEqual(["stone", "stone", "stone"]);
  expect([map.buildings[0].cells.length, bareRooms, scenario.warnings]).toEqual([24, 0, []]);
  expect(map.walls.filter(({ from }) => from.y !== 20)).toEqual([]);
});

test("past the limit of 500, the smallest are left out and counted", () => {
  const huts = Array.from({ length: 502 }, (_, i) => box(1 + 3 * (i % 28), 1 + 3 * Math.floor(i / 28), 1));
  const { scenario, accounts } = imported([...huts, box(10, 70, 5)]);
  expect([scenario.map.buildings.length, scenario.map.buildings.at(-1).cells.length]).toEqual([500, 25]);
  expect(accounts[0].leftOut).toContain("3 smaller buildings: a map takes at most 500");
});

test("a build that is not known is refused", () => {
  expect(() => imported([box(1, 1, 3)], "brick")).toThrow(/brick/);
});
