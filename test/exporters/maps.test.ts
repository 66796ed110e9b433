import fc from "fast-check";
import { expect, test } from "vitest";
import { barriersOf } from "../../src/exporters/barriers.ts";
import { foundrySceneOf } from "../../src/exporters/foundry.ts";
import { uvttOf } from "../../src/exporters/uvtt.ts";
import { cellsIn, inArea, mapArea } from "../../src/grid/cell.ts";
import { lengthOf, pointAlong } from "../../src/grid/segment.ts";
import { Terrain } from "../../src/grid/terrain/terrain.ts";
import { loadScenario, run } from "../../src/index.ts";
import { hutMap } from "../ground/support.ts";
import { anyFight, check, LAYOUTS } from "../support/arbitrary.ts";
import { imported } from "../support/imports.ts";
import { SHIPPED } from "../support/shipped.ts";

const FORMATS = { "map.json": foundrySceneOf, "map.uvtt": uvttOf };
const formatsFor = ({ map }) => Object.keys(FORMATS).slice(0, map.layout === "square" ? 2 : 1);
const readBack = (name, scenario, world) => imported({ [name]: FORMATS[name](scenario, world) }).scenario;

/**
 * The steps on the map that are stopped, slowed by a low wall or out of sight in one of the two and not in the other.
 * A hex scene begins half a hex earlier than the map, so cells are matched by their centres.
 */
function differences(scenario, world, back) {
  const bare = { difficult: [], clutter: [] };
  const [ours, theirs] = [scenario, back].map(({ map }) => new Terrain({ ...map, ...bare }));
  const gates = { doors: back.map.doors.map(({ open }) => open), broken: {} };
  const shift = back.map.picture.from;
  const area = mapArea(scenario.map);
  const fallen = scenario.map.sections.some(({ low }, i) => low && world.broken[scenario.map.doors.length + i]);
  return cellsIn(area).flatMap((cell) => {
    const centre = ours.grid.center(cell);
    const twin = theirs.grid.cellAt({ x: centre.x + shift.x, y: centre.y + shift.y });
    expect(theirs.grid.center(twin).x).toBeCloseTo(centre.x + shift.x, 3);
    expect(theirs.grid.center(twin).y).toBeCloseTo(centre.y + shift.y, 3);
    if (!ours.narrowest.fits(cell, world)) return [];
    return ours.grid.directions.flatMap((way) => {
      const to = ours.grid.step(cell, way);
      const [a, b] = [
        [ours, cell, world],
        [theirs, twin, gates],
      ].map(([{ narrowest, sight }, at, state]) =>
        [narrowest.canStep(at, way, state), sight.canStep(at, way, state), fallen || narrowest.isSlow(at, way)].join(),
      );
      return a === b || !inArea(to, area) ? [] : [{ from: centre, to: ours.grid.center(to), a, b }];
    });
  });
}

function linesOf({ map }, world, kinds = ["walls", "windows", "lowWalls", "doors"]) {
  const barriers = barriersOf(map, world);
  return kinds.flatMap((kind) => barriers[kind].map((one) => one.line ?? one));
}

function distanceTo(line, { x, y }) {
  const [dx, dy] = [line.to.x - line.from.x, line.to.y - line.from.y];
  const share = ((x - line.from.x) * dx + (y - line.from.y) * dy) / (dx * dx + dy * dy || 1);
  return lengthOf({ from: pointAlong(line, Math.min(1, Math.max(0, share))), to: { x, y } });
}

/** Whether a line whose end had to be rounded to a pixel passes within one of deciding this step. */
function isWithinAPixel({ map }, lines, step) {
  const isRounded = ({ x, y }) =>
    map.layout !== "square" || [x, y].some((n) => Math.abs(n * 100 - Math.round(n * 100)) > 1e-6);
  const corners =
    map.layout === "square"
      ? [
          { x: step.from.x, y: step.to.y },
          { x: step.to.x, y: step.from.y },
        ]
      : [];
  return lines.some(
    (line) =>
      [line.from, line.to].some(isRounded) &&
      ([line.from, line.to].some((end) => distanceTo(step, end) < 0.01) ||
        [step.from, step.to, ...corners].some((centre) => distanceTo(line, centre) < 0.01)),
  );
}

test("read back, any fight's map stops, slows and hides the same steps as its world does", () => {
  const seen = new Set();
  check(
    fc.property(anyFight, fc.nat(5), (file, round) => {
      const scenario = loadScenario(file);
      // A line of no length can be written, but no other tool has one.
      fc.pre(linesOf(scenario, { doors: [], broken: {} }).every((line) => lengthOf(line) > 0));
      const world = run(scenario).snapshots[round];
      for (const name of formatsFor(scenario)) {
        const found = differences(scenario, world, readBack(name, scenario, world));
        expect(found.filter((step) => !isWithinAPixel(scenario, linesOf(scenario, world), step))).toEqual([]);
      }
      seen.add(scenario.map.layout).add(Object.keys(world.broken).length > 0 ? "wrecked" : "whole");
    }),
    50,
  );
  expect([...seen].sort()).toEqual([...LAYOUTS, "whole", "wrecked"].sort());
});

test.each(SHIPPED)("$name reads back, but for a door or a fence on the very centre of a hex", ({ scenario }) => {
  const { snapshots } = run(scenario);
  for (const world of [snapshots[0], snapshots.at(-1)])
    for (const name of formatsFor(scenario)) {
      const loose = scenario.map.layout === "square" ? [] : linesOf(scenario, world, ["doors", "lowWalls"]);
      const found = differences(scenario, world, readBack(name, scenario, world));
      expect(found.filter((step) => !isWithinAPixel(scenario, loose, step))).toEqual([]);
    }
});

const hut = (more = {}, rules = "dnd5e") => loadScenario({ rules, map: hutMap({}, more) });
const WHOLE = { doors: [false], broken: {} };

test.each(Object.keys(FORMATS))("in %s a door is shut, open, locked or gone, and a window stays one", (name) => {
  const doorsOf = (scenario, world) =>
    readBack(name, scenario, world).map.doors.map(({ open, locked }) => [open, locked]);
  const locked = hut({ doors: [{ from: [11, 13], to: [12, 13], locked: true }] });
  expect(doorsOf(hut(), WHOLE)).toEqual([[false, false]]);
  expect(doorsOf(hut(), { doors: [true], broken: {} })).toEqual([[true, false]]);
  expect(doorsOf(locked, WHOLE)).toEqual([[false, true]]);
  expect(doorsOf(hut(), { doors: [false], broken: { 0: true } })).toEqual([]);
  expect(readBack(name, hut(), WHOLE).map.windows).toEqual([{ from: { x: 13, y: 11 }, to: { x: 13, y: 12 } }]);
});

test("a hidden door is a secret one in Foundry, and a wall in Universal VTT until it opens", () => {
  const scenario = hut({ doors: [{ from: [11, 13], to: [12, 13], hidden: true }] });
  expect(foundrySceneOf(scenario, WHOLE).walls.at(-1)).toMatchObject({ c: [1100, 1300, 1200, 1300], door: 2 });
  const back = readBack("map.uvtt", scenario, WHOLE);
  expect([back.map.doors, differences(scenario, WHOLE, back)]).toEqual([[], []]);
  expect(readBack("map.uvtt", scenario, { doors: [true], broken: {} }).map.doors).toMatchObject([{ open: true }]);
});

test("a wall's pieces, and the sides of solid cells, are joined into straight walls", () => {
  expect(barriersOf(hut().map, WHOLE).walls).toHaveLength(6);
  const block = loadScenario({ rules: "dnd5e", map: { width: 9, height: 9, solid: [{ from: [2, 2], to: [5, 4] }] } });
  expect(barriersOf(block.map, WHOLE).walls.map(lengthOf)).toEqual([4, 3, 4, 3]);
});

test("a walled edge is a wall around the map", () => {
  const cave = loadScenario({ rules: "dnd5e", map: { width: 9, height: 5, edge: "wall" } });
  expect(barriersOf(cave.map, WHOLE).walls.map(lengthOf)).toEqual([9, 5, 9, 5]);
});

test("a Foundry scene has whole pixels, and its game's units", () => {
  const scene = foundrySceneOf(
    hut({
      walls: [
        [
          [0.123, 0.456],
          [3.333, 2.777],
        ],
      ],
    }),
    WHOLE,
  );
  expect(scene).toMatchObject({ width: 3000, height: 2400, grid: { type: 1, size: 100, distance: 5, units: "ft" } });
  expect(scene.walls[0].c).toEqual([12, 46, 333, 278]);
  expect(foundrySceneOf(hut({}, "square-d20"), WHOLE).grid).toMatchObject({ distance: 1, units: "squares" });
});

test("a portal's position and rotation are those of its bounds", () => {
  const end = fc.tuple(fc.nat(9), fc.nat(9));
  check(
    fc.property(end, end, (from, to) => {
      fc.pre(String(from) !== String(to));
      const scenario = loadScenario({ rules: "dnd5e", map: { width: 9, height: 9, doors: [{ from, to }] } });
      const [{ position, rotation }] = uvttOf(scenario, WHOLE).portals;
      expect(position).toEqual({ x: (from[0] + to[0]) / 2, y: (from[1] + to[1]) / 2 });
      expect(rotation).toBeCloseTo(Math.atan2(to[1] - from[1], to[0] - from[0]), 5);
    }),
    40,
  );
});

test("hexes are refused as Universal VTT, with what to use instead", () => {
  const hexes = loadScenario({ rules: "hex-pool", map: { width: 9, height: 9 } });
  expect(() => uvttOf(hexes, WHOLE)).toThrow(/only squares.*Foundry scene/);
});
