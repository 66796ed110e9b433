import { describe, expect, test } from "vitest";
import { ids, play } from "../support/table.ts";
import { roundsOf, stride } from "../support/weather.ts";

const PF2E = "pf2e-kingmaker";

describe("a flood that runs to an open edge", () => {
  const washed = (path, map?) =>
    play("a", {
      rules: PF2E,
      rounds: 3,
      map: { rows: undefined, width: 20, height: 20, ...map },
      a: { at: [9, 9], hp: 500 },
      t: { kind: "flash-flood", at: [0, 0], path },
      dice: { check: 10, damage: 20, initiative: 20 },
    }).a;

  test("keeps its victims in the water, however far its path is drawn", () => {
    const [toTheEdge, ...further] = [19, 30, 300].map((n) => washed([[n, n]]));
    expect(toTheEdge.hp).toBe(440);
    expect(further).toEqual([toTheEdge, toTheEdge]);
  });

  test("one that ends inside the map spreads out there, and leaves them ashore", () => {
    expect(washed([[13, 13]]).hp).toBe(480);
  });
});

describe("a climber is on the ground once it is", () => {
  const flood = { kind: "flash-flood", at: [0, 0], path: [[9, 0]] };
  test.each([
    ["moved by the GM", { interventions: [{ round: 1, do: "move", on: "a", to: [3, 0] }] }],
    ["told to walk", { interventions: [{ round: 1, do: "walk", on: "a", to: [3, 0] }] }],
    ["knocked prone", { interventions: [{ round: 1, do: "add", on: "a", condition: "prone" }] }],
    ["felled", { interventions: [{ round: 1, do: "damage", on: "a", amount: 200 }] }],
    ["washed away", { rules: PF2E, t: flood, dice: { check: 10 } }],
    ["out of a funnel's way", { t: { at: [1, 0], speed: 0 }, dice: { attack: 1 } }],
    ["picked up", { rules: "dnd5e", t: { kind: "djinni-whirlwind", at: [1, 0], speed: 0 }, dice: { check: 1 } }],
  ])("%s", (_, options) => {
    const fight = play(". a . .", { a: { climbing: true }, ...options });
    expect([ids(fight.after(0).a), ids(fight.a).includes("climbing")]).toEqual([["climbing"], false]);
  });
});

describe("the weather in a funnel's ring", () => {
  const ringed = (hail, options?) =>
    play("T . a . . b", {
      rounds: 3,
      houseRules: { weather: { hail: { extends: "rain", ...hail } } },
      t: { size: 1, speed: 0, ring: { weather: "hail", reach: 2 }, lasts: 2 },
      ...options,
    });

  test.each(["strike", "debris", "chill"])("drops its %s on those within reach, while the funnel lasts", (part) => {
    const fight = ringed({ [part]: { every: 1, onAll: true, damage: 5 } });
    expect([fight.a.hp, fight.b.hp, roundsOf(fight, "strike-all")]).toEqual([190, 200, [1, 2]]);
  });

  test("does not strike twice where the whole map has the same weather", () => {
    const fight = ringed({ strike: { every: 1, onAll: true, damage: 5 } }, { weather: "hail" });
    expect([fight.a.hp, fight.b.hp]).toEqual([185, 185]);
  });

  test("puts out fires within reach", () => {
    const interventions = ["a", "b"].map((on) => ({ round: 1, do: "add", on, condition: "on-fire" }));
    const fight = ringed({ douses: 100 }, { interventions });
    expect([ids(fight.a), ids(fight.b)]).toEqual([[], ["on-fire"]]);
  });
});

test.each([
  ["its time is up", { lasts: 1 }],
  ["its path ends", { path: [[1, 0]], afterPath: "lift", speed: 1 }],
  ["it fades", { fade: 0 }],
])("a funnel sets down whoever it holds when %s", (_, t) => {
  const { replay } = play("T a . .", {
    rules: "dnd5e",
    t: { kind: "djinni-whirlwind", speed: 0, ...t },
    dice: { check: 1 },
  });
  const [{ events }, { creatures }] = [replay.rounds[1], replay.snapshots[1]];
  expect(events.map(({ type }) => type).filter((type) => /hold|lift|drop/.test(type))).toEqual([
    "hold",
    "lift",
    "drop",
  ]);
  expect(creatures[0].held).toBeNull();
});

test.each([
  ["route", { tactic: "route", route: [[192, 1]] }, []],
  ["a listed walk", {}, [{ round: 1, do: "walk", on: "a", to: [192, 1] }]],
])("%s finds the way round a wall across a map of 200 by 200", (_, a, interventions) => {
  const map = {
    rows: undefined,
    width: 200,
    height: 200,
    edge: "wall",
    walls: [
      [
        [190, 0],
        [190, 198],
      ],
    ],
  };
  expect(play("a", { map, a: { at: [188, 1], ...a }, interventions }).a.at[1]).toBe(13);
});

describe("a flyer of speed 10", () => {
  const a = { flying: true, speed: 10 };

  test("5e: flies at that, and when the wind grounds it walks at an adventurer's speed or its own", () => {
    const grounded = { rules: "dnd5e", weather: "strong-wind" };
    expect(stride({ rules: "dnd5e", a: { ...a, walkSpeed: 2 } })).toBe(20);
    expect([stride({ ...grounded, a }), stride({ ...grounded, a: { ...a, walkSpeed: 2 } })]).toEqual([12, 4]);
  });

  test("square-d20: has the one speed", () => {
    expect(stride({ weather: { kind: "rain", grounds: true }, a })).toBe(20);
  });

  test("Kingmaker: finds a windstorm difficult", () => {
    expect(stride({ rules: PF2E, weather: "windstorm", wind: "east", a, dice: { check: 20 } })).toBe(15);
  });
});
