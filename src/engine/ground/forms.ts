import { cellsOfSweep, type Sweep } from "../../grid/shapes/sweep.ts";
import { releaseAll } from "../hazards/life-span.ts";
import type { Funnel } from "../setup.ts";
import type { Simulation } from "../simulation.ts";
import { INCH } from "../weather/current.ts";
import type { Form } from "./events.ts";
import { coversFire } from "./fire.ts";

/** For a ruleset that does not say when snow is deep. */
const DEEP_SNOW = 12;

/** At the end of a move, a funnel that can become a devil does so if it has crossed fire, deep snow or sand. */
export function takeForm(sim: Simulation, funnel: Funnel, sweep: Sweep): void {
  const { terrain, rules } = sim.setup;
  const state = sim.world.funnels[funnel.index];
  if (state.form !== null || funnel.forms.length === 0) return;
  const places = cellsOfSweep(sweep);
  const hasCrossed: Record<Form, () => boolean> = {
    fire: () => places.some((at) => coversFire(sim, terrain.singleCell, at)),
    snow: () => sim.world.snow >= (rules.snow?.deep ?? DEEP_SNOW) * INCH,
    sand: () => places.some((at) => terrain.touchesLayer("sand", terrain.singleCell, at)),
  };
  const taken = funnel.forms.find(({ form }) => hasCrossed[form]());
  if (!taken) return;
  // A devil lifts no one.
  releaseAll(sim, funnel);
  state.form = taken.form;
  sim.events?.push({ type: "form", rule: "form", by: funnel.id, form: taken.form });
}
