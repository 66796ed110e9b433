import { type Cell, sameCell } from "../../../grid/cell.ts";
import { isHelpless } from "../../creatures/conditions.ts";
import { applyEffect, passesCheck } from "../../perils/apply.ts";
import { applyAfterCatch, canAnyoneCatch, difficultyOf, hasThrow, tryToCatch } from "../../perils/catching.ts";
import { effectOf } from "../../perils/resolve.ts";
import type { CheckSpec } from "../../perils/spec.ts";
import type { Effect } from "../../perils/steps.ts";
import { FightTarget } from "../../perils/target.ts";
import { ROLLS } from "../../rolls/names.ts";
import type { Creature, Funnel } from "../../setup.ts";
import { formOf, type Simulation, type Situation, stateOf } from "../../simulation.ts";
import { displace } from "../../space/displace.ts";
import { nearestFree } from "../../space/room.ts";
import type { DropEvent } from "../events.ts";
import { extentOf } from "../shapes/extent.ts";
import { isTooLarge } from "./spared.ts";

// What a funnel does to those that it hits: at once, or after carrying them.

/** Returns those whom the funnel now holds: its victim, and whoever failed badly to catch that one. */
export function capture(sim: Simulation, funnel: Funnel, creature: Creature, critical: boolean): Creature[] {
  const { rules, peril } = funnel;
  const state = stateOf(sim, creature);
  state.caught = true;
  if (rules.clings) state.metAgainBy = funnel.index;
  if (rules.carries && !canAnyoneCatch(sim)) {
    hold(sim, funnel, creature, critical);
    return [creature];
  }
  const effect = effectOfHit(funnel, creature, critical);
  const lifts = rules.carries || hasThrow(effect);
  const tried = lifts ? tryToCatch(sim, funnel, creature, difficultyOf(sim.setup.rules, peril)) : undefined;
  const dragged = tried?.outcome === "dragged" && !isTooLarge(funnel, tried.catcher) ? tried.catcher : undefined;
  if (dragged) stateOf(sim, dragged).caught = true;
  if (!rules.carries || tried?.outcome === "held") {
    applyAfterCatch(new FightTarget(sim, funnel, creature), effect, critical, tried);
    return [];
  }
  hold(sim, funnel, creature, critical);
  if (dragged) hold(sim, funnel, dragged, false);
  return dragged ? [creature, dragged] : [creature];
}

function hold(sim: Simulation, funnel: Funnel, creature: Creature, critical: boolean): void {
  const state = stateOf(sim, creature);
  const { holds } = funnel.rules;
  // It is torn from its carrier's arms.
  if (state.carriedBy !== null) displace(sim, creature, state.at, "shifted");
  if (state.carrying !== null) sim.reactions.push({ type: "drops-load", body: creature });
  const turns = holds && new FightTarget(sim, funnel, creature).roll(ROLLS.holds, holds);
  state.held = { funnel: funnel.index, pickedUpAt: state.at, turns: turns?.total ?? 1, critical };
  sim.events?.push({ type: "hold", rule: "carry", by: funnel.id, on: creature.id, turns });
}

function effectOfHit(funnel: Funnel, creature: Creature, critical: boolean): Effect {
  return effectOf(funnel.peril, critical ? "criticalHit" : "hit", creature.size);
}

function holderOf(situation: Situation, creature: Creature): Funnel | undefined {
  const { held } = stateOf(situation, creature);
  const holder = held === null ? undefined : situation.setup.hazards[held.funnel];
  return holder?.type === "funnel" ? formOf(situation, holder) : undefined;
}

/** The start of a held creature's turn. Returns whether that has taken the whole of it. */
export function playHeldTurn(sim: Simulation, creature: Creature): boolean {
  const state = stateOf(sim, creature);
  const funnel = holderOf(sim, creature);
  if (!funnel) return false;
  if (funnel.whileHeld.length > 0) applyEffect(new FightTarget(sim, funnel, creature), funnel.whileHeld);
  if (!state.held || state.status === "dead") return false;
  const { escapable = false } = funnel.rules;
  const isFree = escapable
    ? !isHelpless(sim.setup.rules, state) &&
      passesCheck(new FightTarget(sim, funnel, creature), funnel.rules as CheckSpec, "escape")
    : --state.held.turns <= 0;
  if (isFree) release(sim, creature);
  return escapable || !isFree;
}

/** Lets go of a held creature, which then takes the funnel's effect. */
export function release(sim: Simulation, creature: Creature): void {
  const funnel = holderOf(sim, creature);
  const critical = stateOf(sim, creature).held?.critical ?? false;
  if (!funnel) return;
  setDown(sim, creature, funnel);
  applyEffect(new FightTarget(sim, funnel, creature), effectOfHit(funnel, creature, critical), critical);
}

/** Puts a held creature on the ground. One that will not be thrown comes down outside a funnel that is still there. */
export function setDown(sim: Simulation, creature: Creature, funnel = holderOf(sim, creature)): void {
  const state = stateOf(sim, creature);
  if (!state.held || !funnel) return;
  const thrown = funnel.rules.throw !== undefined && state.status !== "dead";
  const isGone = sim.world.funnels[funnel.index].phase === "gone";
  const to =
    nearestFree(sim, creature, state.at, thrown || isGone ? undefined : clearOf(sim, funnel, creature)) ??
    state.held.pickedUpAt;
  const event: DropEvent | undefined =
    sim.events && !(thrown && sameCell(to, state.at))
      ? { type: "drop", rule: thrown ? "no-room" : "released", by: funnel.id, on: creature.id, to }
      : undefined;
  displace(sim, creature, to, "shifted", event);
}

function clearOf(situation: Situation, funnel: Funnel, { footprint }: Creature): (at: Cell) => boolean {
  const extent = extentOf(situation, funnel);
  return (at) => !extent.touches(footprint, at);
}
