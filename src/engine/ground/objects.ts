import type { Cell } from "../../grid/cell.ts";
import type { Direction } from "../../grid/grid.ts";
import type { Footprint } from "../../grid/shapes/footprint.ts";
import { cellsOf, firstTouchOnLeg, NEVER } from "../../grid/shapes/track.ts";
import { CLIFF } from "../../grid/terrain/heights.ts";
import type { Passage } from "../../grid/terrain/passage.ts";
import { BRACED } from "../creatures/condition-ids.ts";
import { has } from "../creatures/conditions.ts";
import { directionDie, ROLLS } from "../rolls/names.ts";
import { rollOnThing } from "../rolls/roll.ts";
import type { Creature } from "../setup.ts";
import { heightOf, type Simulation } from "../simulation.ts";
import { stepsFor } from "../space/distance.ts";
import { takesRoom } from "../space/room.ts";
import { whatStopsThrow } from "../space/throw.ts";
import type { ThrowStop, ToppleEvent } from "./events.ts";
import { breaks, type Gale, qualityOf } from "./gale.ts";
import type { MapObject } from "./pieces.ts";
import { clearAway, isRoofed, markCells } from "./state.ts";

/**
 * Tests an object against a wind, and returns whether it toppled. That happens only once, so a chain of wreckage ends.
 */
export function blowOnObject(sim: Simulation, gale: Gale, object: MapObject, step: number): boolean {
  const { at, rules, footprint } = object;
  const state = sim.world.objects[object.index];
  if (state.status !== "standing") return false;
  if (gale.isWeather && !rules.shelter && isRoofed(sim, footprint, at)) return false;
  if (!breaks(gale, rules.topples, qualityOf(sim, gale, object, state, { whole: rules.topples }))) return false;
  topple(sim, gale, object, step);
  return true;
}

/** How an object went over. */
interface Toppling extends Pick<ToppleEvent, "rule" | "distance" | "to"> {
  /** Only an event needs to know what sort of obstacle. */
  readonly stoppedBy: "creature" | "obstacle" | undefined;
  readonly struck: readonly Creature[];
  /** The cells that it lies on. */
  readonly lying: readonly Cell[];
}

function topple(sim: Simulation, gale: Gale, object: MapObject, step: number): void {
  const { grid } = sim.setup.terrain;
  const { at: from, rules, gate, impact } = object;
  clearAway(sim, object);
  const travels = rules.fixed ? Boolean(rules.length) : gale.throws !== undefined;
  const rolled =
    travels && !gale.isWeather
      ? rollOnThing(sim, ROLLS.throwDirection, directionDie(grid), gale.by, object)
      : undefined;
  const direction = rolled ? grid.directions[rolled.shown - 1] : grid.towards(sim.world.wind ?? "north");
  const stays = rolled?.setAside === true;
  const { rule, distance, to, stoppedBy, struck, lying } = rules.fixed
    ? fell(sim, object, direction, stays)
    : hurl(sim, gale, object, direction, stays);
  const rubble = impact ? markCells(sim, "rubble", lying) : [];
  const state = sim.world.objects[object.index];
  state.status = "toppled";
  state.heading = direction.name;
  state.at = rule === "felled" ? from : to;
  state.smashed = rule !== "felled" && stoppedBy !== undefined;
  sim.events?.push({
    type: "topple",
    rule,
    by: gale.by.id,
    object: object.id,
    step,
    direction: rolled,
    distance,
    heading: direction.name,
    from,
    to,
    stoppedBy: stoppedBy === "obstacle" ? obstacleTo(sim, object, to, direction) : stoppedBy,
    struck: stoppedBy === "creature" ? struck[0].id : undefined,
    gate,
    rubble,
  });
  if (impact)
    for (const creature of struck)
      sim.reactions.push({ type: "struck", by: object, creature, peril: impact, rule: "wreckage" });
}

function obstacleTo(sim: Simulation, object: MapObject, at: Cell, direction: Direction): ThrowStop {
  const passage = passageOf(sim, object);
  return whatStopsThrow(sim, { footprint: passage.footprint, passage }, at, direction);
}

/** Of a fixed one, only the top goes anywhere. */
function passageOf({ setup }: Simulation, { rules, passage }: MapObject): Passage {
  return rules.fixed ? setup.terrain.narrowest : passage;
}

/** A tree comes down along its length, on all who are under it. */
function fell(sim: Simulation, object: MapObject, direction: Direction, stays: boolean): Toppling {
  const { terrain } = sim.setup;
  const { at, rules } = object;
  const { steps, stoppedBy, inTheWay } = runOf(sim, object, direction, stays ? 0 : (rules.length ?? 0));
  const lying = cellsOf(terrain.grid, [{ from: at, direction, steps }]);
  return {
    rule: "felled",
    distance: undefined,
    to: lying[steps],
    stoppedBy,
    struck: inTheWay.map(({ creature }) => creature),
    lying,
  };
}

/** A loose object stops at the first creature in its way. */
function hurl(sim: Simulation, gale: Gale, object: MapObject, direction: Direction, stays: boolean): Toppling {
  const distance = gale.throws && rollOnThing(sim, ROLLS.throwDistance, gale.throws, gale.by, object);
  const run = runOf(sim, object, direction, stays ? 0 : (distance?.total ?? 0));
  const first = run.inTheWay.at(0);
  const to = sim.setup.terrain.grid.step(object.at, direction, first ? first.steps - 1 : run.steps);
  return {
    rule: distance ? "hurled" : "overturned",
    distance,
    to,
    stoppedBy: first ? "creature" : run.stoppedBy,
    struck: first ? [first.creature] : [],
    lying: object.footprint.cells(to),
  };
}

/** How far a straight run of so many cells gets before a wall or a cliff, and who is on that stretch. */
function runOf(
  sim: Simulation,
  object: MapObject,
  direction: Direction,
  cells: number,
): { steps: number; stoppedBy: Toppling["stoppedBy"]; inTheWay: ReturnType<typeof creaturesAlong> } {
  const { heights } = sim.setup.terrain;
  const { at: from } = object;
  const passage = passageOf(sim, object);
  const { footprint } = passage;
  const wanted = stepsFor(sim.setup, direction, Math.max(0, cells));
  const steps = heights.run(
    footprint,
    from,
    direction,
    passage.run(from, direction, wanted, sim.world),
    heights.under(footprint, from),
  );
  const stoppedBy = steps < wanted ? "obstacle" : undefined;
  return { steps, stoppedBy, inTheWay: steps > 0 ? creaturesAlong(sim, footprint, from, direction, steps) : [] };
}

/** Those whom a body would strike on a straight run, nearest first. It passes over a cellar and one who lies low, and under a flyer. */
function creaturesAlong(
  sim: Simulation,
  footprint: Footprint,
  from: Cell,
  direction: Direction,
  steps: number,
): { creature: Creature; steps: number }[] {
  const { terrain, creatures } = sim.setup;
  const height = terrain.heights.under(footprint, from);
  const leg = { from: terrain.grid.step(from, direction), direction, steps: steps - 1 };
  const struck: { creature: Creature; steps: number }[] = [];
  for (const creature of creatures) {
    const state = sim.world.creatures[creature.index];
    const touch = firstTouchOnLeg(leg, footprint, creature.footprint, state.at);
    if (touch === NEVER || !takesRoom(state) || terrain.whollyInLayer("cellars", creature.footprint, state.at))
      continue;
    const above = heightOf(sim, creature) - height;
    if (above < CLIFF && (above >= 0 || !has(state, BRACED))) struck.push({ creature, steps: touch + 1 });
  }
  return struck.length > 1 ? struck.sort((a, b) => a.steps - b.steps) : struck;
}
