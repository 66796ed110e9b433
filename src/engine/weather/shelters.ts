import type { Keyed } from "../../dice/luck.ts";
import { isHelpless } from "../creatures/conditions.ts";
import { clearAway, isMarked, markCells } from "../ground/state.ts";
import { D20, ROLLS } from "../rolls/names.ts";
import { rollOnThing } from "../rolls/roll.ts";
import type { Creature } from "../setup.ts";
import { type Simulation, type Situation, stateOf } from "../simulation.ts";
import { isExposed } from "./current.ts";
import type { ShelterSpec } from "./spec.ts";
import type { Strike, Weather } from "./weather.ts";

// What a shelter, preparation and Defend do against a weather's main strike.

/** Without the optional rule, any roof keeps off any strike, and nothing else does. */
export function shelterRules({ setup }: Situation, weather: Weather, strike: Strike): ShelterSpec | undefined {
  return setup.optional.shelters && strike.part === "strike" ? weather.rules.shelter : undefined;
}

export function isDefending(situation: Situation, creature: Creature): boolean {
  const state = stateOf(situation, creature);
  return state.defendedIn === situation.world.round && !isHelpless(situation.setup.rules, state);
}

export function isSpared(situation: Situation, creature: Creature, { spares }: ShelterSpec = {}): boolean {
  return creature.prepared && (spares === "prepared" || (spares === "defending" && isDefending(situation, creature)));
}

/** Whether the strike can get at the creature where it stands. */
export function isUnsheltered(situation: Situation, creature: Creature, shelter: ShelterSpec = {}): boolean {
  if (shelter.useless || isExposed(situation, creature)) return true;
  const { at } = stateOf(situation, creature);
  return shelter.strikesOn !== undefined && !situation.setup.terrain.whollyInLayer("cellars", creature.footprint, at);
}

/** Each prepared shelter and each roof that can burn makes a flat check, and is lost on a failure. */
export function burnShelters(sim: Simulation, weather: Weather, dc: number): void {
  const { ground } = sim.setup;
  const by = weather.id;
  const burns = (thing: Keyed): boolean => {
    const rolled = rollOnThing(sim, ROLLS.flat, D20, weather, thing);
    const isLost = !rolled.setAside && rolled.total < dc;
    sim.events?.push({ type: "burn", rule: "burn", by, of: thing.id, roll: rolled, target: dc, isLost });
    return isLost;
  };
  for (const object of ground.shelters) {
    const state = sim.world.objects[object.index];
    if (state.status !== "standing" || !burns(object)) continue;
    const { id, at, gate } = object;
    const heading = sim.world.wind ?? "north";
    Object.assign(state, { status: "toppled", heading, smashed: true });
    clearAway(sim, object);
    sim.events?.push({
      type: "topple",
      rule: "burnt",
      by,
      object: id,
      step: 0,
      heading,
      from: at,
      to: at,
      gate,
      rubble: [],
    });
  }
  for (const building of ground.buildings) {
    const isRoofLeft = building.rules.flammable && building.roof.some((at) => !isMarked(sim, "roofless", at));
    if (!isRoofLeft || !burns(building)) continue;
    const roof = markCells(sim, "roofless", building.roof).map((at) => ({ at, step: 0 }));
    sim.world.buildings[building.index].roofLost += roof.length;
    sim.events?.push({
      type: "ruin",
      rule: "burnt",
      by,
      building: building.id,
      openings: [],
      walls: [],
      roof,
      rubble: [],
    });
  }
}
