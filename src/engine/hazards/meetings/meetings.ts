import type { Cell } from "../../../grid/cell.ts";
import type { Sweep } from "../../../grid/shapes/sweep.ts";
import { NEVER, placeAt } from "../../../grid/shapes/track.ts";
import { isHelpless, isMade } from "../../creatures/conditions.ts";
import { applyEffect, rollAndTell } from "../../perils/apply.ts";
import { withoutThrow } from "../../perils/catching.ts";
import { isHit } from "../../perils/resolve.ts";
import { FightTarget } from "../../perils/target.ts";
import { runReactions } from "../../reactions.ts";
import type { Creature, Funnel } from "../../setup.ts";
import { type Simulation, stateOf } from "../../simulation.ts";
import { displace } from "../../space/displace.ts";
import { isOnGround } from "../../space/room.ts";
import { learnOf } from "../../weather/noticed.ts";
import type { Move } from "../moves/make-move.ts";
import { capture } from "./capture.ts";
import { dodge } from "./dodge.ts";
import { passOver } from "./spared.ts";

export interface Meeting {
  readonly creature: Creature;
  readonly step: number;
  readonly at: Cell;
}

/** Moves a funnel along its track, meeting each creature in the way once. Returns those who were in its way, if any were. */
export function moveAlong(sim: Simulation, funnel: Funnel, move: Move): readonly Meeting[] | undefined {
  const own = sim.world.funnels[funnel.index];
  // Nobody moves into the sweep before being met, so all the meetings are known at the outset.
  const meetings = startMove(sim, funnel, move);
  own.lastMove = move.seen;
  own.at = move.end;
  if (meetings !== undefined && !own.spent) meetAll(sim, funnel, move, meetings);
  return meetings;
}

/**
 * Carries along the creatures that the funnel holds, and lists those in its way, in the order in which it meets them.
 */
function startMove(sim: Simulation, funnel: Funnel, move: Move): Meeting[] | undefined {
  const { sweep } = move;
  const { creatures, widest } = sim.setup;
  const states = sim.world.creatures;
  const left = sweep.left - widest;
  const right = sweep.right + widest;
  const top = sweep.top - widest;
  const bottom = sweep.bottom + widest;
  let meetings: Meeting[] | undefined;
  for (let i = 0; i < states.length; i++) {
    const state = states[i];
    if (state.held !== null && state.held.funnel === funnel.index) carryAlong(sim, creatures[i], move, 0);
    const again = state.metAgainBy !== null && state.metAgainBy === funnel.index;
    const x = state.at[0];
    const y = state.at[1];
    if (again) state.metAgainBy = null;
    else if (((x - left) | (right - x) | (y - top) | (bottom - y)) < 0) continue;
    const creature = creatures[i];
    const step = again ? 0 : sweep.stepOver(creature.footprint, state.at);
    if (step === NEVER || !isOnGround(state)) continue;
    const meeting = { creature, step, at: state.at };
    if (meetings) insertInOrder(sim, meetings, meeting);
    else meetings = [meeting];
  }
  return meetings;
}

/** Carries a creature for the rest of the track from this step. */
function carryAlong(sim: Simulation, creature: Creature, { track, end }: Move, step: number): void {
  const { grid } = creature.footprint;
  const from = placeAt(grid, track, step);
  const { at } = stateOf(sim, creature);
  const to = grid.cell(grid.q(at) + grid.q(end) - grid.q(from), grid.r(at) + grid.r(end) - grid.r(from));
  displace(sim, creature, to, "carried");
}

/** By step, and then in file order. A carrier comes before its load, as it may dodge for both. */
function insertInOrder(sim: Simulation, meetings: Meeting[], meeting: Meeting): void {
  const rank = rankOf(sim, meeting);
  let place = meetings.length;
  meetings.push(meeting);
  for (; place > 0 && rankOf(sim, meetings[place - 1]) > rank; place--) meetings[place] = meetings[place - 1];
  meetings[place] = meeting;
}

function rankOf(sim: Simulation, { step, creature }: Meeting): number {
  return 2 * step + (stateOf(sim, creature).carriedBy === null ? 0 : 1);
}

function meetAll(sim: Simulation, funnel: Funnel, move: Move, meetings: Meeting[]): void {
  const { sweep } = move;
  const own = sim.world.funnels[funnel.index];
  for (let i = 0; i < meetings.length; i++) {
    const { creature, step, at } = meetings[i];
    const state = stateOf(sim, creature);
    // Another may have carried or dragged it away by now.
    const isGone = state.at !== at && sweep.stepOver(creature.footprint, state.at) === NEVER;
    const isCarriedClear = isGone && state.carriedBy !== null;
    if (isCarriedClear || !isOnGround(state) || passOver(sim, funnel, creature, step)) continue;
    learnOf(sim, creature, funnel);
    if (funnel.rules.recharge) own.spent = true;
    if (isGone) {
      meetInFlight(sim, funnel, creature, step);
      continue;
    }
    const victims = meet(sim, funnel, sweep, creature, step);
    for (let j = 0; j < victims.length; j++) if (stateOf(sim, victims[j]).held) carryAlong(sim, victims[j], move, step);
  }
}

/** One who has been thrown along with another still faces the funnel, but is not thrown twice. */
function meetInFlight(sim: Simulation, funnel: Funnel, creature: Creature, step: number): void {
  const target = new FightTarget(sim, funnel, creature);
  const verdict = rollAndTell(target, funnel.peril, "attack", step);
  applyEffect(target, withoutThrow(verdict.effect), verdict.outcome === "criticalHit");
  runReactions(sim);
}

/** Returns those whom it has picked up. */
function meet(sim: Simulation, funnel: Funnel, sweep: Sweep, creature: Creature, step: number): readonly Creature[] {
  const { rules } = sim.setup;
  const target = new FightTarget(sim, funnel, creature);
  const verdict = rollAndTell(target, funnel.peril, "attack", step);
  if (isHit(verdict.outcome)) {
    const held = capture(sim, funnel, creature, verdict.outcome === "criticalHit");
    runReactions(sim);
    return held;
  }
  applyEffect(target, verdict.effect);
  runReactions(sim);
  const { safeFor, dodged } = funnel.rules;
  const state = stateOf(sim, creature);
  if (safeFor) state.safeUntil = { ...state.safeUntil, [funnel.index]: sim.world.round + safeFor };
  if (dodged && state.carriedBy === null && !isHelpless(rules, state) && !isMade(rules, state, "immobile"))
    dodge(sim, funnel, sweep, creature);
  return [];
}
