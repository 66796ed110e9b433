import { COMPASS } from "../grid/compass.ts";
import { isAction } from "./actions/action.ts";
import { followOrder } from "./actions/orders.ts";
import { actorOf, followTactic, newTurn } from "./actions/turn.ts";
import { thawed } from "./copy.ts";
import { expireConditions } from "./creatures/conditions.ts";
import { GroundHistory } from "./ground/history.ts";
import { endRoundOf, playHazardTurn } from "./hazards/index.ts";
import { touchDown, warnIfDue } from "./hazards/life-span.ts";
import { interventionsDue, makeChange, makeChanges } from "./interventions.ts";
import { newWorld } from "./new-world.ts";
import { runReactions } from "./reactions.ts";
import { D8, ROLLS } from "./rolls/names.ts";
import { forgetRolls, roll } from "./rolls/roll.ts";
import type { Creature, Hazard } from "./setup.ts";
import { type FightObserver, newSimulation, type PlayableSetup, type Simulation, stateOf } from "./simulation.ts";
import { displace } from "./space/displace.ts";
import { nearestFree } from "./space/room.ts";
import { loseOverstretchedRopes } from "./space/ropes.ts";
import { hasNothingDue, startOfTurn } from "./start-of-turn.ts";
import { applyTimedWeather, changeWeather } from "./weather/timed.ts";
import type { TurnState, World } from "./world.ts";

/** Round 0: what is settled before anyone moves. */
export function beginFight(sim: Simulation): void {
  const { setup, world } = sim;
  followTable(sim, BEFORE_ALL_TURNS);
  if (setup.wind === "roll") rollWind(sim);
  else world.wind = setup.wind ?? null;
  changeWeather(sim);
  for (const hazard of setup.hazards) if (hazard.start === 1) touchDown(sim, hazard);
}

export function rollWind(sim: Simulation): void {
  const rolled = roll(sim, ROLLS.wind, D8, ROLLS.wind);
  sim.world.wind = COMPASS[rolled.shown - 1];
  sim.events?.push({ type: "wind", rule: "wind", roll: rolled, to: sim.world.wind });
}

/** Plays the next turn, or the rest of one that a program has begun. The first opens the round, and the last closes it. */
export function playTurn(sim: Simulation): void {
  if (sim.world.acting) {
    finishTurn(sim, true);
    return;
  }
  takeTurn(sim);
  closeTurn(sim);
}

/** The smallest piece of a fight: the start of a round, one turn, or the round's end. */
export function playPiece(sim: Simulation): void {
  if (!sim.world.inRound) openRound(sim);
  else if (sim.world.turn >= sim.setup.order.length) closeRound(sim);
  else {
    takeTurn(sim);
    passTurn(sim);
  }
}

function takeTurn(sim: Simulation): void {
  const next = openTurn(sim);
  if (next?.type === "creature") {
    const canAct = startOfTurn(sim, next);
    if (sim.setup.isScripted) act(sim, next, canAct, undefined, true);
    else if (canAct) followTactic(sim, next);
  } else if (next) {
    playHazardTurn(sim, next);
    if (sim.setup.isScripted) makeChanges(sim, interventionsDue(sim, undefined, next.id));
  }
}

/** Plays the next creature's turn up to where it chooses what to do, and leaves that in `world.acting`. */
export function pauseForChoice(sim: Simulation): void {
  const next = openTurn(sim);
  if (next?.type === "creature") sim.world.acting = newTurn(sim, next, startOfTurn(sim, next));
}

/** Ends the turn in `world.acting`, after the creature's tactic has used what is left of it if `byTactic`. */
export function finishTurn(sim: Simulation, byTactic: boolean): void {
  const { setup, world } = sim;
  const [creature, turn] = [setup.order[world.turn], world.acting];
  if (!turn || creature.type !== "creature") return;
  followTable(sim);
  act(sim, creature, !turn.over, turn, byTactic);
  world.acting = null;
  closeTurn(sim);
}

/** Plays to the end of the round in progress, or else the whole of the next one. */
export function playRound(sim: Simulation): void {
  const { world } = sim;
  const { order } = sim.setup;
  if (world.acting !== null) {
    finishTurn(sim, true);
    if (!world.inRound) return;
  } else if (!world.inRound) openRound(sim);
  for (skipIdleTurns(sim); world.turn < order.length; skipIdleTurns(sim)) {
    takeTurn(sim);
    passTurn(sim);
  }
  closeRound(sim);
}

/** Passes the turns in which a creature would do nothing, and nothing would be done to it. */
function skipIdleTurns({ setup, world, stops, hasRopes }: Simulation): void {
  if (setup.isScripted || stops !== undefined || hasRopes) return;
  const { idlers } = setup;
  const { creatures } = world;
  let { turn } = world;
  while (turn < idlers.length && idlers[turn] >= 0 && hasNothingDue(creatures[idlers[turn]])) turn++;
  world.turn = turn;
}

/** Plays a whole fight on a bare world, with no snapshots and no events. */
export function playOut(setup: PlayableSetup, seed: string, rounds: number, observer?: FightObserver): World {
  const world = setup.standing ? { ...thawed(setup.standing), seed } : newWorld(setup, seed);
  observer?.fightBegins(world);
  const sim = newSimulation(setup, world, { observer, history: new GroundHistory(setup.groundAtStart) });
  if (!setup.standing) beginFight(sim);
  while (world.inRound || world.round < rounds) playRound(sim);
  return world;
}

const BEFORE_ALL_TURNS = -1;

/**
 * In a game at the table, what has been played keeps the table's dice, and creatures do only what was entered.
 * A fight with another seed plays on from there with its own dice, and with tactics.
 */
export function followTable(sim: Simulation, turn = sim.world.turn): void {
  const { table } = sim.setup;
  if (!table) return;
  const { round, seed } = sim.world;
  const isPlayed = round < table.round || (round === table.round && turn < table.turn);
  sim.luck = isPlayed ? table.luck : sim.ownLuck;
  sim.usesTactics = !isPlayed && seed !== table.seed;
}

/** Returns whose turn it is. A round with nobody in it has none. */
function openTurn(sim: Simulation): Hazard | Creature | undefined {
  const { setup, world } = sim;
  if (!world.inRound) openRound(sim);
  if (world.turn >= setup.order.length) return undefined;
  const next = setup.order[world.turn];
  if (setup.isScripted) {
    followTable(sim);
    makeChanges(sim, interventionsDue(sim, next.id));
  }
  sim.stops?.push(sim.events?.length ?? 0);
  return next;
}

function passTurn(sim: Simulation): void {
  loseOverstretchedRopes(sim);
  sim.world.turn++;
}

function closeTurn(sim: Simulation): void {
  passTurn(sim);
  if (sim.world.turn >= sim.setup.order.length) closeRound(sim);
}

function openRound(sim: Simulation): void {
  const { setup, world } = sim;
  world.round++;
  world.inRound = true;
  if (setup.isScripted) followTable(sim, BEFORE_ALL_TURNS);
  if (setup.weather.length > 0) changeWeather(sim);
  if (world.round >= sim.nextExpiry) expireConditions(sim);
  if (setup.latecomers.length > 0) bringLatecomers(sim);
  for (let i = 0; i < setup.warners.length; i++) warnIfDue(sim, setup.warners[i]);
  if (setup.isScripted) makeChanges(sim, interventionsDue(sim));
}

function closeRound(sim: Simulation): void {
  const { setup, world } = sim;
  if (setup.isScripted) followTable(sim);
  sim.stops?.push(sim.events?.length ?? 0);
  if (setup.hasWeather) applyTimedWeather(sim);
  for (let i = 0; i < setup.hazards.length; i++) endRoundOf(sim, setup.hazards[i]);
  if (sim.hasRolled) forgetRolls(sim);
  world.turn = 0;
  world.inRound = false;
}

function bringLatecomers(sim: Simulation): void {
  for (const creature of sim.setup.latecomers)
    if (creature.arrives === sim.world.round && stateOf(sim, creature).status === "absent") arrive(sim, creature);
}

/** It comes in at its own place or, if that is taken, at the nearest free one. */
export function arrive(sim: Simulation, creature: Creature): void {
  const to = nearestFree(sim, creature, creature.at) ?? creature.at;
  stateOf(sim, creature).status = "up";
  displace(sim, creature, to, "arrived", { type: "place", rule: "arrival", on: creature.id, to });
  runReactions(sim);
}

/** The creature takes the actions that the scenario lists for it or, with none, follows its tactic. */
function act(
  sim: Simulation,
  creature: Creature,
  canAct: boolean,
  begun: TurnState | undefined,
  byTactic: boolean,
): void {
  const due = interventionsDue(sim, undefined, creature.id);
  if (canAct && byTactic && !due.some(isAction)) followTactic(sim, creature, begun);
  let turn = begun;
  for (const one of due) {
    if (!isAction(one)) makeChange(sim, one);
    else {
      // The turn is made only now, so that a condition which the GM has just ended no longer limits it.
      turn ??= newTurn(sim, creature, canAct);
      followOrder(actorOf(sim, creature, turn), one);
    }
  }
}
