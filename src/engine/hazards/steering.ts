import type { Cell } from "../../grid/cell.ts";
import type { Runs } from "../../grid/cell-set.ts";
import { reduced } from "../../grid/front.ts";
import type { Direction } from "../../grid/grid.ts";
import { nearerTo } from "../../grid/nearest.ts";
import { CellSweep, type Sweep, TrackSweep } from "../../grid/sweep.ts";
import { cellsOf, type Leg, type Track } from "../../grid/track.ts";
import { stepsFor } from "../distance.ts";
import { coversFire } from "../fire.ts";
import { roll } from "../roll.ts";
import { D6, directionDie, ROLLS, type Roll } from "../rolls.ts";
import { takesRoom } from "../room.ts";
import type { Course, Creature, Funnel } from "../setup.ts";
import { type Simulation, type Situation, stateOf } from "../simulation.ts";
import { blowOf } from "./breaking.ts";
import type { FunnelMoveEvent } from "./events.ts";
import { facingOf, positionOf } from "./extent.ts";
import { Memory } from "./memory.ts";
import { boundCrossed, Mover } from "./mover.ts";
import { goDownhill, goOn, goTowards, reach } from "./rolling.ts";
import { ignores, isShelteredFrom } from "./spared.ts";
import type { Way } from "./spec.ts";
import { coversOf } from "./spreading.ts";

type Told = Pick<FunnelMoveEvent, "rule" | "roll" | "heading" | "target">;
type PathCourse = Extract<Course, { moves: "path" }>;

export interface Move {
  readonly track: Track;
  readonly sweep: Sweep;
  readonly stoppedBy?: FunnelMoveEvent["stoppedBy"];
}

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
  return way === "random" && funnel.rules.speed > 0 ? wander(sim, funnel, "random-move") : goOwnWay(sim, funnel, way);
}

function wander(sim: Simulation, funnel: Funnel, rule: Told["rule"]): Move {
  const { grid } = funnel.footprint;
  const rolled = roll(sim, ROLLS.direction, directionDie(grid), funnel);
  return goStraight(sim, funnel, rule, rolled, grid.directions[rolled.shown - 1]);
}

function goOwnWay(sim: Simulation, funnel: Funnel, way: Way | "path"): Move {
  const { course, rules, footprint } = funnel;
  const { grid } = footprint;
  if (rules.speed === 0) return steer(sim, funnel, { rule: "stays" }, () => undefined);
  if (way === "path")
    return steer(sim, funnel, { rule: "path-move" }, (mover) => followPath(mover, course as PathCourse));
  if (way === "straight" || way === "downhill") return keepGoing(sim, funnel, way);
  if (way === "drift") {
    // It veers left on the lowest face and right on the highest.
    const veer = roll(sim, ROLLS.veer, D6, funnel);
    const turns = veer.shown === 1 ? -1 : veer.shown === 6 ? 1 : 0;
    const wind = grid.towards(sim.world.wind ?? "north");
    return goStraight(sim, funnel, "drift-move", veer, grid.turn(wind, turns), wind);
  }
  const victim = way === "chase" && chosenVictim(sim, funnel, course.moves === "chase" ? course.target : undefined);
  if (victim) return steer(sim, funnel, { rule: "chase-move", target: victim.id }, (mover) => chase(mover, victim));
  return wander(sim, funnel, way === "fire" ? "fire-move" : "random-move");
}

/** Whether its next move can bend, for all that a creature on the ground can tell. */
export function canTurn(situation: Situation, funnel: Funnel): boolean {
  const way = wayOf(situation, funnel);
  return way === "chase" || way === "path";
}

/** The straight move that a funnel would make in this direction, if no wall stopped it. */
export function legTowards(situation: Situation, funnel: Funnel, direction: Direction): Leg {
  const { bounds, footprint } = funnel;
  const from = situation.world.funnels[funnel.index].at;
  let steps = stepsFor(situation.setup, direction, funnel.rules.speed);
  // It starts inside its bounds, which have no dents, so the end of the leg is all that needs checking.
  for (let i = 0; i < bounds.length; i++) steps = footprint.stepsWithin(bounds[i].area, from, direction, steps);
  const leg = { from, direction, steps };
  return wayOf(situation, funnel) === "fire" ? keptToFire(situation, funnel, leg) : leg;
}

function keptToFire(situation: Situation, { footprint }: Funnel, leg: Leg): Leg {
  const { from, direction } = leg;
  const burns = (step: number): boolean => coversFire(situation, footprint, footprint.grid.step(from, direction, step));
  for (let steps = 0; steps < leg.steps; steps++)
    if (burns(steps) && !burns(steps + 1)) return { from, direction, steps };
  return leg;
}

function goStraight(
  sim: Simulation,
  funnel: Funnel,
  rule: Told["rule"],
  rolled: Roll,
  direction: Direction,
  facing = direction,
): Move {
  const whole = legTowards(sim, funnel, direction);
  const leg = rolled.setAside ? { ...whole, steps: 0 } : whole;
  if (!funnel.isPlain) return steerStraight(sim, funnel, rule, rolled, leg, facing);
  const track = [leg];
  sim.events?.push({
    type: "funnel-move",
    rule,
    by: funnel.id,
    roll: rolled,
    heading: direction.name,
    path: cellsOf(funnel.footprint.grid, track),
    stoppedBy: whyShort(sim, funnel, rolled, leg),
  });
  return { track, sweep: new TrackSweep(track, funnel.footprint) };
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
  rule: Told["rule"],
  rolled: Roll,
  leg: Leg,
  facing: Direction,
): Move {
  const { direction } = leg;
  return steer(sim, funnel, { rule, roll: rolled, heading: direction.name }, (mover) => {
    const stoppedBy = whyShort(sim, funnel, rolled, leg);
    if (!rolled.setAside) mover.face(reduced(facing));
    goTowards(mover, direction, rolled.setAside || stoppedBy === "fire" ? leg.steps : Infinity);
    if (stoppedBy === "fire") mover.stoppedBy ??= stoppedBy;
  });
}

/** It rolls a direction only if it has never had one. */
function keepGoing(sim: Simulation, funnel: Funnel, way: "straight" | "downhill"): Move {
  const { grid } = sim.setup.terrain;
  const rolled = facingOf(sim, funnel) ? undefined : roll(sim, ROLLS.direction, directionDie(grid), funnel);
  return steer(sim, funnel, { rule: `${way}-move`, roll: rolled }, (mover) => {
    if (rolled && !rolled.setAside) mover.face(reduced(grid.directions[rolled.shown - 1]));
    (way === "straight" ? goOn : goDownhill)(mover);
  });
}

function followPath(mover: Mover, { path, afterPath }: PathCourse): void {
  const { funnel } = mover;
  const point = (index: number): Cell => (index < 0 ? funnel.at : path[index % path.length]);
  const end = afterPath === "loop" ? mover.waypoint + path.length * (funnel.rules.speed + 1) : path.length;
  while (mover.waypoint < end && reach(mover, point(mover.waypoint - 1), point(mover.waypoint))) mover.waypoint++;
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

function chase(mover: Mover, victim: Creature): void {
  const [mine, theirs] = [mover.funnel.footprint, victim.footprint];
  const centred = {
    q: (theirs.minQ + theirs.maxQ - mine.minQ - mine.maxQ) >> 1,
    r: (theirs.minR + theirs.maxR - mine.minR - mine.maxR) >> 1,
  };
  reach(mover, mover.at, mine.grid.step(stateOf(mover.situation, victim).at, centred));
}

/** A move as it was worked out. It holds nothing of the fight that it came up in. */
interface Steered extends Move, Pick<Mover, "path" | "bounces" | "waypoint" | "facing"> {
  readonly cells: Runs | null;
  readonly spread: number;
  /** Roughly the cells that it holds, or `Infinity` if it depends on a roll against a wall. */
  readonly size: number;
}

const moves = new Memory<Steered>(({ size }) => size);

/** Makes a move step by step. */
function steer(sim: Simulation, funnel: Funnel, told: Told, drive: (mover: Mover) => void): Move {
  const state = sim.world.funnels[funnel.index];
  const blow = blowOf(sim, funnel);
  let worked: Mover | undefined;
  const workOut = (): Steered => {
    const mover = new Mover(sim, funnel, positionOf(sim, funnel), blow.total);
    drive(mover);
    mover.grow(state.grown);
    worked = mover;
    const { track, sweep, path, bounces, stoppedBy, growth, waypoint, facing } = mover;
    const { cells } = mover.position;
    const size = blow.isRolled()
      ? Infinity
      : path.length + (sweep instanceof CellSweep ? sweep.size : 0) + (cells?.size ?? 0);
    return {
      track,
      sweep,
      path,
      bounces,
      stoppedBy,
      spread: growth.length,
      waypoint,
      facing,
      cells: cells?.runs ?? null,
      size,
    };
  };
  // A chase follows a creature, a fire can go out, and an event needs each step's cells.
  const isRemembered = !funnel.isPlain && !sim.events && told.rule !== "chase-move" && told.rule !== "fire-move";
  const move = isRemembered
    ? moves.recall(sim, funnel, `${told.rule} ${told.roll?.setAside ?? told.heading ?? told.roll?.shown}`, workOut)
    : workOut();
  const { track, path, cells, bounces, stoppedBy, spread } = move;
  sim.events?.push({
    type: "funnel-move",
    by: funnel.id,
    heading: track.length === 1 && path.length > 1 ? track[0].direction.name : undefined,
    path,
    ...told,
    stoppedBy,
    ...(stoppedBy === "wall" && worked?.obstacles?.lastMet && { against: worked.obstacles.lastMet }),
    ...(bounces.length > 0 && { bounces }),
    ...(cells && worked && { covers: coversOf(worked.covers, worked.growth) }),
    ...(spread > 0 && { spread }),
  });
  blow.breaks(worked?.obstacles);
  state.waypoint = move.waypoint;
  if (!funnel.isPlain) {
    state.facing = move.facing;
    state.cells = cells;
    state.grown += spread;
    state.deflected ||= bounces.length > 0;
  }
  return move;
}
