import { describe, expect, test } from "vitest";
import { imported, png, scene } from "../support/imports.ts";
import { area, box, columnsOf, levels, wall } from "../support/scenes.ts";

describe("floors", () => {
  const inn = scene({
    name: "Inn",
    levels,
    initialLevel: "Hall",
    walls: [
      wall(1, { levels: ["Hall"] }),
      wall(2, { levels: ["Cellar"] }),
      wall(3, { levels: ["Loft", "Hall"] }),
      wall(4, { levels: [] }),
    ],
    tokens: [{ name: "Rat", x: 500, y: 500, level: "Cellar", elevation: -10 }],
  });

  test("the one that the scene opens on is taken, and the account names what is on the others", () => {
    const { map, name, account, accounts } = imported({ inn });
    expect([name, columnsOf(map.walls), map.picture.name]).toEqual(["Inn: Hall", [1, 3, 4], "hall.png"]);
    expect(accounts[0].floors).toMatchObject({ names: ["Cellar", "Hall", "Loft"], chosen: "Hall" });
    expect(account).toMatch(/2 other floors \(Cellar, Loft\)/);
    expect(account).toMatch(/Rat: on another floor/);
  });

  test("another is chosen by name, with its own walls, tokens and picture", () => {
    const { map, creatures } = imported({ inn }, { floor: "cellar" });
    expect([columnsOf(map.walls), map.picture.name, map.elevation]).toEqual([[2, 4], "cellar.png", undefined]);
    expect(creatures).toEqual([{ name: "Rat", at: [5, 5], team: "enemies", size: "medium", tactic: "skirmish" }]);
    expect(() => imported({ inn }, { floor: "Lft" })).toThrow(/unknown floor "Lft"; did you mean "Loft"/);
    expect(() => imported({ map: scene() }, { floor: "Loft" })).toThrow(/only one floor/);
  });

  test("of the floors' pictures, its own is taken", () => {
    const pictures = { "hall.png": png(50, 40), "loft.png": png(100, 80) };
    expect(imported({ inn, ...pictures }, { floor: "Loft" }).map.picture.pixels).toEqual([100, 80]);
    expect(imported({ inn, ...pictures }, { floor: "Cellar" }).image).toBeUndefined();
  });

  test("the party's floor comes before the one that the scene opens on", () => {
    const tokens = [{ name: "Mira", x: 0, y: 0, level: "Loft", elevation: 20, disposition: 1 }];
    expect(imported({ inn: { ...inn, tokens } }).name).toBe("Inn: Loft");
  });

  test("the Levels module's floors go by height", () => {
    const between = (x, bottom, top) => wall(x, { flags: { "wall-height": { bottom, top } } });
    const tower = scene({
      flags: {
        levels: {
          sceneLevels: [
            ["10", "19", "Top"],
            ["0", "9", "Foot"],
          ],
        },
      },
      background: { src: "foot.png" },
      walls: [between(1, 0, 9), between(2, 10, 19), between(3, 0, 13), between(4, -10, 0)],
      tiles: [box(2, 2, 4, 4, { elevation: 10, texture: { src: "top.png" } })],
      tokens: [{ name: "Guard", x: 300, y: 300, elevation: 10 }],
    });
    const [foot, top] = [undefined, "Top"].map((floor) => imported({ tower }, { floor }));
    expect([columnsOf(foot.map.walls), foot.creatures, foot.map.picture.name]).toEqual([[1, 3], [], "foot.png"]);
    expect([columnsOf(top.map.walls), columnsOf(top.map.lowWalls), top.creatures[0].altitude]).toEqual([
      [2],
      [3],
      undefined,
    ]);
    expect(top.map.picture).toEqual({ name: "top.png", ...area(2, 2, 6, 6) });
  });
});

test.each([
  [1.5, "m", 3, 1.5],
  [5, "ft", 10, 5],
  [10, "feet", 10, 5],
  [1, "", 2, 1],
])("with %s %s to a cell, a wall of %s is full and one of %s is low", (distance, units, full, low) => {
  const high = (x, bottom, top) => wall(x, { flags: { "wall-height": { bottom, top } } });
  const walls = [high(1, 0, full), high(2, 0, low), high(3, full, 2 * full)];
  const tokens = [{ name: "Bat", x: 0, y: 0, elevation: 2 * full }];
  const { map, creatures } = imported({ map: scene({ grid: { size: 100, distance, units }, walls, tokens }) });
  expect([columnsOf(map.walls), columnsOf(map.lowWalls)]).toEqual([[1], [2]]);
  expect(creatures[0]).toMatchObject({ flying: true, altitude: 4 });
});
