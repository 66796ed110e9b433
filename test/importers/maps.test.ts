import { describe, expect, test } from "vitest";
import { Grid } from "../../src/grid/grid.ts";
import { Terrain } from "../../src/grid/terrain/terrain.ts";
import { loadScenario, writeImported } from "../../src/index.ts";
import { imported, png, points, scene, uvtt } from "../support/imports.ts";

const flat = (lines) => lines.map((line) => line.flat().join(" "));

describe("Universal VTT", () => {
  test("the origin is applied, and walls are clipped to the map and counted", () => {
    const line_of_sight = [points(22, 11, 22, 15, 40, 15), points(0, 0, 5, 0), points(19.9, 10, 19.9, 12)];
    const { map, account } = imported({ map: uvtt({ line_of_sight }, [20, 10]) });
    expect(flat(map.walls)).toEqual(["2 1 2 5 10 5", "0 0 0 2"]);
    expect(account).toMatch(/1 wall or door segment: outside the map/);
    expect(account).toMatch(/1 segment was clipped/);
  });

  test.each([
    [false, undefined, false],
    [false, "doors", true],
    [true, "doors", false],
  ])("a portal with closed: %s, read as %s, lets a step through: %s", (closed, portals, passes) => {
    const { scenario } = imported({ map: uvtt({ portals: [{ bounds: points(2, 0, 2, 1), closed }] }) }, { portals });
    const terrain = new Terrain(scenario.map);
    const gates = { doors: scenario.map.doors.map(({ open }) => open), broken: {} };
    expect(terrain.passage(1).canStep([1, 0], terrain.grid.towards("east"), gates)).toBe(passes);
  });

  test("objects are low walls unless they are raised", () => {
    const map = uvtt({ objects_line_of_sight: [points(1, 1, 2, 1)] });
    expect(flat(imported({ map }).map.lowWalls)).toEqual(["1 1 2 1"]);
    expect(flat(imported({ map }, { objects: "walls" }).map.walls)).toEqual(["1 1 2 1"]);
  });

  test.each([
    ["https://maps.example/mill.png", /never fetched/],
    [png(20, 16).toString("base64").slice(0, 60), /cut short/],
    ["@@@@", /damaged/],
  ])("the picture %s is left out, and the walls are kept", (image, why) => {
    const result = imported({ map: uvtt({ image, line_of_sight: [points(1, 1, 2, 1)] }) });
    expect([result.image, result.map.walls.length]).toEqual([undefined, 1]);
    expect(result.account).toMatch(why);
  });

  test("rooms are roofed on request, with their doors counted as shut", () => {
    const map = uvtt({
      line_of_sight: [points(2, 1, 1, 1, 1, 4, 4, 4, 4, 1, 3, 1), points(6, 1, 6, 4, 9, 4, 9, 1)],
      portals: [{ bounds: points(2, 1, 3, 1), closed: false }],
    });
    expect(imported({ map }, { portals: "doors" }).bareRooms).toBe(1);
    expect(imported({ map }, { portals: "doors", roofs: true }).map.roofs).toEqual([{ from: [1, 1], to: [3, 3] }]);
  });
});

describe("Foundry scenes", () => {
  test("padding is rounded as Foundry rounds it, and an offset moves only the picture", () => {
    const walls = [{ c: [600, 225, 675, 225], move: 1, sense: 1 }];
    const { map } = imported({ map: scene({ width: 2100, height: 750, grid: 75, padding: 0.25, shiftX: 15, walls }) });
    expect([map.width, map.height, flat(map.walls), map.picture.from]).toEqual([28, 10, ["0 0 1 0"], [-0.2, 0]]);
  });

  test("walls, windows, low walls and the states of doors", () => {
    const kinds = [{}, { sight: 0 }, { move: 0 }, { flags: { "wall-height": { top: 3 } } }];
    const doors = [0, 1, 2].map((ds) => ({ door: 1, ds }));
    const walls = [...kinds, ...doors].map((kind, i) => ({ c: [100 * i, 0, 100 * i, 100], move: 20, ...kind }));
    const { map } = imported({ map: scene({ walls }) });
    expect([map.walls, map.windows, map.lowWalls].map(flat)).toEqual([["0 0 0 1"], ["1 0 1 1"], ["3 0 3 1"]]);
    expect(map.doors.map(({ open, locked }) => (open ? "open" : locked ? "locked" : "shut"))).toEqual([
      "shut",
      "open",
      "locked",
    ]);
  });

  test("tokens keep their names, sizes and sides, and one on a taken place moves", () => {
    const tokens = [
      { name: "Mira", x: 310, y: 190, disposition: 1 },
      { name: "Ogre", x: 500, y: 500, width: 2, height: 2, disposition: -1 },
      { x: 325, y: 225, width: 0.5, height: 0.5, disposition: 0 },
    ];
    expect(imported({ map: scene({ tokens }) }).creatures).toEqual([
      { name: "Mira", at: [3, 2], team: "party", size: "medium", tactic: "skirmish" },
      { name: "Ogre", at: [5, 5], team: "enemies", size: "large", tactic: "skirmish" },
      { name: "Token", at: [3, 1], team: "neutral", size: "tiny" },
    ]);
  });

  const hexScenes = [2, 3, 4, 5].flatMap((type) =>
    [0, 0.1, 0.25].flatMap((padding) => [false, true].map((legacy) => ({ type, padding, legacy }))),
  );
  test.each(hexScenes)("a token is in its hex, with a wall at its side: %j", ({ type, padding, legacy }) => {
    const size = legacy ? 50 * Math.sqrt(3) : 100;
    const long = (2 * size) / Math.sqrt(3);
    const [line, place] = [5, 6];
    const middle = [(place + (type % 2 === 0 ? 0.5 : 0)) * size, (0.75 * line + 0.5) * long];
    const turned = ([a, b]) => (type < 4 ? [a, b] : [b, a]);
    const [x, y] = turned([middle[0] - size / 2, middle[1] - long / 2]);
    const walls = [{ c: [...turned(middle.with(0, middle[0] + size / 2)), ...turned([middle[0] + size, middle[1]])] }];
    const grid = legacy ? { grid: 100, gridType: type } : { grid: { type, size } };
    const { map, creatures } = imported({ map: scene({ ...grid, padding, walls, tokens: [{ x, y }] }) });
    const centre = new Grid(map.layout).center(creatures[0].at);
    expect(turned([map.walls[0][0][0] - centre.x, map.walls[0][0][1] - centre.y])).toEqual([
      expect.closeTo(0.5, 3),
      expect.closeTo(0, 3),
    ]);
  });

  test("the picture that a scene names can be added, in either order", () => {
    const map = scene({ background: { src: "https://maps.example/old%20mill.png?v=2", offsetX: -20 } });
    expect(imported({ map }).account).toMatch(/add old mill\.png yourself/);
    const both = imported({ "mill.png": png(50, 40), map });
    expect(both.map.picture).toMatchObject({ from: [0.2, 0], to: [10.2, 8], pixels: [50, 40] });
    expect(both.image).toMatch(/^data:image\/png;base64,/);
  });
});

describe("pictures", () => {
  test.each([
    ["mill [12x9].png", {}, [12, 9, [0, 0]]],
    ["mill.png", {}, [6, 5, [0, 0]], 420, 350],
    ["mill.png", { cell: 20, corner: [45, 20] }, [13, 9, [0.75, 0]]],
  ])("%s with %j gets its grid", (name, options, wanted, width = 240, height = 180) => {
    const { map } = imported({ [name]: png(width, height) }, options);
    expect([map.width, map.height, map.picture.from]).toEqual(wanted);
  });

  test.each(["yaml", "json"])("one far over the limit on text is written into %s and read back", (format) => {
    const large = Buffer.concat([png(200, 160), Buffer.alloc(3_000_000)]);
    const { scenario, image } = imported({ map: uvtt({ image: large.toString("base64") }) });
    const text = writeImported(scenario, image, format);
    expect(/base64,([^"\n]+)/.exec(text)[1] === large.toString("base64")).toBe(true);
    expect(loadScenario(text).map.picture).toEqual(scenario.map.picture);
    expect(JSON.stringify(loadScenario(text)).length).toBeLessThan(100_000);
  });

  test.each(["https://maps.example/a.png", "mill.png", "data:image/svg+xml;base64,AAAA"])("%s is refused", (image) => {
    const map = { width: 5, height: 5, picture: { image, to: [5, 5] } };
    expect(() => loadScenario({ rules: "dnd5e", map })).toThrow(/map\.picture\.image: .*never fetched/);
  });
});

test.each([
  ["", /is empty/],
  ["Dear diary", /no format was recognised/],
  ['// my map\n{"a": 1}', /before the JSON/],
  [{ hello: 1 }, /no format that was recognised/],
  [JSON.stringify(uvtt()).slice(0, -9), /cut short/],
  [uvtt({ line_of_sight: [[{ x: 1 }]] }), /line_of_sight\[0\]/],
  [{ resolution: { map_size: { x: 900, y: 9 } } }, /the limit is 500/],
  [scene({ walls: [{ c: [1, 2] }] }), /walls\[0\]\.c/],
  [scene({ walls: ["abc"] }), /Export Data/],
  [scene({ grid: { type: 9, size: 50 } }), /grid types/],
  [Buffer.from("504b0304140000ff", "hex"), /save the sheet as CSV/],
  [png(9, 9).subarray(0, 45), /cut short/],
])("a bad file gets a message that names it and the cause: %#", (content, message) => {
  expect(() => imported({ "bad.file": content })).toThrow(new RegExp(`^bad\\.file.*${message.source}`));
});
