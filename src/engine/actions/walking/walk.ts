import { type Cell, sameCell } from "../../../grid/cell.ts";
import { IMPASSABLE, type Reached, standingAt, wayTo } from "../../../grid/search/way.ts";
import { PRONE } from "../../creatures/condition-ids.ts";
import { has, isHelpless, isMade } from "../../creatures/conditions.ts";
import { coversFire } from "../../ground/fire.ts";
import { pitUnder } from "../../ground/pits.ts";
import { isHit } from "../../perils/resolve.ts";
import { facePeril } from "../../reactions.ts";
import type { Actor } from "../../simulation.ts";
import { isTaken } from "../../space/room.ts";
import { ropeLimit } from "../../space/ropes.ts";
import { isAirborne } from "../../weather/current.ts";
import { headwindOn } from "../../weather/wind.ts";
import type { WalkAction } from "../action.ts";
import type { WalkEvent } from "../events.ts";
import { pitTrapping } from "../leave-pit.ts";
import { IMMOBILE } from "../recover.ts";
import type { ActionRules, Refusal } from "../rules.ts";
import { movementLeft } from "../turn.ts";
import { climbPartWay, followWay, shutDoor } from "./follow-way.ts";
import { isIntoTheWind, WalkingCosts } from "./step-costs.ts";
import { isLongClimb, placesInReach, walkAlong } from "./ways.ts";

export interface Walk extends WalkAction {
  /** In place of `path`: a way that a search has already priced with `WalkingCosts`. */
  readonly way?: Reached;
  /** A tactic says why it walks, for the log. That changes no rule. */
  readonly purpose?: WalkEvent["rule"];
}

export const walk: ActionRules<Walk> = {
  candidates: (actor) => placesInReach(actor).map((end) => walkAlong(end)),
  prepare(actor, { to, path, climb = false, way: priced, purpose = "walk", shut }) {
    const { sim, creature, state } = actor;
    if (isMade(sim.setup.rules, state, "immobile")) return IMMOBILE;
    if (has(state, PRONE)) return "it has to stand up first";
    if (pitTrapping(sim, creature)) return "it has to climb out of the pit first";
    if (sameCell(state.at, to)) return "it is there already";
    if (isTaken(sim, creature, to)) return "that place is taken";
    if (ropeLimit(sim, creature)?.(to) === false) return "its rope does not reach that far";
    const end =
      priced ??
      (path ? pricePath(actor, path, to, climb) : placesInReach(actor, climb).find(({ at }) => sameCell(at, to)));
    if (typeof end === "string") return end;
    if (!end) return whyUnreached(actor, to);
    if (isLongClimb(actor, end)) return () => climbPartWay(actor, to, purpose);
    if (end.cost > movementLeft(actor, to)) return "too little movement is left";
    return () => {
      const way = wayTo(end);
      const before = shut ? [...sim.world.doors] : undefined;
      if (beatsHeadwind(actor, way)) followWay(actor, way, purpose, climb);
      if (!before) return;
      for (const [door, wasOpen] of before.entries()) if (!wasOpen && sim.world.doors[door]) shutDoor(actor, door);
    };
  },
};

function whyUnreached({ sim, creature }: Actor, to: Cell): Refusal {
  if (!creature.passage.fits(to)) return "there is no room at that place";
  if (coversFire(sim, creature.footprint, to) && !isAirborne(sim, creature)) return "that place is on fire";
  if (pitUnder(sim, creature.footprint, to) && !isAirborne(sim, creature)) return "that place is a pit";
  return "no way there is open, within the movement that is left";
}

function pricePath(actor: Actor, path: readonly Cell[], to: Cell, climb: boolean): Reached | Refusal {
  const { grid } = actor.sim.setup.terrain;
  const costs = new WalkingCosts(actor, climb);
  let end = standingAt(actor.state.at);
  if (path.length < 2 || !sameCell(path[0], end.at) || !sameCell(path[path.length - 1], to))
    return "the path must lead from where it stands to where it goes";
  for (let i = 1; i < path.length; i++) {
    const at = path[i];
    if (grid.steps(end.at, at) !== 1) return "each cell of the path must be next to the one before";
    const direction = grid.stepBetween(end.at, at);
    const cost = costs.of(end.at, direction, at);
    if (cost === IMPASSABLE) return `the step to [${at.join(", ")}] is blocked`;
    end = { at, cost: end.cost + cost, previous: end, direction };
  }
  return end;
}

/** The check comes once a turn, and only when the way leads into the wind. Returns whether the walk can go ahead. */
function beatsHeadwind(actor: Actor, way: readonly Reached[]): boolean {
  const { sim, creature, state, turn } = actor;
  const headwind = turn.headwind === "untested" ? headwindOn(sim, creature) : undefined;
  if (!headwind || !way.some(({ direction, at }) => direction && isIntoTheWind(actor, direction, at))) return true;
  const failed = isHit(facePeril(sim, headwind.weather, creature, headwind.peril, "headwind"));
  turn.headwind = failed ? "failed" : "passed";
  if (state.losesTurn || isHelpless(sim.setup.rules, state) || has(state, PRONE)) turn.over = true;
  return !failed && !turn.over && sameCell(state.at, way[0].at);
}
