import { isCovered } from "../engine/ground/state.ts";
import type { Creature } from "../engine/setup.ts";
import type { Situation } from "../engine/simulation.ts";
import { isFree } from "../engine/space/room.ts";
import { isExposed, weatherOn } from "../engine/weather/current.ts";
import { type Cell, sameCell } from "../grid/cell.ts";
import type { Cover } from "../grid/terrain/map-data.ts";
import { flee, walkBack } from "./flee.ts";
import { TRACK_MARGIN } from "./helping/haven.ts";
import { underCover } from "./moving/goals.ts";
import { goToBest, stepAside } from "./moving/places.ts";
import { hasRefuge, refugesOf } from "./moving/refuges.ts";
import type { Walker } from "./moving/walker.ts";

/** Returns whether it is under that cover, or on its way there. */
function takeCover(walker: Walker, cover: Cover): boolean {
  const { sim, creature, state } = walker;
  const isUnder = (at: Cell): boolean =>
    isCovered(sim, cover, creature.footprint, at) && !walker.danger.getsUnderCover(at);
  if (isUnder(state.at)) return true;
  const refuges = refugesOf(sim.setup, creature.passage, cover);
  const hasRoom = (at: Cell): boolean => isUnder(at) && isFree(sim, creature, at);
  if (!hasRefuge(refuges, hasRoom)) return false;
  const from = state.at;
  walker.seek(underCover(refuges, hasRoom), "shelter");
  return !sameCell(state.at, from) || walker.turn.over;
}

function roofHelps(situation: Situation, creature: Creature): boolean {
  return weatherOn(situation, creature).some(({ rules }) => !rules.ambient && rules.group !== "fog");
}

/** Makes for a cellar that it can reach. It takes a roof only against what a roof keeps off, and otherwise flees. */
export function shelter(walker: Walker, run = flee): void {
  const { sim, creature } = walker;
  const cover = sim.setup.shelter;
  if (cover && takeCover(walker, cover)) return;
  if (roofHelps(sim, creature) && !walker.isThreatened && isExposed(sim, creature) && takeCover(walker, "roofs"))
    return;
  run(walker);
}

/** The same for one who minds where the hazards are heading. */
export function shelterWithCare(walker: Walker): void {
  shelter(walker, keepClear);
  stepAside(walker);
}

/** Gets off every hazard's track, and then as far out of its reach as it can. */
export function keepClear(walker: Walker): void {
  const { sim, creature, state, risk, danger } = walker;
  const scoreOf = (at: Cell): number =>
    risk.at(at) * 10_000 + (risk.at(at, creature, TRACK_MARGIN) > 0 ? 1000 : 0) + danger.at(at);
  if (scoreOf(state.at) > 0) goToBest(walker, scoreOf, scoreOf(state.at), "flee");
  else if (sim.setup.rules.keepToMap) walkBack(walker);
}
