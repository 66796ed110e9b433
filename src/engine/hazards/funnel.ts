import type { Dice } from "../../dice/dice.ts";
import { coversFire } from "../fire.ts";
import { takeForm } from "../ground/forms.ts";
import { wreckAlong } from "../ground/wrecking.ts";
import { possibleRollsOfEffect, possibleRollsOfPeril, type RollBounds } from "../perils/peril.ts";
import { runReactions } from "../reactions.ts";
import { roll } from "../roll.ts";
import { D6, mayRoll, type PossibleRoll, ROLLS } from "../rolls.ts";
import type { Funnel } from "../setup.ts";
import type { Simulation } from "../simulation.ts";
import { formOf } from "../simulation.ts";
import { breakSweptWalls } from "./breaking.ts";
import type { HazardType } from "./hazard-type.ts";
import { lift } from "./life-span.ts";
import { moveAlong } from "./meetings.ts";
import { chooseTrack } from "./steering.ts";

export const funnel: HazardType<Funnel> = { takeTurn, hasRunItsCourse, possibleRolls };

function takeTurn(sim: Simulation, original: Funnel): void {
  const hazard = formOf(sim, original);
  if (sim.world.funnels[hazard.index].spent) recharge(sim, hazard, hazard.rules.recharge ?? 1);
  const track = chooseTrack(sim, hazard);
  sim.observer?.swept(hazard, track);
  const met = moveAlong(sim, hazard, track);
  breakSweptWalls(sim, hazard, track);
  runReactions(sim);
  wreckAlong(sim, hazard, track, met);
  takeForm(sim, original, track);
  if (hazard.rules.fade) fade(sim, hazard, hazard.rules.fade);
}

function hasRunItsCourse({ world }: Simulation, { course, index }: Funnel): boolean {
  return course.moves === "path" && course.afterPath === "lift" && world.funnels[index].waypoint >= course.path.length;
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
