import type { RollBounds } from "../perils/peril.ts";
import type { PossibleRoll } from "../rolls.ts";
import type { Hazard } from "../setup.ts";
import type { Simulation } from "../simulation.ts";

/** All that differs between the types of hazard. Touching down, lifting and the peril itself are common to them. */
export interface HazardType<Own extends Hazard> {
  /** Called once a round while it is on the ground. */
  takeTurn(sim: Simulation, hazard: Own): void;
  /** Whether it lifts at the end of this round, before its time is up. */
  hasRunItsCourse(sim: Simulation, hazard: Own): boolean;
  /** The rolls that it may make, beside those of its peril. */
  possibleRolls(hazard: Own, bounds: RollBounds): PossibleRoll[];
}
