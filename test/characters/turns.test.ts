import { describe, expect, test } from "vitest";
import { BOW, D20, DND, duel, order, PF1E, PF2E, refusals, SWORD, totals } from "./support.ts";

const sources = (played) => played.all("attack").map(({ source }) => source);
const strike = order("attack", { target: "b" });
const prone = order("add", { condition: "prone" });

test("square-d20 has one attack a turn, whatever `multiattack` says, and warns of that", () => {
  const played = duel("ab", D20, { a: { multiattack: 3 } });
  expect(totals(played)).toEqual([20]);
  expect(played.replay.warnings[0].message).toContain("a turn has one attack");
});

describe("dnd5e", () => {
  test("a multiattack comes after a whole move, at no penalty", () => {
    expect(totals(duel("a......b", DND, { a: { multiattack: 3 } }))).toEqual([20, 20, 20]);
  });

  test("one who dashes has no action left", () => {
    expect(totals(duel("a.......b", DND, { a: { multiattack: 3 } }))).toEqual([]);
  });

  test("it takes the attacks that are left to the next enemy, with the movement that is left", () => {
    const played = duel("ba...c", DND, { a: { multiattack: 2 }, b: { hp: 3 } });
    expect([played.b.status, played.c.hp, played.a.at]).toEqual(["dead", 197, [4, 0]]);
  });

  test("a list is played as it is listed, and is chosen over one larger attack", () => {
    const attacks = [
      { ...SWORD, name: "claw" },
      { ...SWORD, name: "bite", damage: 4 },
      { ...SWORD, name: "tail", damage: 9 },
    ];
    expect(sources(duel("ab", DND, { a: { attacks, multiattack: "claw, claw, bite" } })).sort()).toEqual([
      "bite",
      "claw",
      "claw",
    ]);
  });

  test("an attack that is not in the list is the turn's only one", () => {
    const interventions = [{ ...strike, with: "bow" }, strike];
    const played = duel("ab", DND, { a: { attacks: [SWORD, BOW], multiattack: ["sword", "sword"] }, interventions });
    expect(refusals(played)).toEqual(["no attack is left this turn"]);
  });
});

describe("pf1e", () => {
  const a = { multiattack: 3 };

  test.each([
    ["ab", [20, 15, 10]],
    ["a.b", [20, 15, 10]],
    ["a~b", [20]],
    ["a..b", [20]],
  ])("%s: a full attack, at −5 more each, allows a 5-foot step and no move", (drawing, wanted) => {
    expect(totals(duel(drawing, PF1E, { a, map: { edge: "wall" } }))).toEqual(wanted);
  });

  test("natural attacks in a list each have their own bonus", () => {
    expect(totals(duel("ab", PF1E, { a: { multiattack: ["sword", "sword"] } }))).toEqual([20, 20]);
  });

  test("standing up is a move, which leaves one attack", () => {
    expect(totals(duel("ab", PF1E, { a, interventions: [prone] }))).toEqual([20]);
  });

  test("a move cannot be split around the attack", () => {
    const interventions = [order("walk", { to: [3, 0] }), strike, order("walk", { to: [2, 0] })];
    expect([PF1E, DND].map((rules) => duel("a...b", rules, { interventions }).a.at[0])).toEqual([3, 2]);
  });

  test.each([
    [18, 3],
    [19, 9],
  ])("a weapon of 19-20 and ×3 on a %i deals %i", (attack, lost) => {
    const attacks = [{ ...SWORD, threat: "19-20", multiplier: "x3" }];
    expect(duel("ab", PF1E, { a: { attacks }, dice: { attack, confirm: 10 } }).b.hp).toBe(200 - lost);
  });

  test("a threat that misses is no threat", () => {
    const options = { a: { attacks: [{ ...SWORD, threat: 18 }] }, b: { defenses: { ac: 30 } }, dice: { attack: 19 } };
    expect(duel("ab", PF1E, options).all("attack")).toMatchObject([{ hit: false }]);
  });

  test("a critical hit leaves extra dice of another type as they are, where 5e doubles them", () => {
    const rolled = (rules) =>
      duel("ab", rules, {
        a: { attacks: [{ ...SWORD, damage: "1d8+2 slashing + 1d6 fire" }] },
        dice: { attack: 20, ...(rules === PF1E && { confirm: 20 }) },
      }).all("damage")[0].roll;
    expect([rolled(PF1E), rolled(DND)]).toMatchObject([
      { dice: "2d8+1d6", plus: 4 },
      { dice: "2d8+2d6", plus: 2 },
    ]);
  });
});

describe("pf2e-kingmaker", () => {
  test.each([
    ["ab", [20, 15, 10]],
    ["a.b", [20, 15]],
    ["a......b", [20, 15]],
    ["a.......b", [20]],
    ["a.............b", []],
  ])("%s: each Stride, however short, takes one of three actions", (drawing, wanted) => {
    expect(totals(duel(drawing, PF2E))).toEqual(wanted);
  });

  test("an agile weapon is at −4 and −8", () => {
    expect(totals(duel("ab", PF2E, { a: { attacks: [{ ...SWORD, agile: true }] } }))).toEqual([20, 16, 12]);
  });

  test("a spell takes two actions unless it says otherwise, and counts towards the penalty", () => {
    const ray = { name: "ray", weapon: "spell", attack: 10, damage: 30 };
    const interventions = [{ ...strike, with: "ray" }, { ...strike, with: "sword" }, strike];
    expect(totals(duel("ab", PF2E, { a: { attacks: [ray, SWORD] }, interventions }))).toEqual([20, 15]);
    expect(totals(duel("ab", PF2E, { a: { attacks: [{ ...ray, actions: 1 }] } }))).toHaveLength(3);
  });

  test("standing up takes one action", () => {
    expect(totals(duel("ab", PF2E, { interventions: [prone] }))).toEqual([20, 15]);
  });

  test("one who cannot move at all still has only three", () => {
    expect(totals(duel("ab", PF2E, { a: { speed: 0 } }))).toHaveLength(3);
  });
});

describe("a teleport", () => {
  const jump = (teleport, to, rounds = [1]) =>
    duel("a#....b", DND, {
      map: { edge: "wall" },
      rounds: 2,
      a: { teleport, tactic: "still", multiattack: 1 },
      interventions: rounds.flatMap((round) => [order("teleport", { to: to[round - 1] }, "a", round)]),
    });

  test("needs no path, and has a range and uses", () => {
    const played = jump(
      { range: 4, uses: 1 },
      [
        [4, 0],
        [5, 0],
      ],
      [1, 2],
    );
    expect([played.a.at, refusals(played)]).toEqual([[4, 0], ["no use of teleport is left"]]);
    expect(refusals(jump(4, [[5, 0]]))).toEqual(["that place is out of range"]);
  });

  test("takes a move, unless it is quick", () => {
    const interventions = [order("teleport", { to: [4, 0] }), order("walk", { to: [19, 0] })];
    const reached = (quick) =>
      duel("a", DND, { map: { width: 20, height: 1 }, a: { teleport: { range: 4, quick } }, interventions }).a.at[0];
    expect([reached(false), reached(true)]).toEqual([10, 16]);
  });
});
