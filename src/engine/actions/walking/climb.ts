import { type Cell, sameCell } from "../../../grid/cell.ts";
import { STEP } from "../../../grid/search/way.ts";
import { CLIFF } from "../../../grid/terrain/heights.ts";
import { GROUND } from "../../ground/falls.ts";
import { isUnderWater, nextSurge } from "../../hazards/shapes/water.ts";
import { succeeds } from "../../perils/contest.ts";
import { compileCheck } from "../../perils/peril.ts";
import { rollCheck } from "../../perils/resolve.ts";
import { FightTarget } from "../../perils/target.ts";
import type { Actor } from "../../simulation.ts";
import { isAirborne } from "../../weather/current.ts";

// What height does to a step on foot.

/** What each cell of a climb costs. */
export const CLIMB = 2 * STEP;

/** How far a step goes up, or below 0 down. A creature that is part of the way up a cliff starts from there. */
export function riseOf({ sim, creature, state }: Actor, from: Cell, to: Cell): number {
  const { heights } = sim.setup.terrain;
  const altitude = state.altitude > 0 && sameCell(from, state.at) ? state.altitude : 0;
  return heights.under(creature.footprint, to) - heights.under(creature.footprint, from) - altitude;
}

export function isByStairs({ sim, creature, state }: Actor, from: Cell, to: Cell): boolean {
  const { terrain } = sim.setup;
  if (sameCell(from, state.at) && state.altitude > 0) return false;
  return (
    terrain.touchesLayer("stairs", creature.footprint, from) || terrain.touchesLayer("stairs", creature.footprint, to)
  );
}

/** Whether a step has to be climbed, up or down, or else fallen. */
export function isCliff(actor: Actor, from: Cell, to: Cell): boolean {
  return (
    Math.abs(riseOf(actor, from, to)) >= CLIFF && !isByStairs(actor, from, to) && !isAirborne(actor.sim, actor.creature)
  );
}

/** One who fails badly falls from `height`. In a flood's path it is as hard as getting out of that flood. */
export function passesClimb(actor: Actor, height: number): "passes" | "fails" | "falls" {
  const { sim, creature, state } = actor;
  const { rules, floods } = sim.setup;
  const { check, margin } = rules.climbing;
  const flood = floods.find(
    (one) =>
      sim.world.funnels[one.index].phase === "down" && isUnderWater(one, nextSurge(sim, one), creature, state.at),
  );
  const dc = flood?.rules.flood.getOut.dc ?? rules.climbing.dc;
  const contest = rollCheck(rules, compileCheck({ check, dc }), new FightTarget(sim, GROUND, creature));
  sim.events?.push({ type: "check", rule: "climb", by: GROUND.id, on: creature.id, skill: check, contest });
  if (!contest || succeeds(contest)) return "passes";
  return height > 0 && contest.target - contest.roll.total >= margin ? "falls" : "fails";
}
