import { perform } from "../engine/actions/perform.ts";
import { movementLeft } from "../engine/actions/turn.ts";
import { isHelpless } from "../engine/creatures/conditions.ts";
import { stateOf } from "../engine/simulation.ts";
import { takesRoom } from "../engine/space/room.ts";
import { type Cell, inArea } from "../grid/cell.ts";
import { STEP } from "../grid/search/way.ts";
import { havenFor } from "./helping/haven.ts";
import { approach } from "./moving/approach.ts";
import { goToBest, stepAside } from "./moving/places.ts";
import type { Walker } from "./moving/walker.ts";

/** One who is being escorted keeps beside its escort. It takes cover as soon as that is in reach, and stays there. */
export function follow(walker: Walker): void {
  const { sim, creature, state, risk } = walker;
  const { cover, has } = havenFor(walker, creature);
  const isNear =
    cover && inArea(state.at, sim.setup.pathfinder.area) && cover.stepsLeft(state.at) * STEP <= movementLeft(walker);
  if (isNear && goToBest(walker, (at) => Number(!has(at)), 1, "shelter")) return;
  const leader = sim.setup.creaturesById.get(state.escort ?? "");
  if (leader && takesRoom(stateOf(sim, leader)) && !isHelpless(sim.setup.rules, stateOf(sim, leader))) {
    // In the open, it ends on the side of its escort that is as far from harm as the escort is.
    const isClear = !cover && has(stateOf(sim, leader).at);
    approach(walker, leader, "follow", (at: Cell) => !risk.isInTheWay(at));
    if (isClear && !has(state.at)) goToBest(walker, (at) => Number(!has(at)), 1, "follow");
  } else if (leader) perform(walker, { do: "let-go", target: leader.id });
  stepAside(walker);
}
