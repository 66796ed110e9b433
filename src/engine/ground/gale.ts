import type { Dice } from "../../dice/dice.ts";
import type { Keyed } from "../../dice/luck.ts";
import { D100, ROLLS } from "../rolls/names.ts";
import { rollOnThing } from "../rolls/roll.ts";
import type { Simulation } from "../simulation.ts";
import type { QualityEvent } from "./events.ts";
import { type WindLimits, windLimitFor } from "./spec.ts";

/** A funnel's move, or a round of a wind, as buildings and objects meet it. */
export interface Gale {
  readonly by: Keyed;
  readonly mph: number;
  /** How far it throws a loose object. */
  readonly throws: Dice | undefined;
  /** Weather throws things downwind, and a roof keeps it off them. */
  readonly isWeather: boolean;
}

export function breaks({ mph }: Gale, limits: WindLimits | undefined, quality: number): boolean {
  return limits !== undefined && mph >= windLimitFor(limits, quality);
}

/** Rolled once a fight, when a wind first tests it. */
export function qualityOf(
  sim: Simulation,
  gale: Gale,
  thing: Keyed,
  state: { quality: number | null },
  parts: Partial<Record<keyof QualityEvent["limits"], WindLimits>>,
): number {
  if (state.quality !== null) return state.quality;
  const rolled = rollOnThing(sim, ROLLS.quality, D100, thing, thing, true);
  // A roll that the GM sets aside leaves it as sound as it can be.
  const quality = rolled.setAside ? 100 : rolled.total;
  state.quality = quality;
  sim.events?.push({
    type: "quality",
    rule: "quality",
    by: gale.by.id,
    of: thing.id,
    roll: rolled,
    mph: gale.mph,
    limits: Object.fromEntries(
      Object.entries(parts).flatMap(([part, limits]) =>
        limits ? [[part, Math.ceil(windLimitFor(limits, quality))]] : [],
      ),
    ),
  });
  return quality;
}
