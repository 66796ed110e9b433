import { damageDice, dice } from "../../dice/notation.ts";
import type { PerilSpec } from "../../engine/perils/spec.ts";
import { FOOTPRINTS } from "../../engine/size.ts";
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

export const hazards = { tornado, "tornado-17": { ...tornado, dc: 38, mph: 180 }, "flash-flood": flashFlood };
