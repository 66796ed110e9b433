import { dice } from "../../dice/notation.ts";
import { FOOTPRINTS } from "../../engine/size.ts";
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

export const hazards = {
  tornado,
  "core-tornado": coreTornado,
  "fire-devil": { ...devil, name: "firenado", look: "fire", damageType: "fire" },
  "snow-devil": { ...devil, name: "snownado", look: "snow", damageType: "cold" },
  "dust-devil": devil,
} satisfies Record<string, FunnelKind>;
