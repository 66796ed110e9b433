import { perform } from "../engine/actions/perform.ts";
import { usesLeft } from "../engine/actions/uses.ts";
import { PRONE } from "../engine/creatures/condition-ids.ts";
import { has } from "../engine/creatures/conditions.ts";
import { anchorAt, isBraced, isHollow } from "../engine/ground/bracing.ts";
import { affects } from "../engine/perils/resolve.ts";
import { formOf } from "../engine/simulation.ts";
import { isAirborne, isExposed, weatherOn } from "../engine/weather/current.ts";
import type { Cell } from "../grid/cell.ts";
import { goToBest, hasWayOut } from "./moving/places.ts";
import type { Walker } from "./moving/walker.ts";

// For one who cannot get clear. Water is no reason to lie in a ditch, so a flood does not count, nor does a devil that lifts no one.

function isInAFunnelsWay({ sim, risk, state, danger }: Walker, limit: number): boolean {
  const mayLift = danger.funnels.some((funnel) => formOf(sim, funnel).peril.lifts);
  return mayLift && risk.at(state.at) >= limit && !danger.isFlooded(state.at);
}

function isBlownAbout({ sim, creature }: Walker): boolean {
  return (
    weatherOn(sim, creature).some(({ gust }) => gust?.lifts && affects(gust, creature.size)) && isExposed(sim, creature)
  );
}

/** One who lies flat stays so for as long as it has reason to, and could not get clear by getting up. */
export function staysLow(walker: Walker, limit: number): boolean {
  const { sim, creature, state } = walker;
  return (
    sim.setup.ground.hasLastResorts && has(state, PRONE) && isBraced(sim, creature) && isInAFunnelsWay(walker, limit)
  );
}

/** If it is in a funnel's way and cannot leave it, it goes to a tree or a ditch and braces. Returns whether it has. */
export function takeLastResort(walker: Walker, limit: number): boolean {
  const { sim, creature, state, danger } = walker;
  if (!sim.setup.ground.hasLastResorts || isAirborne(sim, creature) || !isInAFunnelsWay(walker, limit)) return false;
  if (hasWayOut(walker, walker, state.at, limit) || (creature.teleport && usesLeft(state, creature.teleport) > 0))
    return false;
  const helps = (at: Cell): boolean =>
    !danger.isFlooded(at) && (isHollow(sim, creature, at) || anchorAt(sim, creature, at) !== undefined);
  if (!goToBest(walker, (at) => Number(!helps(at)), 1, "flee")) return false;
  return isBraced(sim, creature) || perform(walker, { do: "brace" }) === undefined;
}

/** At the end of a turn that leaves it exposed to a throw, it holds on to anything that is at hand. */
export function holdOnIfExposed(walker: Walker, limit: number): void {
  const { sim, creature, state } = walker;
  if (!sim.setup.ground.hasLastResorts || isAirborne(sim, creature)) return;
  const isInTheWay = isInAFunnelsWay(walker, limit);
  if (isInTheWay || (isBlownAbout(walker) && anchorAt(sim, creature, state.at))) perform(walker, { do: "brace" });
}
