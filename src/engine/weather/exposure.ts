import { heal, healable } from "../creatures/harm.ts";
import type { Peril } from "../perils/peril.ts";
import { affects, isHit } from "../perils/resolve.ts";
import { facePeril } from "../reactions.ts";
import type { Creature } from "../setup.ts";
import { type Simulation, type Situation, stateOf } from "../simulation.ts";
import type { CreatureState, ExposureState } from "../world.ts";
import { hasGear, isExposed, weatherOn } from "./current.ts";
import { type ExposureSpec, ROUNDS_A_MINUTE } from "./spec.ts";
import type { Weather } from "./weather.ts";

/** Cold that turns to freezing goes on with the same clock, so the bonus counts all of the time exposed. */
export function clockKey({ index, rules }: Weather): string | number {
  return rules.gear ?? index;
}

/** What keeps this weather's exposure off the creature where it stands. */
export function protectionFrom(
  situation: Situation,
  creature: Creature,
  weather: Weather,
): "size" | "gear" | "roof" | "relief" | undefined {
  const { gear, exposure } = weather.rules;
  if (weather.exposure && !affects(weather.exposure, creature.size)) return "size";
  if (hasGear(creature, weather)) return "gear";
  if (gear !== "cold" && gear !== "heat" && !isExposed(situation, creature)) return "roof";
  const { at } = stateOf(situation, creature);
  return exposure?.relief && situation.setup.terrain.touchesLayer(exposure.relief.layer, creature.footprint, at)
    ? "relief"
    : undefined;
}

export function applyExposure(sim: Simulation, creature: Creature): void {
  const state = stateOf(sim, creature);
  const all = weatherOn(sim, creature);
  for (let i = 0; i < all.length; i++) {
    const weather = all[i];
    const { exposure } = weather;
    if (exposure === undefined || state.status === "dead") continue;
    const protection = protectionFrom(sim, creature, weather);
    if (protection === "relief") relieve(sim, creature, weather, exposure.spec);
    else if (!protection) spendTurnExposed(sim, creature, weather, exposure);
  }
}

function clockAt(state: CreatureState, key: string | number): ExposureState {
  state.exposure ??= {};
  const known = state.exposure[key];
  if (known) return known;
  const clock = { turns: 0, respiteUntil: 0, lost: 0, rested: 0 };
  state.exposure[key] = clock;
  return clock;
}

function spendTurnExposed(sim: Simulation, creature: Creature, weather: Weather, exposure: Peril<ExposureSpec>): void {
  const { first = 1, every = 1 } = exposure.spec;
  const { respite } = weather;
  const state = stateOf(sim, creature);
  const clock = clockAt(state, clockKey(weather));
  const minutes = Math.floor(clock.turns++ / ROUNDS_A_MINUTE);
  // Each weather counts its own interval, from its own start.
  const turns = weather.rules.gear ? ++clockAt(state, weather.index).turns : clock.turns;
  const milder = sim.world.round <= clock.respiteUntil ? respite : undefined;
  if (!milder && (turns < first || (turns - first) % every !== 0)) return;
  const peril = milder ?? exposure;
  if (!affects(peril, creature.size)) return;
  const before = state.hp;
  const outcome = facePeril(sim, weather, creature, peril, "exposure", {
    bonus: minutes * (peril.spec.perMinute ?? 0),
  });
  clock.lost += before - state.hp;
  if (!isHit(outcome) && !milder && respite) clock.respiteUntil = sim.world.round + respite.spec.rounds;
}

/** Warmth or water gives back a hit point that this weather took. */
function relieve(sim: Simulation, creature: Creature, weather: Weather, { relief }: ExposureSpec): void {
  const state = stateOf(sim, creature);
  const clock = clockAt(state, clockKey(weather));
  if (clock.lost <= 0) return;
  clock.rested++;
  if (relief?.every ? clock.rested % relief.every !== 0 : clock.rested > 1) return;
  clock.lost--;
  if (healable(sim, creature, 1) === 0) return;
  sim.events?.push({ type: "set-hp", rule: "relief", by: weather.id, on: creature.id, hp: state.hp + 1 });
  heal(sim, creature, 1);
}
