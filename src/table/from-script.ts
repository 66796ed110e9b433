import { newTurn } from "../engine/actions/turn.ts";
import { playPiece } from "../engine/round.ts";
import { firstStep, recordStep, type Step } from "../engine/snapshots.ts";
import { narrator } from "../narrate/log/log.ts";
import { newDiceLog, reportingBadPins } from "../replay/pins.ts";
import { compile, withScript } from "../scenario/compile/compile.ts";
import { turnOrder } from "../scenario/compile/turn-order.ts";
import type { Game, GameStep } from "../scenario/game/game.ts";
import { shapeOf } from "../scenario/game/recast.ts";
import type { Placed, Scenario } from "../scenario/scenario.ts";
import { correctedRulesIn } from "./corrected-rules.ts";

// Version 1 stored a game as a script under `table`: pins and interventions, to be played again from round 1.

export interface Converted {
  readonly game: Game;
  /** The entries of `table` that are still to come, and that the game cannot hold. */
  readonly unplayed: readonly Placed[];
  /** Those of the rules that have been corrected since version 1 which acted in the turns played. */
  readonly corrected: readonly string[];
}

/** Plays the script one last time, up to where it stands, and records it. */
export function gameFromScript(loaded: Scenario, seed: string): Converted {
  const scenario = withScript(loaded, { seed });
  const { round, turn } = scenario.table ?? { round: 1, turn: 0 };
  const [setup, log, tell, shape] = [compile(scenario), newDiceLog(), narrator(scenario), shapeOf(scenario)];
  const recorded = (cause: GameStep["cause"], play: () => Step): GameStep => {
    const step = reportingBadPins(scenario, play);
    return { ...step, lines: tell(step.events), shape, cause };
  };
  const steps = [recorded("start", () => firstStep(setup, seed, log))];
  const last = Math.min(turn, setup.order.length);
  for (let { world } = steps[0]; world.round < round || world.turn < last; { world } = steps[steps.length - 1])
    steps.push(recorded("move", () => recordStep(setup, world, playPiece, log)));

  // The creature whose turn came last could still be moved.
  const actor = setup.order[last - 1];
  const isScripted = scenario.interventions.some(
    (one) => one.path[0] !== "table" && one.round === round && one.after === actor?.id,
  );
  if (actor?.type === "creature" && !isScripted) {
    const reopen = recordStep(setup, steps[steps.length - 1].world, (sim) => {
      sim.world.turn--;
      sim.world.acting = newTurn(sim, actor);
    });
    steps.push(recorded("more", () => reopen));
  }

  const waiting = scenario.pins.filter(({ path }, i) => path[0] === "table" && !log.unfitPins.has(i));
  const isTyped = (pin: Scenario["pins"][number]): boolean =>
    [pin.round, pin.by, pin.roll, pin.nth].every((part) => part !== undefined);
  const dice = waiting
    .filter((pin) => isTyped(pin) && Number(pin.round) >= round && !log.matchedPins.has(scenario.pins.indexOf(pin)))
    .map(({ round = 0, by = "", on, roll = "", nth = 1, value }) => ({
      round,
      by,
      on,
      roll,
      nth,
      typed: String(value),
    }));
  const played = turnOrder(scenario).slice(0, last);
  const isToCome = ({ round: its, before, after }: Scenario["interventions"][number]): boolean =>
    its > round || (its === round && (before ?? after) !== undefined && !played.includes(before ?? after ?? ""));
  return {
    game: { seed, steps, dice, selfPlaying: [] },
    unplayed: [
      ...waiting.filter((pin) => !isTyped(pin) && (pin.round ?? round) >= round),
      ...scenario.interventions.filter((one) => one.path[0] === "table" && isToCome(one)),
    ],
    corrected: correctedRulesIn(scenario, steps, log.unfitPins.size > 0),
  };
}
