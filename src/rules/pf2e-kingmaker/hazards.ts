import { damageDice, dice } from "../../dice/notation.ts";
import { FOOTPRINTS } from "../../engine/creatures/size.ts";
import type { PerilSpec } from "../../engine/perils/spec.ts";
import { BURIES, KNOCKS_DOWN, readyHazards, SPELL_CLOUD } from "../ready-hazards.ts";
import type { FloodKind, FunnelKind } from "../ruleset.ts";

/** None on a critical success, half on a success, and double on a critical failure. */
export function basicReflex(dc: number, damage: string, damageType?: string): PerilSpec {
  return { check: "reflex", dc, damage: dice(damage), damageType, onMiss: { share: 0.5 }, onCritical: { share: 2 } };
}

export const TORNADO_EXPOSURE: PerilSpec = {
  check: "reflex",
  dc: 32,
  damage: damageDice("8d6 bludgeoning + 8d6 piercing"),
  damageType: "bludgeoning and piercing",
  onMiss: { damage: damageDice("4d6 bludgeoning + 4d6 piercing") },
  onCritical: { share: 1, throw: dice("24"), fall: dice("60"), conditions: [{ id: "prone" }] },
};

/** The book gives it no size or speed. These are ours. */
const tornado: FunnelKind = {
  name: "tornado",
  look: "debris",
  size: { square: 4, hex: 9 },
  speed: 8,
  mph: 135,
  ...TORNADO_EXPOSURE,
  safeFor: 600,
  clings: true,
};

const flashFlood: FloodKind = {
  name: "flash flood",
  look: "water",
  size: FOOTPRINTS.huge,
  speed: 40,
  ...basicReflex(25, "6d6", "bludgeoning"),
  flood: {
    initiative: 17,
    notice: "perception",
    washes: 40,
    holdOn: { check: "athletics", dc: 30 },
    getOut: { check: "athletics", dc: 25 },
  },
};

const ready = readyHazards({
  boulder: {
    ...basicReflex(22, "5d8", "bludgeoning"),
    conditions: KNOCKS_DOWN,
    onCritical: { share: 2, conditions: KNOCKS_DOWN },
  },
  // The core rules give major damage, and leave the DC to the GM.
  avalanche: {
    ...basicReflex(22, "8d6", "bludgeoning"),
    conditions: BURIES,
    onMiss: { share: 0.5, conditions: BURIES },
    onCritical: { share: 1, conditions: BURIES },
    speed: 40,
    published: ["check", "damage", "damageType", "conditions", "onMiss", "speed"],
  },
  // Immersion is massive damage.
  "lava-flow": {
    ...basicReflex(22, "18d6", "fire"),
    onCritical: { share: 1 },
    trail: { damage: dice("6d6"), damageType: "fire", slows: true },
    published: ["damage", "damageType", "speed"],
  },
  // Kingmaker's level 4 wildfire, at the core rules' speed in a forest.
  wildfire: {
    check: "reflex",
    dc: 21,
    damage: dice("6d6"),
    damageType: "fire",
    onCritical: { damage: dice("12d6") },
    spreads: 14,
    published: ["check", "dc", "damage", "damageType", "onCritical", "spreads"],
  },
  // A heavy sandstorm deals minor damage each round.
  "sand-wall": { damage: dice("1d6"), damageType: "slashing", published: ["damage", "damageType"] },
  whirlpool: { ...basicReflex(22, "4d6", "bludgeoning"), check: "athletics" },
  // The spell cloudkill. Its DC is the caster's, and it moves away from the caster.
  "poison-cloud": {
    ...basicReflex(22, "6d8", "poison"),
    check: "fortitude",
    ...SPELL_CLOUD,
    lasts: dice("10"),
    blocksSight: undefined,
    published: ["check", "damage", "damageType", "onMiss", "onCritical", "size", "speed", "lasts"],
  },
});

export const hazards = { tornado, "tornado-17": { ...tornado, dc: 38, mph: 180 }, "flash-flood": flashFlood, ...ready };
