import { rollRecharges } from "./actions/uses.ts";
import { ON_FIRE } from "./creatures/condition-ids.ts";
import { has } from "./creatures/conditions.ts";
import { burn, rollRecovery } from "./creatures/harm.ts";
import { regainAltitude } from "./ground/falls.ts";
import { playHeldTurn } from "./hazards/meetings/capture.ts";
import { applyPulls } from "./hazards/pull.ts";
import { faceTrails, runReactions } from "./reactions.ts";
import type { Creature, Setup } from "./setup.ts";
import { type Simulation, stateOf } from "./simulation.ts";
import { takesRoom } from "./space/room.ts";
import { applyExposure } from "./weather/exposure.ts";
import { lookAround } from "./weather/spotting.ts";
import { applyGusts } from "./weather/wind.ts";
import { type CreatureState, isInPlay } from "./world.ts";

/**
 * All that happens to a creature before it can act. Returns whether it still can. Turns are skipped where `isLeftAlone`
 * and `hasNothingDue` hold, so a rule that is added here needs a test in one of those.
 */
export function startOfTurn(sim: Simulation, creature: Creature): boolean {
  const { setup } = sim;
  const state = stateOf(sim, creature);
  if (!isInPlay(state)) return false;
  let isSpent = false;
  if (state.held) {
    isSpent = playHeldTurn(sim, creature);
    runReactions(sim);
  }
  if (setup.trails.length > 0) faceTrails(sim, creature);
  if (setup.pulls.length > 0) applyPulls(sim, creature);
  if (setup.hasWeather) {
    if (takesRoom(state)) applyGusts(sim, creature);
    applyExposure(sim, creature);
  }
  if (state.dying || has(state, ON_FIRE)) {
    burn(sim, creature);
    rollRecovery(sim, creature);
    runReactions(sim);
  }
  if (creature.altitude > 0 && state.status === "up" && !state.held) regainAltitude(sim, creature);
  if (state.used.length > 0 && state.status === "up") rollRecharges(sim, creature);
  if (setup.optional.spotting) lookAround(sim, creature);
  if (!state.losesTurn) return !isSpent;
  state.losesTurn = false;
  if (state.status === "up") sim.events?.push({ type: "balk", rule: "turn-lost", on: creature.id });
  return false;
}

/** For `PlayableSetup.idlers`: whether nothing in the scenario gives `startOfTurn` work to do on this creature. */
export function isLeftAlone(
  setup: Pick<Setup, "trails" | "pulls" | "hasWeather" | "optional">,
  creature: Creature,
): boolean {
  return (
    setup.trails.length + setup.pulls.length + creature.altitude === 0 && !setup.hasWeather && !setup.optional.spotting
  );
}

/** Whether its own state gives `startOfTurn` nothing to do, and it follows nobody. */
export function hasNothingDue(state: CreatureState): boolean {
  return (
    state.held === null &&
    state.dying === null &&
    state.escort === null &&
    state.used.length === 0 &&
    !state.losesTurn &&
    !has(state, ON_FIRE)
  );
}
