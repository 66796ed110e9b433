import type { Cell } from "../../grid/cell.ts";
import { BRACED, BURIED, CLIMBING, IN_A_PIT } from "../creatures/condition-ids.ts";
import { endClimbing, endCondition, has } from "../creatures/conditions.ts";
import type { FightEvent } from "../events.ts";
import { pitUnder } from "../ground/pits.ts";
import type { Body } from "../setup.ts";
import { queueFall, type Simulation, stateOf } from "../simulation.ts";
import type { CreatureState } from "../world.ts";

/**
 * The ways in which a body changes its place. `shifted` is a dodge, a climb out of water, or a funnel letting go.
 * `crashed` is a throw that hits a wall, and `carried` is by a funnel or by another creature.
 */
type Manner = "walked" | "placed" | "shifted" | "thrown" | "crashed" | "carried" | "arrived";

/**
 * Every change of place goes through here, so that no caller has to remember what comes with one.
 * `event` tells of the move, ahead of its consequences. `from` is where the last step began.
 */
export function displace(
  sim: Simulation,
  body: Body,
  to: Cell,
  how: Manner,
  event?: FightEvent,
  from: Cell = stateOf(sim, body).at,
): void {
  const state = stateOf(sim, body);
  const isFlung = how === "thrown" || how === "crashed";
  const wasClimbing = has(state, CLIMBING);
  if (sim.world.pits) crossPits(sim, body, to, how);
  state.at = to;
  sim.crowd?.move(body.index, to);
  if (event) sim.events?.push(event);
  if (how !== "carried") state.held = null;
  if (state.carriedBy !== null || state.carrying !== null) moveOrDropLoad(sim, body, to, how);
  if (wasClimbing && how !== "arrived") endClimbing(sim, state);
  if (sim.world.pits && has(state, IN_A_PIT) && (how === "carried" || !pitUnder(sim, body.footprint, to)))
    endCondition(sim, state, IN_A_PIT, "leave-pit");
  if (state.conditions.length > 0) endBracedAndBuried(sim, state);
  // A flyer keeps its altitude, and one who is thrown has its fall still to come.
  if (state.altitude > 0 && ((wasClimbing && !isFlung && how !== "arrived") || how === "carried")) {
    state.altitude = 0;
  }
  if (isFlung) sim.observer?.landed(body, to, how === "crashed");
  // A funnel that it enters on foot or by hand hits it at once, and not on the funnel's next move.
  if ((how === "walked" || how === "placed") && sim.setup.funnels.length > 0)
    sim.reactions.push({ type: "moved-in", body, from });
  if (how !== "carried" && sim.setup.trails.length > 0) sim.reactions.push({ type: "on-trail", body });
}

function moveOrDropLoad(sim: Simulation, body: Body, to: Cell, how: Manner): void {
  const state = stateOf(sim, body);
  if (state.carriedBy !== null && how !== "carried") {
    stateOf(sim, sim.setup.creaturesById.get(state.carriedBy) as Body).carrying = null;
    state.carriedBy = null;
  }
  if (state.carrying === null) return;
  if (how === "thrown" || how === "crashed" || how === "carried") sim.reactions.push({ type: "drops-load", body });
  else displace(sim, sim.setup.creaturesById.get(state.carrying) as Body, to, "carried");
}

/** A body that ends its move over a pit falls in, unless the GM has put it there. */
function crossPits(sim: Simulation, body: Body, to: Cell, how: Manner): void {
  const pit = how === "carried" ? undefined : pitUnder(sim, body.footprint, to);
  const floor = sim.setup.terrain.heights.under(body.footprint, to);
  if (pit) queueFall(sim, undefined, body, how === "placed" || how === "arrived" ? floor - pit.depth : floor);
}

function endBracedAndBuried(sim: Simulation, state: CreatureState): void {
  if (has(state, BRACED)) endCondition(sim, state, BRACED, "unbraced");
  if (has(state, BURIED)) endCondition(sim, state, BURIED, "dug-out");
}
