import { expect, test } from "vitest";
import { addRoom, buildAt, drawFence } from "../../src/app/edit/changes/buildings.ts";
import { changeGrid, layGridOnPicture } from "../../src/app/edit/switch/grid/change-grid.ts";
import { changeRules } from "../../src/app/edit/switch/rules/change-rules.ts";
import { cellsIn, mapArea } from "../../src/grid/cell.ts";
import { Grid } from "../../src/grid/grid.ts";
import { unroofedRooms } from "../../src/importers/maps/rooms.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { area, edited, line } from "../support/edits.ts";

const LAYOUTS = ["square", "odd-r", "even-r", "odd-q", "even-q"];
const PAIRS = LAYOUTS.slice(1).flatMap((hex) => [
  ["square", hex],
  [hex, "square"],
]);

function farm(layout, more = "") {
  return edited(
    `map:
  ${layout === "square" ? "grid: square" : `grid: hex\n  layout: ${layout}`}
  width: 30
  height: 22
  ${more}
  rows: |
    .......
    .#####.
    .#___#.
    .#___#.
    .#___#.
    .##+##.
  buildings: [{id: cottage, build: stone, ${layout === "square" ? "from: [2, 2], to: [4, 4]" : "from: [1, 1], to: [5, 5]"}}]
  objects:
    - {id: wain, kind: cart, at: [12, 4]}
    - {id: oak, kind: tree, at: [24, 3]}
    - {id: elm, kind: tree, at: [24, 4]}
    - {id: keg, kind: barrel, at: [3, 3]}
  elevation:
    - {from: [22, 0], to: [29, 9], height: 4} # The bluff.
    - {from: [2, 18], to: [20, 18], height: -1}
    - {from: [20, 12], to: [20, 17], height: -1}
creatures: [{id: ann, at: [22, 4]}, {id: bo, at: [9, 18]}, {id: cy, at: [23, 4]}]
`,
    (file, now) => addRoom(file, now, area(10, 2, 16, 8), "shed"),
    (file, now) => drawFence(file, now, [line(3, 13, 14, 13)]),
  );
}

function expectSameFarm(before, after, scale = 1) {
  const [was, is] = [before, after].map(compile);
  const { map } = after;
  // Every wall still belongs to its building.
  expect([map.walls, map.lowWalls, map.solid].flat()).toEqual([]);
  expect(map.doors.filter(({ building }) => building !== 0)).toEqual([]);
  expect(is.ground.buildings.flatMap(({ roof }) => roof).length).toBe(map.roofs.length);
  for (const [i, { at }] of map.objects.entries()) {
    const [old, now] = [was.terrain.grid.center(before.map.objects[i].at), is.terrain.grid.center(at)];
    expect(Math.hypot(old.x * scale - now.x, old.y * scale - now.y)).toBeLessThan(2);
  }
  const heightsOf = ({ terrain, creatures, ground }) =>
    [...creatures, ...ground.objects].map(({ at }) => terrain.heights.at(at));
  expect(heightsOf(is)).toEqual(heightsOf(was));
  const grid = new Grid(map.layout);
  const ditch = new Set(
    cellsIn(mapArea(map))
      .filter((cell) => is.terrain.heights.at(cell) < 0)
      .map(String),
  );
  const reached = [after.creatures[1].at];
  for (const cell of reached) reached.push(...grid.neighbours(cell).filter((next) => ditch.delete(String(next))));
  expect([...ditch]).toEqual([]);
  expect(after.text).toContain("# The bluff.");
  expect(after.warnings).toEqual([]);
}

test.each(PAIRS)(
  "from %s to %s, buildings keep their walls, objects their places, and a ditch is unbroken",
  (from, to) => {
    const before = farm(from);
    expectSameFarm(
      before,
      edited(before.text, (file, now) => changeGrid(file, now, to)),
    );
  },
);

test.each([0.8, 1.5])("so they do when a picture is lined up at %s times the cells", (scale) => {
  const before = farm("square", "picture: {from: [0, 0], to: [30, 22]}");
  const [width, height] = [30, 22].map((side) => Math.ceil(side * scale));
  const laid = { from: [0, 0], to: [30 * scale, 22 * scale], width, height };
  expectSameFarm(
    before,
    edited(before.text, (file, now) => layGridOnPicture(file, now, "square", laid)),
    scale,
  );
});

test.each(RULESETS.map(({ id }) => id))(
  "a switch to %s leaves the ground alone, and carries the house rules for it",
  (rules) => {
    const start = rules === "dnd5e" ? "pf1e" : "dnd5e";
    const { climbing, collapse } = RULESETS.find(({ id }) => id === start).settings;
    const house = `houseRules:
  builds: {hut: {extends: shed, walls: 70}}
  settings: {climbing: {check: ${climbing.check}, dc: ${climbing.dc}}, collapse: {check: ${collapse.check}, dc: 15}}
`;
    const before = edited(
      farm("square").text.replace("square-d20", start).replace("build: shed", "build: hut") + house,
    );
    let account = [];
    const after = edited(before.text, (file, now) => {
      account = changeRules(file, now, rules);
    });
    expect(after.map).toEqual(before.map);
    expect(account.join(" ")).not.toContain("Left out");
    expect(after.book.settings.climbing.dc).toBe(RULESETS.find(({ id }) => id === rules).settings.climbing.dc);
  },
);

test.each(LAYOUTS.slice(1))("a building with slanting walls has no hole in its roof on %s hexes", (layout) => {
  const { map, text } = edited(
    "map: {width: 20, height: 14, walls: [[[12, 3], [17, 5], [15, 11], [10, 9], [12, 3]]]}",
    (file, now) => buildAt(file, now, { x: 13.5, y: 6.5 }, "stone"),
    (file, now) => changeGrid(file, now, layout),
  );
  expect([unroofedRooms(map), map.walls]).toEqual([[], []]);
  expect(compile(edited(text)).ground.buildings[0].roof.length).toBe(map.roofs.length);
});
