import { type Cell, sameCell } from "../../../grid/cell.ts";
import { applyEffect, rollAndTell } from "../../perils/apply.ts";
import { isHit } from "../../perils/resolve.ts";
import { FightTarget } from "../../perils/target.ts";
import type { Creature, Funnel } from "../../setup.ts";
import { formOf, type Simulation, type Situation, stateOf } from "../../simulation.ts";
import { takesRoom } from "../../space/room.ts";
import { extentOf } from "../shapes/extent.ts";
import { capture } from "./capture.ts";
import { passOver } from "./spared.ts";

/** Whether a step from one place to the other enters a funnel that can do harm. */
export function entersFunnel(
  situation: Situation,
  funnel: Funnel,
  { footprint }: Creature,
  from: Cell,
  to: Cell,
): boolean {
  const { phase, spent } = situation.world.funnels[funnel.index];
  if (phase !== "down" || spent) return false;
  const extent = extentOf(situation, funnel);
  return extent.touches(footprint, to) && !extent.touches(footprint, from);
}

/** A creature that has come from `from` into a funnel is hit, as a rule without a roll. */
export function meetOnEntering(sim: Simulation, creature: Creature, from: Cell): void {
  const state = stateOf(sim, creature);
  const to = state.at;
  for (const funnel of sim.setup.funnels.map((one) => formOf(sim, one))) {
    if (!entersFunnel(sim, funnel, creature, from, to)) continue;
    if (!takesRoom(state) || !sameCell(state.at, to) || passOver(sim, funnel, creature)) continue;
    const target = new FightTarget(sim, funnel, creature);
    const verdict = funnel.rules.rollsOnEntry ? rollAndTell(target, funnel.peril, "attack") : undefined;
    if (!verdict) sim.events?.push({ type: "attack", rule: "walked-in", by: funnel.id, on: creature.id, hit: true });
    if (!verdict || isHit(verdict.outcome)) capture(sim, funnel, creature, verdict?.outcome === "criticalHit");
    else applyEffect(target, verdict.effect);
  }
}
