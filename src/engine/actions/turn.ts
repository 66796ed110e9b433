import type { Cell } from "../../grid/cell.ts";
import { STEP } from "../../grid/search/way.ts";
import { movesOf } from "../creatures/conditions.ts";
import { turnRulesOf } from "../rules.ts";
import type { Creature } from "../setup.ts";
import { type Actor, type Simulation, type Situation, stateOf } from "../simulation.ts";
import { isGrounded } from "../weather/current.ts";
import type { TurnState } from "../world.ts";

// A turn's budget. It has so many moves, each of the creature's speed, and whatever else it does uses some of them up.
// Movement is counted in half cells, as step costs are.

const NO_ATTACKS: TurnState["attacks"] = [];

/** `canAct` is false where the start of the turn has already used it up. */
export function newTurn({ setup, world }: Situation, creature: Creature, canAct = true): TurnState {
  const state = world.creatures[creature.index];
  const moves = movesOf(setup.rules, state);
  return {
    id: creature.id,
    moves,
    spent: 0,
    used: 0,
    acted: false,
    attacks: NO_ATTACKS,
    quick: false,
    headwind: "untested",
    over: !canAct || moves === 0 || state.held !== null || state.losesTurn,
  };
}

export function actorOf(sim: Simulation, creature: Creature, turn: TurnState): Actor {
  return { sim, creature, state: stateOf(sim, creature), turn };
}

/** Lets the creature's tactic play what is left of a turn, or else a whole one. */
export function followTactic(sim: Simulation, creature: Creature, begun?: TurnState): void {
  const { setup } = sim;
  const tactic = stateOf(sim, creature).escort === null ? setup.tactics[creature.index] : setup.following;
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
 * What the creature can still spend on a way that ends at this place, if it is to keep so many moves for something else.
 * It is below 0 if it cannot keep them, or the turn is over. The odd half cell lets the first of two diagonals count as one.
 */
export function movementLeft({ sim, creature, state, turn }: Actor, at: Cell = state.at, keeping = 0): number {
  const moves = turn.moves - turn.used - keeping;
  return turn.over || moves < 0 ? -1 : Math.floor(moves * speedAt(sim, creature, at)) * STEP + 1 - turn.spent;
}

/** What something takes of a turn, beside walking. */
export interface Cost {
  readonly moves: number;
  /** A turn has one action and one quick thing, unless its game counts only moves. */
  readonly as: "action" | "quick" | "move";
}

/** `moves` is the cost in a game of three actions. In the others, a quick thing is free and all else takes one move. */
export function costOf({ sim }: Pick<Actor, "sim">, as: Cost["as"], moves: number): Cost {
  if (!turnRulesOf(sim.setup.rules).hasOneAction) return { as: "move", moves };
  return { as, moves: as === "quick" ? 0 : 1 };
}

export function canPay(actor: Actor, { as, moves }: Cost): boolean {
  const { turn } = actor;
  if (as === "action" ? turn.acted : as === "quick" && turn.quick) return false;
  return movementLeft(actor, actor.state.at, moves) >= 0;
}

export function pay(actor: Actor, { as, moves }: Cost): void {
  const { sim, creature, state, turn } = actor;
  if (moves > 0 && turnRulesOf(sim.setup.rules).hasWholeMoves && !hasOnlyStepped(actor)) {
    // What is left of a move that was begun is lost.
    const stride = Math.max(1, speedAt(sim, creature, state.at) * STEP);
    turn.used += turn.spent > 0 ? Math.max(1, Math.ceil((turn.spent - 1) / stride)) : 0;
    turn.spent = 0;
  }
  turn.used += moves;
  if (as === "action") turn.acted = true;
  else if (as === "quick") turn.quick = true;
}

/** A turn as it would be after walking for `walked` and then paying `cost`. */
export function afterPaying(actor: Actor, walked: number, cost: Cost): Actor {
  const { sim, creature, state } = actor;
  const later = { sim, creature, state, turn: { ...actor.turn, spent: actor.turn.spent + walked } };
  pay(later, cost);
  return later;
}

/** The most that the one step beside a full attack can cost: a diagonal, but no difficult ground. */
const FREE_STEP = STEP + 1;

/** In a game of full attacks, a single step is no move. */
export function hasOnlyStepped({ sim, turn }: Actor): boolean {
  return sim.setup.rules.turn === "full-attack" && turn.spent <= FREE_STEP;
}

/**
 * The cost of standing up or picking someone up: a move where moves are whole, and otherwise half of one. Returns a
 * function that pays it, or nothing if the turn cannot.
 */
export function prepareHalfMove(actor: Actor): (() => void) | undefined {
  const { sim, creature, state, turn } = actor;
  if (turnRulesOf(sim.setup.rules).hasWholeMoves) {
    // Whatever little a condition leaves of a turn is enough.
    const cost: Cost = { as: "move", moves: Math.min(1, turn.moves) };
    return canPay(actor, cost) ? () => pay(actor, cost) : undefined;
  }
  const half = (speedAt(sim, creature, state.at) >> 1) * STEP;
  if (half > movementLeft(actor)) return undefined;
  return () => {
    turn.spent += half;
  };
}

export function isUntouched({ spent, used }: TurnState): boolean {
  return spent === 0 && used === 0;
}
