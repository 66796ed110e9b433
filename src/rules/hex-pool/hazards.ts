import { dice } from "../../dice/notation.ts";
import { FOOTPRINTS } from "../../engine/size.ts";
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

export const hazards = { tornado, "fire-devil": fireDevil, "snow-devil": snowDevil, "dust-devil": dustDevil };
