import { freeze } from "immer";
import * as z from "zod";
import type { NeededRoll, Pin } from "../dice/pins.ts";
import type { Action } from "../engine/actions/action.ts";
import { allowedActions, perform } from "../engine/actions/perform.ts";
import { actorOf } from "../engine/actions/turn.ts";
import { finishTurn, followTable, pauseForChoice, playRound, playTurn } from "../engine/round.ts";
import { type Actor, type DiceLog, newSimulation, type Simulation } from "../engine/simulation.ts";
import { firstStep, recordStep, type Snapshot, type Step } from "../engine/snapshots.ts";
import type { World } from "../engine/world.ts";
import { compile } from "../scenario/compile/compile.ts";
import { LIMITS } from "../scenario/limits.ts";
import { checkOptions, type RunOptions } from "../scenario/load.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { keys, list, whole } from "../scenario/schema/fields.ts";
import { parse } from "../scenario/schema/parse.ts";
import { PIN } from "../scenario/schema/scenario.ts";
import { newDiceLog, reportingBadPins } from "./pins.ts";
import { readAction } from "./read-action.ts";
import { checkWorld } from "./world.ts";

// A fight a piece at a time, for programs. No function here changes the world that it is given.

export interface StepOptions {
  /** What real dice showed. Each is a pin for this step alone, such as an entry of `needs` with a `value`. */
  readonly dice?: readonly Pin[];
}

export interface PlayedStep extends Step {
  /** The rolls that the seed decided, in order. The first is certain to be needed; the rest can depend on it. */
  readonly needs: readonly NeededRoll[];
}

/** The start of a fight, as round 0; or where the scenario's game at the table stands. */
export function start(scenario: Scenario, options: Pick<RunOptions, "seed"> & StepOptions = {}): PlayedStep {
  const { seed } = checkOptions(scenario, options);
  const { standing } = compile(scenario);
  if (standing) return { world: freeze({ ...standing, seed }), events: [], stops: [], needs: [] };
  return withDice(scenario, options, (log) => firstStep(compile(scenario), seed, log));
}

/** Plays the next hazard's or creature's turn. After `beginTurn`, the creature's tactic plays what is left of it. */
export function stepTurn(scenario: Scenario, world: Snapshot, options?: StepOptions): PlayedStep {
  return advance(scenario, world, options, playTurn);
}

/** Plays to the end of the round in progress, or else the whole of the next one. */
export function stepRound(scenario: Scenario, world: Snapshot, options?: StepOptions): PlayedStep {
  return advance(scenario, world, options, playRound);
}

/** Whose turn `stepTurn` would play. */
export function nextActor(scenario: Scenario, world: Snapshot): string | undefined {
  return compile(scenario).order[checkWorld(scenario, world).turn]?.id;
}

/** Plays the next creature's turn up to where it chooses: the wind acts, a funnel throws it, and so on. */
export function beginTurn(scenario: Scenario, world: Snapshot, options?: StepOptions): PlayedStep {
  const { acting, turn } = checkWorld(scenario, world);
  if (acting) refuse(scenario, `the turn of ${acting.id} has already begun; finish it with endTurn`);
  if (compile(scenario).order[turn]?.type !== "creature")
    refuse(scenario, "the next turn is no creature's; play it with stepTurn");
  return advance(scenario, world, options, pauseForChoice);
}

/** All that the creature whose turn has begun may do now. A walk is listed for each place that it can get to. */
export function legalActions(scenario: Scenario, world: Snapshot): Action[] {
  // Listing changes nothing, so the frozen world can stand in for a live one.
  return allowedActions(actorIn(scenario, newSimulation(compile(scenario), checkWorld(scenario, world) as World)));
}

/** Takes an action for the creature whose turn has begun. One that the rules do not allow throws a `ScenarioError`. */
export function act(scenario: Scenario, world: Snapshot, action: Action, options?: StepOptions): PlayedStep {
  const checked = readAction(scenario, action);
  return advance(scenario, world, options, (sim) => {
    const actor = actorIn(scenario, sim);
    followTable(sim);
    const refusal = perform(actor, checked);
    if (refusal)
      new Findings(scenario.file).refuse(["action"], `${actor.creature.id} cannot ${checked.do}: ${refusal}`);
  });
}

/** Ends the turn that has begun, with whatever is left of it unused. */
export function endTurn(scenario: Scenario, world: Snapshot, options?: StepOptions): PlayedStep {
  return advance(scenario, world, options, (sim) => {
    actorIn(scenario, sim);
    finishTurn(sim, false);
  });
}

function refuse(scenario: Scenario, why: string): never {
  return new Findings(scenario.file).refuse(["world"], why);
}

function actorIn(scenario: Scenario, sim: Simulation): Actor {
  const { acting } = sim.world;
  const creature = acting && sim.setup.creaturesById.get(acting.id);
  return creature ? actorOf(sim, creature, acting) : refuse(scenario, "no turn has begun; call beginTurn first");
}

const realDice = list(
  "rolls",
  keys("a roll with its value, such as {roll: attack, value: 20}", {
    ...PIN,
    // A program can step past the rounds that a file may name.
    round: whole(0, Number.MAX_SAFE_INTEGER).optional(),
    nth: whole(0, Number.MAX_SAFE_INTEGER).optional(),
    // An entry of `needs` has these too.
    dice: z.unknown().optional(),
    min: z.unknown().optional(),
    max: z.unknown().optional(),
  }),
  LIMITS.pins,
);

function advance(
  scenario: Scenario,
  world: Snapshot,
  options: StepOptions | undefined,
  play: (sim: Simulation) => void,
): PlayedStep {
  const checked = checkWorld(scenario, world);
  return withDice(scenario, options, (log) => recordStep(compile(scenario), checked, play, log));
}

function withDice(scenario: Scenario, options: StepOptions | undefined, play: (log: DiceLog) => Step): PlayedStep {
  const needs: NeededRoll[] = [];
  const log = { ...newDiceLog(), needs };
  if (options?.dice) log.realDice = parse(realDice, options.dice, ["dice"], new Findings(scenario.file));
  return { ...reportingBadPins(scenario, () => play(log)), needs };
}
