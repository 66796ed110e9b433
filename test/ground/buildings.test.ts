import { describe, expect, test } from "vitest";
import { ids, play, refusal } from "../support/table.ts";
import { HUT, hutMap, last, lostParts, order, RULESETS, report, storm } from "./support.ts";

const INSIDE = { at: [11, 11] };

test.each([
  [95, []],
  [96, ["openingsLost"]],
  [121, ["openingsLost"]],
  [122, ["openingsLost", "roofLost"]],
  [132, ["openingsLost", "roofLost", "wallsDown"]],
])("a timber building of middling quality, in %i mph, loses %j", (mph, parts) => {
  expect(lostParts(storm(mph))).toEqual(parts);
});

test("quality runs from the lower bound to the upper, and is rolled once a fight", () => {
  const roof = (quality, mph) => lostParts(storm(mph, { dice: { quality } })).includes("roofLost");
  expect([roof(1, 104), roof(1, 105), roof(100, 141), roof(100, 142)]).toEqual([false, true, false, true]);
  expect(storm(100, { rounds: 3 }).all("quality")).toHaveLength(1);
});

test("a keep loses only its doors and windows", () => {
  expect(lostParts(storm(300, { map: hutMap({ build: "keep" }) }))).toEqual(["openingsLost"]);
});

test("a funnel takes only what its sweep covers, and a wall of no building stands", () => {
  const map = hutMap(
    {},
    {
      walls: [
        ...hutMap().walls,
        [
          [8, 6],
          [8, 16],
        ],
      ],
    },
  );
  const played = storm(200, { map, t: { at: [7, 7], size: 4 } });
  expect(last(played).buildings[0]).toMatchObject({ roofLost: 1, wallsDown: 2, openingsLost: 0 });
  expect(Object.keys(last(played).broken)).toHaveLength(2);
});

test("a roof that is lifted off harms nobody, and no longer shelters", () => {
  const hail = { kind: "heavy-rain", exposure: { damage: 1 } };
  const hp = (mph) => storm(mph, { a: INSIDE, weather: hail }).a.hp;
  expect([hp(100), hp(125)]).toEqual([200, 199]);
});

test("a wall that falls at the map's west edge strikes no one at the east edge", () => {
  const walls = [
    [
      [0, 10],
      [0, 13],
    ],
  ];
  const map = hutMap({ from: [0, 10], to: [2, 12] }, { walls, windows: [], doors: [], roofs: [] });
  const played = storm(200, { map, t: { at: [0, 8] }, a: { at: [29, 10] }, b: { at: [0, 11] }, dice: { check: 1 } });
  expect(last(played).buildings[0].wallsDown).toBe(3);
  expect(played.a.hp).toBe(200);
  expect(played.b.hp).toBeLessThan(200);
});

describe("a collapse", () => {
  const collapse = (rules, check, options = {}) =>
    storm(200, {
      rules,
      a: { ...INSIDE, skills: { [rules === "dnd5e" ? "dexterity" : "reflex"]: 0 } },
      dice: { check, damage: 20 },
      ...options,
    });

  test.each([
    ["dnd5e", 15, "4d10", 10, []],
    ["dnd5e", 14, "4d10", 20, []],
    ["pf1e", 15, "8d6", 10, ["buried"]],
    ["pf1e", 14, "8d6", 20, ["buried"]],
    ["pf2e-kingmaker", 14, "10d6", 20, ["buried"]],
    ["pf2e-kingmaker", 12, "10d6", 40, ["buried"]],
  ])("%s: a save of %i against %s of 20 loses %i", (rules, check, dice, lost, conditions) => {
    const played = collapse(rules, check, { t: { ring: "none" } });
    expect([played.all("damage")[0].roll.dice, 200 - played.a.hp, ids(played.a)]).toEqual([dice, lost, conditions]);
  });

  test.each(RULESETS)("%s: it falls on one who is inside, once, and a cellar is safe", (rules) => {
    const played = storm(200, {
      rules,
      t: { ring: "none" },
      map: hutMap({}, { cellars: [[10, 10]] }),
      a: INSIDE,
      b: { at: [10, 10] },
    });
    expect(played.all("fallen-on").map(({ on }) => on)).toEqual(["a"]);
  });

  test("a shed's is half the dice", () => {
    expect(collapse("dnd5e", 1, { map: hutMap({ build: "shed" }) }).all("damage")[0].roll.dice).toBe("2d10");
  });

  test("it opens a way through, over difficult ground", () => {
    const played = storm(200, {
      t: { lasts: 1 },
      rounds: 2,
      a: { at: [8, 11] },
      interventions: [order("walk", { to: [15, 11] }, "a", 2)],
      dice: { check: 20 },
    });
    expect([played.a.at, played.all("walk")[0].path.every(([, y]) => Math.abs(y - 11) <= 3)]).toEqual([[15, 11], true]);
    expect(Object.keys(last(played).rubble).length).toBeGreaterThan(9);
  });

  test("a roof falls once its walls are gone, with wallHp too", () => {
    const map = hutMap({}, { buildings: [] });
    const played = (wallHp) =>
      storm(100, {
        map,
        a: INSIDE,
        houseRules: { settings: { wallHp } },
        t: { damage: 10 },
        dice: { check: 1, damage: 20 },
      });
    expect([played(10).a.hp, played(10).all("roof-falls").length, played(11).a.hp]).toEqual([180, 1, 200]);
  });
});

describe("one who is buried", () => {
  const buried = (options) =>
    storm(200, {
      rules: "pf1e",
      rounds: 3,
      t: { lasts: 1, ring: "none" },
      a: { ...INSIDE, team: "party", tactic: "flee", skills: { strength: 0 } },
      dice: { check: 15, damage: 8 },
      ...options,
    });

  test("can only try to dig out, which is hard", () => {
    const played = buried({ interventions: [order("walk", { to: [5, 5] }, "a", 2)] });
    expect([ids(played.a), played.all("dig")[0].contest.target, played.all("not-allowed")[0].reason]).toEqual([
      ["buried"],
      25,
      "it is buried",
    ]);
  });

  test("is dug out by a rescuer", () => {
    expect(ids(buried({ b: { at: [18, 11], team: "party", tactic: "rescue" } }).a)).toEqual([]);
  });
});

test("a wind over the whole map gets to every part within five rounds", () => {
  const blown = (rounds) =>
    last(
      play(".", {
        map: hutMap(),
        rounds,
        wind: "east",
        weather: { kind: "hurricane", mph: 125 },
        dice: { quality: 50 },
      }),
    ).buildings[0].roofLost;
  expect([blown(1), blown(5)]).toEqual([3, 9]);
});

test("one who shelters leaves a roof that has gone for one that has not", () => {
  const map = hutMap({ build: "shed" }, { roofs: [{ from: [10, 10], to: [12, 12] }, [20, 20]] });
  const played = storm(95, {
    map,
    t: { lasts: 1 },
    rounds: 3,
    weather: "heavy-rain",
    a: { ...INSIDE, tactic: "shelter" },
  });
  expect(played.a.at).toEqual([20, 20]);
});

test("on a drawn map, the solid cells around a roof are its walls", () => {
  const played = play("#####.#\n#___+..\n#####..", {
    rules: "dnd5e",
    map: { buildings: [{ ...HUT, from: [1, 1], to: [3, 1] }] },
    t: { at: [0, 0], size: 7, speed: 0, mph: 200 },
  });
  expect(last(played).buildings[0]).toMatchObject({ wallsDown: 11, roofLost: 3, openingsLost: 1 });
});

test("on hexes too", () => {
  const map = hutMap(
    {},
    {
      grid: "hex",
      walls: [
        [
          [10, 8.7],
          [13.5, 8.7],
          [13.5, 11.5],
          [10, 11.5],
          [10, 8.7],
        ],
      ],
      doors: [],
      windows: [],
    },
  );
  const played = storm(200, { map, t: { at: [11, 11], size: 37 } });
  expect(last(played).buildings[0]).toMatchObject({ roofLost: 9, wallsDown: 14 });
});

test("a fence breaks, and harms nobody", () => {
  const map = {
    width: 30,
    height: 24,
    lowWalls: [
      [
        [10, 10],
        [13, 10],
      ],
    ],
    buildings: [{ ...HUT, build: "fence" }],
  };
  const played = storm(75, { map, a: { at: [11, 10] } });
  expect([lostParts(played), played.a.hp]).toEqual([["wallsDown"], 200]);
});

test("buildings enter a round's report, and so the digest, only where there are some", () => {
  expect(report(play("a"))).not.toHaveProperty("buildings");
  expect(storm(60).replay.digest).not.toBe(storm(125).replay.digest);
});

test.each([
  [{ build: "tinber" }, 'did you mean "timber"'],
  [{ to: [40, 12] }, "is off the map"],
  [{ to: undefined }, "two opposite corners"],
  [{ roof: [120, 100, 140] }, "three speeds that rise"],
])("a building with %j is refused", (building, words) => {
  expect(refusal({ rules: "dnd5e", map: hutMap(building) })).toContain(words);
});
