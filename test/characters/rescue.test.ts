import { describe, expect, test } from "vitest";
import { D8, play } from "../support/table.ts";
import { D20, DND, fell, order, PF1E, PF2E, POOL, refusals } from "./support.ts";

const LATE = { at: [60, 60], start: 50 };
const rescue = (drawing, { a, rules = DND, ...options } = {}) => {
  const wards = [..."bcd"]
    .filter((id) => drawing.includes(id))
    .map((id) => [id, { team: "neutral", size: "small", ...options[id] }]);
  return play(drawing, {
    rules,
    t: LATE,
    ...options,
    a: { team: "party", tactic: "rescue", ...a },
    ...Object.fromEntries(wards),
  });
};
const byHand = (drawing, interventions, options = {}) =>
  rescue(drawing, { ...options, a: { tactic: "still", ...options.a }, interventions });
const pickUp = order("pick-up", { target: "b" });
const LANE = `ab${".".repeat(20)}`;

describe("carrying", () => {
  test.each([
    ["small", 9],
    ["medium", 4],
  ])("after half a move to pick up one who is %s, it gets %i cells", (size, x) => {
    const played = byHand(LANE, [pickUp, order("walk", { to: [21, 0] })], { b: { size } });
    expect([played.a.at, played.b.at]).toEqual([
      [x, 0],
      [x, 0],
    ]);
  });

  test("one who is larger cannot be carried, nor an enemy who is up", () => {
    expect(refusals(byHand("ab.\n...", [pickUp], { b: { size: "large" } }))).toEqual([
      "the target is too large to carry",
    ]);
    expect(refusals(byHand("ab", [pickUp], { b: { team: "foes" } }))).toEqual(["the target is an enemy"]);
  });

  test("a carrier who falls drops its load beside it", () => {
    const played = byHand("ab..", [pickUp, order("walk", { to: [3, 0] }), fell("a", 200, 2)], {
      rounds: 2,
      map: { edge: "wall" },
      t: undefined,
    });
    expect([played.b.at, played.all("dropped").length]).toEqual([[2, 0], 1]);
  });

  const swept = (rules, pins, dice = {}) =>
    byHand(LANE, [pickUp], {
      rules,
      rounds: 2,
      t: { at: [0, 0], start: 2, speed: 0 },
      pins,
      dice: { "throw-direction": D8.east, ...dice },
    });

  test("a funnel meets both, and can tear either from the other", () => {
    const saves = (a, b) => Object.entries({ a, b }).map(([on, value]) => ({ roll: "check", on, value }));
    const places = (a, b) => swept(DND, saves(a, b), { "throw-distance": 3 });
    expect([places(20, 1).a.at, places(20, 1).b.at]).toEqual([
      [0, 0],
      [6, 0],
    ]);
    expect([places(1, 20).a.at, places(1, 20).b.at]).toEqual([
      [6, 0],
      [0, 0],
    ]);
    expect(
      places(20, 20)
        .all("damage")
        .map(({ on }) => on),
    ).toEqual(["a", "b"]);
  });

  test("a carrier dodges for both", () => {
    const played = swept(D20, [{ roll: "attack", value: 1 }]);
    expect([played.all("attack").length, played.b.at]).toEqual([1, played.a.at]);
  });
});

describe("the tactic", () => {
  const YARD = `
    oo........b.....
    oo..a...........
    ..............c.`;
  const inCellar = (played, ids) => [...ids].map((id) => played[id].at[0] < 2 && played[id].at[1] < 2);

  test.each([D20, POOL, PF1E, PF2E, DND])(
    "%s: it takes each to the cellar, nearest first, with no hazard in sight, and then shelters",
    (rules) => {
      const played = rescue(YARD, { rules, rounds: 8, map: { grid: "square" } });
      expect(played.all("pick-up").map(({ on }) => on)).toEqual(["b", "c"]);
      expect(inCellar(played, "abc")).toEqual([true, true, true]);
    },
  );

  test("it leads one who can walk, and leaves alone one who shelters by itself", () => {
    const played = rescue(YARD, { rounds: 4, b: { tactic: "shelter" }, c: { tactic: "flee" } });
    expect(played.all("rescue").map(({ rule, on }) => `${rule} ${on}`)).toEqual(["escort c"]);
    expect(inCellar(played, "abc")).toEqual([true, true, true]);
  });

  test("it leads one who is too large to carry, after the others", () => {
    const played = rescue("ooo...b.....c\nooo..a.......\nooo..........", { rounds: 8, b: { size: "large" } });
    expect(
      played
        .all("rescue")
        .filter(({ rule }) => rule !== "put-down")
        .map(({ rule, on }) => `${rule} ${on}`),
    ).toEqual(["pick-up c", "escort b"]);
    expect(played.b.at[0]).toBeLessThan(2);
  });

  test("two rescuers go for one each", () => {
    const played = rescue("oo..ae..b.c\noo.........", { rounds: 2, e: { team: "party", tactic: "rescue" } });
    expect(
      played
        .all("pick-up")
        .map(({ by }) => by)
        .sort(),
    ).toEqual(["a", "e"]);
  });

  test("it stabilises one of its own who has fallen, and then carries that one in", () => {
    const played = rescue(YARD.replace("c", "."), {
      rounds: 5,
      b: { team: "party", hp: 20 },
      interventions: [fell("b")],
      dice: { check: 20 },
    });
    expect([played.all("first-aid").length, ...inCellar(played, "b")]).toEqual([1, true]);
  });

  test("with no cellar, it takes them off the funnel's track", () => {
    const t = { at: [-24, 5], path: [[40, 5]] };
    const played = rescue("a", {
      rounds: 7,
      map: { width: 30, height: 20 },
      t,
      a: { at: [14, 2] },
      b: { at: [14, 6], team: "neutral" },
    });
    expect([played.all("save"), played.all("pick-up").length]).toEqual([[], 1]);
  });

  test("it clears a flood's channel before the water comes", () => {
    const t = { kind: "flash-flood", at: [0, 5], path: [[29, 5]], start: 3 };
    const played = rescue("a", {
      rules: PF2E,
      rounds: 3,
      map: { width: 30, height: 20 },
      t,
      a: { at: [14, 2] },
      b: { at: [14, 6], team: "neutral" },
    });
    expect([played.a.hp, played.b.hp]).toEqual([200, 200]);
  });

  test("once the fight is won, the skirmishers on its team join in", () => {
    const played = rescue("oo.a......e.b\noo...........", {
      a: { speed: 0 },
      e: { team: "party", tactic: "skirmish" },
    });
    expect(played.all("pick-up")).toMatchObject([{ by: "e", on: "b" }]);
  });
});

describe("a hand or a rope", () => {
  /** The funnel covers `b` alone, who fails against 15 and would be thrown 6 east. `a` is at +0. */
  const thrown = (check, a, drawing = "b\na", options = {}) =>
    play(drawing, {
      rules: DND,
      t: { at: [0, 0], size: 1, speed: 0, damage: 5, fall: "none", fallPer: "none" },
      a: { skills: { strength: 0 }, ...a },
      pins: [{ roll: "check", on: "a", value: check }],
      dice: { check: 1, "throw-direction": D8.east, "throw-distance": 3 },
      ...options,
    });
  const outcome = (played) => [played.a.at[0], played.b.at[0], played.a.hp, played.b.hp];

  test.each([
    [15, [0, 0, 200, 195]],
    [11, [0, 6, 200, 195]],
    [10, [6, 6, 200, 195]],
  ])("a check of %i at the hazard's own 15: it holds, or loses its friend, or by 5 goes too", (check, wanted) => {
    expect(outcome(thrown(check, { catches: true }))).toEqual(wanted);
    expect(outcome(thrown(check, { ropedTo: "b" }, "b\n.\n.\na"))).toEqual(wanted);
  });

  test("one who is dragged out of the sweep still faces the funnel, and is thrown only once", () => {
    const played = play("ab", {
      rules: "dnd5e",
      t: { at: [0, 0], size: 2, speed: 0 },
      a: { ropedTo: "b" },
      dice: { check: 1, damage: 20, fall: 3, "throw-direction": D8.south, "throw-distance": 2 },
    });
    expect([played.a.hp, played.b.hp, played.b.at]).toEqual([177, 177, [1, 4]]);
  });

  test("nobody tries unless told to, nor from further off than beside", () => {
    expect([thrown(20, {}), thrown(20, { catches: true }, "b\n.\na")].map((played) => played.all("catch"))).toEqual([
      [],
      [],
    ]);
  });

  test("it keeps a friend from a funnel that carries, or is carried off too", () => {
    const held = (check) =>
      play("b\na", {
        t: { at: [0, 0], size: 1, speed: 0, damage: 5 },
        a: { catches: true, skills: { balance: 10 } },
        dice: { attack: 20, check },
      });
    expect(
      [18, 14, 13].map((check) =>
        held(check)
          .all("hold")
          .map(({ on }) => on),
      ),
    ).toEqual([[], ["b"], ["b", "a"]]);
  });

  test("it holds a friend against a flood", () => {
    const t = { kind: "flash-flood", at: [0, 0], size: 1, path: [[20, 0]] };
    const pins = [
      { roll: "check", on: "a", value: 20 },
      { roll: "check", value: 2 },
    ];
    const washed = (a) =>
      play("....b\n....a", { rules: PF2E, map: { width: 30, height: 4 }, t, a, pins }).all("washed").length;
    expect([washed({}), washed({ ropedTo: "b" })]).toEqual([1, 0]);
  });

  test("a rope limits a walk until it is untied, and tying one takes the action", () => {
    const walk = (round) => order("walk", { to: [21, 0] }, "a", round);
    const played = byHand(
      LANE,
      [order("rope", { target: "b" }), walk(1), walk(2), order("let-go", { target: "b" }, "a", 3), walk(3)],
      { rounds: 3 },
    );
    expect([1, 2, 3].map((round) => played.after(round).a.at[0])).toEqual([6, 9, 21]);
  });

  test.each([
    ["route", 21],
    ["still", 8],
  ])("held back by a partner whose tactic is %s, one who makes for a cellar gets to %i", (tactic, x) => {
    const played = play(`ba${".".repeat(19)}o`, {
      rules: DND,
      rounds: 4,
      map: { edge: "wall" },
      a: { tactic: "shelter", ropedTo: "b" },
      b: tactic === "route" ? { tactic, route: [[0, 0]] } : {},
    });
    expect(played.a.at[0]).toBe(x);
  });

  test("a rope is lost with one who is thrown further than it is long", () => {
    const options = { dice: { check: 1, "throw-direction": D8.east, "throw-distance": 6 } };
    expect(thrown(11, { ropedTo: "b" }, "b\na", options).all("rope-lost")).toHaveLength(1);
  });
});
