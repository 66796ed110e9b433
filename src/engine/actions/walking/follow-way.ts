import { type Cell, sameCell } from "../../../grid/cell.ts";
import type { Reached } from "../../../grid/search/way.ts";
import { CLIMBING, PRONE } from "../../creatures/condition-ids.ts";
import { addCondition, endClimbing, has, isHelpless, isMade } from "../../creatures/conditions.ts";
import { swingDoor } from "../../ground/state.ts";
import { isTrailDue } from "../../hazards/trail.ts";
import { faceTrails, runReactions } from "../../reactions.ts";
import { type Actor, heightOf, queueFall } from "../../simulation.ts";
import { displace } from "../../space/displace.ts";
import { creatureInDoorway, isTaken } from "../../space/room.ts";
import type { WalkEvent } from "../events.ts";
import { movementLeft } from "../turn.ts";
import { CLIMB, isCliff, passesClimb, riseOf } from "./climb.ts";
import { entersHazard, isDrop, mayEnterHazard } from "./ways.ts";

// Carrying out a walk that the rules have allowed: its cliffs, trails, hazards and doors.

/** Goes from cliff to cliff. A climb needs a check, and a fall ends the walk. */
export function followWay(
  actor: Actor,
  way: readonly Reached[],
  purpose: WalkEvent["rule"],
  climbsDown: boolean,
): void {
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
    if (!turn.over && last < way.length - 1) followWay(actor, way.slice(last), purpose, climbsDown);
  }
  if (outcome === "fails") turn.over = true;
}

/** Spends the rest of the turn on a cliff that is too high for it. On the way down it is already in the lower cell. */
export function climbPartWay(actor: Actor, to: Cell, purpose: WalkEvent["rule"]): void {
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

export function shutDoor({ sim, creature, state }: Actor, index: number): void {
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
