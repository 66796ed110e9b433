import { expect, test } from "vitest";
import { GROUND_PERILS } from "../../src/scenario/house-rules/idle-keys.ts";
import { duel, gusting, inWeather, KIND, merged, suffering, tryKeys } from "../support/key-arena.ts";
import { FAILED, HARM, inFunnel, isSize, PASSED, PERIL, TENT } from "../support/peril-samples.ts";
import { GROUND_SETTINGS, keysUnder } from "../support/rule-keys.ts";
import { refusal } from "../support/table.ts";

const settings = (keys) => ({ houseRules: { settings: keys } });
/** It covers the first five columns and rows, and harms nobody by itself. */
const WIND = inFunnel({ mph: 100 });
const still = { tactic: "still", route: null };

/** A roof over a, b and d, and to the south of them a wall with a door. */
const HUT = {
  roofs: [{ from: [0, 0], to: [4, 2] }],
  walls: [
    [
      [0, 3],
      [4, 3],
    ],
  ],
  doors: [{ from: [4, 3], to: [5, 3] }],
  buildings: [{ build: "it", from: [0, 0], to: [4, 2] }],
};
const built = (keys) => merged(WIND, { map: HUT, houseRules: { builds: { it: { extends: "keep", ...keys } } } });
const FALLS = { walls: 50, roof: 50 };

/** It stands south of the three, and falls or flies north. */
const placed = (keys) =>
  merged(WIND, {
    map: { objects: [{ id: "thing", kind: "it", at: [0, 3] }] },
    houseRules: { objects: { it: { extends: "barrel", topples: "none", slows: false, ...keys } } },
    pins: [{ roll: "throw-direction", on: "thing", value: 1 }],
  });
const TREE = { topples: 50, fixed: true, length: 3, weight: 1 };

const SCENES = {
  collapse: built(FALLS),
  wreckage: placed(TREE),
  debris: merged(WIND, settings({ debrisReach: 9 }), {
    hazard: { at: [0, 4] },
    map: { objects: [{ kind: "tent", at: [2, 6] }] },
  }),
};
const BARE = Object.fromEntries("check dc damage damageType conditions onMiss".split(" ").map((key) => [key, "none"]));

test.each(GROUND_PERILS)("every key of the setting %s, which refuses `upTo`", (peril) => {
  const place = (keys) =>
    merged(SCENES[peril], settings({ [peril]: keys }), { firstRules: { settings: { [peril]: BARE } } });
  tryKeys(
    keysUnder(`settings.${peril}`).filter((key) => !isSize(key)),
    PERIL,
    place,
    /^upTo$/,
  );
});

test("every other setting of the ground", () => {
  const ledge = (height, x = 0) => ({ map: { elevation: [{ from: [x, 0], to: [x, 15], height }] } });
  const fall = merged(ledge(8), gusting({ throw: 4 }), settings({ drop: { damage: 5 } }));
  const climb = (height) =>
    merged(ledge(height, 1), { orders: [{ round: 1, do: "walk", on: "a", to: [1, 0], climb: true }] });
  const descent = merged(ledge(2), { creatures: { a: { speed: 6 } }, orders: climb(0).orders });
  const dig = (on) =>
    merged(suffering("buried"), {
      creatures: { a: still, b: still },
      orders: [{ round: 1, do: "dig", on, target: "a" }],
    });
  const held = merged(gusting({ ...FAILED, throw: 4 }), {
    map: { objects: [{ kind: "post", at: [1, 1] }] },
    creatures: { a: still, b: still },
    orders: [{ round: 1, do: "brace", on: "a" }],
    pins: [{ roll: "check", round: 1, value: 20 }],
  });
  const samples = {
    ...Object.fromEntries(GROUND_PERILS.map((peril) => [peril, { value: { damage: 400 }, arena: SCENES[peril] }])),
    debrisReach: { value: 9, arena: { ...SCENES.debris, houseRules: WIND.houseRules } },
    windRounds: { value: 1, arena: merged(TENT, inWeather({ mph: 65 })) },
    drop: { value: { per: 4 }, arena: fall },
    "drop.damage": { value: 400, arena: merged(ledge(8), gusting({ throw: 4 })) },
    "drop.per": { value: 4, arena: fall },
    "drop.cap": { value: 1, arena: fall },
    "drop.share": { value: 0.5, arena: fall },
    climbing: { value: PASSED, arena: climb(2) },
    "climbing.check": { value: "grit", with: { climbing: FAILED }, arena: climb(2) },
    "climbing.dc": { value: 8, arena: climb(2) },
    "climbing.margin": { value: 50, arena: descent },
    digging: { value: PASSED, arena: dig("b") },
    "digging.check": { value: "grit", with: { digging: FAILED }, arena: dig("b") },
    "digging.dc": { value: 8, arena: dig("b") },
    "digging.alone": { value: 8, arena: dig("a") },
    bracing: { value: { bonus: 0 }, arena: held },
    "bracing.bonus": { value: 0, arena: held },
    "bracing.advantage": {
      value: true,
      with: { bracing: { bonus: 0 } },
      arena: merged(held, gusting({ throw: 0, ...HARM }), {
        rounds: 40,
        dice: { check: null },
        orders: Array.from({ length: 40 }, (_, i) => ({ round: i + 1, do: "brace", on: "a" })),
      }),
    },
  };
  const isOwn = (key) => GROUND_SETTINGS.test(key) && !GROUND_PERILS.some((peril) => key.startsWith(`${peril}.`));
  tryKeys(keysUnder("settings").filter(isOwn), samples, settings);
});

const ownKeys = (path) => keysUnder(path).filter((key) => !KIND.includes(key));

test("every key of a build", () => {
  const samples = {
    openings: { value: 500, arena: { dice: { quality: 1 } } },
    roof: { value: 50 },
    walls: { value: 50 },
    weight: { value: 3, with: FALLS },
    fence: { value: true, with: { walls: 50 } },
    flammable: {
      value: true,
      arena: merged(inWeather({ strike: {}, shelter: { burns: 20 } }), { optionalRules: "shelters" }),
    },
  };
  tryKeys(ownKeys("builds.*"), samples, built);
});

test("every key of an object", () => {
  const inTheWay = { map: { objects: [{ id: "thing", kind: "it", at: [1, 0] }] } };
  const samples = {
    size: { value: "large", arena: { houseRules: { objects: { it: { topples: 50 } } } } },
    topples: { value: 50 },
    blocks: { value: true, arena: inTheWay },
    hides: { value: true, with: { blocks: true }, arena: merged(inTheWay, duel({ speed: 0 })) },
    slows: { value: true, arena: merged(inTheWay, { map: { solid: [[1, 1]] } }) },
    fixed: { value: true, arena: { creatures: { d: { hp: 900 } }, orders: [{ round: 1, do: "brace", on: "d" }] } },
    shelter: {
      value: true,
      arena: merged(inWeather({ strike: {}, shelter: { burns: 20 } }), { optionalRules: "shelters" }),
    },
    length: { value: 1, with: TREE },
    weight: { value: 3, with: TREE },
  };
  tryKeys(ownKeys("objects.*"), samples, placed);
});

test("a creature's altitude acts on a flyer and a climber, and is refused on anyone else", () => {
  const struck = merged(duel({ speed: 0, attacks: { attack: 0, damage: 5, range: 9 } }), { rounds: 1 });
  for (const company of [{ flying: true }, { climbing: true }])
    tryKeys(["altitude"], { altitude: { value: 20, with: company, arena: struck } }, (c) => ({ creatures: { c } }));
});

test.each([
  [{ buildings: [{ build: "fence", roof: 90, cells: [[1, 1]] }] }, "roof: does nothing in a fence"],
  [{ buildings: [{ build: "keep", weight: 2, cells: [[1, 1]] }] }, 'weight: does nothing without "walls"'],
  [{ objects: [{ kind: "rock", length: 2, at: [1, 1] }] }, "length: does nothing unless"],
  [{ objects: [{ kind: "cart", slows: true, at: [1, 1] }] }, 'slows: does nothing beside "blocks"'],
  [{}, 'debris: does nothing with "debrisReach: 0"', settings({ debrisReach: 0, debris: HARM })],
])("%j is refused: %s", (map, message, more = {}) => {
  const file = { rules: "square-d20", map: { width: 9, height: 9 } };
  expect(refusal(merged(file, { map }, more))).toContain(message);
});
