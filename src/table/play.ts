import { type Address, findPin, type Pin, PinError, SET_ASIDE } from "../dice/pins.ts";
import { ROLLS, type Roll, rollsIn } from "../engine/rolls/names.ts";
import { firstStep, recordStep } from "../engine/snapshots.ts";
import { narrator } from "../narrate/log/log.ts";
import { newDiceLog, reportingBadPins } from "../replay/pins.ts";
import { compile } from "../scenario/compile/compile.ts";
import { withGame, withoutBranches } from "../scenario/game/fit.ts";
import {
  type Game,
  type GameStep,
  lastStep,
  type MoveEntry,
  movesMade,
  type TypedRoll,
} from "../scenario/game/game.ts";
import { shapeOf } from "../scenario/game/recast.ts";
import { Findings, ScenarioError } from "../scenario/problems.ts";
import type { Scenario, ScenarioCreature } from "../scenario/scenario.ts";
import { type Move, nextTurn, readMove } from "./moves.ts";

// Each function takes a scenario that has a game, and gives the game as it then is. None changes what it is given.

export type AtTable = Scenario & { readonly game: Game };

export function atTable(scenario: Scenario, game: Game): AtTable {
  return withGame(scenario, game) as AtTable;
}

export function newGame(scenario: Scenario, seed: string): Game {
  const step = reportingBadPins(scenario, () => firstStep(compile(withoutBranches(scenario)), seed));
  const lines = narrator(scenario)(step.events);
  return { seed, steps: [{ ...step, lines, shape: shapeOf(scenario), cause: "start" }], dice: [], selfPlaying: [] };
}

/** A creature that stays still has nothing to decide, so the game does not wait for it. */
export function isPlayedByHand({ selfPlaying }: Game, { team = "", tactic }: ScenarioCreature): boolean {
  return tactic !== "still" && !selfPlaying.includes(team);
}

/** What a move would add to the game. */
export interface Preview {
  readonly steps: readonly GameStep[];
  /** The typed rolls that it took. */
  readonly used: readonly TypedRoll[];
  /** Those that it came to and could not take, and why. The seed's dice stand in for them here. */
  readonly unfit: ReadonlyMap<TypedRoll, string>;
}

const NO_NUMBER = Number.POSITIVE_INFINITY;

function pinOf({ typed, ...address }: TypedRoll): Pin {
  const text = typed?.trim().replace("−", "-") ?? "";
  return { ...address, value: typed === null ? SET_ASIDE : /^-?\d+$/.test(text) ? Number(text) : NO_NUMBER };
}

function previewOf(scenario: AtTable, move: Move, assumed: readonly Pin[] = []): Preview {
  const unfit = new Map<TypedRoll, string>();
  for (;;) {
    const dice = assumed.length > 0 ? [] : scenario.game.dice.filter((one) => !unfit.has(one));
    try {
      const usedDice = new Set<number>();
      const steps = play(scenario, move, [...dice.map(pinOf), ...assumed], usedDice);
      return { steps, unfit, used: dice.filter((_, i) => usedDice.has(i)) };
    } catch (error) {
      if (!(error instanceof PinError)) throw error;
      if (!error.isRealDice) new Findings(scenario.file).refuse(scenario.pins[error.pin].path, error.message);
      const reason = error.message.replace(/ \(the .*/s, "").replace(String(NO_NUMBER), `"${dice[error.pin].typed}"`);
      unfit.set(dice[error.pin], reason);
    }
  }
}

function play(scenario: AtTable, move: Move, realDice: readonly Pin[], usedDice: Set<number>): GameStep[] {
  const { game, creatures } = scenario;
  const byHand = new Set(creatures.flatMap((creature, i) => (isPlayedByHand(game, creature) ? [i] : [])));
  const [log, tell] = [{ ...newDiceLog(), realDice, usedDice }, narrator({ ...scenario, game: undefined })];
  const { shape, world: standing } = lastStep(game);
  const steps: GameStep[] = [];
  for (let goesOn = true, world = standing; goesOn; world = steps[steps.length - 1].world) {
    const step = recordStep(
      compile(scenario),
      world.seed === game.seed ? world : { ...world, seed: game.seed },
      (sim) => {
        sim.byHand = byHand;
        goesOn = move(sim, steps.length > 0);
      },
      log,
    );
    steps.push({ ...step, lines: tell(step.events), shape, cause: steps.length > 0 ? "more" : "move" });
  }
  return steps;
}

/** The move that waits for its rolls, unless the scenario has changed so that it cannot be made. */
function pendingPreview(scenario: AtTable): Preview | undefined {
  const { pending } = scenario.game;
  try {
    return pending && previewOf(scenario, readMove(scenario, pending));
  } catch (error) {
    if (error instanceof ScenarioError) return undefined;
    throw error;
  }
}

/** What `accept` would play: the move that waits, or else all that comes before the next decision. */
export function preview(scenario: AtTable): Preview & { readonly pending: MoveEntry | undefined } {
  const waiting = pendingPreview(scenario);
  return { ...(waiting ?? previewOf(scenario, nextTurn)), pending: waiting && scenario.game.pending };
}

/** What a move would do, without making it. Throws a `ScenarioError` if it cannot be made. */
export function tryMove(scenario: AtTable, entry: MoveEntry): Preview {
  return previewOf(scenario, readMove(scenario, entry));
}

/** The same, if the creature passed every check. So it gives no roll away, and shows all that the move could lead to. */
export function tryPassing(scenario: AtTable, entry: MoveEntry): GameStep {
  const passes: Pin = { on: entry.on, roll: ROLLS.check.id, value: SET_ASIDE };
  return previewOf(scenario, readMove(scenario, entry), [passes]).steps[0];
}

function withSteps(game: Game, { steps, used }: Preview): Game {
  const { round } = steps[steps.length - 1].world;
  const dice = game.dice.filter((one) => !used.includes(one) && one.round >= round);
  return { ...game, steps: [...game.steps, ...steps], dice };
}

/** Plays what `preview` shows. While a typed roll is one that its dice cannot show, the game waits. */
export function accept(scenario: AtTable): Game {
  const coming = preview(scenario);
  const [problem] = coming.unfit.values();
  if (problem) new Findings().refuse([], problem);
  return { ...withSteps(scenario.game, coming), pending: undefined };
}

/** Makes a move at once if it has no rolls. If it has any, it waits for `accept`, so that real dice can be typed. */
export function makeMove(scenario: AtTable, entry: MoveEntry): Game {
  const { game } = scenario;
  const made = tryMove(scenario, entry);
  const events = made.steps.flatMap((step) => step.events);
  if (rollsIn(events).length > 0 || made.used.length > 0) return { ...game, pending: entry };
  return events.length === 0 ? game : withSteps(game, made);
}

export function addressOf(round: number, { by, on, name, nth }: Roll): Address {
  return { round, by, on, roll: name, nth };
}

export function typedFor({ dice }: Game, address: Address): TypedRoll | undefined {
  return dice[findPin(dice.map(pinOf), address)];
}

/** `null` sets the roll aside, and with nothing the seed decides again. */
export function typeRoll(game: Game, { round, by, on, roll, nth }: Address, typed: string | null | undefined): Game {
  const address = { round, by, on, roll, nth };
  const old = typedFor(game, address);
  const dice = game.dice.filter((one) => one !== old);
  return { ...game, dice: typed === undefined ? dice : [...dice, { ...address, typed }] };
}

export function canTakeBack({ steps, pending }: Game): boolean {
  return pending !== undefined || steps.some(({ cause }) => cause === "move");
}

/** Drops the move that waits, or else the last one made. Its real dice are typed in again, ready to be corrected. */
export function takeBack(game: Game): Game {
  if (game.pending) return { ...game, pending: undefined };
  const first = game.steps.findLastIndex(({ cause }) => cause === "move");
  if (first < 0) return game;
  let earlier = { ...game, steps: game.steps.slice(0, first) } as Game;
  // The advice was for a state of the game that may not come again.
  if (game.advised && movesMade(earlier) < game.advised.moves) earlier = { ...earlier, advised: undefined };
  for (const { events, world } of game.steps.slice(first))
    for (const roll of rollsIn(events).filter(({ pinned }) => pinned))
      earlier = typeRoll(earlier, addressOf(world.round, roll), roll.setAside ? null : String(roll.shown));
  return earlier;
}

export function setSelfPlaying(game: Game, team: string, playsItself: boolean): Game {
  const others = game.selfPlaying.filter((one) => one !== team);
  return { ...game, selfPlaying: playsItself ? [...others, team] : others };
}
