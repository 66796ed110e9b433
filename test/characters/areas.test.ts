import { expect, test } from "vitest";
import { rollsIn } from "../../src/engine/rolls/names.ts";
import { BOW, DND, duel, order, PF2E, refusals, SWORD } from "./support.ts";

const FIREBALL = {
  name: "fireball",
  check: "dexterity",
  dc: 15,
  damage: "8d6 fire",
  onMiss: { share: 0.5 },
  radius: 2,
  range: 20,
  uses: 1,
};
const cast = (drawing, { a, dice, ...options } = {}) =>
  duel(drawing, DND, { a: { attacks: [FIREBALL], ...a }, dice: { check: 2, damage: 20, ...dice }, ...options });
const takenIn = (played) => played.all("area").map(({ takesIn }) => takesIn.join(""));

test("it is aimed where it takes in the most, between them if need be", () => {
  expect(takenIn(cast("a....b.....c.d.e"))).toEqual(["cde"]);
});

test.each(["party", "neutral"])("it takes in nobody of the team %s", (team) => {
  expect(takenIn(cast("a....bc.de", { e: { team }, map: { edge: "wall" } }))).toEqual(["bcd"]);
  expect(takenIn(cast("a....bce.d", { e: { team }, map: { edge: "wall" } }))).toEqual(["bc"]);
});

test("it is aimed clear of its user", () => {
  const played = cast("abc....");
  expect([takenIn(played), played.a.hp]).toEqual([["bc"], 200]);
});

test("one that has uses is kept for two or more, and then runs out", () => {
  expect(cast("a....b.......c", { a: { attacks: [FIREBALL, BOW] } }).all("attack")).toMatchObject([{ source: "bow" }]);
  expect(takenIn(cast("a....bc", { rounds: 3, a: { attacks: [{ ...FIREBALL, uses: 2 }] } }))).toEqual(["bc", "bc"]);
});

test("it is not spent on those who are immune", () => {
  expect(takenIn(cast("a....bc", { b: { immune: "fire" } }))).toEqual([]);
});

test("a wall keeps it off", () => {
  const interventions = [order("attack", { to: [4, 0] })];
  expect(takenIn(cast("a..b.#c", { interventions, map: { edge: "wall" } }))).toEqual(["b"]);
  expect(refusals(cast("a.#b..c", { interventions, map: { edge: "wall" } }))[0]).toContain("something is in the way");
});

test("by hand it falls on friends too", () => {
  expect(cast("a....bc", { c: { team: "party" }, interventions: [order("attack", { target: "b" })] }).c.hp).toBe(180);
});

test("its damage is rolled once, and each saves for itself", () => {
  const pins = [
    { roll: "check", on: "b", value: 20 },
    { roll: "check", value: 1 },
  ];
  const played = duel("a....bcd", DND, { a: { attacks: [FIREBALL] }, pins });
  const [b, c, d] = played.all("damage").map(({ amount }) => amount);
  expect([b, d]).toEqual([c >> 1, c]);
  expect(rollsIn(played.all("damage"))).toHaveLength(1);
});

test("pf2e-kingmaker: a save for half is a basic save", () => {
  const attacks = [{ ...FIREBALL, check: "reflex", dc: 16 }];
  const pins = Object.entries({ b: 20, c: 16, d: 15, e: 2 }).map(([on, value]) => ({ roll: "check", on, value }));
  const foe = { skills: { reflex: 0 } };
  const played = duel("a....bcde", PF2E, {
    a: { attacks },
    b: foe,
    c: foe,
    d: foe,
    e: foe,
    pins,
    dice: { damage: 20 },
  });
  expect([..."bcde"].map((id) => 200 - played[id].hp)).toEqual([0, 10, 20, 40]);
});

test("a breath spares its user, is used on one, and comes back on a d6", () => {
  const attacks = [{ ...FIREBALL, uses: undefined, range: undefined, recharge: "5-6" }, SWORD];
  const pins = [
    { roll: "recharge", round: 2, value: 4 },
    { roll: "recharge", value: 5 },
  ];
  const played = cast("ab", { rounds: 3, a: { attacks }, pins });
  expect([1, 2, 3].map((round) => played.after(round).b.hp)).toEqual([180, 177, 157]);
  expect(played.a.hp).toBe(200);
  expect(played.log).toContain("fireball is not yet ready");
});

test("an attack can have any effect, such as a shove", () => {
  const shove = { name: "shove", check: "strength", dc: 15, throw: 2, conditions: "prone" };
  const played = duel("ab...", DND, { a: { attacks: [shove] }, dice: { check: 2, "throw-direction": 3 } });
  expect([played.b.at, played.b.conditions]).toEqual([[3, 0], [{ id: "prone" }]]);
});
