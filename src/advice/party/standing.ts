import { isAction } from "../../engine/actions/action.ts";
import { actorOf, movementLeft, newTurn } from "../../engine/actions/turn.ts";
import { thawed } from "../../engine/copy.ts";
import { newWorld } from "../../engine/new-world.ts";
import { beginFight, playPiece } from "../../engine/round.ts";
import type { Creature } from "../../engine/setup.ts";
import { newSimulation, type Simulation } from "../../engine/simulation.ts";
import type { TurnState } from "../../engine/world.ts";
import { STEP } from "../../grid/search/way.ts";
import { compile } from "../../scenario/compile/compile.ts";
import type { Scenario } from "../../scenario/scenario.ts";

export function isAtTable({ game, table }: Scenario): boolean {
  return game !== undefined || table !== undefined;
}

/** The fight as it is when advice is asked for: at its start, or where a game at the table stands. */
export function standingOf(scenario: Scenario): Simulation {
  const setup = compile(scenario);
  const sim = newSimulation(setup, setup.standing ? thawed(setup.standing) : newWorld(setup, scenario.seed));
  if (setup.standing) return sim;
  beginFight(sim);
  // Version 1 stored a game as a script, which has to be played up to where it stands.
  const { round = 0, turn = 0 } = scenario.table ?? {};
  while (sim.world.round < round || sim.world.turn < Math.min(turn, setup.order.length)) playPiece(sim);
  return sim;
}

/** The next turn in which a creature can walk: what is left of an open one, or else a whole one. */
export function nextTurnOf(sim: Simulation, creature: Creature): { round: number; turn: TurnState } {
  const { round, turn, inRound, acting } = sim.world;
  if (acting?.id === creature.id && movementLeft(actorOf(sim, creature, acting)) >= STEP)
    return { round, turn: acting };
  const isToCome = inRound && creature.turn >= turn && acting?.id !== creature.id;
  return { round: isToCome ? round : round + 1, turn: newTurn(sim, creature) };
}

/** Whether the scenario already lists what the creature does in this round. */
export function hasOrders({ setup }: Simulation, creature: Creature, round: number): boolean {
  return (setup.interventions.get(round) ?? []).some((one) => one.on === creature.id && isAction(one));
}
