import { expect, test } from "vitest";
import { erase } from "../../src/app/edit/changes/erase.ts";
import { drawLine, drawRoom, flipDoor, openSolidCell, paint } from "../../src/app/edit/changes/map.ts";
import { movePiece } from "../../src/app/edit/changes/pieces.ts";
import { removePiece } from "../../src/app/edit/changes/removing.ts";
import { resizeMap } from "../../src/app/edit/switch/actions.ts";
import { cellsIn } from "../../src/grid/cell.ts";
import { Grid } from "../../src/grid/grid.ts";
import { Terrain } from "../../src/grid/terrain/terrain.ts";
import { outlines } from "../../src/view/drawing/outline.ts";
import { edited, line } from "../support/edits.ts";
import { openText } from "../support/encounter.ts";

const WALL =
  "map:\n  width: 9\n  height: 9\n  walls:\n    - [[0, 8], [1, 8]]\n    # The orchard.\n    - [[0, 2], [5, 2]]\n";
const ROWS = "map:\n  rows: |\n    . . . . .\n    # # # + #\n    _ _ o _ _\n";

test("a door drawn on a wall takes its place, and a second takes the first's", () => {
  const door = (file, now) => drawLine(file, now, "doors", line(2, 2, 3, 2));
  const { map } = edited(WALL, door, door);
  expect(map.doors).toMatchObject([{ line: line(2, 2, 3, 2) }]);
  expect(map.walls.slice(1)).toEqual([line(0, 2, 2, 2), line(3, 2, 5, 2)]);
});

test("erasing a piece of a wall keeps the rest, and its comment", () => {
  const { map, text } = edited(WALL, (file, now) => erase(file, now, [{ x: 0.5, y: 2 }]));
  expect(map.walls.slice(1)).toEqual([line(1, 2, 5, 2)]);
  expect(text).toContain("# The orchard.");
});

test("a roof is erased only once nothing is left under it", () => {
  const cellar = "map: {width: 9, height: 9, roofs: [[1, 1]], cellars: [[1, 1]]}";
  const rub = (file, now) => erase(file, now, [{ x: 1.5, y: 1.5 }]);
  expect(edited(cellar, rub).map).toMatchObject({ roofs: [[1, 1]], cellars: [] });
  expect(edited(cellar, rub, rub).map.roofs).toEqual([]);
});

test("on a map of characters, a door opens, and a new one replaces a solid cell in line with its wall", () => {
  const { map, text } = edited(
    ROWS,
    (file, now) => flipDoor(file, now, 0),
    (file, now) => openSolidCell(file, now, "doors", [1, 1]),
  );
  expect(text).toContain("# . # / #");
  expect([map.doors[0].line.from.y, map.doors[0].line.to.y]).toEqual([1.5, 1.5]);
});

test("deleting a creature keeps what the GM did to others after its turn", () => {
  const start = `map: {width: 9, height: 9}
creatures: [{id: a, at: [1, 1], initiative: 2}, {id: b, at: [2, 2], initiative: 1}]
interventions: [{round: 1, after: b, do: set-hp, on: a, hp: 5}, {round: 1, do: set-hp, on: b, hp: 5}]`;
  const { interventions } = edited(start, (file, now) => removePiece(file, now, "b"));
  expect(interventions).toMatchObject([{ after: "a", on: "a", hp: 5 }]);
});

const room = (from, to) => (file, now) =>
  drawRoom(file, now, outlines(new Grid(now.map.layout), cellsIn({ from, to }))[0], { from, to });
const canPass = ({ map }, from, to, open) =>
  new Terrain(map).passage(1).joins(from, to, { doors: map.doors.map(() => open), broken: {} });

test("a room drawn against another leaves its door a door and its window a window", () => {
  const scenario = edited(
    "map: {width: 12, height: 9}",
    room([1, 1], [3, 5]),
    (file, now) => drawLine(file, now, "doors", line(4, 2, 4, 3)),
    (file, now) => drawLine(file, now, "windows", line(4, 4, 4, 5)),
    room([4, 0], [7, 6]),
  );
  expect([true, false].map((open) => canPass(scenario, [3, 2], [4, 2], open))).toEqual([true, false]);
  const alongIt = scenario.map.walls.filter(({ from, to }) => from.x === 4 && to.x === 4);
  expect(alongIt.flatMap(({ from, to }) => Math.min(from.y, to.y)).sort()).toEqual([0, 1, 3, 5, 6]);
});

test.each(["square", "hex"])("so does one against a door that is drawn in characters, on %s cells", (grid) => {
  const rows = ["..#....", "..#....", "..+....", "..#....", "..#...."];
  const scenario = edited(`map: {grid: ${grid}, rows: ${JSON.stringify(rows)}}`, room([3, 1], [5, 3]));
  expect(canPass(scenario, [1, 2], [3, 2], true)).toBe(true);
  expect(canPass(scenario, [5, 2], [6, 2], true)).toBe(false);
});

test("erasing, painting or moving nothing keeps the text as it was typed, and Redo", async () => {
  const typed =
    "rules:   square-d20\nmap: { width: 9, height: 9, fire: [[1, 1]] }\ncreatures: [ { id: a, at: [4, 4] } ]";
  const { encounter, text } = await openText(typed);
  encounter.edit((file) => file.set(["rounds"], 3));
  encounter.undo();
  encounter.edit((file, now) => erase(file, now, [{ x: 6.5, y: 6.5 }]));
  encounter.edit((file, now) => paint(file, now, "fire", [[1, 1]]));
  encounter.edit((file, now) => paint(file, now, "solid", [[4, 4]]));
  encounter.edit((file, now) => movePiece(file, now, "a", [4, 4]));
  expect([text(), encounter.canRedo.value]).toEqual([typed, true]);
});

test("a narrowed map ends its walls at the new edge, and says what it cut off", async () => {
  const { encounter } = await openText(`rules: square-d20
map:
  width: 20
  height: 9
  walls: [[[2, 2], [14, 2], [14, 6], [2, 6]], [[15, 1], [18, 1]], [[10, 7], [10, 9]]]
  doors: [{from: [12, 7], to: [13, 7]}]`);
  resizeMap(encounter, "width", "10");
  await encounter.idle();
  const { walls, doors } = encounter.scenario.value.map;
  expect([walls, doors]).toEqual([[line(2, 2, 10, 2), line(10, 6, 2, 6), line(10, 7, 10, 9)], []]);
  expect(encounter.note.value).toContain("2 walls and 1 door");
});
