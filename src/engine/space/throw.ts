import type { Keyed } from "../../dice/luck.ts";
import type { Cell } from "../../grid/cell.ts";
import type { Direction } from "../../grid/grid.ts";
import type { Gates } from "../../grid/terrain/map-data.ts";
import { noteBroken } from "../ground/buildings.ts";
import type { ThrowStop } from "../ground/events.ts";
import { breakGates } from "../ground/state.ts";
import { gatesBrokenBy } from "../hazards/moves/breaking.ts";
import type { Roller } from "../perils/contest.ts";
import type { ThrowEvent } from "../perils/events.ts";
import { type Collision, type Flight, rollCollision } from "../perils/resolve.ts";
import type { ThrowStep } from "../perils/steps.ts";
import type { Roll } from "../rolls/names.ts";
import type { Body, Creature } from "../setup.ts";
import { heightOf, queueFall, type Simulation, type Situation, stateOf } from "../simulation.ts";
import { displace } from "./displace.ts";
import { cellsFor, stepsFor } from "./distance.ts";
import { isTaken, occupant } from "./room.ts";

/** A throw over the map, worked out but not yet made. */
export interface Trajectory extends Flight {
  readonly step: ThrowStep;
  readonly directionRoll: Roll | undefined;
  readonly distanceRoll: Roll;
  readonly direction: Direction;
  /** The steps that it makes before anything stops it. */
  readonly steps: number;
  /** The walls that it breaks on the way. */
  readonly through: NonNullable<ThrowEvent["through"]>;
  /** The creature that it is thrown into, for a throw that bowls. */
  readonly struck: Creature | undefined;
}

const NONE: never[] = [];

export function traceThrow(
  situation: Situation,
  body: Body,
  step: ThrowStep,
  directionRoll: Roll | undefined,
  distanceRoll: Roll,
  roller: Roller,
): Trajectory {
  const { setup, world } = situation;
  const { grid } = setup.terrain;
  const from = stateOf(situation, body).at;
  const direction = directionRoll ? grid.directions[directionRoll.shown - 1] : grid.towards(world.wind ?? "north");
  const distance = directionRoll?.setAside ? 0 : Math.max(0, distanceRoll.total);
  const wanted = stepsFor(setup, direction, distance);

  let collisions: readonly Collision[] = NONE;
  let through: Trajectory["through"] = NONE;
  let gates: Gates = world;
  // It keeps the height that it left from, so only higher ground than that is in its way.
  const open = setup.terrain.heights.run(body.footprint, from, direction, wanted, heightOf(situation, body));
  let steps = body.passage.run(from, direction, open, gates);
  const bowled = step.bowls && firstInTheWay(situation, body, direction, steps);
  if (bowled) steps = bowled.steps;
  while (steps < wanted && !bowled) {
    const collision = rollCollision(step, distance - cellsFor(setup, direction, steps), roller);
    if (!collision) break;
    collisions = collisions.length === 0 ? [collision] : collisions.concat(collision);
    if (setup.breakables.length === 0) break;
    const at = grid.step(from, direction, steps);
    const broken = steps < open && gatesBrokenBy(setup, body, at, direction, gates, collision.roll.total);
    if (!broken) break;
    through = through.concat({ step: steps, gates: broken });
    gates = { doors: gates.doors, broken: { ...gates.broken, ...Object.fromEntries(broken.map((i) => [i, true])) } };
    steps += body.passage.run(at, direction, open - steps, gates);
  }
  const stopped = steps < wanted;
  const flown = stopped ? cellsFor(setup, direction, steps) : distance;
  const struck = bowled?.struck;
  return { flown, stopped, collisions, step, directionRoll, distanceRoll, direction, steps, through, struck };
}

/** Moves the body along its trajectory, and breaks what it goes through. The damage is left to the caller. */
export function makeThrow(sim: Simulation, by: Keyed, body: Body, trajectory: Trajectory): void {
  const { direction, directionRoll, steps, through, stopped, struck } = trajectory;
  const { grid } = sim.setup.terrain;
  const from = stateOf(sim, body).at;
  for (let i = 0; i < through.length; i++) breakGates(sim, through[i].gates);
  const reached = grid.step(from, direction, steps);
  let to = reached;
  for (let back = steps; back > 0 && isTaken(sim, body, to); ) to = grid.step(from, direction, --back);
  const event: ThrowEvent | undefined = sim.events && {
    type: "throw",
    rule: directionRoll ? "throw" : "blown",
    by: by.id,
    on: body.id,
    direction: directionRoll,
    heading: direction.name,
    distance: trajectory.distanceRoll,
    from,
    steps,
    reached,
    through: through.length > 0 ? through : undefined,
    stoppedBy: struck ? "creature" : stopped ? whatStopsThrow(sim, body, reached, direction) : undefined,
    to,
  };
  if (stateOf(sim, body).altitude > 0 || !sim.setup.terrain.heights.isFlat) queueFall(sim, by, body);
  displace(sim, body, to, (stopped && !struck) || through.length > 0 ? "crashed" : "thrown", event);
  for (let i = 0; i < through.length; i++) noteBroken(sim, by, through[i].gates);
}

function firstInTheWay(
  situation: Situation,
  body: Body,
  direction: Direction,
  most: number,
): { steps: number; struck: Creature } | undefined {
  const from = stateOf(situation, body).at;
  for (let steps = 0; steps < most; steps++) {
    const struck = occupant(situation, body, situation.setup.terrain.grid.step(from, direction, steps + 1));
    if (struck) return { steps, struck };
  }
  return undefined;
}

/** What keeps something that is thrown from its next step. */
export function whatStopsThrow(
  { setup, world }: Situation,
  body: Pick<Body, "footprint" | "passage">,
  at: Cell,
  direction: Direction,
): ThrowStop {
  const { grid, area, walled, map, gates } = setup.terrain;
  if (walled && !body.footprint.whollyIn(grid.step(at, direction), area)) return "edge";
  if (body.passage.canStep(at, direction, world)) return "cliff";
  const across = body.passage.gatesAcross(at, direction, world);
  if (across.some((gate) => gate < world.doors.length)) return "door";
  return across.some((gate) => map.blocks[gate - gates.length]?.object !== undefined) ? "object" : "wall";
}
