import { dice } from "../../dice/notation.ts";
import { FOOTPRINTS } from "../../engine/creatures/size.ts";
import type { PerilSpec } from "../../engine/perils/spec.ts";
import { BURIES, KNOCKS_DOWN, readyHazards } from "../ready-hazards.ts";
import type { FunnelKind } from "../ruleset.ts";

const tornado: FunnelKind = {
  name: "tornado",
  look: "debris",
  size: FOOTPRINTS.gargantuan,
  speed: 8,
  mph: 135,
  attack: 18,
  against: "physical",
  dodged: true,
  carries: true,
  throw: dice("2d20x5"),
  damage: dice("6d10"),
  damageType: "bludgeoning",
  collision: dice("3d6"),
  conditions: [{ id: "prone" }, { id: "dazed", intensity: "moderate", when: "hurt" }],
};

/** A devil moves and attacks like a tornado, but lifts no one. */
const devil: FunnelKind = {
  ...tornado,
  mph: 60,
  carries: undefined,
  throw: undefined,
  collision: undefined,
  conditions: [],
};

const fireDevil: FunnelKind = {
  ...devil,
  name: "fire devil",
  look: "fire",
  mph: 90,
  damage: dice("10d10"),
  damageType: "fire",
  fade: dice("1d4"),
};

// The source gives these two a range of sizes and calls them slower. The size and the speed are ours.
const dustDevil: FunnelKind = {
  ...devil,
  name: "dust devil",
  look: "dust",
  size: FOOTPRINTS.large,
  speed: 4,
  damage: undefined,
  damageType: undefined,
  conditions: [{ id: "staggered", intensity: "low" }],
};

const snowDevil: FunnelKind = {
  ...dustDevil,
  name: "snow devil",
  look: "snow",
  damage: dice("4d4"),
  damageType: "ice",
};

function attack(bonus: number, against: string, damage: string, damageType: string): PerilSpec {
  return { attack: bonus, against, damage: dice(damage), damageType, onMiss: { share: 0.5 } };
}

const ready = readyHazards({
  boulder: {
    ...attack(14, "physical", "6d10", "bludgeoning"),
    onMiss: undefined,
    dodged: true,
    conditions: KNOCKS_DOWN,
  },
  avalanche: { ...attack(16, "physical", "5d10", "bludgeoning"), conditions: BURIES },
  "lava-flow": {
    ...attack(14, "physical", "10d10", "fire"),
    onMiss: undefined,
    dodged: true,
    trail: { damage: dice("5d10"), damageType: "fire", slows: true },
  },
  wildfire: { ...attack(12, "physical", "3d10", "fire"), conditions: [{ id: "on-fire" }] },
  "sand-wall": {
    ...attack(12, "bodily", "2d6", "slashing"),
    conditions: [{ id: "staggered", intensity: "low", rounds: dice("1") }],
    rollsOnEntry: true,
  },
  whirlpool: attack(14, "physical", "3d10", "bludgeoning"),
  "poison-cloud": { ...attack(12, "bodily", "3d8", "poison"), conditions: [{ id: "illness", intensity: "low" }] },
});

export const hazards = { tornado, "fire-devil": fireDevil, "snow-devil": snowDevil, "dust-devil": dustDevil, ...ready };
