import { describe, expect, test } from "vitest";
import { listCreatures, loadScenario, odds, run } from "../../src/index.ts";
import { borrowedNumbers } from "../../src/narrate/briefing/briefing.ts";
import { oddsParagraphs } from "../../src/narrate/odds/odds.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { imported } from "../support/imports.ts";

const hit = (damage) => `Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: ${damage}`;
const actions = [
  { name: "Multiattack", desc: "The drake makes three attacks: one with its bite and two with its claws." },
  { name: "Bite", desc: hit("15 (2d10 + 4) piercing damage plus 3 (1d6) fire damage.") },
  { name: "Claw", desc: hit("11 (2d6 + 4) slashing damage.") },
  {
    name: "Cinder Breath",
    desc: "The drake exhales a 30-foot cone. Each creature there must make a DC 15 Dexterity saving throw, taking 42 (12d6) fire damage on a failed save, or half as much damage on a successful one.",
    usage: { type: "recharge on roll", min_value: 6 },
  },
];
const scores = { strength: 18, dexterity: 10, constitution: 16, intelligence: 8, wisdom: 10, charisma: 10 };
const monster = (name, rest) => ({
  name,
  size: "Large",
  hit_points: 90,
  armor_class: 17,
  speed: { walk: 40 },
  ...scores,
  ...rest,
});
const drake = monster("Cinder Drake", {
  actions,
  damage_immunities: ["fire"],
  condition_immunities: [{ index: "prone" }, { index: "charmed" }],
});
const names = (file, options) => imported({ file }, options).creatures.map(({ name }) => name);

describe("picking", () => {
  const file = ["Rat", "Giant Rat", "Owl"].map((name) => monster(name));

  test("lists the names, and takes those that are picked, in any case and as often as they are named", () => {
    expect(listCreatures([{ name: "all.json", content: JSON.stringify(file) }])).toEqual(["Rat", "Giant Rat", "Owl"]);
    expect(names(file, { pick: ["owl", "rat", "RAT"] })).toEqual(["Rat", "Rat", "Owl"]);
  });

  test("a name that is not there is refused with those that are like it", () => {
    expect(() => names(file, { pick: ["giant"] })).toThrow(/no creature is named "giant"; there is Giant Rat/);
    expect(() => names(file, { pick: ["Owll"] })).toThrow(/did you mean "Owl"/);
  });

  test("the limit holds for what is picked, and not for the file", () => {
    const many = Array.from({ length: 501 }, (_, i) => monster(`Rat ${i}`));
    expect(() => names(many)).toThrow(/at most 500 creatures, and these are 501; pick/);
    expect(names(many, { pick: ["Rat 500"] })).toEqual(["Rat 500"]);
  });

  test("one that cannot be read is named, and the rest are taken", () => {
    const { creatures, account } = imported({ file: [monster("Ghost", { hit_points: "lots" }), monster("Owl")] });
    expect(creatures).toHaveLength(1);
    expect(account).toMatch(/Left out Ghost: .*no hit points/);
  });
});

test("a number that no scenario takes costs only its own creature", () => {
  const { creatures, account } = imported({ file: [monster("Titan", { armor_class: 1e9 }), monster("Owl")] });
  expect(creatures).toHaveLength(1);
  expect(account).toMatch(/Titan's ac comes to 1000000000/);
});

describe("Open5e", () => {
  const played = ({ hp, speed, skills, attacks, multiattack, immune }) => ({
    hp,
    speed,
    skills,
    attacks,
    multiattack,
    immune,
  });
  const one = (files) => imported(files).creatures[0];
  const second = Object.entries(scores).flatMap(([name, score]) => [
    [`ability_score_${name}`, score],
    [`saving_throw_${name}`, 0],
  ]);
  const fields = {
    name: "Cinder Drake",
    size: "large",
    hit_points: 90,
    armor_class: 17,
    walk: 40,
    ...Object.fromEntries(second),
  };
  const creatures = [
    {
      model: "api_v2.creature",
      pk: "drake",
      fields: { ...fields, damage_immunities: ["fire"], condition_immunities: ["prone"] },
    },
  ];
  const rows = actions.map(({ name, desc, usage }) => ({
    model: "api_v2.creatureaction",
    fields: {
      parent: "drake",
      name,
      desc,
      action_type: "ACTION",
      uses_type: usage && "RECHARGE_ON_ROLL",
      uses_param: 6,
    },
  }));

  test("a set, and the data files of both versions, give the same creature", () => {
    const first = {
      model: "api.monster",
      fields: {
        ...drake,
        actions: undefined,
        actions_json: JSON.stringify(actions),
        speed: undefined,
        speed_json: '{"walk": 40}',
      },
    };
    const all = [one({ file: { name: "Lair", creatures: [drake] } }), one({ file: [first] }), one({ rows, creatures })];
    expect(all.map(played)).toEqual(Array(3).fill(played(one({ drake }))));
  });

  test("either of version 2's files alone says what it lacks", () => {
    expect(one({ creatures }).doubts.attacks).toMatch(/CreatureAction\.json/);
    expect(() => one({ rows })).toThrow(/import Creature\.json with it/);
  });

  test("a save that its score rules out is in doubt", () => {
    expect(
      Object.keys(one({ file: monster("Eel", { strength_save: 1, wisdom_save: 30, dexterity_save: 3 }) }).doubts),
    ).toEqual(["strength", "wisdom"]);
  });
});

describe("in a scenario", () => {
  test("a drake breathes on a group, and then makes all of its attacks", () => {
    const [creature] = imported({ drake }).creatures;
    expect(creature).toMatchObject({ multiattack: ["bite", "claw", "claw"], immune: ["fire", "prone"] });
    const foes = [3, 4, 5].map((row) => ({ team: "party", at: [8, row], hp: 300, tactic: "still" }));
    const scenario = loadScenario({
      rules: "dnd5e",
      rounds: 3,
      seed: 1,
      map: { width: 14, height: 10 },
      creatures: [{ ...creature, team: "foes", at: [2, 4] }, ...foes],
    });
    const rounds = run(scenario)
      .rounds.slice(1)
      .map(({ events }) => events);
    expect(JSON.stringify(rounds[0])).toContain("cinder breath");
    expect(Math.max(...rounds.map((events) => events.filter(({ type }) => type === "attack").length))).toBe(3);
  });

  test.each(RULESETS.map(({ id }) => id))(
    "it loads with no warning under %s, and its breath is still a save",
    (rules) => {
      const { scenario, creatures } = imported({ drake }, { rules });
      expect(scenario.warnings).toEqual([]);
      expect(creatures[0].attacks.at(-1)).toMatchObject({ check: expect.any(String), radius: 2, recharge: 6 });
    },
  );

  test("a venom deals its average, and the account, the log and the odds all say so", async () => {
    const desc = hit(
      "1 piercing damage, and the target must succeed on a DC 13 Constitution saving throw or take 14 (4d6) poison damage.",
    );
    const { creatures, account, scenario } = imported({ file: monster("Asp", { actions: [{ name: "Fang", desc }] }) });
    expect(creatures[0].attacks[0].damage).toBe("1 piercing plus 2d6 poison");
    expect(account).toMatch(/Check: Asp, fang: a hit forces a DC 13 constitution save against 4d6/);
    expect(borrowedNumbers(scenario).join()).toMatch(/In doubt for Asp: fang \(a hit forces/);
    const { assumptions } = oddsParagraphs(scenario, await odds(scenario, { trials: 2 }));
    expect(assumptions).toContain("Some imported numbers are in doubt: Asp's fang.");
  });
});
