import { describe, expect, test } from "vitest";
import { cellNumbered } from "../../src/grid/cell.ts";
import { run } from "../../src/index.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { newIn } from "../../src/scenario/game/flags.ts";
import { roundsOn } from "../../src/scenario/game/recast.ts";
import { takeBack } from "../../src/table/play.ts";
import { hutMap } from "../ground/support.ts";
import { gameOf } from "./support.ts";

// In round 1 the funnel flattens the hut, fells the first two trees to the north and throws the cart 3 squares north.
const FARM = {
  rules: "dnd5e",
  map: hutMap(
    {},
    {
      objects: [
        { kind: "tree", at: [8, 8] },
        { kind: "tree", at: [25, 20] },
        { id: "oak", kind: "tree", at: [14, 8] },
        { id: "wain", kind: "cart", at: [9, 7] },
      ],
    },
  ),
  creatures: [{ id: "ann", name: "Ann", at: [20, 20] }],
  hazards: [{ id: "t", kind: "tornado", at: [8, 8], size: 7, speed: 0, mph: 200, throw: 3, lasts: 1 }],
  pins: Object.entries({ quality: 50, "throw-direction": 1 }).map(([roll, value]) => ({ roll, value })),
};
const wrecked = gameOf(FARM).playTo(2);
const FLAT = { quality: 50, openingsLost: 2, roofLost: 9, wallsDown: 10 };

const cells = ({ world, scenario }, key) => newIn(world[key]).map((number) => cellNumbered(scenario.map, number));
const toppledAt = ({ world }) => world.objects.filter(({ status }) => status === "toppled").map(({ at }) => at);
const isOpen = ({ world, scenario }, at) => compile(scenario).terrain.passage(1).fits(at, world);
const past = ({ game, scenario }, type) => roundsOn(game, scenario)[1].events.filter((one) => one.type === type);

describe("objects in mid-game", () => {
  test("one that is taken out of the list does not hand its fall to the next, whose made-up id it had", () => {
    const after = wrecked.edit(({ map }) => map.objects.shift());
    expect(after.told).toEqual(["The tree at [8, 8] is taken out of the game. Its wreckage stays."]);
    expect(after.of("tree")).toMatchObject({ at: [25, 20], status: "standing", quality: null });
    expect([isOpen(after, [25, 20]), isOpen(after, [14, 8])]).toEqual([false, true]);
    expect(past(after, "topple").map(({ object }) => object)).toEqual(["oak", "wain"]);
  });

  test("another order changes nothing, and the past is shown on the right ones", () => {
    const after = wrecked.edit(({ map }) => map.objects.reverse());
    expect([after.told, toppledAt(after)]).toEqual([[], toppledAt(wrecked).toReversed()]);
    const { objects } = compile(after.scenario).ground;
    for (const { object, gate, from } of past(after, "topple"))
      expect(objects.find(({ id }) => id === object)).toMatchObject({ gate, at: from });
  });

  test("a toppled one stays toppled when it is moved, renamed or given another kind", () => {
    const moved = wrecked.edit(({ map }) => Object.assign(map.objects[2], { at: [2, 2] }));
    expect(moved.told).toEqual(["The oak at [14, 8] is now at [2, 2], and is still toppled."]);
    expect(isOpen(moved, [2, 2])).toBe(true);
    expect(wrecked.edit(({ map }) => Object.assign(map.objects[2], { id: "elm" })).of("elm").status).toBe("toppled");
    const barrel = wrecked.edit(({ map }) => Object.assign(map.objects[3], { kind: "barrel" }));
    expect(barrel.of("wain")).toMatchObject({ status: "toppled", at: [9, 4] });
  });

  test("a new one stands, and nobody is left inside it, dead or alive", () => {
    const walked = wrecked.move({ do: "move", on: "ann", to: [3, 3] });
    for (const game of [walked, walked.move({ do: "set-hp", on: "ann", hp: -500 })]) {
      const after = game.edit(({ map }) => map.objects.unshift({ kind: "rock", at: [3, 3] }));
      expect(after.told).toEqual(["The rock appears at [3, 3].", expect.stringMatching(/^Ann has no room/)]);
      expect(isOpen(after, after.of("ann").at)).toBe(true);
    }
  });

  test("a wood gets one line, and one that was thrown is not left inside a new wall", () => {
    const wood = Array.from({ length: 9 }, (_, x) => ({ kind: "tree", at: [x, 0] }));
    expect(wrecked.edit(({ map }) => map.objects.push(...wood)).told).toEqual(["9 objects appear."]);
    const after = wrecked.edit(({ map }) => Object.assign(map, { solid: [[9, 4]] }));
    expect(compile(after.scenario).ground.objects[3].passage.fits(after.of("wain").at, after.world)).toBe(true);
  });
});

describe("buildings in mid-game", () => {
  const SHED = [
    [1, 1],
    [4, 1],
  ];

  test("a new one is whole, though its walls come first, and the ruin stays one", () => {
    const after = wrecked.edit(({ map }) => {
      map.walls.unshift(SHED);
      map.doors.unshift({ from: [4, 1], to: [5, 1] });
      map.buildings.unshift({ build: "shed", from: [1, 1], to: [4, 2] });
    });
    expect(after.told).toEqual(["The building at [1, 1] is added, with the build shed."]);
    expect(after.world.buildings).toMatchObject([{ wallsDown: 0, openingsLost: 0, quality: null }, FLAT]);
    const gates = (parts) => parts.map(({ gate }) => gate);
    expect(gates(past(after, "ruin")[0].walls)).toEqual(gates(compile(after.scenario).ground.buildings[1].walls));
  });

  test("it keeps its damage under another build or id, and with its walls drawn the other way round", () => {
    const after = wrecked.edit(({ map }) => {
      Object.assign(map.buildings[0], { id: "hall", build: "keep" });
      for (const wall of map.walls) wall.reverse();
    });
    expect(after.told).toEqual(["The hall at [10, 10] now has the build keep, and keeps its damage."]);
    expect(after.of("hall")).toMatchObject(FLAT);
  });

  test("one that is moved with its walls takes its damage along", () => {
    const down = ([x, y]) => [x, y + 1];
    const after = wrecked.edit(({ map }) => {
      for (const key of ["walls", "windows"]) map[key] = map[key].map((line) => line.map(down));
      for (const [one] of [map.doors, map.roofs, map.buildings])
        Object.assign(one, { from: down(one.from), to: down(one.to) });
    });
    expect(after.told).toEqual(["The hut is now at [10, 11], and keeps its damage."]);
    expect(after.of("hut")).toMatchObject(FLAT);
    expect(cells(after, "roofless")).toEqual(cells(wrecked, "roofless").map(down));
  });

  test("the GM is told that the walls and roof of one that is removed are whole again, and typing it back undoes that", () => {
    const after = wrecked.edit(({ map }) => map.buildings.pop());
    expect(after.told).toEqual([
      "The hut at [10, 10] is no longer a building.",
      "What can no longer break is whole again: 11 squares of wall and 9 squares of roof.",
    ]);
    expect([cells(after, "roofless"), after.world.rubble]).toEqual([[], wrecked.world.rubble]);
    expect(gameOf(FARM, after.game).world).toEqual(wrecked.world);
  });

  test("walls and a roof that are erased, and drawn again after a step, are whole", () => {
    const { walls, roofs } = FARM.map;
    const erased = wrecked.edit(({ map }) => Object.assign(map, { walls: [], roofs: [] }));
    const redrawn = erased.accept().edit(({ map }) => Object.assign(map, { walls, roofs }));
    expect(redrawn.world.buildings[0]).toMatchObject({ roofLost: 0, wallsDown: 0 });
  });

  test("solid cells that have fallen stay open when others are added before them", () => {
    const tower = {
      ...FARM,
      map: { width: 30, height: 24, solid: [[9, 9]], buildings: [{ from: [5, 5], to: [9, 9] }] },
    };
    const after = gameOf(tower)
      .playTo(2)
      .edit(({ map }) => map.solid.unshift([5, 5]));
    expect([isOpen(after, [9, 9]), isOpen(after, [5, 5])]).toEqual([true, false]);
  });

  test("a wall that was broken by a blow counts against the building that it is made part of", () => {
    const loose = { ...FARM, map: hutMap({}, { buildings: [] }), houseRules: { settings: { wallHp: 1 } } };
    const after = gameOf(loose)
      .playTo(2)
      .edit(({ map }) => Object.assign(map, hutMap()));
    expect(after.of("hut")).toMatchObject({ ...FLAT, quality: null });
  });

  test("another width leaves the wreckage in its cells, and drops only what is off the map", () => {
    const wider = wrecked.edit(({ map }) => Object.assign(map, { width: 41 }));
    for (const key of ["roofless", "rubble"]) expect(cells(wider, key)).toEqual(cells(wrecked, key));
    const narrow = wrecked.edit((file) => {
      Object.assign(file.map, { width: 14, objects: [] });
      file.creatures = [];
    });
    expect(cells(narrow, "rubble")).toEqual(cells(wrecked, "rubble").filter(([x]) => x < 14));
  });

  test("the rounds that were played keep their outcome, and the storm can be taken back after an edit", () => {
    const after = wrecked.edit(({ map }) => map.objects.shift());
    expect(run(after.scenario).rounds[1]).toEqual(run(wrecked.scenario).rounds[1]);
    let { game } = after;
    while (game.steps.length > 1) game = takeBack(game);
    expect(toppledAt(gameOf(after.file, game))).toEqual([]);
  });
});

describe("heights in mid-game", () => {
  // Ann is 2 squares up a cliff of 9, and the owl 4 above the ground.
  const HILL = {
    rules: "dnd5e",
    map: { width: 12, height: 9, elevation: [{ from: [5, 0], to: [11, 8], height: 9 }] },
    creatures: [
      { id: "ann", name: "Ann", at: [4, 4], climbing: true, altitude: 2 },
      { id: "owl", name: "Owl", at: [7, 1], flying: true, altitude: 4 },
    ],
  };
  const hill = gameOf(HILL).playTo(1);

  test("when the cliff goes, its climber is set down unhurt, and a flyer keeps its altitude", () => {
    const after = hill.edit(({ map }) => map.elevation.pop());
    expect(after.told).toEqual(["Ann is set down on the ground.", "The ground under Owl is now at height 0."]);
    expect(after.of("ann")).toMatchObject({ altitude: 0, conditions: [], hp: hill.of("ann").hp });
    expect(after.of("owl").altitude).toBe(4);
  });

  test("a climber stays as high as it was when the ground below it rises", () => {
    const after = hill.edit(({ map }) => map.elevation.push({ from: [4, 4], height: 1 }));
    expect(after.told).toEqual(["The ground under Ann is now at height 1.", "Ann is now 1 square above the ground."]);
  });

  test("a new altitude is so now, and one that no longer flies is set down", () => {
    expect(hill.edit(({ creatures }) => Object.assign(creatures[1], { altitude: 7 })).of("owl").altitude).toBe(7);
    const after = hill.edit(({ creatures }) => Object.assign(creatures[1], { flying: false, altitude: 0 }));
    expect([after.told, after.of("owl").altitude]).toEqual([["Owl is set down on the ground."], 0]);
  });
});

test("a devil stays one through an edit, until its funnel can no longer be one", () => {
  const hazards = [{ id: "t", kind: "tornado", at: [0, 0], speed: 0, forms: ["sand"] }];
  const devil = gameOf({ ...FARM, pins: [], map: { width: 30, height: 24, sand: [[0, 0]] }, hazards }).playTo(2);
  expect(devil.edit((file) => file.hazards.unshift({ kind: "tornado", at: [20, 0] })).of("t").form).toBe("sand");
  const after = devil.edit((file) => delete file.hazards[0].forms);
  expect([after.told, after.of("t").form]).toEqual([["The tornado is no longer a devil."], null]);
});
