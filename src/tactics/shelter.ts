import { coverFromFunnels, isFree } from "../engine/room.ts";
import { isExposed, weatherOn } from "../engine/weather/current.ts";
import { type Cell, sameCell } from "../grid/cell.ts";
import { flee } from "./flee.ts";
import { type Cover, refugesOf } from "./refuges.ts";
import type { Walker } from "./walker.ts";

/** Returns whether it is under that cover, or on its way there. */
function takeCover(walker: Walker, cover: Cover): boolean {
  const { sim, creature, state } = walker;
  const isCovered = (at: Cell): boolean => sim.setup.terrain.whollyInLayer(cover, creature.footprint, at);
  if (isCovered(state.at)) return true;
  const { places, stepsLeft } = refugesOf(sim.setup, creature.passage, cover);
  if (!places.some((at) => isFree(sim, creature, at))) return false;
  const from = state.at;
  walker.seek({ stepsLeft, isMet: (at) => isCovered(at) && isFree(sim, creature, at) }, "shelter");
  return !sameCell(state.at, from) || walker.turn.over;
}

/** Makes for a cellar that it can reach. It takes a roof only against what a roof keeps off, and otherwise flees. */
export function shelter(walker: Walker): void {
  const { sim, creature } = walker;
  const cover = coverFromFunnels(sim.setup);
  if (cover && takeCover(walker, cover)) return;
  const roofHelps = weatherOn(sim, creature).some(({ rules }) => !rules.ambient && rules.group !== "fog");
  if (roofHelps && !walker.isThreatened && isExposed(sim, creature) && takeCover(walker, "roofs")) return;
  flee(walker);
}
