import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addRoom, buildArea, buildAt, drawFence } from "../../src/app/edit/changes/buildings.ts";
import { erase } from "../../src/app/edit/changes/erase.ts";
import { drawLine, openSolidCell, paint } from "../../src/app/edit/changes/map.ts";
import { addObjects, moveObject, setKind } from "../../src/app/edit/changes/objects.ts";
import { addCreature } from "../../src/app/edit/changes/pieces.ts";
import { resize } from "../../src/app/edit/changes/resize.ts";
import { removeThings, setThingKey, thingAt } from "../../src/app/edit/changes/things.ts";
import { moveBuilding, removeBuilding } from "../../src/app/edit/changes/whole-buildings.ts";
import { scenarioWords } from "../../src/app/edit/text/scenario-words.ts";
import { pointAlong } from "../../src/grid/segment.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { area, edited, line } from "../support/edits.ts";

const FIELD = "map: {width: 20, height: 14}\n";
const COTTAGE = `map:
  width: 14
  height: 12
  rows: |
    .......
    .##=##.
    .#___#.
    .#_o_#.
    .##+##.
  buildings: [{id: cottage, from: [2, 2], to: [4, 3]}]
`;
const room =
  (...corners) =>
  (file, now) =>
    addRoom(file, now, area(...corners), "timber");
const door =
  (...ends) =>
  (file, now) =>
    drawLine(file, now, "doors", line(...ends));
const move = (i, from, to) => (file, now) => moveBuilding(file, now, now.map.buildings[i], from, to);
const remove = (i) => (file, now) => removeBuilding(file, now, now.map.buildings[i]);
const click = (x, y) => (file, now) => buildAt(file, now, { x, y }, "stone");
const place =
  (kind, ...corners) =>
  (file, now) =>
    addObjects(file, now, kind, area(...corners));
/** For each building, its lengths of wall, its doors and windows, and its cells of roof. */
const parts = (scenario) =>
  compile(scenario).ground.buildings.map(({ walls, openings, roof }) => [walls.length, openings.length, roof.length]);

describe("making a building", () => {
  test("a new room is one, and a door drawn on its wall is its door", () => {
    const barn = edited(FIELD, room(2, 2, 5, 4), door(3, 5, 4, 5));
    expect(barn.map.buildings).toMatchObject([{ id: "building", build: "timber" }]);
    expect([parts(barn), barn.map.walls, barn.warnings]).toEqual([[[13, 1, 12]], [], []]);
  });

  test("a room inside one is a part of it, and one beside it shares its wall", () => {
    expect(parts(edited(FIELD, room(2, 2, 5, 4), room(2, 2, 3, 4)))).toEqual([[17, 0, 12]]);
    expect(parts(edited(FIELD, room(2, 2, 5, 4), room(6, 2, 7, 4)))).toEqual([
      [14, 0, 12],
      [7, 0, 6],
    ]);
  });

  const TWO_ROOMS = `map:
  width: 12
  height: 9
  walls: [[[1, 1], [7, 1], [7, 6], [4, 6], [4, 4], [1, 4], [1, 1]], [[4, 1], [4, 3]]]
  doors: [{from: [4, 3], to: [4, 4]}]
  objects: [{kind: cart, at: [5, 2]}]
`;
  test("a click takes a room with those that its doors lead to, and roofs them, cart and all", () => {
    const house = edited(TWO_ROOMS, click(2.5, 2.5));
    expect([parts(house), house.map.walls, house.map.buildings[0].build]).toEqual([[[24, 1, 24]], [], "stone"]);
  });

  test("a click on a roofed room leaves its yard open to the sky", () => {
    const house = edited(`${TWO_ROOMS}  roofs: [{from: [1, 1], to: [3, 3]}]\n`, click(2.5, 2.5));
    expect([parts(house), house.map.roofs.length]).toEqual([[[11, 1, 9]], 9]);
  });

  test("walls with a gap need their area dragged out, and open ground makes none", () => {
    const shelter = "map: {width: 9, height: 9, walls: [[[2, 4], [2, 2], [5, 2], [5, 4]]]}\n";
    expect(() => edited(shelter, click(3.5, 3.5))).toThrow("drag out their area");
    expect(parts(edited(shelter, (file, now) => buildArea(file, now, area(2, 2, 4, 3), "shed")))).toEqual([[7, 0, 0]]);
    expect(() => edited(shelter, (file, now) => buildArea(file, now, area(7, 7), "shed"))).toThrow("no wall or roof");
  });

  test("a click on a low wall makes a fence of all that is joined to it", () => {
    const walls =
      "map: {width: 12, height: 9, lowWalls: [[[0, 0], [4, 0], [4, 3]], [[4, 3], [0, 3]], [[8, 1], [8, 6]]]}\n";
    const yard = edited(walls, click(4.1, 1.5));
    expect([parts(yard), yard.map.lowWalls]).toEqual([[[11, 0, 0]], [line(8, 1, 8, 6)]]);
  });

  test("a fence that is drawn on from another is more of that one, and a room beside it has its own wall", () => {
    const fence =
      (...ends) =>
      (file, now) =>
        drawFence(file, now, [line(...ends)]);
    const yard = edited(FIELD, fence(2, 2, 6, 2), fence(6, 2, 9, 5), room(2, 2, 3, 3));
    expect(parts(yard)).toEqual([
      [9, 0, 0],
      [8, 0, 4],
    ]);
  });
});

describe("the older tools in a building", () => {
  test("a wall of solid cells can be erased, pierced, and is not painted twice", () => {
    expect(parts(edited(COTTAGE))).toEqual([[12, 2, 5]]);
    expect(parts(edited(COTTAGE, (file, now) => erase(file, now, [{ x: 1.5, y: 2.5 }])))).toEqual([[11, 2, 5]]);
    const pierced = edited(COTTAGE, (file, now) => openSolidCell(file, now, "doors", [1, 2]));
    expect(pierced.map.doors[0]).toMatchObject({ line: line(1.5, 3, 1.5, 2), building: 0 });
    expect(edited(COTTAGE, (file, now) => paint(file, now, "solid", [[1, 2]])).text).not.toContain("solid");
  });

  test("a fence that is erased at one end no longer claims the cells there", () => {
    const fence = (file, now) => drawFence(file, now, [line(2, 2, 6, 2)]);
    const { map } = edited(FIELD, fence, (file, now) => erase(file, now, [{ x: 5.5, y: 2 }]));
    expect(map.buildings[0].cells.map(([x]) => x)).toEqual([2, 3, 4]);
  });

  test("a building goes with the last of its parts", () => {
    const around = [
      [2.5, 2],
      [3, 2.5],
      [2.5, 3],
      [2, 2.5],
    ].map(([x, y]) => ({ x, y }));
    const walls = (file, now) => erase(file, now, around);
    expect(parts(edited(FIELD, room(2, 2), walls))).toEqual([[0, 0, 1]]);
    expect(
      edited(FIELD, room(2, 2), walls, (file, now) => erase(file, now, [{ x: 2.5, y: 2.5 }])).map.buildings,
    ).toEqual([]);
  });

  test.each([
    ["a building", "buildings: [{from: [15, 1], to: [16, 2]}], walls: [[[15, 1], [17, 1]]]"],
    ["an object", "objects: [{kind: cart, at: [15, 1]}]"],
    ["high ground", "elevation: [{from: [15, 1], to: [16, 2], height: 3}]"],
  ])("narrowing the map does not cut off %s", (_, entry) => {
    const narrow = (width) =>
      edited(`map: {width: 20, height: 9, ${entry}}`, (file, now) => resize(file, now, "width", width));
    expect(() => narrow("16")).toThrow("That would cut off what is at [16, 1]");
    expect(narrow("17").map.width).toBe(17);
  });

  test("a creature is placed beside a tree or a building's wall, and not in it", () => {
    const hero = (at) => (file, now) => addCreature(file, now, { kind: "adventurer", team: "party" }, 1, at);
    const { creatures } = edited(COTTAGE, place("tree", 9, 9), hero([9, 9]), hero([1, 2]));
    expect(creatures.map(({ at }) => String(at)).filter((at) => at === "9,9" || at === "1,2")).toEqual([]);
  });

  test("the text offers builds and kinds of object", () => {
    const scenario = edited(`${FIELD}houseRules: {objects: {well: {extends: rock}}}\n`);
    expect(scenarioWords(scenario, ["map", "buildings", 0, "build"]).values).toContain("shed");
    expect(scenarioWords(scenario, ["map", "objects", 0, "kind"]).values).toContain("well");
  });
});

describe("a whole building", () => {
  test.each(["square", "hex"])("moves on a %s grid with its door, its roof and all that is in it", (grid) => {
    const start = `map: {grid: ${grid}, width: 20, height: 14, objects: [{kind: barrel, at: [3, 3]}]}\ncreatures: [{at: [4, 3]}, {at: [0, 0]}]\n`;
    const before = edited(start, room(2, 2, 5, 4), (file, now) =>
      drawLine(file, now, "doors", now.map.sections[0].line),
    );
    const after = edited(before.text, move(0, [3, 3], [10, 8]));
    expect([parts(after), after.map.walls, after.map.roofs.length]).toEqual([parts(before), [], 12]);
    expect([after.map.objects[0], ...after.creatures].map(({ at }) => at)).toEqual([
      [10, 8],
      [11, 8],
      [0, 0],
    ]);
    expect(after.map.doors.map(({ id }) => id)).toEqual(["door-1"]);
  });

  test("one that is drawn in rows moves off them, and keeps its door's name", () => {
    const moved = edited(COTTAGE, move(0, [0, 0], [6, 5]));
    expect([parts(moved), moved.map.solid, moved.map.cellars]).toEqual([[[12, 2, 5]], [], [[9, 8]]]);
    expect(moved.map.doors).toMatchObject([{ id: "door-3-4", line: line(9, 9.5, 10, 9.5) }]);
  });

  const terrace = () => edited(FIELD, room(2, 2, 5, 4), room(6, 2, 7, 4), door(6, 3, 6, 4)).text;
  test("each keeps a wall that they shared, and shares it again when they meet", () => {
    const apart = edited(terrace(), move(1, [0, 0], [5, 0]));
    expect(parts(apart)).toEqual([
      [13, 1, 12],
      [9, 1, 6],
    ]);
    const again = edited(apart.text, move(1, [5, 0], [0, 0]));
    expect(parts(again)).toEqual(parts(edited(terrace())));
    expect(parts(edited(terrace(), remove(0)))).toEqual([[9, 1, 6]]);
  });

  test("it is not put off the map or on another", () => {
    expect(() => edited(terrace(), move(0, [3, 0], [0, 0]))).toThrow("stick out of the map");
    expect(() => edited(terrace(), move(0, [0, 0], [1, 0]))).toThrow("overlap another building");
  });

  test("removing it leaves bare ground, and none of its pins", () => {
    const { map, pins } = edited(
      `${COTTAGE}hazards: [{kind: tornado, at: [8, 8]}]\npins: [{roll: quality, on: cottage, value: 5}]\n`,
      remove(0),
    );
    expect([map.buildings, map.blocks, map.solid, map.doors, map.windows, map.roofs, map.cellars, pins].flat()).toEqual(
      [],
    );
  });
});

describe("objects", () => {
  test("an area gets rows of them, but for where there is no room", () => {
    const { map } = edited(`${FIELD}creatures: [{at: [4, 1]}]\n`, place("tree", 1, 1, 7, 4));
    expect(map.objects.map(({ at }) => at)).toEqual([
      [1, 1],
      [7, 1],
      [1, 4],
      [4, 4],
      [7, 4],
    ]);
  });

  test("a cart can move by less than its own length, and does not straddle a wall", () => {
    const to = (at) =>
      edited(FIELD, room(8, 2, 12, 6), place("cart", 2, 2), (file, now) =>
        moveObject(file, now, now.map.objects[0], at),
      ).map.objects[0].at;
    expect(to([3, 2])).toEqual([3, 2]);
    expect([6, 8]).toContain(to([7, 4])[0]);
  });

  test("a larger kind shifts to where it has room", () => {
    const { map } = edited(FIELD, place("tree", 19, 13), (file, now) => setKind(file, now, now.map.objects[0], "cart"));
    expect(map.objects).toMatchObject([{ id: "cart", kind: "cart", at: [18, 12] }]);
  });

  test("the others keep their ids, and so their dice, when one is renamed or goes", () => {
    const trees = "map: {width: 9, height: 9, objects: [{kind: tree, at: [1, 1]}, {kind: tree, at: [3, 1]}]}";
    const ids = (change) => edited(trees, change).map.objects.map(({ id }) => id);
    expect(ids((file, now) => removeThings(file, now, "objects", [now.map.objects[0]]))).toEqual(["tree-2"]);
    expect(ids((file, now) => setThingKey(file, now, now.map.objects[0], "name", "Old Oak"))).toEqual([
      "tree",
      "tree-2",
    ]);
  });

  test("a click finds an object before the building that it is in, and where a storm has left it", () => {
    const scenario = edited(FIELD, room(2, 2, 6, 6), place("cart", 3, 3));
    const at = (x, y, world) => thingAt(scenario, { x, y }, world)?.id;
    expect([at(4.5, 4.5), at(6.5, 6.5), at(1.8, 3), at(9, 9)]).toEqual(["cart", "building", "building", undefined]);
    expect(at(11.5, 11.5, { objects: [{ at: [10, 10] }] })).toBe("cart");
  });
});

test.each(["square", "hex"])("on a %s grid, a lone building that is moved away and back is as it was", (grid) => {
  const corner = fc.tuple(fc.integer({ min: 1, max: 11 }), fc.integer({ min: 1, max: 7 }));
  const linesOf = ({ map }) =>
    [...map.sections, ...map.doors].map(({ line, window }) => [window, pointAlong(line, 0.5)]);
  const rounded = (scenario) =>
    linesOf(scenario)
      .map(([window, { x, y }]) => `${window} ${x.toFixed(2)} ${y.toFixed(2)}`)
      .sort();
  const property = fc.property(corner, corner, fc.nat(4), fc.nat(4), fc.nat(99), ([x, y], to, width, height, n) => {
    const opening = (kind) => (file, now) =>
      drawLine(file, now, kind, now.map.sections[n % now.map.sections.length].line);
    const field = `map: {grid: ${grid}, width: 20, height: 14}\n`;
    const before = edited(field, room(x, y, x + width, y + height), opening("doors"), opening("windows"));
    const away = edited(before.text, move(0, [x, y], to));
    expect([parts(away), away.map.walls]).toEqual([parts(before), []]);
    expect(rounded(edited(away.text, move(0, to, [x, y])))).toEqual(rounded(before));
    expect(edited(away.text, remove(0)).text).not.toMatch(/walls|doors|windows|roofs|buildings/);
  });
  fc.assert(property, { seed: 14, numRuns: 20 });
});
