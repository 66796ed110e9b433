import { coverFromFunnels, isFree } from "../engine/room.ts";
import type { Creature } from "../engine/setup.ts";
import { stateOf } from "../engine/simulation.ts";
import { type Cell, inArea } from "../grid/cell.ts";
import { NO_WAY } from "../grid/pathfinder.ts";
import { refugesOf } from "./refuges.ts";
import { roofHelps } from "./shelter.ts";
import type { Walker } from "./walker.ts";

/** Where a creature would be safe, as its rescuer judges it. */
export interface Haven {
  /** Under cover, and not merely out of the hazards' way. */
  readonly stepsLeft: ((at: Cell) => number) | undefined;
  /** The free places under that cover. */
  readonly room: number;
  has(at: Cell): boolean;
}

/** In the open, one who cannot move again is left this many cells from a funnel's track. */
const MARGIN = 2;

/** A cellar with room for it, or a roof if only the weather threatens, or else anywhere out of the hazards' way. */
export function havenFor({ sim, risk }: Walker, ward: Creature): Haven {
  const { setup } = sim;
  const here = stateOf(sim, ward).at;
  const roofs = setup.funnels.length === 0 && roofHelps(sim, ward) ? "roofs" : undefined;
  for (const cover of [roofs, coverFromFunnels(setup)] as const) {
    if (!cover) continue;
    const { places, stepsLeft } = refugesOf(setup, ward.passage, cover);
    const has = (at: Cell): boolean =>
      setup.terrain.whollyInLayer(cover, ward.footprint, at) && risk.at(at, ward) === 0;
    const room = places.filter((at) => has(at) && isFree(sim, ward, at)).length;
    const isCutOff = inArea(here, setup.pathfinder.area) && stepsLeft(here) === NO_WAY;
    if (has(here) || (room > 0 && !isCutOff)) return { stepsLeft, room, has };
  }
  return { stepsLeft: undefined, room: 0, has: (at) => risk.at(at, ward, MARGIN) === 0 };
}
