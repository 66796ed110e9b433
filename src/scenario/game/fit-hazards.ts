import { touchDown } from "../../engine/hazards/life-span.ts";
import { placeHazard } from "../../engine/hazards/place.ts";
import { storeCells } from "../../engine/hazards/shapes/extent.ts";
import type { Funnel } from "../../engine/setup.ts";
import type { Simulation, Situation } from "../../engine/simulation.ts";
import { sameCell } from "../../grid/cell.ts";
import { cellWords } from "../words.ts";
import { type Shape, type Tell, tellRemoved } from "./game.ts";
import { idOf, placesIn } from "./matching.ts";

export function fitHazards(sim: Simulation, was: Shape, now: Shape, tell: Tell): void {
  tellRemoved(was.hazards, now.hazards, tell);
  for (const [i, from] of placesIn(was.hazards, now.hazards, idOf).entries()) {
    const [hazard, state, old, { name, at, course, cells }] = [
      sim.setup.hazards[i],
      sim.world.funnels[i],
      was.hazards[from],
      now.hazards[i],
    ];
    if (state.form && (hazard.type !== "funnel" || !hazard.forms.some(({ form }) => form === state.form))) {
      state.form = null;
      tell(`${name} is no longer a devil.`);
    }
    if (!hazard.trail && state.trail.length > 0) {
      state.trail = [];
      tell(`${name} no longer has a trail.`);
    }
    if (!hazard.rules.spreads) state.grown = 0;
    // What it has spread over stays, for as long as it is one that spreads.
    if (!hazard.rules.spreads && old?.cells !== cells) state.cells = null;
    if (!old && hazard.start <= Math.max(1, sim.world.round)) {
      touchDown(sim, hazard);
      tell(`${name} appears at ${cellWords(at)}.`);
    } else if (hazard.type === "flood") {
      state.waypoint = Math.min(state.waypoint, hazard.channel.length - 1);
      state.at = hazard.channel[state.waypoint];
    } else if (old) {
      if (old.course !== course) restartCourse(sim, hazard);
      if (state.phase === "down") storeCells(sim, hazard);
      const isInside = hazard.bounds.every(({ area }) => hazard.footprint.whollyIn(state.at, area));
      if (sameCell(old.at, at) && isInside) continue;
      placeHazard(sim, hazard, at);
      tell(`${name} is now at ${cellWords(at)}.`);
    }
  }
}

/** It sets out on a new course from where it stands. */
export function restartCourse(situation: Situation, funnel: Funnel): void {
  const state = situation.world.funnels[funnel.index];
  Object.assign(state, { waypoint: 0, facing: null, deflected: false });
  if (!funnel.rules.spreads) state.cells = null;
  if (state.phase === "down") storeCells(situation, funnel);
}
