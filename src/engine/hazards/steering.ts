import { type Cell, sameCell } from "../../grid/cell.ts";
import type { Direction } from "../../grid/grid.ts";
import { nearerTo } from "../../grid/nearest.ts";
import { cellsOf, type Leg, type Track, trackThrough } from "../../grid/track.ts";
import { STEP } from "../../grid/way.ts";
import { countsDouble, stepsFor } from "../distance.ts";
import type { FunnelMoveEvent } from "../events.ts";
import { coversFire } from "../fire.ts";
import { roll } from "../roll.ts";
import { D6, directionDie, ROLLS, type Roll } from "../rolls.ts";
import { isSheltered, takesRoom } from "../room.ts";
import type { Course, Creature, Funnel } from "../setup.ts";
import { type Simulation, stateOf } from "../simulation.ts";
import { isTooLarge } from "./capture.ts";

type Rule = FunnelMoveEvent["rule"];
type PathCourse = Extract<Course, { moves: "path" }>;

/** Picks the track of a funnel's move. */
export function chooseTrack(sim: Simulation, funnel: Funnel): Track {
  const { course } = funnel;
  if (course.moves === "drift") return drift(sim, funnel);
  if (course.moves === "path" && onPath(sim, funnel, course)) return followPath(sim, funnel, course);
  const victim = course.moves === "chase" ? chosenVictim(sim, funnel, course.target) : undefined;
  if (victim) return chase(sim, funnel, victim);
  const { grid } = sim.setup.terrain;
  const rolled = roll(sim, ROLLS.direction, directionDie(grid), funnel);
  const rule = course.moves === "fire" ? "fire-move" : "random-move";
  return goStraight(sim, funnel, rule, rolled, grid.directions[rolled.shown - 1]);
}

/** Whether its next move can bend, for all that a creature on the ground can tell. */
export function canTurn(sim: Simulation, funnel: Funnel): boolean {
  const { course } = funnel;
  return course.moves === "chase" || (course.moves === "path" && onPath(sim, funnel, course));
}

/** The straight move that a funnel would make in this direction. */
export function legTowards(sim: Simulation, funnel: Funnel, direction: Direction): Leg {
  const { terrain } = sim.setup;
  const from = sim.world.funnels[funnel.index].at;
  let steps = stepsFor(sim.setup, direction, funnel.rules.speed);
  // It starts inside its bounds, which have no dents, so the end of the leg is all that needs checking.
  while (steps > 0 && !inBounds(funnel, terrain.grid.step(from, direction, steps))) steps--;
  if (funnel.course.moves === "fire") {
    const burns = (step: number): boolean =>
      coversFire(sim, funnel.footprint, terrain.grid.step(from, direction, step));
    for (let step = 0; step < steps; step++) if (burns(step) && !burns(step + 1)) steps = step;
  }
  return { from, direction, steps };
}

function inBounds({ bounds, footprint }: Funnel, at: Cell): boolean {
  for (let i = 0; i < bounds.length; i++) if (!footprint.whollyIn(at, bounds[i].area)) return false;
  return true;
}

function goStraight(sim: Simulation, funnel: Funnel, rule: Rule, rolled: Roll, direction: Direction): Track {
  const { grid } = sim.setup.terrain;
  const whole = legTowards(sim, funnel, direction);
  const leg = rolled.setAside ? { ...whole, steps: 0 } : whole;
  sim.events?.push({
    type: "funnel-move",
    rule,
    by: funnel.id,
    roll: rolled,
    heading: direction.name,
    path: cellsOf(grid, [leg]),
    stoppedBy:
      !rolled.setAside && leg.steps < stepsFor(sim.setup, direction, funnel.rules.speed)
        ? barrier(funnel, grid.step(leg.from, direction, leg.steps + 1))
        : undefined,
  });
  return [leg];
}

function barrier({ bounds, footprint }: Funnel, at: Cell): FunnelMoveEvent["stoppedBy"] {
  return bounds.find(({ area }) => !footprint.whollyIn(at, area))?.name ?? "fire";
}

/** It veers left on the lowest face and right on the highest. */
function drift(sim: Simulation, funnel: Funnel): Track {
  const { grid } = sim.setup.terrain;
  const veer = roll(sim, ROLLS.veer, D6, funnel);
  const turns = veer.shown === 1 ? -1 : veer.shown === 6 ? 1 : 0;
  return goStraight(sim, funnel, "drift-move", veer, grid.turn(grid.towards(sim.world.wind ?? "north"), turns));
}

function onPath(sim: Simulation, funnel: Funnel, { path, afterPath }: PathCourse): boolean {
  return afterPath !== "wander" || sim.world.funnels[funnel.index].waypoint < path.length;
}

function followPath(sim: Simulation, funnel: Funnel, { path, afterPath }: PathCourse): Track {
  const state = sim.world.funnels[funnel.index];
  const point = (index: number): Cell => (index < 0 ? funnel.at : path[index % path.length]);
  const end = afterPath === "loop" ? state.waypoint + path.length * (funnel.rules.speed + 1) : path.length;
  const builder = new TrackBuilder(sim, funnel);
  while (state.waypoint < end && builder.reach(point(state.waypoint - 1), point(state.waypoint))) state.waypoint++;
  return builder.finish("path-move");
}

/** The named creature while the funnel could catch it, or else the nearest that it could. */
function chosenVictim(sim: Simulation, funnel: Funnel, target: string | undefined): Creature | undefined {
  const { at } = sim.world.funnels[funnel.index];
  let nearest: Creature | undefined;
  for (const creature of sim.setup.creatures) {
    const state = stateOf(sim, creature);
    if (!takesRoom(state) || isTooLarge(funnel, creature) || isSheltered(sim, creature, state.at)) continue;
    if (creature.id === target) return creature;
    if (!nearest || nearerTo(sim.setup.terrain.grid, at, state.at, stateOf(sim, nearest).at) < 0) nearest = creature;
  }
  return nearest;
}

function chase(sim: Simulation, funnel: Funnel, victim: Creature): Track {
  const [mine, theirs] = [funnel.footprint, victim.footprint];
  const centred = {
    q: (theirs.minQ + theirs.maxQ - mine.minQ - mine.maxQ) >> 1,
    r: (theirs.minR + theirs.maxR - mine.minR - mine.maxR) >> 1,
  };
  const builder = new TrackBuilder(sim, funnel);
  builder.reach(sim.world.funnels[funnel.index].at, sim.setup.terrain.grid.step(stateOf(sim, victim).at, centred));
  return builder.finish("chase-move", victim.id);
}

/** Lays a track that can bend, one step at a time. */
class TrackBuilder {
  private readonly sim: Simulation;
  private readonly funnel: Funnel;
  private readonly path: Cell[];
  private left: number;

  constructor(sim: Simulation, funnel: Funnel) {
    this.sim = sim;
    this.funnel = funnel;
    this.path = [sim.world.funnels[funnel.index].at];
    this.left = funnel.rules.speed * STEP + 1;
  }

  /** Goes along the line from `start` to `goal`. Returns whether it got there. */
  reach(start: Cell, goal: Cell): boolean {
    const { setup } = this.sim;
    const { grid } = setup.terrain;
    let at = this.path[this.path.length - 1];
    while (this.left >= STEP) {
      const direction = grid.along(start, goal, at, (next) => inBounds(this.funnel, next));
      if (!direction) break;
      this.left -= countsDouble(setup, direction) ? STEP + 1 : STEP;
      if (this.left < 0) break;
      at = grid.step(at, direction);
      this.path.push(at);
    }
    return sameCell(at, goal);
  }

  finish(rule: Rule, target?: string): Track {
    const { sim, path } = this;
    const track = trackThrough(sim.setup.terrain.grid, path);
    const heading = track.length === 1 && path.length > 1 ? track[0].direction.name : undefined;
    sim.events?.push({ type: "funnel-move", rule, by: this.funnel.id, heading, path, target });
    return track;
  }
}
