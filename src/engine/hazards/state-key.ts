import { newId } from "../../cache/ids.ts";
import { CellSet } from "../../grid/cell-set.ts";
import { COMPASS } from "../../grid/compass.ts";
import type { Hazard } from "../setup.ts";
import type { Situation } from "../simulation.ts";

/** The start of a cache's key. It stands for all that a hazard's next move follows from, but for dice, creatures and fires. */
export function stateKey(situation: Situation, hazard: Hazard, needsGates = hazard.rules.stopsAtWalls): number[] {
  const { world, history } = situation;
  const { at, facing, cells, grown, waypoint, deflected } = world.funnels[hazard.index];
  return [
    hazard.cacheId,
    at[0],
    at[1],
    facing ? facing.q : 0,
    facing ? facing.r : 0,
    cells ? CellSet.fromRuns(hazard.footprint.grid, cells).id : 0,
    grown,
    waypoint,
    Number(deflected),
    world.wind ? COMPASS.indexOf(world.wind) : -1,
    needsGates ? (history?.gates ?? newId()) : 0,
  ];
}
