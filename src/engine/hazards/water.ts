import type { Cell } from "../../grid/cell.ts";
import { NEVER } from "../../grid/track.ts";
import { affects } from "../perils/resolve.ts";
import type { Creature, Flood } from "../setup.ts";
import type { Situation } from "../simulation.ts";
import { isAirborne } from "../weather/current.ts";
import { FLOOD_DEPTH } from "./channel.ts";

// Where a flood is. All of its channel behind the front is under water.

/** The step of its channel that the water has reached or, with 1, that it will have after its next move. */
export function frontOf({ world }: Situation, flood: Flood, moves: 0 | 1): number {
  return world.funnels[flood.index].waypoint + moves * flood.rules.speed;
}

export function isUnderWater(flood: Flood, front: number, creature: Creature, at: Cell): boolean {
  const step = flood.stepOver(creature.footprint, at);
  return step !== NEVER && step <= front;
}

/** A flood passes under a flyer and one who has climbed clear, and leaves alone a creature that is too large for it. */
export function canReach(situation: Situation, flood: Flood, creature: Creature): boolean {
  const { altitude } = situation.world.creatures[creature.index];
  const isClear = altitude > 0 && altitude >= (flood.rules.flood.depth ?? FLOOD_DEPTH);
  return affects(flood.peril, creature.size) && !isClear && !isAirborne(situation, creature);
}

/** The flood in whose water the creature would be at this place. */
export function floodAt(situation: Situation, creature: Creature, at: Cell): Flood | undefined {
  for (const flood of situation.setup.floods) {
    const { phase, waypoint } = situation.world.funnels[flood.index];
    if (phase !== "down" || waypoint === 0 || !canReach(situation, flood, creature)) continue;
    if (isUnderWater(flood, waypoint, creature, at)) return flood;
  }
  return undefined;
}
