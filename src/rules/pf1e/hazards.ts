import { dice } from "../../dice/notation.ts";
import { FOOTPRINTS } from "../../engine/creatures/size.ts";
import { BURIES, KNOCKS_DOWN, readyHazards } from "../ready-hazards.ts";
import type { FunnelKind } from "../ruleset.ts";

// A square is 5 feet. Where the book gives a range of sizes, we take the smallest.

const devil: FunnelKind = {
  name: "dust devil",
  look: "dust",
  size: FOOTPRINTS.large,
  speed: 8,
  mph: 60,
  lasts: dice("3d6x10"),
  check: "strength",
  dc: 20,
  liftsUpTo: "massive",
  damage: dice("8d8"),
  damageType: "bludgeoning",
};

const tornado: FunnelKind = {
  ...devil,
  name: "tornado",
  look: "debris",
  // The least of its 175 to 300.
  mph: 175,
  size: { square: 8, hex: 37 },
  ring: { weather: "windstorm", reach: 20 },
  damageType: "bludgeoning, piercing and slashing",
  throw: dice("1d20x2"),
  fall: dice("1d6"),
  fallPer: 2,
  conditions: [{ id: "prone" }],
};

/** The Core Rulebook gives it neither a size nor a DC. The DC is that of the game that it grew from. */
const coreTornado: FunnelKind = {
  name: "tornado",
  look: "debris",
  size: tornado.size,
  speed: 50,
  mph: 175,
  lasts: dice("1d6x100"),
  ring: { weather: "tornado-wind", reach: 20 },
  upTo: "large",
  check: "fortitude",
  dc: 30,
  carries: true,
  holds: dice("1d10"),
  whileHeld: { damage: dice("6d6") },
  conditions: [{ id: "prone" }],
};

const ready = readyHazards({
  boulder: { check: "reflex", dc: 18, damage: dice("6d6"), damageType: "bludgeoning", conditions: KNOCKS_DOWN },
  // Its bury zone, at the least of its widths.
  avalanche: {
    check: "reflex",
    dc: 15,
    damage: dice("8d6"),
    damageType: "bludgeoning",
    conditions: BURIES,
    onMiss: { share: 0.5, conditions: BURIES },
    across: 10,
    speed: 100,
    published: ["check", "dc", "damage", "conditions", "onMiss", "across", "speed"],
  },
  // One who fails is immersed, and one who saves is only in contact.
  "lava-flow": {
    check: "reflex",
    dc: 20,
    damage: dice("20d6"),
    damageType: "fire",
    onMiss: { damage: dice("2d6") },
    rollsOnEntry: true,
    trail: { damage: dice("2d6"), damageType: "fire", slows: true },
    published: ["check", "dc", "damage", "damageType", "onMiss", "speed"],
  },
  // A forest fire. The book asks for the save once a minute, and here it comes each round.
  wildfire: {
    check: "reflex",
    dc: 15,
    damage: dice("1d6"),
    damageType: "fire",
    conditions: [{ id: "on-fire" }],
    onMiss: { share: 1 },
    spreads: 24,
    published: ["check", "dc", "damage", "damageType", "conditions", "onMiss", "spreads"],
  },
  // A greater duststorm.
  "sand-wall": { damage: dice("1d3"), nonlethal: true, published: ["damage", "nonlethal", "shelter"] },
  whirlpool: { check: "strength", dc: 15, damage: dice("2d8"), damageType: "bludgeoning" },
  // Cloudkill deals Constitution damage, which Stormgrid does not play.
  "poison-cloud": { check: "fortitude", dc: 17, damage: dice("4d6"), damageType: "poison", onMiss: { share: 0.5 } },
});

export const hazards = {
  tornado,
  "core-tornado": coreTornado,
  "fire-devil": { ...devil, name: "firenado", look: "fire", damageType: "fire" },
  "snow-devil": { ...devil, name: "snownado", look: "snow", damageType: "cold" },
  "dust-devil": devil,
  ...ready,
} satisfies Record<string, FunnelKind>;
