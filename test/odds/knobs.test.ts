import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatDice, totalRange } from "../../src/dice/dice.ts";
import { damageDice, dice } from "../../src/dice/notation.ts";
import { withTypesOf } from "../../src/dice/typed.ts";
import { Editable, loadScenario, soften, vary } from "../../src/index.ts";
import { rangeAround, wideRange } from "../../src/odds/tuning/ranges.ts";
import { candidatesOf, valuesOf } from "../../src/odds/tuning/values.ts";
import { knobsOf } from "../../src/scenario/variants/knobs.ts";
import { writeVariation } from "../../src/scenario/variants/vary.ts";
import { check } from "../support/arbitrary.ts";
import { scenarioOf } from "../support/table.ts";

const TEXT = `rules: dnd5e
rounds: 2
map: {width: 9, height: 9}
houseRules:
  creatures:
    wyrm:
      extends: ogre
      attacks: [{name: bite, attack: 9, damage: 1d6+4 piercing + 5d6 poison}, {name: claw, attack: 9, damage: 2d6}]
      multiattack: [bite, claw]
      heals: {name: lick, amount: 1d4}
creatures:
  - {id: ada, team: heroes, at: [0, 0], hp: 9, tactic: fight, heals: {amount: 1d8+3},
     attacks: {name: fireball, check: dexterity, dc: 15, damage: 8d6 fire, radius: 1, range: 9}}
  - {id: bo, team: heroes, at: [0, 1], hp: 9, route: [[8, 8]]}
  - {id: wyrm, kind: wyrm, team: foes, at: [2, 0], hp: 200, tactic: fight}
hazards: [{id: twister, kind: tornado, at: [7, 7], damage: 8d6 bludgeoning + 8d6 piercing}]
`;
const scenario = loadScenario(TEXT);

/** The scenario with the change made, which is the same in its text. */
function changed(variation) {
  const file = new Editable(TEXT);
  writeVariation(file, scenario, variation);
  const [varied, written] = [vary(scenario, variation), loadScenario(file.toString())];
  expect([written.creatures, written.hazards]).toEqual([varied.creatures, varied.hazards]);
  return varied;
}

describe("a new amount of damage keeps its types", () => {
  test.each([
    ["10d6", "5d6 bludgeoning + 5d6 piercing"],
    [10, "5 bludgeoning + 5 piercing"],
    ["0", "0 bludgeoning"],
    ["3d10 fire", "3d10 fire"],
  ])("%s becomes %s", (value, expected) => {
    expect(formatDice(changed({ "twister.damage": value }).hazards[0].rules.damage)).toBe(expected);
  });

  test("in an attack, found by its name", () => {
    expect(formatDice(changed({ "ada.attacks.fireball.damage": "4d6" }).creatures[0].attacks[0].damage)).toBe(
      "4d6 fire",
    );
    expect(() => vary(scenario, { "wyrm.attacks.bight.damage": 1 })).toThrow(/bite/);
  });

  test("in a kind's attack, whose multiattack stays too", () => {
    const { attacks, multiattack } = changed({ "wyrm.attacks.0.damage": "12d6+4" }).creatures[2];
    expect([formatDice(attacks[0].damage), multiattack]).toEqual(["2d6+4 piercing + 10d6 poison", ["bite", "claw"]]);
  });

  test("and its range, for any amount", async () => {
    const amount = fc.tuple(fc.nat(20), fc.integer({ min: -3, max: 30 })).map(([n, plus]) => dice(`${n}d8+${plus}`));
    const like = fc.constantFrom("8d6 fire", "1d6+4 piercing + 5d6 poison", "3 cold + 4 fire", "2d6 fire + 1d4");
    const property = fc.property(like, amount, (types, wanted) => {
      const typed = damageDice(formatDice(withTypesOf(damageDice(types), wanted)));
      expect(totalRange(typed)).toEqual(totalRange(wanted));
      expect(typed.parts?.[0].type).toBeDefined();
    });
    await check(property, 200);
  });

  test("in a range, which varies the one type in which its ends differ", () => {
    expect(valuesOf("2d6 fire..3d6")).toEqual(["2d6 fire", "3d6 fire"]);
    expect(valuesOf("1d6+4 piercing + 1d6 poison..1d6+4 piercing + 2d6 poison")).toEqual([
      "1d6+4 piercing + 1d6 poison",
      "1d6+4 piercing + 2d6 poison",
    ]);
    expect(candidatesOf("0..4d6 fire").filter((value) => !value.endsWith(" fire"))).toEqual([]);
    expect(() => valuesOf("1d6 fire..4d6 cold")).toThrow("different types");
  });

  test("when the fight is softened", async () => {
    const { variation } = await soften(scenario, { trials: 20 });
    expect(variation["creatures.wyrm.attacks.0.damage"]).toMatch(/piercing \+ .* poison$/);
    expect(variation["twister.damage"]).toMatch(/bludgeoning \+ .* piercing$/);
  });
});

test("a dc, a heal, a multiattack and a tactic can be varied", () => {
  const { creatures } = changed({
    "ada.attacks.0.dc": "18",
    "ada.heals.0.amount": "2d8",
    "wyrm.heals.lick.amount": "5",
    "wyrm.multiattack": "3",
    "party.tactic": "skirmish",
  });
  expect(creatures).toMatchObject([
    { attacks: [{ dc: 18 }], heals: [{ amount: dice("2d8") }], tactic: "skirmish" },
    { tactic: "skirmish", route: [] },
    { heals: [{ name: "lick", amount: dice("5") }], multiattack: 3, tactic: "fight" },
  ]);
});

test("those are offered, and both ends of what is suggested for them can be played", () => {
  const knobs = knobsOf(scenario).filter(({ path }) => /damage$|dc$|amount$|multiattack$|tactic$/.test(path));
  expect(knobs.map(({ path }) => path)).toEqual(
    expect.arrayContaining([
      "creatures.ada.attacks.0.dc",
      "creatures.ada.heals.0.amount",
      "wyrm.multiattack",
      "heroes.tactic",
    ]),
  );
  for (const knob of knobs)
    for (const values of [valuesOf(rangeAround(knob)), candidatesOf(wideRange(knob))])
      for (const value of [values[0], values.at(-1)])
        expect(() => vary(scenario, { [knob.path]: value })).not.toThrow();
});

test("a ready party's level can be varied, for one or for all", () => {
  const ready = loadScenario(`rules: dnd5e
map: {width: 3, height: 1}
creatures: [{id: a, kind: fighter, level: 3, at: [0, 0]}, {id: b, kind: healer, level: 3, at: [1, 0]}]`);
  expect(knobsOf(ready).filter(({ path }) => path.endsWith("level"))).toMatchObject(
    ["a.level", "b.level", "party.level"].map((path) => ({ path, value: "3", values: "1..20" })),
  );
  const { creatures } = vary(ready, { "party.level": "9" });
  for (const i of [0, 1]) expect(creatures[i].hp).toBeGreaterThan(ready.creatures[i].hp);
});

test("a path that starts with a hazard's kind is refused with the way to say that", () => {
  expect(() => vary(scenarioOf("a.T"), { "tornado.damage": "1d6" })).toThrow("write every-tornado");
});
