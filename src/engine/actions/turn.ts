import type { Cell } from "../../grid/cell.ts";
import { STEP } from "../../grid/way.ts";
import { movesOf } from "../conditions.ts";
import type { Creature } from "../setup.ts";
import { type Actor, type Simulation, type Situation, stateOf } from "../simulation.ts";
import { isGrounded } from "../weather/current.ts";
import type { TurnState } from "../world.ts";

// A turn's budget. It is counted in half cells, as step costs are.

/** `canAct` is false where the start of the turn has already used it up. */
export function newTurn({ setup, world }: Situation, creature: Creature, canAct = true): TurnState {
  const state = world.creatures[creature.index];
  const moves = movesOf(setup.rules, state);
  const over = !canAct || moves === 0 || state.held !== null || state.losesTurn;
  return { id: creature.id, moves, spent: 0, attacked: false, headwind: "untested", over };
}

export function actorOf(sim: Simulation, creature: Creature, turn: TurnState): Actor {
  return { sim, creature, state: stateOf(sim, creature), turn };
}

/** Lets the creature's tactic play what is left of a turn, or else a whole one. */
export function followTactic(sim: Simulation, creature: Creature, begun?: TurnState): void {
  const tactic = sim.setup.tactics[creature.index];
  if (!tactic || !sim.usesTactics || sim.byHand?.has(creature.index)) return;
  const turn = begun ?? newTurn(sim, creature);
  if (!turn.over) tactic(actorOf(sim, creature, turn));
}

/** Its speed at this place, where the wind may keep a flyer on the ground. */
export function speedAt(situation: Situation, creature: Creature, at: Cell): number {
  return creature.walkSpeed !== creature.speed && isGrounded(situation, creature, at)
    ? creature.walkSpeed
    : creature.speed;
}

/**
 * What the creature can still spend on a way that ends at this place. It is below 0 once the turn is over.
 * The odd half cell is what lets the first of two diagonals count as one.
 */
export function movementLeft({ sim, creature, state, turn }: Actor, at: Cell = state.at): number {
  return turn.over ? -1 : Math.floor(turn.moves * speedAt(sim, creature, at)) * STEP + 1 - turn.spent;
}

/** The cost of one of the turn's moves. */
export function moveCost({ sim, creature, state }: Actor): number {
  return speedAt(sim, creature, state.at) * STEP;
}

export function isUntouched({ spent, attacked }: TurnState): boolean {
  return spent === 0 && !attacked;
}
