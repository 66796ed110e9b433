import { possibleRollsOfPeril, type RollBounds } from "../perils/peril.ts";
import { mayRoll, type PossibleRoll, ROLLS } from "../rolls/names.ts";
import type { Hazard } from "../setup.ts";
import type { Simulation } from "../simulation.ts";
import { flood } from "./flood.ts";
import { funnel } from "./funnel.ts";
import type { HazardType } from "./hazard-type.ts";
import { lift, touchDown } from "./life-span.ts";
import { cellsInReach } from "./pull.ts";
import { ageTrail } from "./trail.ts";

const HAZARD_TYPES: { [Type in Hazard["type"]]: HazardType<Extract<Hazard, { type: Type }>> } = { funnel, flood };

function typeOf(hazard: Hazard): HazardType<Hazard> {
  return HAZARD_TYPES[hazard.type];
}

export function playHazardTurn(sim: Simulation, hazard: Hazard): void {
  const state = sim.world.funnels[hazard.index];
  if (state.phase === "coming" && sim.world.round >= hazard.start) touchDown(sim, hazard);
  if (state.phase === "down") typeOf(hazard).takeTurn(sim, hazard);
  if (hazard.pull && state.phase === "down") sim.observer?.swept(hazard, cellsInReach(sim, hazard));
}

/** Once the round is over, its trail fades, and it lifts if its time is up. */
export function endRoundOf(sim: Simulation, hazard: Hazard): void {
  if (hazard.trail) ageTrail(sim, hazard);
  const { phase, lastRound } = sim.world.funnels[hazard.index];
  if (phase !== "down") return;
  const why = lastRound !== null && sim.world.round >= lastRound ? "life-span" : typeOf(hazard).whyItEnds(sim, hazard);
  if (why) lift(sim, hazard, why);
}

export function possibleRollsOfHazard(hazard: Hazard, bounds: RollBounds): PossibleRoll[] {
  return [
    ...mayRoll(ROLLS.lasts, hazard.lasts),
    ...possibleRollsOfPeril(hazard.peril, bounds),
    ...(hazard.trail ? possibleRollsOfPeril(hazard.trail, bounds) : []),
    ...typeOf(hazard).possibleRolls(hazard, bounds),
  ];
}
