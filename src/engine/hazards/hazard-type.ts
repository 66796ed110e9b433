import type { RollBounds } from "../perils/peril.ts";
import type { PossibleRoll } from "../rolls/names.ts";
import type { Hazard } from "../setup.ts";
import type { Simulation } from "../simulation.ts";
import type { LiftEvent } from "./events.ts";

/** All that differs between the types of hazard. Coming and going, the peril, a trail and a pull are common to them. */
export interface HazardType<Own extends Hazard> {
  /** Called once a round while it is on the ground. */
  takeTurn(sim: Simulation, hazard: Own): void;
  /** Why it lifts at the end of this round, before its time is up, if it does. */
  whyItEnds(sim: Simulation, hazard: Own): LiftEvent["rule"] | undefined;
  /** The rolls that it may make, beside those of its peril. */
  possibleRolls(hazard: Own, bounds: RollBounds): PossibleRoll[];
}
