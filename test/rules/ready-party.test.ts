import { describe, expect, test } from "vitest";
import { meanOfDice } from "../../src/dice/dice.ts";
import { listingOf } from "../../src/narrate/briefing/rulebook.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { ROLES } from "../../src/rules/ruleset.ts";
import { asWritten } from "../../src/scenario/house-rules/changes.ts";
import { loadScenario } from "../../src/scenario/load.ts";

const GAMES = ["dnd5e", "pf1e", "pf2e-kingmaker"];
const LEVELS = Array.from({ length: 20 }, (_, i) => i + 1);

const load = (rules, creatures, more = {}) =>
  loadScenario({
    rules,
    map: { width: 30, height: 9 },
    creatures: creatures.map((one, i) => ({ at: [2 + 4 * i, 4], ...one })),
    ...more,
  });
const partyAt = (rules, level) =>
  load(
    rules,
    ROLES.map((kind) => ({ kind, level })),
  );

describe.each(GAMES)("the ready party of %s", (rules) => {
  test("is of level 5 unless told, skirmishes, and needs nobody to fight", () => {
    const { creatures, warnings } = partyAt(rules, undefined);
    expect(creatures).toEqual(partyAt(rules, 5).creatures);
    expect(creatures.map(({ tactic }) => tactic)).toEqual(Array(4).fill("skirmish"));
    expect(warnings).toEqual([]);
  });

  test("gains hit points with each level, and loses no armor, skill or save", () => {
    const parties = LEVELS.map((level) => partyAt(rules, level).creatures);
    for (const [i, party] of parties.slice(1).entries())
      for (const [n, now] of party.entries()) {
        const before = parties[i][n];
        expect(now.hp).toBeGreaterThan(before.hp);
        expect(now.defenses.ac).toBeGreaterThanOrEqual(before.defenses.ac);
        for (const name in now.skills) expect(now.skills[name]).toBeGreaterThanOrEqual(before.skills[name]);
        expect(meanOfDice(now.attacks[0].damage)).toBeGreaterThanOrEqual(meanOfDice(before.attacks[0].damage));
      }
  });

  test("has at every level only what a file could give it", () => {
    for (const level of LEVELS) {
      const { creatures } = partyAt(rules, level);
      const typed = creatures.map(({ attacks, heals, teleport, multiattack }) =>
        asWritten({ attacks, heals, teleport, multiattack }),
      );
      const again = load(rules, typed);
      expect(again.warnings).toEqual([]);
      expect(again.creatures.map(({ attacks }) => attacks)).toEqual(creatures.map(({ attacks }) => attacks));
    }
  });
});

test.each([
  ["dnd5e", 44, 18, 7, "8d6", 15],
  ["pf1e", 44, 23, 12, "5d6", 17],
  ["pf2e-kingmaker", 73, 24, 16, "6d6", 21],
])("at level 5 in %s, the fighter and the fireball are the game's", (rules, hp, ac, attack, damage, dc) => {
  const [fighter, , caster] = partyAt(rules, 5).creatures;
  expect([fighter.hp, fighter.defenses.ac, fighter.attacks[0].attack]).toEqual([hp, ac, attack]);
  expect(asWritten(caster.attacks.at(-1))).toMatchObject({ name: "fireball", damage, dc, radius: 4, uses: 2 });
});

test("a level goes only with the ready party", () => {
  expect(() => load("dnd5e", [{ kind: "ogre", level: 3 }])).toThrow(/level.*ready party \(fighter, healer/);
  expect(() => load("dnd5e", [{ level: 3 }])).toThrow(/ready party/);
  expect(() => load("hex-pool", [{ level: 3 }])).toThrow(/hex-pool has no levels/);
  expect(() => load("dnd5e", [{ kind: "scout", level: 21 }])).toThrow(/20/);
});

test("what a house rule gives a ready kind holds at every level, and the rest follows the level", () => {
  const houseRules = {
    creatures: { fighter: { hp: 44 }, knight: { extends: "fighter", level: 11, defenses: { ac: 25 } } },
  };
  const kinds = [{ kind: "knight" }, { kind: "knight", level: 1 }, { kind: "fighter", level: 20, hp: 7 }];
  const { creatures, book } = load("dnd5e", kinds, { houseRules });
  expect(creatures.map(({ hp, defenses, multiattack }) => [hp, defenses.ac, multiattack])).toEqual([
    [44, 25, 3],
    [44, 25, 1],
    [7, 22, 4],
  ]);
  const { numbers } = listingOf(book).find(({ kind }) => kind === "knight");
  expect(numbers).toContainEqual({ key: "level", value: "11", written: "5" });
  expect(numbers.filter(({ key }) => key.startsWith("ready"))).toEqual([]);
});

test("one of the ready party that has no team is one of the players, whatever its tactic", () => {
  const goblin = { kind: "goblin", team: "foes", tactic: "fight" };
  const alone = load("dnd5e", [goblin, { kind: "healer", tactic: "rescue" }]);
  expect(alone.creatures[1]).toMatchObject({ neutral: false, lingers: true, team: alone.party });
  expect(alone.party).not.toBe("foes");
  expect(load("dnd5e", [goblin, { team: "party" }, { kind: "scout" }]).creatures[2].team).toBe("party");
});

test.each(RULESETS.map(({ id }) => id))("in %s, bystanders are neutral unless they are given a team", (rules) => {
  const kinds = [{ kind: "villager" }, { kind: "child" }, { kind: "livestock" }, {}];
  const { creatures, warnings } = load(rules, kinds);
  expect(creatures.map(({ neutral }) => neutral)).toEqual([true, true, true, false]);
  expect(creatures[2]).toMatchObject({ size: "large", aid: false, attacks: [] });
  expect(warnings).toEqual([]);
  expect(load(rules, [{ kind: "villager", team: "party" }]).creatures[0].neutral).toBe(false);
});

test("in a file of version 1, a house rule's scout or villager is still a kind of adventurer", () => {
  const houseRules = { creatures: { scout: { hp: 9 }, villager: { hp: 3 } } };
  const { creatures } = load("dnd5e", [{ kind: "scout" }, { kind: "villager" }], { version: 1, houseRules });
  for (const one of creatures) expect(one).toMatchObject({ tactic: "flee", neutral: false, defenses: { ac: 16 } });
});
