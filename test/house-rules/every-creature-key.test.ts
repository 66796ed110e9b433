import { test } from "vitest";
import { SIZES } from "../../src/engine/creatures/size.ts";
import { changing, duel, gusting, inWeather, KIND, merged, tryKeys, under } from "../support/key-arena.ts";
import { FAILED, HARM, isSize, PASSED, PERIL } from "../support/peril-samples.ts";
import { keysUnder } from "../support/rule-keys.ts";

const settings = (keys) => ({ houseRules: { settings: keys } });
const THREE_ACTIONS = settings({ turn: "three-actions" });
const CRITICALS = { ...settings({ naturals: "decisive", criticalHits: "confirmed" }), dice: { confirm: 10 } };

const perilKeys = keysUnder("creatures.*.attacks").filter((key) => key in PERIL || isSize(key));

/** Each round a fifth creature blasts the corner in which the others start. The mark gives a bare attack an effect. */
const inAttack = (keys) => ({
  weather: "it",
  creatures: { e: { at: [0, 14], tactic: "still", attacks: { radius: 7, range: 20, conditions: "marked", ...keys } } },
  orders: [1, 2].map((round) => ({ round, do: "attack", on: "e", to: [0, 0] })),
});

test("every key that an attack has as a peril, which refuses `upTo`", () => {
  tryKeys(
    perilKeys.filter((key) => !isSize(key)),
    PERIL,
    inAttack,
    /^upTo$/,
  );
});

test("an attack's penalty for each size", () => {
  const sample = (size) => ({
    value: 5,
    with: { ...PASSED, ...HARM },
    arena: { creatures: { c: { size, at: [6, 0] } } },
  });
  const samples = Object.fromEntries(SIZES.map((size) => [`sizePenalties.${size}`, sample(size)]));
  tryKeys(perilKeys.filter(isSize), samples, inAttack);
});

test("every other key of a creature", () => {
  const fighting = duel({ attacks: undefined });
  const BOW = { attacks: { attack: 0, damage: 5, range: 9 } };
  const felled = (dying) =>
    merged(duel(), { houseRules: { settings: { dying } } }, changing({ do: "damage", amount: 905 }), {
      party: "foes",
      dice: { recovery: 12 },
    });
  const named = (table, peril) =>
    merged(gusting({ ...peril, ...HARM }), under(`houseRules.creatures.adventurer.${table}.*`, 0));
  const WALK = { round: 1, do: "walk", on: "a", to: [4, 0] };
  const CURE = { heals: { amount: 1, range: 9 } };
  const curing = {
    creatures: { b: { tactic: "still", route: null } },
    interventions: [{ round: 1, do: "damage", on: "c", amount: 50 }],
    orders: [1, 1, 2].map((round) => ({ round, do: "cure", on: "a", target: "c" })),
  };
  const BLINK = { teleport: { range: 9 } };
  const blinking = {
    interventions: [],
    orders: [1, 2].flatMap((round) => [
      { round, do: "teleport", on: "a", to: [0, 3 + round] },
      { ...WALK, round, to: [4, 3 + round] },
    ]),
  };
  const burnt = (damageType) => gusting({ ...HARM, damageType });
  const manyChecks = { ...gusting({ ...FAILED, ...HARM }), rounds: 9, dice: { check: null } };
  const samples = {
    hp: { value: 7 },
    size: { value: "small", arena: gusting({ upTo: "small", ...HARM }) },
    speed: { value: 5 },
    flying: { value: true, arena: inWeather({ slowsWalkers: true }) },
    walkSpeed: { value: 1, with: { flying: true }, arena: inWeather({ grounds: true }) },
    lingers: { value: true, arena: felled("death-saves") },
    vision: {
      value: "darkvision",
      arena: merged(duel({ speed: 0 }), inWeather({ sight: { normal: 1, darkvision: 9 } })),
    },
    protected: { value: "snow", arena: { snow: 2 } },
    constitution: { value: 30, arena: felled("bleeding") },
    defenses: { value: { physical: 30 }, arena: gusting({ attack: 0, ...HARM }) },
    "defenses.*": { value: 30, arena: named("defenses", { attack: 0, against: "*" }) },
    skills: { value: { balance: 5 }, arena: gusting({ ...FAILED, ...HARM }) },
    "skills.*": { value: 5, arena: named("skills", { check: "*", dc: 12 }) },
    saves: { value: { balance: 5 }, arena: gusting({ ...FAILED, ...HARM }) },
    "saves.*": { value: 5, arena: named("skills", { check: "*", dc: 12 }) },
    attacks: { value: BOW.attacks, arena: fighting },
    "attacks.name": { value: "sling", with: BOW, arena: fighting },
    "attacks.uses": { value: 1, with: BOW, arena: fighting },
    "attacks.recharge": { value: 6, with: BOW, arena: merged(fighting, { dice: { recharge: 1 } }) },
    "attacks.radius": {
      value: 1,
      with: BOW,
      arena: merged(fighting, { creatures: { e: { at: [7, 0], team: "foes", tactic: "still" } } }),
    },
    "attacks.actions": { value: 3, with: BOW, arena: merged(fighting, THREE_ACTIONS, { dice: { attack: 19 } }) },
    "attacks.agile": { value: true, with: BOW, arena: merged(fighting, THREE_ACTIONS, { dice: { attack: 14 } }) },
    "attacks.threat": { value: 10, with: BOW, arena: merged(fighting, CRITICALS) },
    "attacks.multiplier": { value: 3, with: BOW, arena: merged(fighting, CRITICALS, { dice: { attack: 20 } }) },
    multiattack: { value: 2, arena: merged(duel(), settings({ turn: "move-and-action" })) },
    heals: { value: CURE.heals, arena: curing },
    "heals.name": { value: "poultice", with: CURE, arena: curing },
    "heals.amount": { value: 2, with: CURE, arena: curing },
    "heals.range": { value: 1, with: CURE, arena: curing },
    "heals.uses": { value: 1, with: CURE, arena: curing },
    "heals.quick": { value: true, with: CURE, arena: { ...curing, orders: [curing.orders[0], WALK] } },
    "heals.actions": { value: 1, with: CURE, arena: merged(curing, THREE_ACTIONS) },
    teleport: { value: 9, arena: blinking },
    "teleport.name": { value: "blink", with: BLINK, arena: blinking },
    "teleport.range": { value: 1, with: BLINK, arena: blinking },
    "teleport.uses": { value: 1, with: BLINK, arena: blinking },
    "teleport.quick": { value: true, with: BLINK, arena: blinking },
    "teleport.actions": { value: 3, with: BLINK, arena: merged(blinking, THREE_ACTIONS) },
    resist: { value: "fire", arena: burnt("fire") },
    "resist.*": { value: 2, arena: burnt("*") },
    vulnerable: { value: "fire", arena: burnt("fire") },
    "vulnerable.*": { value: 2, arena: burnt("*") },
    immune: { value: "fire", arena: burnt("fire") },
    advantage: { value: "balance", arena: manyChecks },
    disadvantage: { value: "balance", arena: manyChecks },
    bonuses: { value: { balance: 5 }, arena: gusting({ ...FAILED, ...HARM }) },
    "bonuses.*": { value: 5, arena: named("skills", { check: "*", dc: 12 }) },
    aid: { value: false, arena: { creatures: { a: { ...CURE, tactic: "flee", route: null } } } },
    catches: {
      value: true,
      arena: merged(gusting({ throw: 4, upTo: "small" }), settings({ catching: PASSED }), {
        creatures: { b: { size: "small" } },
      }),
    },
    level: { value: 9, with: { kind: "fighter" }, arena: { rules: "dnd5e", houseRules: null } },
    "attacks.weapon": { value: "spell", with: BOW, arena: merged(fighting, inWeather({ prevents: "bow" })) },
    "attacks.attack": { value: -5, with: BOW, arena: fighting },
    "attacks.damage": { value: 6, with: BOW, arena: fighting },
    "attacks.range": { value: 3, with: BOW, arena: fighting },
    morale: { value: 100, arena: duel() },
  };
  const keys = keysUnder("creatures.*").filter(
    (key) => !KIND.includes(key) && !perilKeys.includes(key.replace("attacks.", "")),
  );
  tryKeys(keys, samples, (own) => ({ creatures: { a: own } }));
});
