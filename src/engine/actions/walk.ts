import { type Cell, sameCell } from "../../grid/cell.ts";
import { IMPASSABLE, type Reached, standingAt, wayTo } from "../../grid/way.ts";
import { CLIMBING, PRONE } from "../condition-ids.ts";
import { addCondition, endClimbing, has, isHelpless, isMade } from "../conditions.ts";
import { displace } from "../displace.ts";
import type { WalkEvent } from "../events.ts";
import { coversFire } from "../fire.ts";
import { pitUnder } from "../ground/pits.ts";
import { swingDoor } from "../ground/state.ts";
import { isTrailDue } from "../hazards/trail.ts";
import { isHit } from "../perils/resolve.ts";
import { facePeril, faceTrails, runReactions } from "../reactions.ts";
import { creatureInDoorway, isTaken } from "../room.ts";
import { ropeLimit } from "../ropes.ts";
import type { Actor } from "../simulation.ts";
import { heightOf, queueFall } from "../simulation.ts";
import { isAirborne } from "../weather/current.ts";
import { headwindOn } from "../weather/wind.ts";
import type { WalkAction } from "./action.ts";
import { CLIMB, isCliff, passesClimb, riseOf } from "./climb.ts";
import { pitTrapping } from "./leave-pit.ts";
import { IMMOBILE } from "./recover.ts";
import type { ActionRules, Refusal } from "./rules.ts";
import { isIntoTheWind, WalkingCosts } from "./step-costs.ts";
import { movementLeft } from "./turn.ts";
import { entersHazard, isDrop, isLongClimb, mayEnterHazard, placesInReach, walkAlong } from "./ways.ts";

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
      if (beatsHeadwind(actor, way)) follow(actor, way, purpose, climb);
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

/** Goes from cliff to cliff. A climb needs a check, and a fall ends the walk. */
function follow(actor: Actor, way: readonly Reached[], purpose: WalkEvent["rule"], climbsDown: boolean): void {
  const { sim, creature, state, turn } = actor;
  const mayMeetCliff = !sim.setup.terrain.heights.isFlat || state.altitude > 0;
  const cliff = mayMeetCliff ? way.findIndex(({ at }, i) => i > 0 && isCliff(actor, way[i - 1].at, at)) : -1;
  if (cliff < 0) {
    walkLevel(actor, way, purpose);
    return;
  }
  const [edge, beyond] = [way[cliff - 1], way[cliff]];
  const [rise, height] = [
    riseOf(actor, edge.at, beyond.at),
    sim.setup.terrain.heights.under(creature.footprint, edge.at),
  ];
  const falls = !climbsDown && isDrop(actor, edge.at, beyond.at);
  const outcome = falls ? "falls" : passesClimb(actor, rise < 0 ? -rise : cliff === 1 ? state.altitude : 0);
  // It passes through other creatures, but has to end at a place that is free.
  const isFree = ({ at }: Reached, i: number): boolean => i === 0 || !isTaken(sim, creature, at);
  const goesOver = outcome === "passes" || (outcome === "falls" && rise < 0 && (cliff > 1 || state.altitude === 0));
  const last = goesOver
    ? way.findIndex((place, i) => i >= cliff && isFree(place, i))
    : way.slice(0, cliff).findLastIndex(isFree);
  if (last > 0) walkLevel(actor, way.slice(0, last + 1), purpose);
  const isThere = sameCell(state.at, way[last].at);
  if (outcome === "falls" && isThere) {
    endClimbing(sim, state);
    queueFall(sim, undefined, creature, goesOver ? height : undefined);
  } else if (outcome === "passes" && isThere) {
    sim.events?.push({
      type: "altitude",
      rule: rise > 0 ? "climbs" : "climbs-down",
      on: creature.id,
      altitude: 0,
      cells: Math.abs(rise),
    });
    if (!turn.over && last < way.length - 1) follow(actor, way.slice(last), purpose, climbsDown);
  }
  if (outcome === "fails") turn.over = true;
}

/** Spends the rest of the turn on a cliff that is too high for it. On the way down it is already in the lower cell. */
function climbPartWay(actor: Actor, to: Cell, purpose: WalkEvent["rule"]): void {
  const { sim, creature, state, turn } = actor;
  const rise = riseOf(actor, state.at, to);
  const cells = Math.min(Math.abs(rise) - 1, Math.floor(movementLeft(actor) / CLIMB));
  const goesOver = rise < 0 && state.altitude === 0;
  const outcome = passesClimb(actor, goesOver ? -rise : state.altitude);
  const height = heightOf(sim, creature);
  turn.over = true;
  if (outcome === "fails") return;
  if (goesOver)
    displace(sim, creature, to, "walked", { type: "walk", rule: purpose, on: creature.id, path: [state.at, to] });
  const altitude = Math.max(
    0,
    height + Math.sign(rise) * cells - sim.setup.terrain.heights.under(creature.footprint, state.at),
  );
  if (outcome === "falls" || altitude === 0) endClimbing(sim, state);
  else addCondition(sim, creature, creature, { id: CLIMBING });
  if (outcome === "falls") queueFall(sim, undefined, creature, height);
  else {
    state.altitude = altitude;
    sim.events?.push({ type: "altitude", rule: rise > 0 ? "climbs" : "climbs-down", on: creature.id, altitude, cells });
  }
}

/** Faces each trail where it enters it, and goes on if it still can. */
function walkLevel(actor: Actor, way: readonly Reached[], purpose: WalkEvent["rule"]): void {
  const { sim, creature, state, turn } = actor;
  const { trails, rules } = sim.setup;
  const isDue = ({ at }: Reached, i: number): boolean =>
    i > 0 && trails.some((one) => isTrailDue(sim, one, creature, at));
  const entered = trails.length > 0 ? way.findIndex(isDue) : -1;
  if (entered < 0) {
    walkStraightThrough(actor, way, purpose);
    return;
  }
  // It cannot stop in another's place, so it may feel the trail only a step or two on.
  const stop = way.findIndex(({ at }, i) => i === way.length - 1 || (i >= entered && !isTaken(sim, creature, at)));
  walkStraightThrough(actor, way.slice(0, stop + 1), purpose);
  runReactions(sim);
  if (sameCell(state.at, way[stop].at) && stop > entered) faceTrails(sim, creature, way[entered].at);
  const isStopped = isHelpless(rules, state) || isMade(rules, state, "immobile") || has(state, PRONE);
  if (isStopped || state.losesTurn || !sameCell(state.at, way[stop].at)) turn.over = true;
  if (!turn.over && stop < way.length - 1) walkLevel(actor, way.slice(stop), purpose);
}

/** Opens the doors on the way, and stops in any hazard that it walks into. */
function walkStraightThrough(actor: Actor, planned: readonly Reached[], purpose: WalkEvent["rule"]): void {
  const { sim, creature, turn } = actor;
  const isCaught = ({ previous, at }: Reached, i: number): boolean =>
    i > 0 && previous !== undefined && entersHazard(actor, previous.at, at) && !isTaken(sim, creature, at);
  const caught = mayEnterHazard(actor, planned) ? planned.findIndex(isCaught) : -1;
  const way = caught < 0 ? planned : planned.slice(0, caught + 1);
  const { at, cost, previous } = way[way.length - 1];
  turn.spent += cost - way[0].cost;
  if (caught >= 0) turn.over = true;
  const event: WalkEvent | undefined = sim.events && {
    type: "walk",
    rule: purpose,
    on: creature.id,
    path: way.map((place) => place.at),
  };
  displace(sim, creature, at, "walked", event, previous?.at);
  if (sim.world.doors.length > 0) for (let i = 1; i < way.length; i++) openDoors(actor, way[i]);
}

function openDoors({ sim, creature }: Actor, { previous, direction }: Reached): void {
  const { world, setup } = sim;
  if (!previous || !direction || creature.passage.canStep(previous.at, direction, world)) return;
  for (const index of creature.passage.gatesAcross(previous.at, direction, world)) {
    swingDoor(sim, index, true);
    const door = setup.terrain.map.doors[index].id;
    sim.events?.push({ type: "door", rule: "open-door", door, open: true, on: creature.id });
  }
}

function shutDoor({ sim, creature, state }: Actor, index: number): void {
  if (isHelpless(sim.setup.rules, state) || creatureInDoorway(sim, index)) return;
  swingDoor(sim, index, false);
  sim.events?.push({
    type: "door",
    rule: "shut-door",
    door: sim.setup.terrain.map.doors[index].id,
    open: false,
    on: creature.id,
  });
}
