import { afterEach, describe, expect, test } from "vitest";
import { SIZES } from "../../src/engine/size.ts";
import { PERIL_PARTS, STRIKE_PARTS, TASKS, VISIONS } from "../../src/engine/weather/spec.ts";
import { inEffect, loadScenario, narrator, run } from "../../src/index.ts";
import { isRecord } from "../../src/scenario/schema/fields.ts";
import { keysUnder } from "../support/rule-keys.ts";

// Every key that the schema accepts changes a result, or is refused. The keys come from the schema, so a new one fails
// here until it has a sample. A sample is a value, and the company in which that value makes a difference.

/** Lists and single values replace. Keys merge, and go to the first item of a list. */
function merged(...parts) {
  return parts.reduce((base, patch) => {
    if (Array.isArray(base) && isRecord(patch)) return [merged(base[0], patch)];
    if (!isRecord(base) || !isRecord(patch)) return patch === undefined ? base : patch;
    const keys = [base, patch].flatMap(Object.keys);
    return Object.fromEntries(keys.map((key) => [key, merged(base[key], patch[key])]));
  });
}
const under = (path, value) => (path ? path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value) : value);

/**
 * Three creatures walk east, into the wind, between walls. Every d20 shows 10 and every throw goes east.
 *
 *     a . . . . . c .      a is a little dazed already, b is frail, d is down, and c stands in a's way.
 *     b . . . . . . .
 *     d . . . . . . .
 */
const ARENA = {
  rules: "square-d20",
  rounds: 2,
  wind: "west",
  map: { width: 30, height: 16, edge: "wall" },
  houseRules: {
    settings: { naturals: "degrees", helplessSaves: ["balance"], deathAt: 100, moves: { dazed: [1.5, 1, 0.5] } },
    creatures: {
      adventurer: { hp: 900, speed: 2, skills: { balance: 0, grit: 3 }, defenses: { physical: 10, bodily: 30 } },
    },
    weather: {
      draught: { extends: "rain", penalties: "none", douses: "none", sight: "none" },
      it: { extends: "draught" },
    },
  },
  creatures: {
    a: { at: [0, 0], route: [[29, 0]] },
    b: { at: [0, 1], hp: 3, route: [[29, 1]] },
    c: { at: [6, 0], tactic: "still" },
    d: { at: [0, 2], hp: 3, tactic: "still" },
  },
  interventions: [
    { round: 1, do: "add", on: "a", condition: { id: "dazed", rounds: 1 } },
    { round: 1, do: "damage", on: "d", amount: 3 },
  ],
  dice: { check: 10, attack: 10, flat: 10, "throw-direction": 3, onset: 1 },
};

const played = new Map();
afterEach(() => played.clear());

/** What became of everyone, and apart from that what was said. A refusal gives its problems. */
function resultOf(...parts) {
  const { creatures, dice, hazard, ...rest } = merged(ARENA, ...parts);
  const file = {
    ...rest,
    creatures: Object.entries(creatures).map(([id, creature]) => ({ id, ...creature })),
    hazards: hazard ? [hazard] : [],
    pins: Object.entries(dice).flatMap(([roll, value]) => (value === null ? [] : [{ roll, value }])),
  };
  const key = JSON.stringify(file);
  if (!played.has(key)) played.set(key, playFile(file));
  return played.get(key);
}

function playFile(file) {
  try {
    const scenario = loadScenario(file);
    const { snapshots, rounds } = run(scenario);
    const bodies = snapshots.map(({ creatures, funnels, snow, doused, broken }) => [
      creatures.map(({ at, hp, nonlethal, status, conditions, held }) => [
        at,
        hp,
        nonlethal,
        status,
        conditions,
        !held,
      ]),
      funnels.map(({ at, phase }) => [at, phase]),
      [snow, doused, broken],
    ]);
    const log = () => String(rounds.flatMap(({ events }) => narrator(scenario)(events)).map(({ text }) => text));
    return { bodies: JSON.stringify(bodies), log, card: () => String(inEffect(scenario, snapshots[0], "a")) };
  } catch (error) {
    if (error.name !== "ScenarioError") throw error;
    return { problems: error.problems, message: error.message };
  }
}

/** These only name or describe, so it is the log or a creature's card that they change. */
const IN_WORDS = /(^|\.)(source|damageType|notes|name)$|^penalties\.(sight|search|hearing|physical)$/;

/** What adding a key does to a fight. */
function effectOf(key, before, after) {
  if (before.problems) return `has a faulty sample: ${before.message}`;
  if (after.problems) return "is refused";
  if (before.bodies !== after.bodies) return "acts";
  if (before.log() !== after.log()) return IN_WORDS.test(key) ? "acts" : "only changes the log";
  return IN_WORDS.test(key) && before.card() !== after.card() ? "acts" : "does nothing";
}

interface Sample {
  value: unknown;
  /** Its fellow keys, and changes to the arena. */
  with?: object;
  arena?: object;
}

const HARM = { damage: 5 };
const THROW = { throw: 4 };
const CRASH = { throw: 60 };
const DAZE = { id: "dazed", intensity: "low", rounds: 1 };
const BOWLS = { throw: 9, damage: 5, bowls: { check: "balance", dc: 12 } };
const STAGE = { intensity: "low", rounds: 1 };
const EASES = { conditions: { ...DAZE, easesTo: [STAGE] } };

const EFFECT: Record<string, Sample> = {
  throw: { value: 4 },
  downwind: { value: true, with: THROW },
  bowls: { value: BOWLS.bowls, with: { throw: 9 } },
  "bowls.check": { value: "grit", with: BOWLS },
  "bowls.dc": { value: 5, with: BOWLS },
  damage: { value: 5 },
  damageType: { value: "acid", with: HARM },
  nonlethal: { value: true, with: HARM },
  lethalAtZero: { value: true, with: { ...HARM, nonlethal: true } },
  stopsAtZero: { value: true, with: HARM },
  fall: { value: 3, with: THROW },
  fallPer: { value: 2, with: { ...THROW, fall: 3 } },
  fallOnImpact: { value: true, with: { ...THROW, fall: 3 } },
  collision: { value: 2, with: CRASH },
  collisionCap: { value: 1, with: { ...CRASH, collision: 2 } },
  conditions: { value: "prone" },
  "conditions.id": { value: "staggered", with: { conditions: DAZE } },
  "conditions.intensity": { value: "severe", with: { conditions: DAZE } },
  "conditions.rounds": { value: 5, with: { conditions: DAZE } },
  "conditions.when": { value: "hurt", with: { conditions: DAZE } },
  "conditions.steady": {
    value: true,
    with: { conditions: DAZE },
    arena: { interventions: [{ round: 1, do: "add", on: "a", condition: { id: "dazed", rounds: 2 } }] },
  },
  "conditions.easesTo": { value: [STAGE], with: { conditions: DAZE } },
  "conditions.easesTo.intensity": { value: "severe", with: EASES },
  "conditions.easesTo.rounds": { value: 4, with: EASES },
  endsTurn: { value: true },
};

const check = (dc) => ({ check: "balance", dc });
const [PASSED, FAILED, BOTCHED] = [8, 12, 25].map(check);

/** The samples, one level down and in this company. */
const nested = (path, samples, company = {}): Record<string, Sample> =>
  Object.fromEntries(
    Object.entries<Sample>(samples).map(([key, sample]) => [
      `${path}.${key}`,
      { ...sample, with: merged(company, under(path, sample.with ?? {})) },
    ]),
  );

const PERIL: Record<string, Sample> = {
  ...EFFECT,
  source: { value: "a cow", with: { ...FAILED, ...HARM } },
  attack: { value: -50, with: HARM },
  against: { value: "bodily", with: { attack: 2, ...HARM } },
  check: { value: "grit", with: { ...FAILED, ...HARM } },
  dc: { value: 5, with: { ...FAILED, ...HARM } },
  ignoresWind: {
    value: true,
    with: { ...check(10), ...HARM },
    arena: { houseRules: { weather: { it: { group: "wind", penalties: { balance: 1 } } } } },
  },
  sizePenalties: { value: { medium: 5 }, with: { ...PASSED, ...HARM } },
  upTo: { value: "small", with: HARM },
  liftsUpTo: { value: "small", with: THROW },
  onMiss: { value: HARM, with: PASSED },
  onCritical: { value: HARM, with: BOTCHED },
  ...nested("onMiss", EFFECT, PASSED),
  ...nested("onCritical", EFFECT, BOTCHED),
  "onMiss.share": { value: 0.5, with: { ...PASSED, ...HARM, onMiss: {} } },
  "onCritical.share": { value: 3, with: { ...BOTCHED, ...HARM, onCritical: {} } },
};

/** Sizes are tried once, and not under every peril. */
const isSize = (key) => /sizePenalties\./.test(key);

/**
 * Tries each key in its company, where it must act unless it is among `refused`, and then by itself, where it must show
 * or be refused. A roll that no harm depends on is still told. `place` puts keys where they belong in a scenario.
 */
function tryKeys(keys, samples, place, refused = /^$/) {
  const found = keys.flatMap((key) => {
    if (!samples[key]) return `${key} has no sample`;
    const { value, with: company = {}, arena = {} } = samples[key];
    const effectIn = (others) =>
      effectOf(key, resultOf(place(others), arena), resultOf(place(merged(others, under(key, value))), arena));
    const together = effectIn(company);
    if (together !== (refused.test(key) ? "is refused" : "acts") && !(refused.test(key) && together.includes("faulty")))
      return `${key} ${together}`;
    return Object.keys(company).length > 0 && effectIn({}) === "does nothing" ? `${key} does nothing by itself` : [];
  });
  expect(found).toEqual([]);
}

/** These say which kind it is, and how it is drawn. They are no rules. */
const KIND = ["extends", "name", "ours", "look"];
const NO_HARM = Object.fromEntries(
  "attack against throw damage damageType collision conditions carries dodged".split(" ").map((key) => [key, "none"]),
);
const hazardKeys = keysUnder("hazards.*").filter((key) => !KIND.includes(key) && !isSize(key));

const CARRIES = { carries: true };
const TRAITS: Record<string, Sample> = {
  size: { value: 1, with: HARM },
  "size.square": { value: 1, with: HARM },
  "size.hex": { value: 1, with: HARM, arena: { map: { grid: "hex", edge: "open" } } },
  speed: { value: 1 },
  lasts: { value: 1 },
  ring: { value: { weather: "hail", reach: 9 } },
  "ring.weather": { value: "draught", with: { ring: { weather: "hail", reach: 9 } } },
  "ring.reach": { value: 0, with: { ring: { weather: "hail", reach: 9 } } },
};
const FUNNEL: Record<string, Sample> = {
  dodged: { value: true, with: PASSED },
  carries: { value: true, with: { speed: 3 } },
  holds: { value: 2, with: CARRIES },
  escapable: { value: true, with: { ...CARRIES, ...FAILED } },
  whileHeld: { value: HARM, with: CARRIES },
  ...nested("whileHeld", EFFECT, CARRIES),
  "whileHeld.share": { value: 3, with: { ...CARRIES, whileHeld: HARM } },
  onlySmaller: { value: true, arena: { hazard: { ...HARM, size: 1 } } },
  safeFor: { value: 5, with: { ...PASSED, onMiss: HARM } },
  clings: { value: true, arena: { hazard: { ...HARM, throw: 20 } } },
  recharge: { value: 6, with: HARM, arena: { dice: { recharge: 1 } } },
  fade: { value: 0 },
};
const WATER = { initiative: 50, notice: "balance", washes: 3, holdOn: PASSED, getOut: PASSED };
const SLOW_WATER = { flood: { initiative: 2 }, ...HARM };
const FLOOD: Record<string, Sample> = {
  flood: { value: { holdOn: FAILED } },
  "flood.initiative": { value: -50, with: HARM },
  "flood.notice": { value: "grit", with: SLOW_WATER, arena: { dice: { initiative: 10 } } },
  "flood.washes": { value: 1, arena: { hazard: { flood: { holdOn: FAILED } } } },
  "flood.holdOn": { value: FAILED },
  "flood.holdOn.check": { value: "grit", with: { flood: { holdOn: FAILED } } },
  "flood.holdOn.dc": { value: 12 },
  "flood.getOut": { value: FAILED },
  "flood.getOut.check": { value: "grit", with: { flood: { getOut: FAILED } } },
  "flood.getOut.dc": { value: 12 },
};

const HAIL = { weather: { hail: { extends: "draught", strike: { every: 1, onAll: true, damage: 1 } } } };
const hazardAt = (own) => (keys) => ({
  weather: "it",
  houseRules: merged(HAIL, { hazards: { twister: { extends: "tornado", ...NO_HARM } } }),
  hazard: merged({ kind: "twister", at: [0, 0], size: { square: 5, hex: 19 } }, own, keys),
});
const inFunnel = hazardAt({ speed: 0, path: [[20, 0]] });
const inFlood = hazardAt({ speed: 2, path: [[20, 0]], flood: WATER });

describe("a hazard", () => {
  test("every key of a funnel", () => {
    const keys = hazardKeys.filter((key) => !key.startsWith("flood"));
    tryKeys(keys, { ...PERIL, ...TRAITS, ...FUNNEL }, inFunnel);
  });

  test("every key of a flood, which refuses those of a funnel", () => {
    const keys = hazardKeys.filter((key) => !key.startsWith("whileHeld."));
    const funnelKeys = Object.fromEntries(Object.entries(FUNNEL).map(([key, { value }]) => [key, { value }]));
    const refused = new RegExp(`^(${Object.keys(FUNNEL).join("|")})$`);
    tryKeys(keys, { ...PERIL, ...TRAITS, ...FLOOD, ...funnelKeys }, inFlood, refused);
  });

  test("the penalty for each size", () => {
    const sample = (size) => ({
      value: 5,
      with: { ...PASSED, ...HARM },
      arena: { creatures: { c: { size, at: [9, 8] } }, hazard: { at: [9, 8] } },
    });
    const samples = Object.fromEntries(SIZES.map((size) => [`sizePenalties.${size}`, sample(size)]));
    tryKeys(keysUnder("hazards.*").filter(isSize), samples, inFunnel);
  });
});

const inWeather = (keys) => ({ weather: "it", houseRules: { weather: { it: keys } } });
const everyone = (numbers) => ({ creatures: { a: numbers, b: numbers, d: numbers } });

const GUST = { onFeet: { value: true, with: HARM } };
const FLAT = { ...HARM, flatCheck: { dc: 15 } };
const STRIKE: Record<string, Sample> = {
  every: { value: 1, with: HARM },
  onAll: { value: false, with: HARM },
  flatCheck: { value: { dc: 5 }, with: HARM },
  "flatCheck.dc": { value: 5, with: FLAT },
  "flatCheck.onSuccess": { value: true, with: FLAT },
  "flatCheck.tries": { value: 2, with: FLAT },
};
const WARMTH = { map: { warmth: [{ from: [1, 0], to: [29, 1] }] }, rounds: 4 };
const RELIEF = { ...HARM, relief: { layer: "warmth" } };
const RESPITE = { ...PASSED, respite: { rounds: 20 } };
const A_MINUTE = { rounds: 12 };
const EXPOSURE: Record<string, Sample> = {
  first: { value: 2, with: HARM },
  every: { value: 2, with: HARM },
  perMinute: { value: 5, with: { attack: -2, ...HARM }, arena: A_MINUTE },
  relief: { value: RELIEF.relief, with: HARM, arena: WARMTH },
  "relief.layer": { value: "water", with: RELIEF, arena: WARMTH },
  "relief.every": { value: 1, with: RELIEF, arena: WARMTH },
  respite: { value: { rounds: 5, ...HARM }, with: PASSED },
  ...nested("respite", PERIL, RESPITE),
  "respite.perMinute": { value: 5, with: merged(RESPITE, { respite: { attack: -2, ...HARM } }), arena: A_MINUTE },
  "respite.rounds": { value: 1, with: merged(RESPITE, { respite: HARM }), arena: { rounds: 3 } },
};

/** Only one who is up can fly, climb or walk, and none who does is prone. */
const NOT_WHEN_DOWN = /lethalAtZero|onFeet/;
/** One who cannot walk on has something else to do with the turn. */
const WALK_AND_SHOOT = {
  creatures: { a: { team: "party", attacks: { attack: 0, damage: 5, range: 9 } }, c: { team: "foes" } },
  interventions: [
    { round: 1, do: "walk", on: "a", to: [1, 0] },
    { round: 1, do: "attack", on: "a", target: "c" },
  ],
};
const HEADWIND = Object.fromEntries(
  ["endsTurn", "onCritical.endsTurn"].map((key) => [key, { ...PERIL[key], arena: WALK_AND_SHOOT }]),
);
const PARTS = {
  gust: { samples: GUST },
  flyers: { samples: GUST, arena: everyone({ flying: true }), refused: NOT_WHEN_DOWN },
  climbers: { samples: GUST, arena: everyone({ climbing: true }), refused: NOT_WHEN_DOWN },
  headwind: { samples: HEADWIND, refused: NOT_WHEN_DOWN },
  flyersHeadwind: { samples: HEADWIND, arena: everyone({ flying: true }), refused: NOT_WHEN_DOWN },
  exposure: { samples: EXPOSURE },
  strike: { samples: STRIKE },
  debris: { samples: STRIKE },
  chill: { samples: STRIKE },
  extremeChill: { samples: STRIKE, arena: { weather: ["it", { kind: "draught", chill: { damage: 0 } }] } },
};

describe("weather", () => {
  test.each(PERIL_PARTS)("every key of its %s", (part) => {
    const { samples, arena = {}, refused } = PARTS[part];
    const always = (STRIKE_PARTS as readonly string[]).includes(part) ? { onAll: true } : {};
    const place = (keys) => merged(inWeather({ [part]: merged(always, keys) }), arena);
    const keys = keysUnder(`weather.*.${part}`).filter((key) => !isSize(key));
    tryKeys(keys, { ...PERIL, ...samples }, place, refused);
  });

  const isOwn = (key) => !PERIL_PARTS.some((part) => key.split(".")[0] === part) && !KIND.includes(key) && !isSize(key);
  const isLoose = (key) => key in PERIL;

  test("every key of a peril that stands by itself", () => {
    const keys = keysUnder("weather.*").filter((key) => isLoose(key) && !key.includes("."));
    tryKeys(keys, PERIL, (loose) => inWeather({ gust: {}, ...loose }));
  });

  test("every key of its own", () => {
    const HAILING = HAIL.weather.hail.strike;
    const beside = (other) => ({ weather: ["it", { kind: "draught", strike: HAILING, ...other }] });
    const shooting = (weapon, a = {}) => ({
      creatures: {
        a: {
          team: "party",
          tactic: "fight",
          route: null,
          speed: 0,
          attacks: { weapon, attack: 0, damage: 5, range: 9 },
          ...a,
        },
        c: { team: "foes" },
      },
      dice: { concealment: 1 },
    });
    const saving = (skill) => ({
      with: { gust: { check: skill, dc: 10, ...HARM } },
      arena: { houseRules: { creatures: { adventurer: { skills: { [skill]: 0 } } } } },
    });
    const penalty = (task) =>
      IN_WORDS.test(`penalties.${task}`)
        ? {}
        : task === "balance" || task === "fly"
          ? saving(task)
          : { arena: shooting(task) };
    const samples = {
      group: { value: "fog", arena: merged(inWeather({ gust: HARM }), beside({ group: "fog", rank: 5 })) },
      rank: { value: 9, with: { group: "fog" }, arena: beside({ group: "fog", rank: 5 }) },
      clearsFog: { value: true, arena: beside({ group: "fog" }) },
      gear: { value: "cold", with: { exposure: HARM }, arena: everyone({ protected: "cold" }) },
      ambient: {
        value: true,
        arena: merged(shooting("bow"), inWeather({ penalties: { bow: 1 } }), {
          map: { roofs: [{ from: [0, 0], to: [9, 0] }] },
        }),
      },
      penalties: { value: { bow: 1 }, arena: shooting("bow") },
      ...Object.fromEntries(
        TASKS.map((task) => [
          `penalties.${task}`,
          {
            value: 1,
            ...penalty(task),
            with: undefined,
            arena: merged(inWeather(penalty(task).with ?? {}), penalty(task).arena),
          },
        ]),
      ),
      disadvantage: { value: "bow", arena: merged(shooting("bow"), { rounds: 9, dice: { attack: null } }) },
      prevents: { value: "bow", arena: shooting("bow") },
      sight: { value: 2, arena: shooting("bow") },
      ...Object.fromEntries(
        VISIONS.map((vision) => [`sight.${vision}`, { value: 2, arena: shooting("bow", { vision }) }]),
      ),
      concealment: { value: "partial", arena: shooting("bow") },
      concealsBeyond: { value: 9, with: { concealment: "partial" }, arena: shooting("bow") },
      slowsWalkers: { value: true },
      slowsFlyers: { value: true, arena: everyone({ flying: true }) },
      grounds: { value: true, arena: everyone({ flying: true, walkSpeed: 1 }) },
      douses: { value: 100, arena: { map: { fire: [[9, 9]] } } },
      snowfall: { value: 6 },
      snowHours: { value: 2, with: { snowfall: 6 } },
      notes: { value: "Frogs fall." },
    };
    tryKeys(
      keysUnder("weather.*").filter((key) => isOwn(key) && !isLoose(key)),
      samples,
      inWeather,
    );
  });
});

const duel = (a = {}, c = {}) => ({
  creatures: {
    a: { team: "party", tactic: "fight", route: null, attacks: { attack: 0, damage: "1d8", range: 9 }, ...a },
    c: { team: "foes", ...c },
  },
});
const gusting = (gust) => inWeather({ gust });
const changing = (...changes) => ({ interventions: changes.map((change) => ({ round: 1, on: "a", ...change })) });
const suffering = (condition) => changing({ do: "add", condition });

test("every setting", () => {
  const dying = { dying: "death-saves" };
  const POOL = { pool: { sides: 2, successFrom: 2 } };
  const pooled = { ...gusting({ check: "grit", dc: 2, damage: 1 }), dice: { check: null }, rounds: 5 };
  const cursed = merged(suffering("cursed"), gusting({ ...check(10), ...HARM }));
  const concealed = (concealment) => merged(duel(), inWeather({ concealment }), { dice: { concealment: 60 } });
  const snowy = (snow, gear = {}) => merged({ snow }, everyone(gear));
  const samples = {
    pool: { value: POOL.pool, arena: pooled },
    "pool.sides": { value: 100, with: POOL, arena: pooled },
    "pool.successFrom": { value: 1, with: POOL, arena: pooled },
    naturals: { value: "decisive", arena: merged(duel({}, { defenses: { physical: 50 } }), { dice: { attack: 20 } }) },
    decisiveSaves: {
      value: "balance",
      with: { naturals: "decisive" },
      arena: { ...gusting({ ...BOTCHED, ...HARM }), dice: { check: 20 } },
    },
    criticalHits: { value: "double-dice", with: { naturals: "decisive" }, arena: { ...duel(), dice: { attack: 20 } } },
    helplessSaves: { value: "grit", arena: gusting({ ...PASSED, ...HARM }) },
    diagonals: { value: "alternate", arena: { creatures: { b: { route: [[14, 15]] } } } },
    armor: { value: "bodily", arena: duel() },
    concealedMiss: { value: 90, arena: concealed("partial") },
    hiddenMiss: { value: 90, arena: concealed("total") },
    dying: { value: "death-saves" },
    deathAt: { value: 0 },
    dyingDc: { value: 5, with: dying, arena: { dice: { recovery: 7 } } },
    dyingLimit: { value: 1, with: dying, arena: { dice: { recovery: 7 } } },
    intensities: { value: ["mild", "bad"] },
    conditionRounds: { value: 9, arena: suffering("dazed") },
    conditionsStack: { value: false, arena: gusting({ conditions: DAZE }) },
    moves: { value: { dazed: 0 } },
    "moves.*": { value: 0, arena: suffering("*") },
    conditions: { value: { dazed: { immobile: true } } },
    "conditions.*": { value: { immobile: true }, arena: suffering("*") },
    "conditions.*.helpless": { value: true, arena: suffering("*") },
    "conditions.*.immobile": { value: true, arena: suffering("*") },
    "conditions.*.slows": { value: true, arena: suffering("*") },
    "conditions.*.penalties": { value: { balance: 1 }, arena: merged(cursed, suffering("*")) },
    "conditions.*.penalties.*": {
      value: 1,
      arena: merged(
        suffering("*"),
        gusting({ check: "*", dc: 10, ...HARM }),
        under("houseRules.creatures.adventurer.skills.*", 0),
      ),
    },
    "conditions.*.disadvantage": {
      value: "balance",
      arena: merged(cursed, suffering("*"), { rounds: 9, dice: { check: null } }),
    },
    burning: { value: 7, arena: merged(suffering("on-fire"), { creatures: { a: { tactic: "still", route: null } } }) },
    penaltiesStack: {
      value: true,
      arena: merged(inWeather({ gust: { ...check(9), ...HARM }, penalties: { balance: 1 } }), {
        weather: ["it", { kind: "draught", penalties: { balance: 1 } }],
      }),
    },
    snow: { value: { difficult: 5 }, arena: snowy(2) },
    "snow.difficult": { value: 5, arena: snowy(2) },
    "snow.exceeded": { value: true, arena: snowy(2) },
    "snow.deep": { value: 2, arena: snowy(2, { protected: "snow" }) },
    funnelShelter: { value: "roof", arena: merged(inFunnel(HARM), { map: { roofs: [[0, 2]] } }) },
    keepToMap: { value: false, arena: { map: { edge: "open" }, creatures: { c: { at: [-4, 0], tactic: "flee" } } } },
    immenseHexes: {
      value: 37,
      arena: merged(inFunnel(HARM), {
        map: { grid: "hex", edge: "open" },
        creatures: { c: { at: [6, 1], size: "immense" } },
      }),
    },
    wallHp: {
      value: 1,
      arena: merged(gusting({ throw: 9, collision: 5 }), {
        map: {
          walls: [
            [
              [3, 0],
              [3, 9],
            ],
          ],
        },
      }),
    },
  };
  tryKeys(keysUnder("settings"), samples, (settings) => ({ houseRules: { settings } }));
});

test("every key of a creature", () => {
  const fighting = duel({ attacks: undefined });
  const BOW = { attacks: { attack: 0, damage: 5, range: 9 } };
  const felled = (dying) =>
    merged(duel(), { houseRules: { settings: { dying } } }, changing({ do: "damage", amount: 905 }), {
      party: "foes",
      dice: { recovery: 12 },
    });
  const named = (table, peril) =>
    merged(gusting({ ...peril, ...HARM }), under(`houseRules.creatures.adventurer.${table}.*`, 0));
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
    "attacks.weapon": { value: "spell", with: BOW, arena: merged(fighting, inWeather({ prevents: "bow" })) },
    "attacks.attack": { value: -5, with: BOW, arena: fighting },
    "attacks.damage": { value: 6, with: BOW, arena: fighting },
    "attacks.range": { value: 3, with: BOW, arena: fighting },
    morale: { value: 100, arena: duel() },
  };
  const keys = keysUnder("creatures.*").filter((key) => !KIND.includes(key));
  tryKeys(keys, samples, (own) => ({ creatures: { a: own } }));
});
