import { describe, expect, test } from "vitest";
import { houseRules, loadScenario } from "../../src/index.ts";
import { D8, play, refusal } from "../support/table.ts";
import { order, RULESETS, report, storm } from "./support.ts";

const yard = (objects, more = {}) => ({ grid: "square", width: 30, height: 24, objects, ...more });
const CART = { id: "wain", kind: "cart", at: [10, 10] };
const OAK = { id: "oak", kind: "tree", at: [10, 10] };
const blow = (mph, objects, { map, t, dice, ...options } = {}) =>
  storm(mph, {
    map: yard(objects, map),
    t: { at: [10, 10], size: 1, throw: 6, ...t },
    dice: { "throw-direction": D8.east, ...dice },
    ...options,
  });
const first = (played) => report(played).objects[0];

test("a cart goes at about 110 mph, by the hazard's own throw, and only once", () => {
  expect(first(blow(109, [CART]))).toEqual({ id: "wain", at: [10, 10], status: "standing" });
  expect(first(blow(110, [CART], { rounds: 3 }))).toEqual({ id: "wain", at: [16, 10], status: "toppled" });
});

test("it smashes against the first wall", () => {
  const played = blow(200, [CART], {
    map: {
      walls: [
        [
          [15, 5],
          [15, 15],
        ],
      ],
    },
  });
  expect([first(played).at, played.log]).toEqual([[13, 10], expect.stringContaining("smashes against a wall")]);
});

test("or against a cliff", () => {
  const played = blow(200, [CART], { map: { elevation: [{ from: [15, 0], to: [20, 23], height: 2 }] } });
  expect([first(played).at, played.log]).toEqual([[13, 10], expect.stringContaining("smashes against a cliff")]);
});

test("the briefing lists an object that a house rule or its own entry has changed", () => {
  const briefing = (object, rules) =>
    houseRules(loadScenario({ rules: "dnd5e", houseRules: rules, map: yard([{ ...CART, ...object }]) }));
  expect(briefing({})).toEqual([]);
  expect(briefing({ weight: 2 })).toEqual(["A cart has weight 2 (not 1)."]);
  expect(briefing({}, { objects: { cart: { weight: 2 } } })).toEqual(["A cart has weight 2 (not 1)."]);
});

test.each(RULESETS)("%s: it strikes the first creature in its way, and no other", (rules) => {
  const played = blow(200, [CART], {
    rules,
    t: { ring: "none" },
    a: { at: [15, 11] },
    b: { at: [17, 10] },
    dice: { check: 1 },
  });
  expect([first(played).at, played.a.hp < 200, played.b.hp]).toEqual([[13, 10], true, 200]);
});

test("a tree falls along four cells, on all who are under it", () => {
  const played = blow(91, [OAK], { a: { at: [12, 10] }, b: { at: [14, 10] }, c: { at: [15, 10] }, dice: { check: 1 } });
  expect([played.all("wreckage").map(({ on }) => on), first(played).at]).toEqual([
    ["a", "b"],
    [10, 10],
  ]);
});

test("a rock never goes, and nothing in a cellar does", () => {
  expect(first(blow(900, [{ ...OAK, kind: "rock" }])).status).toBe("standing");
  expect(first(blow(900, [{ ...OAK, kind: "barrel" }], { map: { cellars: [[10, 10]] } })).status).toBe("standing");
});

describe("while it stands", () => {
  const lane = (kind, options) =>
    play("a....b\n######", {
      rules: "dnd5e",
      ...options,
      map: { edge: "wall", objects: [{ kind, size: "medium", at: [2, 0] }] },
    });

  test.each([
    ["tree", 0],
    ["cart", 0],
    ["barrel", 3],
  ])("a walk of 4 cells' movement past a %s gets to %i", (kind, x) => {
    expect(lane(kind, { a: { speed: 2 }, interventions: [order("walk", { to: [4, 0] })] }).a.at[0]).toBe(x);
  });

  test.each([
    ["tree", 200],
    ["cart", 197],
  ])("a shot past a %s leaves %i", (kind, hp) => {
    const a = { team: "party", tactic: "fight", attacks: [{ attack: 30, damage: 3, range: 9 }] };
    expect(lane(kind, { a, b: { team: "foes" }, dice: { attack: 10 } }).b.hp).toBe(hp);
  });

  test("nobody can start in it", () => {
    expect(refusal({ rules: "dnd5e", map: yard([OAK]), creatures: [{ id: "a", at: [10, 10] }] })).toContain(
      "overlaps oak",
    );
  });
});

test("wreckage makes debris around the funnel, for two moves, and a roof keeps it off", () => {
  const played = blow(200, [{ ...OAK, kind: "barrel" }], {
    rounds: 4,
    map: { roofs: [[10, 8]] },
    a: { at: [10, 13] },
    b: { at: [10, 8] },
    c: { at: [10, 14] },
  });
  expect(played.all("debris").map(({ on }) => on)).toEqual(["a", "a"]);
});

test("one whom the funnel has met faces no debris, wherever it lands", () => {
  const played = blow(200, [{ ...OAK, kind: "barrel" }], {
    rules: "dnd5e",
    a: { at: [11, 11] },
    t: { size: 2, throw: 2, upTo: "medium" },
    dice: { check: 1, "throw-direction": D8.north },
  });
  expect([played.a.at, played.all("debris")]).toEqual([[11, 9], []]);
});

test("a house rule can define one", () => {
  const houseRules = { objects: { statue: { extends: "post", topples: 100, length: 2 } } };
  expect([99, 100].map((mph) => first(blow(mph, [{ ...OAK, kind: "statue" }], { houseRules })).status)).toEqual([
    "standing",
    "toppled",
  ]);
});

describe("last resorts", () => {
  const cornered = (rules, map, check, a = {}) =>
    play(".", {
      rules,
      rounds: 2,
      map: yard([], map),
      a: { at: [12, 10], speed: 1, tactic: "flee", ...a },
      t: { at: [-5, 7], size: 7, speed: 8, path: [[30, 7]], mph: 60, ring: "none" },
      pins: rules === "dnd5e" ? [{ roll: "check", nth: 2, value: 20 }] : [],
      dice: { check, attack: check },
    });
  const TREE = { objects: [{ kind: "tree", at: [14, 10] }] };
  const DITCH = { elevation: [{ from: [13, 0], to: [13, 23], height: -1 }] };

  test.each([
    [TREE, "holds-on"],
    [DITCH, "lies-flat"],
  ])("one who cannot get clear uses %j, for +4", (map, rule) => {
    const thrown = (check) => cornered("pf1e", map, check, { skills: { strength: 0 } });
    expect([thrown(16).all(rule).length, thrown(16).all("throw").length, thrown(15).all("throw").length]).toEqual([
      1, 0, 1,
    ]);
  });

  test("nobody braces against a devil that lifts no one, nor in the corner at a cliff's foot", () => {
    const braces = (kind, map) =>
      play(".", {
        rules: "square-d20",
        rounds: 2,
        map: yard([], map),
        a: { at: [12, 10], speed: 1, tactic: "flee" },
        t: { kind, at: [-5, 7], size: 7, speed: 8, path: [[30, 7]], mph: 60 },
      }).all("brace").length;
    const elevation = [
      { from: [13, 0], to: [20, 23], height: 3 },
      { from: [0, 0], to: [20, 9], height: 3 },
    ];
    expect([braces("tornado", TREE), braces("snow-devil", TREE), braces("tornado", { elevation })]).toEqual([1, 0, 0]);
  });

  test("in 5e that is advantage, and against an attack it is 4 off the roll, or 2 dice", () => {
    expect(cornered("dnd5e", TREE, 1).all("throw")).toEqual([]);
    expect(cornered("square-d20", TREE, 7).all("attack")[0]).toMatchObject({
      hit: false,
      contest: { roll: { total: 21 } },
    });
    expect(cornered("hex-pool", TREE, 3).all("attack")[0].contest.roll.dice).toBe("8D");
  });

  test("one who can get clear runs", () => {
    expect(cornered("dnd5e", TREE, 1, { speed: 6 }).all("brace")).toEqual([]);
  });
});

describe("a funnel that crosses fire", () => {
  const cross = (rules, t) =>
    play("T.....^.........a", {
      rules,
      rounds: 2,
      t: { size: 1, path: [[30, 0]], ring: "none", ...t },
      map: { grid: "square" },
      dice: { attack: 10, check: 1 },
    });

  test.each(RULESETS)("%s: becomes a fire devil, which throws nobody, if the scenario asks", (rules) => {
    const played = cross(rules, { forms: "fire", speed: 8 });
    expect([played.all("damage")[0].damageType, played.all("throw")]).toEqual(["fire", []]);
    expect(cross(rules, {}).all("form")).toEqual([]);
  });
});
