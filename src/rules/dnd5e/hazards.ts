import { dice } from "../../dice/notation.ts";
import { FOOTPRINTS } from "../../engine/creatures/size.ts";
import { saveForHalf } from "../common.ts";
import { BURIES, KNOCKS_DOWN, readyHazards, SPELL_CLOUD } from "../ready-hazards.ts";
import type { FunnelKind } from "../ruleset.ts";

// A square is 5 feet.

/** The SRD has no tornado. Ours is a Strength save for half, and a throw that ends in a fall. */
function tornado(size: FunnelKind["size"], dc: number, damage: string, distance: string, mph: number): FunnelKind {
  return {
    name: "tornado",
    ours: true,
    look: "debris",
    size,
    speed: 8,
    mph,
    check: "strength",
    dc,
    liftsUpTo: "massive",
    throw: dice(distance),
    damage: dice(damage),
    damageType: "bludgeoning",
    fall: dice("1d6"),
    fallPer: 2,
    conditions: [{ id: "prone" }],
    onMiss: { share: 0.5 },
  };
}

/** An air elemental's. The SRD has it stand on the elemental's space; its speed as a hazard is ours. */
const whirlwind: FunnelKind = {
  name: "whirlwind",
  look: "air",
  size: FOOTPRINTS.large,
  speed: 6,
  mph: 70,
  recharge: 4,
  check: "strength",
  dc: 13,
  throw: dice("4"),
  bowls: { check: "dexterity", dc: 13 },
  damage: dice("3d8+2"),
  damageType: "bludgeoning",
  fall: dice("1d6"),
  fallPer: 2,
  fallOnImpact: true,
  conditions: [{ id: "prone" }],
  onMiss: { share: 0.5 },
};

const djinniWhirlwind: FunnelKind = {
  name: "djinni's whirlwind",
  look: "air",
  size: FOOTPRINTS.large,
  speed: 12,
  mph: 70,
  check: "strength",
  dc: 18,
  carries: true,
  escapable: true,
};

const secondTier = tornado({ square: 4, hex: 9 }, 15, "4d10", "1d6x2", 120);

const ready = readyHazards({
  // The SRD's rolling sphere. It rolls initiative at +8, and here takes the average.
  boulder: {
    ...saveForHalf("dexterity", 15, "10d10", "bludgeoning"),
    onMiss: undefined,
    conditions: KNOCKS_DOWN,
    moves: "straight",
    initiative: 18,
    published: [
      "check",
      "dc",
      "damage",
      "damageType",
      "conditions",
      "size",
      "speed",
      "moves",
      "stopsAtWalls",
      "rollsOnEntry",
    ],
  },
  avalanche: { ...saveForHalf("strength", 15, "4d10", "bludgeoning"), conditions: BURIES },
  "lava-flow": {
    ...saveForHalf("dexterity", 15, "8d10", "fire"),
    trail: { damage: dice("4d10"), damageType: "fire", slows: true },
  },
  wildfire: saveForHalf("dexterity", 13, "4d6", "fire"),
  "sand-wall": {
    ...saveForHalf("constitution", 13, "2d6", "slashing"),
    conditions: [{ id: "blinded", intensity: "low", rounds: dice("1") }],
    rollsOnEntry: true,
  },
  whirlpool: saveForHalf("strength", 15, "3d8", "bludgeoning"),
  // The SRD's cloudkill. Its DC is the caster's, and it moves away from the caster.
  "poison-cloud": {
    ...saveForHalf("constitution", 15, "5d8", "poison"),
    ...SPELL_CLOUD,
    lasts: dice("100"),
    published: ["check", "damage", "damageType", "onMiss", "size", "speed", "lasts", "blocksSight", "rollsOnEntry"],
  },
});

export const hazards = {
  tornado: secondTier,
  "tornado-tier-1": tornado(FOOTPRINTS.huge, 12, "1d10", "1d2x2", 85),
  "tornado-tier-2": secondTier,
  "tornado-tier-3": tornado({ square: 6, hex: 19 }, 18, "8d10", "2d4x2", 155),
  "tornado-tier-4": tornado({ square: 8, hex: 37 }, 21, "14d10", "2d10x2", 205),
  whirlwind,
  "djinni-whirlwind": djinniWhirlwind,
  ...ready,
};
