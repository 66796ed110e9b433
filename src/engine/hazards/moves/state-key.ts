import { Cache } from "../../../cache/cache.ts";
import { newId } from "../../../cache/ids.ts";
import { COMPASS } from "../../../grid/compass.ts";
import { CellSet } from "../../../grid/shapes/cell-set.ts";
import type { Hazard } from "../../setup.ts";
import type { Situation } from "../../simulation.ts";

/** The start of a cache's key. It holds all that a hazard's next move depends on, except dice, creatures and fires. */
export function stateKey(situation: Situation, hazard: Hazard, needsGates = hazard.rules.stopsAtWalls): number[] {
  const { world } = situation;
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
    needsGates ? gatesId(situation) : 0,
  ];
}

const byContents = new Cache<number>({ keepsAll: true });
const byHistory = new Cache<number>({ keepsAll: true });

/** Unlike a history's number, it is the same however the gates came to be so, and in each step of a recorded fight. */
function gatesId({ world, history }: Situation): number {
  const find = (): number =>
    byContents.recall([...world.doors.map(Number), -1, ...Object.keys(world.broken).map(Number)], newId);
  return history ? byHistory.recall([history.gates], find) : find();
}
