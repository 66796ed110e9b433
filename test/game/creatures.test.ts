import { describe, expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { gameFromScript } from "../../src/table/from-script.ts";
import { hutMap } from "../ground/support.ts";
import { gameOf } from "./support.ts";

const BOLT = { name: "bolt", attack: 5, damage: 1, range: 30, uses: 2 };
const FIELD = {
  rules: "dnd5e",
  map: { width: 40, height: 9 },
  creatures: [
    {
      id: "ann",
      name: "Ann",
      team: "party",
      at: [1, 1],
      attacks: [BOLT],
      heals: [{ name: "salve", amount: 1, uses: 1, quick: true }],
      teleport: { name: "blink", range: 6, uses: 1, quick: true },
    },
    { id: "bo", name: "Bo", team: "foes", at: [25, 1], hp: 99, tactic: "still" },
  ],
};
const begun = gameOf(FIELD).accept();

describe("what was used stays used", () => {
  const spent = begun
    .move({ do: "attack", on: "ann", target: "bo" })
    .move({ do: "teleport", on: "ann", to: [2, 2] })
    .playTo(2)
    .move({ do: "damage", on: "ann", amount: 1 })
    .move({ do: "cure", on: "ann", target: "ann" });
  const usedAfter = (change) => spent.edit(({ creatures }) => change(creatures[0])).of("ann").used;

  test("when an attack, a heal and a teleport are renamed", () => {
    const rename = ({ attacks, heals, teleport }) => {
      for (const one of [attacks[0], heals[0], teleport]) one.name = `big ${one.name}`;
    };
    expect(usedAfter(rename)).toEqual(["big bolt", "big blink", "big salve"]);
  });

  test("when it is renamed and changed at once, or renamed as another takes its name and its place", () => {
    expect(usedAfter(({ attacks }) => Object.assign(attacks[0], { name: "ray", damage: 9 }))).toContain("ray");
    const other = (ann) =>
      Object.assign(ann, {
        attacks: [
          { ...BOLT, damage: 7 },
          { ...BOLT, name: "ray" },
        ],
      });
    expect(usedAfter(other)).toEqual(["ray", "blink", "salve"]);
  });

  test("and a new ability starts fresh", () => {
    expect(usedAfter(({ attacks }) => attacks.unshift({ ...BOLT, name: "ray" }))).toEqual(["bolt", "blink", "salve"]);
  });
});

describe("a rope that is added goes by where the two stand", () => {
  const tie = ({ creatures }) => Object.assign(creatures[0], { ropedTo: "bo" });

  test("it is tied between two who started far apart", () => {
    const after = begun.move({ do: "move", on: "ann", to: [24, 1] }).edit(tie);
    expect([after.told, after.of("ann").ropedTo, after.scenario.warnings]).toEqual([
      ["Ann is now roped to Bo."],
      "bo",
      [],
    ]);
    expect(loadScenario(after.file).warnings[0].message).toContain("the rope is lost at once");
  });

  test("and not between two who started side by side", () => {
    const near = gameOf({ ...FIELD, creatures: [{ ...FIELD.creatures[0], at: [24, 1] }, FIELD.creatures[1]] });
    const after = near.move({ do: "move", on: "ann", to: [1, 1] }).edit(tie);
    expect([after.told, after.of("ann").ropedTo]).toEqual([[expect.stringMatching(/^Ann is not roped to Bo/)], null]);
  });
});

describe("a game of version 1 names the corrected rules that act in its past", () => {
  const corrected = (rules, creatures, interventions = [], more = {}) => {
    const table = { round: 2, turn: 0, interventions: interventions.map((one) => ({ round: 1, ...one })) };
    const file = { version: 1, rules, map: { width: 30, height: 24 }, creatures, table, ...more };
    return gameFromScript(loadScenario(file), "1").corrected;
  };
  const ann = { id: "ann", team: "party", at: [1, 1] };
  const foe = { id: "foe", team: "foes", at: [2, 1], hp: 99 };
  const PRONE = { do: "add", on: "ann", condition: "prone" };
  const STRIKE = { do: "attack", on: "foe", target: "ann" };
  const archer = { ...foe, tactic: "fight", attacks: { weapon: "bow", attack: 0, damage: 1, range: 9 } };
  const cellar = { map: { width: 9, height: 9, cellars: [[1, 1]] } };
  const storm = {
    map: hutMap({}, { buildings: [] }),
    houseRules: { settings: { wallHp: 1 } },
    hazards: [{ kind: "tornado", at: [8, 8], size: 7, speed: 0 }],
  };
  const aid = [
    { do: "set-hp", on: "ann", hp: 0 },
    { do: "first-aid", on: "bo", target: "ann" },
  ];

  test.each([
    ["first aid", "dnd5e", [ann, { ...ann, id: "bo", at: [2, 1] }], aid],
    ["three actions", "pf2e-kingmaker", [ann], [{ do: "walk", on: "ann", to: [3, 3] }]],
    ["standing up", "pf1e", [ann], [PRONE, { do: "stand-up", on: "ann" }]],
    ["conditions on attacks", "dnd5e", [{ ...ann, hp: 99 }, foe], [PRONE, STRIKE]],
    ["shots into and out of a cellar", "dnd5e", [ann, archer], [], cellar],
    ["roofs that fall", "dnd5e", [ann], [], storm],
  ])("%s", (name, ...game) => {
    expect(corrected(...game)).toContain(name);
  });

  test("and none where none does", () => {
    const seconds = [PRONE, { do: "stand-up", on: "ann" }, { do: "walk", on: "ann", to: [1, 2] }];
    expect(corrected("dnd5e", [ann, archer], seconds)).toEqual([]);
  });
});
