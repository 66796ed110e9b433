import { merged, type Sample, under } from "./key-arena.ts";

// Samples for the keys that hazards, weather and attacks share, and a funnel to try things in.

export const HARM = { damage: 5 };
const THROW = { throw: 4 };
const CRASH = { throw: 60 };
export const DAZE = { id: "dazed", intensity: "low", rounds: 1 };
const BOWLS = { throw: 9, damage: 5, bowls: { check: "balance", dc: 12 } };
const STAGE = { intensity: "low", rounds: 1 };
const EASES = { conditions: { ...DAZE, easesTo: [STAGE] } };

export const EFFECT: Record<string, Sample> = {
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

export const check = (dc) => ({ check: "balance", dc });
export const [PASSED, FAILED, BOTCHED] = [8, 12, 25].map(check);

/** The samples, one level down and in this company. */
export const nested = (path, samples, company = {}): Record<string, Sample> =>
  Object.fromEntries(
    Object.entries<Sample>(samples).map(([key, sample]) => [
      `${path}.${key}`,
      { ...sample, with: merged(company, under(path, sample.with ?? {})) },
    ]),
  );

export const PERIL: Record<string, Sample> = {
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
export const isSize = (key) => /sizePenalties\./.test(key);

const NO_HARM = Object.fromEntries(
  "attack against throw damage damageType collision conditions carries dodged mph"
    .split(" ")
    .map((key) => [key, "none"]),
);

export const HAIL = { weather: { hail: { extends: "draught", strike: { every: 1, onAll: true, damage: 1 } } } };
export const hazardAt = (own) => (keys) => ({
  weather: "it",
  houseRules: merged(HAIL, { hazards: { twister: { extends: "tornado", ...NO_HARM } } }),
  hazard: merged({ kind: "twister", at: [0, 0], size: { square: 5, hex: 19 } }, own, keys),
});
export const inFunnel = hazardAt({ speed: 0, path: [[20, 0]] });

/** A tent beside the three, which a wind of 65 mph is sure to take. */
export const TENT = { map: { objects: [{ kind: "tent", at: [3, 3] }] } };
