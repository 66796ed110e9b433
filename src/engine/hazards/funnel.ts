import type { Dice } from "../../dice/dice.ts";
import { type Cell, clampTo, inArea } from "../../grid/cell.ts";
import { coversFire } from "../ground/fire.ts";
import { takeForm } from "../ground/forms.ts";
import { wreckAlong } from "../ground/wrecking.ts";
import { possibleRollsOfEffect, possibleRollsOfPeril, type RollBounds } from "../perils/peril.ts";
import { runReactions } from "../reactions.ts";
import { D6, mayRoll, type PossibleRoll, ROLLS } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import type { Creature, Funnel } from "../setup.ts";
import type { Simulation } from "../simulation.ts";
import { formOf } from "../simulation.ts";
import type { LiftEvent } from "./events.ts";
import type { HazardType } from "./hazard-type.ts";
import { lift } from "./life-span.ts";
import { moveAlong } from "./meetings/meetings.ts";
import { breakSweptWalls } from "./moves/breaking.ts";
import { chooseMove, wayOf } from "./moves/choose-move.ts";
import { extentOf } from "./shapes/extent.ts";
import { leaveTrailOfMove } from "./trail.ts";

export const funnel: HazardType<Funnel> = { takeTurn, whyItEnds, possibleRolls };

function takeTurn(sim: Simulation, original: Funnel): void {
  const { breakables, ground } = sim.setup;
  const hazard = formOf(sim, original);
  if (sim.world.funnels[hazard.index].spent) recharge(sim, hazard, hazard.rules.recharge ?? 1);
  const move = chooseMove(sim, hazard);
  const { sweep } = move;
  sim.observer?.swept(hazard, sweep);
  const met = moveAlong(sim, hazard, move);
  if (hazard.trail) leaveTrailOfMove(sim, hazard, sweep);
  if (breakables.length > 0) breakSweptWalls(sim, hazard, sweep);
  runReactions(sim);
  if (ground.buildings.length + ground.objects.length > 0) wreckAlong(sim, hazard, move, met);
  if (original.forms.length > 0) takeForm(sim, original, sweep);
  if (hazard.rules.fade) fade(sim, hazard, hazard.rules.fade);
}

function whyItEnds(sim: Simulation, hazard: Funnel): LiftEvent["rule"] | undefined {
  const { course, index, isPlain } = hazard;
  const { waypoint } = sim.world.funnels[index];
  if (course.moves === "path" && course.afterPath === "lift" && waypoint >= course.path.length) return "path-end";
  return !isPlain && hasLeftForGood(sim, hazard) ? "out-of-sight" : undefined;
}

/** It is past the margin around the map, is heading away, and has nothing to turn it or to reach back with. */
function hasLeftForGood(sim: Simulation, hazard: Funnel): boolean {
  const { terrain, pathfinder } = sim.setup;
  const { at, lastMove } = sim.world.funnels[hazard.index];
  const way = wayOf(sim, hazard);
  if (!lastMove || inArea(at, pathfinder.area) || (way !== "straight" && way !== "downhill")) return false;
  const away = (cell: Cell): number => terrain.grid.distanceSquared(cell, clampTo(cell, terrain.area));
  if (away(at) <= away(lastMove.from) || sim.setup.rings.some((ring) => ring.hazard.index === hazard.index))
    return false;
  const extent = extentOf(sim, hazard);
  const isNear = ({ footprint, index }: Creature): boolean =>
    extent.gap(footprint, sim.world.creatures[index].at) <= (hazard.rules.reach ?? 0);
  return !extent.cells().some((cell) => inArea(cell, pathfinder.area)) && !sim.setup.creatures.some(isNear);
}

function possibleRolls({ rules, whileHeld, forms }: Funnel, bounds: RollBounds): PossibleRoll[] {
  return [
    ...mayRoll(ROLLS.throwDirection, rules.mph ? bounds.directionDie : undefined),
    ...forms.flatMap(({ funnel: devil }) => [
      ...possibleRollsOfPeril(devil.peril, bounds),
      ...possibleRolls(devil, bounds),
    ]),
    ...mayRoll(ROLLS.direction, bounds.directionDie),
    ...mayRoll(ROLLS.veer, D6),
    ...mayRoll(ROLLS.recharge, rules.recharge ? D6 : undefined),
    ...mayRoll(ROLLS.fade, rules.fade),
    ...mayRoll(ROLLS.holds, rules.holds),
    ...mayRoll(ROLLS.wallDamage, rules.damage),
    ...possibleRollsOfEffect(whileHeld, bounds),
  ];
}

function recharge(sim: Simulation, hazard: Funnel, target: number): void {
  const rolled = roll(sim, ROLLS.recharge, D6, hazard);
  sim.world.funnels[hazard.index].spent = rolled.total < target;
  sim.events?.push({ type: "recharge", rule: "recharge", by: hazard.id, roll: rolled, target });
}

function fade(sim: Simulation, hazard: Funnel, moves: Dice): void {
  const state = sim.world.funnels[hazard.index];
  if (coversFire(sim, hazard.footprint, state.at)) {
    if (state.fadesIn !== null) sim.events?.push({ type: "fade", rule: "rekindle", by: hazard.id });
    state.fadesIn = null;
    return;
  }
  if (state.fadesIn === null) {
    const rolled = roll(sim, ROLLS.fade, moves, hazard);
    state.fadesIn = rolled.total;
    sim.events?.push({ type: "fade", rule: "fade", by: hazard.id, roll: rolled });
  } else state.fadesIn--;
  if (state.fadesIn <= 0) lift(sim, hazard, "faded");
}
