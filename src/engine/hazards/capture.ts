import { type Cell, sameCell } from "../../grid/cell.ts";
import { applyAfterCatch, difficultyOf, hasThrow, tryToCatch } from "../catching.ts";
import { BURIED } from "../condition-ids.ts";
import { has, isHelpless } from "../conditions.ts";
import { displace } from "../displace.ts";
import type { DropEvent, SparedEvent } from "../events.ts";
import { applyEffect, passesCheck } from "../perils/apply.ts";
import { affects, effectOf } from "../perils/resolve.ts";
import type { CheckSpec } from "../perils/spec.ts";
import type { Effect } from "../perils/steps.ts";
import { FightTarget } from "../perils/target.ts";
import { ROLLS } from "../rolls.ts";
import { isSheltered, nearestFree, takesRoom } from "../room.ts";
import type { Creature, Funnel } from "../setup.ts";
import { formOf, type Simulation, type Situation, stateOf } from "../simulation.ts";

// What a funnel does to those that it hits: at once, or after carrying them.

export function isTooLarge({ rules, peril, footprint }: Funnel, creature: Creature): boolean {
  if (rules.onlySmaller && creature.footprint.offsets.length >= footprint.offsets.length) return true;
  return !affects(peril, creature.size);
}

/** Whether the creature has saved against this funnel, and is still safe from it. */
export function isSafeFrom(situation: Situation, funnel: Funnel, creature: Creature): boolean {
  return (stateOf(situation, creature).safeUntil?.[funnel.index] ?? 0) > situation.world.round;
}

/** Why the funnel would pass over the creature at this place, if it would. */
export function whySpared(
  situation: Situation,
  funnel: Funnel,
  creature: Creature,
  at: Cell,
): SparedEvent["rule"] | undefined {
  if (isTooLarge(funnel, creature)) return "too-large";
  if (isSheltered(situation, creature, at)) return "cellar";
  if (has(stateOf(situation, creature), BURIED)) return "buried";
  return isSafeFrom(situation, funnel, creature) ? "weathered" : undefined;
}

/** Returns whether the funnel passes over this creature without touching it. */
export function passOver(sim: Simulation, funnel: Funnel, creature: Creature, step?: number): boolean {
  const rule = whySpared(sim, funnel, creature, stateOf(sim, creature).at);
  if (rule) sim.events?.push({ type: "spared", rule, by: funnel.id, on: creature.id, step });
  return rule !== undefined;
}

/** Returns those whom the funnel now holds: its victim, and whoever failed badly to catch that one. */
export function capture(sim: Simulation, funnel: Funnel, creature: Creature, critical: boolean): Creature[] {
  const { rules, peril } = funnel;
  const state = stateOf(sim, creature);
  state.caught = true;
  if (rules.clings) state.metAgainBy = funnel.index;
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
  const index = stateOf(situation, creature).held?.funnel;
  const holder = situation.setup.funnels.find((funnel) => funnel.index === index);
  return holder && formOf(situation, holder);
}

/** The start of a held creature's turn. Returns whether that has taken the whole of it. */
export function playHeldTurn(sim: Simulation, creature: Creature): boolean {
  const state = stateOf(sim, creature);
  const funnel = holderOf(sim, creature);
  if (!funnel) return false;
  const target = new FightTarget(sim, funnel, creature);
  applyEffect(target, funnel.whileHeld);
  if (!state.held || state.status === "dead") return false;
  const { escapable = false } = funnel.rules;
  const isFree = escapable
    ? !isHelpless(sim.setup.rules, state) && passesCheck(target, funnel.rules as CheckSpec, "escape")
    : --state.held.turns <= 0;
  if (isFree) release(sim, creature);
  return escapable || !isFree;
}

/** Lets go of a held creature, which then takes the funnel's effect. */
export function release(sim: Simulation, creature: Creature): void {
  const funnel = holderOf(sim, creature);
  const critical = stateOf(sim, creature).held?.critical ?? false;
  setDown(sim, creature);
  if (funnel) applyEffect(new FightTarget(sim, funnel, creature), effectOfHit(funnel, creature, critical), critical);
}

/** Puts a held creature on the ground. One that will not be thrown comes down outside a funnel that is still there. */
export function setDown(sim: Simulation, creature: Creature): void {
  const state = stateOf(sim, creature);
  const funnel = holderOf(sim, creature);
  if (!state.held || !funnel) return;
  const { at, phase } = sim.world.funnels[funnel.index];
  const thrown = funnel.rules.throw !== undefined && state.status !== "dead";
  const isClear = (place: Cell): boolean => !funnel.footprint.overlaps(at, creature.footprint, place);
  const to = nearestFree(sim, creature, state.at, thrown || phase === "gone" ? undefined : isClear);
  const place = to ?? state.held.pickedUpAt;
  const rule = thrown ? "no-room" : "released";
  const event: DropEvent = { type: "drop", rule, by: funnel.id, on: creature.id, to: place };
  displace(sim, creature, place, "shifted", thrown && sameCell(place, state.at) ? undefined : event);
}

/** Whether a step from one place to the other enters a funnel that can do harm. */
export function entersFunnel({ world }: Situation, funnel: Funnel, creature: Creature, from: Cell, to: Cell): boolean {
  const { phase, at, spent } = world.funnels[funnel.index];
  if (phase !== "down" || spent) return false;
  return (
    funnel.footprint.overlaps(at, creature.footprint, to) && !funnel.footprint.overlaps(at, creature.footprint, from)
  );
}

/** A creature that has come from `from` into a funnel is hit without a roll. */
export function meetOnEntering(sim: Simulation, creature: Creature, from: Cell): void {
  const state = stateOf(sim, creature);
  const to = state.at;
  for (const funnel of sim.setup.funnels.map((one) => formOf(sim, one))) {
    if (!entersFunnel(sim, funnel, creature, from, to)) continue;
    if (!takesRoom(state) || !sameCell(state.at, to) || passOver(sim, funnel, creature)) continue;
    sim.events?.push({ type: "attack", rule: "walked-in", by: funnel.id, on: creature.id, hit: true });
    capture(sim, funnel, creature, false);
  }
}
