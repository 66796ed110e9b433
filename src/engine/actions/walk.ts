import { type Cell, sameCell } from "../../grid/cell.ts";
import { IMPASSABLE, type Reached, standingAt, wayTo } from "../../grid/way.ts";
import { PRONE } from "../condition-ids.ts";
import { has, isHelpless, isMade } from "../conditions.ts";
import { displace } from "../displace.ts";
import type { WalkEvent } from "../events.ts";
import { coversFire } from "../fire.ts";
import { isHit } from "../perils/resolve.ts";
import { facePeril } from "../reactions.ts";
import { isTaken } from "../room.ts";
import { ropeLimit } from "../ropes.ts";
import type { Actor } from "../simulation.ts";
import { isAirborne } from "../weather/current.ts";
import { headwindOn } from "../weather/wind.ts";
import type { WalkAction } from "./action.ts";
import { IMMOBILE } from "./recover.ts";
import type { ActionRules, Refusal } from "./rules.ts";
import { isIntoTheWind, stepCosts } from "./step-costs.ts";
import { movementLeft } from "./turn.ts";
import { entersHazard, placesInReach, walkAlong } from "./ways.ts";

export interface Walk extends WalkAction {
  /** In place of `path`: a way that a search has already priced with `stepCosts`. */
  readonly way?: Reached;
  /** A tactic says why it walks, for the log. That changes no rule. */
  readonly purpose?: WalkEvent["rule"];
}

export const walk: ActionRules<Walk> = {
  candidates: (actor) => placesInReach(actor).map(walkAlong),
  prepare(actor, { to, path, way: priced, purpose = "walk" }) {
    const { sim, creature, state } = actor;
    if (isMade(sim.setup.rules, state, "immobile")) return IMMOBILE;
    if (has(state, PRONE)) return "it has to stand up first";
    if (sameCell(state.at, to)) return "it is there already";
    if (isTaken(sim, creature, to)) return "that place is taken";
    if (ropeLimit(sim, creature)?.(to) === false) return "its rope does not reach that far";
    const end = priced ?? (path ? pricePath(actor, path, to) : placesInReach(actor).find(({ at }) => sameCell(at, to)));
    if (typeof end === "string") return end;
    if (!end) return whyUnreached(actor, to);
    if (end.cost > movementLeft(actor, to)) return "too little movement is left";
    return () => {
      const way = wayTo(end);
      if (beatsHeadwind(actor, way)) follow(actor, way, purpose);
    };
  },
};

function whyUnreached({ sim, creature }: Actor, to: Cell): Refusal {
  if (!creature.passage.fits(to)) return "there is no room at that place";
  if (coversFire(sim, creature.footprint, to) && !isAirborne(sim, creature)) return "that place is on fire";
  return "no way there is open, within the movement that is left";
}

function pricePath(actor: Actor, path: readonly Cell[], to: Cell): Reached | Refusal {
  const { grid } = actor.sim.setup.terrain;
  const stepCost = stepCosts(actor);
  let end = standingAt(actor.state.at);
  if (path.length < 2 || !sameCell(path[0], end.at) || !sameCell(path[path.length - 1], to))
    return "the path must lead from where it stands to where it goes";
  for (let i = 1; i < path.length; i++) {
    const at = path[i];
    if (grid.steps(end.at, at) !== 1) return "each cell of the path must be next to the one before";
    const direction = grid.stepBetween(end.at, at);
    const cost = stepCost(end.at, direction, at);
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

/** Opens the doors on the way, and stops in any hazard that it walks into. */
function follow(actor: Actor, planned: readonly Reached[], purpose: WalkEvent["rule"]): void {
  const { sim, creature, turn } = actor;
  const caught = planned.findIndex(
    ({ previous, at }) => previous && entersHazard(actor, previous.at, at) && !isTaken(sim, creature, at),
  );
  const way = caught < 0 ? planned : planned.slice(0, caught + 1);
  const { at, cost, previous } = way[way.length - 1];
  turn.spent += cost;
  if (caught >= 0) turn.over = true;
  const event: WalkEvent | undefined = sim.events && {
    type: "walk",
    rule: purpose,
    on: creature.id,
    path: way.map((place) => place.at),
  };
  displace(sim, creature, at, "walked", event, previous?.at);
  if (sim.world.doors.length > 0) for (const step of way) openDoors(actor, step);
}

function openDoors({ sim, creature }: Actor, { previous, direction }: Reached): void {
  const { world, setup } = sim;
  if (!previous || !direction || creature.passage.canStep(previous.at, direction, world)) return;
  for (const index of creature.passage.gatesAcross(previous.at, direction, world)) {
    world.doors[index] = true;
    const door = setup.terrain.map.doors[index].id;
    sim.events?.push({ type: "door", rule: "open-door", door, open: true, on: creature.id });
  }
}
