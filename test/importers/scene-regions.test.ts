import { describe, expect, test } from "vitest";
import { Grid } from "../../src/grid/grid.ts";
import { loadScenario } from "../../src/index.ts";
import { imported, scene } from "../support/imports.ts";
import { area, levels, rectangle, region } from "../support/scenes.ts";

describe("regions", () => {
  const roofs = (...shapes) => imported({ map: scene({ regions: [region("suppressWeather", shapes)] }) }).map.roofs;

  test("one that keeps off the weather is a roof, and a hole cuts only the shapes before it", () => {
    const hole = rectangle(2, 0, 2, 1, { hole: true });
    expect(roofs(rectangle(0, 0, 5, 1), hole, rectangle(3, 0, 1, 1))).toEqual([area(0, 0, 1, 0), area(3, 0, 4, 0)]);
  });

  test.each([
    [rectangle(2, 3, 4, 2, { rotation: 90 }), [area(3, 2, 4, 5)]],
    [rectangle(2, 3, 4, 2, { rotation: 90, anchorX: 0, anchorY: 0 }), [area(0, 3, 1, 6)]],
    [{ type: "circle", x: 300, y: 300, radius: 120 }, [area(2, 2, 3, 3)]],
    [{ type: "ellipse", x: 350, y: 350, radiusX: 220, radiusY: 60, rotation: 90 }, [area(3, 1, 3, 5)]],
    [{ type: "polygon", points: [0, 0, 220, 0, 0, 220] }, [area(0, 0, 1, 0), area(0, 1, 0, 1)]],
    [{ type: "line", x: 100, y: 150, length: 300, width: 100 }, [area(1, 1, 3, 1)]],
    [{ type: "cone", x: 0, y: 150, radius: 300, angle: 30 }, [area(0, 1, 2, 1)]],
    [
      { type: "ring", x: 150, y: 150, radius: 100, innerWidth: 20, outerWidth: 60 },
      [area(0, 0, 2, 0), area(0, 1, 0, 1), area(2, 1, 2, 1), area(0, 2, 2, 2)],
    ],
  ])("the shape %j", (shape, wanted) => expect(roofs(shape)).toEqual(wanted));

  test.each([2, 3, 4, 5])("on hexes of type %i, it covers the hex of a token that stands in it", (type) => {
    const tokens = [{ x: 400, y: 300 }];
    const { map, creatures } = imported({
      map: scene({
        grid: { type, size: 100 },
        tokens,
        regions: [region("suppressWeather", [rectangle(3.5, 2.5, 2, 2)])],
      }),
    });
    const cells = loadScenario({ rules: "hex-pool", map }).map.roofs;
    expect(cells).toContainEqual(creatures[0].at);
    expect(Math.max(...cells.map((cell) => new Grid(map.layout).steps(cell, creatures[0].at)))).toBe(1);
  });

  test("one that is switched off, on another floor or under the ground does nothing", () => {
    const shapes = [rectangle(0, 0, 2, 2)];
    const regions = [
      { shapes, behaviors: [{ type: "suppressWeather", disabled: true }] },
      region("suppressWeather", shapes, { levels: ["Loft"] }),
      region("suppressWeather", shapes, { elevation: { bottom: -10, top: 0 } }),
    ];
    expect(imported({ map: scene({ levels, regions }) }).map.roofs).toBeUndefined();
  });

  test.each([
    ["modifyMovementCost", { difficulties: { walk: 2 } }, {}, true],
    ["modifyMovementCost", { difficulties: { walk: 1, fly: 2 } }, {}, false],
    ["dnd5e.difficultTerrain", {}, {}, true],
    ["dnd5e.difficultTerrain", {}, { elevation: { bottom: 10, top: 20 } }, false],
    ["environmentFeature", { terrain: { difficult: 1 } }, {}, true],
    ["environmentFeature", { terrain: { difficult: 0 } }, {}, false],
  ])("%s with %j and %j is difficult ground: %s", (type, system, rest, isDifficult) => {
    const { map } = imported({ map: scene({ regions: [region(type, [rectangle(1, 1, 2, 1)], rest, system)] }) });
    expect(map.difficult).toEqual(isDifficult ? [area(1, 1, 2, 1)] : undefined);
  });

  test("an upper floor is a roof to the one below, and high ground with a drop around it", () => {
    const regions = [
      region("defineSurface", [rectangle(2, 2, 3, 3)], { levels: ["Loft"] }, { placement: "bottom", move: true }),
    ];
    const tokens = [
      { name: "Archer", x: 300, y: 300, level: "Loft", elevation: 20 },
      { name: "Owl", x: 700, y: 300, level: "Loft", elevation: 30 },
    ];
    const [hall, loft] = ["Hall", "Loft"].map((floor) =>
      imported({ map: scene({ levels, regions, tokens }) }, { floor }),
    );
    expect([hall.map.roofs, hall.map.elevation]).toEqual([[area(2, 2, 4, 4)], undefined]);
    expect([loft.map.roofs, loft.map.elevation]).toEqual([undefined, [{ ...area(2, 2, 4, 4), height: 4 }]]);
    expect(loft.creatures.map(({ altitude }) => altitude)).toEqual([undefined, 6]);
  });
});

test.each([
  ["rainStorm", "square-d20", ["heavy-rain"]],
  ["rainStorm", "pf2e-kingmaker", ["heavy-downpour"]],
  ["blizzard", "dnd5e", ["heavy-snow"]],
  ["fog", "dnd5e", ["fog"]],
  ["leaves", "square-d20", undefined],
])("the weather %s is, in %s, %j", (effect, rules, wanted) => {
  const { weather, account } = imported({ map: scene({ weather: effect }) }, { rules });
  expect(weather).toEqual(wanted);
  expect(account).toContain(`${wanted ? "Check:" : "Left out"} its weather, ${effect}`);
});
