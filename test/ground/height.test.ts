import { describe, expect, test } from "vitest";
import { D8, ids, play } from "../support/table.ts";
import { order } from "./support.ts";

/** A lane in which the cells from 5 on are at this height. */
const step = (height, { map, rules = "dnd5e", ...options } = {}) =>
  play(".".repeat(20), {
    rules,
    map: { grid: "square", edge: "wall", elevation: [{ from: [5, 0], to: [19, 0], height }], ...map },
    ...options,
  });
const walk = (x, more = {}, round = 1) => order("walk", { to: [x, 0], ...more }, "a", round);
const AT_FOOT = { at: [4, 0], skills: { strength: 0 } };

describe("going up", () => {
  test("a step of 1 is difficult, and needs no check", () => {
    const played = step(1, { a: AT_FOOT, interventions: [walk(19)] });
    expect([played.a.at[0], played.all("climb")]).toEqual([15, []]);
  });

  test("a cliff costs double for each cell, and needs a check", () => {
    const reached = (check) => step(3, { a: AT_FOOT, interventions: [walk(19)], dice: { check } }).a.at[0];
    expect([reached(12), reached(11)]).toEqual([10, 4]);
  });

  test("stairs need none", () => {
    const played = step(3, { map: { stairs: [[4, 0]] }, a: AT_FOOT, interventions: [walk(19)] });
    expect([played.a.at[0], played.all("climb")]).toEqual([13, []]);
  });

  test("a high one takes several turns, and a bad failure falls from as far as it has got", () => {
    const climb = (check) =>
      step(10, {
        rounds: 2,
        a: { ...AT_FOOT, route: [[5, 0]], tactic: "route" },
        pins: [{ roll: "check", round: 1, value: 20 }],
        dice: { check, drop: 9 },
      });
    expect([ids(climb(12).after(1).a), climb(12).a.at, ids(climb(12).a)]).toEqual([["climbing"], [5, 0], []]);
    expect([climb(8).a.hp, climb(7).a.hp, ids(climb(7).a)]).toEqual([200, 191, ["prone"]]);
  });

  test("a path takes the stairs where they are quicker", () => {
    const map = { width: 12, height: 6, elevation: [{ from: [5, 0], to: [11, 5], height: 6 }], stairs: [[4, 2]] };
    const played = play(".", {
      rules: "dnd5e",
      map: { ...map, edge: "wall" },
      a: { at: [4, 0], tactic: "route", route: [[6, 0]] },
    });
    expect([played.a.at, played.all("climb")]).toEqual([[6, 0], []]);
  });

  test("a flyer ignores it", () => {
    expect(step(9, { a: { ...AT_FOOT, flying: true }, interventions: [walk(19)] }).a.at[0]).toBe(16);
  });
});

describe("falling", () => {
  const off = (rules, height, dice = {}) =>
    step(height, { rules, a: { at: [6, 0], hp: 2000 }, interventions: [walk(0)], dice });

  test.each([
    ["dnd5e", 7, "3d6"],
    ["dnd5e", 60, "20d6"],
    ["pf1e", 2, "1d6"],
    ["square-d20", 4, "2d10"],
  ])("%s: one who walks off a cliff of %i takes %s, and the walk ends", (rules, height, dice) => {
    const played = off(rules, height);
    expect([played.all("drop")[0].roll, played.a.at, ids(played.a)]).toMatchObject([
      { name: "drop", dice },
      [4, 0],
      ["prone"],
    ]);
  });

  test("pf2e-kingmaker: half the feet, from 10 up", () => {
    expect([1, 2, 3, 6].map((height) => 2000 - off("pf2e-kingmaker", height).a.hp)).toEqual([0, 5, 7, 15]);
  });

  test("a walk climbs down if it is told to, and a tactic always does", () => {
    const byHand = step(3, { a: { at: [6, 0] }, interventions: [walk(0, { climb: true })], dice: { check: 20 } });
    const byTactic = step(9, { rounds: 3, a: { at: [6, 0], tactic: "route", route: [[0, 0]] }, dice: { check: 20 } });
    expect([byHand.a, byTactic.a]).toMatchObject([
      { hp: 200, at: [0, 0] },
      { hp: 200, at: [0, 0], conditions: [] },
    ]);
  });

  test("a walk goes round by the stairs sooner than fall", () => {
    const map = {
      width: 12,
      height: 6,
      edge: "wall",
      elevation: [{ from: [5, 0], to: [11, 5], height: 2 }],
      stairs: [[4, 3]],
    };
    expect(play(".", { rules: "dnd5e", map, a: { at: [5, 0] }, interventions: [walk(4)] }).a).toMatchObject({
      at: [4, 0],
      hp: 200,
    });
  });

  const thrown = (x, direction, height, options = {}) =>
    step(height, {
      a: { at: [x, 0], ...options.a },
      t: { at: [x, 0], size: 1, speed: 0, throw: 4, damage: 1, fall: "none", fallPer: "none" },
      dice: { check: 1, "throw-direction": direction, drop: 6 },
    });

  test("a throw keeps its height, so it goes over a rise of 1, stops at a cliff and falls off one", () => {
    expect([thrown(3, D8.east, 1).a.at[0], thrown(3, D8.east, 2).a.at[0]]).toEqual([7, 4]);
    expect(thrown(6, D8.west, 6).a).toMatchObject({ at: [2, 0], hp: 193 });
  });

  test("the fall is of the type fall", () => {
    expect(thrown(6, D8.west, 6, { a: { immune: "fall" } }).a.hp).toBe(199);
  });

  test.each([
    [{ flying: true, altitude: 4 }, 194],
    [{ climbing: true, altitude: 4 }, 194],
    [{ flying: true }, 200],
  ])("%j, brought down, is left with %i", (a, hp) => {
    expect(
      play("a", { rules: "dnd5e", a, interventions: [order("add", { condition: "prone" })], dice: { drop: 6 } }).a.hp,
    ).toBe(hp);
  });

  test("a flyer that the wind keeps down lands unhurt", () => {
    const played = play("a", { rules: "dnd5e", weather: "strong-wind", a: { flying: true, altitude: 4 } });
    expect([played.a.hp, played.replay.snapshots[1].creatures[0].altitude]).toEqual([200, 0]);
  });

  test("and so does one that comes out from under a roof into that wind", () => {
    const played = play("a . . . . .", {
      rules: "dnd5e",
      weather: "strong-wind",
      map: { roofs: [[0, 0]] },
      a: { flying: true, altitude: 2 },
      interventions: [walk(1), walk(3)],
    });
    expect([played.a.at, played.a.hp, played.all("climb")]).toEqual([[3, 0], 200, []]);
    expect(played.replay.snapshots[1].creatures[0].altitude).toBe(0);
  });
});

test("one who is high on a cliff does not dodge off it", () => {
  const played = play("a . .", {
    a: { climbing: true, altitude: 6 },
    t: { at: [0, 0], size: 1, speed: 0 },
    dice: { attack: 1 },
  });
  expect([played.all("cornered").length, played.replay.snapshots[1].creatures[0].altitude]).toEqual([1, 6]);
});

describe("reach and sight", () => {
  const [SWORD, BOW] = [
    { attack: 30, damage: 3 },
    { attack: 30, damage: 3, range: 20 },
  ];
  const fight = (attack, a, b, map) =>
    play(".".repeat(12), {
      rules: "dnd5e",
      map: { edge: "wall", ...map },
      a: { team: "party", tactic: "fight", speed: 0, attacks: [attack], ...a },
      b: { team: "foes", ...b },
      dice: { attack: 10 },
    });
  const ridge = (height) => ({ elevation: [{ from: [5, 0], height }] });

  test("a ridge of 2 stops a shot, and one of 1 does not", () => {
    expect([1, 2].map((height) => fight(BOW, { at: [0, 0] }, { at: [9, 0] }, ridge(height)).b.hp)).toEqual([197, 200]);
  });

  test("a sword does not reach up a cliff, and a bow does", () => {
    expect([SWORD, BOW].map((attack) => fight(attack, { at: [4, 0] }, { at: [5, 0] }, ridge(3)).b.hp)).toEqual([
      200, 197,
    ]);
  });

  test("a flyer at an altitude is out of a sword's reach, until it comes down to strike", () => {
    const flyer = { at: [1, 0], flying: true, altitude: 3, attacks: [SWORD], initiative: 9 };
    expect(["still", "fight"].map((tactic) => fight(SWORD, { at: [0, 0] }, { ...flyer, tactic }).b.hp)).toEqual([
      200, 197,
    ]);
  });

  test("a climber 3 cells up cannot reach one who stands below, so it climbs down and then strikes", () => {
    const played = play("a b\n. .", {
      rules: "dnd5e",
      rounds: 2,
      a: { team: "party", tactic: "fight", attacks: [SWORD], climbing: true, altitude: 3 },
      b: { team: "foes" },
      dice: { attack: 10, check: 20 },
    });
    expect([played.replay.snapshots[1].creatures[0].altitude, played.b.hp]).toEqual([0, 197]);
  });

  test("no shot passes between a cellar and the open, either way", () => {
    const hp = (cellars) => fight(BOW, { at: [0, 0] }, { at: [9, 0] }, { cellars }).b.hp;
    expect([
      hp([[9, 0]]),
      hp([[0, 0]]),
      hp([
        [0, 0],
        [9, 0],
      ]),
    ]).toEqual([200, 200, 197]);
  });
});

describe("a flood", () => {
  const flood = (elevation, a, t = {}) =>
    play(".", {
      rules: "pf2e-kingmaker",
      rounds: 2,
      map: { width: 30, height: 12, elevation },
      a: { at: [18, 5], ...a },
      t: { kind: "flash-flood", at: [0, 4], path: [[29, 4]], ...t },
      dice: { check: 2 },
    });

  test.each([
    [1, 2, true],
    [2, 2, false],
    [3, 4, true],
  ])("ground of height %i, in water %i deep, is wet: %s", (height, depth, isWet) => {
    expect(flood([{ from: [18, 5], height }], {}, { flood: { depth } }).a.hp < 200).toBe(isWet);
  });

  test("its depth counts from its bed, and a pit in that does not drain it", () => {
    expect(
      flood([
        { from: [0, 4], to: [29, 6], height: -2 },
        { from: [18, 5], height: 0 },
      ]).a.hp,
    ).toBe(200);
    expect(flood([{ from: [9, 4], to: [9, 6], height: -9 }]).a.hp).toBeLessThan(200);
  });

  test("one who has no other way out climbs clear, against 25", () => {
    const played = play(".", {
      rules: "pf2e-kingmaker",
      map: {
        width: 30,
        height: 12,
        elevation: [
          { from: [0, 0], to: [29, 3], height: 2 },
          { from: [0, 7], to: [29, 11], height: 2 },
        ],
      },
      a: { at: [18, 5], tactic: "flee" },
      t: { kind: "flash-flood", at: [0, 4], path: [[29, 4]] },
      dice: { check: 20, initiative: 1 },
    });
    expect([played.all("climb")[0].contest.target, played.a.hp]).toEqual([25, 200]);
  });
});
