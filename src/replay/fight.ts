import { playRound } from "../engine/round.ts";
import type { DiceLog } from "../engine/simulation.ts";
import { firstStep, recordStep, type Snapshot, type Step } from "../engine/snapshots.ts";
import { compile } from "../scenario/compile/compile.ts";
import { joined, roundsOf } from "../scenario/game/game.ts";
import { roundsOn } from "../scenario/game/recast.ts";
import { checkOptions, type RunOptions } from "../scenario/load.ts";
import { DROPPED, type Problem } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { digestOf } from "./digest.ts";
import { newDiceLog, reportingBadPins } from "./pins.ts";
import { type RoundReport, reportOf } from "./report.ts";

export interface Replay {
  readonly seed: string;
  readonly digest: string;
  /** From round 0, the start. */
  readonly rounds: readonly RoundReport[];
  /** The whole world at the end of each of those rounds. */
  readonly snapshots: readonly Snapshot[];
  readonly warnings: readonly Problem[];
}

/** Plays a whole fight. `onRound` gets each round as soon as it is over. */
export function run(scenario: Scenario, options: RunOptions = {}, onRound?: (step: Step) => void): Replay {
  const { seed, rounds } = checkOptions(scenario, options);
  const setup = compile(scenario);
  const log = scenario.pins.length > 0 ? newDiceLog() : undefined;
  const { game } = scenario;
  const played = game ? roundsOf(game.steps) : [];
  const steps: Step[] = game ? [...played] : [reportingBadPins(scenario, () => firstStep(setup, seed, log))];
  const playOn = (world: Snapshot): Step => reportingBadPins(scenario, () => recordStep(setup, world, playRound, log));
  // With its own seed a game is what was played. Any other plays on from there, by tactics.
  const playsOn = seed !== game?.seed;
  let { world } = steps[steps.length - 1];
  if (game && playsOn) world = { ...world, seed };
  if (playsOn && world.inRound) {
    const rest = playOn(world);
    steps.splice(-1, 1, joined([steps[steps.length - 1], rest]));
    world = rest.world;
  }
  const shown = game && onRound ? roundsOn(game, scenario) : [];
  for (const [i, step] of steps.entries()) {
    const past = shown[i];
    // The last round may have been played on from where the game stands.
    const rest = past ? step.events.slice(past.events.length) : [];
    onRound?.(
      past ? { ...step, events: [...past.events, ...rest], world: step === played[i] ? past.world : step.world } : step,
    );
  }
  while (playsOn && world.round < rounds) {
    const step = playOn(world);
    world = step.world;
    steps.push(step);
    onRound?.(step);
  }
  const snapshots = steps.map(({ world }) => world);
  const warnings = [
    ...scenario.warnings,
    ...(log && !game ? pinWarnings(scenario, log) : []),
    ...tooLate(scenario, rounds),
  ];
  return { seed, digest: digestOf(snapshots), rounds: steps.map(reportOf), snapshots, warnings };
}

function pinWarnings({ pins }: Scenario, { matchedPins, unfitPins }: DiceLog): Problem[] {
  return pins.flatMap(({ path, line }, i) => {
    const unfit = unfitPins.get(i);
    if (unfit) return [{ path, line, message: unfit + DROPPED, sinceVersion1: true }];
    return matchedPins.has(i) ? [] : [{ path, line, message: "this pin never matched a roll" }];
  });
}

function tooLate({ interventions, creatures }: Scenario, rounds: number): Problem[] {
  const arrivals = creatures.map(({ arrives = 0 }, i) => ({
    round: arrives,
    path: ["creatures", i, "arrives"],
    line: undefined,
  }));
  return [...interventions, ...arrivals].flatMap(({ round, path, line }) =>
    round <= rounds ? [] : [{ path, line, message: `the fight ends before round ${round}` }],
  );
}
