import { dice } from "../../dice/notation.ts";
import { FOOTPRINTS } from "../../engine/creatures/size.ts";
import { saveForHalf } from "../common.ts";
import { BURIES, KNOCKS_DOWN, readyHazards } from "../ready-hazards.ts";
import type { FunnelKind } from "../ruleset.ts";

const tornado: FunnelKind = {
  name: "tornado",
  look: "debris",
  size: FOOTPRINTS.immense,
  speed: 8,
  mph: 135,
  attack: 10,
  against: "avoid",
  dodged: true,
  onlySmaller: true,
  throw: dice("2d12x5"),
  damage: dice("15"),
  damageType: "bludgeoning",
  collision: dice("2"),
  conditions: [{ id: "prone" }],
};

/** A devil lifts no one, so no creature is too large for it. */
const devil: FunnelKind = { ...tornado, mph: 60, onlySmaller: undefined, throw: undefined, collision: undefined };

const fireDevil: FunnelKind = {
  ...devil,
  name: "fire devil",
  look: "fire",
  mph: 90,
  damageType: "fire",
  conditions: [{ id: "on-fire" }],
  fade: dice("1d4"),
};

// The source gives these two a range of sizes. We take the largest.
const snowDevil: FunnelKind = {
  ...devil,
  name: "snow devil",
  look: "snow",
  size: FOOTPRINTS.massive,
  speed: 4,
  damage: dice("5"),
  damageType: "cold",
  nonlethal: true,
  conditions: [{ id: "staggered", intensity: "trivial", rounds: dice("1") }],
};

const dustDevil: FunnelKind = {
  ...devil,
  name: "dust devil",
  look: "dust",
  size: FOOTPRINTS.massive,
  damage: undefined,
  damageType: undefined,
  conditions: [{ id: "staggered", intensity: "trivial", rounds: dice("1d4") }],
};

const ready = readyHazards({
  boulder: {
    attack: 8,
    against: "avoid",
    dodged: true,
    damage: dice("12"),
    damageType: "bludgeoning",
    conditions: KNOCKS_DOWN,
  },
  avalanche: { ...saveForHalf("balance", 5, "9", "bludgeoning"), conditions: BURIES },
  "lava-flow": {
    attack: 8,
    against: "avoid",
    dodged: true,
    damage: dice("18"),
    damageType: "fire",
    conditions: [{ id: "on-fire" }],
    trail: { damage: dice("8"), damageType: "fire", slows: true },
  },
  wildfire: { ...saveForHalf("balance", 4, "5", "fire"), conditions: [{ id: "on-fire" }] },
  "sand-wall": {
    ...saveForHalf("balance", 4, "2", "slashing"),
    conditions: [{ id: "staggered", intensity: "trivial", rounds: dice("1") }],
    rollsOnEntry: true,
  },
  whirlpool: saveForHalf("balance", 5, "5", "bludgeoning"),
  "poison-cloud": { attack: 9, against: "avoid", damage: dice("4"), damageType: "poison", onMiss: { share: 0.5 } },
});

export const hazards = { tornado, "fire-devil": fireDevil, "snow-devil": snowDevil, "dust-devil": dustDevil, ...ready };
