import type { Cell } from "../../../grid/cell.ts";
import type { Direction } from "../../../grid/grid.ts";
import { nearerTo } from "../../../grid/nearest.ts";
import { shortestVector } from "../../../grid/shapes/front.ts";
import { cellsOf, type Leg } from "../../../grid/shapes/track.ts";
import { coversFire } from "../../ground/fire.ts";
import { D6, directionDie, ROLLS, type Roll } from "../../rolls/names.ts";
import { isUnwatched, roll, seededTotal } from "../../rolls/roll.ts";
import type { Course, Creature, Funnel } from "../../setup.ts";
import { type Simulation, type Situation, stateOf } from "../../simulation.ts";
import { stepsFor } from "../../space/distance.ts";
import { takesRoom } from "../../space/room.ts";
import { ignores, isShelteredFrom } from "../meetings/spared.ts";
import { facingOf } from "../shapes/extent.ts";
import type { Way } from "../spec.ts";
import { goAlongLine, goDownhill, goTowards, keepHeading } from "./courses.ts";
import { type Move, type MoveDetails, steer } from "./make-move.ts";
import { boundCrossed, type Mover } from "./mover.ts";
import { StraightMove } from "./straight-move.ts";

type PathCourse = Extract<Course, { moves: "path" }>;

/** How it picks its next move. A path that it has left, or that is over, gives way to its kind's own way. */
export function wayOf({ world }: Situation, { course, rules, index }: Funnel): Way | "path" {
  const { waypoint, deflected } = world.funnels[index];
  const isOnPath = course.moves === "path" && (course.afterPath !== "wander" || waypoint < course.path.length);
  const way = course.moves !== "path" || isOnPath ? course.moves : (rules.moves ?? "random");
  if (!deflected || (way !== "path" && way !== "straight")) return way;
  return rules.whenBlocked === "downhill" ? "downhill" : "straight";
}

/** Picks a funnel's move, and tells of it. A shaped one already has its new cells afterwards. */
export function chooseMove(sim: Simulation, funnel: Funnel): Move {
  const way = wayOf(sim, funnel);
  if (way !== "random" || funnel.rules.speed === 0) return goOwnWay(sim, funnel, way);
  return funnel.isPlain && isUnwatched(sim) ? wanderUnwatched(sim, funnel) : wander(sim, funnel, "random-move");
}

/** The same move as `wander` makes, with nothing made for an event. */
function wanderUnwatched(sim: Simulation, funnel: Funnel): Move {
  const { footprint } = funnel;
  const { grid } = footprint;
  const direction = grid.directions[seededTotal(sim, ROLLS.direction, directionDie(grid), funnel) - 1];
  return new StraightMove(
    footprint,
    sim.world.funnels[funnel.index].at,
    direction,
    stepsInBounds(sim, funnel, direction),
  );
}

function wander(sim: Simulation, funnel: Funnel, rule: MoveDetails["rule"]): Move {
  const { grid } = funnel.footprint;
  const rolled = roll(sim, ROLLS.direction, directionDie(grid), funnel);
  return goStraight(sim, funnel, rule, rolled, grid.directions[rolled.shown - 1]);
}

function goOwnWay(sim: Simulation, funnel: Funnel, way: Way | "path"): Move {
  const { course, rules, footprint } = funnel;
  const { grid } = footprint;
  if (rules.speed === 0) return steer(sim, funnel, { rule: "stays" }, [], () => undefined);
  if (way === "path")
    return steer(sim, funnel, { rule: "path-move" }, [], (mover) => followPath(mover, course as PathCourse));
  if (way === "straight" || way === "downhill") return keepGoing(sim, funnel, way);
  if (way === "drift") {
    // It veers left on the lowest face and right on the highest.
    const veer = roll(sim, ROLLS.veer, D6, funnel);
    const turns = veer.shown === 1 ? -1 : veer.shown === 6 ? 1 : 0;
    const wind = grid.towards(sim.world.wind ?? "north");
    return goStraight(sim, funnel, "drift-move", veer, grid.turn(wind, turns), wind);
  }
  const victim = way === "chase" && chosenVictim(sim, funnel, course.moves === "chase" ? course.target : undefined);
  if (victim) return chase(sim, funnel, victim);
  return wander(sim, funnel, way === "fire" ? "fire-move" : "random-move");
}

/** Whether its next move can bend, for all that a creature on the ground can tell. */
export function canTurn(situation: Situation, funnel: Funnel): boolean {
  const way = wayOf(situation, funnel);
  return way === "chase" || way === "path";
}

/** The straight move that a funnel would make in this direction, if no wall stopped it. */
export function legTowards(situation: Situation, funnel: Funnel, direction: Direction): Leg {
  const leg = {
    from: situation.world.funnels[funnel.index].at,
    direction,
    steps: stepsInBounds(situation, funnel, direction),
  };
  return wayOf(situation, funnel) === "fire" ? keptToFire(situation, funnel, leg) : leg;
}

function stepsInBounds(situation: Situation, funnel: Funnel, direction: Direction): number {
  const { bounds, footprint } = funnel;
  const from = situation.world.funnels[funnel.index].at;
  let steps = stepsFor(situation.setup, direction, funnel.rules.speed);
  // It starts inside its bounds, which are convex, so only the end of the leg needs checking.
  for (let i = 0; i < bounds.length; i++) steps = footprint.stepsWithin(bounds[i].area, from, direction, steps);
  return steps;
}

/** It stops short of the first step that would take it off the fire. */
function keptToFire(situation: Situation, { footprint }: Funnel, leg: Leg): Leg {
  const { from, direction } = leg;
  let burnt = false;
  for (let step = 0; step <= leg.steps; step++) {
    const burns = coversFire(situation, footprint, footprint.grid.step(from, direction, step));
    if (burnt && !burns) return { from, direction, steps: step - 1 };
    burnt = burns;
  }
  return leg;
}

function goStraight(
  sim: Simulation,
  funnel: Funnel,
  rule: MoveDetails["rule"],
  rolled: Roll,
  direction: Direction,
  facing = direction,
): Move {
  const whole = legTowards(sim, funnel, direction);
  const leg = rolled.setAside ? { ...whole, steps: 0 } : whole;
  if (!funnel.isPlain) return steerStraight(sim, funnel, rule, rolled, leg, facing);
  sim.events?.push({
    type: "funnel-move",
    rule,
    by: funnel.id,
    roll: rolled,
    heading: direction.name,
    path: cellsOf(funnel.footprint.grid, [leg]),
    stoppedBy: whyShort(sim, funnel, rolled, leg),
  });
  return new StraightMove(funnel.footprint, leg.from, direction, leg.steps);
}

function whyShort(
  { setup }: Situation,
  funnel: Funnel,
  rolled: Roll,
  { from, direction, steps }: Leg,
): Move["stoppedBy"] {
  if (rolled.setAside || steps >= stepsFor(setup, direction, funnel.rules.speed)) return undefined;
  return boundCrossed(funnel, setup.terrain.grid.step(from, direction, steps + 1)) ?? "fire";
}

function steerStraight(
  sim: Simulation,
  funnel: Funnel,
  rule: MoveDetails["rule"],
  rolled: Roll,
  leg: Leg,
  facing: Direction,
): Move {
  const { direction } = leg;
  const stoppedBy = whyShort(sim, funnel, rolled, leg);
  const isCut = rolled.setAside || stoppedBy === "fire";
  const choice = [direction.index, rolled.setAside ? -1 : facing.index, isCut ? leg.steps : -1];
  return steer(sim, funnel, { rule, roll: rolled, heading: direction.name }, choice, (mover) => {
    if (!rolled.setAside) mover.face(shortestVector(facing));
    goTowards(mover, direction, isCut ? leg.steps : Infinity);
    if (stoppedBy === "fire") mover.stoppedBy ??= stoppedBy;
  });
}

/** It rolls a direction only if it has never had one. */
function keepGoing(sim: Simulation, funnel: Funnel, way: "straight" | "downhill"): Move {
  const { grid } = sim.setup.terrain;
  const rolled = facingOf(sim, funnel) ? undefined : roll(sim, ROLLS.direction, directionDie(grid), funnel);
  const facing = rolled && !rolled.setAside ? grid.directions[rolled.shown - 1] : undefined;
  const rule = way === "straight" ? "straight-move" : "downhill-move";
  return steer(sim, funnel, { rule, roll: rolled }, facing ? [facing.index] : [], (mover) => {
    if (facing) mover.face(shortestVector(facing));
    (way === "straight" ? keepHeading : goDownhill)(mover);
  });
}

function followPath(mover: Mover, { path, afterPath }: PathCourse): void {
  const { funnel } = mover;
  const point = (index: number): Cell => (index < 0 ? funnel.at : path[index % path.length]);
  const end = afterPath === "loop" ? mover.waypoint + path.length * (funnel.rules.speed + 1) : path.length;
  while (mover.waypoint < end && goAlongLine(mover, point(mover.waypoint - 1), point(mover.waypoint))) mover.waypoint++;
}

/** The named creature while the funnel could catch it, or else the nearest that it could. */
function chosenVictim(sim: Simulation, funnel: Funnel, target: string | undefined): Creature | undefined {
  const { at } = sim.world.funnels[funnel.index];
  let nearest: Creature | undefined;
  for (const creature of sim.setup.creatures) {
    const state = stateOf(sim, creature);
    if (!takesRoom(state) || ignores(sim, funnel, creature) || isShelteredFrom(sim, funnel, creature, state.at))
      continue;
    if (creature.id === target) return creature;
    if (!nearest || nearerTo(sim.setup.terrain.grid, at, state.at, stateOf(sim, nearest).at) < 0) nearest = creature;
  }
  return nearest;
}

function chase(sim: Simulation, funnel: Funnel, victim: Creature): Move {
  const [mine, theirs] = [funnel.footprint, victim.footprint];
  const centred = {
    q: (theirs.minQ + theirs.maxQ - mine.minQ - mine.maxQ) >> 1,
    r: (theirs.minR + theirs.maxR - mine.minR - mine.maxR) >> 1,
  };
  const goal = mine.grid.step(stateOf(sim, victim).at, centred);
  return steer(sim, funnel, { rule: "chase-move", target: victim.id }, goal, (mover) =>
    goAlongLine(mover, mover.at, goal),
  );
}
