import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { hutMap } from "../ground/support.ts";
import { refusal } from "../support/table.ts";

const fileWith = (map, more = {}) => ({ rules: "dnd5e", map: hutMap({}, map), ...more });
const hut = (keys) => ({ buildings: [{ id: "hut", from: [10, 10], to: [12, 12], ...keys }] });
const hill = (keys) => ({ elevation: [{ from: [1, 1], to: [3, 4], height: 6, ...keys }] });
const tree = (keys) => ({ objects: [{ kind: "tree", at: [1, 1], ...keys }] });

test.each([
  [hut({ build: undefined, Build: "STONE" }), hut({ build: "stone" })],
  [hut({ from: [12, 10], to: "10, 12" }), hut({})],
  [hut({ roof: "120 MPH" }), hut({ roof: [102, 120, 144] })],
  [tree({ kind: "Tree", topples: "70, 80, 90 mph" }), tree({ topples: [70, 80, 90] })],
  [hill({ from: [3, 4], to: [1, 1], height: "6" }), hill({})],
  [hill({ height: "−2 squares" }), hill({ height: -2 })],
])("%j is read as it was meant", (typed, plain) => {
  expect(loadScenario(JSON.stringify(fileWith(typed))).map).toEqual(loadScenario(fileWith(plain)).map);
});

test.each([
  [hut({ kind: "shed" }), 'write "build: shed"'],
  [hut({ at: [10, 10] }), "is placed by two corners"],
  [hut({ roof: true }), "roof: must be the wind that breaks it"],
  [hut({ walls: "never" }), 'or "none" if no wind does'],
  [hut({ walls: [120, 100, 90] }), "three speeds that rise"],
  [hut({ to: [9999, 12] }), "is off the map"],
  [hut({ weight: 1e9 }), "from 0 to 10"],
  [hill({ height: "30 ft" }), "is counted in cells"],
  [hill({ height: 9999 }), "from -500 to 500"],
  [hill({ depth: 2 }), 'give a "height" below 0'],
  [tree({ topples: "193 km/h" }), "from 0 to 1000"],
  [tree({ kind: "cart", at: [29, 1] }), "[30, 1] is off the map"],
  [{ objects: Array(2001).fill({ kind: "tree", at: [1, 1] }) }, "at most 2000 objects"],
  [{ buildings: Array(501).fill({ cells: [[1, 1]] }) }, "at most 500 buildings"],
])("slip %# gets a message that names its cause", (map, message) => {
  expect(refusal(fileWith(map))).toContain(message);
});

test("an altitude is in cells too, and only for one that flies or climbs", () => {
  const aloft = (keys) => refusal(fileWith({}, { creatures: [{ at: [1, 1], ...keys }] }));
  expect(aloft({ flying: true, altitude: "20 feet" })).toContain("is counted in cells");
  expect(aloft({ altitude: 4 })).toContain('goes with "flying" or "climbing"');
});

test.each([
  [{ objects: [...tree().objects, { kind: "cart", at: [0, 0] }] }, ["cart at [0, 0] overlaps tree"]],
  [tree({ kind: "cart", at: [9, 10] }), ["cart at [9, 10] is in a wall or a solid cell"]],
  [{ ...tree(), solid: [[1, 1]] }, ["tree at [1, 1] is in a wall or a solid cell"]],
  [{ buildings: [...hut().buildings, { cells: [[11, 11]] }] }, [expect.stringContaining("hut is listed first")]],
  [tree({ kind: "cart", at: [10, 10] }), []],
])("what lies on top of something else is pointed out: %j", (map, warnings) => {
  expect(loadScenario(fileWith(map)).warnings.map(({ message }) => message)).toEqual(warnings);
});
