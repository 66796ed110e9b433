import { expect, test } from "vitest";
import { play, scenarioOf } from "../support/table.ts";
import { roundsOf } from "../support/weather.ts";

/** The channel is the top three rows, and runs east. Creature a rolls these d20s in round 1, at +11. */
const flood = ([notice, reflex, holdOn, getOut = 1], { a, t, map, ...options } = {}) =>
  play("T . . . . a", {
    rules: "pf2e-kingmaker",
    map: { width: 120, height: 8, ...map },
    t: { kind: "flash-flood", path: [[110, 0]], speed: 60, ...t },
    a,
    pins: [notice, reflex, holdOn, getOut].map((value, i) => ({ round: 1, roll: "check", nth: i + 1, value })),
    dice: { initiative: 1, damage: 20 },
    ...options,
  });

test("it rolls initiative at +17, and one who beats it gets a turn to get clear", () => {
  const fight = (notice) => flood([notice, 2, 2], { a: { tactic: "flee" } });
  expect(fight(8).all("initiative")[0].roll.total).toBe(18);
  expect(fight(8).a).toMatchObject({ hp: 200, at: [5, 3] });
  expect(fight(7).a.hp).toBeLessThan(200);
});

test("it deals 6d6, with a basic Reflex save against 25", () => {
  expect([20, 14, 13, 4].map((reflex) => flood([2, reflex, 19]).a.hp)).toEqual([200, 190, 180, 160]);
  expect(flood([2, 13, 19]).all("damage")[0].roll.dice).toBe("6d6");
});

test("it washes a creature 200 feet downstream, unless it makes Athletics 30", () => {
  expect([19, 18].map((holdOn) => flood([2, 14, holdOn]).a.at)).toEqual([
    [5, 0],
    [45, 0],
  ]);
});

test("a rock stops the ride", () => {
  expect(flood([2, 14, 2], { map: { solid: [[20, 0]] } }).a.at).toEqual([19, 0]);
});

test("one who gets out at the water's front climbs on to the bank, and not the dry bed ahead", () => {
  const played = flood([2, 14, 19, 19], {
    a: { at: [22, 1], tactic: "flee" },
    t: { speed: 20 },
    map: { edge: "wall" },
  });
  expect(played.a.at).toEqual([22, 3]);
});

test("getting out takes Athletics 25 and the turn", () => {
  const fight = (getOut) => flood([2, 14, 19, getOut], { a: { at: [5, 2], tactic: "flee" } });
  expect([14, 13].map((getOut) => fight(getOut).a.at)).toEqual([
    [5, 3],
    [5, 2],
  ]);
});

test("it strikes those still in its path on each of its turns, until it drains", () => {
  const fight = flood([2, 14, 19], { t: { lasts: 2, flood: { washes: 0 } }, rounds: 4 });
  expect(roundsOf(fight, "save")).toEqual([1, 2]);
  expect(fight.log).toContain("drains away");
});

test("it misses the bank, flyers, and the channel that it has not reached", () => {
  for (const a of [{ at: [5, 3] }, { flying: true }, { at: [63, 0] }])
    expect(flood([2, 2, 2], { a }).all("check")).toEqual([]);
});

test("it needs a channel", () => {
  expect(() => scenarioOf("T", { rules: "pf2e-kingmaker", t: { kind: "flash-flood" } })).toThrow(
    "a flood needs a path",
  );
});
