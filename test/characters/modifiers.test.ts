import { describe, expect, test } from "vitest";
import { ids, play } from "../support/table.ts";
import { BOW, D20, DND, duel, fell, order, PF1E, PF2E, POOL, refusals, SWORD } from "./support.ts";

describe("resistances", () => {
  const lost = (rules, b, damage, damageType) =>
    200 -
    duel("ab", rules, {
      a: { attacks: [{ ...SWORD, damage, damageType }] },
      b,
      interventions: [order("attack", { target: "b" })],
    }).b.hp;

  test.each([
    [DND, { resist: "fire" }, "11 fire", 5],
    [DND, { resist: "cold" }, "11 fire", 11],
    [DND, { immune: "fire" }, "11 fire", 0],
    [DND, { vulnerable: "fire" }, "11 fire", 22],
    [DND, { vulnerable: "fire", resist: "fire" }, "11 fire", 10],
    [PF1E, { vulnerable: "fire" }, "11 fire", 16],
    [PF2E, { resist: { fire: 5 } }, "11 fire", 6],
    [PF2E, { resist: "fire 15" }, "11 fire", 0],
    [PF2E, { vulnerable: { fire: 5 } }, "11 fire", 16],
    [PF2E, { resist: { physical: 3, all: 2 } }, "11 slashing", 8],
    [D20, { resist: "cold" }, "11 ice", 5],
    [DND, { immune: "poison" }, "4 piercing + 10 poison", 4],
    [DND, { resist: "poison, piercing" }, "5 piercing + 11 poison", 7],
    [DND, { resist: "slashing" }, 11, 11],
  ])("%s, %j: %s deals %i", (rules, b, damage, wanted) => {
    expect(lost(rules, b, damage)).toBe(wanted);
  });

  test("damage of several types at once counts as whichever hurts most", () => {
    expect(["bludgeoning", "physical"].map((resist) => lost(PF1E, { resist }, 10, "bludgeoning and piercing"))).toEqual(
      [10, 5],
    );
  });

  test("typed dice are one roll, unless the target treats their types differently", () => {
    const attacks = [{ ...SWORD, damage: "1d6+4 piercing + 5d6 poison" }];
    const dice = (b) =>
      duel("ab", DND, { a: { attacks }, b })
        .all("damage")
        .map(({ roll }) => roll.dice);
    expect([dice({}), dice({ resist: "poison" })]).toEqual([["1d6+5d6"], ["1d6", "5d6"]]);
  });

  test.each([
    [{}, 30],
    [{ immune: "fall" }, 20],
    [{ resist: "bludgeoning" }, 15],
  ])("a fall is of the type fall, and bludgeoning too: %j loses %i of a tornado's 20 and 10", (a, wanted) => {
    const dice = { check: 1, damage: 20, "throw-distance": 3, fall: 10 };
    expect(200 - play("a", { rules: DND, a, t: { at: [0, 0], speed: 0 }, dice }).a.hp).toBe(wanted);
  });

  test("the GM's damage is resisted if it names a type, and the log says so", () => {
    const played = play("a", { a: { resist: "fire" }, interventions: [{ ...fell("a", 9), damageType: "Fire" }] });
    expect([played.a.hp, played.log]).toEqual([196, expect.stringContaining("9 before resistance")]);
  });

  test("a creature can be immune to a condition", () => {
    expect(ids(play("a", { a: { immune: "prone" }, interventions: [order("add", { condition: "prone" })] }).a)).toEqual(
      [],
    );
  });
});

describe("conditions and attacks", () => {
  /** The first d20 shows 8 and any second 12, at +10 against 15. */
  const attack = (rules, drawing, mine, theirs, a = {}) => {
    const conditions = [mine && order("add", { condition: mine }), theirs && order("add", { condition: theirs }, "b")];
    const played = duel(drawing, rules, {
      a: { attacks: [drawing === "ab" ? SWORD : BOW], ...a },
      interventions: [...conditions.filter(Boolean), order("attack", { target: "b" })],
      pins: [{ roll: "attack", nth: 1, value: 8 }],
      dice: { attack: 12, concealment: 51 },
    });
    const [event] = played.all("attack");
    return event
      ? `${event.contest.roll.total} v ${event.contest.target}${event.contest.discarded ? ", of two" : ""}${event.critical ? ", critical" : ""}${event.concealment ? `, ${event.concealment.chance}%` : ""}`
      : refusals(played)[0];
  };

  test.each([
    [DND, "ab", "prone", "", "18 v 15, of two"],
    [DND, "ab", "", "prone", "22 v 15, of two"],
    [DND, "a.b", "", "prone", "18 v 15, of two"],
    [DND, "ab", "prone", "prone", "18 v 15"],
    [DND, "a.b", "blinded", "", "18 v 15, of two"],
    [DND, "a.b", "", "blinded", "22 v 15, of two"],
    [DND, "a.b", "restrained", "", "18 v 15, of two"],
    [DND, "a.b", "", "restrained", "22 v 15, of two"],
    [DND, "ab", "", "unconscious", "22 v 15, of two, critical"],
    [DND, "a.b", "", "unconscious", "18 v 15"],
    [PF1E, "ab", "prone", "", "14 v 15"],
    [PF1E, "a.b", "prone", "", "that attack cannot be made while prone"],
    [PF1E, "ab", "", "prone", "18 v 11"],
    [PF1E, "a.b", "", "prone", "18 v 19"],
    [PF1E, "ab", "blinded", "blinded", "18 v 13, 50%"],
    [PF1E, "ab", "restrained", "restrained", "16 v 13"],
    [PF2E, "ab", "prone", "prone", "16 v 13"],
    [PF2E, "ab", "blinded", "restrained", "18 v 13, 50%"],
    [PF2E, "ab", "restrained", "", "that attack cannot be made while restrained"],
    [PF2E, "ab", "", "unconscious", "18 v 9"],
    [D20, "ab", "prone", "prone", "18 v 15"],
  ])("%s, %s: an attacker who is '%s', on one who is '%s', rolls %s", (rules, drawing, mine, theirs, wanted) => {
    expect(attack(rules, drawing, mine, theirs)).toBe(wanted);
  });

  test.each([
    [{ advantage: "attacks" }, "22 v 15, of two"],
    [{ advantage: "bow" }, "18 v 15"],
    [{ disadvantage: "Sword" }, "18 v 15, of two"],
    [{ bonuses: { melee: 2, attack: 1, strength: 9 } }, "21 v 15"],
  ])("a sheet with %j rolls %s", (a, wanted) => {
    expect(attack(DND, "ab", "", "", a)).toBe(wanted);
  });
});

test("advantage on a save counts against a hazard, and the log says why", () => {
  const pins = [
    { roll: "check", nth: 1, value: 2 },
    { roll: "check", value: 15 },
  ];
  const played = play("a", { rules: DND, a: { advantage: "Strength saves" }, t: { at: [0, 0], speed: 0 }, pins });
  expect([played.all("throw"), played.log]).toEqual([[], expect.stringContaining("the better of two")]);
});

test("a bonus helps a death save, and in a pool it is dice", () => {
  const saves = (bonuses) =>
    ids(
      play("a", { rules: DND, rounds: 3, a: { hp: 20, bonuses }, interventions: [fell("a")], dice: { recovery: 8 } }).a,
    );
  expect([saves({}), saves({ recovery: 2 })]).toEqual([["prone"], ["prone", "stable"]]);
  expect(duel("ab", POOL, { a: { bonuses: { attack: 2 } } }).all("attack")[0].contest.roll.dice).toBe("12D");
});
