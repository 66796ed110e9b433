import { describe, expect, test } from "vitest";
import { D8, ids, play } from "../support/table.ts";
import { card, ROOF, roundsOf, shoot, stride } from "../support/weather.ts";

const rules = "pf2e-kingmaker";
const event = (weather, dice, options, drawing = "a") =>
  play(drawing, { rules, weather, dice: { onset: 1, ...dice }, ...options });

test.each([
  [18, 10, 0],
  [17, 10, 3],
  [8, 10, 3],
  [7, 10, 7],
  [9, 0, 7],
  [8, 0, 14],
  [20, -5, 3],
  [20, 0, 0],
  [1, 17, 7],
  [1, 27, 3],
])("a basic save against 18, on a d20 of %i at %i, takes %i of 7 damage", (check, reflex, lost) => {
  expect(event("hailstorm", { check, damage: 7 }, { a: { skills: { reflex } } }).a.hp).toBe(200 - lost);
});

test("an attack that beats armor class by 10 deals double", () => {
  const pins = [2, 3].map((nth) => ({ roll: "attack", nth, value: 1 }));
  const hp = (attack) => shoot("a b", "melee", { rules, b: { defenses: { ac: 15 } }, pins, dice: { attack } }).b.hp;
  expect([4, 5, 14, 15].map(hp)).toEqual([200, 197, 197, 194]);
});

describe("events", () => {
  test("one that strikes by the hour falls at a random moment, on all who have no roof", () => {
    const fight = event("hailstorm", { onset: 7 }, { map: ROOF, rounds: 607 }, "a b c");
    expect([fight.all("onset")[0].roll.dice, roundsOf(fight, "check")]).toEqual(["1d600", [7, 607]]);
    expect(fight.all("check").map(({ on }) => on)).toEqual(["b", "c", "b", "c"]);
  });

  test.each([
    ["hailstorm", 18, "2d6"],
    ["supernatural-storm", 25, "4d8"],
    ["thunderstorm", 25, "8d8"],
    ["thunderstorm-13", 33, "14d8"],
    ["wildfire", 21, "6d6"],
    ["wildfire-10", 29, "12d6"],
    ["subsidence", 22, "8d6"],
    ["subsidence-12", 32, "16d6"],
  ])("%s is Reflex against %i, or %s", (weather, dc, dice) => {
    const fight = event(weather, { check: 10, flat: 1, tries: 1 }, { a: { skills: { reflex: dc - 11 } } });
    expect([fight.all("check")[0].contest.target, fight.all("damage")[0].roll.dice]).toEqual([dc, dice]);
  });

  test.each([
    ["thunderstorm", 5, 6],
    ["thunderstorm-13", 9, 10],
    ["windstorm", 18, 17],
    ["tornado", 6, 5],
  ])("the flat check of a %s harms on %i and not on %i", (weather, harms, spares) => {
    expect([harms, spares].map((flat) => event(weather, { flat, tries: 1 }).all("check").length)).toEqual([1, 0]);
  });

  test("a level 13 thunderstorm tries 1d4 times an hour", () => {
    expect(event("thunderstorm-13", { flat: 20, tries: 3 }).all("flat-check")).toHaveLength(3);
  });

  test("windstorm debris comes once in 8 hours, on one creature: basic Reflex 16 for 2d6", () => {
    const fight = event("windstorm", { flat: 18, target: 2, check: 4, damage: 12 }, {}, "a b");
    expect([fight.all("onset")[0].roll.dice, fight.a.hp, fight.b.hp]).toEqual(["1d4800", 200, 188]);
  });

  const diceOf = (weather) =>
    [19, 12, 2, 1].map(
      (check) => event(weather, { check }, { a: { skills: { reflex: 14 } } }).all("damage")[0]?.roll.dice,
    );

  test("the saves against wildfire and subsidence are not basic", () => {
    expect(diceOf("wildfire")).toEqual([undefined, undefined, "6d6", "12d6"]);
    expect(diceOf("subsidence")).toEqual([undefined, "4d6", "8d6", "16d6"]);
  });

  test("subsidence comes once, as it starts", () => {
    expect(roundsOf(event({ kind: "subsidence", start: 3 }, {}, { rounds: 6 }), "check")).toEqual([3]);
  });

  test("a cold snap deals 1d6 an hour, unless one has winter gear", () => {
    const fight = event("cold-snap", { damage: 6 }, { b: { protected: "cold" }, rounds: 600 }, "a b");
    expect([fight.a.hp, fight.b.hp]).toEqual([194, 200]);
  });

  test("its cold falls at a random moment, and not under a roof", () => {
    const fight = event("cold-snap", { damage: 6, onset: 2 }, { map: { roofs: [[1, 0]] }, rounds: 2 }, "a b");
    expect([fight.after(1).a.hp, fight.a.hp, fight.b.hp]).toEqual([200, 194, 200]);
  });

  test("a blizzard deals 2d6 an hour with no save, on top of severe cold", () => {
    const fight = event("blizzard", { damage: 5, flat: 1 }, { b: { protected: "cold" }, rounds: 600 }, "a b");
    expect([fight.a.hp, fight.b.hp, fight.all("check")]).toEqual([190, 195, []]);
  });
});

describe.each(["windstorm", "blizzard"])("the wind of a %s", (weather) => {
  const upwind = (check, a) => ({ rules, weather, wind: "west", a, dice: { check } });

  test("takes Athletics against 15 to walk into, at −1 if small and −2 if tiny", () => {
    for (const [size, least] of [
      ["medium", 4],
      ["small", 5],
      ["tiny", 6],
    ])
      expect([least, least - 1].map((check) => stride(upwind(check, { size })))).toEqual([18, 0]);
  });

  test("pushes back and knocks prone on a critical failure", () => {
    const { a } = play(". a . . .", upwind(1, { tactic: "route", route: [[4, 0]] }));
    expect([a.at, ids(a)]).toEqual([[0, 0], ["prone"]]);
  });

  test("blows away a flyer that fails its Acrobatics", () => {
    expect([6, 5].map((check) => play(". . . . a", upwind(check, { flying: true })).a.at[0])).toEqual([4, 0]);
  });
});

describe("the tornado", () => {
  const met = (check, dice, options) =>
    play("T . . . . a", {
      rules,
      a: { hp: 500, skills: { reflex: 23 } },
      dice: { direction: D8.east, check, ...dice },
      ...options,
    });

  test("Reflex against 32: nothing, 4d6 + 4d6, or 8d6 + 8d6", () => {
    expect([19, 9, 8].map((check) => met(check).all("damage")[0]?.roll.dice)).toEqual([
      undefined,
      "4d6+4d6",
      "8d6+8d6",
    ]);
  });

  test("a critical failure adds a throw of 120 feet and a flat 60", () => {
    expect(met(1, { damage: 16, "throw-direction": D8.south }).a).toMatchObject({ at: [5, 24], hp: 424 });
  });

  test("a failure means another save next round, wherever the funnel is", () => {
    expect(roundsOf(met(8, {}, { pins: [{ round: 3, roll: "check", value: 9 }], rounds: 5 }), "check")).toEqual([
      1, 2, 3,
    ]);
  });

  test("a success is safety from that funnel for an hour", () => {
    expect(roundsOf(met(9, {}, { t: { at: [4, 0], speed: 0 }, rounds: 601 }), "check")).toEqual([1, 601]);
  });

  test("only a cellar is safe", () => {
    expect(["roofs", "cellars"].map((cover) => met(8, {}, { map: { [cover]: [[5, 0]] } }).all("check").length)).toEqual(
      [1, 0],
    );
  });

  test("at level 17 the DC is 38", () => {
    expect(met(9, {}, { t: { kind: "tornado-17" } }).all("check")[0].contest.target).toBe(38);
  });
});

test("what happens over days is shown", () => {
  expect(card("a", { rules, weather: "heavy-downpour" })).toContain("closes fords for 1d4 days");
  expect(card("a", { rules, weather: "mild-cold" })).toContain("fatigued after 4 hours");
});
