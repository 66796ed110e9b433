import { describe, test } from "vitest";
import { SIZES } from "../../src/engine/creatures/size.ts";
import { PERIL_PARTS, STRIKE_PARTS, TASKS, VISIONS } from "../../src/engine/weather/spec.ts";
import { everyone, IN_WORDS, inWeather, KIND, merged, type Sample, tryKeys } from "../support/key-arena.ts";
import {
  EFFECT,
  FAILED,
  HAIL,
  HARM,
  hazardAt,
  inFunnel,
  isSize,
  nested,
  PASSED,
  PERIL,
  TENT,
} from "../support/peril-samples.ts";
import { keysUnder } from "../support/rule-keys.ts";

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
const WALL = {
  map: {
    walls: [
      [
        [8, -9],
        [8, 20],
      ],
    ],
  },
  hazard: { speed: 9 },
};
const SPREADS = { ...HARM, spreads: 3 };
const SHOOTING = {
  creatures: {
    a: { team: "party", tactic: "fight", route: null, speed: 0, attacks: { attack: 0, damage: 5, range: 9 } },
    c: { team: "foes" },
  },
};
const SHAPE: Record<string, Sample> = {
  stopsAtWalls: { value: true, arena: WALL },
  across: { value: 1, with: HARM },
  spreads: { value: 3, with: HARM },
  spreadLimit: { value: 1, with: SPREADS },
  steeredBy: { value: "wind", with: SPREADS },
  trail: { value: HARM, arena: { hazard: { lasts: 1 } } },
  reach: { value: 9, with: { reach: 1, pull: 1 }, arena: { creatures: { c: { at: [9, 8] } } } },
  pull: { value: 2, with: { reach: 9, pull: 1 } },
  blocksSight: { value: true, arena: SHOOTING },
  initiative: { value: -5, with: HARM, arena: everyone({ initiative: 1 }) },
  warning: { value: true, with: HARM },
};
const TRAIL: Record<string, Sample> = {
  lasts: { value: 1, with: HARM },
  slows: { value: true },
  hides: { value: true, arena: SHOOTING },
  height: { value: 2, with: HARM, arena: everyone({ flying: true }) },
};
const FUNNEL: Record<string, Sample> = {
  moves: { value: "drift", arena: { map: { edge: "open" }, dice: { direction: 3 }, hazard: { speed: 3, path: null } } },
  whenBlocked: { value: "bounce", with: { stopsAtWalls: true }, arena: WALL },
  height: { value: 1, with: HARM, arena: everyone({ flying: true }) },
  shelter: { value: "roof", with: HARM, arena: { map: { roofs: [{ from: [0, 0], to: [9, 9] }] } } },
  gear: { value: "sand", with: HARM, arena: everyone({ protected: "sand" }) },
  rollsOnEntry: {
    value: true,
    with: { ...PASSED, ...HARM },
    arena: { interventions: [{ round: 1, do: "move", on: "c", to: [3, 3] }] },
  },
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
  mph: { value: 65, arena: TENT },
  forms: { value: "sand", arena: { map: { sand: [[0, 0]] }, dice: { attack: 19 } } },
};
const WATER = { initiative: 50, notice: "balance", washes: 3, holdOn: PASSED, getOut: PASSED };
const SLOW_WATER = { flood: { initiative: 2 }, ...HARM };
const FLOOD: Record<string, Sample> = {
  flood: { value: { holdOn: FAILED } },
  "flood.initiative": { value: -50, with: HARM },
  "flood.notice": { value: "grit", with: SLOW_WATER, arena: { dice: { initiative: 10 } } },
  "flood.washes": { value: 1, arena: { hazard: { flood: { holdOn: FAILED } } } },
  "flood.depth": { value: 5, with: HARM, arena: { map: { elevation: [{ from: [0, 0], to: [9, 0], height: 3 }] } } },
  "flood.holdOn": { value: FAILED },
  "flood.holdOn.check": { value: "grit", with: { flood: { holdOn: FAILED } } },
  "flood.holdOn.dc": { value: 12 },
  "flood.getOut": { value: FAILED },
  "flood.getOut.check": { value: "grit", with: { flood: { getOut: FAILED } } },
  "flood.getOut.dc": { value: 12 },
};

const inFlood = hazardAt({ speed: 2, path: [[20, 0]], flood: WATER });

describe("a hazard", () => {
  test("every key of a funnel", () => {
    const keys = hazardKeys.filter((key) => !key.startsWith("flood") && !key.startsWith("trail."));
    tryKeys(keys, { ...PERIL, ...TRAITS, ...SHAPE, ...FUNNEL }, inFunnel);
  });

  test("every key of a trail", () => {
    const keys = keysUnder("hazards.*.trail").filter((key) => !isSize(key));
    tryKeys(keys, { ...PERIL, ...TRAIL }, (trail) =>
      hazardAt({ speed: 20, path: [[20, 0]], afterPath: "stay" })({ trail }),
    );
  });

  test("every key of a flood, which refuses those of a funnel", () => {
    const keys = hazardKeys.filter((key) => !/^(whileHeld|trail)\./.test(key));
    const funnelKeys = Object.fromEntries(Object.entries(FUNNEL).map(([key, { value }]) => [key, { value }]));
    const refused = new RegExp(`^(${Object.keys(FUNNEL).join("|")})$`);
    tryKeys(keys, { ...PERIL, ...TRAITS, ...SHAPE, ...FLOOD, ...funnelKeys }, inFlood, refused);
  });

  test("the penalty for each size", () => {
    const sample = (size) => ({
      value: 5,
      with: { ...PASSED, ...HARM },
      arena: { creatures: { c: { size, at: [9, 8] } }, hazard: { at: [9, 8] } },
    });
    const samples = Object.fromEntries(SIZES.map((size) => [`sizePenalties.${size}`, sample(size)]));
    tryKeys(
      keysUnder("hazards.*").filter((key) => key.startsWith("sizePenalties.")),
      samples,
      inFunnel,
    );
  });
});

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

/** The weather harms everyone each turn, and has one round of its first hour left. */
const lasting = (keys = {}, more = {}) =>
  merged(inWeather({ gust: HARM, ...keys }), { optionalRules: "durations", dice: { elapsed: 600, change: 1 } }, more);
const CHANGE = { hours: 1, roll: "1d2", results: { on: 1, how: "eases", kind: "draught" } };
const changing = (value) => ({ value, with: { change: CHANGE }, arena: lasting({ hours: 3 }) });
const striking = (rule, keys = {}, more = {}) =>
  merged(inWeather({ strike: { onAll: true, ...FAILED, ...HARM }, ...keys }), { optionalRules: rule }, more);
const ROOFED = { map: { roofs: [{ from: [0, 0], to: [29, 3] }] } };
const PIT = { depth: 1, dc: 50 };
const pitted = (value) => ({ value, with: { pit: PIT }, arena: striking("pits") });
const OPTIONAL: Record<string, Sample> = {
  hours: { value: 1, arena: lasting() },
  continuesOn: { value: 5, arena: lasting({ hours: 1 }, { dice: { continues: 10 } }) },
  change: { value: CHANGE, arena: lasting({ hours: 3 }) },
  "change.hours": changing(2),
  "change.roll": changing("1d2+1"),
  "change.results": changing({ ...CHANGE.results, on: 2 }),
  "change.results.on": changing(2),
  "change.results.how": changing("adds"),
  "change.results.kind": changing("blizzard"),
  endedBy: { value: "draught", arena: lasting({}, { weather: ["it", "draught"] }) },
  leavesDrifts: { value: true, arena: lasting({ hours: 1 }) },
  shelter: { value: { useless: true }, arena: striking("shelters", {}, ROOFED) },
  "shelter.useless": { value: true, arena: striking("shelters", {}, ROOFED) },
  "shelter.strikesOn": { value: 15, arena: striking("shelters", {}, ROOFED) },
  "shelter.spares": { value: "prepared", arena: striking("shelters", {}, everyone({ prepared: true })) },
  "shelter.burns": {
    value: 15,
    arena: striking("shelters", {}, { map: { objects: [{ kind: "shelter", at: [9, 9] }] } }),
  },
  pit: { value: PIT, arena: striking("pits") },
  "pit.depth": {
    value: 9,
    with: { pit: PIT },
    arena: merged(striking("pits"), {
      creatures: {
        a: { team: "party" },
        c: {
          team: "foes",
          tactic: "fight",
          speed: 0,
          skills: { balance: 50 },
          attacks: { attack: 9, damage: 5, range: 6 },
        },
      },
    }),
  },
  "pit.dc": pitted(1),
  "pit.slide": pitted(3),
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
      mph: { value: 65, arena: { ...TENT, rounds: 5 } },
      snowfall: { value: 6 },
      snowHours: { value: 2, with: { snowfall: 6 } },
      notes: { value: "Frogs fall." },
      ...OPTIONAL,
    };
    tryKeys(
      keysUnder("weather.*").filter((key) => isOwn(key) && !isLoose(key)),
      samples,
      inWeather,
    );
  });
});
