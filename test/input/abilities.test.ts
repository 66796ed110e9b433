import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { scenarioJsonSchema } from "../../src/app/json-schema.ts";
import { loadScenario, run } from "../../src/index.ts";

const fileWith = (keys, rules = "pf1e", more = "") => `rules: ${rules}
map: {width: 9, height: 9}
rounds: 2
creatures:
  - {id: a, at: [0, 0], team: party, tactic: fight, ${keys}}
  - {id: b, at: [1, 0], team: foes, tactic: fight}
${more}`;
const sheetOf = (...args) => loadScenario(fileWith(...args)).creatures[0];
const warningsOf = (...args) => loadScenario(fileWith(...args)).warnings.map(({ message }) => message);
const sword = (keys) => `attacks: {attack: 5, damage: 1d8, ${keys}}`;

const fitsSchema = new Ajv({ strictTypes: false, inlineRefs: false, code: { optimize: false } }).compile(
  scenarioJsonSchema(),
);

test.each([
  [sword("threat: 19-20, multiplier: x3"), sword("threat: 19, multiplier: 3")],
  [sword("threat: 19 – 20, multiplier: ×3"), sword("threat: 19, multiplier: 3")],
  [sword("threat: 19+, multiplier: 3X"), sword("threat: 19, multiplier: 3")],
  [sword("recharge: 5-6"), sword("recharge: 5")],
  [sword("recharge: Recharge 5–6"), sword("recharge: 5")],
  ['resist: "fire 5, cold 10"', "resist: {fire: 5, cold: 10}"],
  ['resist: "Fire: 5; Cold Damage 10, and acid 1."', "resist: {fire: 5, cold: 10, acid: 1}"],
  ['resist: "cold; bludgeoning, piercing, and slashing"', "resist: [cold, bludgeoning, piercing, slashing]"],
  ["vulnerable: {Fire: yes}", "vulnerable: [fire]"],
  ["immune: Fire and Poison", "immune: [fire, poison]"],
  ['advantage: "Reflex saves, Attacks"', "advantage: [reflex, attack]"],
  ["attacks: none, heals: none, immune: none, advantage: none", "attacks: [], heals: [], immune: [], advantage: []"],
  ["teleport: none, resist: none, bonuses: none, multiattack: none", "multiattack: 1"],
  [
    'attacks: {attack: 5, damage: "7 (1d6 + 4) piercing damage plus 17 (5d6) poison damage"}',
    "attacks: {attack: 5, damage: 1d6+4 piercing + 5d6 poison}",
  ],
])("%s is read as %s, and the JSON Schema takes it", (typed, clean) => {
  expect(sheetOf(typed)).toEqual(sheetOf(clean));
  expect(warningsOf(typed)).toEqual([]);
  expect(fitsSchema(parse(fileWith(typed)))).toBe(true);
});

test("keys take any letter case, and empty ones count as absent", () => {
  expect(sheetOf("MultiAttack: '2', RESIST: FIRE, heals: , teleport: ''")).toEqual(
    sheetOf("multiattack: 2, resist: fire"),
  );
});

test("`none` and `false` take away what a kind has", () => {
  const imp = "houseRules: {creatures: {imp: {resist: [fire, cold], teleport: 6, bonuses: {attack: 1}}}}";
  const { resist, teleport, bonuses } = sheetOf(
    "kind: imp, resist: {fire: no}, teleport: none, bonuses: None",
    "pf1e",
    imp,
  );
  expect([resist, teleport, bonuses]).toEqual([{ cold: true }, undefined, undefined]);
});

test("limited abilities share their uses only under a name that they were given", () => {
  const { heals } = sheetOf("heals: [{amount: 1, uses: 1}, {amount: 2, uses: 1}, {name: cure, amount: 3, uses: 1}]");
  expect(heals.map(({ name }) => name)).toEqual(["healing", "healing 2", "cure"]);
});

test.each([
  [sword("threat: 5-6"), 'threat: must be a whole number from 2 to 20, not "5-6"'],
  [sword("recharge: 5-20"), 'recharge: must be a whole number from 1 to 6, not "5-20"'],
  [sword("multiplier: x1000"), "multiplier: must be a whole number from 2 to 10"],
  [sword("uses: 1e9"), "uses: must be a whole number"],
  [sword("radius: 99999"), "radius: must be a whole number"],
  [sword("throw: -3"), "throw: cannot be negative"],
  [sword("upTo: small"), "upTo: is for hazards and weather"],
  ["attacks: {check: reflex, dc: 12, against: ac, damage: 1}", 'against: does nothing without an "attack"'],
  ["resist: fire 99999999999999999999", "fire takes at most"],
  ["resist: fire -5", 'cannot read "fire -5"'],
  ["resist: acid and cold 10", 'cannot read "acid and cold 10"'],
  ["resist: {fire, cold}", "resist.fire: is empty"],
  ["resist: [fire 5, Fire 10]", '"Fire" is given twice'],
  ["bonuses: {attack: 1, attacks: 2}", 'is a second bonus on "attack"'],
  ["bonuses: {constructor: 1}", 'unknown roll "constructor"'],
  ["advantage: __proto__", 'unknown roll "__proto__"'],
  ["multiattack: [constructor, constructor]", 'unknown attack "constructor"'],
  ["multiattack: '-2'", "must be a whole number from 1"],
  ["attacks: {attack: 1, damage: 1d6 constructor}", 'unknown type of damage "constructor"'],
])("%s is refused", (keys, message) => {
  expect(() => sheetOf(keys)).toThrow(message);
});

test.each([
  ["pf2e-kingmaker", "heals: {amount: 1, quick: true, actions: 2}", '"actions" says how many'],
  ["pf2e-kingmaker", "teleport: {range: 6, quick: true}", '"actions" says how many'],
  ["pf2e-kingmaker", "attacks: {check: reflex, dc: 12, damage: 1, agile: true}", 'without an "attack"'],
  ["pf1e", sword("multiplier: 3, onCritical: {damage: 9}"), 'beside "onCritical"'],
  ["pf1e", "attacks: {attack: 1, damage: 1d6 fire, damageType: cold}", "name their own types"],
  ["pf1e", "multiattack: sword", "with one name"],
  ["pf1e", "multiattack: 2, attacks: {check: reflex, dc: 12, damage: 1}", "rolls to hit one target"],
  ["pf1e", "resist: constructor", 'unknown type of damage "constructor"'],
])("in %s, %s is warned of", (rules, keys, message) => {
  expect(warningsOf(keys, rules)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ["helplessSaves: reflx", 'did you mean "reflex"'],
  ["conditions: {prone: {penalties: {atack: 2}}}", 'did you mean "attack"'],
  ["conditions: {prone: {grantsAdvantage: reflex}}", 'unknown kind of attack "reflex"'],
])("the setting %s is warned of", (setting, message) => {
  expect(warningsOf("hp: 9", "pf1e", `houseRules: {settings: {${setting}}}`)).toEqual([
    expect.stringContaining(message),
  ]);
});

test.each(["constructor", "__proto__", "toString"])("an ability may be named %s", (name) => {
  const playedAs = (word) => {
    const keys = `${sword(`name: ${word}, uses: 3`)}, multiattack: [${word}, ${word}], bonuses: {${word}: 9}`;
    return JSON.stringify(run(loadScenario(fileWith(keys))).rounds).replaceAll(`"${word}"`, '"NAME"');
  };
  expect(playedAs(name)).toBe(playedAs("blade"));
});
