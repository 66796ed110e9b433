import { describe, expect, test } from "vitest";
import {
  addAbility,
  removeAbility,
  resetToLevel,
  setAbility,
  setConditionKey,
  setHalfOnSuccess,
  setMultiattack,
  setRoll,
  spliceConditions,
} from "../../src/app/edit/changes/abilities.ts";
import { copyOf, paste } from "../../src/app/edit/changes/copying.ts";
import { removePiece } from "../../src/app/edit/changes/removing.ts";
import { ropeOf, tieRope } from "../../src/app/edit/changes/ropes.ts";
import {
  addToList,
  removeBonus,
  removeFromList,
  setBonus,
  setResistance,
  setTeleport,
  setTeleportKey,
} from "../../src/app/edit/changes/traits.ts";
import { newAttacks, newHeal } from "../../src/app/edit/forms/new-abilities.ts";
import { addCreatures, WHOLE_PARTY } from "../../src/app/edit/tools/new-creatures.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { openText } from "../support/encounter.ts";

const DEN = `rules: dnd5e
houseRules:
  creatures:
    bear:
      attacks: [{name: bite, attack: 5, damage: 1d8+4}, {name: claw, attack: 5, damage: 2d6+4}]
      multiattack: [bite, claw, claw]
      advantage: [claw, wisdom]
      bonuses: {claw: 2}
      resist: [cold]
map: {width: 30, height: 12}
creatures:
  - id: ann
    name: Ann
    team: party
    at: [2, 2]
    attacks:
      # Her mother's.
      - {name: axe, attack: 7, damage: 1d12+4} # notched
      - {attack: 5, damage: 1d4} # a fist
    multiattack:
      - Axe # first
      - melee attack
    bonuses:
      Dexterity saves: 1 # a cloak
    resist:
      fire: 5 # a ring
  - {id: bear, kind: bear, team: wild, at: [3, 2]}
  - {id: wiz, name: Wiz, kind: caster, level: 7, at: [2, 4], ropedTo: Ann}
  - {id: doc, name: Doc, kind: healer, at: [20, 4]}
interventions:
  - {round: 1, do: attack, on: ann, target: bear, with: axe}
  - {round: 2, do: cure, on: doc, target: ann, with: healing word}
`;
const [ANN, BEAR, WIZ, DOC] = [0, 1, 2, 3];
const comments = (text) => text.match(/#.*/g);
const names = (list) => list.map(({ name }) => name);

async function open(text = DEN) {
  const opened = await openText(text);
  const { encounter } = opened;
  const edit = (change) => {
    encounter.edit((file, now) => change(file, now, encounter.content.value));
    expect(encounter.failure.value).toBeUndefined();
    return encounter.scenario.value;
  };
  const change = (index, how, ...values) =>
    edit((file, scenario) => how({ file, scenario, index }, ...values)).creatures[index];
  return { ...opened, edit, change, sheet: (index) => encounter.scenario.value.creatures[index] };
}

describe("what a creature has from its kind outlasts the first edit", () => {
  test("attacks, and the multiattack that names them", async () => {
    const { change, sheet } = await open();
    const { attacks } = sheet(BEAR);
    expect(change(BEAR, setAbility, "attacks", 0, "range", "2")).toMatchObject({
      attacks: [{ ...attacks[0], range: 2 }, attacks[1]],
      multiattack: ["bite", "claw", "claw"],
    });
  });

  test.each(RULESETS)("every number of every kind in $id", async ({ id, creatures }) => {
    const entries = Object.keys(creatures).map((kind, i) => ({ kind, team: "a", at: [3 * i, 1] }));
    const { change, sheet, encounter } = await open(
      JSON.stringify({ rules: id, map: { width: 60, height: 6 }, creatures: entries }),
    );
    for (const i of entries.keys()) {
      const before = sheet(i);
      change(i, addAbility, "heals", newHeal(encounter.scenario.value.book));
      change(i, addAbility, "attacks", { name: "kick", attack: 1, damage: 1 });
      change(i, removeAbility, "heals", before.heals?.length ?? 0);
      const after = change(i, removeAbility, "attacks", before.attacks.length);
      expect(after).toEqual(before);
    }
  });

  test("but each can be taken away", async () => {
    const { change } = await open();
    change(BEAR, setResistance, "resist", "cold", undefined);
    change(BEAR, removeBonus, "claw");
    change(BEAR, removeFromList, "advantage", 0);
    expect(change(BEAR, removeFromList, "advantage", 0)).toMatchObject({
      resist: { cold: 0 },
      bonuses: { claw: 0 },
      advantage: [],
    });
    change(DOC, removeAbility, "heals", 0);
    expect(change(DOC, removeAbility, "heals", 0).heals).toEqual([]);
    expect(change(WIZ, setTeleport, false).teleport).toBeUndefined();
    expect(change(WIZ, setTeleport, true).teleport.name).toBe("misty step");
    expect(change(WIZ, setTeleportKey, "quick", false).teleport).toEqual({
      name: "misty step",
      range: 6,
      uses: 2,
      quick: false,
    });
  });

  test("and it can follow its level again", async () => {
    const { change, sheet } = await open();
    const before = sheet(WIZ);
    change(WIZ, setAbility, "attacks", 1, "name", "boom");
    change(WIZ, addToList, "advantage", "boom");
    expect(change(WIZ, resetToLevel)).toEqual(before);
  });
});

describe("all that names an ability follows it", () => {
  test("through a new name", async () => {
    const { change, encounter, text } = await open();
    change(ANN, setAbility, "attacks", 0, "name", "greataxe");
    expect(change(ANN, setAbility, "attacks", 1, "weapon", "thrown").multiattack).toEqual([
      "greataxe",
      "thrown attack",
    ]);
    expect(change(BEAR, setAbility, "attacks", 1, "name", "paw")).toMatchObject({
      multiattack: ["bite", "paw", "paw"],
      advantage: ["paw", "wisdom"],
      bonuses: { paw: 2 },
    });
    change(DOC, setAbility, "heals", 0, "name", "prayer");
    expect(encounter.scenario.value.interventions.map((one) => one.with)).toEqual(["greataxe", "prayer"]);
    expect(comments(text())).toEqual(comments(DEN));
  });

  test("out of the file", async () => {
    const { change, encounter } = await open();
    expect(change(ANN, removeAbility, "attacks", 0).multiattack).toEqual(["melee attack"]);
    expect(change(BEAR, removeAbility, "attacks", 1)).toMatchObject({ multiattack: ["bite"], advantage: ["wisdom"] });
    expect(change(BEAR, removeAbility, "attacks", 0)).toMatchObject({ attacks: [], multiattack: 1 });
    expect(encounter.scenario.value.interventions).toMatchObject([{ do: "cure" }]);
  });
});

test.each(RULESETS)("every new attack loads in $id with no warning, and takes each sort of roll", async ({ id }) => {
  const { change, sheet, encounter } = await open(
    `rules: ${id}\nmap: {width: 9, height: 9}\ncreatures: [{at: [1, 1]}]`,
  );
  for (const entry of Object.values(newAttacks(encounter.scenario.value.book, sheet(0))))
    change(0, addAbility, "attacks", entry);
  expect(names(sheet(0).attacks)).toEqual(["sword", "sword 2", "bow", "ray", "fireball", "breath"]);
  for (const [i, { weapon, range }] of sheet(0).attacks.entries()) {
    change(0, setRoll, i, "save");
    expect(change(0, setHalfOnSuccess, i, true).attacks[i]).toMatchObject({
      dc: expect.any(Number),
      onMiss: { share: 0.5 },
    });
    const attack = change(0, setRoll, i, "attack").attacks[i];
    expect([attack.weapon, attack.range, attack.check, attack.onMiss]).toEqual([weapon, range, undefined, undefined]);
  }
  expect(encounter.scenario.value.warnings).toEqual([]);
});

test("an attack's keys make way for each other", async () => {
  const { change } = await open();
  const set = (key, value) => change(WIZ, setAbility, "attacks", 1, key, value).attacks[1];
  expect(set("damage", "4d6 cold + 4d6 fire")).not.toHaveProperty("damageType");
  expect(set("recharge", "5-6")).not.toHaveProperty("uses");
  expect(set("uses", "3")).not.toHaveProperty("recharge");
  change(WIZ, spliceConditions, 1, 0, 0, "prone");
  change(WIZ, spliceConditions, 1, 1, 0, "blinded");
  change(WIZ, setConditionKey, 1, 1, "rounds", "2");
  const attack = set("damage", undefined);
  expect([attack.damageType, attack.onMiss]).toEqual([undefined, undefined]);
  expect(attack.conditions).toMatchObject([{ id: "prone" }, { id: "blinded", rounds: { plus: 2 } }]);
  expect(change(ANN, setMultiattack, "axe, axe,").multiattack).toEqual(["axe", "axe"]);
  expect(change(ANN, setMultiattack, "3").multiattack).toBe(3);
});

test("resistances and bonuses are changed in the form that the file has them in", async () => {
  const { change, text } = await open();
  change(ANN, setResistance, "resist", "cold", true);
  change(ANN, setResistance, "resist", "fire", "10");
  change(ANN, setResistance, "vulnerable", "acid", true);
  change(ANN, setResistance, "vulnerable", "poison", true);
  change(ANN, setResistance, "vulnerable", "acid", "3");
  change(ANN, addToList, "immune", "prone");
  const { resist, vulnerable, immune, bonuses } = change(ANN, setBonus, "dexterity", "3");
  expect({ resist, vulnerable, immune, bonuses }).toEqual({
    resist: { fire: 10, cold: true },
    vulnerable: { acid: 3, poison: true },
    immune: ["prone"],
    bonuses: { dexterity: 3 },
  });
  expect(comments(text())).toEqual(comments(DEN));
});

test("words that stand for no entry or for several are spelled out as they are changed", async () => {
  const keys = 'resist: none, bonuses: none, advantage: none, immune: "fire and poison", vulnerable: [acid and sonic]';
  const { change } = await open(
    DEN.replace("team: wild", `team: wild, ${keys}, heals: [{amount: 1, uses: 1}, {amount: 2, uses: 1}]`),
  );
  change(BEAR, setResistance, "resist", "fire", true);
  change(BEAR, setResistance, "vulnerable", "acid", "2");
  change(BEAR, setBonus, "bite", "1");
  change(BEAR, addToList, "advantage", "bite");
  change(BEAR, removeAbility, "heals", 0);
  expect(change(BEAR, removeFromList, "immune", 1)).toMatchObject({
    resist: { cold: 0, fire: true },
    vulnerable: { acid: 2, sonic: true },
    bonuses: { claw: 0, bite: 1 },
    advantage: ["bite"],
    immune: ["fire"],
    heals: [{ name: "healing 2" }],
  });
});

describe("a rope", () => {
  test("goes with the creature that it is tied to, and is not copied", async () => {
    const { edit } = await open();
    expect(edit((file, now) => paste(file, now, copyOf(now, "wiz"))).creatures[4].ropedTo).toBeUndefined();
    const { creatures, interventions } = edit((file, now) => removePiece(file, now, "ann"));
    expect([creatures[1].ropedTo, interventions]).toEqual([undefined, []]);
  });

  test("is tied in a game only between those who now stand near enough", async () => {
    const { encounter, table, now, log } = await open();
    table.start();
    expect(tieRope(encounter, DOC, "ann")).toBe(false);
    expect(tieRope(encounter, WIZ, undefined)).toBe(true);
    expect(tieRope(encounter, ANN, "wiz")).toBe(true);
    expect([now("ann").ropedTo, now("wiz").ropedTo, ropeOf(encounter, ANN)]).toEqual(["wiz", null, "wiz"]);
    expect(log()).toContain("Ann is now roped to Wiz.");
  });
});

describe("the creature tool", () => {
  const FIELD = "rules: pf1e\nmap: {width: 20, height: 12}\ncreatures: [{kind: ogre, team: foes, at: [15, 5]}]\n";
  const place = (choice) => (file, now, play) => addCreatures(file, now, choice, { x: 4.5, y: 4.5 }, play);

  test.each([false, true])("places a whole party at a level, as one step to undo (in a game: %s)", async (inGame) => {
    const { edit, encounter, table, text } = await open(FIELD);
    if (inGame) table.start();
    if (inGame) table.accept();
    const { creatures, party } = edit(place({ kind: WHOLE_PARTY, level: 9 }));
    expect(party).toBe("party");
    expect(creatures.slice(1)).toMatchObject(
      ["fighter", "healer", "caster", "scout"].map((id) => ({ id, level: 9, team: "party", tactic: "skirmish" })),
    );
    encounter.undo();
    expect(text()).toBe(FIELD);
  });

  test("puts each kind on its side", async () => {
    const { edit } = await open(FIELD.replace("foes", "heroes"));
    const placed = ["scout", "archer", "goblin", "villager", "livestock"].map((kind) =>
      edit(place({ kind })).creatures.at(-1),
    );
    expect(placed.map(({ team, tactic }) => `${team} ${tactic}`)).toEqual([
      "heroes skirmish",
      "heroes skirmish",
      "foes skirmish",
      "neutral shelter",
      "neutral flee",
    ]);
  });

  test("places an adventurer where the rules lack the kind that was chosen", async () => {
    const { edit } = await open(FIELD.replace("pf1e", "hex-pool"));
    expect(edit(place({ kind: WHOLE_PARTY, level: 3 })).creatures.slice(1)).toMatchObject([{ id: "adventurer" }]);
  });
});
