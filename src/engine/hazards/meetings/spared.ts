import type { Cell } from "../../../grid/cell.ts";
import { BURIED } from "../../creatures/condition-ids.ts";
import { has } from "../../creatures/conditions.ts";
import { isCovered } from "../../ground/state.ts";
import { affects } from "../../perils/resolve.ts";
import type { Body, Creature, Funnel } from "../../setup.ts";
import { type Simulation, type Situation, stateOf } from "../../simulation.ts";
import { isAirborne } from "../../weather/current.ts";
import type { SparedEvent } from "../events.ts";

// Whom a funnel leaves alone.

export function isTooLarge({ rules, peril, footprint }: Funnel, creature: Creature): boolean {
  if (rules.onlySmaller && creature.footprint.offsets.length >= footprint.offsets.length) return true;
  return !affects(peril, creature.size);
}

/** Whether the creature has saved against this funnel, and is still safe from it. */
export function isSafeFrom(situation: Situation, funnel: Funnel, creature: Creature): boolean {
  return (stateOf(situation, creature).safeUntil?.[funnel.index] ?? 0) > situation.world.round;
}

export function isShelteredFrom(situation: Situation, { shelter }: Funnel, body: Body, at: Cell): boolean {
  if (shelter === undefined || (shelter === "cellars" && situation.setup.terrain.map.cellars.length === 0))
    return false;
  return isCovered(situation, shelter, body.footprint, at);
}

/** Whether something of this height passes below the creature. A flyer is at least a cell up. */
export function isAbove(situation: Situation, height: number | undefined, creature: Creature): boolean {
  if (height === undefined) return false;
  return Math.max(stateOf(situation, creature).altitude, Number(isAirborne(situation, creature))) >= height;
}

/** Whether it leaves the creature alone wherever that goes. */
export function ignores(situation: Situation, funnel: Funnel, creature: Creature): boolean {
  return (
    isTooLarge(funnel, creature) || isProtected(funnel, creature) || isAbove(situation, funnel.rules.height, creature)
  );
}

function isProtected({ rules: { gear } }: Funnel, creature: Creature): boolean {
  return gear !== undefined && creature.gear.includes(gear);
}

/** Why the funnel would pass over the creature at this place, if it would. */
export function whySpared(
  situation: Situation,
  funnel: Funnel,
  creature: Creature,
  at: Cell,
): SparedEvent["rule"] | undefined {
  if (isTooLarge(funnel, creature)) return "too-large";
  if (isShelteredFrom(situation, funnel, creature, at)) return "cellar";
  if (isAbove(situation, funnel.rules.height, creature)) return "above";
  if (isProtected(funnel, creature)) return "protected";
  // Rubble stops a lift or a blow, but not what gets in anywhere.
  if (funnel.rules.shelter !== "nothing" && has(stateOf(situation, creature), BURIED)) return "buried";
  return isSafeFrom(situation, funnel, creature) ? "weathered" : undefined;
}

/** Returns whether the funnel passes over this creature without touching it. */
export function passOver(sim: Simulation, funnel: Funnel, creature: Creature, step?: number): boolean {
  const rule = whySpared(sim, funnel, creature, stateOf(sim, creature).at);
  if (rule) sim.events?.push({ type: "spared", rule, by: funnel.id, on: creature.id, step });
  return rule !== undefined;
}
