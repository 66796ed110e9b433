import { repeated } from "../../dice/dice.ts";
import { type Keyed, keyed } from "../../dice/luck.ts";
import { CLIFF } from "../../grid/terrain/heights.ts";
import { CLIMBING, IN_A_PIT, PRONE } from "../creatures/condition-ids.ts";
import { addCondition, has } from "../creatures/conditions.ts";
import { dealDamage } from "../creatures/harm.ts";
import { damageOf } from "../perils/resolve.ts";
import { ROLLS } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import type { Creature } from "../setup.ts";
import { type Simulation, stateOf } from "../simulation.ts";
import { isAirborne } from "../weather/current.ts";
import type { AltitudeEvent } from "./events.ts";
import { pitUnder } from "./pits.ts";

/** Stands as the cause of a fall that nothing else has caused. */
export const GROUND = keyed("ground");

export function setAltitude(sim: Simulation, creature: Creature, altitude: number, rule: AltitudeEvent["rule"]): void {
  const state = stateOf(sim, creature);
  const cells = Math.abs(altitude - state.altitude);
  state.altitude = altitude;
  if (cells > 0) sim.events?.push({ type: "altitude", rule, on: creature.id, altitude, cells });
}

/** At the start of its turn a flyer takes its altitude again or, if the wind keeps it down, lands unhurt. */
export function regainAltitude(sim: Simulation, creature: Creature): void {
  const state = stateOf(sim, creature);
  if (!creature.flying || has(state, CLIMBING)) return;
  const wanted = isAirborne(sim, creature) && state.carriedBy === null ? creature.altitude : 0;
  setAltitude(sim, creature, wanted, wanted > state.altitude ? "rises" : "swoops");
}

/** A flyer that comes out from shelter into a wind that keeps it down lands there, unhurt. */
export function landIfKeptDown(sim: Simulation, creature: Creature): void {
  const state = stateOf(sim, creature);
  if (state.altitude > 0 && creature.flying && !state.held && !has(state, CLIMBING) && !isAirborne(sim, creature))
    setAltitude(sim, creature, 0, "swoops");
}

/** Brings a creature from a height to the ground beneath it, unless it is flying. */
export function fall(sim: Simulation, by: Keyed, creature: Creature, height: number): void {
  const state = stateOf(sim, creature);
  if (state.held || (state.status === "up" && isAirborne(sim, creature))) return;
  const pit = has(state, IN_A_PIT) ? undefined : pitUnder(sim, creature.footprint, state.at);
  const cells = height - sim.setup.terrain.heights.under(creature.footprint, state.at) + (pit?.depth ?? 0);
  const wasAloft = state.altitude > 0;
  state.altitude = 0;
  if (cells >= CLIFF || wasAloft)
    sim.events?.push({ type: "altitude", rule: "falls", on: creature.id, altitude: 0, cells: Math.max(0, cells) });
  if (pit && state.status !== "dead") addCondition(sim, by, creature, { id: IN_A_PIT });
  const { damage, per, cap, share } = sim.setup.rules.drop;
  const times = cells < CLIFF ? 0 : Math.min(cap, Math.floor(cells / per));
  if (times === 0 || state.status === "dead") return;
  const before = state.hp;
  dealDamage(
    sim,
    by,
    creature,
    damageOf("drop", roll(sim, ROLLS.drop, repeated(damage, times), by, creature), "fall", share),
  );
  if (state.hp < before && stateOf(sim, creature).status !== "dead") addCondition(sim, by, creature, { id: PRONE });
}
